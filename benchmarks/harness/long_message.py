"""Opens messages that are one very long word, and prints what each cost as JSON."""

import json
import tracemalloc
from functools import partial
from pathlib import Path
from statistics import median
from string import ascii_letters
from tempfile import TemporaryDirectory
from time import process_time
from timeit import repeat

from ui_kivy.app.launch import open_window

_LETTERS = 20_000, 200_000
_ROUNDS = 7


def main() -> None:
    """Print the letters, the median milliseconds and the peak bytes of each message."""
    open_window()
    from ui_kivy.app.application import SpielkisteApp
    from ui_kivy.toolkit.widgets.dialog import Message

    with TemporaryDirectory() as folder:
        app = SpielkisteApp(Path(folder))
        app.build()

        def show(words: list[str]) -> None:
            word = words.pop()
            message = Message(app.context, word, word)
            app.context.stack.open(message)
            app.context.stack.close(message)

        # Another letter each time, since the widths of text are kept.
        alphabet = iter(ascii_letters)
        report = []
        for letters in _LETTERS:
            once = partial(show, [next(alphabet) * letters for _ in range(_ROUNDS + 1)])
            seconds = median(repeat(once, timer=process_time, repeat=_ROUNDS, number=1))
            tracemalloc.start()
            once()
            report.append((letters, 1000 * seconds, tracemalloc.get_traced_memory()[1]))
            tracemalloc.stop()
        app.on_stop()
    print(json.dumps(report))


if __name__ == "__main__":
    main()
