"""Lessons in the app."""

import os

import pytest

from core.running.task import finish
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
        await app.sees("Not quite. (2,1) is down, and the")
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


@in_loop
async def test_slides_survive_a_changed_search_an_edit_and_a_click_too_many(file):
    long_line = "heappush(frontier, (g + cost + h(child), g + cost, child))"
    text = (
        f"# T\n## Plan\nfirst\n{a_page('board: maze:14', f'```{chr(10)}{long_line}{chr(10)}```')}"
    )
    path = file("own.md", text)
    async with using(
        lesson=(str(path), finish(stage_lesson(read_script(str(path))))), opening="first"
    ) as app:
        assert "Board" not in app.text.rpartition("\n")[0]
        await app.press("pagedown pagedown")
        await app.sees("This is the last page", "2/2 ·", "child))")
        await app.press("a down enter")
        await app.sees("You have changed the search", "heappush")
        file("own.md", f"{text}\nedited")
        os.utime(path, (1, 1))
        await app.press("r")
        await app.sees("edited")
        await app.press("enter")
        await app.sees("You have finished", "own.md")
