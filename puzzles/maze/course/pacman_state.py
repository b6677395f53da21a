"""The game state that a student's own problem class is given. This runs in their process."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, Self

from puzzles.usercode.shapes.errors import NotSuppliedError
from puzzles.usercode.world import State


class Grid:
    """This is Berkeley's grid of walls or of food. It is read as `grid[x][y]`."""

    def __init__(self, columns: Iterable[Iterable[bool]]) -> None:
        self.data = [list(column) for column in columns]
        self.width = len(self.data)
        self.height = len(self.data[0])

    def __getitem__(self, x: int) -> list[bool]:
        return self.data[x]

    def __setitem__(self, x: int, column: list[bool]) -> None:
        self.data[x] = column

    def __eq__(self, other: object) -> bool:
        return self.data == getattr(other, "data", None)

    def __hash__(self) -> int:
        return hash(tuple(chain.from_iterable(self.data)))

    def __str__(self) -> str:
        rows = list(zip(*self.data, strict=True))[::-1]
        return "\n".join("".join("T" if cell else "F" for cell in row) for row in rows)

    def copy(self) -> Self:
        return type(self)(self.data)

    def shallow_copy(self) -> Self:
        twin = self.copy()
        twin.data = self.data
        return twin

    def count(self, item: bool = True) -> int:
        return sum(column.count(item) for column in self.data)

    def as_list(self, key: bool = True) -> list[State]:
        columns = enumerate(self.data)
        return [(x, y) for x, column in columns for y, cell in enumerate(column) if cell == key]

    asList = as_list  # noqa: N815
    deepCopy = deep_copy = copy  # noqa: N815
    shallowCopy = shallow_copy  # noqa: N815


class GameState:
    """This offers what search problems read from Pacman's state at the start of a game."""

    def __init__(self, walls: Grid, food: Iterable[State], position: State) -> None:
        self._walls = walls
        self._food = Grid([False] * walls.height for _ in range(walls.width))
        for x, y in food:
            self._food[x][y] = True
        self._position = position

    def get_walls(self) -> Grid:
        return self._walls

    def get_food(self) -> Grid:
        return self._food

    def get_pacman_position(self) -> State:
        return self._position

    def get_num_food(self) -> int:
        return self._food.count()

    def get_capsules(self) -> list[State]:
        return []

    def has_food(self, x: int, y: int) -> bool:
        return self._food[x][y]

    def has_wall(self, x: int, y: int) -> bool:
        return self._walls[x][y]

    def deep_copy(self) -> Self:
        return type(self)(self._walls.copy(), self._food.as_list(), self._position)

    def __getattr__(self, name: str) -> Any:
        raise NotSuppliedError(name, "game state", "getWalls, getFood and getPacmanPosition")

    getWalls = get_walls  # noqa: N815
    getFood = get_food  # noqa: N815
    getPacmanPosition = get_pacman_position  # noqa: N815
    getNumFood = get_num_food  # noqa: N815
    getCapsules = get_capsules  # noqa: N815
    hasFood = has_food  # noqa: N815
    hasWall = has_wall  # noqa: N815
    deepCopy = deep_copy  # noqa: N815
