"""The real program on a real X server: killed in mid-move, started again, and played on."""

from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE, LOG_FILE
from tests.support.desktop import Desktop, needs_x, window_command


@needs_x
def test_a_match_survives_kill_9_and_goes_on_from_the_home_screen(launch, tmp_path):
    # A rehearsal off screen tells where the controls are.
    ui = launch(folder=tmp_path / "rehearsal")
    new = ui.pixel_of("new madn")
    ui.tap("new madn")
    start = ui.pixel_of("start")
    ui.tap("start")
    die = ui.pixel_of("die")
    ui.tap("menu", "home")
    resume = ui.pixel_of("resume 0")

    folder = tmp_path / "data"
    with Desktop() as desktop:
        store = EventStore(folder)
        desktop.callback(store.close)
        program = desktop.start(*window_command(folder))
        # Opening the store lays the home screen out again, which would drop half a click.
        desktop.wait_until(lambda: desktop.has_open(folder / DATABASE_FILE))
        # The program handles its input in order, so these need no waiting in between.
        desktop.click(new)
        desktop.click(start)
        desktop.wait_until(store.count)
        match_id = store.matches()[0].id
        desktop.repeat(lambda: desktop.click(die), until=lambda: store.load(match_id).length)
        program.kill()
        assert program.wait() == -9
        killed = store.load(match_id)

        program = desktop.start(*window_command(folder))
        # The unfinished matches appear as the store opens, just after the first frame.
        desktop.wait_until(lambda: desktop.has_open(folder / DATABASE_FILE))
        desktop.click(resume)
        desktop.repeat(
            lambda: desktop.key("space"),
            until=lambda: store.load(match_id).length > killed.length,
        )
        desktop.key("ctrl+q")
        assert program.wait(60) == 0
        assert store.count() == 1
        assert store.load(match_id).state_at(killed.length) == killed.state
    assert not (folder / LOG_FILE).exists()
