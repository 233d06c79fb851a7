"""Which language to speak when the command line names none."""

import os
import re
import sys
from pathlib import Path

from core.support.language import Language

# In gettext's order of precedence.
LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def preferred_language(folder: Path) -> Language:
    """Return the saved setting, else German on a German system, else English."""
    from eventstore.userdata.settings import load_settings

    return load_settings(folder).language or system_language()


def system_language() -> Language:
    """Return German if the environment, or failing that the desktop, asks for it first."""
    chosen = next(filter(None, map(os.environ.get, LOCALE_VARIABLES)), None) or _desktop_locale()
    return "de" if re.match(r"de(?![a-z])", chosen, re.IGNORECASE) else "en"


def _desktop_locale() -> str:
    # Outside a terminal, neither Windows nor macOS sets the variables.
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        return _first_apple_language()
    return ""


def _first_apple_language() -> str:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except (OSError, ValueError, LookupError, TypeError, ExpatError):
        return ""
