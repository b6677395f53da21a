"""The app works from a link. Starting it is slow, so each test does several things."""

NO_CHECK_OF_WALLS = """
def solve(grid, start, goal):
    paths = [[start]]
    seen = {start}
    while paths:
        path = paths.pop(0)
        row, column = path[-1]
        if (row, column) == goal:
            return path
        for cell in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
            if 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0]) and cell not in seen:
                seen.add(cell)
                paths.append([*path, cell])
"""


def test_links_a_lesson_a_touch_and_a_download(open_tab):
    tab = open_tab("#board=maze:13&strategy=astar&step=40")
    tab.sees("A*", "step 40/")
    assert "Greedy's trap" in tab.page.title()
    tab.tap("Step")
    tab.sees("step 41/")
    tab.press("Control+p")
    tab.sees("Search for commands")
    tab.page.keyboard.type("copy a link")
    tab.sees("To this board")
    tab.press("Enter")
    tab.sees("The link is")
    assert tab.page.url.endswith("#board=maze:13&strategy=astar&step=41")

    tab.press("x")
    tab.sees("as SVG")
    assert "GIF" not in tab.text
    with tab.page.expect_download() as download:
        tab.press("Enter Enter")
    assert "</svg>" in download.value.path().read_text()

    tab.page.evaluate("location.hash = 'board=/etc/passwd'")
    tab.sees("This link cannot be opened")
    tab.page.evaluate("location.hash = 'lesson=astar'")
    tab.sees("page 1 of")


def test_a_game_and_a_draft_outlive_their_tab_while_another_is_open(open_tab):
    idle = open_tab()
    tab = open_tab("#play=traffic-easy")
    tab.sees("0 moves made")
    tab.press("h")
    tab.sees("Enter plays it")
    tab.press("Enter")
    tab.sees("1 move made")
    tab.press("1 w e ArrowRight Enter")
    tab.sees("unsaved")
    tab.page.close()
    idle.press("t")
    idle.page.close()

    tab = open_tab()
    tab.sees("Recover")
    tab.press("Enter")
    tab.sees("unsaved")
    tab.press("3")
    tab.sees("1 move made")


def test_a_students_bug_is_found_and_watched_and_an_endless_loop_is_stopped(open_tab):
    tab = open_tab()
    tab.drop("mine.py", NO_CHECK_OF_WALLS)
    tab.sees("solve: illegal path")
    tab.press("Enter")
    tab.sees("into the wall")
    tab.press("End")
    tab.sees("Its path is illegal", "finished")

    tab.drop("loop.py", "def solve(grid, start, goal):\n    while True:\n        pass\n")
    tab.sees("Checking your search")
    tab.sees("solve: too much work")
    tab.press("Escape")
    tab.press("2")
    tab.sees("First pairs")
