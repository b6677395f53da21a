"""What every test of the real app needs."""

import pytest


@pytest.fixture(scope="module", autouse=True)
def quick_starts(rare_collections):
    """Start the app with the garbage collector held back."""
