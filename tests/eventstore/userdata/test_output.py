"""Writing through links, pipes and devices."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from core.support.errors import StorageError
from eventstore.userdata.output import output_to
from tests.support.platforms import posix_only

pytestmark = posix_only


@pytest.fixture(params=["export", "backup"])
def write(request, box):
    match = box.new("madn", {})
    return box.back_up if request.param == "backup" else lambda to: box.export_match(match.id, to)


@pytest.fixture
def expected(write, tmp_path):
    write(tmp_path / "plain")
    return (tmp_path / "plain").read_bytes()


def test_a_link_stays_and_its_file_is_written(write, expected, tmp_path):
    (tmp_path / "first").symlink_to("second")
    (tmp_path / "second").symlink_to("file")
    for _missing_then_there in range(2):
        write(tmp_path / "first")
        assert (tmp_path / "first").is_symlink()
        assert (tmp_path / "file").read_bytes() == expected


def test_a_loop_of_links_is_named(write, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(StorageError, match="symbolic links"):
        write(tmp_path / "loop")


def test_a_pipe_stays_and_its_reader_gets_everything(write, expected, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as pool:
        written = pool.submit(write, pipe)
        assert pipe.read_bytes() == expected
        written.result()
    assert pipe.is_fifo()


def test_a_file_that_the_shell_has_opened_is_added_to(write, expected, tmp_path):
    (tmp_path / "all").write_bytes(b"earlier")
    with (tmp_path / "all").open("ab") as opened:
        write(Path(f"/dev/fd/{opened.fileno()}"))
    assert (tmp_path / "all").read_bytes() == b"earlier" + expected


def test_a_stream_gets_nothing_of_a_write_that_fails(tmp_path):
    def write_half(target):
        with output_to(target) as partial:
            partial.write_bytes(b"half")
            raise KeyboardInterrupt

    with (tmp_path / "all").open("ab") as opened, pytest.raises(KeyboardInterrupt):
        write_half(Path(f"/dev/fd/{opened.fileno()}"))
    assert (tmp_path / "all").read_bytes() == b""
