"""How the window ends in a failure."""

from core.support.errors import Error


class ShownError(Error):
    """The window was closed on a failure that it had explained."""
