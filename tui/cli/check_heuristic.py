"""`check heuristic`: a user's heuristic against the truth."""

import sys
from argparse import Namespace

from core.board import counted
from core.scene import Mark
from core.traffic.rules import Traffic
from core.traffic.scenes import board_scene, spell_slide
from puzzles.catalog import playback_of
from puzzles.checks.heuristic import Report, check_heuristic
from puzzles.checks.user_heuristic import TIMEOUT, HeuristicFile
from puzzles.formats.native import write_board
from tui.cli.common import Exit, UsageError, emit, one_board, report
from tui.cli.meter import Meter
from tui.cli.printing import print_results, print_scene, say


def run(args: Namespace) -> Exit:
    board, title = one_board(args)
    if not isinstance(board, Traffic):
        raise UsageError(f"{title}: this is a {board.puzzle} board. Name a traffic board.")
    file = HeuristicFile(args.file, args.timeout or TIMEOUT, report)
    job = check_heuristic(file, board, race=not args.json)
    found = Meter("Estimating {done:,} of {total:,} states").follow(job)
    if args.json:
        _emit(found)
    else:
        _print(found, f"{args.file} on {title}")
    if found.consistent is None:
        return Exit.UNKNOWN
    return Exit.DECIDED if found.consistent else Exit.FAULT


def _emit(found: Report) -> None:
    counterexample = None
    if over := found.overestimate:
        estimate = min(over.estimate, sys.float_info.max)  # JSON has no infinity
        counterexample = {
            "board": write_board(over.board),
            "estimate": int(estimate) if estimate.is_integer() and estimate < 2**53 else estimate,
            "true": over.solved.length,
        }
    verdicts = {"admissible": found.admissible, "consistent": found.consistent}
    emit(
        verdicts
        | {"states": found.states, "counterexample": counterexample, "complete": found.is_whole}
    )


def _print(found: Report, title: str) -> None:
    say(title, "bold")
    if found.is_whole:
        say(f"Checked all {counted(found.states, 'reachable state')}.")
    else:
        say(f"There are too many states: checked only the {found.states:,} nearest the start.")
    if found.is_whole and not found.means:
        say("The board cannot be solved, so no estimate is too high. Try a solvable one too.")
    _print_admissibility(found)
    _print_consistency(found)
    if found.means:
        estimate, truth = found.means
        share = f", or {estimate / truth:.0%} of it" if truth else ""
        say(f"\nThe mean estimate is {estimate:.2f} against a true {truth:.2f}{share}.")
    say()
    print_results(found.searches)


def _print_admissibility(found: Report) -> None:
    if over := found.overestimate:
        playback = playback_of(over.board, over.solved)
        say(
            f"\nNot admissible: it overestimates in {counted(found.overestimates, 'state')}.",
            "bold red",
        )
        print_scene(board_scene(over.board))
        truth = (
            f"{playback.measure()} will do: {playback.listing()}" if playback else "it is solved: 0"
        )
        say(f"The simplest is this one. Your estimate is {over.estimate:g}, but {truth}.")
    elif found.is_whole:
        say("Admissible on this board: it never overestimates.", "bold green")
    else:
        say("No overestimate was found there, which does not prove it admissible.", "bold yellow")


def _print_consistency(found: Report) -> None:
    if drop := found.inconsistency:
        say("\nNot consistent: one move can lower it by more than 1.", "bold red")
        scene = board_scene(drop.board)
        scene.mark(drop.board.car(drop.slide[0]).cells, Mark.PICKED)
        print_scene(scene)
        move = spell_slide(drop.board, drop.slide)
        say(f"Sliding {move} takes your estimate from {drop.before:g} to {drop.after:g}.")
    elif found.overestimate:
        say("Not consistent, as no heuristic that overestimates can be.", "bold red")
    elif found.is_whole:
        say("Consistent on this board: no move lowers it by more than 1.", "bold green")
    else:
        say("No inconsistency was found there, which does not prove it consistent.", "bold yellow")
