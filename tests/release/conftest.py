"""The tests of a release run its commands as the tests of the terminal do."""

from tests.tui.conftest import cli, forked_hosts

__all__ = ["cli", "forked_hosts"]
