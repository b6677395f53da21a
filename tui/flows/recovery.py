"""Keeping a session's unsaved work as it changes, and offering it at the next start."""

from contextlib import closing, suppress
from time import perf_counter
from typing import NamedTuple
from zlib import crc32

from core.board import Board
from core.words import join_words
from puzzles.files.writing import write_board
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.editor import Draft
from puzzles.shared.overrides import Overrides
from tui.modes.edit import EditMode
from tui.session.board_set import BoardSet, NotReopenedError, Selection
from tui.session.session import Session
from tui.stores.drafts import DraftsFile, DraftStore, KeptDraft
from tui.stores.json_file import Failure

REST_FACTOR = 10
"""A huge draft is slow to write, so each write is followed by a rest so many times as long."""
LONGEST_REST = 2
LONGEST_NAME_SHOWN = 40
CHOICES = {
    "recover": "Recover it",
    "later": "Ask again at the next start",
    "discard": "Discard it",
}


class _UnsavedWork(NamedTuple):
    """This is all that a crash would lose."""

    drafts: dict[str, Draft]
    """The changed draft of each tab that has one, by the tab's puzzle."""
    boards: set[Board]
    """Recovered boards that are in no file and no editor."""


_NO_WORK = _UnsavedWork({}, set())


class _RebuiltEditor(NamedTuple):
    origin: Selection
    mode: EditMode


class Recovery:
    """This copies a session's unsaved work to a store, and brings back what earlier runs lost."""

    def __init__(self, session: Session, store: DraftStore) -> None:
        self.session = session
        self.store = store
        self._last_tried: _UnsavedWork | None = _NO_WORK
        self._checksums: dict[Board, int] = {}
        self._rest_until = 0.0
        self.failure: Failure | None = None
        """Why the unsaved work is not on disk, if it is not."""
        self.has_failed = False

    # Keeping.

    def tick(self) -> None:
        """Keep the unsaved work, unless the rest after the last write is still going on."""
        started = perf_counter()
        if started < self._rest_until:
            return
        self.keep()
        ended = perf_counter()
        self._rest_until = ended + min(REST_FACTOR * (ended - started), LONGEST_REST)

    def keep(self) -> None:
        """Write the unsaved work, if it has changed."""
        work = self._unsaved_work()
        if work == self._last_tried:
            return
        self._last_tried = work
        self.failure = None
        try:
            self.store.write(self._as_kept_drafts(work))
        except OSError as error:
            self.has_failed = True
            if work != _NO_WORK:  # failing to delete the last drafts loses nothing
                self.failure = Failure("Drafts", self.store.folder, error)
        else:
            self.has_failed = False

    def try_again(self) -> None:
        """Have a write that failed made again, even if the work has not changed since."""
        if self.has_failed:
            self._last_tried = None

    def keep_again_if_gone(self) -> None:
        """Write the unsaved work again if another copy has taken it for lost, and removed it."""
        if self.store.has_lost_file:
            self._last_tried = None
            self.keep()

    def close(self) -> None:
        self.try_again()
        self.keep()
        self.store.close()

    def _unsaved_work(self) -> _UnsavedWork:
        session = self.session
        if session.has_quit:
            return _NO_WORK
        drafts = {}
        for name, tab in session.tabs.items():
            mode = tab.unsaved_draft
            if mode:
                drafts[name] = mode.editor.history.now
        return _UnsavedWork(drafts, set(session.unsaved))

    def _as_kept_drafts(self, work: _UnsavedWork) -> list[KeptDraft]:
        kept = []
        for board in work.boards:
            rows, header = puzzle_of(board).header_of(board)
            kept.append(KeptDraft(board.puzzle, rows, header))
        # The draft in view goes last, so that recovery ends on its screen.
        in_view = self.session.tab.puzzle.name
        for puzzle in sorted(work.drafts, key=lambda name: name == in_view):
            kept.append(self._keep_from_editor(puzzle, work.drafts[puzzle]))
        return kept

    def _keep_from_editor(self, puzzle: str, draft: Draft) -> KeptDraft:
        origin = self.session.tabs[puzzle].selection
        if origin.board not in self._checksums:
            self._checksums[origin.board] = _checksum(origin.board)
        return KeptDraft(
            puzzle,
            draft.rows,
            draft.header,
            is_in_editor=True,
            origin=origin.bookmark,
            checksum=self._checksums[origin.board],
        )

    # Recovering.

    async def offer(self) -> None:
        """Ask about whatever was lost. If nothing was, nothing is asked."""
        with closing(self.store.lost(self.session.prompts.tell)) as lost:
            for file, drafts in lost:
                await self._offer_file(file, drafts)

    async def _offer_file(self, file: DraftsFile, drafts: list[KeptDraft]) -> None:
        """Offer the drafts of one file. Delete it if they are discarded, or kept anew."""
        prompts = self.session.prompts
        tabs_needed = [self.session.tabs[draft.puzzle] for draft in drafts if draft.is_in_editor]
        if any(tab.has_unsaved_draft for tab in tabs_needed):
            prompts.tell("An older draft needs the same editor. It will be offered next time.")
            return
        try:
            rebuilt = [self._rebuild(draft) for draft in drafts]
        except Exception:  # whatever a file holds, it must not stop the start
            file.report_damage()
            return
        heading = f"Gridlight ended with unsaved work: {join_words(map(_describe, drafts))}."
        choice = await prompts.choose(heading, CHOICES)
        if choice == "discard":
            file.delete()
        elif choice == "recover":
            for work in rebuilt:
                self._restore(work)
            self.keep()
            if not self.has_failed:
                file.delete()

    def _rebuild(self, draft: KeptDraft) -> _RebuiltEditor | Board:
        """Return a draft as an editor or as a board, without changing the session yet."""
        if not draft.is_in_editor:
            board: Board = PUZZLES[draft.puzzle].notation.build(draft.rows, draft.header)
            return board
        origin = _origin_of(draft)
        mode = self.session.tabs[draft.puzzle].new_editor(origin.board)
        mode.editor.restore(draft.rows, draft.header)
        return _RebuiltEditor(origin, mode)

    def _restore(self, work: _RebuiltEditor | Board) -> None:
        session = self.session
        if isinstance(work, _RebuiltEditor):
            session.show(work.origin)
            session.tab.open_editor(work.mode)
            return
        session.unsaved.add(work)
        selection = session.made_here.add(work)
        if not session.tabs[work.puzzle].has_unsaved_draft:
            session.show(selection)


def _checksum(board: Board) -> int:
    return crc32(write_board(board).encode(errors="replace"))


def _origin_of(draft: KeptDraft) -> Selection:
    """Return the board that a draft came from, if that is still as it was.

    Otherwise return a bundled board, which saving cannot overwrite.
    """
    bundled = BoardSet.of(draft.puzzle, Overrides())
    origin = None
    if draft.origin:
        with suppress(NotReopenedError):
            origin = BoardSet.reopen(draft.origin, bundled)
    # A bundled board cannot be overwritten, and its note may differ from release to release.
    if origin and (not origin.path or _checksum(origin.board) == draft.checksum):
        return origin
    first_bundled = bundled.find(0).selection
    assert first_bundled
    return first_bundled


def _describe(draft: KeptDraft) -> str:
    description = f"a {draft.puzzle} board of {len(draft.rows):,} × {len(draft.rows[0]):,}"
    if "name" in draft.header:
        description += f" ({draft.header['name'][:LONGEST_NAME_SHOWN]})"
    return description
