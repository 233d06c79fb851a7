"""What a link opens: in which language, under which path, and what follows the match."""

import pytest
from playwright.sync_api import expect

from tests.support.guest import link
from tests.support.service import until


@pytest.mark.parametrize(
    ("locale", "query", "headline"),
    [
        ("de-AT", "", "Du bist dran, Anna"),
        ("fr", "", "Your turn, Anna"),
        ("de", "?lang=en", "Your turn, Anna"),
        ("de", "?lang=constructor", "Du bist dran, Anna"),
    ],
)
def test_the_page_speaks_the_guests_language(host, visit, locale, query, headline):
    assert visit(host.share()[1].seats["yellow"] + query, language=locale).headline == headline


def test_a_rematch_leads_on_to_the_same_seat_in_the_chosen_language(host, visit):
    match, links = host.share()
    guest = visit(links.seats["red"])
    guest.page.get_by_role("button", name="Menu").tap()
    guest.page.get_by_role("button", name="Deutsch").tap()
    expect(guest.page.locator("h1")).to_have_text("Anna ist dran")
    rematch = host.store.new("madn", {"players": ["yellow:human", "red:human:Ben"], "first": "red"})
    following = host.invitations.lead_on(match.id, rematch.id)
    expect(guest.page.locator("h1")).to_have_text("Du bist dran, Ben")
    assert guest.page.url == link(host, following.seats["red"]) + "?lang=de"
    assert guest.page.locator("html").get_attribute("lang") == "de"


def test_it_works_under_a_proxys_path_and_loads_nothing_from_elsewhere(host, browser):
    match, links = host.share()
    guest, strays = browser.phone(), []
    root = f"http://127.0.0.1:{host.port}/"

    def proxy(route):
        url = route.request.url
        if url.startswith(f"{root}games/"):
            route.continue_(url=url.replace("/games/", "/", 1))
        else:
            strays.append(url)
            route.abort()

    guest.page.route("**", proxy)
    guest.page.goto(f"{root}games/t/{links.seats['yellow']}")
    guest.play(match.timeline.version, "roll")
    assert strays == []


def test_sound_plays_after_a_tap_until_it_is_switched_off(host, browser):
    match, links = host.share("hangman", {"word": "Zebra"})
    guest, version = browser.phone(), match.timeline.version
    guest.page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++")
    guest.page.goto(link(host, links.seats["guesser"]))
    guest.page.get_by_role("button", name="Menu").tap()
    # The browser takes a moment to start its audio.
    on = guest.page.get_by_role("button", name="On", exact=True)
    until(lambda: on.tap() or guest.page.evaluate("tones"))
    guest.page.get_by_role("button", name="Off").tap()
    guest.page.reload()
    guest.play(version, "guess e")
    guest.play(version + 1, "guess x")
    assert guest.page.evaluate("tones") == 0
