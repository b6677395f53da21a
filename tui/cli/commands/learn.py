"""`learn` opens a lesson, lists the bundled ones, or checks a lesson's file."""

from argparse import Namespace

from core.words import plural
from puzzles.lessons.library import bundled_lessons, path_of
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import Lesson, stage_lesson
from tui.cli.common import Exit, UsageError, report
from tui.cli.output.meter import Meter
from tui.printable import one_line


def run(args: Namespace) -> Exit:
    if args.list:
        return _list_lessons(args)
    if args.check and not args.lesson:
        raise UsageError("--check needs a lesson. Name its file: gridlight learn --check FILE.md")
    if not args.lesson:
        return _open_app(args, None)

    script = read_script(path_of(args.lesson))
    lesson = Meter("Preparing the lesson").follow(stage_lesson(script))
    if script.mistakes:
        report("\n".join(str(mistake) for mistake in script.mistakes))
        return Exit.BAD_INPUT
    args.warnings += script.notes
    if args.check:
        return _report_sound(args, lesson)
    return _open_app(args, (args.lesson, lesson))


def _list_lessons(args: Namespace) -> Exit:
    if args.lesson:
        report(f"{args.lesson} is ignored, as --list lists the bundled lessons.")
    for name, path in bundled_lessons().items():
        script = read_script(path)
        print(f"{name:<14}{script.title}. {script.summary}")
    return Exit.DECIDED


def _report_sound(args: Namespace, lesson: Lesson) -> Exit:
    for warning in args.warnings:
        report(warning)
    pages = plural(len(lesson.stages), "page")
    questions = plural(len([stage for stage in lesson.stages if stage.quiz]), "question")
    print(one_line(f"{args.lesson}: no mistakes in {pages} and {questions}."))
    return Exit.DECIDED


def _open_app(args: Namespace, lesson: tuple[str, Lesson] | None) -> Exit:
    from tui.cli.commands import launch  # listing and checking need none of the app

    return launch.run(args, learns=True, lesson=lesson)
