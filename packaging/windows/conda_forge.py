"""Unpacks exactly the named Windows packages of conda-forge, and none that they depend on.

conda_forge.py FOLDER CACHE NAME=VERSION=BUILD...
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Gateway, MatchSpec, Platform, install

_PLATFORM = Platform("win-64")


async def main(folder: Path, cache: Path, pins: list[str]) -> None:
    """Fill the folder, and keep the unpacked packages with their licences in the cache.

    Raises:
        SystemExit: A package is not to be had.
    """
    gateway, records = Gateway(cache_dir=cache / "index"), []
    for pin in pins:
        (found,) = await gateway.query(
            ["conda-forge"], [_PLATFORM], [MatchSpec(pin)], recursive=False
        )
        if not found:
            raise SystemExit(f"conda-forge has no {pin} for Windows.")
        records.append(found[0])
    await install(records, folder, cache_dir=cache, platform=_PLATFORM, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
    # rattler's threads outlive the work, and now and then crash a Python that is shutting down.
    os._exit(0)
