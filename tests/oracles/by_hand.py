"""The searches of the exercises, written from the rules on the sheets and from nothing else."""

from typing import NamedTuple

RIGHT_DOWN_LEFT_UP = (0, 1), (1, 0), (0, -1), (-1, 0)


class Answer(NamedTuple):
    order: list
    frontiers: list
    """After each expansion, the number that each cell of the frontier is chosen by."""
    path: list
    cost: int
    has_tie: bool = False
    has_cheaper_later_way: bool = False


class Sheet:
    def __init__(self, rows):
        self.symbols = {
            (r, c): symbol
            for r, row in enumerate(rows, 1)
            for c, symbol in enumerate(row, 1)
            if symbol != "X"
        }
        cells = {symbol: cell for cell, symbol in self.symbols.items()}
        self.start = cells["S"]
        self.door = cells["D"]

    def neighbours(self, cell):
        beside = [(cell[0] + down, cell[1] + across) for down, across in RIGHT_DOWN_LEFT_UP]
        return [other for other in beside if other in self.symbols]

    def cost(self, cell):
        return int(self.symbols[cell]) if self.symbols[cell].isdigit() else 1

    def h(self, cell):
        return abs(cell[0] - self.door[0]) + abs(cell[1] - self.door[1])


def by_hand(rows, strategy):
    sheet = Sheet(rows)
    return _with_stack(sheet) if strategy == "dfs" else _with_queue(sheet, strategy)


def _with_stack(sheet):
    order = [sheet.start]
    stack = [sheet.start]
    stacks = [dict.fromkeys(stack, 0)]
    while stack[-1] != sheet.door:
        unmarked = [cell for cell in sheet.neighbours(stack[-1]) if cell not in order]
        if unmarked:
            order.append(unmarked[0])
            stack.append(unmarked[0])
            stacks.append(dict.fromkeys(stack, 0))
        else:
            stack.pop()
    return Answer(order, stacks, stack, sum(map(sheet.cost, stack[1:])))


def _with_queue(sheet, strategy):
    paths = {sheet.start: [sheet.start]}

    def g(cell):
        return sum(map(sheet.cost, paths[cell][1:]))

    priority = {
        "bfs": lambda _cell: 0,
        "ucs": g,
        "greedy": sheet.h,
        "astar": lambda cell: g(cell) + sheet.h(cell),
    }[strategy]
    frontier = [sheet.start]
    order = []
    frontiers = []
    has_tie = has_cheaper_way = False
    while sheet.door not in order:
        cell = min(frontier, key=priority)
        frontier.remove(cell)
        has_tie |= priority(cell) in map(priority, frontier)
        order.append(cell)
        for neighbour in sheet.neighbours(cell) if cell != sheet.door else []:
            if neighbour in paths:
                has_cheaper_way |= g(cell) + sheet.cost(neighbour) < g(neighbour)
            else:
                paths[neighbour] = [*paths[cell], neighbour]
                frontier.append(neighbour)
        frontiers.append({waiting: priority(waiting) for waiting in frontier})
    return Answer(order, frontiers, paths[sheet.door], g(sheet.door), has_tie, has_cheaper_way)
