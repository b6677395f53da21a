"""Boards for tests, built from `core` alone, and the oracles' verdicts on them."""

from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from core.link.rules import Link, Tiles
from core.maze.rules import Maze, Toll, with_ends
from core.traffic.rules import Car, Traffic, car_labels, cars_and_walls
from tests.oracles import link, traffic

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"


def maze_from(text, **fields):
    """Build a maze from rows such as "S.X/..D". `fields` are those of `Maze`."""
    return Maze(tuple(text.split("/")), **fields)


def link_from(text, **fields):
    """Build a link board from rows such as "1 0 1/2 X 2", where 0 is empty and X is a stone.

    `fields` are those of `Link`.
    """
    rows = [["" if cell == "0" else cell for cell in row.split()] for row in text.split("/")]
    return Link(Tiles.from_rows(rows, stone="X"), **fields)


def traffic_from(text, target="A", **fields):
    """Build a traffic board from rows such as "..B/AAB/#..". `fields` are those of `Traffic`."""
    rows = text.split("/")
    cars, walls = cars_and_walls(rows)
    return Traffic(len(rows), len(rows[0]), cars, target, walls, **fields)


def seeded(make):
    return st.integers(0, 2**32).map(lambda seed: make(Random(seed)))


def random_maze(random, most=5, exact=True):
    height, width = random.randint(1, most), random.randint(2, most)
    share, pillars = random.choice((0, 0.1, 0.25)), random.random() < 0.2
    cells = [
        "X" if (pillars and r % 2 and c % 2) or random.random() < share else "."
        for r in range(height)
        for c in range(width)
    ]
    start, door = random.sample(range(len(cells)), 2)
    cells[start], cells[door] = "S", "D"
    rows = tuple("".join(cells[at : at + width]) for at in range(0, len(cells), width))
    most_steps = cells.count(".") + 2
    steps = random.randint(random.choice((0, max(0, most_steps - 6))), most_steps)
    return Maze(rows, steps if exact else None)


def random_terrain(random, most=7, even=False):
    height, width = random.randint(1, most), random.randint(1, most)
    ground = "." if even else random.choice((".", "3", "..123456789"))
    walls = random.choice((0, 0.1, 0.3))
    cells = list(product(range(1, height + 1), range(1, width + 1)))
    ends = random.choice(cells), random.choice(cells)
    rows = [
        "".join(
            "X" if (r, c) not in ends and random.random() < walls else random.choice(ground)
            for c in range(1, width + 1)
        )
        for r in range(1, height + 1)
    ]
    pairs = [((r, c), to) for r, c in cells for to in ((r + 1, c), (r, c + 1)) if to in cells]
    share = 0 if even else random.choice((0, 0.3))
    tolls = tuple(Toll(*pair, random.randint(1, 9)) for pair in pairs if random.random() < share)
    rows, ends = with_ends(rows, *ends)
    return Maze(rows, diagonal=even or random.random() < 0.5, tolls=tolls, ends=ends)


def cells_by_kind(tiles):
    """Return a list of cells for each kind of tile, in reading order."""
    groups = {}
    for cell, kind in enumerate(tiles.cells):
        if kind:
            groups.setdefault(kind, []).append(cell)
    return list(groups.values())


def random_link(random, most=4, connect=False):
    height, width = random.randint(1, most), random.randint(2, most + 1)
    pairs = random.randint(height * width // 4, height * width // 2)
    kinds = random.randint(1, max(1, pairs))
    cells = [str(n % kinds + 1) for n in range(pairs)] * 2
    cells += [""] * (height * width - len(cells))
    random.shuffle(cells)
    tiles = Tiles.from_rows([cells[at : at + width] for at in range(0, len(cells), width)])
    pair = None
    if connect:
        pair = tuple((random.randint(1, height), random.randint(1, width)) for _ in range(2))
        groups = cells_by_kind(tiles)
        if groups and random.random() < 0.8:
            pair = tuple(map(tiles.place, random.sample(random.choice(groups), 2)))
    return Link(tiles, random.random() < 0.5, not connect and random.random() < 0.4, pair)


def random_traffic(random, most=5):
    """The exit is on the right, as the oracle wants."""
    height, width = random.randint(3, most), random.randint(4, most)
    cars = [Car("A", random.randint(1, height), random.randint(1, 2), 2, True)]
    free = {(r, c) for r in range(1, height + 1) for c in range(1, width + 1)} - {*cars[0].cells}
    walls = frozenset(random.sample(sorted(free), random.choice((0, 0, 1, 2))))
    free -= walls
    labels = iter(list(car_labels())[1:])
    for _ in range(random.randint(5, 40)):
        place = random.randint(1, height), random.randint(1, width)
        car = Car("", *place, random.choice((2, 2, 2, 3)), random.random() < 0.45)
        ahead_of_target = car.horizontal and car.row == cars[0].row and random.random() < 0.9
        if free.issuperset(car.cells) and not ahead_of_target:
            free -= {*car.cells}
            cars.append(car._replace(label=next(labels)))
    return Traffic(
        height, width, tuple(cars), "A", walls, metric=random.choice(("slides", "steps"))
    )


def oracle_tiles(board):
    return link.tiles_of(board.tiles.rows), (board.height, board.width)


def oracle_can_clear(board):
    start, size = oracle_tiles(board)
    stack, seen = [start], set()
    while stack:
        if not (tiles := stack.pop()):
            return True
        for a, b in link.pairs(tiles, size, board.open_border):
            rest = link.without(tiles, size, a, b, board.gravity)
            if (key := frozenset(rest.items())) not in seen:
                seen.add(key)
                stack.append(rest)
    return False


def assert_legal_paths(board, paths):
    """Each path has at most two real corners, and crosses only empty cells as the board stands."""
    (tiles, size), ring = oracle_tiles(board), int(board.open_border)
    for path in paths:
        path = [tuple(point) for point in path]
        assert 2 <= len(path) <= 4 and path[0] != path[-1] and tiles[path[0]] == tiles[path[-1]]
        upright = [a[1] == b[1] for a, b in pairwise(path)]
        assert all(one != other for one, other in pairwise(upright))
        for (r1, c1), (r2, c2) in pairwise(path):
            assert (r1 == r2) != (c1 == c2)
            for r in range(min(r1, r2), max(r1, r2) + 1):
                for c in range(min(c1, c2), max(c1, c2) + 1):
                    assert 1 - ring <= r <= size[0] + ring and 1 - ring <= c <= size[1] + ring
                    assert (r, c) not in tiles or (r, c) in (path[0], path[-1])
        tiles = link.without(tiles, size, path[0], path[-1], board.gravity)
    return tiles


def oracle_distances(board):
    """Every reachable state of the oracle's, with its true distance or None."""
    lot = traffic.Lot(board.rows, board.target_label)

    @cache
    def neighbours(state):
        return [s for (_, d), s in lot.slides(state) if board.metric == "slides" or abs(d) == 1]

    distances, states = {lot.start: None}, [lot.start]
    for state in states:
        for after in neighbours(state):
            if after not in distances:
                distances[after] = None
                states.append(after)
    frontier = [state for state in states if lot.solved(state)]
    distances |= dict.fromkeys(frontier, 0)
    for state in frontier:
        for after in neighbours(state):
            if distances[after] is None:
                distances[after] = distances[state] + 1
                frontier.append(after)
    return lot, distances
