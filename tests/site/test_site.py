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
FILL_STORAGE = """() => {
  for (let size = 2 ** 20; size > 1; ) {
    try { localStorage.setItem(localStorage.length, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
ENDLESS = """
from helpers import ONE
def bfs(problem):
    while True:
        pass
"""


def test_a_link_is_followed_and_another_is_made(open_tab, address):
    tab = open_tab("#board=maze:13&strategy=astar&step=40")
    tab.sees("A*", "step 40/")
    tab.until(lambda: "Greedy's trap" in tab.page.title())
    tab.press("ArrowRight S")
    tab.sees("The link is copied")
    assert tab.clipboard == f"{address}#board=maze:13&strategy=astar&step=41"

    tab.press("?")  # A link closes whatever is open.
    tab.sees("More keys")
    tab.follow("board=mazes:2&strategy=dfs&rival=bfs&step=2")
    tab.sees("Our second", "Left side", "step 2/")
    tab.follow("board=/etc/passwd")
    tab.sees("This link cannot be opened")


def test_a_lesson_is_resumed_and_an_exercise_is_marked(open_tab):
    tab = open_tab("#lesson=week1")
    tab.sees("Welcome.")
    tab.follow("lesson=astar")
    tab.sees("page 1 of")
    tab.press("]")
    tab.sees("page 2 of")
    tab.page.close()

    tab = open_tab("#lesson=astar")
    tab.sees("page 2 of")
    tab.press("L")
    tab.sees("Week one")
    tab.tap("Exercises")
    tab.until(lambda: "Week one" not in tab.text)
    tab.press("Enter")
    tab.sees("Which cell")
    tab.press("ArrowRight Enter")
    tab.until(lambda: "Right." in tab.text or "Not quite." in tab.text)


def test_a_finger_works_the_footer_the_board_and_a_long_text(open_tab):
    tab = open_tab("#board=traffic:1")
    tab.tap("Step")
    tab.sees("step 1/")
    tab.tap("Help")
    tab.sees("Help: Watch")
    tab.swipe("Colours", down=-200, fingers=2)
    tab.until(lambda: "Help: Watch" not in tab.text)
    tab.tap("Back")
    tab.sees("step 1/")
    tab.tap("Help")
    tab.tap("Export a picture")
    tab.sees("as SVG")
    tab.tap("Gridlight")  # outside the menu
    tab.until(lambda: "as SVG" not in tab.text)

    tab.press("g")
    tab.until(lambda: tab.shows_keyboard)
    tab.tap("Cancel")
    tab.until(lambda: not tab.shows_keyboard)

    tab.follow("play=traffic:1")
    tab.sees("Hint")
    tab.swipe(" C ", down=130)
    tab.sees("1 move made")


def test_files_come_by_the_picker_or_a_paste_and_leave_as_downloads(open_tab, file):
    tab = open_tab()
    with tab.page.expect_file_chooser() as picker:
        tab.press("o")
    picker.value.set_files(file("mine.txt", "name: Picked\r\nS..\r\n.#D\r\n"))
    tab.sees("Picked")
    tab.press("x")
    tab.sees("as SVG")
    assert "GIF" not in tab.text
    name, content = tab.downloaded_by("Enter Enter")
    assert name == "picked.svg"
    assert "</svg>" in content
    tab.sees("Wrote picked.svg.")

    tab.paste("name: Pasted\nS.\n.D\n")
    tab.sees("Pasted")
    tab.press("e ArrowRight Enter s")
    tab.sees("the name to download")
    tab.page.keyboard.type("walled.txt")
    name, content = tab.downloaded_by("Enter")
    assert name == "walled.txt"
    assert "SX" in content


def play_hint(tab):
    tab.press("h")
    tab.sees("Enter plays it")
    tab.press("Enter")


def test_games_and_a_draft_outlive_two_tabs(open_tab):
    first = open_tab("#play=link-easy")
    second = open_tab("#play=traffic-easy")
    play_hint(second)
    second.sees("1 move made")
    second.press("1 w e ArrowRight Enter")
    second.sees("unsaved")
    second.page.close()
    play_hint(first)
    first.sees("22 tiles left")
    first.page.close()  # at once, so that a write which is put off would be lost

    tab = open_tab(until="Recover")
    tab.press("Enter")
    tab.sees("unsaved")
    tab.press("3")
    tab.sees("1 move made")
    tab.press("2")
    tab.sees("22 tiles left")


def test_a_students_bug_is_found_and_watched(open_tab):
    tab = open_tab()
    tab.paste(NO_CHECK_OF_WALLS)
    tab.sees("solve: illegal path", "into the wall")
    tab.press("Enter")
    tab.sees("Your solve (pasted.py)", "Suspect step")
    tab.press("End")
    tab.sees("Its path is illegal", "finished")
    tab.tap("Results")
    tab.tap("Copy these results")
    tab.sees("Copied.")
    assert tab.clipboard.startswith("✗ solve: illegal path")


def test_an_endless_loop_is_stopped_at_its_line_while_the_app_goes_on(open_tab):
    tab = open_tab()
    tab.drop({"loop.py": ENDLESS, "helpers.py": "ONE = 1"})
    tab.sees("Which file")
    tab.press("Enter")
    tab.sees("bfs: too much work", "loop.py:")
    tab.press("Enter ?")
    tab.sees("Help: Watch")
    tab.press("Escape")
    tab.sees("loop.py:", "still running here")


def test_blocked_storage_is_told_and_the_app_still_works(context, open_tab):
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    tab = open_tab("#play=maze:1")
    tab.press("ArrowRight")
    tab.sees("1 move made", "will be lost when this tab closes")


def test_a_draft_is_stored_once_full_storage_has_room(open_tab):
    tab = open_tab("#board=maze:1")
    tab.page.evaluate(FILL_STORAGE)
    tab.press("e ArrowRight Enter")
    tab.sees("blocked or full")
    tab.page.evaluate("localStorage.clear()")
    tab.until(lambda: "blocked or full" not in tab.text)
    assert any("/drafts/" in key for key in tab.page.evaluate("Object.keys(localStorage)"))


def test_an_old_browser_is_told(context, open_tab):
    context.add_init_script("delete window.DecompressionStream")
    tab = open_tab(until="This browser cannot run Gridlight")
    assert "makes search visible" in tab.text


def test_a_missing_part_is_named(context, open_tab):
    context.route("**/packages.zip.bin", lambda route: route.fulfill(status=404))
    tab = open_tab(until="Gridlight stopped")
    assert "lib/packages.zip.bin is missing" in tab.text


def test_it_is_small_and_carries_its_licences(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) <= 15_000_000
    licences = (site / "licences.txt").read_text("utf-8")
    for words in "Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "xterm.js":
        assert words in licences
