"""How much help a player gets, and the presets that settle all of it at once."""

from pydantic import BaseModel, ConfigDict, Field, field_validator

from core.engine.rules import Json
from core.hangman.figure import MISSES, USUAL_MISSES
from core.hangman.options import SELECTION
from core.hangman.shipped import CHILDRENS_LISTS, TOPICS


class Aids(BaseModel):
    """The options of a match, apart from the player and the source of the word."""

    model_config = ConfigDict(frozen=True)

    misses: int = Field(default=USUAL_MISSES, ge=MISSES[0], le=MISSES[-1])
    clues: bool = False
    hints: bool = False
    capitals: bool = False
    balloons: bool = False
    short: bool = False
    topic: str | None = None

    @field_validator("topic")
    @classmethod
    def _forget_unknown(cls, topic: str | None) -> str | None:
        return topic if topic in TOPICS else None

    def options(self, source: object = None) -> Json:
        """Return those that differ from the defaults and apply to this list, or to any word."""
        idle = set() if source in CHILDRENS_LISTS else set(SELECTION)
        return self.model_dump(exclude_defaults=True, exclude=idle)

    def is_like(self, preset: "Aids") -> bool:
        """Whether these are a preset's aids, with whichever topic."""
        return self.model_copy(update={"topic": None}) == preset


STANDARD = Aids()
FOR_CHILDREN = Aids(
    misses=MISSES[-1], clues=True, hints=True, capitals=True, balloons=True, short=True
)
