"""Exports what is on show."""

import math
import os
from pathlib import Path
from typing import NamedTuple

from core.running.task import Task, result_of
from core.search.events import Work
from core.search.outcomes import Outcome, Solved
from core.words import join_sentences, plural
from puzzles.registry import best_search
from puzzles.shared.display.race import Race
from tui.export import stills
from tui.export.errors import ExportError, why_not_exported
from tui.export.exporters import (
    EXPORTERS,
    BoardExporter,
    Exporter,
    FilmExporter,
    PictureExporter,
    check_is_available,
)
from tui.export.files import Export
from tui.export.page import Figure, Still
from tui.flows.saving import file_stem
from tui.modes.base import Mode
from tui.prompts import Prompts, work
from tui.session.session import Session
from tui.session.tab import Tab
from tui.verdicts import verdict

SEARCH_SECONDS = 10


class _Choice(NamedTuple):
    """An entry of the export menu."""

    exporter: Exporter
    name_ending: str = ""
    """This is added to the suggested name, to tell two films of one board apart."""
    is_of_solution: bool = False


def _menu() -> dict[_Choice, str]:
    menu = {}
    for exporter in EXPORTERS:
        name = f"{exporter.name:<8}"
        if isinstance(exporter, FilmExporter):
            menu[_Choice(exporter, "-search")] = name + exporter.about
            menu[_Choice(exporter, "-solution", is_of_solution=True)] = name + "the solution"
        else:
            menu[_Choice(exporter)] = name + exporter.about
    return menu


async def export(session: Session) -> None:
    prompts = session.prompts
    choice = await prompts.choose("Export", _menu())
    if choice is None:
        return
    title = session.tab.selection.entry.title
    path = await _ask_for_path(prompts, choice, title)
    if path is None:
        return
    try:
        check_is_available(choice.exporter)
        target = Export(path, choice.exporter, title, session.palette)
        remark = await work(prompts, "Exporting", _write(target, session.tab, choice))
    except (ExportError, OSError) as error:
        prompts.complain(why_not_exported(path, error))
        return
    if remark is not None:
        prompts.tell(join_sentences(f"Wrote {path}.", remark))


async def _ask_for_path(prompts: Prompts, choice: _Choice, title: str) -> Path | None:
    suffix = choice.exporter.suffix
    suggestion = file_stem(title) + choice.name_ending + suffix
    path = await prompts.choose_file("Export", Path(), suggestion)
    if path is None:
        return None
    if not path.name.lower().endswith(suffix):
        path = path.with_name(path.name + suffix)
    if not os.path.lexists(path):
        return path
    if isinstance(choice.exporter, BoardExporter):
        prompts.complain(f"{path.name} exists, and may hold other boards. Use s to save into it.")
        return None
    choices = {False: "Cancel", True: "Overwrite it"}
    may_overwrite = await prompts.choose(f"{path.name} exists.", choices)
    return path if may_overwrite else None


def _write(target: Export, tab: Tab, choice: _Choice) -> Work[str]:
    """Write the file. Returns a remark on anything that had to be left out, or else ""."""
    mode = tab.mode
    if isinstance(target.exporter, BoardExporter):
        target.write_board(mode.current_board())
    elif isinstance(target.exporter, PictureExporter):
        yield from target.write_still(_still_on_show(tab, target.title))
    elif choice.is_of_solution:
        yield from _write_solution(target, mode)
    elif isinstance(target.exporter, FilmExporter) and mode.racers:
        return (yield from _write_race(target, Race(list(mode.timelines))))
    else:
        return (yield from _write_search(target, tab))
    return ""


def _still_on_show(tab: Tab, title: str) -> Still:
    if tab.mode.racers:
        return stills.of_race(Race(list(tab.mode.timelines)), tab.mode.position, title)
    frame = tab.frame()
    figures = [Figure(pane.scene, frame.corner.text.removesuffix(" ▾")) for pane in frame.panes]
    return Still(title, figures, " ".join(sentence.text for sentence in frame.sentences))


def _write_solution(target: Export, mode: Mode) -> Work[None]:
    board = mode.current_board()
    outcome: Outcome | None = mode.solution
    if outcome is None:
        task = yield from Task(best_search(board), SEARCH_SECONDS).slices()
        outcome = result_of(task).outcome
    if not isinstance(outcome, Solved):
        raise ExportError(f"there is no solution to export. {verdict(board, outcome)}")
    yield from target.write_solution(board, outcome)


def _write_race(target: Export, race: Race) -> Work[str]:
    last = yield from race.recording(math.inf, SEARCH_SECONDS)
    yield from target.write_search(race, last)
    was_stopped = any(timeline.task.stopped_because for timeline in race.timelines)
    if was_stopped or not race.finished:
        return f"It holds the first {plural(last, 'step')} of the race."
    return ""


def _write_search(target: Export, tab: Tab) -> Work[str]:
    """Write the search on show. Where there is none, the board is searched afresh."""
    mode = tab.mode
    timeline = mode.timelines[0] if mode.timelines else tab.new_timeline(mode.current_board())
    remarks = []
    if mode.racers:
        remarks.append(f"A log has room for one search, and this is {timeline.strategy.name}.")
    last = yield from timeline.recording(target.exporter.most_steps, SEARCH_SECONDS)
    written = yield from target.write_search(timeline, last)
    if written < len(timeline) or timeline.task.stopped_because or not timeline.finished:
        remarks.append(f"It holds the first {plural(written, 'step')} of the search.")
    return join_sentences(*remarks)
