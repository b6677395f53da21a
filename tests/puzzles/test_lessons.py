# TRANSITIONAL: import these from tests.puzzles.lessons.pages.
from tests.puzzles.lessons.pages import OPEN_GROUND, a_page, bundled  # noqa: F401
