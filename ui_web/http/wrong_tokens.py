"""Counts the wrong tokens that each address has tried."""

from collections import OrderedDict

from ui_web.limits import Limits

_ADDRESSES_KEPT = 1024


class WrongTokens:
    """A leaky bucket for each address. Valid tokens never come by here, so none is held up."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._forgiven_at: OrderedDict[str, float] = OrderedDict()

    def is_one_too_many(self, address: str, now: float) -> bool:
        """Count a wrong token, and return whether its address is past the limit."""
        step = self._limits.forgiveness
        debt = max(self._forgiven_at.pop(address, now) - now, 0)
        too_many = debt > (self._limits.wrong_tokens - 1) * step
        self._forgiven_at[address] = now + debt + (0 if too_many else step)
        if len(self._forgiven_at) > _ADDRESSES_KEPT:
            self._forgiven_at.popitem(last=False)
        return too_many
