"""Moves the garbage collector's pauses to when nobody waits.

Kivy's widgets refer to themselves, so each screen that is left stays until a full collection. That
takes several frames, and left to itself it falls due in the middle of building the next screen. So
do dozens of small ones, which together take a tenth of that time.
"""

import gc

# New objects: more than a screen is made of, where Python's own limit is 700.
_MOST_YOUNG = 30_000
_WORTH_A_LOOK = 5_000
# Collections of the younger objects.
_WORTH_COLLECTING = 3
_OVERDUE = 10


def keep_for_good() -> None:
    """Spare later collections all that exists now, and put them off while there is work."""
    gc.freeze()
    gc.set_threshold(_MOST_YOUNG, 1, _OVERDUE)
    gc.enable()


def collect_while_idle() -> None:
    """Collect the younger objects or all, if enough has happened since the last time."""
    young, _middle, since_full = gc.get_count()
    if since_full >= _WORTH_COLLECTING:
        gc.collect()
    elif young >= _WORTH_A_LOOK:
        gc.collect(1)
