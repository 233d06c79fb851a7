"""Runs the named benchmarks, or all, and exits with 1 if one misses its target."""

import argparse
import pkgutil
import platform
import sys
from importlib import import_module

import benchmarks
from benchmarks.harness.figure import Figure


def main() -> int:
    """Print each figure as soon as it is measured, and return the exit code."""
    modules = pkgutil.iter_modules(benchmarks.__path__)
    known = [module.name for module in modules if not module.ispkg and module.name[0] != "_"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]!r}; try {', '.join(known)}")

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    _print_row("Figure", "Measured", "Peer", "Target", "Verdict")
    figures: list[Figure] = []
    for name in names:
        for figure in import_module(f"benchmarks.{name}").measure():
            figures.append(figure)
            _print_row(figure.name, figure.measured, figure.peer, figure.target, figure.verdict)
    return int(any(figure.holds is False for figure in figures))


def _print_row(name: str, measured: str, peer: str, target: str, verdict: str) -> None:
    print(f"{name:<44} {measured:<24} {peer:<24} {target:<20} {verdict}".rstrip(), flush=True)


if __name__ == "__main__":
    sys.exit(main())
