"""Spielkiste's public Python API: the names in ``__all__``, and nothing else in any package."""

from core.support.errors import Conflict, Damaged, Error, Refused, StorageError
from spielkiste._api import Box, Match, open_box

__all__ = ["Box", "Conflict", "Damaged", "Error", "Match", "Refused", "StorageError", "open_box"]
