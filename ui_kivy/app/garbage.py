"""Moves the garbage collector's long pauses to when nobody waits.

Kivy's widgets refer to themselves, so each screen that is left stays until a full collection. That
takes several frames, and left to itself it falls due in the middle of building the next screen.
"""

import gc

# Both count collections of the younger objects. Python's own limit is 10.
_WORTH_COLLECTING = 3
_OVERDUE = 100


def keep_for_good() -> None:
    """Spare later collections all that exists now, and put off full ones while there is work."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)
    gc.enable()


def collect_while_idle() -> None:
    """Make a full collection, if enough has happened since the last."""
    if gc.get_count()[2] >= _WORTH_COLLECTING:
        gc.collect()
