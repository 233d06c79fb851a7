"""What the figure shows. The home screen draws one before pydantic is imported."""

from typing import Literal

USUAL_MISSES = 6
MISSES = range(USUAL_MISSES, 11)
"""How many misses a match may allow; the last of them loses."""

Mood = Literal["playing", "won", "lost"]
