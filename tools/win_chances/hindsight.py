"""What a position turned out to be worth, with the luck of the later rolls taken out.

A roll's luck is the chance after the face that came, minus the mean over all six. That is nil on
average whatever the model believes, so taking it out adds no bias, and removes most of the noise.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.madn.analysis.chances import MOST_SEATS, chances_by_seat
from core.madn.analysis.choice import best_option
from core.madn.analysis.lookahead import after_each_face, after_each_move
from core.madn.analysis.network import Doubles, Network
from core.madn.decide import next_die
from core.madn.moves import SIX
from core.madn.state import State
from tools.win_chances.play import SIMPLE_BOTS, Playing


class Rolls(NamedTuple):
    """One roll in each of several matches.

    Attributes:
        matches: The matches' indexes.
        states: The states before the roll.
        worth: Each seat's chance of the open place in those states, in hindsight.
    """

    matches: list[int]
    states: list[State]
    worth: Doubles


def play_on(
    matches: Sequence[Playing], network: Network | None, rolls: float, trace: float = 1
) -> list[Rolls]:
    """Play each match for this many rolls, or until its next place is taken.

    Args:
        matches: Matches that wait for a roll.
        network: Another model than the shipped one.
        rolls: The most rolls in a match. Where it is cut off, the model's chances stand in.
        trace: The lambda of TD(lambda). At 1 only the end counts, at 0 only the next roll.
    """
    played: list[tuple[Rolls, Doubles]] = []
    running = list(range(len(matches)))
    ahead = np.zeros((len(matches), MOST_SEATS))
    while running and len(played) < rolls:
        states = [matches[number].state for number in running]
        expected, ahead[running] = _roll([matches[number] for number in running], network)
        played.append((Rolls(running, states, expected), ahead[running]))
        running = [
            number
            for number, before in zip(running, states, strict=True)
            if matches[number].state.done == before.done
        ]
    for (numbers, _states, worth), reached in reversed(played):
        worth += trace * (ahead[numbers] - reached)
        ahead[numbers] = worth
    return [step for step, _reached in played]


def _roll(matches: Sequence[Playing], network: Network | None) -> tuple[Doubles, Doubles]:
    """Play one roll of each match. Return the mean chances over the faces, and those reached."""
    faces: list[tuple[State, int, int]] = []
    ends: list[State] = []
    places: list[int] = []
    for match in matches:
        pick = SIMPLE_BOTS.get(match.bots[match.state.turn])
        for rolled in after_each_face(match.state):
            options = rolled._replace(moves=(pick(rolled),)) if pick and rolled.moves else rolled
            first = len(ends)
            ends += after_each_move(options) or [rolled]
            faces.append((rolled, first, len(ends)))
        places += [match.state.places_taken] * (len(ends) - len(places))
    chances = chances_by_seat(ends, places, network)
    by_seat = chances.T.tolist()
    chosen = np.reshape(
        [
            first + (best_option(at, by_seat[at.turn][first:last]) if last - first > 1 else 0)
            for at, first, last in faces
        ],
        (-1, SIX),
    )
    reached = [own[next_die(match.state) - 1] for match, own in zip(matches, chosen, strict=True)]
    for match, end in zip(matches, reached, strict=True):
        match.state = ends[end]
    return chances[chosen].mean(axis=1), chances[reached]
