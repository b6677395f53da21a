"""Asking the user's process to run their searches, or their heuristic."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing

from core.board import Board
from core.running.platform import IN_BROWSER
from core.search.events import Event, Work, progress
from puzzles.usercode.contract import Description
from puzzles.usercode.sandbox.file import UserFile, UserFileError
from puzzles.usercode.sandbox.pipes import PipeConnection
from puzzles.usercode.sandbox.protocol import (
    BoardLiteral,
    Connection,
    DescribeSearch,
    Ended,
    Ending,
    Estimates,
    EstimateStates,
    Explored,
    ExploreProblem,
    HostLostError,
    ListSearches,
    Record,
    Refusal,
    Reply,
    RunSearches,
    SearchCall,
    SearchNames,
    SetBoard,
    StrayPrint,
    WriteBoard,
)
from puzzles.usercode.sandbox.worker import WorkerConnection
from puzzles.usercode.world import World

STATES_PER_REQUEST = 1024

_WAITING = progress()
_PRINT_WARNING = "this line prints, and its output is dropped. Remove the print."
_NOT_WRITTEN = "this line reaches a part that has yet to be written."
_NEGATIVE_WARNING = (
    "heuristic returned a negative estimate, which a search counts as 0. "
    "Look for a missing abs, or a subtraction the wrong way round."
)


def connect(file: UserFile, world: type[World]) -> Connection:
    """Start a host for a file. This is the one place that chooses what carries the messages."""
    if IN_BROWSER:
        return WorkerConnection(file, world)
    return PipeConnection(file, world)


class NotWrittenError(UserFileError):
    """The user's code reached the line that a course puts in a function yet to be written."""


class UserProcess:
    """This is a running host. A request that it refuses raises `UserFileError`."""

    def __init__(self, file: UserFile, world: type[World]) -> None:
        if not os.path.isfile(file.path):
            raise UserFileError(file, None, "there is no such file. Name a Python file.")
        self._file = file
        self._connection = connect(file, world)
        self._warnings_given: set[str] = set()

    def close(self) -> None:
        self._connection.close()

    def _receive(self, meanwhile: Event = _WAITING) -> Work[Reply]:
        reply = yield from self._connection.receive(meanwhile)
        if isinstance(reply, StrayPrint):
            self._warn_once(reply.line, _PRINT_WARNING)
            reply = yield from self._connection.receive(meanwhile)
        if isinstance(reply, Refusal) and reply.is_stub:
            raise NotWrittenError(self._file, reply.line, _NOT_WRITTEN)
        if isinstance(reply, Refusal):
            raise UserFileError(self._file, reply.line, reply.message)
        return reply

    def _warn_once(self, line: int | None, warning: str) -> None:
        if warning not in self._warnings_given:
            self._warnings_given.add(warning)
            self._file.notify(self._file.at_line(line, warning))


class SearchProcess(UserProcess):
    """This runs the searches in a file. A search that goes wrong is no error, but an `Ending`."""

    is_lost = False
    """After a hang or a hard crash, the calls that are left need another process."""

    def search_names(self) -> Work[SearchNames]:
        self._connection.send(ListSearches())
        reply = yield from self._receive()
        assert isinstance(reply, SearchNames)
        return reply

    def describe(self, function: str) -> Work[Description]:
        """Work out how a search is called. Raise `UserFileError` if no shape fits it."""
        self._connection.send(DescribeSearch(function))
        reply = yield from self._receive()
        assert isinstance(reply, Description)
        return reply

    def literal(self, function: str, world: World) -> Work[str]:
        """Return a board as a plain program's own source or input."""
        self._connection.send(WriteBoard(function, type(world), world.board))
        reply = yield from self._receive()
        assert isinstance(reply, BoardLiteral)
        return reply.text

    def begin(self, calls: Sequence[SearchCall]) -> None:
        """Start some calls. Take the ending of each from `next_ending`, in order."""
        self._connection.send(RunSearches(calls))

    def next_ending(
        self, records: list[Record] | None = None, meanwhile: Event = _WAITING
    ) -> Work[Ending]:
        """Wait for the next call to end. If it is recorded, add what it does to `records`."""
        try:
            while True:
                reply = yield from self._receive(meanwhile)
                if isinstance(reply, Ending):
                    return reply
                assert records is not None and isinstance(reply, Record)
                records.append(reply)
        except HostLostError as error:
            self.is_lost = True
            how = Ended.OUT_OF_BUDGET if error.ran_out_of_budget else Ended.CRASHED
            return Ending(how, line=error.line, cause=error.message)


def search_names_in(file: UserFile, world: type[World]) -> Work[list[str]]:
    with closing(SearchProcess(file, world)) as process:
        return (yield from process.search_names()).names


class HeuristicProcess(UserProcess):
    """This runs a file's heuristic on one board. Whatever goes wrong is a `UserFileError`."""

    def __init__(self, file: UserFile, world: type[World], board: Board) -> None:
        super().__init__(file, world)
        self._connection.send(SetBoard(world, board, file.function))
        self.known: dict[int, float] = {}
        """The estimate for each state that has been fetched."""

    def estimates(self, states: Sequence[int], meanwhile: Event = _WAITING) -> Work[list[float]]:
        """Return the estimates for some states, without keeping them."""
        self._connection.send(EstimateStates(states))
        reply = yield from self._receive(meanwhile)
        assert isinstance(reply, Estimates)
        if min(reply.values, default=0) < 0:
            self._warn_once(None, _NEGATIVE_WARNING)
        return reply.values

    def fetch(self, states: Iterable[int], meanwhile: Event = _WAITING) -> Work[None]:
        """Add to `known` the estimates for those of these states that it lacks."""
        missing = [state for state in states if state not in self.known]
        if missing:
            values = yield from self.estimates(missing, meanwhile)
            self.known.update(zip(missing, values, strict=True))


class ProblemProcess(UserProcess):
    """This runs a file's own problem class, on one board after another."""

    has_explored = False
    """Whether it has got through any board."""

    def explore(self, request: ExploreProblem) -> Work[Explored]:
        self._connection.send(request)
        reply = yield from self._receive()
        assert isinstance(reply, Explored)
        self.has_explored = True
        return reply


def in_requests(states: Sequence[int]) -> Iterable[tuple[list[int], Event]]:
    """Split states into batches. With each comes an event that tells how many came before it."""
    for first in range(0, len(states), STATES_PER_REQUEST):
        yield list(states[first : first + STATES_PER_REQUEST]), progress(first, len(states))
