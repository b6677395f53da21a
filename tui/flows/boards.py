"""Getting from one board to another: paging, listing, opening and generating."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from core.board import Board, Cell
from core.running.task import Task
from core.words import capitalised
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.shared.errors import AmbiguityError, BoardError, Choice, UnfinishedError
from puzzles.shared.generator import BoardGenerator, Preset, Request, fresh_seed
from puzzles.shared.option import Option, whole_number
from puzzles.shared.overrides import Overrides
from tui.flows.learning import choose_lesson, open_lesson
from tui.flows.new_games import open_game, resume_games
from tui.flows.saving import may_leave_draft
from tui.modes.pick_pair import PickPairMode
from tui.modes.player import SPEEDS
from tui.modes.watch import MakingMode
from tui.panels.scores import standing
from tui.prompts import Prompts, ask_number, work
from tui.session.board_set import BoardSet, Selection, is_same_file
from tui.session.session import Session
from tui.stores.games import key_of

MOST_LISTED, MOST_CELLS_LOOKED_UP = 500, 10_000
GENERATING_SECONDS = 120
MAKING_SPEED = 8
SEED = Option("seed", "the same seed gives the same board", type=whole_number)


def _report(session: Session, errors: list[BoardError]) -> None:
    if errors:
        more = f"\n{len(errors) - 1} more could not be read either." if errors[1:] else ""
        session.prompts.complain(f"{errors[0]}{more}")


async def _show(session: Session, selection: Selection) -> bool:
    """If a draft is open on that puzzle's tab, the user is asked first."""
    session.switch_to(selection.board.puzzle)
    before = session.tab.selection
    if not await may_leave_draft(session):
        return False
    saved = session.tab.selection
    if saved is not before and saved.path and is_same_file(selection.entry.source, saved.path):
        selection = saved.board_set.find(selection.position)[0] or saved  # the file has changed
    session.show(selection)
    return True


async def open_launch(session: Session) -> None:
    launch = session.launch
    if launch.board_set:
        await open_set(session, launch.board_set, launch.position)
    launch.notes.deliver_to(session.prompts.tell)
    if session.settings.notice:
        session.prompts.tell(session.settings.notice)
    if launch.strategy or launch.preferences != Preferences():
        _use_options(session)
    is_plain = (
        not (launch.strategy or launch.step is not None) and launch.preferences == Preferences()
    )
    if launch.lesson:
        await open_lesson(session, *launch.lesson)
    elif launch.learns:
        await choose_lesson(session)
    elif is_plain and not launch.board_set:
        resume_games(session)
    if launch.plays:
        await open_game(session)
    session.remember_games()
    if launch.step is not None:
        session.tab.mode.go_to(launch.step)


def _use_options(session: Session) -> None:
    """With no board named, the app opens on a screen where the options apply."""
    launch, able = session.launch, []
    for tab in dict.fromkeys((session.tab, *session.tabs.values())):
        tab.picker.prefer(launch.strategy, launch.preferences)
        tab.use_preferences(launch.preferences)
        if tab.picker.preferred_for(tab.watching.board):
            able.append(tab)
    if able and not launch.board_set:
        session.switch_to(able[0].puzzle.name)


async def turn_page(session: Session, direction: int) -> bool:
    here = session.tab.selection
    selection, errors = here.board_set.find(here.position + direction, direction)
    if errors and isinstance(errors[0], AmbiguityError | UnfinishedError):
        await open_set(session, here.board_set, here.position + direction)
        return session.tab.selection is not here
    _report(session, errors)
    if not selection and not errors:
        end = "last" if direction > 0 else "first"
        session.prompts.tell(f"This is the {end} board of the set.")
    return selection is not None and await _show(session, selection)


async def open_set(session: Session, board_set: BoardSet, index: int = 0) -> None:
    """Whatever goes wrong, the board that was open stays open."""
    selection, errors = board_set.find(index)
    if errors and isinstance(errors[0], AmbiguityError):
        if choice := await _ask_reading(session, board_set, index, errors[0].choices):
            overrides = board_set.overrides.given(choice.option, choice.value)
            await open_set(session, board_set.read_with(overrides), index)
        return
    if errors and isinstance(errors[0], UnfinishedError):
        await _ask_ends(session, board_set, index, errors[0])
        return
    _report(session, errors)
    if selection:
        await _show(session, selection)


async def _ask_ends(
    session: Session, board_set: BoardSet, index: int, unfinished: UnfinishedError
) -> None:
    """Show the ground, and read the file again with the two cells that are picked."""

    ground = unfinished.ground

    def read_between(*cells: Cell) -> None:
        overrides = board_set.overrides
        for option, (row, column) in zip(unfinished.options, cells, strict=True):
            overrides = overrides.given(option, f"{row},{column}")
        # The file is read alone, or these ends would also be given to the others of its set.
        is_alone = board_set.source or not Path(unfinished.source).is_file()
        alone = (
            board_set.read_with(overrides)
            if is_alone
            else BoardSet.of(unfinished.source, overrides)
        )
        selection, errors = alone.find(index if is_alone else 0)
        _report(session, errors)
        if selection:
            session.show(selection)
            player, area = session.tab.watching.player, ground.height * ground.width
            player.speed = next(speed for speed in SPEEDS if speed >= area / 5)  # some ten seconds
            player.toggle()

    session.switch_to(ground.puzzle)
    if await may_leave_draft(session):
        name = Path(unfinished.source).name
        session.tab.enter(PickPairMode(session.prompts, ground, read_between, name))


async def _ask_reading(
    session: Session, board_set: BoardSet, index: int, choices: Sequence[Choice]
) -> Choice | None:
    """Show the board that each choice would give."""
    quiet = replace(board_set.overrides, notify=lambda _note: None)
    boards = [_preview(board_set, index, quiet, choice) for choice in choices]
    scenes = [puzzle_of(board).scene(board) for board in boards if board] if all(boards) else []
    heading = f"{board_set.title} can be read in more than one way. Which is it?"
    labels = {choice: capitalised(choice.description) for choice in choices}
    return await session.prompts.choose_board(heading, labels, scenes, session.palette)


def _preview(board_set: BoardSet, index: int, overrides: Overrides, choice: Choice) -> Board | None:
    """A choice that leaves a second question is shown with the first answer to that."""
    overrides = overrides.given(choice.option, choice.value)
    entry = board_set.read_with(overrides).get(index)
    if entry and isinstance(entry.content, AmbiguityError):
        return _preview(board_set, index, overrides, entry.content.choices[0])
    return None if not entry or isinstance(entry.content, BoardError) else entry.content


async def open_boards(session: Session) -> None:
    prompts, origin = session.prompts, session.tab.selection.path
    folder = origin.parent if origin else Path()
    if path := await prompts.choose_file("Open: type a name, or ↓ to browse", folder):
        await open_set(session, BoardSet.of(str(path.absolute()), Overrides(notify=prompts.tell)))


async def list_boards(session: Session) -> None:
    prompts, (board_set, here, board) = session.prompts, session.tab.selection
    if playing := session.tab.playing:
        playing.sitting.keep()  # for its clock
    while True:
        board_set.read_ahead(here)
        entries, is_playing = board_set.entries, session.tab.mode is session.tab.playing
        first = max(0, min(here - MOST_LISTED // 2, len(entries) - MOST_LISTED))
        choices: dict[int | BoardSet | str, str] = {}
        for index, entry in enumerate(entries[first : first + MOST_LISTED], first):
            content = entry.content
            if isinstance(content, BoardError):
                about = content.message
            else:  # a note may give the answer away
                is_small = content.height * content.width <= MOST_CELLS_LOOKED_UP
                saved = session.games.read(key_of(content)) if is_small else None
                about = standing(saved) or ("" if is_playing else content.note)
            choices[index] = f"{index + 1:>3}  {entry.title:<18} {about}"
        if len(choices) < len(entries) or not board_set.is_whole:
            choices = {"number": "     Go to a board by its number…"} | choices
        for other in session.board_sets:
            if other is not board_set and other.has(board.puzzle):
                choices[other] = f"  ▸  {other.title}"
        for source in puzzle_of(board).sets:
            if all(source != each.source for each in (board_set, *session.board_sets)):
                other = BoardSet.of(source, Overrides())
                choices[other] = f"  ▸  {other.title}"
        choice = await prompts.choose(board_set.title, choices, here)
        if not isinstance(choice, BoardSet):
            break
        board_set, here = choice, 0
    if choice == "number" and (number := await ask_number(prompts, "Board number")):
        choice = await work(prompts, "Reading board {done:,}", board_set.read_to(number - 1))
    if isinstance(choice, int):
        await open_set(session, board_set, choice)


async def new_board(session: Session) -> None:
    tab = session.tab
    generator = tab.puzzle.generator() if tab.puzzle.generator else None
    presets = generator.presets if generator else ()
    choices = {number: preset.title for number, preset in enumerate(presets)}
    if tab.puzzle.editor:
        choices[len(presets)] = "A blank board, to edit"
    if (choice := await session.prompts.choose("New board", choices)) is None:
        return
    if choice == len(presets):
        if await may_leave_draft(session):
            tab.enter(mode := tab.new_editor(tab.selection.board))
            mode.editor.clear()
            mode.saved = mode.editor.draft
    elif generator and (request := await _ask_request(session.prompts, presets[choice])):
        await _generate(session, generator, request)


async def _ask_request(prompts: Prompts, preset: Preset) -> Request | None:
    options = *preset.asks, SEED

    def label(option: Option) -> str:
        hint = ", ".join(option.choices) or ("" if option.default else "optional")
        return option.name.capitalize() + (f" ({hint})" if hint else "")

    def read(*texts: str) -> Request:
        *_, seed = (option.parse(text) for option, text in zip(options, texts, strict=True))
        values = {option.name: text for option, text in zip(preset.asks, texts, strict=False)}
        return Request(fresh_seed() if seed is None else seed, {**preset.values, **values})

    fields = {label(option): preset.values.get(option.name, option.default) for option in options}
    return await prompts.fill_in(preset.title, fields, read)


async def _generate(session: Session, generator: BoardGenerator[Any], request: Request) -> None:
    task = Task(generator.make(request), GENERATING_SECONDS)
    if not await session.prompts.wait_for(generator.heading, task):
        return
    if task.result is None:
        session.prompts.complain(generator.why_stopped(request, task))
        return
    if not await _show(session, session.made_here.add(task.result)):
        return
    if session.tab.mode is session.tab.playing:
        return
    if (making := generator.making_of(task.result, request)) is not None:
        session.tab.enter(mode := MakingMode(session.prompts, making, speed=MAKING_SPEED))
        mode.player.toggle()
