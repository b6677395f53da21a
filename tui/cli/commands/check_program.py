"""The command `check program`, which compares a user's judge solution with ours."""

import re
from argparse import Namespace
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from core.board import Board
from core.words import plural
from puzzles.api import dumps, solve
from puzzles.judging.check import USUAL_CASE_COUNT, Attempt, CheckResult, Program, Timing
from puzzles.judging.output import answers_in, first_difference
from puzzles.judging.own_input import read_cases
from puzzles.judging.running import MOST_MEMORY, MOST_SHOWN, Fault
from puzzles.registry import all_judges
from puzzles.shared.cases import CaseMaker
from puzzles.shared.overrides import Overrides
from puzzles.usercode import EXAMPLE_COMMAND
from puzzles.usercode.sandbox.child import how_it_ended, suspending_together
from tui.cli.common import Exit, UsageError, emit, report
from tui.cli.output.files import output_file
from tui.cli.output.meter import Meter
from tui.cli.output.printing import print_outcome, print_report, print_table, say

MOST_LINES_SHOWN = 40
MOST_ERROR_LINES_SHOWN = 12
LONGEST_LINE_SHOWN = 200
NEAR_THE_LIMIT = 0.25
"""A pass that takes this share of the time limit comes with advice, as judges are slow."""


def run(args: Namespace) -> Exit:
    """Check the program, print the result, and save its worst input if that is asked for."""
    if not args.command:
        raise UsageError(f"the command is missing. Give it after --, such as: -- {EXAMPLE_COMMAND}")
    maker = all_judges()[args.judge].cases()
    program = Program(args.judge, args.command, args.timeout or maker.timeout)
    with suspending_together():
        result = _check(program, args)
    if args.json:
        emit(_as_json(program, result))
    else:
        _print_result(program, result)

    worst = _worst_attempt(result)
    if worst and args.save:
        _save(maker, worst, Path(args.save))
    if worst and not args.json:
        _print_how_to_watch(worst, args)
    return Exit.FAULT if result.failure else Exit.DECIDED


def _check(program: Program, args: Namespace) -> CheckResult:
    has_input = args.input is not None
    has_own_count = args.cases not in (None, USUAL_CASE_COUNT)
    if has_own_count and (args.speed or has_input):
        option = "--speed" if args.speed else "--input"
        report(f"--cases does not apply to {option}, and is ignored.")
    if has_input:
        if args.seed:
            report("--seed does not apply to --input, and is ignored.")
        overrides = Overrides(notify=report, encoding=args.encoding)
        return program.check_cases(read_cases(program.maker, args.input, overrides))
    if args.speed:
        return Meter("Input {done} of {total}").follow(program.check_speed(args.seed))
    checking = program.check_random_cases(args.cases or USUAL_CASE_COUNT, args.seed)
    return Meter("Case {done:,} of {total:,}").follow(checking)


def _worst_attempt(result: CheckResult) -> Attempt | None:
    if result.failure:
        return result.failure
    return result.slowest.attempt if result.slowest else None


def _format_difference(failure: Attempt) -> str | None:
    """Return a sentence on how the output's format is wrong, if that is the fault."""
    if failure.fault is not Fault.FORMAT:
        return None
    return first_difference(failure.expected, failure.run.output)


def _boards_of(maker: CaseMaker, attempt: Attempt) -> list[Board]:
    return [board for case in attempt.cases for board in maker.boards(case)]


def _save(maker: CaseMaker, attempt: Attempt, path: Path) -> None:
    """Write the attempt's input in a form that the app can open."""
    text = attempt.input
    if maker.rule_difference:
        boards = _boards_of(maker, attempt)
        if boards:
            text = dumps(*(replace(board, note=maker.rule_difference) for board in boards))
    with output_file(path) as file:
        file.write(text.encode())


# The result for programs.


def _as_json(program: Program, result: CheckResult) -> dict[str, object]:
    return {
        "ok": not result.failure,
        "cases": result.case_count,
        **_failure_as_json(result.failure),
        "speed_tested": bool(result.timings),
        "time_limit": program.timeout,
        "slowest": _timing_as_json(result.slowest) if result.slowest else None,
        "timings": [_timing_as_json(timing) for timing in result.timings],
    }


def _failure_as_json(failure: Attempt | None) -> dict[str, object]:
    if not failure:
        return dict.fromkeys(("input", "expected", "got", "fault", "difference"))
    return {
        "input": failure.input,
        "expected": failure.expected,
        "got": failure.run.output[: len(failure.expected) + MOST_SHOWN],
        "fault": failure.fault,
        "difference": _format_difference(failure),
    }


def _timing_as_json(timing: Timing) -> dict[str, object]:
    return {
        "name": timing.test.name,
        "about": timing.test.about,
        "seconds": round(timing.attempt.run.seconds, 3),
        "prune": timing.test.prune,
    }


# The result for people.


def _print_result(program: Program, result: CheckResult) -> None:
    failure = result.failure
    slowest = result.slowest
    if failure:
        say(_headline(program, failure), "bold red")
        if slowest and failure.did_too_much_work:
            _print_timings(program, result, slowest)
        else:
            _print_failure(program.maker, failure)
    elif slowest:
        say(f"Right, and within {program.timeout:g} s, on each slow input.", "bold green")
        _print_timings(program, result, slowest)
    else:
        say(f"No fault found in {plural(result.case_count, 'case')}.", "bold green")
        say("Speed was not tested. For the judge's worst inputs, run it with --speed.")


def _headline(program: Program, failure: Attempt) -> str:
    assert failure.fault
    headlines = {
        Fault.WRONG_ANSWER: "Wrong answer.",
        Fault.FORMAT: "A format slip: the answers are right, but not written as the judge wants.",
        Fault.CRASH: f"A crash: the program {how_it_ended(failure.run.exit_code)}.",
        Fault.TIMEOUT: f"A time-out: the program was still running after {program.timeout:g} s.",
        Fault.ENDLESS_OUTPUT: "Endless output: the program kept on printing, and was stopped.",
        Fault.MEMORY: f"Too much memory: the program was stopped at {MOST_MEMORY // 2**20:,} MB.",
    }
    return headlines[failure.fault]


def _print_timings(program: Program, result: CheckResult, slowest: Timing) -> None:
    say()
    rows = [(test.name, test.about, _time_taken(attempt)) for test, attempt in result.timings]
    print_table(("test", "input", ">time"), rows)
    test, attempt = slowest
    say(f"\nSlowest: {test.about}, {_time_taken(attempt)}.", "bold")
    if attempt.fault or attempt.run.seconds > NEAR_THE_LIMIT * program.timeout:
        say(test.prune)
    if attempt.fault:
        say("These inputs are sized for compiled code. --timeout allows a slower language more.")


def _time_taken(attempt: Attempt) -> str:
    time = f"{attempt.run.seconds:.2f} s"
    return f"over {time}" if attempt.fault else time


def _print_failure(maker: CaseMaker, failure: Attempt) -> None:
    is_wrong_answer = failure.fault is Fault.WRONG_ANSWER
    difference = _format_difference(failure)
    if difference:
        say(difference)
    if is_wrong_answer and len(failure.cases) > 1:
        say("No case here fails alone. Look for state left over from the case before.")
    _quote("Input, after shrinking", failure.input)
    _quote("Expected", failure.expected)
    _quote("Your output", failure.run.output)
    if failure.run.errors:
        last_errors = failure.run.errors.splitlines()[-MOST_ERROR_LINES_SHOWN:]
        _quote("Your standard error", "\n".join(last_errors))
    if is_wrong_answer:
        _explain_first_wrong_answer(maker, failure)


def _explain_first_wrong_answer(maker: CaseMaker, failure: Attempt) -> None:
    pairs = zip_longest(answers_in(failure.expected), answers_in(failure.run.output))
    for board, (right, given) in zip(_boards_of(maker, failure), pairs, strict=False):
        if right == given:
            continue
        say("\nWhy", "bold")
        if maker.rule_difference:
            print_report(maker.explain(board))
        else:
            print_outcome(board, solve(board).outcome)
        return


def _quote(heading: str, text: str) -> None:
    lines = text.splitlines() or ["(nothing)"]
    say(f"\n{heading}", "bold")
    for line in lines[:MOST_LINES_SHOWN]:
        say(line if len(line) <= LONGEST_LINE_SHOWN else f"{line[:LONGEST_LINE_SHOWN]}…")
    if len(lines) > MOST_LINES_SHOWN:
        say("…")


def _print_how_to_watch(worst: Attempt, args: Namespace) -> None:
    """Say how to open the input that was saved, or offer to save one that was too slow."""
    if args.save:
        needs_quotes = not re.fullmatch(r"[\w./:-]+", args.save)
        name = f'"{args.save}"' if needs_quotes else args.save
        say(f"\nSaved. Open it with: gridlight {name}")
        if args.speed:
            say("In the app, press a to choose a search without the prune.")
            say("--trace replays your own steps.")
    elif args.speed and worst.did_too_much_work:
        say("\nTo watch a search on this input, add --save FILE before the --.")
