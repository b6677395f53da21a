"""Exporting what is on show."""

import math
import os
from pathlib import Path

from core.running.task import Task, result_of
from core.search.events import Work
from core.search.outcomes import Outcome, Solved
from core.words import plural
from puzzles.registry import best_search
from puzzles.shared.display.race import Race
from tui.export import files, stills
from tui.export.page import Figure, Still
from tui.flows.saving import file_stem
from tui.modes.compare import CompareMode
from tui.modes.replay import SolutionMode
from tui.modes.watch import WatchMode
from tui.prompts import work
from tui.session.session import Session
from tui.verdicts import verdict

EXPORTS = {
    ".svg": "SVG     this picture, for slides",
    ".png": "PNG     this picture",
    "-search.gif": "GIF     the search",
    "-solution.gif": "GIF     the solution",
    ".jsonl": "JSONL   the search, an event a line",
    ".trace.json": "Posthoc a trace of the search",
    ".txt": "Text    the board, in Gridlight's format",
}
SEARCH_SECONDS = 10


async def export(session: Session) -> None:
    prompts = session.prompts
    if not (kind := await prompts.choose("Export", EXPORTS)):
        return
    suggestion = file_stem(session.tab.selection.entry.title) + kind
    if not (path := await prompts.choose_file("Export", Path(), suggestion)):
        return
    suffix = kind[kind.index(".") :]
    if not path.name.lower().endswith(suffix):
        path = path.with_name(path.name + suffix)
    if os.path.lexists(path):
        if kind == ".txt":
            advice = "Use s to save into it."
            prompts.complain(f"{path.name} exists, and may hold other boards. {advice}")
            return
        choices = {False: "Cancel", True: "Overwrite it"}
        if not await prompts.choose(f"{path.name} exists.", choices):
            return
    try:
        files.suffix_of(path)
        if note := await work(prompts, "Exporting", _write(session, kind, path)):
            prompts.tell(note)
    except (files.ExportError, OSError) as error:
        prompts.complain(files.failure(path, error))


def _write(session: Session, kind: str, path: Path) -> Work[str]:
    tab, mode, palette = session.tab, session.tab.mode, session.palette
    title, note = tab.selection.entry.title, f"Wrote {path}."
    if kind in files.STILL_SUFFIXES:
        if isinstance(mode, CompareMode):
            still = stills.of_race(Race(mode.race.timelines), mode.player.position, title)
        else:
            frame = tab.frame()
            figures = [Figure(pane.scene, frame.strategy) for pane in frame.panes]
            still = Still(title, figures, " ".join(each.text for each in frame.sentences))
        yield from files.export_still(path, still, palette)
    elif kind == "-search.gif" and isinstance(mode, CompareMode):
        race = Race(mode.race.timelines)
        last = yield from race.recording(math.inf, SEARCH_SECONDS)
        yield from files.export_search(path, race, last, title, palette)
        if not race.finished or any(each.task.stopped_because for each in race.timelines):
            note += f" It holds the first {plural(last, 'step')} of the race."
    elif kind == ".txt":
        yield from files.export_board(path, mode.current_board())
    elif kind == "-solution.gif":
        board = mode.current_board()
        if isinstance(mode, SolutionMode):
            outcome: Outcome = mode.playback.solved
        else:
            task = yield from Task(best_search(board), SEARCH_SECONDS).slices()
            outcome = result_of(task).outcome
        if not isinstance(outcome, Solved):
            raise files.ExportError(f"there is no solution to export. {verdict(board, outcome)}")
        yield from files.export_solution(path, board, outcome, title, palette)
    else:
        board = mode.current_board()
        if isinstance(mode, CompareMode):
            timeline = mode.race.timelines[0]
            note += f" A log has room for one search, and this is {timeline.strategy.name}."
        else:
            timeline = mode.timeline if isinstance(mode, WatchMode) else tab.new_timeline(board)
        last = yield from timeline.recording(files.most_events(kind), SEARCH_SECONDS)
        last = yield from files.export_search(path, timeline, last, title, palette)
        if last < len(timeline) or timeline.task.stopped_because or not timeline.finished:
            note += f" It holds the first {plural(last, 'step')} of the search."
    return note
