"""Links to the site. One names a board, a lesson or a game, and never code or a path."""

from collections.abc import Iterator, Mapping
from io import BufferedReader, BytesIO
from pathlib import Path
from urllib.parse import parse_qsl, quote, urlencode

from core.board import Board, RuleError
from core.words import capitalised, join_words
from puzzles.api import dumps
from puzzles.files.sources import ReadResult, bundled_name, read_stream, split_number
from puzzles.lessons.library import bundled_lessons, is_lesson
from puzzles.preferences import Preferences
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.errors import NeedsUserError
from puzzles.shared.option import whole_number
from puzzles.shared.overrides import Overrides
from tui import page
from tui.flows.boards import open_set
from tui.flows.learning import abandon_lesson, read_and_open
from tui.flows.new_games import play_set
from tui.modes.compare import CompareMode
from tui.prompts import Explained
from tui.session.board_set import BoardSet
from tui.session.session import Session

SUBJECTS = "board", "text", "lesson", "play"
DETAILS = "strategy", "rival", "step"
TITLE_OF_SET = "The link"
LINKED_SOURCE = "link/Linked board"
"""There is no such folder, so the text of a link can name no file beside it."""


async def open_link(session: Session, fragment: str) -> None:
    """Open what follows the # of a link. If that cannot be done, say why."""
    fields = dict(parse_qsl(fragment, keep_blank_values=True))
    try:
        await _open(session, fields)
    except ValueError as error:
        # A passing message could be missed, and another board be taken for the one that was meant.
        reason = Explained("", capitalised(str(error)), can_be_chosen=False)
        await session.prompts.choose_explained("This link cannot be opened", {None: reason})


async def _open(session: Session, fields: Mapping[str, str]) -> None:
    subject = _subject_of(fields)
    value = fields[subject]
    if subject == "lesson":
        await read_and_open(session, _lesson_named(session, value))
        return
    board_set, index = _set_of_text(value) if subject == "text" else _set_named(session, value)
    selection, errors = board_set.find(index or 0)
    if errors and not isinstance(errors[0], NeedsUserError):
        raise RuleError(f"its board cannot be read, as {errors[0].cause}")
    if selection:
        _check_details(selection.board, fields)
    abandon_lesson(session)
    if subject == "play" and selection:
        await play_set(session, board_set, index)
        return
    before = [tab.selection for tab in session.tabs.values()]
    await open_set(session, board_set, index or 0)
    is_open = session.tab.selection not in before  # or else the user kept a draft
    if is_open:
        _show_search(session, fields)


def _subject_of(fields: Mapping[str, str]) -> str:
    rule = f"A link needs one of {join_words(SUBJECTS, 'or')}, and may add {join_words(DETAILS)}."
    for key in fields:
        if key not in (*SUBJECTS, *DETAILS):
            raise RuleError(f"a link has no setting called {key!r}.", rule)
    subjects = [key for key in fields if key in SUBJECTS]
    if len(subjects) != 1:
        raise RuleError(rule)
    [subject] = subjects
    if subject in ("lesson", "play") and len(fields) > 1:
        raise RuleError(f"a link with {subject} can have nothing else.")
    return subject


def _check_details(board: Board, fields: Mapping[str, str]) -> None:
    names = puzzle_of(board).strategies(board)
    for key in "strategy", "rival":
        if key in fields and fields[key] not in names:
            cure = f"It has {join_words(names)}."
            raise RuleError(f"{fields[key]!r} is not a strategy of this board.", cure)
    whole_number(fields.get("step", "0"))


def _named(name: str, paths: list[Path]) -> Path | None:
    """Return the added file that has a name, with or without its suffix."""
    exact = [path for path in paths if path.name == name]
    alike = [path for path in paths if name.lower() in (path.name.lower(), path.stem.lower())]
    return next(iter(exact or alike), None)


def _lesson_named(session: Session, name: str) -> str:
    if name.lower() in bundled_lessons():
        return name
    added = [path for path in session.launch.added if is_lesson(path)]
    path = _named(name, added)
    if not path:
        names = [*(path.stem for path in added), *bundled_lessons()]
        raise RuleError(f"there is no lesson called {name!r}.", f"There are {join_words(names)}.")
    return str(path)


def _set_named(session: Session, name: str) -> tuple[BoardSet, int | None]:
    whole, number = split_number(name)
    added = [path for path in session.launch.added if not is_lesson(path)]
    source = whole if bundled_name(whole) else _named(whole, added)
    if not source:
        names = [*(path.stem for path in added), *PUZZLES]
        cure = f"There are {join_words(names)}, and levels such as traffic-easy."
        raise RuleError(f"there is no board called {name!r}.", cure)
    # The site's maker saw any notices about the file, in the build.
    board_set = BoardSet.of(str(source), Overrides())
    if number is None:
        return board_set, None
    if number < 1 or not board_set.get(number - 1):
        raise RuleError(f"there is no board {number} in {whole}.")
    return board_set, number - 1


def _set_of_text(text: str) -> tuple[BoardSet, None]:
    def read(overrides: Overrides) -> Iterator[ReadResult]:
        return read_stream(BufferedReader(BytesIO(text.encode())), LINKED_SOURCE, overrides)

    return BoardSet(TITLE_OF_SET, read, Overrides()), None


def _show_search(session: Session, fields: Mapping[str, str]) -> None:
    tab = session.tab
    board = tab.selection.board
    tab.use_preferences(Preferences(), searches_again=False)  # as the link's maker had them
    tab.watch(board)
    strategies = tab.strategies.strategies_for(board)
    _check_details(board, fields)  # The user may only now have chosen how the board is read.
    session.settings.playing[board.puzzle] = ""  # so that the next visit starts on this board
    if "strategy" in fields:
        tab.use_strategy(fields["strategy"], board)
    if "rival" in fields:
        racers = [tab.strategies.strategy_for(board), strategies[fields["rival"]]]
        tab.enter(CompareMode(session.prompts, board, racers))
    if "step" in fields:
        tab.mode.go_to(whole_number(fields["step"]))


def copy_link(session: Session) -> None:
    """Have the page copy a link to the lesson, the game or the search on show."""
    fragment = urlencode(_fields_of_screen(session), safe=":", quote_via=quote)
    page.send("copy_link", fragment=fragment)


def _fields_of_screen(session: Session) -> dict[str, object]:
    tab = session.tab
    classroom = session.classroom
    if classroom and classroom.is_on_script(tab.mode):
        lesson = Path(classroom.key)
        if classroom.key not in bundled_lessons() and lesson not in session.launch.added:
            raise RuleError("this lesson is not part of the site, so no link can lead to it.")
        return {"lesson": lesson.name}

    if tab.mode.is_playing:
        return _fields_of_game(session, tab.mode.board)
    board = tab.mode.current_board()
    name = _name_of(session, board)
    fields: dict[str, object] = {"board": name} if name else {"text": dumps(board)}
    return fields | _fields_of_search(session, board)


def _fields_of_game(session: Session, board: Board) -> dict[str, object]:
    name = _name_of(session, board)
    if name:
        return {"play": name}
    session.prompts.tell("This link opens the board for watching. From there, p plays it.")
    return {"text": dumps(board)}


def _fields_of_search(session: Session, board: Board) -> dict[str, object]:
    tab = session.tab
    strategies = [timeline.strategy for timeline in tab.mode.timelines]
    if not strategies:
        return {}
    ours = tab.puzzle.strategies(board)
    if any(strategy.name not in ours for strategy in strategies):
        session.prompts.tell("A link carries no code, so this one leads to the board alone.")
        return {}
    names = [strategy.name for strategy in strategies]
    fields: dict[str, object] = dict(zip(("strategy", "rival"), names, strict=False))
    preferences = tab.strategies.preferences
    is_tuned = preferences.heuristic or preferences.weight is not None
    if is_tuned and any(strategy.takes for strategy in strategies):
        # The same step of the usual search would be another moment.
        session.prompts.tell("A link carries no heuristic or weight, so this one has no step.")
        return fields
    return fields | {"step": tab.mode.position}


def _name_of(session: Session, board: Board) -> str | None:
    """Return the name of a bundled or an added board, if this is one, unchanged."""
    selection = session.tab.selection
    entry = selection.entry
    if board != selection.board:
        return None
    if bundled_name(entry.source):
        return f"{entry.source}:{entry.number}"
    if selection.path in session.launch.added:
        return f"{Path(entry.source).name}:{entry.number}"
    return None
