"""`exercises` makes searches to carry out by hand: a drill in the app, sheets to print, or JSON."""

import sys
from argparse import Namespace
from pathlib import Path

from core.search.events import Work, progress
from puzzles.puzzle import strategy_advice
from puzzles.registry import all_topics
from puzzles.shared.exercises import Drill, Exercise, Topic
from puzzles.shared.generator import fresh_seed
from tui.cli.common import Exit, UsageError, emit, report
from tui.cli.output.files import output_file
from tui.cli.output.meter import Meter

USUAL_COUNT = 10
HTML_SUFFIXES = ".html", ".htm"


def run(args: Namespace) -> Exit:
    topic = _topic_named(args.topic)
    seed = fresh_seed() if args.seed is None else args.seed
    if args.output is None and not args.json:
        return _open_app(args, Drill(topic, seed, args.count))
    for warning in args.warnings:
        report(warning)
    drill = Drill(topic, seed, args.count or USUAL_COUNT)
    if args.json:
        _print_json(drill)
    else:
        _write_sheets(drill, Path(args.output))
    return Exit.DECIDED


def _topic_named(name: str) -> Topic:
    topics = all_topics()
    if name not in topics:
        advice = strategy_advice(name, {name: topic.strategy for name, topic in topics.items()})
        raise UsageError(f"There are no exercises for {name!r}. {advice}")
    return topics[name]


def _open_app(args: Namespace, drill: Drill) -> Exit:
    from tui.cli.commands import launch  # sheets and JSON need none of the app

    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("The drill needs a terminal. Without one, give -o FILE.html or --json.")
    return launch.run(args, drill=drill)


def _print_json(drill: Drill) -> None:
    for exercise in drill.exercises():
        emit(
            {
                "board": exercise.board,
                "strategy": drill.topic.strategy.name,
                "order": exercise.order,
                "solution": exercise.solution,
                "cost": exercise.cost,
            }
        )


def _write_sheets(drill: Drill, path: Path) -> None:
    from tui.export.exercise_sheets import exercise_sheets  # JSON needs no pictures

    if path.suffix.lower() not in HTML_SUFFIXES:
        cure = "Name a file that ends in .html, and print it from a browser."
        raise UsageError(f"{path}: the sheets are written as HTML. {cure}")
    with output_file(path) as out:
        exercises = Meter("Making exercises").follow(_make(drill))
        out.write(exercise_sheets(drill.topic, exercises, drill.seed))


def _make(drill: Drill) -> Work[list[Exercise]]:
    exercises = []
    for exercise in drill.exercises():
        exercises.append(exercise)
        yield progress(len(exercises), drill.count or 0)
    return exercises
