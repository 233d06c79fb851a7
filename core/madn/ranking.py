"""The places in a MÄDN match. Partners share theirs."""

from core.madn.state import Side, State


def sides_by_place(state: State) -> list[Side]:
    """Return all sides: those that are done as they finished, then the others by progress."""
    done = list(dict.fromkeys(map(state.table.side_of, state.done)))
    racing = [side for side in state.table.sides if side not in done]
    return [*done, *sorted(racing, key=lambda side: -progress(state, side))]


def ranked_sides(state: State) -> list[Side]:
    """Return the sides whose place is settled: those that are done, or all once it is over."""
    sides = sides_by_place(state)
    return sides if state.phase == "over" else sides[: state.places_taken]


def ranking(state: State) -> list[int]:
    """Return the seats of the sides whose place is settled."""
    return [seat for side in ranked_sides(state) for seat in side]


def place_of(state: State, seat: int) -> int:
    """Return a seat's place from 1, as things stand."""
    return sides_by_place(state).index(state.table.side_of(seat)) + 1


def progress(state: State, side: Side) -> int:
    """Return the sum of the positions of a side's pieces."""
    return sum(sum(state.pieces[seat]) for seat in side)
