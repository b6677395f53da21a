"""These functions draw a maze, with its goal and its legend."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from core.board import Cell
from core.maze.rules import ALL, ANY, DOOR, KING, OPEN, START, WALL, Maze, Toll
from core.maze.terrain import DIGITS
from core.words import format_cost, join_sentences, join_words, plural
from puzzles.maze.display.costs import is_counted_in_moves, least_cost
from puzzles.maze.display.goals import (
    LETTERS,
    count_left,
    goal_labels,
    goals_left_after,
    is_lettered,
)
from puzzles.shared.display.scene import (
    DOWN,
    LEFT,
    RIGHT,
    Ink,
    LegendEntry,
    Look,
    Looks,
    Role,
    Scene,
    Square,
)
from puzzles.shared.display.sentence import LINE_WIDTH
from puzzles.shared.display.trail import Trail

_ROLES = {OPEN: Role.FLOOR, WALL: Role.WALL, START: Role.START, DOOR: Role.DOOR}


def _bare_looks(square: Square) -> dict[str, Look]:
    looks = {}
    for symbol, role in _ROLES.items():
        label = symbol if symbol in (START, DOOR) else ""
        looks[symbol] = Look(role, label=label, square=square)
    for digit in DIGITS:
        looks[digit] = Look(Role.FLOOR, square=square, cost=int(digit))
    return looks


LOOKS = {square: _bare_looks(square) for square in Square}
"""`LOOKS[square][symbol]` is the look of a cell with nothing on it."""
ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 0): "", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
"""`ARROWS[down, across]` points the way of a move."""

_MOVES = "A move goes one cell up, down, left or right, and never into a wall."
_ABOUT_EXACT = (
    f"{_MOVES} The walk must reach the door, D, on its very last move, so the shortest way is "
    "seldom the answer. The floor is a checkerboard: every move changes colour."
)
_ABOUT_SHORTEST = f"{_MOVES} Of all the walks from the start, S, to the door, D, find a shortest."

ENDS = (Look(Role.START, label=START), "the start"), (Look(Role.DOOR, label=DOOR), "the door")
GOAL = Look(Role.DOOR, label=DOOR), "a goal"
LETTERED_GOAL = Look(Role.DOOR, label=LETTERS[0]), GOAL[1]
REACHED = Look(Role.REACHED, label=DOOR), "a goal that has been visited"
LETTERED_REACHED = Look(Role.REACHED, label=LETTERS[0]), REACHED[1]
RETRACED = Look(Role.FLOOR, line=LEFT | RIGHT, retraced=LEFT | RIGHT), "walked more than once"
STANDING = Look(Role.FLOOR, cursor=True), "the walk's end"
GIVEN = Look(Role.FLOOR, label="h7"), "the board's own estimate"
WALLS = Look(Role.WALL), "a wall"
WALK = Look(Role.FLOOR, line=LEFT | RIGHT), "the walk so far"
HEAD = Look(Role.HEAD, label="7"), "the walk's end, and its moves"
RETREAT = Look(Role.RETREAT), "just backtracked from"
PRUNED = Look(Role.PRUNED), "a move that is ruled out"
VISITED = Look(Role.VISITED, 4, square=Square.DARK), "visited; bigger if more often"
COUNTED = Look(Role.COUNTED), "counted as evidence"
FRONTIER = Look(Role.FRONTIER, label="7"), "in the frontier"
EXPANDED = Look(Role.CLOSED, label="6"), "expanded"
PARENT = Look(Role.CLOSED, label="←", arrow="←"), "to its parent, in large cells"
TERRAIN = Look(Role.FLOOR, cost=7), "costs its digit to enter"
TOLL = Look(Role.FLOOR, tolls=(4, 0)), "a gate, with its toll"

_ABOUT_COSTS = "The cheapest walk may not be the one with the fewest moves."
_COST_RULES = {
    "terrain": "A move costs the digit of the cell that it enters, or else 1.",
    "diagonals": "A diagonal move costs √2 times as much, and cannot cut a wall's corner.",
    "king moves": "A king's move goes to any of the eight cells around, even past a corner.",
    "tolls": "Crossing a gate, either way, adds its toll.",
}
_DESTINATIONS = {"": "to D", ALL: "to every goal", ANY: "to any D"}
_ANY_ORDER = "The walk must visit every goal, in any order, and may go over its own tracks."
_ABOUT_GOALS = {
    ALL: f"{_ANY_ORDER} So a state is a cell together with the goals that are left.",
    ANY: "The walk may end at any of the goals, which are marked D.",
}
_ABOUT_GIVEN = "A cell marked h7 has the board's own estimate, 7, of the cost from there."


def squares_of(steps: int | None) -> tuple[Square, Square]:
    """Return the colours of the cells whose row plus column is even, and odd.

    A maze is checkered only if its moves are counted, as parity matters only then.
    """
    if steps is None:
        return Square.NONE, Square.NONE
    return Square.DARK, Square.LIGHT


def grid_scene(
    rows: Sequence[Sequence[str]],
    steps: int | None = None,
    *,
    ends: Mapping[Cell, str] | None = None,
    tolls: Sequence[Toll] = (),
    diagonal: bool | str = False,
    has_digits: bool = False,
    goals: str = "",
    estimates: Collection[tuple[Cell, float]] = (),
) -> Scene:
    """Draw a maze from its symbols alone, so that it need not be valid yet.

    `ends` gives the cells of S and of each goal, with their letters. The rows need not mark them.
    """
    scene = Scene(len(rows), len(rows[0]), _ground(rows, steps, ends or {}, tolls, estimates))
    scene.key_cells = lambda: ends or ()
    scene.wall_shares = lambda tops, lefts: _wall_shares(_as_texts(rows), tops, lefts)
    has_letters = bool(set((ends or {}).values()) - {START, DOOR})
    goal = LETTERED_GOAL if has_letters else GOAL
    scene.legend = (ENDS[0], goal, WALLS) if goals else (*ENDS, WALLS)
    if estimates:
        scene.legend = *scene.legend, GIVEN
    if has_digits:
        scene.legend = *scene.legend, TERRAIN
    if tolls:
        scene.legend = *scene.legend, TOLL
    is_in_force = {
        "terrain": has_digits,
        "diagonals": diagonal and diagonal != KING,
        "king moves": diagonal == KING,
        "tolls": bool(tolls),
    }
    _state_goal(scene, steps, goals, [rule for rule in _COST_RULES if is_in_force[rule]])
    if estimates:
        scene.about = f"{scene.about} {_ABOUT_GIVEN}"
        scene.rules = f"{scene.rules} {_ABOUT_GIVEN}"
    return scene


def _state_goal(scene: Scene, steps: int | None, goals: str, cost_rules: list[str]) -> None:
    """Write what the maze asks, and the rules that are in force."""
    way = f"from S {_DESTINATIONS[goals]}"
    about_goals = _ABOUT_GOALS.get(goals, "")
    rules_of_moves = [_COST_RULES[rule] for rule in cost_rules] or [_MOVES]
    scene.rules = join_sentences(*rules_of_moves, _ANY_ORDER if goals == ALL else "")
    if cost_rules == ["king moves"]:
        scene.goal = f"Walk {way} in as few king moves as possible."
        scene.about = join_sentences(about_goals, _COST_RULES["king moves"], "Each costs 1.")
    elif cost_rules:
        scene.goal = f"Find the cheapest walk {way}, with {join_words(cost_rules)}."
        if len(scene.goal) >= LINE_WIDTH:
            scene.goal = f"Walk cheaply {way}: {', '.join(cost_rules)}."
        scene.about = join_sentences(about_goals, *rules_of_moves, _ABOUT_COSTS)
    elif steps is None:
        scene.goal = f"Walk {way} in as few moves as possible."
        scene.about = f"{about_goals} {_MOVES}" if goals else _ABOUT_SHORTEST
    else:
        scene.goal = f"Walk from S to D in exactly {plural(steps, 'move')}, entering no cell twice."
        scene.about = _ABOUT_EXACT


def _ground(
    rows: Sequence[Sequence[str]],
    steps: int | None,
    ends: Mapping[Cell, str],
    tolls: Sequence[Toll],
    estimates: Collection[tuple[Cell, float]],
) -> Looks:
    """Return the looks of the symbols, with the ends, estimates and gates that they do not show."""
    looks = [LOOKS[square] for square in squares_of(steps)]

    def plain(row: int, column: int) -> Look:
        return looks[(row + column) % 2][rows[row - 1][column - 1]]

    special: dict[Cell, Look] = {}
    for cell, h in estimates:
        if plain(*cell).role is Role.FLOOR:
            special[cell] = plain(*cell)._replace(label=f"h{format_cost(h)}")
    for (row, column), letter in ends.items():
        if rows[row - 1][column - 1] != letter:
            role = Role.START if letter == START else Role.DOOR
            special[row, column] = plain(row, column)._replace(role=role, label=letter)
    for cell, neighbour, cost in tolls:
        look = special.get(cell) or plain(*cell)
        at_right, at_bottom = look.tolls
        if cell[0] == neighbour[0]:
            at_right = cost
        else:
            at_bottom = cost
        special[cell] = look._replace(tolls=(at_right, at_bottom))

    def with_special(row: int, column: int) -> Look:
        return special.get((row, column)) or plain(row, column)

    return with_special if special else plain


def _as_texts(rows: Sequence[Sequence[str]]) -> tuple[str, ...]:
    return tuple(row if isinstance(row, str) else "".join(row) for row in rows)


@lru_cache(maxsize=2)
def _wall_shares(rows: tuple[str, ...], tops: range, lefts: range) -> list[list[float]]:
    """Return how much of each square block is wall. The blocks begin at these rows and columns."""
    side = tops.step
    shares = []
    for top in tops:
        band = rows[top - 1 : top - 1 + side]
        band_shares = []
        for left in lefts:
            block = "".join(row[left - 1 : left - 1 + side] for row in band)
            band_shares.append(block.count(WALL) / len(block))
        shares.append(band_shares)
    return shares


def maze_scene(maze: Maze) -> Scene:
    """Draw the maze with nothing on it."""
    start = maze.place(maze.start)
    goals = {maze.place(goal): letter for goal, letter in goal_labels(maze).items()}
    # A goal under the start of a walk to every goal is visited at once, so S is what matters.
    ends = goals | {start: START} if maze.goals == ALL else {start: START} | goals
    scene = grid_scene(
        maze.rows,
        maze.steps,
        ends=ends,
        tolls=maze.tolls,
        diagonal=maze.diagonal,
        has_digits=maze.terrain.has_digits,
        goals=maze.goals,
        estimates=maze.estimates,
    )
    scene.digits = lambda: _digits_of_longest_number(maze)
    return scene


def _digits_of_longest_number(maze: Maze) -> int:
    """Guess at the numbers in a search's cells, which seldom go far above the walk's own."""
    if maze.goals == ALL:
        return len(str(maze.floor.count(1)))
    longest = maze.steps or least_cost(maze) or maze.height + maze.width
    return len(str(int(longest)))


def moves_status(maze: Maze, walked: int) -> list[str]:
    """Return the phrases that count the moves made and, for an exact walk, those left."""
    made = f"{plural(walked, 'move')} made"
    if maze.steps is None:
        return [made]
    return [made, f"{maze.steps - walked:,} left"]


@lru_cache(maxsize=4096)
def visited(ground: Look, line: int, ink: Ink, tone: int = 1, *, is_wide: bool = False) -> Look:
    """Return the look of ground that a search has visited, with a line through it."""
    look = ground._replace(line=line, ink=ink, is_wide=is_wide)
    return look._replace(role=Role.VISITED, tone=tone) if look.role is Role.FLOOR else look


def trail_through(maze: Maze, cells: Sequence[int]) -> Trail:
    """Return the trail of a walk through these numbered cells."""
    stride = maze.stride
    return Trail(len(cells), lambda moves: divmod(cells[moves], stride))


def tick_goals(scene: Scene, maze: Maze, goals_left: Collection[int]) -> None:
    """Tick each goal that is not among those left, and count the rest in the status."""
    for goal in set(maze.doors).difference(goals_left, [maze.start]):
        scene.recast(maze.place(goal), Role.REACHED)
    scene.status = [*scene.status[:1], count_left(goals_left), *scene.status[1:]]
    scene.legend = *scene.legend, LETTERED_REACHED if is_lettered(maze) else REACHED


def walk_scene(maze: Maze, walk: Sequence[Cell], ink: Ink) -> Scene:
    """Draw the maze with a walk on it."""
    scene = maze_scene(maze)
    trail = Trail(len(walk), walk.__getitem__)
    trail.draw(scene, lambda _moves: ink)
    scene.focus = walk[-1]
    scene.status = moves_status(maze, len(walk) - 1)
    if not is_counted_in_moves(maze):
        cells = list(map(maze.cell_at, walk))
        scene.status = [*scene.status, f"cost {format_cost(maze.cost_of(cells))}"]
    in_this_ink = [(look._replace(ink=ink), meaning) for look, meaning in (WALK, RETRACED, HEAD)]
    scene.legend = *scene.legend, *in_this_ink
    goals_left = []
    if maze.goals == ALL:
        goals_left = goals_left_after(maze, trail)
        tick_goals(scene, maze, goals_left)
    if scene.look(walk[-1]).role is Role.FLOOR:
        scene.recast(walk[-1], Role.HEAD, str(len(walk) - 1))
    elif goals_left and len(walk) > 1:  # The walk may go on from S or from a goal.
        scene.point_at(walk[-1])
        scene.legend = *scene.legend, STANDING
    return scene


def legend() -> list[LegendEntry]:
    """Return everything that a maze can show."""
    return [
        *ENDS,
        (Look(Role.DOOR, label="A"), "one of several goals"),
        LETTERED_REACHED,
        WALLS,
        TERRAIN,
        TOLL,
        GIVEN,
        (Look(Role.FLOOR, square=Square.DARK), "a dark cell of the checkerboard"),
        (Look(Role.FLOOR, line=LEFT | DOWN), "the walk so far"),
        RETRACED,
        HEAD,
        RETREAT,
        PRUNED,
        COUNTED,
        VISITED,
        (Look(Role.FRONTIER, label="7"), "in the frontier, with its g, h or f"),
        EXPANDED,
        PARENT,
        (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "a finished walk"),
    ]
