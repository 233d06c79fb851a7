"""How long a hint, the strong bot's choice and the review of a six-player MÄDN match take."""

from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter

from benchmarks.harness.figure import Figure
from core.madn.advice.wording import hint_sentence
from core.madn.analysis import warm_up
from core.madn.analysis.review import review
from core.madn.board import STAR
from core.madn.bots import BOTS, pick_best_chance
from core.madn.game import MADN
from core.madn.state import State
from core.turns.timeline import TurnTimeline

_FRAME_MS = 1000 / 60
_REVIEW_SECONDS = 2
_MATCHES = 10


def measure() -> Iterator[Figure]:
    """Yield the times to load the model, choose a move, give a hint and review a whole match."""
    start = perf_counter()
    warm_up()
    yield Figure("Load the win-chance model", f"{1000 * (perf_counter() - start):.0f} ms")

    decisions, hints, reviews = [], [], []
    for seed in range(_MATCHES):
        timeline = _whole_match(seed)
        for moment in timeline.backwards():
            if len(moment.state.moves) > 1:
                start = perf_counter()
                move = pick_best_chance(moment.state)
                decisions.append(1000 * (perf_counter() - start))
                hint_sentence(moment.state, move)
                hints.append(1000 * (perf_counter() - start))
        start = perf_counter()
        review(timeline)
        reviews.append(perf_counter() - start)

    slow, worst = quantiles(hints, n=1000)[-1], max(reviews)
    yield Figure("Strong bot's choice, median", f"{median(decisions):.2f} ms")
    yield Figure("Hint with its reason, median", f"{median(hints):.2f} ms")
    yield Figure(
        "Hint with its reason, 99.9 %", f"{slow:.2f} ms", "one frame, 16.7 ms", slow <= _FRAME_MS
    )
    yield Figure("Six-player review, median", f"{median(reviews):.2f} s")
    yield Figure(
        "Six-player review, worst",
        f"{worst:.2f} s",
        f"at most {_REVIEW_SECONDS} s",
        worst <= _REVIEW_SECONDS,
    )


def _whole_match(seed: int) -> TurnTimeline[State]:
    players = [f"{colour}:random" for colour in STAR.colours]
    timeline: TurnTimeline[State] = TurnTimeline.fold(
        MADN, [(MADN.rules.start(seed, {"players": players}),)]
    )
    while (state := timeline.state).phase != "over":
        timeline = timeline.after([MADN.rules.decide(state, BOTS["random"](state))])
    return timeline
