"""Carries one window's changes over to settings that another may have changed meanwhile."""

from typing import Any


def merged(before: dict[str, Any], after: dict[str, Any], stored: dict[str, Any]) -> dict[str, Any]:
    """Return the stored values with whatever differs between ``before`` and ``after``.

    Tables are merged key by key, at any depth, and the lists of names and of files item by item.
    Any other value, such as a table's players, makes sense only as a whole.
    """
    result = {key: value for key, value in stored.items() if key in after or key not in before}
    for key, value in after.items():
        if key not in before or before[key] != value:
            result[key] = _merged_value(key, before.get(key), value, stored.get(key))
    return result


def _merged_value(key: str, before: object, after: object, stored: object) -> object:
    if isinstance(after, dict) and isinstance(stored, dict):
        return merged(before if isinstance(before, dict) else {}, after, stored)
    if isinstance(after, list) and isinstance(stored, list) and key in _LIST_MERGERS:
        return _LIST_MERGERS[key](before if isinstance(before, list) else [], after, stored)
    return after


def _latest_first(before: list[Any], after: list[Any], stored: list[Any]) -> list[Any]:
    """Put in front those that have been used since. The others only fell back, or off the end."""
    for count in range(len(after) + 1):
        used, rest = after[:count], after[count:]
        if rest == [item for item in before if item in rest]:
            break
    return used + [item for item in stored if item not in used]


def _added_and_removed(before: list[Any], after: list[Any], stored: list[Any]) -> list[Any]:
    kept = [item for item in stored if item in after or item not in before]
    return kept + [item for item in after if item not in before and item not in kept]


_LIST_MERGERS = {"names": _latest_first, "files": _added_and_removed}
