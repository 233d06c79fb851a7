"""Hangman as a guest plays it."""

from playwright.sync_api import expect

from tests.support.page_scenes import word


def spelled(guest):
    return guest.page.locator(".word").get_attribute("aria-label")


def test_a_word_is_found_by_taps_and_keys(host, visit):
    match, links = word(host, "Öse", "")
    guest, version = visit(links.seats["guesser"]), match.timeline.version
    guest.play(version, "guess ö")
    guest.wait_for(version + 1).page.keyboard.press("X")
    assert spelled(guest.wait_for(version + 2)) == "Word: Ö, blank, blank"
    expect(guest.page.get_by_role("button", name="X, not in the word")).to_be_disabled()
    expect(guest.page.get_by_role("status")).to_contain_text("X: Not in the word: miss 1 of 6.")
    guest.page.keyboard.press("x")
    expect(guest.page.locator(".message")).to_have_text("You have already tried X.")
    guest.play(version + 2, "guess s")
    guest.play(version + 3, "guess e")
    assert (guest.headline, guest.commands) == ("Word found!", [])
    match.catch_up()
    assert match.state.guessed == "öxse"


def test_a_watcher_cannot_guess_and_sees_the_word_only_at_the_end(host, visit):
    match, links = word(host, "Zebra", "eixoyu")
    guest = visit(links.watch).wait_for()
    guest.page.keyboard.press("z")
    expect(guest.page.locator(".message")).to_have_text("You are watching.")
    assert spelled(guest) == "Word: blank, e, blank, blank, blank"
    match.do("guess q")
    assert spelled(guest.wait_for(match.timeline.version)) == "Word: Z, e, b, r, a"
    assert guest.page.locator(".word .missed").all_inner_texts() == list("Zbra")


def test_a_child_gets_clue_balloons_capitals_and_hints(host, visit):
    aids = {"misses": 8, "hints": True, "capitals": True, "balloons": True}
    match, links = word(host, "Zebra", "xe", clue="It has <b>stripes</b>", **aids)
    guest, version = visit(links.seats["guesser"]).wait_for(), match.timeline.version
    expect(guest.page.locator(".clue")).to_have_text("IT HAS <B>STRIPES</B>")
    expect(guest.page.locator(".balloon:not(.flown)")).to_have_count(7)
    guest.play(version, "hint")
    guest.wait_for(version + 1).page.keyboard.press("?")
    assert spelled(guest.wait_for(version + 2)) == "Word: Z, E, B, blank, blank"
    expect(visit(links.watch).wait_for().page.locator(".hint")).to_be_hidden()
    guest.play(version + 2, "hint")
    expect(guest.wait_for(version + 3).page.locator(".hint")).to_be_hidden()
    guest.play(version + 3, "guess a")
    expect(guest.page.locator(".clue + .caption")).to_have_text("The word was:")


def test_the_sharp_s_is_a_capital_only_among_capitals(host, visit):
    def shown(capitals, *parts):
        links = word(host, "fleißig", "fleigß", clue="Mit Schweiß", capitals=capitals)[1]
        page = visit(links.watch).page
        return [page.locator(part).text_content() for part in parts]

    assert shown(False, ".word", ".clue") == ["fleißig", "Mit Schweiß"]
    parts = ".word", ".clue", ".keyboard :last-child", ".lines :first-child > .letter"
    assert shown(True, *parts) == ["FLEIẞIG", "MIT SCHWEIẞ", "ẞ", "ẞ"]


def test_the_misses_are_counted_in_the_words_of_the_window(host, visit):
    guest = visit(word(host, "Zebra", "xey")[1].watch, language="de")
    assert guest.page.locator(".misses").inner_text() == "Fehler: 2 von 6"


def test_a_long_word_shows_where_it_goes_on(host, visit):
    _match, links = word(host, "Donaudampfschifffahrt", "")
    expect(visit(links.watch).wait_for().page.locator(".goes-on")).to_have_count(1)


def test_letters_typed_quicker_than_the_answers_are_all_guessed(host, visit):
    match, links = host.share("hangman", {"word": "Elefant"})
    guest = visit(links.seats["guesser"]).wait_for()
    guest.page.keyboard.type("elfa")
    guest.wait_for(match.timeline.version + 4)
    match.catch_up()
    assert match.length == 4
