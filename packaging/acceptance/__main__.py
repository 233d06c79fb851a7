"""Takes every step on each set-up of a system. Named steps leave out the other uses."""

import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from acceptance import steps
from acceptance.visit import Visit

name, *chosen = sys.argv[1:]
uses = {use.__name__: use for use in steps.USES}
if unknown := set(chosen) - set(uses):
    sys.exit(f"There is no step {', '.join(unknown)}. There are: {', '.join(uses)}")

with TemporaryDirectory() as scratch:
    for system in import_module(f"acceptance.{name}").systems(Path(scratch)):
        print(f"\n== {system.name}", flush=True)
        with Visit(system) as visit:
            for step in (*steps.FIRST, *(uses[use] for use in chosen or uses), *steps.LAST):
                began = time.monotonic()
                step(visit)
                print(f"{time.monotonic() - began:4.0f} s  {step.__doc__}", flush=True)
        print(f"Passed. The screenshots are in {visit.screenshots}")
