"""Exports what is on show."""

import math
import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from core.running.task import Task, result_of
from core.search.events import Work
from core.search.outcomes import Outcome, Solved
from core.words import join_sentences, plural
from puzzles.registry import best_search
from puzzles.shared.display.race import Race
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline
from tui.export import stills
from tui.export.errors import ExportError, why_not_exported
from tui.export.exporters import (
    EXPORTERS,
    SHEET,
    BoardExporter,
    Exporter,
    FilmExporter,
    PictureExporter,
    check_is_available,
)
from tui.export.files import Export
from tui.export.stills import Figure, Still
from tui.flows.saving import file_stem
from tui.frame import MENU_MARK, Card
from tui.modes.base import Mode
from tui.prompts import Prompts, work
from tui.session.board_set import BoardSet
from tui.session.session import Session
from tui.session.tab import Tab
from tui.verdicts import shown_verdict

SEARCH_SECONDS = 10


class _Choice(NamedTuple):
    """An entry of the export menu."""

    exporter: Exporter
    name_ending: str = ""
    """This is added to the suggested name, to tell two films of one board apart."""
    is_of_solution: bool = False


def _menu(session: Session) -> dict[_Choice, str]:
    """List what can be made of what is on show. Only a search or a race has a search's formats."""
    menu = {}
    for exporter in EXPORTERS:
        if session.launch.is_on_site and exporter.needs_pillow:
            continue
        for subject, choice in _choices(exporter, session.tab.mode).items():
            menu[choice] = f"{subject}, as {exporter.name}"
    menu[_Choice(SHEET, "-cards")] = f"This set of boards, as {SHEET.name}"
    return menu


def _choices(exporter: Exporter, mode: Mode) -> dict[str, _Choice]:
    """Return the entries for one kind of file, by what each would hold."""
    if isinstance(exporter, PictureExporter):
        return {"This picture": _Choice(exporter)}
    if isinstance(exporter, BoardExporter):
        return {"The board": _Choice(exporter)}
    has_one_search = len(mode.timelines) == 1
    if not isinstance(exporter, FilmExporter):
        return {"The search": _Choice(exporter)} if has_one_search else {}
    if mode.racers:
        return {"The race": _Choice(exporter, "-race")}
    films = {}
    if has_one_search:
        films["The search"] = _Choice(exporter, "-search")
    if has_one_search or mode.solution:
        films["The solution"] = _Choice(exporter, "-solution", is_of_solution=True)
    return films


async def export(session: Session) -> None:
    prompts = session.prompts
    choice = await prompts.choose("Export", _menu(session))
    if choice is None:
        return
    selection = session.tab.selection
    title = selection.board_set.title if choice.exporter is SHEET else selection.entry.title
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
    if not isinstance(choice.exporter, BoardExporter | PictureExporter):
        session.tab.count_as_help()  # the file holds a search or a solution
    if remark is not None:
        prompts.deliver(path, holds_boards=isinstance(choice.exporter, BoardExporter))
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
    elif target.exporter is SHEET:
        return (yield from _write_sheet(target, tab.selection.board_set))
    elif choice.is_of_solution:
        yield from _write_solution(target, mode)
    elif mode.racers:
        return (yield from _write_race(target, Race(list(mode.timelines))))
    else:
        return (yield from _write_search(target, mode.timelines[0]))
    return ""


def _still_on_show(tab: Tab, title: str) -> Still:
    if tab.mode.racers:
        return stills.of_race(Race(list(tab.mode.timelines)), tab.mode.position, title)
    frame = tab.frame()
    figures = [Figure(pane.scene, pane.title) for pane in frame.panes]
    sentences = _result_on(frame.card) if frame.card and tab.mode.has_won else frame.sentences
    return Still(title, figures, sentences, frame.corner.text.removesuffix(MENU_MARK))


def _result_on(card: Card) -> list[Sentence]:
    """Put the words of a result card in one line, without its stars, bars and buttons."""
    rows = [row for row in card.rows if not any(part.command for part in row.parts)]
    phrases = [row.text.strip() for row in rows if any(map(str.isalpha, row.text))]
    return [Sentence(" · ".join(phrases), "good")]


def _write_solution(target: Export, mode: Mode) -> Work[None]:
    board = mode.current_board()
    outcome: Outcome | None = mode.solution
    if outcome is None:
        task = yield from Task(best_search(board), SEARCH_SECONDS).slices()
        outcome = result_of(task).outcome
    if not isinstance(outcome, Solved):
        raise ExportError(f"there is no solution to export. {shown_verdict(board, outcome)}")
    yield from target.write_solution(board, outcome)


def _write_sheet(target: Export, board_set: BoardSet) -> Work[str]:
    yield from board_set.read_to(sys.maxsize)
    shortfall = yield from target.write_sheet(board_set.entries, SEARCH_SECONDS)
    return join_sentences(shortfall.remark, *map(str, shortfall.errors[:1]))


def _write_race(target: Export, race: Race) -> Work[str]:
    last = yield from race.recording(math.inf, SEARCH_SECONDS)
    yield from target.write_search(race, last)
    was_stopped = any(timeline.task.stopped_because for timeline in race.timelines)
    if was_stopped or not race.finished:
        return f"It holds the first {plural(last, 'step')} of the race."
    return ""


def _write_search(target: Export, timeline: Timeline[Any]) -> Work[str]:
    last = yield from timeline.recording(target.exporter.most_steps, SEARCH_SECONDS)
    written = yield from target.write_search(timeline, last)
    if written < len(timeline) or timeline.task.stopped_because or not timeline.finished:
        return f"It holds the first {plural(written, 'step')} of the search."
    return ""
