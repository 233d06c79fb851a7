"""What a picture is to show and where it goes. All of it is checked before anything is drawn."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from core.support.errors import Refused
from core.support.language import _
from eventstore.userdata.folder import DATABASE_FILE
from eventstore.userdata.os_errors import translate_os_errors
from eventstore.userdata.output import output_to
from eventstore.userdata.targets import check_export_target

if TYPE_CHECKING:
    from core.engine.match import StoredMatch

STILL = ".png"
MOVING = ".gif"


class Order(NamedTuple):
    """A picture that has been asked for.

    Attributes:
        match: What it shows.
        target: Its file, whose ending says whether it moves.
        start: The position at which it begins to move; by default, shortly before its end.
        end: Its last position; by default the match's.
    """

    match: "StoredMatch[Any]"
    target: Path
    start: int | None = None
    end: int | None = None

    @property
    def moves(self) -> bool:
        """Whether it is a moving picture."""
        return self.target.name.lower().endswith(MOVING)

    def check(self, data_folder: Path) -> None:
        """Raise Refused or StorageError unless such a picture can be made and kept."""
        check_export_target(self.target, data_folder / DATABASE_FILE)
        if not self.target.name.lower().endswith((STILL, MOVING)):
            raise Refused(_("{path} has to end in .png or .gif.", path=self.target))
        with translate_os_errors(str(self.target)):
            self.target.parent.stat()
        for position in (self.start, self.end):
            if position is not None:
                self.match.state_at(position)
        if self.start is not None and self.end is not None and self.start > self.end:
            backwards = _(
                "A picture cannot run backwards, from position {start} to {end}.",
                start=self.start,
                end=self.end,
            )
            raise Refused(backwards)

    def deliver(self, content: bytes) -> None:
        """Write the file, which appears under its name only once it is complete."""
        with translate_os_errors(str(self.target)), output_to(self.target) as partial:
            partial.write_bytes(content)
