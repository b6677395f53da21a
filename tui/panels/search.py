"""The side panels. Each is a pure function from a recorded search and a position to rows."""

from itertools import islice
from typing import Any

from rich.cells import set_cell_size

from core.replay.tree import LEAVES, NO_NODE
from core.search.events import Kind
from core.search.outcomes import Solved
from core.words import format_cost
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row
from tui.panels.rows import beside, paragraph
from tui.verdicts import playback_of

MOST_STACKED = 200
MOST_BARS = 4
QUEUE_WIDTH = 38
MOST_MOVES = 200
MOST_LEVELS = 7
MOST_SIBLINGS, MOST_CHILDREN = 3, 12
_NO_TREE = "The path to the current node will show here: ● on the path, ○ off it, × pruned."
SPARKS = "▁▂▃▄▅▆▇█"


def frontier_rows(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    """What the search has yet to do: its stack, or the best of its queue."""
    tree = timeline.tree
    node, size = tree.node_at(position), tree.frontier_size(position)
    if node != NO_NODE and tree.kind(node) is Kind.OPEN:
        return _queue(timeline, position, width, height)
    if not position:
        return paragraph("Once the search runs, this shows what it has yet to do.", width, "faint")
    if not size:
        return [Row(" Nothing is on the stack.", "faint")]
    label = timeline.view_at(position).label
    rows = [Row("  depth  node", "faint")]
    for below, frame in enumerate(islice(tree.lineage(node), MOST_STACKED)):
        text = f"{' ' if below else '▶'}{size - 1 - below:>6,}  {label(timeline.log[frame])}"
        rows.append(Row(text, "" if below else "current", frame + 1))
    if size > MOST_STACKED:
        rows.append(Row(f"  … {size - MOST_STACKED:,} more", "faint"))
    return rows


def _queue(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    tree, label = timeline.tree, timeline.view_at(position).label
    by_f = tree.frontier.sizes(position)
    is_flat = height < 10 and width >= 2 * QUEUE_WIDTH
    priority = timeline.strategy.priority.replace(" ", "")
    if not priority:
        bars = []
    elif is_flat:
        bars = _histogram(priority, by_f, width - QUEUE_WIDTH, max(1, height))
    else:
        bars = _histogram(priority, by_f, width, max(1, min(MOST_BARS, height // 4)))
    best = tree.frontier.best(position, max(1, height - (1 if is_flat else len(bars) + 2)))
    if not best:
        return [Row(" The frontier is empty.", "faint")]
    columns = dict.fromkeys(filter(None, (*timeline.strategy.costs_shown, priority)))
    rows = [Row(f"{'frontier':>9}{' ' * 8}" + "".join(f"{c:>6}" for c in columns), "faint")]
    for rank, number in enumerate(best):
        node, (_, g, h, f) = tree.frontier.opened_at[number], tree.frontier.costs(number)
        costs = {priority: f, "g": g, "h": h}
        name = set_cell_size(label(timeline.log[node]), 10)
        figures = "".join(f"{format_cost(costs[column]):>6}" for column in columns)
        text = f"{'next ▶' if not rank else '':>6} {name}{figures}"
        rows.append(Row(text, "" if rank else "accent", node + 1))
    if is_flat:
        return beside(rows, bars, QUEUE_WIDTH)
    more = sum(by_f.values()) - len(best)
    return [*rows, Row(f"  … {more:,} more" if more else "", "faint"), *bars]


def _histogram(priority: str, by_f: dict[int, int], width: int, most: int) -> list[Row]:
    """The last bar takes in all the higher values."""
    counts = [(f"{priority} {f}", count) for f, count in sorted(by_f.items())]
    if len(counts) > most:
        counts[most - 1 :] = [(counts[most - 1][0] + "+", sum(n for _, n in counts[most - 1 :]))]
    tallest, room = max((count for _, count in counts), default=1), max(1, width - 19)
    return [
        Row(f" {name:<5} {'▆' * max(1, room * count // tallest)} {count:,}", "accent")
        for name, count in counts
    ]


def code_rows(timeline: Timeline[Any], position: int, _width: int, _height: int) -> list[Row]:
    code = timeline.strategy.code
    lit = code.line_of.get(timeline.log[position - 1][0]) if position else None
    return [
        Row(f"▶{line}", "current") if number == lit else Row(f" {line}")
        for number, line in enumerate(code.lines)
    ]


def move_rows(playback: Playback[Any], made: int) -> list[Row]:
    """A long solution is listed only round the move just made."""
    first, rows = max(1, made - MOST_MOVES // 2), []
    for n in range(first, min(len(playback), first + MOST_MOVES) + 1):
        pointer, tone = ("▶", "current") if n == made else (" ", "")
        rows.append(Row(f"{pointer}{n:>4}  {playback.name(n - 1)}", tone, n))
    return rows


def solution_rows(timeline: Timeline[Any], position: int, _width: int, _height: int) -> list[Row]:
    if position < len(timeline) or not timeline.finished:
        return [Row("None found yet.", "faint"), Row("v solves it now.", "faint", "solution")]
    if not isinstance(timeline.outcome, Solved):
        return [Row("The search ended with none.", "faint")]
    moves = move_rows(playback_of(timeline.board, timeline.outcome), 0)
    rows = Row(" v plays these moves", "faint"), *moves
    return [row._replace(target="solution") for row in rows]


def tree_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    """The current node's ancestors, and the latest branches of each."""
    tree, view = timeline.tree, timeline.view_at(position)
    current = tree.node_at(position)
    path = list(islice(tree.lineage(current), max(2, min(MOST_LEVELS * 2, width // 5))))[::-1]
    rows: list[Row] = []

    def add(node: int, depth: int, on_path: bool) -> None:
        event, kind = timeline.log[node], tree.kind(node)
        text, tone = view.label(event), ""
        if kind in LEAVES:
            text = f"× {text} {event[0].title}".replace("  ", " ")
            tone = "bad" if kind is Kind.PRUNE else "faint"
        elif kind is Kind.OPEN:
            glyph = "○" if tree.closed_at(node) >= position else "●"
            priority = timeline.strategy.priority.replace(" ", "")
            text = f"{glyph} {text}"
            text += f"  {priority} {format_cost(tree.costs(node).f)}" if priority else ""
        else:
            text, tone = (f"● {text}", "") if on_path else (f"○ {text} done", "faint")
        if node == current:
            text, tone = f"▶{text[1:]}", "current"
        rows.append(Row(" " * depth + ("└" if on_path else "├") + text, tone, node + 1))

    def add_branches(parent: int, child: int | None, depth: int) -> None:
        """A best-first node has all its children at once; a depth-first one gains them in turn."""
        is_best_first = parent != NO_NODE and tree.kind(parent) is Kind.OPEN
        until = position if child is None or is_best_first else child
        most = MOST_CHILDREN if child is None else MOST_SIBLINGS
        others = list(islice((n for n in tree.children(parent, until) if n != child), most + 1))
        if len(others) > most:
            rows.append(Row(" " * depth + "├…", "faint"))
        for other in reversed(others[:most]):
            add(other, depth, on_path=False)

    if path and tree.owners[path[0]] != NO_NODE:
        rows.append(Row("… levels above", "faint", tree.owners[path[0]] + 1))
    for depth, node in enumerate(path):
        if depth:
            add_branches(path[depth - 1], node, depth)
        add(node, depth, on_path=True)
    add_branches(current, None, len(path))
    return rows or paragraph(_NO_TREE, width, "faint")


def counters(timeline: Timeline[Any], position: int) -> str:
    """The few figures that are always in view."""
    totals = timeline.log.by_kind(position)
    names = {Kind.PRUNE: "pruned", Kind.DUPLICATE: "duplicates", Kind.BACKTRACK: "backtracks"}
    rest = [f"{name} {totals[kind]:,}" for kind, name in names.items() if totals[kind]]
    return "  ".join([f"expanded {totals[Kind.EXPAND]:,}", *rest])


def stats_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    totals, tree, width = timeline.log.by_kind(position), timeline.tree, max(24, min(width, 48))

    def figure(name: str, number: int, tone: str = "") -> Row:
        return Row(f" {name:<{width - 14}}{number:>12,}", tone)

    counts = timeline.log.counts(position).most_common()
    prunes = [(step.title, count) for step, count in counts if step.kind is Kind.PRUNE]
    columns = max(1, min(width - 2, position))
    sizes = [tree.frontier_size(position * (n + 1) // columns) for n in range(columns)]
    sparkline = "".join(SPARKS[size * (len(SPARKS) - 1) // max(1, *sizes)] for size in sizes)
    return [
        figure("expansions", totals[Kind.EXPAND]),
        figure("backtracks", totals[Kind.BACKTRACK]),
        figure("duplicates", totals[Kind.DUPLICATE]),
        figure("prunes", totals[Kind.PRUNE]),
        *(figure(f"  {title}", count, "faint") for title, count in prunes),
        figure("frontier", tree.frontier_size(position)),
        figure("peak frontier", tree.peak_frontier(position)),
        Row(""),
        Row(" frontier over time", "faint"),
        Row(f" {sparkline}", "accent"),
    ]
