"""The Share button. What it leads to needs NumPy and Pillow, so that is imported at the tap."""

from collections.abc import Callable
from typing import Any

from core.engine.match import StoredMatch
from core.support.language import _
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.button import Action


def share_action(
    app: AppContext, match: StoredMatch[Any], position: Callable[[], int | None] = lambda: None
) -> Action:
    """Return the button that shares a match at a position, or with None at its end."""

    def share() -> None:
        from ui_kivy.pictures.share import ShareDialog

        app.stack.open(ShareDialog(app, match, position()))

    return Action("share", _("Share"), share)
