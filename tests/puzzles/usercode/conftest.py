"""Fixtures for the tests of users' code."""

from tests.puzzles.usercode.forked_hosts import forked_hosts

__all__ = ["forked_hosts"]
