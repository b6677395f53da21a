"""The one store for a versioned JSON file, and the lock."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tui
from tui.stores.json_file import FileKind, JsonFile
from tui.stores.locks import Lock

COUNT_FILE = FileKind(1, lambda fields: int(fields["count"]), json.JSONEncoder(), "damaged: {path}")


def add_one(count):
    return {"count": (count or 0) + 1}


@pytest.fixture
def told():
    return []


@pytest.fixture
def counter(tmp_path, told):
    return JsonFile(tmp_path / "folder" / "count.json", COUNT_FILE, told.append)


def test_an_update_builds_on_what_another_copy_has_written(counter, told):
    twin = JsonFile(counter.path, COUNT_FILE, told.append)
    for copy in counter, twin, counter:
        assert copy.update(add_one)
    assert counter.path.read_text() == '{"format": 1, "count": 3}'
    assert told == []


@pytest.mark.parametrize("text", ["{", "[]", '{"count": 1}', '{"format": 1, "count": "many"}'])
def test_a_damaged_file_is_set_aside(counter, told, file, text):
    file(counter.path, text)
    assert counter.read() is None
    aside = counter.path.with_suffix(".damaged")
    assert aside.read_text() == text
    assert told == [f"damaged: {aside}"]


def test_a_later_version_is_mentioned_once_and_never_written(counter, told, file):
    file(counter.path, '{"format": 2}')
    assert not counter.update(add_one)
    assert not counter.update(add_one)
    assert counter.path.read_text() == '{"format": 2}'
    assert len(told) == 1


def test_a_failed_write_is_remembered_until_one_succeeds(counter, file):
    obstacle = file(counter.path.parent, "a file in place of the folder")
    assert not counter.update(add_one)
    assert isinstance(counter.write_error, OSError)
    obstacle.unlink()
    assert counter.update(add_one)
    assert counter.write_error is None


def test_a_lock_has_one_holder_and_any_thread_may_release_it(tmp_path):
    path = tmp_path / "drafts.json"
    lock = Lock(path)
    with pytest.raises(OSError):
        Lock(path)
    with ThreadPoolExecutor() as pool:
        pool.submit(lock.release).result()
    Lock(path).remove()
    assert list(tmp_path.iterdir()) == []


def test_the_lock_library_is_not_imported_before_a_lock_is_needed():
    program = "import sys, tui.stores.locks; print('filelock' in sys.modules)"
    root = Path(tui.__file__).parent.parent
    ran = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert ran.stdout == "False\n"


def test_copies_that_update_at_once_lose_no_update(counter, told):
    def add_ten(_copy):
        file = JsonFile(counter.path, COUNT_FILE, told.append)
        added = 0
        while added < 10:
            added += file.update(add_one)

    with ThreadPoolExecutor() as pool:
        list(pool.map(add_ten, range(4)))
    assert counter.read() == 40


def test_a_damaged_file_does_not_replace_an_earlier_one(counter, file):
    for text in "first", "second":
        file(counter.path, text)
        assert counter.update(add_one)
    set_aside = counter.path.parent.glob("*.damaged")
    assert sorted(path.read_text() for path in set_aside) == ["first", "second"]


def test_a_damaged_file_is_not_written_over_until_it_is_set_aside(counter, told, file, monkeypatch):
    def refuse(_path, _target):
        raise PermissionError

    file(counter.path, "{")
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "rename", refuse)
        assert not counter.update(add_one)
        assert not counter.update(add_one)
    assert (counter.path.read_text(), len(told)) == ("{", 1)
    assert counter.update(add_one)
    assert counter.path.with_suffix(".damaged").read_text() == "{"
