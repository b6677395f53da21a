"""Checking the searches in each file of a class, in turn or side by side."""

from argparse import Namespace
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from core.board import Board
from core.running.task import finish
from core.search.events import T, Work
from core.search.facts import Promise
from core.search.outcomes import UserCodeError
from puzzles.registry import course_for_searches
from puzzles.usercode.check.grading import SearchFault
from puzzles.usercode.check.search import CALL_SECONDS, FileCheck
from puzzles.usercode.check.search_report import Finding, SearchReport
from puzzles.usercode.check.solved_boards import TestBoards
from puzzles.usercode.sandbox.file import TIMEOUT, UserFile, UserFileError
from puzzles.usercode.shapes.names import algorithm_of, promise_of
from tui.cli.output.meter import Meter
from tui.cli.output.search_records import record_of
from tui.cli.output.search_reports import table_row

SECONDS_TO_STOP = 1
"""The watchdog, which also covers loading, waits so much longer for a call to stop gently."""
FILES_AHEAD = 100
"""While one file hangs, each other process may get so far ahead of it."""


class Target(NamedTuple):
    """A target is one FILE[:FUNCTION]. With no function, it is every search in the file."""

    path: str
    function: str


class Marked(NamedTuple):
    """This is one function's report, in plain values that another process can send."""

    record: dict[str, Any]
    row: tuple[str, ...]
    failing_boards: list[Board]

    @classmethod
    def of(cls, report: SearchReport) -> "Marked":
        boards = [failing_board(report, finding) for finding in report.findings]
        return cls(record_of(report), table_row(report), [board for board in boards if board])


class MarkedFile(NamedTuple):
    """This is what was found for one target."""

    functions: list[Marked]
    course_functions: dict[str, str]
    """The name that it has for each of a course's algorithms."""
    lacking: Sequence[str]
    """The algorithms that were wanted of it, if it is a course's file and lacks them."""


def failing_board(report: SearchReport, finding: Finding) -> Board | None:
    """Return the board that shows a fault, named after the function and the fault."""
    if finding.fault is SearchFault.NOT_WRITTEN:
        return None
    name = f"{report.file.path}:{report.function}: {finding.fault}"
    return replace(finding.call.board, name=" ".join(name.split()))


class Marker:
    """A marker checks targets as the command's options say, all on the same boards."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        self._promise = Promise(args.promise) if args.promise else None
        self._shows_progress = True

    @cached_property
    def boards(self) -> TestBoards:
        return TestBoards(course_for_searches(), self._args.cases, self._args.seed)

    def reports(self, target: Target) -> Iterator[SearchReport]:
        """Yield the report of each function as soon as it is ready."""
        with closing(self._file_check(target)) as file_check:
            yield from self._reports_by(file_check, target)

    def mark_class(self, targets: Sequence[Target]) -> Iterator[Marked]:
        """Yield the reports of several files in order, with one for each missing function."""
        if self._args.jobs == 1:
            return self._with_missing((target, self._mark(target)) for target in targets)
        return self._with_missing(self._side_by_side(targets))

    def _file_check(self, target: Target) -> FileCheck:
        timeout = self._args.timeout
        file = UserFile(target.path, timeout + SECONDS_TO_STOP if timeout else TIMEOUT)
        return FileCheck(file, self.boards, timeout or CALL_SECONDS)

    def _follow(self, title: str, work: Work[T]) -> T:
        return Meter(title).follow(work) if self._shows_progress else finish(work)

    def _reports_by(self, file_check: FileCheck, target: Target) -> Iterator[SearchReport]:
        names = [target.function]
        if not target.function:
            try:
                names = self._follow("Loading", file_check.searches())
            except UserCodeError as error:
                yield SearchReport(file_check.file, None, error=error)
                return
        for name in names:
            title = f"{name}: board {{done:,}} of {{total:,}}"
            yield self._follow(title, file_check.check(name, self._promise))

    def _mark(self, target: Target) -> MarkedFile:
        with closing(self._file_check(target)) as file_check:
            reports = list(self._reports_by(file_check, target))
            wanted = algorithm_of(target.function)
            if wanted and reports[0].description is None:
                with suppress(UserCodeError):
                    self._follow("Loading", file_check.searches())
        lacking = [name for name in file_check.lacking if name == wanted or not target.function]
        return MarkedFile(list(map(Marked.of, reports)), _course_functions(reports), lacking)

    def _side_by_side(self, targets: Sequence[Target]) -> Iterator[tuple[Target, MarkedFile]]:
        from tui.cli.workers import map_in_order  # multiprocessing is slow to import

        self._shows_progress = False
        done = 0
        with closing(Meter("File {done:,} of {total:,}")) as meter:
            results: Generator[tuple[Target, MarkedFile | str], None, None] = map_in_order(
                self._mark,
                targets,
                processes=self._args.jobs,
                ahead=FILES_AHEAD,
                if_lost=lambda how: f"the process that checked it {how}. Try fewer --jobs.",
                tick=lambda: meter.show(done, len(targets)),
            )
            with closing(results):
                for target, result in results:
                    done += 1
                    meter.close()
                    yield target, _unchecked(target, result) if isinstance(result, str) else result

    def _with_missing(self, files: Iterable[tuple[Target, MarkedFile]]) -> Iterator[Marked]:
        """Hold a file back until it is known whether any other has what it lacks."""
        in_any_file: dict[str, str] = {}
        in_whole_files: dict[str, str] = {}  # Naming one file's function asks nothing of others.
        waiting: deque[tuple[Target, MarkedFile, dict[str, str]]] = deque()
        for target, marked in files:
            for algorithm, name in marked.course_functions.items():
                in_any_file.setdefault(algorithm, name)
                if not target.function:
                    in_whole_files.setdefault(algorithm, name)
            waiting.append((target, marked, in_any_file if target.function else in_whole_files))
            while waiting:
                _, first, others_have = waiting[0]
                if not others_have.keys() >= set(first.lacking):
                    break
                yield from self._completed(*waiting.popleft())
        for held in waiting:
            yield from self._completed(*held)

    def _completed(
        self, target: Target, marked: MarkedFile, course_functions: dict[str, str]
    ) -> list[Marked]:
        missing = []
        for algorithm in marked.lacking:
            if algorithm in course_functions:
                name = target.function or course_functions[algorithm]
                promise = self._promise or promise_of(name)
                report = SearchReport(UserFile(target.path), name, promise, is_missing=True)
                missing.append(Marked.of(report))
        if target.function:
            return missing or marked.functions
        return marked.functions + missing


def _course_functions(reports: Iterable[SearchReport]) -> dict[str, str]:
    names: dict[str, str] = {}
    for report in reports:
        if report.function and report.description and not report.description.is_plain:
            algorithm = algorithm_of(report.function)
            if algorithm:
                names.setdefault(algorithm, report.function)
    return names


def _unchecked(target: Target, why: str) -> MarkedFile:
    file = UserFile(target.path)
    report = SearchReport(file, target.function or None, error=UserFileError(file, None, why))
    return MarkedFile([Marked.of(report)], {}, ())
