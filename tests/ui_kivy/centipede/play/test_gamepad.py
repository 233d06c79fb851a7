"""A virtual SDL gamepad, plugged in after the start, in the game and in the menus."""

import ctypes

import pytest

from tests.support.centipede_window import count_down, frames, is_paused, lose, ship, start
from ui_kivy.toolkit import sdl

# As on many pads, and unlike an Xbox's.
FIRST, SECOND, START, STICK_CLICK = 1, 2, 3, 8
MAPPING = "Test pad,a:b1,b:b2,start:b3,leftstick:b8,leftx:a0,lefty:a1,dpup:h0.1,dpdown:h0.4"
HAT = {"up": 1, "right": 2, "down": 4, "left": 8}


class Guid(ctypes.Structure):
    """What SDL knows a make by."""

    _fields_ = (("data", ctypes.c_uint8 * 16),)


class Pad:
    """Two axes, one hat and ten buttons. Only the application opens it."""

    def __init__(self, ui):
        self._ui, self._sdl = ui, sdl.core()
        # An off-screen window never has the keyboard, and SDL would drop the events.
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 2, 10, 1)
        self._make_known()
        ui.wait(1.5, frame=0.5)
        find = self._sdl["SDL_JoystickFromInstanceID"]
        find.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(find(self._sdl.SDL_JoystickGetDeviceInstanceID(self._index)))
        assert self._handle, "the application has not opened the gamepad"
        ui.poll()

    def _make_known(self):
        guid_of = self._sdl["SDL_JoystickGetDeviceGUID"]
        guid_of.restype = Guid
        guid = bytes(guid_of(self._index)).hex()
        assert self._sdl.SDL_GameControllerAddMapping(f"{guid},{MAPPING}".encode()) >= 0

    def set(self, part, number, value):
        """Move an "Axis", a "Hat" or a "Button", and leave it there."""
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._handle, number, value)
        self._ui.poll()

    def press(self, *buttons):
        """Press and release these buttons, or directions of the hat."""
        for button in buttons:
            part, number, value = (
                ("Hat", 0, HAT[button]) if button in HAT else ("Button", button, 1)
            )
            self.set(part, number, value)
            self.set(part, number, 0)

    def unplug(self):
        """Pull it out, if it is still in."""
        if self._index is not None:
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._index = None
            self._ui.poll()


@pytest.fixture
def pad(ui):
    plugged_in = Pad(ui)
    yield plugged_in
    plugged_in.unplug()


def reach(ui, pad, name):
    """Head for a control with the hat, as someone who sees the focus would."""
    target = ui.control(name).rect
    pad.press("down")
    for _ in range(20):
        at = next(control.rect for control in ui.front.controls if control.focused)
        if at == target:
            return
        if at.y >= target.bottom or at.bottom <= target.y:
            pad.press("up" if at.y > target.y else "down")
        else:
            pad.press("left" if at.x > target.x else "right")
    raise AssertionError(f"the gamepad does not reach {name}")


def test_stick_hat_and_button_are_felt_on_the_next_frame(ui, pad):
    run = start(ui)
    x, y = ship(run)
    pad.set("Axis", 0, -30_000)
    pad.set("Hat", 0, HAT["up"])
    pad.set("Button", FIRST, 1)
    frames(ui)
    assert ship(run)[0] < x
    assert ship(run)[1] < y
    assert run.state.shots_fired == 1


def test_a_stick_that_rests_off_centre_does_not_steer(ui, pad):
    run = start(ui)
    before = ship(run)
    pad.set("Axis", 0, 6000)
    frames(ui, 5)
    assert ship(run) == before


def test_nothing_stays_held_when_the_gamepad_is_pulled_out(ui, pad):
    run = start(ui)
    pad.set("Axis", 0, 30_000)
    pad.set("Button", FIRST, 1)
    frames(ui, 2)
    assert run.state.input
    pad.unplug()
    frames(ui, 2)
    assert run.state.input == 0


def test_a_game_is_started_paused_continued_and_left_by_gamepad_alone(ui, pad):
    reach(ui, pad, "new centipede")
    pad.press(FIRST, FIRST)
    run = ui.front.match
    count_down(ui)
    frames(ui, 2)
    pad.press(START)
    assert is_paused(ui)
    pad.press(SECOND)
    count_down(ui)
    frames(ui, 2)
    pad.press(SECOND)
    reach(ui, pad, "home")
    pad.press(FIRST)
    assert len(ui.app.stack.layers) == 1
    assert ui.app.store.load(run.id).length == 4


def test_a_name_is_entered_by_gamepad_alone(ui, pad):
    lose(ui)
    for name in ("name", "new", "key e", "key v", "key a", "done"):
        reach(ui, pad, name)
        pad.press(FIRST)
    assert [score.name for score in ui.app.store.high_scores("centipede", "normal")] == ["Eva"]


def test_clicking_the_stick_does_nothing(ui, pad):
    run = start(ui)
    pad.press(STICK_CLICK)
    frames(ui)
    assert (run.length, run.state.shots_fired) == (1, 0)


def test_a_stick_held_through_a_pause_and_a_change_of_window_still_steers(ui, pad):
    run = start(ui)
    before = ship(run)
    pad.set("Axis", 0, -30_000)
    ui.set_focus(False)
    ui.set_focus(True)
    pad.press(START)
    count_down(ui)
    frames(ui)
    assert ship(run)[0] < before[0]


def test_a_gamepad_holds_the_screensaver_off_in_any_game_until_it_is_put_down(ui, pad):
    pad.press("down")
    ui.wait(300, frame=100)
    assert not ui.allows_screensaver
    ui.wait(400, frame=100)
    assert ui.allows_screensaver
