"""What the guests' page is told beside a match's view, so that it need know no rules.

``page_kit`` is what never changes, and ``page_fields`` goes with every table. Both are worded in
the current language. ``ui_web/page/types.js`` describes their JSON.
"""

from functools import lru_cache
from itertools import islice
from typing import Any

from core.engine.rules import Json
from core.support.language import Language, current_language
from core.turns.match import TurnMatch
from core.turns.rules import TurnKind
from core.turns.timeline import TurnTimeline
from ui_web.games import hangman, madn
from ui_web.games.game_page import GamePage, Shown
from ui_web.games.words import page_words

LAST_MOVES = 6

_PAGES: dict[str, GamePage[Any]] = {"madn": madn.PAGE, "hangman": hangman.PAGE}


def page_kit() -> Json:
    """Return the page's own words, and each game's boards and help."""
    return {"words": page_words(), **{name: page.kit() for name, page in _PAGES.items()}}


def page_fields(match: TurnMatch[Any], position: int | None, seat: str | None) -> Json:
    """Return the fields that a table has for the page. The caller must not change them.

    Args:
        match: The match.
        position: A position from 0 to its length for a replay, or None for the present.
        seat: The guest's seat, or None for a watcher.
    """
    shown, fields = _for_everyone(match.timeline, position, current_language())
    if position is None and not match.over:
        rules = match.game.rules
        turn = rules.turn(shown.state)
        if turn.seat == seat and turn.bot is None:
            forced = rules.choices(shown.state)[0] if turn.kind is TurnKind.FORCED else None
            return {"page": fields | _PAGES[match.game.name].offer(shown) | {"forced": forced}}
    return {"page": fields}


# A table's guests are told one after the other, so a few entries spare all but the first the work.
@lru_cache(maxsize=8)
def _for_everyone(
    timeline: TurnTimeline[Any], position: int | None, _language: Language
) -> tuple[Shown[Any], Json]:
    shown = Shown.of(timeline, position)
    lines = islice(timeline.lines(newest_first=True, until=position), LAST_MOVES)
    return shown, {
        "title": timeline.title or timeline.game.title,
        "lines": [{"position": at, **line._asdict()} for at, line in lines],
        **_PAGES[timeline.game.name].fields(shown),
    }
