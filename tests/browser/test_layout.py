"""Every state of the page fits a small phone, upright and on its side, and a desktop."""

import pytest

from tests.support.guest import SIZES, link
from tests.support.page_scenes import SCENES, choice
from tests.support.service import hosting

FAULTS = """() => {
    const faults = [];
    const note = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 70)}`);
    const root = document.querySelector("dialog") ?? document.body;
    if (document.documentElement.scrollWidth > innerWidth) note("scrolls sideways", root);
    for (const element of root.querySelectorAll(":not(svg *, .spoken, .link > span)")) {
        const box = element.getBoundingClientRect(), style = getComputedStyle(element);
        if (!box.width || style.visibility === "hidden") continue;
        const around = element.parentElement.closest("button, li, .card, .panel, .stage, dialog");
        const room = (around ?? document.documentElement).getBoundingClientRect();
        const below = around?.matches(":not(dialog)") && box.bottom > room.bottom + 1;
        if (box.left < room.left - 1 || box.right > room.right + 1 || below) {
            note("sticks out", element);
        }
        const isText = !element.childElementCount && style.textOverflow !== "ellipsis";
        const spills = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
        if (isText && spills) note("is cut", element);
        if (element.matches("button, input")) {
            if (Math.min(box.width, box.height) < 43.5) note("is too small to tap", element);
            if (!element.ariaLabel && !element.textContent) note("has no name", element);
        }
        if (element.dataset.command && box.bottom > innerHeight) note("needs scrolling", element);
    }
    return faults;
}"""


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path, pace=3600) as host:
        yield host


# The German words are the longer ones.
@pytest.mark.parametrize("language", ["de", pytest.param("en", marks=pytest.mark.slow)])
def test_nothing_is_cut_or_out_of_reach(host, browser, language):
    guest, faults = browser.phone(language=language), {}

    # One page for all scenes, because opening a new one takes longer than a scene.
    def visit(token):
        guest.page.context.set_offline(False)
        guest.page.goto(link(host, token))
        return guest.wait_for()

    for name, scene in SCENES.items():
        scene(host, visit)
        for width, height in SIZES:
            guest.page.set_viewport_size({"width": width, "height": height})
            if found := guest.page.evaluate(FAULTS):
                faults[name, width] = found
    assert faults == {}


def test_the_check_finds_what_does_not_fit(host, visit):
    page = choice(host, visit).page
    page.locator(".move span").first.evaluate("label => label.style.minWidth = '400px'")
    page.locator(".move").last.evaluate(
        "button => button.style.cssText = 'min-height: 0; height: 30px'"
    )
    page.locator("h1").evaluate("text => text.style.cssText = 'max-width: 2em; text-wrap: nowrap'")
    found = {fault.partition(":")[0] for fault in page.evaluate(FAULTS)}
    assert {"sticks out", "is cut", "is too small to tap"} <= found
