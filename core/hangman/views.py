"""A Hangman state as JSON: for programs, and for the lists of matches."""

from core.engine.rules import Json
from core.hangman.duel import Standing, duel_preview
from core.hangman.public_view import PublicView
from core.hangman.state import State
from core.turns.timeline import TurnTimeline


def view(state: State) -> Json:
    """Return the public JSON."""
    public, duel = PublicView.of(state), Standing.of(state)
    score = (
        {"duel": {"names": list(duel.names), "points": list(duel.points), "over": duel.over}}
        if duel
        else {}
    )
    return {
        "game": "hangman",
        "over": state.over,
        "pattern": public.pattern,
        "wrong": public.wrong,
        "guessed": list(public.tried),
        "won": public.won,
        "word": public.word,
        "misses": public.misses,
        "clue": public.clue,
        **score,
    }


def preview(state: State) -> Json:
    """Return the player and how the match stands."""
    public = PublicView.of(state)
    return {
        "names": [state.name],
        "wrong": public.wrong,
        "won": public.won,
        "word": public.word,
        "misses": public.misses,
        "balloons": public.balloons,
        "keywords": [public.word] if public.word else [],
        **duel_preview(state),
    }


def labels(timeline: TurnTimeline[State]) -> tuple[str, ...]:
    """Mark a word that was found unaided: without a miss, or with none to spare."""
    state = timeline.state
    if not state.won or state.hinted:
        return ()
    return {0: ("flawless",), state.chosen.misses - 1: ("close",)}.get(state.wrong, ())
