"""MÄDN as a guest plays it."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.madn import pieces, when
from tests.support.page_scenes import FAMILY, MIDGAME, finished, given
from tests.support.service import TWO_PEOPLE

CLASSIC = ["yellow:human", "red:human"]


def pawn_points(guest, colour):
    """Return where a colour's pawns are drawn, in squares from the middle of the board."""
    pawns = guest.page.locator(f'.board .pawn[data-colour="{colour}"]')
    return sorted(
        tuple(point)
        for point in pawns.evaluate_all(
            """all => all.map(one => new DOMMatrix(getComputedStyle(one).transform))
                         .map(({e, f}) => [Math.round(e) / 100, Math.round(f) / 100])"""
        )
    )


def tap_square(guest, x, y):
    """Tap the cross board so many squares from its middle."""
    box = guest.page.locator(".board").bounding_box()
    across, down = (box["width"] * (0.5 + value / 12) for value in (x, y))
    guest.page.touchscreen.tap(box["x"] + across, box["y"] + down)


def test_two_guests_play_a_match_to_its_end(host, visit):
    position = {"yellow": [30, 41, 42, 43], "red": [37, 41, 42, 43]}
    match, links = host.share("madn", {"players": CLASSIC, "position": position, "turn": "red"})
    guests = {seat: visit(token) for seat, token in links.seats.items()}
    while not match.over:
        seat = match.game.rules.turn(match.state).seat
        guests[seat].play(match.timeline.version, match.suggest("clever"))
        match.adopt(match.unseen()[:1])
    winner = match.game.view(match.state)["ranking"][0]
    for guest in guests.values():
        assert guest.wait_for(match.timeline.version).headline == f"{winner.title()} wins!"
        expect(guest.page.locator(".podium .winner")).to_contain_text(winner.title())


def test_the_pawns_stand_where_the_window_has_them(host, visit):
    guest = visit(given(host)[1].watch)
    assert pawn_points(guest, "red") == [(-1, 4), (1, 0), (3.59, 3.55), (4, -1)]


@pytest.mark.parametrize(
    ("square", "expected"),
    [((4, -1), [-1, 11, 41, 43]), ((-2, 1), [-1, 15, 37, 43]), ((-0.4, 4.6), [-1, 15, 37, 43])],
    ids=["the piece", "its target", "nearby"],
)
def test_a_tap_on_the_board_moves(host, visit, square, expected):
    match, links = given(host)
    guest = visit(links.seats["red"])
    guest.wait_for(when(match, 4).timeline.version)
    tap_square(guest, *square)
    guest.wait_for(match.timeline.version + 1)
    match.catch_up()
    assert pieces(match, "red") == expected


def test_a_wrong_tap_gets_its_reason(host, visit):
    match, links = given(host)
    guest, other = visit(links.seats["red"]), visit(links.seats["yellow"])
    for who, square, reason in [
        (guest, (3.6, 3.5), "It takes a 6 to bring a piece out."),
        (guest, (-4, -4), "Tap one of the ringed pieces."),
        (other, (4, -1), "It is not your turn."),
    ]:
        who.wait_for((match if match.length else when(match, 4)).timeline.version)
        tap_square(who, *square)
        expect(who.page.locator(".message")).to_have_text(reason)
    assert match.catch_up() == []


def test_a_capture_hops_square_by_square_and_sends_the_rival_home(host, visit):
    match, links = given(host, MIDGAME | {"red": [3, 11, 19, 37]})
    when(match, 3)
    guest = visit(links.seats["red"], reduced_motion="no-preference").wait_for()
    guest.page.evaluate(
        """() => {
            window.leaps = [];
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (frames, timing) {
                leaps.push([this.dataset.colour, frames.at(-1).transform]);
                return animate.call(this, frames, timing);
            };
        }"""
    )
    guest.play(match.timeline.version, "move 19")
    assert guest.page.evaluate("leaps") == [
        ["red", "translate(-500px, -100px)"],
        ["red", "translate(-400px, -100px)"],
        ["red", "translate(-300px, -100px)"],
        ["yellow", "translate(-461px, -355px)"],
    ]
    assert (-3, -1) not in pawn_points(guest, "yellow")


def test_a_match_can_be_played_by_keys_alone(host, visit):
    match, links = given(host)
    guest, version = visit(links.seats["red"], has_touch=False), match.timeline.version
    guest.wait_for().page.keyboard.press("4")
    guest.wait_for(version + 1).page.keyboard.press("ArrowDown")
    guest.page.keyboard.press("ArrowDown")
    expect(guest.page.locator(".mark.chosen")).to_have_attribute("data-move", "move 37")
    guest.page.keyboard.press("Space")
    guest.wait_for(version + 2)
    match.catch_up()
    assert pieces(match, "red") == [-1, 11, 41, 43]


def test_space_rolls_and_the_focus_follows_the_choices(host, visit):
    position = {"yellow": [1, 10, 20, 30], "red": [-1, -1, -1, -1]}
    match, links = host.share("madn", {"players": CLASSIC, "position": position, "turn": "yellow"})
    guest = visit(links.seats["yellow"], has_touch=False).wait_for()
    guest.page.keyboard.press("Space")
    guest.wait_for(match.timeline.version + 1)
    expect(guest.page.locator('[data-command="move 1"]')).to_be_focused()


def test_space_out_of_turn_does_not_scroll_the_board_away(host, visit):
    _match, links = given(host)
    page = visit(links.seats["yellow"], has_touch=False).wait_for().page
    page.evaluate("kept = []; addEventListener('keydown', (e) => kept.push(e.defaultPrevented))")
    for key in ("Space", "Space", "PageDown"):
        page.keyboard.down(key)
    assert page.evaluate("kept") == [True, True, False]


def test_a_screen_reader_finds_the_position_the_choices_and_the_news(host, visit):
    match, links = given(host)
    guest = visit(links.seats["red"])
    guest.wait_for(when(match, 4).timeline.version)
    tree = guest.page.locator("body").aria_snapshot()
    for expected in (
        'heading "Your turn, Papa" [level=1]',
        "Red, you. Pieces: yard (B), square 11 of 39, square 37 of 39, goal square d",
        'button "2: Into the goal. From square 37 of 39 to goal square b"',
        "Your turn, Papa. You rolled a 4. Choose a piece.",
    ):
        assert expected in tree
    guest.play(match.timeline.version, "move 37")
    expect(guest.page.get_by_role("status")).to_have_text("4: Papa reaches the goal.")


def test_a_name_stays_text(host, visit):
    name = "<img src=x><b>{name}$&"
    guest = visit(given(host, players=[f"yellow:human:{name}", *FAMILY[1:]])[1].watch)
    assert guest.page.locator(".seats .name").first.text_content() == name
    assert guest.page.locator("img").count() == 0


def test_a_seat_that_the_computer_holds_offers_nothing(host, visit):
    match, links = host.share()
    host.service.attend(match.id, True)
    guest = visit(links.seats["yellow"])
    assert guest.commands == ["roll"]
    match.hand_over("yellow", "clever")
    assert guest.wait_for(match.timeline.version).commands == []
    expect(guest.page.locator(".card")).to_contain_text("The computer plays for you.")


def test_the_replay_steps_through_the_match_and_stores_nothing(host, visit):
    match, links = finished(host, TWO_PEOPLE["players"])
    guest, rests = visit(links.seats["red"]), match.replay_positions()
    guest.page.get_by_role("button", name="Replay").tap()
    steps = [(None, 0), *(("ArrowRight", at) for at in rests[1:6]), ("End", rests[-1])]
    for key, position in [*steps, ("ArrowLeft", rests[-2]), ("Space", rests[-1]), ("Home", 0)]:
        if key:
            guest.page.keyboard.press(key)
        guest.wait_until(f'[data-live="false"][data-position="{position}"]')
        counted = f"{match.timeline.state_at(position).rolls} / {match.state.rolls}"
        expect(guest.page.locator(".scrubber")).to_have_text(counted)
    assert pawn_points(guest, "red") == [(1, 0), (3.59, 3.55), (4.61, 3.55), (5, 1)]
    guest.page.keyboard.press("Escape")
    expect(guest.page.locator(".podium")).to_be_visible()
    assert match.catch_up() == []


def replay_at_its_start(host, visit):
    """Return a guest in the replay of a whole match, and the positions at which that rests."""
    match, links = finished(host, TWO_PEOPLE["players"])
    guest = visit(links.seats["red"])
    guest.page.get_by_role("button", name="Replay").tap()
    guest.wait_until('[data-live="false"]')
    return guest, match.replay_positions()


@contextmanager
def no_answers(guest):
    """Hold back the positions that the replay asks for, until the block ends."""
    held, holding = [], True
    guest.page.route("**/at/*", lambda route: held.append(route) if holding else route.continue_())
    yield
    holding = False
    for route in held:
        route.continue_()


@pytest.mark.parametrize(
    ("taps", "rest"),
    [
        (["One move on"] * 5, 5),
        (["To the end", "One move back", "One move back"], -3),
        (["One move on", "One move on", "To the end", "One move back"], -2),
    ],
)
def test_taps_quicker_than_the_replay_all_count(host, visit, taps, rest):
    guest, rests = replay_at_its_start(host, visit)
    with no_answers(guest):
        for name in taps:
            guest.page.get_by_role("button", name=name).tap()
    guest.wait_until(f'[data-position="{rests[rest]}"]')


def test_a_key_that_was_held_down_does_not_run_the_replay_far_on(host, visit):
    guest, rests = replay_at_its_start(host, visit)
    with no_answers(guest):
        for _ in range(30):
            guest.page.keyboard.down("ArrowRight")
    guest.wait_until(f'[data-position="{rests[12]}"]')
    guest.page.keyboard.press("ArrowLeft")
    guest.wait_until(f'[data-position="{rests[11]}"]')


def test_the_replay_says_when_the_guest_is_wanted(host, visit):
    match, links = given(host)
    when(match, 4, "move 37")
    guest = visit(links.seats["red"])
    guest.page.get_by_role("button", name="Replay").tap()
    guest.wait_until('[data-live="false"]')
    match.undo()
    guest.page.get_by_role("button", name="Your turn! Back to the match").tap()
    assert guest.wait_for(match.timeline.version).commands == ["move 11", "move 37"]


def test_a_guest_is_told_their_colour_a_move_taken_back_and_an_absent_player(host, visit):
    match, links = given(host)
    guest = visit(links.seats["yellow"], hurried=False)
    expect(guest.page.locator(".message")).to_have_text("You play Yellow.")
    expect(guest.page.locator(".absence")).to_contain_text("they are away")
    expect(guest.page.locator('.seats [data-colour="yellow"] .you')).to_be_visible()
    visit(links.seats["red"])
    expect(guest.page.locator(".absence")).to_be_empty()
    when(match, 4)
    guest.wait_for(match.timeline.version)
    match.undo(entries=True)
    expect(guest.page.locator(".message")).to_contain_text("taken a move back")
