"""Asking for a new board, and making it."""

from core.search.task import Task
from puzzles.generating import BoardGenerator, Preset, Request, fresh_seed
from puzzles.options import Option, whole_number
from tui.session.modes.edit import EditMode
from tui.session.modes.watch import MakingMode
from tui.session.prompts import Prompts
from tui.session.session import Session

SECONDS = 120
SEED = Option("seed", "the same seed gives the same board", type=whole_number)


async def new_board(session: Session) -> None:
    tab, generator = session.tab, session.tab.puzzle.generator
    presets = generator.presets if generator else ()
    choices = {number: preset.title for number, preset in enumerate(presets)}
    if tab.puzzle.editor:
        choices[len(presets)] = "A blank board, to edit"
    if (choice := await session.prompts.choose("New board", choices)) is None:
        return
    if choice == len(presets):
        tab.enter(mode := EditMode(session.prompts, tab.selection.board))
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


async def _generate(session: Session, generator: BoardGenerator, request: Request) -> None:
    task = Task(generator.make(request), SECONDS)
    if not await session.prompts.wait_for(generator.heading, task):
        return
    if task.result is None:
        session.prompts.complain(generator.why_stopped(request, task))
        return
    session.show(session.made_here.add(task.result))
    if (making := generator.making_of(task.result, request)) is not None:
        session.tab.enter(mode := MakingMode(session.prompts, making, speed=60))
        mode.player.toggle()
