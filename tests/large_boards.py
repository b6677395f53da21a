"""Boards of awkward shapes, at any size. The tests use small ones, the benchmarks the largest."""

from random import Random

from core.link.rules import Link, Tiles
from core.maze.rules import Maze
from core.traffic.rules import Car, Traffic, car_labels


def link_of(height, width, kind_at, **rules):
    """`kind_at(row, column)` counts from 0, and gives 0 for no tile."""
    labels = {0: ""}
    rows = [
        [labels.setdefault(kind := kind_at(r, c), str(kind)) for c in range(width)]
        for r in range(height)
    ]
    return Link(Tiles.from_rows(rows), **rules)


def facing_rows(width):
    return link_of(3, width, lambda row, _column: row != 1 and 1)


def dominoes(side, kinds, seed=0, **rules):
    """Full of adjacent pairs, lying and standing. With no `kinds`, each pair is its own kind."""
    random, half = Random(seed), side // 2
    standing = [random.random() < 0.5 for _ in range(half * half)]
    paints = [1 + (n % kinds if kinds else n) for n in range(2 * half * half)]
    random.shuffle(paints)

    def kind_at(row, column):
        square = row // 2 * half + column // 2
        return paints[2 * square + (column if standing[square] else row) % 2]

    return link_of(side, side, kind_at, **rules)


def scattered(side, tiles, kinds, seed=0, **rules):
    cells = [1 + n // 2 % kinds for n in range(tiles)] + [0] * (side * side - tiles)
    Random(seed).shuffle(cells)
    return link_of(side, side, lambda row, column: cells[row * side + column], **rules)


LINKS = {
    "one kind": lambda n: link_of(n, n, lambda _r, _c: 1),
    "facing rows": facing_rows,
    "checkerboard of holes": lambda n: link_of(n, n, lambda r, c: (r + c) % 2),
    "diagonal": lambda n: link_of(n, n, lambda r, c: int(r == c)),
    "full, four to a kind": lambda n: scattered(n, n * n, n * n // 4),
    "sparse": lambda n: scattered(n, n, n // 4),
    "adjacent pairs, gravity": lambda n: dominoes(n, 30, gravity=True),
    "mid-air, gravity": lambda n: scattered(n, n * n // 2, 50, gravity=True),
    "one pair, far apart": lambda n: link_of(
        n, n, lambda r, c: int((r, c) in ((0, 0), (n - 2, n - 2))), connect=((1, 1), (n - 1, n - 1))
    ),
}


def maze_of(side, is_wall, steps, door=-1):
    cells = [["X" if is_wall(r, c) else "." for c in range(side)] for r in range(side)]
    cells[0][0], cells[door][-1] = "S", "D"
    return Maze(tuple(map("".join, cells)), steps)


def corridor(side, steps=None):
    def is_wall(row, column):
        return row % 2 and column != (side - 1 if row % 4 == 1 else 0)

    return maze_of(side, is_wall, steps, door=side - 4)


def rubble(side, steps=None):
    random = Random(0)
    return maze_of(side, lambda r, c: random.random() < 0.15 and 9 < r + c < 2 * side - 9, steps)


MAZES = {
    "open": lambda n: maze_of(n, lambda _r, _c: False, None),
    "corridor": corridor,
    "rubble": rubble,
    "open, every cell": lambda n: maze_of(n, lambda _r, _c: False, n * n - 2),
    "corridor, too many steps": lambda n: corridor(n, n * n * 3 // 4 | 1),
    "rubble, many steps": lambda n: rubble(n, n * n * 3 // 8 * 2),
}


def jam(side, most_cars, seed=0):
    random, labels = Random(seed), iter(list(car_labels())[1:])
    cars = [Car("A", side // 2, 1, 2, True)]
    free = {(r, c) for r in range(1, side + 1) for c in range(1, side + 1)} - {*cars[0].cells}
    # The first few stand in the target's way.
    places = [(side // 2 - 1, column, 3, False) for column in range(4, side, 4)]
    for _ in range(20 * side * side):
        at = random.randint(1, side), random.randint(1, side)
        places.append((*at, random.choice((2, 2, 3)), random.random() < 0.5 and at[0] != side // 2))
    for place in places:
        car = Car("", *place)
        if len(cars) < most_cars and free.issuperset(car.cells):
            free -= {*car.cells}
            cars.append(car._replace(label=next(labels)))
    return Traffic(side, side, tuple(cars), "A", frozenset())


JAMS = {
    "nearly empty": lambda n: jam(n, n // 2),
    "busy": lambda n: jam(n, n * n // 5),
    "crowded": lambda n: jam(n, n * n * 3 // 10),
}
