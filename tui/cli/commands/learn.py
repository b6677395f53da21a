"""`learn`: open a lesson, list them, or check one."""

from argparse import Namespace

from core.words import plural
from puzzles.lessons.library import bundled_lessons, path_of
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson
from tui.cli.common import Exit, UsageError, report
from tui.cli.output.meter import Meter
from tui.printable import one_line


def run(args: Namespace) -> Exit:
    if args.list:
        if args.lesson:
            report(f"{args.lesson} is ignored, as --list lists the bundled lessons.")
        for name, path in bundled_lessons().items():
            script = read_script(path)
            print(f"{name:<14}{script.title}. {script.summary}")
        return Exit.DECIDED
    if args.check and not args.lesson:
        raise UsageError("--check needs a lesson. Name its file: gridlight learn --check FILE.md")
    lesson = None
    if args.lesson:
        script = read_script(path_of(args.lesson))
        lesson = Meter("Preparing the lesson").follow(stage_lesson(script))
        if script.mistakes:
            report("\n".join(map(str, script.mistakes)))
            return Exit.BAD_INPUT
        args.warnings += script.notes
    if args.check and lesson:
        for note in args.warnings:
            report(note)
        pages, quizzes = len(lesson.stages), sum(bool(stage.quiz) for stage in lesson.stages)
        counts = f"{plural(pages, 'page')} and {plural(quizzes, 'question')}"
        print(one_line(f"{args.lesson}: no mistakes in {counts}."))
        return Exit.DECIDED

    from tui.cli.commands import launch

    return launch.run(args, learns=True, lesson=lesson and (args.lesson, lesson))
