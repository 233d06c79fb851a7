"""Every screen and dialog, each as a function that leads to it from the home screen."""

from importlib import import_module
from pkgutil import iter_modules

from tests.support.scenes.registry import SCENES, show
from tests.support.scenes.stored import FOUR, fill, flown, played

__all__ = ["FOUR", "SCENES", "fill", "flown", "played", "show"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
