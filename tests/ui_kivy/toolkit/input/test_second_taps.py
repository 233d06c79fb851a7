"""Double taps at an ending, whose second half lands on whatever has appeared."""

from ui_kivy.app.intent import Start


def test_the_next_word_tapped_twice_guesses_no_letter(launch):
    ui = launch(Start("hangman", {"list": "de"}), size=(800, 1280))
    ui.type(ui.front.match.state.letters)
    ui.wait(1)
    # Not in the middle, because the gap between two letters will lie there.
    spot = ui.control("next").rect.moved(40, 0).centre
    ui.double_tap_at(spot)
    assert ui.front.view.tried == {}
    ui.wait(0.5)
    ui.mouse("down", spot)
    ui.mouse("up", spot)
    assert len(ui.front.view.tried) == 1


def test_a_double_tap_on_a_control_that_stays_counts_twice(ui):
    ui.app.navigator.set_up("madn", {})
    ui.tap("name 0", "new", "key a")
    ui.double_tap("key n")
    assert ui.front.value == "Ann"
