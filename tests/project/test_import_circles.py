"""No module imports another in a circle. The import contracts leave out packages' own modules."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

PACKAGES = ("core", "eventstore", "migrations", "spielkiste", "ui_kivy", "ui_web")


@pytest.fixture
def imports():
    """Return what each module imports, late and type-only imports included."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_the_modules_can_be_put_in_order(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


@pytest.mark.parametrize(
    ("importer", "imported"),
    [("core.madn.bots", "core.madn.analysis.chances"), ("core.registry.games", "core.engine.game")],
    ids=["late", "type-only"],
)
def test_a_hidden_import_would_close_a_circle(imports, importer, imported):
    imports[imported].add(importer)
    with pytest.raises(CycleError):
        TopologicalSorter(imports).prepare()
