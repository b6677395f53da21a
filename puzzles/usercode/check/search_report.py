"""What the check of one search found."""

from dataclasses import dataclass, field
from typing import NamedTuple

from core.search.facts import Promise
from core.search.outcomes import UserCodeError
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.check.truth import score
from puzzles.usercode.contract import Description
from puzzles.usercode.sandbox.file import UserFile

MISSING = "the file has no such function, though others in this run do"
_PROMISED = {
    Promise.ANY: "any path",
    Promise.FEWEST_MOVES: "the fewest moves",
    Promise.CHEAPEST: "the cheapest path",
}


class Caveat(NamedTuple):
    """A caveat is something that a user should know about their check, though it is no fault."""

    headline: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.headline}: {self.detail}" if self.detail else self.headline


class Finding(NamedTuple):
    """A finding is one kind of fault, on the smallest board where it showed."""

    call: GradedCall
    usual_cause: str | None
    literal: str = ""
    """The board as a plain program's own source or input."""

    @property
    def fault(self) -> SearchFault:
        assert self.call.fault
        return self.call.fault

    def reason(self, file: UserFile) -> str:
        """Say what went wrong, and quote the line of the file where it did, if that is known."""
        if self.call.ending.line:
            return file.at_line(self.call.ending.line, f"{self.call.grade.why.rstrip('.')}.")
        return self.call.grade.sentence


@dataclass
class SearchReport:
    """A search report holds what the check of one function found."""

    file: UserFile
    function: str | None
    promise: Promise | None = None
    description: Description | None = None
    boards_graded: int = 0
    """The boards that it was graded on, up to its first fault."""
    boards_given_up: int = 0
    """The boards on which it gave no answer, and needed none."""
    findings: list[Finding] = field(default_factory=list)
    """The worst comes first."""
    caveats: list[Caveat] = field(default_factory=list)
    error: UserCodeError | None = None
    """Why it could not be checked."""
    is_missing: bool = False
    """The file lacks this function of its course."""

    @property
    def promised(self) -> str:
        """What the function was held to, in words."""
        return _PROMISED[self.promise or Promise.ANY]

    @property
    def faults(self) -> list[SearchFault]:
        if self.is_missing:
            return [SearchFault.NOT_WRITTEN]
        return list(dict.fromkeys(finding.fault for finding in self.findings))

    @property
    def failure(self) -> GradedCall | None:
        """The call that shows its worst fault."""
        return self.findings[0].call if self.findings else None

    @property
    def usual_cause(self) -> str | None:
        return self.findings[0].usual_cause if self.findings else None

    @property
    def failing_score(self) -> float | None:
        """The length that it gave on the failing board, or the score of its legal path there."""
        if self.failure is None:
            return None
        route = self.failure.grade.route
        if route is None or not self.failure.world.reaches_goal(route):
            return self.failure.ending.length
        return score(route, self.promise or Promise.ANY)
