"""Getting from one board to another: paging, listing, opening and saving."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from core.board import RuleError
from puzzles.errors import AmbiguityError, BoardError
from puzzles.options import Options
from tui.modes.base import Reply
from tui.modes.edit import EditMode
from tui.modes.replay import whole_number
from tui.screens import files
from tui.screens.picker import FilePicker
from tui.shelf import Shelf

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

MOST_LISTED = 500


def _report(bench: "Workbench", errors: list[BoardError]) -> None:
    if errors:
        more = f"\n{len(errors) - 1} more could not be read either." * (len(errors) > 1)
        bench.complain(f"{errors[0]}{more}")


def turn_page(
    bench: "Workbench", direction: int, then: Callable[["Workbench"], Reply] | None
) -> Reply:
    shelf = bench.place.shelf
    place, errors = shelf.find(bench.place.position + direction, direction)
    _report(bench, errors)
    if place is None:
        if not errors:
            bench.tell(f"This is the {'last' if direction > 0 else 'first'} board of the set.")
        return None
    shown = bench.gridlight.show(place)
    return then(shown) if then else None


async def open_shelf(bench: "Workbench", shelf: Shelf, index: int = 0) -> None:
    """Whatever goes wrong, the board that was open stays open."""
    place, errors = shelf.find(index)
    if errors and isinstance(doubt := errors[0], AmbiguityError) and not shelf.options.format:
        choices = {name: f"As {reading}" for name, reading in doubt.readings.items()}
        if name := await bench.choose(f"{shelf.title} can be read in two ways.", choices):
            await open_shelf(bench, shelf.read_as(name), index)
        return
    _report(bench, errors)
    if place:
        bench.gridlight.show(place)


async def open_file(bench: "Workbench") -> None:
    folder = bench.place.path.parent if bench.place.path else Path()
    if path := await bench.app.push_screen_wait(
        FilePicker("Open: type a name, or ↓ to browse", folder)
    ):
        await open_shelf(bench, Shelf.of(str(path.absolute()), Options(notify=bench.tell)))


async def list_boards(bench: "Workbench") -> None:
    shelf, here = bench.place.shelf, bench.place.position
    while True:
        shelf.read_ahead(here)
        first = max(0, min(here - MOST_LISTED // 2, len(shelf.entries) - MOST_LISTED))
        choices: dict[int | Shelf | str, str] = {}
        for index, entry in enumerate(shelf.entries[first : first + MOST_LISTED], first):
            about = (
                entry.content.message
                if isinstance(entry.content, BoardError)
                else entry.content.note
            )
            choices[index] = f"{index + 1:>3}  {entry.title:<18} {about}"
        if len(choices) < len(shelf.entries) or not shelf.is_whole:
            choices = {"number": "     Go to a board by its number…"} | choices
        others = (
            other for other in bench.gridlight.shelves_for(bench.puzzle) if other is not shelf
        )
        choices |= {other: f"  ▸  {other.title}" for other in others}
        choice = await bench.choose(shelf.title, choices, here)
        if not isinstance(choice, Shelf):
            break
        shelf, here = choice, 0
    if choice == "number" and (number := await bench.ask("Board number", whole_number)):
        choice = await bench.work("Reading board {done:,}", shelf.read_to(number - 1))
    if isinstance(choice, int):
        await open_shelf(bench, shelf, choice)


async def save(bench: "Workbench") -> bool:
    """Save what is on show. The file then stands in for the set that it came from."""
    mode = bench.mode
    try:
        board = mode.position_now()
    except RuleError as error:
        bench.complain(f"Not saved, as {error}")
        return False
    if not (saved := await files.save(bench, board)):
        return False
    path, number = saved
    bench.tell(f"Saved as board {number} of {path}.")
    bench.gridlight.unsaved -= {board, bench.place.board}
    if isinstance(mode, EditMode):
        mode.saved = mode.draft
        place, _ = Shelf.of(str(path.absolute()), Options()).find(number - 1)
        if place:
            bench.gridlight.show(place)
            bench.enter(mode)
    return True


async def settle_draft(bench: "Workbench", then: Callable[[], Reply], keeping: bool) -> None:
    """Ask what to do with an edited board, and go on unless the answer is to keep editing."""
    choices = {"use": "Go on with it, unsaved"} if keeping and _is_valid(bench) else {}
    choices |= {"save": "Save it…", "stay": "Keep editing", "drop": "Discard the changes"}
    choice = await bench.choose("The board has unsaved changes.", choices)
    if choice == "use":
        board = bench.mode.position_now()
        bench.gridlight.unsaved.add(board)
        bench.gridlight.show(bench.gridlight.made_here.add(board))
    elif choice == "drop":
        bench.back_to_watching()
    elif choice != "save" or not await save(bench):
        return
    if reply := then():
        await reply


def _is_valid(bench: "Workbench") -> bool:
    try:
        bench.mode.position_now()
    except RuleError:
        return False
    return True
