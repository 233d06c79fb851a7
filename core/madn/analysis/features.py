"""What the model is told about a position: a vector of numbers for each seat still racing.

The measures of danger are rough on purpose. They are hints to learn from, not rules.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.madn.board import PIECES, PLAYER_COUNTS, START, YARD, Board, Colour
from core.madn.moves import SIX
from core.madn.state import Side, State

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]
Row = tuple[int, ...]
"""A position: track, tries and the rules, then each racing seat's start square and pieces."""

_TRACK, _TRIES, _BACKWARD, _BARRIERS, _SAFE_START, _TEAMS, _HEAD = 0, 1, 5, 6, 7, 8, 9
_ONE_ROLL = (1 << SIX) - 1
# Near the goal the exact square matters, so these last positions are given one by one.
_HOME_STRETCH = np.arange(-2 * SIX, PIECES)


def racing_seats(state: State) -> tuple[int, ...]:
    """Return the seats that are not done, in the order of their next turns."""
    return _racing_seats(len(state.pieces), state.turn, state.done)


def racing_sides(state: State) -> list[Side]:
    """Return the sides that are not done, in the order of their next turns."""
    return list(dict.fromkeys(map(state.table.side_of, racing_seats(state))))


def is_in_teams(row: Row) -> bool:
    """Whether a position is one of a match in teams."""
    return bool(row[_TEAMS])


def row_of(state: State) -> Row:
    """Return all that the chances depend on in a state that waits for a roll."""
    table, house = state.table, state.table.house
    starts = _start_squares(table.board, table.colours)
    row = [
        table.board.track,
        state.tries,
        not house.three_rolls,
        not house.no_goal_jump,
        house.must_capture,
        house.backward_capture,
        house.barriers,
        house.safe_start,
        table.setup.teams,
    ]
    for seat in racing_seats(state):
        row.append(starts[seat])
        row += state.pieces[seat]
    return tuple(row)


def features_of(rows: Sequence[Row]) -> Floats:
    """Return the features by row, member of a side, side and feature.

    All rows must have equally many seats and sides. The features of teams begin with those of
    single seats, so that a network for teams can start from the weights for single seats.
    """
    numbers = np.array(rows, dtype=np.int64)
    head = numbers[:, None, :_HEAD]
    seats = numbers[:, _HEAD:].reshape(len(rows), -1, 1 + PIECES)
    starts, pieces, track = seats[..., :1], seats[..., 1:], head[..., _TRACK, None]
    count = seats.shape[1]
    sides = count // 2 if is_in_teams(rows[0]) else count

    on_track = (pieces >= START) & (pieces < track)
    progress = (np.minimum(pieces + 1, track + 1) / track).astype(np.float32)
    occupied = np.bitwise_or.reduce((pieces >= START).astype(np.int64) << pieces.clip(0), axis=2)
    contact = _contact(head, starts, pieces, occupied)
    # Partners sit opposite, so the order of turns goes through all sides before it repeats one.
    are_rivals = np.arange(count)[:, None] % sides != np.arange(count).repeat(PIECES) % sides
    dangers, threats = _dangers_and_threats(contact * are_rivals, progress)
    dangers *= on_track[:, :, None]
    stakes = dangers * progress[:, :, None]
    order = np.arange(count)[:, None]
    parts: list[NDArray[np.generic]] = [
        pieces == YARD,
        pieces == START,
        pieces >= track,
        progress,
        progress * progress * on_track,
        occupied[..., None] >> (track + _HOME_STRETCH) & 1,
        dangers.sum(axis=3),
        stakes.sum(axis=3),
        stakes.reshape(len(rows), count, -1),
        threats,
        order == np.arange(2),
        order / count,
        (order == 0) * head[..., _TRIES, None] / 2,
        np.array(PLAYER_COUNTS) == count,
        (track - 40) / 8,
        head[..., _TRIES + 1 : _SAFE_START],
    ]
    if sides < count:
        mishaps, _threats = _dangers_and_threats(contact * ~are_rivals, progress)
        partner = np.roll(np.arange(count), sides)
        is_home = pieces[..., :1] >= track
        parts += [
            (mishaps * progress[:, :, None]).sum(axis=3),
            progress[:, partner],
            on_track[:, partner].sum(axis=2, keepdims=True) / PIECES,
            is_home,
            is_home[:, partner],
            head[..., _SAFE_START, None],
        ]
    features = np.empty((len(rows), count, sum(part.shape[-1] for part in parts)), np.float32)
    column = 0
    for part in parts:
        features[..., column : column + part.shape[-1]] = part
        column += part.shape[-1]
    return features.reshape(len(rows), count // sides, sides, -1)


def _contact(head: Integers, starts: Integers, pieces: Integers, occupied: Integers) -> Floats:
    """Return who could capture what, by kind of danger, row, hunting seat and hunted piece."""
    rows, count = occupied.shape
    track = head[..., _TRACK, None]
    # From here on the axes are row, hunting seat and hunted piece. A seat's pieces are the bits of
    # one number, so that a shift and a count find those within reach of a square.
    square = ((pieces + starts).reshape(rows, 1, -1) - starts) % track
    hunters = occupied[..., None] & ((1 << track) - 1)
    waiting = pieces[..., :1] == YARD
    free = np.where(waiting & (hunters & 1 == 1), 1, hunters)
    near = np.bitwise_count((free << SIX >> square) & _ONE_ROLL)
    if head[..., _BACKWARD].any():
        backward = np.bitwise_count((free >> (square + 1)) & _ONE_ROLL)
        near += backward * ((square > START) & (head[..., _BACKWARD, None] == 1))
    exposed = ((pieces >= START) & (pieces < track)).reshape(rows, 1, -1)
    if head[..., _BARRIERS].any():
        alone = (pieces[..., None] == pieces[..., None, :]).sum(axis=3) == 1
        exposed = exposed & alone.reshape(rows, 1, -1)
    if head[..., _SAFE_START].any():
        is_safe = (pieces == START) & (head[..., _SAFE_START, None] == 1)
        exposed = exposed & ~is_safe.reshape(rows, 1, -1)
    hunter, owner = np.arange(count)[:, None], np.arange(count).repeat(PIECES)
    to_go = track - pieces.reshape(rows, 1, -1)

    kinds = np.empty((6, *square.shape), np.float32)
    kinds[0] = near * (hunter < owner)  # Within one roll of a seat that is in turn sooner,
    kinds[1] = near * (hunter > owner)  # or later.
    kinds[2] = np.bitwise_count((hunters << 2 * SIX >> square) & _ONE_ROLL)  # Within two rolls.
    kinds[3] = np.bitwise_count(hunters & ((1 << square) - 1))  # Anywhere behind.
    kinds[4] = waiting & (square == START)  # On the A of a seat that wants to enter.
    kinds[5] = waiting & (track - square < to_go)  # Has yet to pass such an A.
    kinds[3:6:2] *= 0.3
    kinds *= exposed & (hunter != owner)
    return kinds


def _dangers_and_threats(contact: Floats, progress: Floats) -> tuple[Floats, Floats]:
    """Return the dangers by row, seat, kind and piece, and the threats by row, seat and kind."""
    rows, count, _pieces = progress.shape
    dangers = contact.sum(axis=2).reshape(-1, rows, count, PIECES).transpose(1, 2, 0, 3)
    threats = (contact[:3] @ progress.reshape(rows, -1, 1))[..., 0].transpose(1, 2, 0)
    return dangers, threats


@cache
def _racing_seats(count: int, turn: int, done: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in (*range(turn, count), *range(turn)) if seat not in done)


@cache
def _start_squares(board: Board, colours: tuple[Colour, ...]) -> tuple[int, ...]:
    return tuple(map(board.start_square, colours))
