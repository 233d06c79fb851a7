"""Guests' moves on their way to the disk. Those that have had to wait share one commit."""

from collections import deque
from concurrent.futures import Future

from ui_web.tables.authority import Authority, Move
from ui_web.tables.table import Table

# The window cannot use the database meanwhile.
_MOST_IN_ONE_COMMIT = 8


class MoveQueue:
    """Takes moves from any thread; the authority's thread calls ``store`` once for each."""

    def __init__(self, authority: Authority) -> None:
        self._authority = authority
        self._waiting: deque[tuple[Move, Future[Table]]] = deque()

    def add(self, move: Move) -> Future[Table]:
        """Return what the move will lead to, or its refusal."""
        outcome: Future[Table] = Future()
        # A guest who hangs up cannot call a move back.
        outcome.set_running_or_notify_cancel()
        self._waiting.append((move, outcome))
        return outcome

    def store(self) -> None:
        """Store the moves that wait, if an earlier call has left any."""
        count = min(len(self._waiting), _MOST_IN_ONE_COMMIT)
        taken = [self._waiting.popleft() for _ in range(count)]
        moves = [move for move, _outcome in taken]
        try:
            tables = self._authority.play_together(moves) if count > 1 else None
        except Exception:
            # One by one, the failure reaches the guest whose move has caused it.
            tables = None
        for index, (move, outcome) in enumerate(taken):
            try:
                outcome.set_result(tables[index] if tables else self._authority.play(*move))
            except Exception as failure:
                outcome.set_exception(failure)
