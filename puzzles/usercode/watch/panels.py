"""What the panels of a user's search hold at one step."""

from bisect import bisect_right
from collections.abc import Callable

from puzzles.shared.display.extra_panels import (
    ExtraPanel,
    NoticePanel,
    OutputPanel,
    QueuedNode,
    QueuePanel,
    SourcePanel,
)
from puzzles.usercode.watch.transcript import Caption, Transcript

MOST_PRINTED_LINES = 200
OPENING_STEPS = 50
"""So many of the first steps are searched for a line at which to open the source."""


def source_panel(transcript: Transcript, caption: Caption | None) -> ExtraPanel:
    """Return the user's source, with the line of the current step."""
    early_lines = (early.line for early in transcript.captions[:OPENING_STEPS] if early.line)
    current_line = caption.line if caption else None
    return SourcePanel(transcript.source, current_line, next(early_lines, 1))


def output_panel(transcript: Transcript, position: int) -> ExtraPanel:
    """Return the last lines that were printed up to a position."""
    count = bisect_right(transcript.printed, position, key=lambda line: line.position)
    if not count:
        return NoticePanel("Your code has printed nothing up to this step.")
    return OutputPanel(transcript.printed[max(0, count - MOST_PRINTED_LINES) : count])


def queue_panel(
    transcript: Transcript, caption: Caption | None, label_of: Callable[[int], str]
) -> ExtraPanel:
    """Return the user's queue, listed from the end that their code takes from."""
    if caption is None:
        return NoticePanel("Once your search runs, this shows its queue.")
    if not transcript.is_order_seen:
        return NoticePanel("No queue of cells was found among your variables.")
    if caption.queue is None and transcript.queue_name:
        return NoticePanel("Your queue is followed only for the first part of a long search.")
    if caption.queue is None:
        return NoticePanel("No queue was found among your variables. A recursive search has none.")

    nodes = [
        QueuedNode(label_of(node), transcript.nodes[node].g, priority, node == caption.next_node)
        for node, priority in caption.queue.listed
    ]
    has_priorities = bool(nodes) and all(node.priority is not None for node in nodes)
    if has_priorities:
        order = "lowest first"
        # Among equals, only the user's code knows which goes first.
        nodes.sort(key=lambda node: (node.priority, not node.is_next))
    elif len(nodes) > 1 and nodes[-1].is_next:
        order = "last first"
        nodes.reverse()
    else:
        order = "as stored"
    if not has_priorities and len(nodes) < caption.queue.size:
        del nodes[len(nodes) // 2 :]  # These are from the queue's other end.
    return QueuePanel(transcript.queue_name, caption.queue.size, order, has_priorities, nodes)
