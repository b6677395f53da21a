"""`check program`: a user's judge solution against ours."""

import re
from argparse import Namespace
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from core.board import Board
from core.words import plural
from puzzles.api import dumps, solve
from puzzles.files.saving import replacing, why_not_written
from puzzles.judging.check import CASES, TOO_MUCH_WORK, Attempt, Program, Timing, Verdict
from puzzles.judging.output import answers_in, first_difference
from puzzles.judging.own_input import read_cases
from puzzles.judging.running import MOST_MEMORY, MOST_SHOWN, Fault
from puzzles.registry import all_judges
from puzzles.shared.cases import CaseMaker
from puzzles.shared.overrides import Overrides
from puzzles.usercode import EXAMPLE_COMMAND
from puzzles.usercode.sandbox.child import how_it_ended, suspending_together
from tui.cli.common import Exit, UsageError, emit, report
from tui.cli.output.meter import Meter
from tui.cli.output.printing import print_outcome, print_report, print_table, say

MOST_LINES_SHOWN = 40
LONGEST_LINE_SHOWN = 200
NEAR_THE_LIMIT = 0.25
"""The share of the time limit from which a pass comes with advice. Judges' machines are slow."""


def run(args: Namespace) -> Exit:
    if not args.command:
        raise UsageError(f"the command is missing. Give it after --, such as: -- {EXAMPLE_COMMAND}")
    maker = all_judges()[args.judge].cases()
    program = Program(args.judge, args.command, args.timeout or maker.timeout)
    with suspending_together():
        verdict = _check(program, args)
    if args.json:
        emit(_record(program, verdict))
    else:
        _print(program, verdict)
    kept = verdict.failure or (verdict.slowest.attempt if verdict.slowest else None)
    if kept and args.save:
        _save(maker, kept, Path(args.save))
        if not args.json:
            name = args.save if re.fullmatch(r"[\w./:-]+", args.save) else f'"{args.save}"'
            say(f"\nSaved. Open it with: gridlight {name}")
            if args.speed:
                say("In the app, press a to choose a search without the prune.")
                say("--trace replays your own steps.")
    elif kept and kept.fault in TOO_MUCH_WORK and args.speed and not args.json:
        say("\nTo watch a search on this input, add --save FILE before the --.")
    return Exit.FAULT if verdict.failure else Exit.DECIDED


def _check(program: Program, args: Namespace) -> Verdict:
    has_input = args.input is not None
    if args.cases not in (None, CASES) and (args.speed or has_input):
        report(f"--cases does not apply to --{'speed' if args.speed else 'input'}, and is ignored.")
    if has_input:
        if args.seed:
            report("--seed does not apply to --input, and is ignored.")
        overrides = Overrides(notify=report, encoding=args.encoding)
        return program.check_cases(read_cases(program.maker, args.input, overrides))
    if args.speed:
        return Meter("Input {done} of {total}").follow(program.check_speed(args.seed))
    return Meter("Case {done:,} of {total:,}").follow(program.check(args.cases or CASES, args.seed))


def _record(program: Program, verdict: Verdict) -> dict[str, Any]:
    def timed(timing: Timing) -> dict[str, Any]:
        trial, seconds = timing.trial, round(timing.attempt.run.seconds, 3)
        return {"name": trial.name, "about": trial.about, "seconds": seconds, "prune": trial.prune}

    failure = verdict.failure
    return {
        "ok": not failure,
        "cases": verdict.cases,
        "input": failure.input if failure else None,
        "expected": failure.expected if failure else None,
        "got": failure.run.output[: len(failure.expected) + MOST_SHOWN] if failure else None,
        "fault": failure.fault if failure else None,
        "difference": _difference(failure) if failure else None,
        "speed_tested": bool(verdict.timings),
        "time_limit": program.timeout,
        "slowest": timed(verdict.slowest) if verdict.slowest else None,
        "timings": list(map(timed, verdict.timings)),
    }


def _difference(failure: Attempt) -> str | None:
    is_format = failure.fault is Fault.FORMAT
    return first_difference(failure.expected, failure.run.output) if is_format else None


def _boards(maker: CaseMaker, attempt: Attempt) -> list[Board]:
    return [board for case in attempt.cases for board in maker.boards(case)]


def _save(maker: CaseMaker, attempt: Attempt, path: Path) -> None:
    text = attempt.input
    if maker.differs and (boards := _boards(maker, attempt)):
        text = dumps(*(replace(board, note=maker.differs) for board in boards))
    try:
        with replacing(path) as out:
            out.write(text.encode())
    except OSError as error:
        raise UsageError(why_not_written(path, error)) from None


def _print(program: Program, verdict: Verdict) -> None:
    failure, slowest = verdict.failure, verdict.slowest
    if failure:
        say(_headline(program, failure), "bold red")
    if failure and not (slowest and failure.fault in TOO_MUCH_WORK):
        _print_failure(program.maker, failure)
    elif slowest:
        if not failure:
            say(f"Right, and within {program.timeout:g} s, on each slow input.", "bold green")
        _print_timings(program, verdict, slowest)
    else:
        say(f"No fault found in {plural(verdict.cases, 'case')}.", "bold green")
        say("Speed was not tested. For the judge's worst inputs, run it with --speed.")


def _headline(program: Program, failure: Attempt) -> str:
    assert failure.fault
    return {
        Fault.WRONG_ANSWER: "Wrong answer.",
        Fault.FORMAT: "A format slip: the answers are right, but not written as the judge wants.",
        Fault.CRASH: f"A crash: the program {how_it_ended(failure.run.code)}.",
        Fault.TIMEOUT: f"A time-out: the program was still running after {program.timeout:g} s.",
        Fault.ENDLESS_OUTPUT: "Endless output: the program kept on printing, and was stopped.",
        Fault.MEMORY: f"Too much memory: the program was stopped at {MOST_MEMORY // 2**20:,} MB.",
    }[failure.fault]


def _print_timings(program: Program, verdict: Verdict, slowest: Timing) -> None:
    def time_of(attempt: Attempt) -> str:
        return f"{'over ' if attempt.fault else ''}{attempt.run.seconds:.2f} s"

    say()
    rows = ((trial.name, trial.about, time_of(attempt)) for trial, attempt in verdict.timings)
    print_table(("test", "input", ">time"), rows)
    trial, attempt = slowest
    say(f"\nSlowest: {trial.about}, {time_of(attempt)}.", "bold")
    if attempt.fault or attempt.run.seconds > NEAR_THE_LIMIT * program.timeout:
        say(trial.prune)
    if attempt.fault:
        say("These inputs are sized for compiled code. --timeout allows a slower language more.")


def _print_failure(maker: CaseMaker, failure: Attempt) -> None:
    if difference := _difference(failure):
        say(difference)
    if len(failure.cases) > 1 and failure.fault is Fault.WRONG_ANSWER:
        say("No case here fails alone. Look for state left over from the case before.")
    _quote("Input, after shrinking", failure.input)
    _quote("Expected", failure.expected)
    _quote("Your output", failure.run.output)
    if failure.run.errors:
        _quote("Your standard error", "\n".join(failure.run.errors.splitlines()[-12:]))
    if failure.fault is Fault.WRONG_ANSWER:
        both = zip_longest(answers_in(failure.expected), answers_in(failure.run.output))
        boards = zip(_boards(maker, failure), both, strict=False)
        if wrong := next((board for board, (right, got) in boards if right != got), None):
            say("\nWhy", "bold")
            if maker.differs:
                print_report(maker.explain(wrong))
            else:
                print_outcome(wrong, solve(wrong).outcome)


def _quote(heading: str, text: str) -> None:
    lines = text.splitlines() or ["(nothing)"]
    say(f"\n{heading}", "bold")
    for line in lines[:MOST_LINES_SHOWN]:
        say(line if len(line) <= LONGEST_LINE_SHOWN else f"{line[:LONGEST_LINE_SHOWN]}…")
    if len(lines) > MOST_LINES_SHOWN:
        say("…")
