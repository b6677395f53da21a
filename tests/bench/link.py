import sys
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from core.link.rules import Link, Tiles
from core.link.searches.rays import Rays
from core.link.solver.pairs import all_paths, first_pairs
from core.running.task import drain, finish
from puzzles import dumps, load, search, solve
from tests.bench.measure import CASES, cpu_seconds, gridlight, process, race, show, show_ratio
from tests.core.boards import cells_by_kind
from tests.large_boards import dominoes, facing_rows
from tests.oracles import link as oracle

random = Random(1)


def huge_boards():
    read_only = "import sys; [list(map(int, line.split())) for line in sys.stdin]"
    for name, share in ("sparse", 0.001), ("dense", 0.9):
        with TemporaryDirectory() as folder, open(path := Path(folder, "in"), "w") as out:
            print(1000, 1000, file=out)
            tiles = []
            for row in range(1, 1001):
                cells = [int(random.random() < share) for _ in range(1000)]
                tiles += [(row, cells.index(1) + 1)] if 1 in cells else []
                print(*cells, file=out)
            print(50, file=out)
            for _ in range(50):
                print(*random.choice(tiles), *random.choice(tiles), file=out)
            print(0, 0, file=out, flush=True)
            ours = gridlight("judge", "hdu1175", stdin=path)
            reading = process(sys.executable, "-c", read_only, stdin=path)
        assert len(ours.output.split()) == 50
        show(
            f"1000 × 1000, {name}, 50 queries",
            f"{ours}; a bare loop reads it in {reading.seconds:.2f} s",
        )


def pairs_against_the_reference():
    deals, size = list(load(CASES / "link/clear-8x18.txt")), (8, 18)
    theirs = [(oracle.tiles_of(deal.tiles.rows), deal.open_border) for deal in deals]
    queries = [
        [
            tuple(map(deal.tiles.place, pair))
            for group in cells_by_kind(deal.tiles)
            for pair in combinations(group, 2)
        ]
        for deal in deals
    ]

    def fresh():
        """Nothing is carried over from an earlier run."""
        return [replace(deal, tiles=Tiles(deal.tiles.cells, deal.tiles.stride)) for deal in deals]

    def our_pairs():
        masks = (Rays(deal.tiles, deal.open_border) for deal in fresh())
        return [
            [rays.joins(*pair) for pair in pairs]
            for rays, pairs in zip(masks, queries, strict=True)
        ]

    def their_pairs():
        return [
            [oracle.joins(tiles, size, *pair, border) for pair in pairs]
            for (tiles, border), pairs in zip(theirs, queries, strict=True)
        ]

    assert our_pairs() == their_pairs()
    ratio, ours = race(their_pairs, our_pairs)
    show_ratio(
        "one pair, full 8 × 18", ratio, 20, f"{1e6 * ours / sum(map(len, queries)):.1f} µs each"
    )

    def all_theirs():
        return [oracle.pairs(tiles, size, border) for tiles, border in theirs]

    ratio, ours = race(
        all_theirs, lambda: [drain(first_pairs(d.tiles, d.open_border, 10_000)) for d in fresh()]
    )
    show_ratio("all pairs, full 8 × 18", ratio, 20, f"{1e6 * ours / len(deals):.0f} µs each")
    ratio, _ = race(all_theirs, lambda: [list(all_paths(deal)) for deal in fresh()])
    show("  and a path for each pair", f"{ratio:.1f}× the reference, which finds no paths")


def corners():
    cells = list(product(range(1, 9), range(1, 11)))

    def asking(a, b, others):
        kinds = dict.fromkeys(others, "2") | {a: "1", b: "1"}
        rows = [[kinds.get((row, column), "") for column in range(1, 11)] for row in range(1, 9)]
        return Link(Tiles.from_rows(rows), open_border=False, connect=(a, b))

    boards = [
        asking(*random.sample(cells, 2), random.sample(cells, random.randrange(80)))
        for _ in range(2000)
    ]
    seconds = cpu_seconds(lambda: [finish(search(board, "corners")) for board in boards * 50], 1)
    show("corners, mean of 100,000 queries", f"{seconds / 100:.3f} ms", "0.1 ms", seconds < 10)
    for border in False, True:
        worst = max(
            solve(
                replace(
                    asking(a, (r, c), [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]),
                    open_border=border,
                ),
                "corners",
            ).expanded
            for a, (r, c) in product(cells, cells)
            if abs(a[0] - r) + abs(a[1] - c) > 1
        )
        show(
            f"corners, walled in, {'open' if border else 'closed'} border",
            f"{worst} nodes at worst",
            "690",
            worst < 690,
        )


def clearing():
    for name in "small", "8x18", "gravity":
        path = CASES / f"link/clear-{name}.txt"
        ran, answers = (
            gridlight("solve", path, "--limit", 10, "--json"),
            path.with_suffix(".out").read_text().split(),
        )
        right = sum(
            record["status"] == answer for record, answer in zip(ran.records, answers, strict=True)
        )
        slowest = max(record["seconds"] for record in ran.records)
        show(
            f"clear-{name}, 10 s a board",
            f"{right} of {len(answers)}, slowest {slowest:.2f} s ({ran})",
            "all",
            right == len(answers),
        )


def run_on(board, command, *options, **how):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "board.txt")).write_text(dumps(board))
        return gridlight(command, path, *options, **how)


def adjacent_pairs():
    for gravity, kinds in product((False, True), (2500, 30, 1)):
        ran = run_on(dominoes(100, kinds, gravity=gravity), "solve")
        is_met = "Solved: 5,000 pairs" in ran.output and ran.seconds < 5 and ran.megabytes < 200
        name = f"100 × 100, {kinds:,} kinds{', gravity' if gravity else ''}"
        show(name, str(ran), "5 s, 200 MB", is_met)


def rows_that_face_each_other():
    ran = run_on(facing_rows(2000), "solve", "--limit", 1)
    show("3 × 2,000, solve --limit 1", str(ran), "2 s", ran.seconds < 2)
    ran = run_on(facing_rows(300), "pairs", "--json", keep=False)
    show("3 × 300, pairs --json", str(ran), "50 MB", ran.megabytes < 50)


if __name__ == "__main__":
    adjacent_pairs()
    rows_that_face_each_other()
    huge_boards()
    clearing()
    pairs_against_the_reference()
    corners()
