"""Plain programs are recognised as they are, and blamed only for their own bugs."""

from textwrap import indent

import pytest

from puzzles.maze.course.course import COURSE
from puzzles.usercode.check.solved_boards import TestBoards
from puzzles.usercode.sandbox.file import UserFileError, split_function
from tests.examples import scaled
from tests.puzzles.usercode.checking import check_search, find_searches
from tests.puzzles.usercode.plain_programs import BFS, LEETCODE, MARKED_ENDS, SAMPLES

pytestmark = pytest.mark.usefixtures("forked_hosts")

each_shape = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
BOUNDS = "0 <= nr < len(maze) and 0 <= nc < len(maze[0])"
FOUR_WAYS = "(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)"
EIGHT_WAYS = FOUR_WAYS + ", (r + 1, c + 1), (r - 1, c + 1), (r + 1, c - 1), (r - 1, c - 1)"


@pytest.fixture(scope="module")
def boards():
    return TestBoards(COURSE, scaled(80), 0)


@pytest.fixture
def check(file, boards):
    def run(source, name="bfs", boards=boards):
        return check_search(file("mine.py", source), name, boards)

    return run


@pytest.fixture
def searches(file, boards):
    return lambda source: find_searches(file("mine.py", source), boards)


def edited(source, *pairs):
    for old, new in pairs:
        assert old in source
        source = source.replace(old, new)
    return source


@each_shape
def test_a_sound_program_passes_and_its_shape_is_stated(check, sample):
    report = check(sample.source, sample.name)
    assert (report.error, report.faults) == (None, [])
    assert report.description.shape == sample.shape
    assert report.boards_graded > 50


@each_shape
def test_a_faulty_program_is_still_recognised_and_blamed_for_its_bug(check, sample):
    report = check(sample.faulty, sample.name, TestBoards(COURSE, sample.boards_needed, 0))
    assert report.error is None
    assert report.faults[:1] == [sample.fault]
    assert report.description.shape.partition(",")[0] == sample.shape.partition(",")[0]


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ([("return path", "return path[1:]")], "returns the path"),
        ([("return path", "return path[1:-1]")], "the cells between the ends"),
        ([("return path", "return len(path) - 1"), ("None", "-1")], "the length of the path"),
        ([("return path", "return {'cost': 9, 'path': path}")], "among other things"),
        ([("return path", "yield from path; return"), ("return None", "")], "returns the path"),
        ([("return path", "print(len(path), 'cells'); return")], "prints the length"),
        ([("!= 1", "!= 'wall'")], "'wall' is a wall"),
        ([("end)", "end, screen)"), ("r, c = path", "screen.draw(path); r, c = path")], "screen"),
        ([("!= 1", "!= W"), ("None\n", "None\nif __name__ == '__main__': W = 7")], "7 is a wall"),
        ([("!= 1", "== 1")], "0 is a wall"),
        ([("!= 1", "== ' '")], "'#' is a wall"),
        ([(FOUR_WAYS, EIGHT_WAYS)], "eight ways"),
        ([(FOUR_WAYS, EIGHT_WAYS), ("!= 1", "== maze[r][nc] == maze[nr][c] == 0")], "eight ways"),
    ],
)
def test_a_convention_is_no_fault(check, edits, words):
    report = check(edited(BFS, *edits))
    assert (report.error, report.faults) == (None, [])
    assert words in report.description.shape


@pytest.mark.parametrize(
    ("bounds", "note"),
    [
        ("True", "a wall all round"),
        ("0 <= nr < len(maze) and 0 <= nc < len(maze)", "a square grid"),
        ("0 <= nr < 5 and 0 <= nc < 5", "over 5 × 5"),
    ],
)
def test_a_failure_outside_the_contract_is_a_note(check, bounds, note):
    report = check(edited(BFS, (BOUNDS, bounds)))
    assert (report.error, report.faults) == (None, [])
    assert note in " ".join(report.description.notes)


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (("0 <= nr <", "nr <"), "crash"),
        (("nc < len(maze[0])", "nc <= len(maze[0])"), "crash"),
        (("return path", "return path[:-1] or path"), "illegal path"),
        ((", (r, c - 1)", ""), "missed path"),
    ],
)
def test_a_slip_is_not_taken_for_a_convention(check, edit, fault):
    assert fault in check(edited(BFS, edit)).faults


@pytest.mark.parametrize(
    "edit",
    [
        (", (r - 1, c), (r, c - 1)", ""),
        ("return path", "return len(seen)"),
        ("return path", "return list(seen)"),
        ("start, end)", "start, end, fuel)"),
    ],
    ids=["only down and right", "a count of visits", "the visits", "an unknown argument"],
)
def test_where_the_probes_leave_doubt_nothing_is_blamed(check, edit):
    report = check(edited(BFS, edit))
    assert report.faults == []
    assert "To say how it is called, add this" in str(report.error)


@pytest.mark.parametrize(
    "prints",
    ["print(maze); print(path)", "print([*map(list, path)]); print(maze)"],
    ids=["before", "after"],
)
def test_a_printed_maze_that_is_two_wide_is_not_read_as_cells(check, prints):
    source = edited(BFS, ("return path", f"{prints}; return"))
    report = check(source)
    assert (report.error, report.faults) == (None, [])
    assert "it prints the path" in report.description.shape


def test_a_count_of_paths_is_not_read_as_yes_or_no(check):
    report = check(
        f"""
def dfs(maze, start, end, seen=()):
    r, c = nr, nc = start
    if not ({BOUNDS}) or maze[r][c] == 1 or start in seen:
        return 0
    if start == end:
        return 1
    return sum(dfs(maze, near, end, (*seen, start)) for near in ({FOUR_WAYS}))
""",
        "dfs",
    )
    assert report.faults == []
    assert "it seems to count paths, as it gave 2" in str(report.error)


@pytest.mark.parametrize("decorator", ["", "@staticmethod\n    "], ids=["bare", "static"])
def test_a_method_with_no_self_is_called_on_its_class(check, decorator):
    method = indent(BFS.partition("deque\n")[2], "    ").strip()
    source = f"from collections import deque\nclass Solver:\n    {decorator}{method}\n"
    report = check(source, "Solver.bfs")
    assert (report.error, report.faults) == (None, [])
    assert report.description.shape.startswith("Solver.bfs(maze, start, end):")
    report = check(edited(source, ("start, end)", "start, end, fuel)")), "Solver.bfs")
    assert str(report.error).endswith("return Solver.bfs(grid, start, goal, ...)")


def test_the_wrapper_that_is_shown_leads_to_a_check(searches, check):
    source = edited(BFS, ("start, end)", "start, end, fuel)"))
    with pytest.raises(UserFileError) as refusal:
        searches(source)
    wrapper = str(refusal.value).partition("\n\n")[2]
    assert wrapper.endswith("return bfs(grid, start, goal, ...)")
    source += wrapper.replace("...", "100")
    assert searches(source) == ["solve"]
    assert check(source, "solve").faults == []
    assert check(edited(source, ("popleft", "pop")), "solve").faults[0] == "not fewest"


WITHIN_A_LIMIT = """
def bfs(maze, t):
    cells = {(r, c): symbol for r, row in enumerate(maze) for c, symbol in enumerate(row)}
    reached = {cell for cell in cells if cells[cell] == 2}
    steps = 0
    while steps <= t:
        for nr, nc in [near for r, c in reached for near in (FOUR_WAYS)]:
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]) and maze[nr][nc] != 1:
                reached.add((nr, nc))
        steps += 1
    return any(cells[cell] == 3 for cell in reached)
""".replace("FOUR_WAYS", FOUR_WAYS)


@pytest.mark.parametrize(
    ("parameters", "call"), [("maze, t", "grid, ..."), ("maze, start, t", "grid, start, ...")]
)
@pytest.mark.parametrize(
    "edits",
    [[], [("steps <= t", "t >= 0"), ("steps += 1", "t -= 1")]],
    ids=["counted up to", "counted down"],
)
def test_a_limit_on_moves_is_not_taken_for_the_goal(check, parameters, call, edits):
    report = check(edited(WITHIN_A_LIMIT, *edits, ("maze, t", parameters)))
    assert report.faults == []
    assert str(report.error).endswith(f"return bfs({call})")


def test_a_goal_that_is_named_t_is_still_the_goal(check):
    report = check(edited(BFS, ("start, end)", "start, t)"), ("== end", "== t")))
    assert (report.error, report.faults) == (None, [])


def test_a_wrapper_can_read_back_the_file_that_it_writes(check, tmp_path):
    path = tmp_path / "board.txt"
    wrapper = f"""
def solve(grid, start, goal):
    for number, row in enumerate(grid):
        with open({str(path)!r}, "a" if number else "w") as file:
            print(*row, file=file)
    with open({str(path)!r}) as file:
        return bfs([list(map(int, line.split())) for line in file], start, goal)
"""
    report = check(BFS + wrapper, "solve")
    assert (report.error, report.faults) == (None, [])
    assert not path.exists()


def test_the_documented_shape_is_checked_however_broken_it_is(check):
    report = check("def solve(grid, start, goal):\n    return pth\n", "solve")
    assert (report.faults, report.failure.ending.line) == (["crash"], 2)


def test_helpers_and_demonstrations_are_not_searches(searches):
    others = """
def dfs(maze, start, end):
    return explore(maze, start, end, set())

def explore(maze, cell, end, visited):
    r, c = cell
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or cell in visited:
        return None
    visited.add(cell)
    rests = (explore(maze, near, end, visited) for near in (FOUR_WAYS))
    rest = [] if cell == end else next(filter(None, rests), None)
    return None if rest is None else [cell, *rest]

def report(maze, start, end):
    print(bfs(maze, start, end))

report([[0]], (0, 0), (0, 0))
raise SystemExit
"""
    assert searches(BFS + others.replace("FOUR_WAYS", FOUR_WAYS)) == ["bfs", "dfs"]
    assert searches(MARKED_ENDS) == ["shortest_route"]
    assert searches(LEETCODE) == ["Solution.shortestPathBinaryMatrix"]


def test_a_problem_of_the_programs_own_class_is_not_a_courses(check):
    own_class = """
class Task:
    def __init__(self, grid, start, goal):
        self.parts = grid, start, goal
"""
    unpacking = "(problem):\n    maze, start, end = problem.parts"
    report = check(edited(BFS, ("(maze, start, end):", unpacking)) + own_class)
    assert (report.error, report.faults, report.description.is_plain) == (None, [], True)


def test_the_literal_shows_the_fault_when_it_is_pasted(check):
    source = edited(BFS, ("popleft", "pop"), ("!= 1", "!= '#'"), (BOUNDS, "True"))
    report = check(source)
    pasted = {}
    exec(source + report.findings[0].literal, pasted)
    path = pasted["bfs"](pasted["maze"], pasted["start"], pasted["end"])
    assert len(path) - 1 == report.failing_score > report.failure.solved.best_score


def test_an_array_is_given_to_a_program_that_needs_one(check):
    pytest.importorskip("numpy")
    source = "import numpy as np\n" + edited(
        BFS, ("maze[nr][nc]", "maze[nr, nc]"), ("popleft", "pop")
    )
    assert check(source).findings[0].literal.startswith("maze = np.array([")


@pytest.mark.parametrize(
    ("text", "parts"),
    [("a.py:Maze.solve", ("a.py", "Maze.solve")), ("C:maze.py", ("C:maze.py", ""))],
)
def test_a_method_can_be_named(text, parts):
    assert split_function(text) == parts
