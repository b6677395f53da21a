"""Lessons in the app."""

import pytest

from core.search.task import finish
from puzzles.lessons.library import bundled_lessons
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson
from tests.puzzles.test_lessons import OPEN_GROUND, a_page, bundled
from tests.tui.driver import in_loop, using


@pytest.mark.parametrize("name", bundled_lessons())
@in_loop
async def test_a_bundled_lesson_can_be_played_to_its_end(name):
    lesson = bundled(name)[1]
    async with using(lesson=(name, lesson)) as app:
        for number, stage in enumerate(lesson.stages, 1):
            await app.sees(f"{number}/{len(lesson.stages)} ·", stage.title)
            if quiz := stage.quiz:
                await app.until(lambda: not app.tab.mode.player.goal)
                if quiz.choices:
                    await app.press("down " * quiz.answer + "enter")
                else:
                    await app.click(quiz.answer)
                await app.sees("Right.")
            await app.press("enter")
        asked = sum(bool(stage.quiz) for stage in lesson.stages)
        await app.sees("You have finished", f"✓ {asked} of {asked} right")


@in_loop
async def test_a_learner_can_leave_the_script_come_back_and_resume_another_day():
    async with using() as app:
        await app.sees("L has lessons", "L Learn")
        await app.press("L enter enter")
        await app.sees("2/11 ·", "Which cell does the search enter")
        await app.press("3 p")
        await app.sees("PLAY", "r goes back to page 2")
        await app.press("r down enter")
        await app.sees("Not quite. It enters (1,2), not")
        await app.press("enter")
    async with using() as app:
        await app.press("L")
        await app.sees("at page 3")
        await app.press("enter")
        await app.sees("3/11 ·")
        await app.press("L enter")
        await app.until(lambda: "3/11 ·" not in app.text)


@in_loop
async def test_a_lessons_text_stays_text_and_no_panel_gives_the_answer_away(file):
    text = "[bold]x[/] <b>y</b> [@click=app.quit]z[/] \x1b[31m"
    settings = "strategy: bfs\nrun to: 2nd expand\nask: next cell\npanel: frontier"
    path = str(file("own.md", f"# [/]\n{a_page(settings, text, OPEN_GROUND)}"))
    async with using(lesson=(path, finish(stage_lesson(read_script(path))))) as app:
        await app.sees("[bold]x[/] <b>y</b> [@click=app.quit]z[/]", "1/1 · [/]")
        assert "\x1b" not in app.text and "next ▶" not in app.text
