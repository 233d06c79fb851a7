"""Runs Python under strace, and reads back the system calls that succeeded."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.support.store import ROOT

# Everything is traced except these, so that a call which nobody thought of is seen.
_CHANGE_NO_FILE = (
    "access brk close execve faccessat faccessat2 fstat fstatfs futex getdents64 getpid getrandom "
    "lstat munmap newfstatat pread64 read readlink readlinkat rt_sigaction stat statfs statx"
)
_OPTIONS = (
    "--follow-forks",
    "--seccomp-bpf",
    "--successful-only",
    "--decode-fds=path",
    "--strings-in-hex=all",
    "--string-limit=16777216",
    "--quiet=all",
    "--signal=none",
    # The question mark passes over a call that this processor lacks.
    "--trace=!" + ",".join(f"?{name}" for name in _CHANGE_NO_FILE.split()),
)
_LINE = re.compile(r"\d+ +(\w+)\((.*)\) += (.*)")
_DESCRIPTOR = re.compile(r"<([\\x0-9a-f]+)>")


class Call(NamedTuple):
    """A system call as strace prints it.

    Attributes:
        paths: What its descriptors and path arguments stand for, in their order.
    """

    name: str
    arguments: list[str]
    result: str
    paths: list[Path]


def obstacle():
    """Return why no program can be traced here, or None."""
    if not shutil.which("strace"):
        return "strace is not installed."
    command = ["strace", *_OPTIONS, f"--output={os.devnull}", "true"]
    tried = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"strace does not work here. {tried.stderr.strip()}" if tried.returncode else None


def trace(log, *arguments):
    """Run Python with these arguments, and return its calls."""
    command = ["strace", *_OPTIONS, f"--output={log}", sys.executable, *arguments]
    subprocess.run(command, cwd=ROOT, check=True)
    with log.open() as lines:
        return [_parse(line) for line in lines]


def number(text):
    """Return the first number in an argument or a result, such as a descriptor or an offset."""
    return int(re.search(r"\d+", text)[0])


def data(text):
    """Return the bytes of a string. One that strace has shortened raises ValueError."""
    return bytes.fromhex(text.strip('"').replace("\\x", ""))


def _parse(line):
    name, listed, result = _LINE.fullmatch(line.rstrip()).groups()
    # Strings are in hexadecimal, so none of them holds a comma.
    arguments = listed.split(", ")
    if name == "openat":
        paths = _paths([result])
    elif name in ("write", "pwrite64"):
        paths = _paths(arguments[:1])
    else:
        paths = _paths(arguments)
    return Call(name, arguments, result, paths)


def _paths(arguments):
    paths, after_descriptor = [], False
    for argument in arguments:
        descriptor = _DESCRIPTOR.search(argument)
        if descriptor:
            paths.append(Path(os.fsdecode(data(descriptor[1]))))
        elif argument.startswith('"'):
            # In calls like renameat, a descriptor says where the path after it starts.
            start = paths.pop() if after_descriptor else ROOT
            paths.append(Path(os.path.normpath(start / os.fsdecode(data(argument)))))
        after_descriptor = descriptor is not None
    return paths
