"""A file is read again only if it may have changed."""

import os
import time
from types import SimpleNamespace

import pytest

from eventstore.userdata import files
from eventstore.userdata.files import FileStartContext, remembered


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "animals.txt"
    path.write_bytes(b"Otter")
    return path


@pytest.fixture
def a_minute_later(monkeypatch):
    monkeypatch.setattr(files, "time", SimpleNamespace(time=lambda: time.time() + 60))


def read(path):
    return FileStartContext().read_file(str(path), 100)


def test_an_unchanged_file_is_read_once(path, a_minute_later):
    assert remembered(str(path)) is None
    assert read(path) is read(path) is remembered(str(path))


def test_an_edited_or_replaced_file_of_the_same_size_is_read_again(path, a_minute_later):
    read(path)
    path.write_bytes(b"Biber")
    os.utime(path, (1, 1))
    assert read(path) == b"Biber"
    other = path.with_name("other")
    other.write_bytes(b"Dachs")
    os.utime(other, (1, 1))
    other.replace(path)
    assert read(path) == b"Dachs"


def test_a_file_just_written_is_not_trusted_to_show_its_next_change(path):
    assert read(path) == b"Otter"
    assert remembered(str(path)) is None


def test_only_the_last_few_files_are_kept(path, a_minute_later):
    read(path)
    for name in "abc":
        path.with_name(name).write_bytes(b"Luchs")
        read(path.with_name(name))
    assert remembered(str(path)) is None
