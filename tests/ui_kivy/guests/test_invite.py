"""Inviting, and for how long the window listens."""

import pytest
import segno

from eventstore.userdata.invitations import Invitations
from tests.support.hosting import FREE_PORT, HOME_NETWORK
from tests.support.window import Driver  # noqa: F401 - it opens the window
from ui_kivy.context.hosting import FIRST_PORT
from ui_kivy.guests import invite as invite_module
from ui_kivy.guests.invite import InviteDialog
from ui_kivy.toolkit.drawing.scale import pixels_per_unit
from ui_kivy.toolkit.widgets.dialog import Message

FAMILY = ["yellow:human:Oma", "green:clever", "red:human:Papa", "black:random"]
ALL_BUT_WON = {
    "players": ["yellow:human:Oma", "red:human:Papa"],
    "position": {"yellow": [39, 41, 42, 43], "red": [-1, -1, -1, 7]},
    "turn": "yellow",
    "dice": "manual",
}


def invited(ui, game="madn", **options):
    match = ui.app.store.new(game, options or {"players": FAMILY})
    ui.app.navigator.play(match)
    ui.tap("invite")
    ui.wait()
    return match


def links_of(ui, match):
    return Invitations(ui.app.folder).links(match.id)


def strip(ui):
    ui.wait()
    return ui.application._sharing_strip.content


def statuses(ui):
    return [row.status[1] for row in ui.front.rows]


def test_nothing_listens_until_invite(ui):
    ui.app.navigator.play(ui.app.store.new("madn", {"players": FAMILY}))
    assert (ui.service.listening, strip(ui)) == (None, "")
    assert ui.app.stack.viewport.area == (0, 0, 1280, 800)


def test_each_person_and_the_watchers_have_a_link_of_their_own(ui, monkeypatch):
    copied = []
    monkeypatch.setattr(invite_module.Clipboard, "copy", copied.append)
    links = links_of(ui, invited(ui))
    for row in ("yellow", "red", "watchers"):
        ui.tap(row, "copy")
    tokens = links.seats["yellow"], links.seats["red"], links.watch
    assert copied == [f"http://{HOME_NETWORK}:{FIRST_PORT}/t/{token}" for token in tokens]
    assert ui.service.listening == (HOME_NETWORK, FIRST_PORT)


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1280, 800)])
def test_the_code_on_screen_is_the_links(ui, size, monkeypatch):
    places, draw = [], invite_module.draw_qr_code
    monkeypatch.setattr(
        invite_module, "draw_qr_code", lambda *it: places.append(it[0]) or draw(*it)
    )
    invited(ui)
    ui.resize(*size)
    matrix = segno.make_qr(ui.front.link, error="m").matrix
    module = int(places[-1].width * pixels_per_unit() / (len(matrix) + 8)) / pixels_per_unit()
    cells = places[-1].centred(*[module * len(matrix)] * 2).grid(len(matrix), len(matrix))
    pixels, viewport = ui.pixels(), ui.app.stack.viewport
    centres = (map(int, viewport.to_parent(*cell.centre)) for cell in cells)
    seen = [pixels[4 * (y * size[0] + x)] < 128 for x, y in centres]
    assert seen == [bool(dark) for row in matrix for dark in row]


def test_the_dialog_and_the_strip_say_who_is_connected(ui):
    match = invited(ui)
    assert statuses(ui) == ["Plays here", "Computer", "Not here yet", "Computer", "Nobody yet"]
    ui.service.join(match, "red", pages=2)
    ui.service.join(match, None, pages=2)
    assert strip(ui) == f"Sharing at {HOME_NETWORK}:{FIRST_PORT} · 3 guests"
    assert statuses(ui) == ["Plays here", "Computer", "Connected", "Computer", "2 watching"]
    assert ui.front.link.endswith(links_of(ui, match).watch)


def test_once_a_guest_is_there_the_code_is_the_next_seats(ui):
    match = invited(ui, players=[f"{colour}:human" for colour in ("yellow", "blue", "green")])
    assert ui.front.link.endswith(links_of(ui, match).seats["blue"])
    ui.service.join(match, "blue")
    ui.wait()
    assert ui.front.link.endswith(links_of(ui, match).seats["green"])


def test_the_hosts_own_seat_is_offered_unasked_only_if_there_is_no_other(ui):
    match = invited(ui, players=["yellow:human:Oma", "red:clever"])
    assert statuses(ui) == ["Plays here", "Computer", "Not here yet"]
    assert ui.front.link.endswith(links_of(ui, match).watch)
    invited(ui, "hangman", name="Leni")
    assert statuses(ui) == ["Not here yet", "Nobody yet"]


def test_inviting_to_a_computers_seat_hands_it_to_a_person(ui):
    match = invited(ui)
    ui.tap("green", "new")
    ui.type("Leni")
    ui.press("enter")
    assert (match.state.players[1].name, match.state.players[1].kind) == ("Leni", "human")
    assert ui.front.link.endswith(links_of(ui, match).seats["green"])


def test_stop_sharing_asks_if_a_guest_is_there_and_ends_the_links(ui):
    match = invited(ui)
    ui.service.join(match, "red")
    ui.tap("stop", "dismiss")
    assert isinstance(ui.front, InviteDialog)
    ui.tap("stop", "confirm")
    assert (links_of(ui, match), ui.service.listening, strip(ui)) == (None, None, "")
    assert ui.front.match is match
    assert ui.app.stack.viewport.area == (0, 0, 1280, 800)


def test_the_window_listens_until_the_last_shared_match_stops(ui):
    first = invited(ui)
    invited(ui)
    ui.tap("stop")
    assert ui.app.hosting.shared == {first.id}
    assert "still shared" in ui.toast
    ui.app.navigator.go_home()
    assert strip(ui)
    ui.tap_at(ui.app.stack.viewport.footer.centre)
    ui.tap("confirm")
    assert (ui.service.listening, links_of(ui, first)) == (None, None)


def test_a_deleted_match_is_no_longer_shared(ui):
    match = invited(ui)
    ui.app.navigator.show_matches(match.id)
    ui.app.store.delete(match.id)
    ui.app.navigator.go_home()
    assert ui.service.listening is None


def test_after_a_restart_the_same_links_work_once_the_match_is_reopened(launch):
    ui = launch()
    match = invited(ui)
    ui.tap("address", "10.8.0.2")
    link = ui.front.link
    ui = launch()
    assert ui.service.listening is None
    ui.app.navigator.resume(match.id)
    assert (ui.service.listening, ui.toast) == (("10.8.0.2", FIRST_PORT), None)
    ui.tap("invite")
    assert ui.front.link == link


def test_a_taken_port_is_replaced_and_the_host_is_told(launch):
    match = invited(launch())
    ui = launch()
    ui.service.blocked.add(FIRST_PORT)
    ui.app.navigator.resume(match.id)
    assert ui.service.listening == (HOME_NETWORK, FREE_PORT)
    assert strip(ui)
    assert "The links have changed" in ui.toast
    assert launch().app.settings.sharing_port == FREE_PORT


def test_an_address_that_cannot_be_used_leaves_the_present_one(ui):
    invited(ui)
    ui.service.blocked.add("10.8.0.2")
    ui.tap("address", "10.8.0.2")
    assert "is not available" in ui.toast
    assert (ui.service.listening[0], ui.app.settings.sharing_address) == (HOME_NETWORK, None)


def test_a_damaged_file_of_links_is_named_and_nothing_listens(ui):
    (ui.app.folder / "invitations.json").write_text("{")
    invited(ui)
    assert isinstance(ui.front, Message)
    assert "invitations.json is damaged" in ui.front.content
    assert ui.service.listening is None


def won(ui):
    match = invited(ui, **ALL_BUT_WON)
    ui.tap("close")
    ui.service.play(match, "roll 1", "move 39")
    ui.wait_until(lambda: ui.front.focus == "rematch")
    return match


def test_a_rematch_leads_the_guests_on(ui):
    first = won(ui)
    ui.tap("rematch")
    assert links_of(ui, first).leads_to == ui.front.match.id
    assert ui.app.hosting.shared == {ui.front.match.id}
    assert ui.service.told[-1] == first.id


def test_a_guest_who_took_over_a_computers_seat_keeps_it_in_the_rematch(ui):
    match = invited(ui)
    ui.tap("close")
    elsewhere = ui.app.store.load(match.id)
    elsewhere.hand_over("green", "human", "Leni")
    elsewhere.hand_over("red", "clever")
    elsewhere.end()
    ui.wait_until(lambda: ui.front.focus == "rematch")
    ui.tap("rematch")
    seated = [(player.name, player.kind) for player in ui.front.match.state.players]
    assert seated[1:3] == [("Leni", "human"), ("Papa", "human")]


def test_the_podium_keeps_up_with_guests_who_play_on(ui):
    position = {"yellow": [47, 49, 50, 51], "blue": [5, 49, 50, 51], "green": [9, 49, 50, 51]}
    players = [f"{colour}:human" for colour in position]
    match = invited(ui, **ALL_BUT_WON | {"players": players, "position": position})
    ui.tap("close")
    ui.service.play(match, "roll 1", "move 47")
    ui.wait_until(lambda: ui.front.focus == "play on")
    ui.service.play(match, "roll 2", "move 5")
    ui.wait()
    assert ui.front._gathered[1].state.pieces[1][0] == 7


def test_going_home_from_the_ending_stops_listening_and_leads_nobody_on(ui):
    first = won(ui)
    assert ui.service.listening
    ui.tap("home")
    assert ui.service.listening is None
    ui.app.navigator.play(ui.app.store.new("madn", {"players": FAMILY}))
    assert (links_of(ui, first).leads_to, ui.service.listening) == (None, None)


def test_watchers_are_not_told_that_whoever_guesses_at_the_window_is_away(ui):
    match = invited(ui, "hangman", word="Oma")
    assert ui.service.attended == {match.id}
    ui.app.navigator.go_home()
    assert ui.service.attended == set()


def test_a_guest_guesses_and_follows_to_the_next_secret_word(ui):
    first = invited(ui, "hangman", word="Oma")
    ui.tap("close")
    ui.service.play(first, "guess o", "guess m", "guess a")
    ui.wait(1)
    assert ui.front.view.won
    ui.tap("next")
    ui.type("Opa")
    ui.press("enter")
    assert links_of(ui, first).leads_to == ui.front.match.id != first.id


def test_a_duel_leads_its_guests_on_across_the_score(ui):
    first = invited(ui, "hangman", word="Ei", duel={"setter": "Bo", "rounds": 1})
    ui.tap("close")
    ui.service.play(first, "guess e", "guess i")
    ui.wait(1)
    ui.tap("next", "next")
    ui.type("Opa")
    ui.press("enter", "enter")
    ui.tap("ready")
    assert links_of(ui, first).leads_to == ui.front.match.id != first.id
