"""Whatever goes wrong, the page ends on the stored position, and says when it may not be."""

from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from core.support.errors import StorageError
from eventstore.journal.sql import SqlJournal
from eventstore.store import EventStore
from eventstore.userdata.invitations import Invitations
from tests.support.guest import link
from tests.support.madn import pieces, when
from tests.support.page_scenes import given, replay
from tests.support.service import TWO_PEOPLE, hosting, play, serving, until

COMMANDS = "**/api/*"


@pytest.fixture
def silent_host(tmp_path):
    """Return a service whose streams never bring news, like those that have died unnoticed."""
    with hosting(tmp_path, poll=3600) as host:
        yield host


def posts_of(guest):
    """Return a list that gains each command that the page sends."""
    sent = []
    guest.page.on("request", lambda it: it.method == "POST" and sent.append(it.post_data_json))
    return sent


def test_a_reload_rejoins_with_the_same_choices(host, visit):
    match, links = given(host)
    guest = visit(links.seats["red"])
    guest.play(match.timeline.version, "roll 4")
    guest.page.reload()
    assert guest.wait_for(match.timeline.version + 1).commands == ["move 11", "move 37"]


def test_a_phone_that_wakes_catches_up(silent_host, browser):
    match, links = silent_host.share()
    guest = browser.visit(silent_host, links.watch)
    before, after = guest.version, play(match, 3)[-1]
    assert guest.version == before
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    guest.wait_for(after)


def test_a_stream_without_a_heartbeat_is_given_up(silent_host, browser):
    match, links = silent_host.share()
    guest = browser.phone(hurried=False)
    guest.page.clock.install()
    guest.page.goto(link(silent_host, links.watch))
    guest.wait_for(match.timeline.version)
    after = play(match, 3)[-1]
    guest.page.clock.fast_forward(8_000)
    guest.wait_for(after)


def test_a_dropped_connection_is_shown_and_heals(host, visit):
    match, links = host.share()
    guest = visit(links.watch)
    guest.page.context.set_offline(True)
    expect(guest.page.get_by_role("alert").first).to_contain_text("No connection")
    after = play(match, 5)[-1]
    guest.page.context.set_offline(False)
    guest.wait_for(after)
    expect(guest.page.locator(".outage")).to_be_empty()


def test_a_guest_in_the_replay_is_told_once_that_the_host_has_left(host, visit):
    guest = replay(host, partial(visit, hurried=False))
    host.service.stop()
    guest.wait_until('[data-link="offline"]')
    with guest.page.expect_event("requestfailed", lambda request: "/at/" in request.url):
        guest.page.get_by_role("button", name="To the end").tap()
    guest.page.get_by_role("button", name="Back to the match").tap()
    expect(guest.page.locator(".podium")).to_be_visible()
    told = guest.page.locator(".alerts").inner_text()
    assert told.count("No connection") == 1
    assert "the host has probably left" in told


def test_a_replay_without_an_answer_says_so_before_the_stream_does(host, visit):
    match, links = host.share()
    play(match, 3)
    guest = visit(links.watch)
    guest.page.route("**/api/**", lambda route: route.abort())
    guest.page.get_by_role("button", name="Replay").tap()
    expect(guest.page.locator(".outage")).to_contain_text("is your Wi-Fi on?")
    assert guest.page.locator(".alerts").inner_text().count("No connection") == 1


def test_nothing_is_shown_before_it_is_stored_and_further_taps_send_nothing(host, visit):
    match, links = given(host)
    guest, held = visit(links.seats["red"]).wait_for(), []
    sent, version = posts_of(guest), guest.version
    guest.page.route(COMMANDS, lambda route: held.append(route))
    for command in ("roll 4", "roll 4", "roll 2"):
        guest.tap(command)
    assert (guest.version, len(guest.commands)) == (version, 6)
    held[0].continue_()
    guest.wait_for(version + 1)
    assert sent == [{"version": version, "command": "roll 4"}]
    assert len(match.catch_up()) == 1


def test_a_move_whose_answer_is_lost_shows_all_the_same(host, visit):
    match, links = given(host)
    guest = visit(links.seats["red"])

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    guest.page.route(COMMANDS, lose_the_answer, times=1)
    guest.play(match.timeline.version, "roll 4")
    assert guest.wait_for(match.timeline.version + 1).commands == ["move 11", "move 37"]
    expect(guest.page.locator(".message")).to_be_empty()
    assert len(match.catch_up()) == 1


def test_a_move_that_never_arrives_can_be_made_again(host, visit):
    match, links = given(host)
    guest = visit(links.seats["red"]).wait_for()
    guest.page.route(COMMANDS, lambda route: route.abort(), times=1)
    guest.tap("roll 4")
    expect(guest.page.locator(".message")).to_contain_text("No answer came.")
    guest.play(match.timeline.version, "roll 4")
    expect(guest.page.locator(".message")).to_be_empty()


def test_a_late_move_is_not_played_and_brings_the_present(silent_host, browser):
    match, links = given(silent_host)
    guest = browser.visit(silent_host, links.seats["red"]).wait_for()
    when(match, 4)
    guest.tap("roll 2")
    expect(guest.page.locator(".message")).to_have_text("The match has moved on in the meantime.")
    assert guest.wait_for(match.timeline.version).commands == ["move 11", "move 37"]
    assert match.catch_up() == []


def test_two_tabs_play_a_forced_move_once(host, visit):
    match, links = given(host)
    tabs, held = [visit(links.seats["red"]) for _ in range(2)], []
    for tab in tabs:
        tab.page.route(COMMANDS, lambda route: held.append(route))
    version = when(match, 6).timeline.version
    # Playwright hears of requests only while it is being asked something.
    until(lambda: tabs[0].version and len(held) == len(tabs))
    for route in held:
        route.continue_()
    for tab in tabs:
        tab.wait_for(version + 1)
        expect(tab.page.locator(".message")).to_be_empty()
    assert len(match.catch_up()) == 1
    assert pieces(match, "red") == [0, 11, 37, 43]


def test_an_undo_by_the_host_offers_the_choice_again(host, visit):
    match, links = given(host)
    guest = visit(links.seats["red"])
    guest.play(when(match, 4).timeline.version, "move 37")
    match.catch_up()
    match.undo()
    assert guest.wait_for(match.timeline.version).commands == ["move 11", "move 37"]
    expect(guest.page.locator(".seats .own")).to_contain_text("square 37 of 39")


def test_a_full_disk_is_reported_and_a_forced_move_waits_for_a_tap(host, visit, monkeypatch):
    match, links = given(host)
    version = when(match, 6).timeline.version

    def no_room(*_arguments):
        raise StorageError("database or disk is full")

    monkeypatch.setattr(SqlJournal, "append", no_room)
    guest = visit(links.seats["red"])
    expect(guest.page.locator(".message")).to_contain_text("Your move could not be stored.")
    monkeypatch.undo()
    # Twenty times the hurried pause before a forced move.
    guest.page.wait_for_timeout(300)
    assert guest.wait_for().version == version
    guest.tap("move -1")
    guest.wait_for(version + 1)
    expect(guest.page.locator(".message")).to_be_empty()


def test_the_page_outlives_a_killed_server(browser, tmp_path):
    with closing(EventStore(tmp_path)) as store:
        match = store.new("madn", TWO_PEOPLE | {"dice": "manual"})
        token = Invitations(tmp_path).invite(match.id, ["red"]).seats["red"]
        with serving(tmp_path) as (_process, url):
            guest = browser.open(f"{url}/t/{token}")
        guest.wait_until('[data-link="offline"]')
        when(match, 2, "move 0")
        with serving(tmp_path, "--port", url.rpartition(":")[2]):
            guest.play(match.timeline.version, "roll 3")
            guest.wait_for(match.timeline.version + 2)
        match.catch_up()
        assert pieces(match, "red") == [-1, -1, -1, 3]


def test_a_link_that_was_revoked_meanwhile_says_so(host, visit):
    match, links = host.share()
    guest = visit(links.watch)
    guest.page.context.set_offline(True)
    guest.wait_until('[data-link="offline"]')
    host.invitations.revoke(match.id)
    guest.page.context.set_offline(False)
    expect(guest.page.locator("h1")).to_have_text("This link has ended")
    assert guest.page.locator(".board").count() == 0
