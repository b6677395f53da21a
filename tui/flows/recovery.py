"""Keeping a session's unsaved work as it changes, and offering it at the next start."""

from contextlib import closing, suppress
from pathlib import Path
from time import perf_counter
from typing import NamedTuple
from zlib import crc32

from core.board import Board
from core.words import join_words
from puzzles.files.native import write_board
from puzzles.registry import PUZZLES, puzzle_of
from puzzles.shared.editor import Draft
from puzzles.shared.overrides import Overrides
from tui.modes.edit import EditMode
from tui.session.board_set import BoardSet, Selection
from tui.session.session import Session
from tui.stores.drafts import DraftStore, KeptDraft, set_aside
from tui.stores.settings import DAMAGE

REST_FACTOR, LONGEST_REST = 10, 2
"""A huge draft is slow to write, so each write is followed by a rest so many times as long."""
CHOICES = {
    "recover": "Recover it",
    "later": "Ask again at the next start",
    "discard": "Discard it",
}


class _Editing(NamedTuple):
    origin: Selection
    mode: EditMode


class Recovery:
    def __init__(self, session: Session, store: DraftStore) -> None:
        self.session, self.store = session, store
        self._seen: tuple[dict[str, Draft], set[Board]] = {}, set()
        self._checksums: dict[Board, int] = {}
        self._rest_until, self._has_failed = 0.0, False

    # Keeping.

    def tick(self) -> None:
        if (started := perf_counter()) >= self._rest_until:
            self.keep()
            ended = perf_counter()
            self._rest_until = ended + min(REST_FACTOR * (ended - started), LONGEST_REST)

    def keep(self) -> None:
        """Write the unsaved work, if it has changed."""
        session = self.session
        editing = {
            name: mode.editor.history.now
            for name, tab in session.tabs.items()
            if (mode := tab.unsaved_draft)
        }
        work = ({}, set()) if session.has_quit else (editing, set(session.unsaved))
        if work == self._seen:
            return
        self._seen = editing, boards = work
        drafts = [KeptDraft(board.puzzle, *puzzle_of(board).header_of(board)) for board in boards]
        # The draft in view goes last, so that recovery ends on its screen.
        for name in sorted(editing, key=lambda name: name == session.tab.puzzle.name):
            draft = editing[name]
            selection = session.tabs[name].selection
            if selection.board not in self._checksums:
                self._checksums[selection.board] = _checksum(selection.board)
            origin = selection.bookmark, self._checksums[selection.board]
            drafts.append(KeptDraft(name, draft.rows, draft.header, True, *origin))
        try:
            self.store.write(drafts)
            self._has_failed = False
        except OSError as error:
            if not self._has_failed:
                cause = f"Drafts cannot be kept in {self.store.folder}: {error.strerror}."
                session.prompts.complain(f"{cause} A crash would lose this one, so save it with s.")
            self._has_failed = True

    def close(self) -> None:
        self.keep()
        self.store.close()

    # Recovering.

    async def offer(self) -> None:
        """Ask about whatever was lost. If nothing was, nothing is asked."""
        with closing(self.store.lost(self.session.prompts.tell)) as lost:
            for path, drafts in lost:
                if await self._settle(path, drafts):
                    with suppress(OSError):
                        path.unlink()

    async def _settle(self, path: Path, drafts: list[KeptDraft]) -> bool:
        """Returns whether the file is no longer needed."""
        session, prompts = self.session, self.session.prompts
        editors = [session.tabs[draft.puzzle] for draft in drafts if draft.is_in_editor]
        if any(tab.has_unsaved_draft for tab in editors):
            prompts.tell("An older draft needs the same editor. It will be offered next time.")
            return False
        try:
            rebuilt = [self._rebuild(draft) for draft in drafts]
        except DAMAGE:
            set_aside(path, prompts.tell)
            return False
        heading = f"Gridlight ended with unsaved work: {join_words(map(_describe, drafts))}."
        if (choice := await prompts.choose(heading, CHOICES)) != "recover":
            return choice == "discard"
        for draft, work in zip(drafts, rebuilt, strict=True):
            if isinstance(work, _Editing):
                session.show(work.origin)
                session.tab.enter(work.mode)
            else:
                session.unsaved.add(work)
                selection = session.made_here.add(work)
                if not session.tabs[draft.puzzle].has_unsaved_draft:
                    session.show(selection)
        self.keep()
        return not self._has_failed

    def _rebuild(self, draft: KeptDraft) -> _Editing | Board:
        if not draft.is_in_editor:
            board: Board = PUZZLES[draft.puzzle].notation.build(draft.rows, draft.header)
            return board
        origin = _origin(draft)
        mode = self.session.tabs[draft.puzzle].new_editor(origin.board)
        mode.editor.restore(draft.rows, draft.header)
        return _Editing(origin, mode)


def _checksum(board: Board) -> int:
    return crc32(write_board(board).encode(errors="replace"))


def _origin(draft: KeptDraft) -> Selection:
    """The board that a draft came from, or else a bundled one, which saving cannot overwrite."""
    bundled = BoardSet.of(draft.puzzle, Overrides())
    selection = draft.origin and BoardSet.reopen(draft.origin, bundled)
    if not selection or _checksum(selection.board) != draft.checksum:
        selection = bundled.find(0)[0]
    assert selection
    return selection


def _describe(draft: KeptDraft) -> str:
    name = f" ({draft.header['name'][:40]})" if "name" in draft.header else ""
    return f"a {draft.puzzle} board of {len(draft.rows):,} × {len(draft.rows[0]):,}{name}"
