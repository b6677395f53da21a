"""Writing a session's work to disk as it changes, and speaking up while that cannot be done."""

from core.words import join_words
from tui.flows.recovery import Recovery
from tui.flows.saving import save_everything
from tui.session.session import Session
from tui.stores.json_file import Failure

SECONDS_BEFORE_FIRST_WRITE = 0.5
"""Locks are slow to import, and the first screen must not wait for that."""
SECONDS_BETWEEN_TRIES = 1
STILL_TRYING = "Gridlight keeps trying."


class Keeper:
    """A keeper has each change written, and tries again for as long as that fails."""

    def __init__(self, session: Session, recovery: Recovery) -> None:
        self._session = session
        self._recovery = recovery
        self._failures: list[Failure] = []
        self._seconds_to_wait = SECONDS_BEFORE_FIRST_WRITE

    @property
    def warning(self) -> str:
        """What cannot be kept just now, and why. It is empty while all is well."""
        failures = [
            str(failure) for failure in (*self._failures, self._recovery.failure) if failure
        ]
        return " ".join([*failures, STILL_TRYING]) if failures else ""

    def tick(self, elapsed: float) -> bool:
        """Write what has changed, if that is due. Return whether the warning has changed."""
        warning_before = self.warning
        self._seconds_to_wait -= elapsed
        if self._seconds_to_wait <= 0:
            self.flush()
        self._recovery.tick()
        return self.warning != warning_before

    def flush(self) -> None:
        """Write the games, the progress and the settings now, and the drafts at the next tick."""
        self._failures = self._session.flush()
        self._recovery.try_again()
        is_behind = (
            self._failures or self._recovery.has_failed or self._session.settings.has_changes
        )
        self._seconds_to_wait = SECONDS_BETWEEN_TRIES if is_behind else 0

    async def may_quit(self) -> bool:
        """Return whether the app may end. If that would lose anything, ask the user."""
        session = self._session
        session.keep_games()
        self.flush()
        reasons = [str(failure) for failure in self._failures]
        if reasons:
            reasons.append("Quitting now loses what has not been kept.")
        menu = {"stay": "Go back", "quit": "Quit without saving"}
        puzzles = [name.title() for name in session.puzzles_with_unsaved_work]
        if puzzles:
            reasons.append(f"There is unsaved work in {join_words(puzzles)}.")
            menu = {"save": "Save, then quit…", **menu}
        if not reasons:
            return True
        choice = await session.prompts.choose(" ".join(reasons), menu)
        if choice == "save":
            return await save_everything(session) and await self.may_quit()
        return choice == "quit"
