"""Opens the screen that the command line has asked for."""

from ui_kivy.app.dropped_files import open_file
from ui_kivy.app.intent import Intent, OpenFile, Replay, ReplayFile, Resume, SetUp, Start
from ui_kivy.context.app_context import AppContext
from ui_kivy.registry.games import game_ui


def follow_intent(context: AppContext, intent: Intent | None) -> None:
    """Go from the home screen to where an intent leads. Without one, stay."""
    match intent:
        case SetUp(game, options, seed):
            context.navigator.set_up(game, options, seed)
        case Start(game, options, seed):
            game_ui(game).start(context, game, options, seed)
        case Resume(match_id):
            context.navigator.resume(match_id)
        case Replay(match_id):
            context.navigator.replay(context.store.load(match_id))
        case OpenFile(path):
            open_file(context, path)
        case ReplayFile(watched, path):
            from ui_kivy.replay.file_screen import FileReplayScreen

            context.stack.open(FileReplayScreen(context, watched, path))
