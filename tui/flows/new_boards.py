"""Making a new board: generating one from a preset, or starting a blank one in the editor."""

from typing import Any

from core.running.task import Task
from puzzles.shared.generator import BoardGenerator, Preset, Request, fresh_seed
from puzzles.shared.option import Option, whole_number
from tui.flows.boards import show_board
from tui.flows.saving import may_leave_draft
from tui.modes.watch import MakingMode
from tui.prompts import Prompts
from tui.session.session import Session

GENERATING_SECONDS = 120
MAKING_SPEED = 8
SEED = Option("seed", "the same seed gives the same board", type=whole_number)


async def new_board(session: Session) -> None:
    """Ask what kind of board to make, and make it."""
    puzzle = session.tab.puzzle
    generator = puzzle.generator() if puzzle.generator else None
    presets = generator.presets if generator else ()
    menu = {index: preset.title for index, preset in enumerate(presets)}
    blank = len(presets)
    if puzzle.editor:
        menu[blank] = "A blank board, to edit"
    choice = await session.prompts.choose("New board", menu)
    if choice == blank:
        await _edit_blank_board(session)
    elif generator and choice is not None:
        request = await _ask_request(session.prompts, presets[choice])
        if request:
            await _generate(session, generator, request)


async def _edit_blank_board(session: Session) -> None:
    if not await may_leave_draft(session):
        return
    tab = session.tab
    mode = tab.new_editor(tab.selection.board)
    mode.start_blank()
    tab.open_editor(mode)


async def enter_card(session: Session) -> None:
    """Open the editor on the blank board of a printed card, which the user then copies."""
    tab = next(tab for tab in session.tabs.values() if tab.puzzle.card)
    session.switch_to(tab.puzzle.name)
    if not await may_leave_draft(session):
        return
    mode = tab.new_editor(tab.selection.board)
    mode.start_card()
    tab.open_editor(mode)


async def _ask_request(prompts: Prompts, preset: Preset) -> Request | None:
    """Show a form with the preset's options and a seed."""

    def read(*texts: str) -> Request:
        *option_texts, seed_text = texts
        values = dict(preset.values)
        for option, text in zip(preset.asks, option_texts, strict=True):
            option.parse(text)  # a bad value raises, and the form then stays open
            values[option.name] = text
        seed = SEED.parse(seed_text)
        return Request(fresh_seed() if seed is None else seed, values)

    fields = {
        _label_of(option): preset.values.get(option.name, option.default)
        for option in (*preset.asks, SEED)
    }
    return await prompts.fill_in(preset.title, fields, read)


def _label_of(option: Option) -> str:
    name = option.title or option.name.capitalize()
    if option.choices:
        first, second, *others = option.choices  # a wrong value is answered with them all
        return f"{name} ({first}, {second}{', …' if others else ''})"
    return name if option.default else f"{name} (optional)"


async def _generate(session: Session, generator: BoardGenerator[Any], request: Request) -> None:
    """Make a board and show it. Unless the user is playing, replay how it was made."""
    prompts = session.prompts
    task = Task(generator.make(request), GENERATING_SECONDS)
    if not await prompts.wait_for(generator.heading, task):
        return
    board = task.result
    if board is None:
        prompts.complain(generator.why_stopped(request, task))
        return
    is_shown = await show_board(session, session.made_here.add(board))
    if not is_shown or session.tab.mode.is_playing:
        return
    making = generator.making_of(board, request)
    if making is not None:
        mode = MakingMode(prompts, making, MAKING_SPEED)
        session.tab.enter(mode)
        mode.player.toggle()
