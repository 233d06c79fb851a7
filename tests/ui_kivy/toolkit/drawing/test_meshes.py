"""The triangles of a shape: they cover it once, and fade out over one pixel."""

from math import cos, dist, sin, tau

import pytest

from ui_kivy.toolkit.drawing import meshes

SQUARE = [(0, 0), (10, 0), (10, 10), (0, 10)]


def corners(mesh):
    """Return each vertex that a triangle uses, as x, y and whether it is solid."""
    places = ([*mesh.vertices[4 * index : 4 * index + 3]] for index in mesh.indices)
    return [(x, y, opacity > 0.5) for x, y, opacity in places]


def solid_area(mesh):
    found = corners(mesh)
    return sum(
        abs((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])) / 2
        for a, b, c in zip(found[::3], found[1::3], found[2::3], strict=True)
        if a[2] and b[2] and c[2]
    )


def test_a_fill_is_solid_half_a_pixel_inside_its_edge_and_clear_half_a_pixel_outside():
    inside = {(x, y, True) for x in (1, 9) for y in (1, 9)}
    outside = {(x, y, False) for x in (-1, 11) for y in (-1, 11)}
    assert set(corners(meshes.convex(SQUARE, 2))) == inside | outside


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7, 16, 33])
def test_a_convex_shape_is_covered_once_whatever_its_number_of_corners(count):
    rim = [(50 * cos(tau * n / count), 50 * sin(tau * n / count)) for n in range(count)]
    for mesh in (meshes.convex(rim, 0), meshes.fan(rim, 0, None, 0)):
        assert solid_area(mesh) == pytest.approx(count * 50**2 * sin(tau / count) / 2)


def test_a_stroke_is_solid_but_for_one_pixel_of_its_width():
    assert solid_area(meshes.stroke(SQUARE, 3, 1)) == pytest.approx(12**2 - 8**2)


def test_a_sharp_corner_does_not_shoot_out():
    spike = [(0, 0), (100, 1), (0, 2)]
    assert all(
        min(dist(corner[:2], point) for point in spike) <= 1
        for corner in corners(meshes.convex(spike, 1))
    )


def test_joined_meshes_draw_the_same_and_none_is_too_large_for_kivy():
    parts = [meshes.convex([(x + n, y) for x, y in SQUARE], 1) for n in range(2500)]
    wholes = meshes.joined(parts)
    assert [len(whole.indices) <= 65_535 for whole in wholes] == [True, True]
    assert [c for whole in wholes for c in corners(whole)] == [c for p in parts for c in corners(p)]
