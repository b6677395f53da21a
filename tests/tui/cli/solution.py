"""A solution to all three judges, with the fault that its second argument names."""

import sys
from bisect import insort

judge, fault = sys.argv[1:]
WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)
lines = iter(sys.stdin.read().splitlines())


def numbers():
    return tuple(map(int, next(lines).split()))


def walk(maze, cell, left, used):
    if maze[cell] == "D" and (left == 0 or fault != "through-door"):
        return left == 0
    ahead = [(cell[0] + down, cell[1] + across) for down, across in WAYS]
    return left > 0 and any(
        walk(maze, near, left - 1, used if maze[near] == "D" else used | {near})
        for near in ahead
        if maze.get(near, "X") != "X" and near not in used
    )


def segments(tiles, size, a, b, ring):
    seen, frontier = set(), [(1, a, way) for way in WAYS]
    while frontier:
        count, cell, way = frontier.pop() if fault != "no-direction" else frontier.pop(0)
        near = cell[0] + way[0], cell[1] + way[1]
        key = near if fault == "no-direction" else (near, way)
        if near == b:
            return count
        inside = all(1 - ring <= near[n] <= size[n] + ring for n in (0, 1))
        if inside and near not in tiles and key not in seen:
            seen.add(key)
            turns = [(count + (turn != way), near, turn) for turn in WAYS]
            for entry in turns:
                if judge == "poj1101" or entry[0] <= 3:
                    insort(frontier, entry, key=lambda waiting: -waiting[0])
    return None


def grid(rows):
    return {(r, c): s for r, row in enumerate(rows, 1) for c, s in enumerate(row, 1)}


found, case = False, 0
while any(header := numbers()):
    case += 1
    if judge == "hdu1010":
        maze = grid([next(lines) for _ in range(header[0])])
        [start] = [cell for cell in maze if maze[cell] == "S"]
        used = set() if fault == "start-unmarked" else {start}
        found = walk(maze, start, header[2], used) or (found and fault == "leftover")
        print("YES" if found else "No" if fault == "format" else "NO")
    elif judge == "hdu1175":
        cells = grid([next(lines).split() for _ in range(header[0])])
        tiles = {cell: kind for cell, kind in cells.items() if kind != "0"}
        for query in [numbers() for _ in range(numbers()[0])]:
            a, b = query[:2], query[2:]
            equal = a in tiles and tiles[a] == tiles.get(b)
            print("YES" if equal and segments(tiles, header, a, b, fault == "border") else "NO")
    else:
        tiles = {
            cell for cell, s in grid([next(lines) for _ in range(header[1])]).items() if s == "X"
        }
        print(f"Board #{case}:")
        for pair, query in enumerate(iter(numbers, (0, 0, 0, 0)), 1):
            count = segments(tiles, header[::-1], query[1::-1], query[:1:-1], fault != "border")
            print(f"Pair {pair}: {f'{count} segments' if count else 'impossible'}.")
        if fault != "format":
            print()
