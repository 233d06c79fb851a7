"""Whole matches between the real program, on a real X server, and pages in a real browser."""

import time
from contextlib import ExitStack, closing, suppress

import pytest

from core.support.errors import Conflict
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE, LOG_FILE
from eventstore.userdata.invitations import Invitations
from eventstore.userdata.settings import Settings, load_settings, save_settings
from tests.support.desktop import Desktop, needs_x, window_command
from tests.support.guest import browsing
from ui_kivy.context.addresses import LOOPBACK

pytestmark = needs_x

PLAYERS = ["yellow:human:Oma", "green:human:Papa", "red:human:Leni", "black:clever"]
# If all play as ``clever`` does, Leni wins after 75 rolls.
SEED = 143


class Evening(ExitStack):
    """The host's program with its data folder, and a browser for the guests."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def __enter__(self):
        self.browser = self.enter_context(browsing())
        self.desktop = self.enter_context(Desktop())
        self.store = self.enter_context(closing(EventStore(self.folder)))
        save_settings(self.folder, Settings(pace="fast", sharing_address=LOOPBACK))
        return self

    def resume(self, match):
        """Start the program on a match."""
        self.program = self.desktop.start(*window_command(self.folder, "resume", match.id))
        self.desktop.wait_until(lambda: self.desktop.has_open(self.folder / DATABASE_FILE))

    def links(self, match):
        """Return a match's links, if it has any."""
        return Invitations(self.folder).links(match.id)

    def invite(self, match, button, *seats):
        """Click Invite, let a phone open each seat's link, and close the dialog."""
        self.desktop.repeat(lambda: self.desktop.click(button), until=lambda: self.links(match))
        base = f"http://{LOOPBACK}:{load_settings(self.folder).sharing_port}/t/"
        guests = [self.browser.open(base + self.links(match).token(seat)) for seat in seats]
        self.desktop.key("Escape")
        return guests

    def next_match(self):
        """Press Enter until there is another match, and return it."""

        # Not a click, which would hit the board's buttons while the window still shows moves.
        def press_and_rest():
            self.desktop.key("Return")
            # The podium does not heed a hand that drums.
            time.sleep(1)

        self.desktop.repeat(press_and_rest, until=lambda: self.store.count() > 1)
        return self.store.load(self.store.matches()[0].id)

    def quit(self):
        """End the program, which must have logged no failure."""
        self.desktop.key("ctrl+q")
        assert self.program.wait(60) == 0
        assert not (self.folder / LOG_FILE).exists()


def rehearse(ui, game, options):
    """Return where the controls are before sharing, and during it."""
    match = ui.app.store.new(game, options, SEED)
    ui.app.navigator.play(match)
    pixels = {"invite": ui.pixel_of("invite")}
    ui.tap("invite")
    ui.service.join(match, None)
    ui.wait()
    pixels["stop"] = ui.pixel_of("stop")
    ui.tap("stop")
    pixels["confirm"] = ui.pixel_of("confirm")
    ui.tap("dismiss", "close")
    return pixels | {f"shared {one.name}": ui.pixel_of(one.name) for one in ui.front.controls}


def play_on(evening, match, guests, die, until):
    """Give each command where it belongs: at the window, on a phone, or not at all."""
    desktop = evening.desktop

    def at_the_window():
        desktop.click(die)
        if len(match.state.moves) > 1:
            choices = match.game.rules.choices(match.state)
            desktop.key(str(choices.index(match.suggest("clever")) + 1))

    while not until():
        seat, version = match.game.rules.turn(match.state).seat, match.timeline.version
        if seat in guests:
            guests[seat].play(version, match.suggest("clever"))
        action = at_the_window if seat == "yellow" else lambda: None
        desktop.repeat(action, until=match.unseen)
        match.adopt(match.unseen()[:1])


@pytest.mark.slow
def test_a_host_two_guests_and_a_computer_play_through_a_kill_to_a_rematch(launch, tmp_path):
    options = {"players": PLAYERS, "head_start": 2}
    pixels = rehearse(launch(folder=tmp_path / "rehearsal"), "madn", options)
    with Evening(tmp_path / "data") as evening:
        match = evening.store.new("madn", options, SEED)
        evening.resume(match)
        phones = evening.invite(match, pixels["invite"], "green", "red")
        guests, die = dict(zip(("green", "red"), phones, strict=True)), pixels["shared die"]

        def host_is_to_roll():
            return match.state.player.colour == "yellow" and match.state.phase == "roll"

        play_on(evening, match, guests, die, lambda: match.length > 20 and host_is_to_roll())
        evening.program.kill()
        evening.program.wait()
        for phone in phones:
            phone.wait_until('[data-link="offline"]')
        evening.resume(match)
        for phone in phones:
            phone.wait_for(match.timeline.version)

        play_on(evening, match, guests, die, lambda: match.state.done)
        while not match.over:
            # The computer plays on for the places, and may be quicker.
            with suppress(Conflict):
                match.end()
        for phone in phones:
            assert "Leni" in phone.wait_for(match.timeline.version).page.inner_text(".winner")

        rematch = evening.next_match()
        for seat, phone in guests.items():
            evening.desktop.wait_until(lambda: evening.links(rematch))
            phone.page.wait_for_url(f"**/t/{evening.links(rematch).seats[seat]}*")
        evening.quit()
        assert evening.store.verify() == []


def test_a_guest_guesses_a_word_and_the_next_until_the_host_stops_sharing(launch, tmp_path):
    options = {"name": "Leni"}
    pixels = rehearse(launch(folder=tmp_path / "rehearsal"), "hangman", options)
    with Evening(tmp_path / "data") as evening:
        match = evening.store.new("hangman", options, SEED)
        evening.resume(match)
        guesser, watcher = evening.invite(match, pixels["invite"], "guesser", None)
        for letter in sorted(match.state.letters):
            guesser.play(match.timeline.version, f"guess {letter}")
            match.catch_up()
        assert match.game.view(match.state)["won"]
        watcher.wait_for(match.timeline.version)

        following = evening.next_match()
        evening.desktop.wait_until(lambda: evening.links(following))
        guesser.page.wait_for_url(f"**/t/{evening.links(following).seats['guesser']}*")
        assert guesser.wait_for().commands

        # The program handles its clicks in order, so these need no waiting in between.
        for button in ("shared invite", "stop", "confirm"):
            evening.desktop.click(pixels[button])
        guesser.wait_until('[data-link="gone"]')
        assert (evening.links(match), evening.links(following)) == (None, None)
        evening.quit()
