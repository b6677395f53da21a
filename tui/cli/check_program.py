"""`check program`: a user's judge solution against ours."""

import re
from argparse import Namespace
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from core.board import Board
from core.words import plural
from puzzles.api import dumps, solve
from puzzles.files.saving import replacing, why_not_written
from puzzles.program_check import Failure, Fault, Program, answers_in
from puzzles.registry import all_judges
from puzzles.usercode.cases import CaseMaker
from puzzles.usercode.child import EXAMPLE_COMMAND, how_it_ended, suspending_together
from tui.cli.common import Exit, UsageError, emit
from tui.cli.meter import Meter
from tui.cli.printing import print_outcome, print_report, say

MOST_LINES_SHOWN = 40


def run(args: Namespace) -> Exit:
    if not args.command:
        raise UsageError(f"the command is missing. Give it after --, such as: -- {EXAMPLE_COMMAND}")
    maker = all_judges()[args.judge].cases()
    program = Program(args.judge, args.command, args.timeout or maker.timeout)
    check = program.check(args.cases, args.seed)
    with suspending_together():
        cases, failure = Meter("Case {done:,} of {total:,}").follow(check)
    if args.json:
        keys = "input", "expected", "got", "fault"
        emit({"ok": not failure, "cases": cases} | {k: getattr(failure, k, None) for k in keys})
    elif failure:
        _print(program, failure)
    else:
        say(f"No fault found in {plural(cases, 'case')}.", "bold green")
    if failure and args.save:
        _save(maker, failure, Path(args.save))
        if not args.json:
            name = args.save if re.fullmatch(r"[\w./:-]+", args.save) else f'"{args.save}"'
            say(f"\nSaved. Open it with: gridlight {name}")
    return Exit.FAULT if failure else Exit.DECIDED


def _boards(maker: CaseMaker, failure: Failure) -> list[Board]:
    return [board for case in failure.cases for board in maker.boards(case)]


def _save(maker: CaseMaker, failure: Failure, path: Path) -> None:
    text = failure.input
    if maker.differs:
        text = dumps(*(replace(board, note=maker.differs) for board in _boards(maker, failure)))
    try:
        with replacing(path) as out:
            out.write(text.encode())
    except OSError as error:
        raise UsageError(why_not_written(path, error)) from None


def _print(program: Program, failure: Failure) -> None:
    headlines = {
        Fault.WRONG_ANSWER: "Wrong answer.",
        Fault.FORMAT: "A format slip: the answers are right, but not written as the judge wants.",
        Fault.CRASH: f"A crash: the program {how_it_ended(failure.code)}.",
        Fault.TIMEOUT: f"A time-out: the program was still running after {program.timeout:g} s.",
        Fault.ENDLESS_OUTPUT: "Endless output: the program kept on printing, and was stopped.",
    }
    say(headlines[failure.fault], "bold red")
    if len(failure.cases) > 1 and failure.fault is Fault.WRONG_ANSWER:
        say("No case here fails alone. Look for state left over from the case before.")
    _quote("Input, made as small as possible", failure.input)
    _quote("Expected", failure.expected)
    _quote("Your output", failure.got)
    if failure.errors:
        _quote("Your standard error", "\n".join(failure.errors.splitlines()[-12:]))
    if failure.fault is Fault.WRONG_ANSWER:
        both = zip_longest(answers_in(failure.expected), answers_in(failure.got))
        boards = zip(_boards(program.maker, failure), both, strict=False)
        if wrong := next((board for board, (right, got) in boards if right != got), None):
            say("\nWhy", "bold")
            if program.maker.differs:
                print_report(program.maker.explain(wrong))
            else:
                print_outcome(wrong, solve(wrong).outcome)


def _quote(heading: str, text: str) -> None:
    lines = text.splitlines() or ["(nothing)"]
    say(f"\n{heading}", "bold")
    say("\n".join([*lines[:MOST_LINES_SHOWN], "…"] if len(lines) > MOST_LINES_SHOWN else lines))
