"""What differs between the systems. The module of each has ``systems(scratch)`` yield these."""

from abc import ABC, abstractmethod
from importlib.metadata import version
from pathlib import Path

from tests.support.desktop import Desktop

ROOT = Path(__file__).parents[2]
DIST = ROOT / "dist"
VERSION = version("spielkiste")
USER = "Jörg Müller"


class System(ABC):
    """One user's computer, on which Spielkiste has never been.

    Attributes:
        name: Tells it from the others, and names its folder of screenshots.
        home: The user's folder, with a space and umlauts in its name.
        data_folder: Where the program keeps its matches if it is not told otherwise.
    """

    name: str
    home: Path
    data_folder: Path

    @property
    def screenshots(self) -> Path:
        """The folder in which the screenshots stay."""
        return ROOT / "build" / "screenshots" / self.name

    @abstractmethod
    def desktop(self, opengl: bool = True) -> Desktop:
        """Return the user's screen, not yet entered. Its programs get the user's environment."""

    @abstractmethod
    def install_older(self, desktop: Desktop) -> Path:
        """Install an older version, and return a file of it that this version does not have."""

    @abstractmethod
    def install(self, desktop: Desktop) -> None:
        """Install this version."""

    @abstractmethod
    def uninstall(self, desktop: Desktop) -> None:
        """Uninstall it, and assert that nothing of the program is left."""

    @abstractmethod
    def console(self) -> list[str]:
        """Return what runs the installed command line."""

    @abstractmethod
    def window(self) -> list[str]:
        """Return what runs the installed program without a console."""

    @abstractmethod
    def menu_entry(self, desktop: Desktop) -> list[str]:
        """Return what the system runs for the entry in its menu."""

    @abstractmethod
    def double_click(self, desktop: Desktop, file: Path) -> list[str]:
        """Return what the system runs for a double click on a file."""

    @abstractmethod
    def unpack_portable(self, folder: Path) -> list[str]:
        """Unpack the portable archive into a folder, and return what opens its window."""

    @abstractmethod
    def tidy(self) -> None:
        """Undo what the steps have done outside the scratch folder, also after a failure."""

    def path(self, path: Path) -> str:
        """Return a path as the program has to be given it."""
        return str(path)
