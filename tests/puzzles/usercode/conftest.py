"""Fixtures for the tests of users' code."""

import pytest

from tests.puzzles.usercode.forked_hosts import forked_hosts

__all__ = ["forked_hosts"]


@pytest.fixture
def one_at_a_time(monkeypatch):
    """A fault in the middle of a batch costs a new process, which must probe the file again."""
    monkeypatch.setattr("puzzles.usercode.check.search.LARGEST_BATCH", 1)
