"""A match of turns: each command is decided by the rules, and stored before anyone sees it."""

from collections.abc import Iterable, Iterator, Sequence

from core.engine.events import Batch, SeatChanged, SeatRenamed, Undone
from core.engine.match import StoredMatch
from core.engine.refusals import MatchReason
from core.engine.rules import StateT
from core.engine.wording import Line, PresentName
from core.support.errors import Refused
from core.support.text import clean_name
from core.turns.game import TurnGame
from core.turns.timeline import TurnTimeline


class TurnMatch(StoredMatch[StateT]):
    """A match of a game of turns. It does not ask who gives a command; a ``Session`` does."""

    timeline_type = TurnTimeline
    timeline: TurnTimeline[StateT]

    @property
    def game(self) -> TurnGame[StateT]:
        """The game, under the rules that the match began with."""
        return self.timeline.game

    def state_at(self, position: int) -> StateT:
        """Return the state as it was at a position from 0 to ``length``."""
        self._require_position(position)
        return self.timeline.state_at(position)

    def replay_positions(self) -> Sequence[int]:
        """Return both ends, and the position after each line of the move list."""
        return sorted({0, *(position for position, _line in self.timeline.lines()), self.length})

    def move_list(self, present_name: PresentName | None = None) -> Iterator[tuple[int, Line]]:
        """Yield each line of the move list with the position after it."""
        return self.timeline.lines(present_name=present_name)

    def do(self, command: str) -> None:
        """Carry out one command for whoever is in turn."""
        self._require_command(command)
        self._commit([self.game.rules.decide(self.state, command)])

    def do_all(self, commands: Iterable[str]) -> None:
        """Carry out many commands in one write: all of them, or none."""
        rules, ahead, batches = self.game.rules, self.timeline, []
        for command in commands:
            if ahead.over:
                raise Refused.because(MatchReason.MATCH_OVER)
            batches.append(rules.decide(ahead.state, command))
            ahead = ahead.after(batches[-1:])
        if batches:
            self._commit(batches)

    def unseen(self) -> list[Batch]:
        """Return what other writers have stored since this version.

        Raises:
            Conflict: The match has been deleted.
            Damaged: What they stored cannot be read.
        """
        return list(self.journal.read(self.timeline.version))

    def adopt(self, news: Sequence[Batch]) -> None:
        """Fold the ``unseen`` batches, or the first few of them; or raise Damaged."""
        if news:
            self.timeline = self.timeline.after_stored(news)

    def catch_up(self) -> list[Batch]:
        """Adopt all that is ``unseen``, and return it."""
        news = self.unseen()
        self.adopt(news)
        return news

    def can_undo(self, entries: bool = False) -> bool:
        """Whether ``undo`` would find something to take back."""
        return not self.over and self.timeline.undo_position(entries) is not None

    def undo(self, entries: bool = False) -> None:
        """Go back to a person's last choice, or with ``entries`` to their last choice or entry."""
        self.require_running()
        position = self.timeline.undo_position(entries)
        if position is None:
            raise Refused.because(MatchReason.NOTHING_TO_UNDO)
        self._commit([(Undone(position=position),)])

    def can_redo(self) -> bool:
        """Whether ``redo`` would find something to bring back."""
        return bool(self._moves_to_redo())

    def redo(self) -> None:
        """Play again all that has been taken back since the last move."""
        self.require_running()
        moves = self._moves_to_redo()
        if not moves:
            raise Refused.because(MatchReason.NOTHING_TO_REDO)
        self._commit(moves)

    def hand_over(self, seat: str, kind: str, name: str | None = None) -> None:
        """Hand a seat to a bot or a human, who with a name is someone new from here on."""
        self.require_running()
        name = None if name is None else clean_name(name)
        event = SeatChanged(seat=clean_name(seat), kind=clean_name(kind), name=name)
        self._commit([self._checked(event)])

    def correct_seat(self, seat: str, name: str) -> None:
        """Correct the name of whoever holds a seat, also after the end."""
        self._commit([self._checked(SeatRenamed(seat=clean_name(seat), name=clean_name(name)))])

    def _moves_to_redo(self) -> list[Batch]:
        """Return the moves taken back, unless new chance has since made them impossible."""
        moves, ahead = [] if self.over else self.timeline.taken_back(), self.timeline
        try:
            for batch in moves:
                self.game.rules.check_move(ahead.state, batch)
                ahead = ahead.after([batch])
        except Refused:
            return []
        return moves

    def _line_until(self, position: int) -> list[Batch]:
        return self.timeline.batches_until(position)
