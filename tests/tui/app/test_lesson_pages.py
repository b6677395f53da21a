"""A lesson's page on the screen."""

from tests.tui.driver import in_loop, using
from tests.tui.own_lessons import OPEN_GROUND, lesson_in, page_of


@in_loop
async def test_a_page_keeps_its_text_as_text_and_whole_and_takes_a_click(file):
    markup = "[bold]x[/] <b>y</b> [@click=app.quit]z[/]"
    long_line = "heappush(frontier, (g + cost + h(child), g + cost, child))"
    question = "strategy: bfs\nrun to: 2nd expand\nask: next cell\npanel: frontier"
    pages = [
        "# [/]\n## Plan\nfirst\n",
        page_of(question, f"{markup} \x1b[31m", OPEN_GROUND),
        page_of("board: maze:14", f"```\n{long_line}\n```"),
    ]
    async with using(lesson=lesson_in(file("own.md", "".join(pages))), opening="first") as app:
        above_the_footer = app.text.rpartition("\n")[0]
        assert "Walk from" not in above_the_footer
        await app.press("pagedown")
        await app.sees(markup, "[/]", "page 2 of 3")
        assert "\x1b" not in app.text and "next ▶" not in app.text
        await app.click((2, 2))
        await app.until(lambda: "Right." in app.text or "Not quite." in app.text)
        await app.press("pagedown")
        await app.sees("page 3 of 3", "child))")


@in_loop
async def test_no_entity_or_escape_becomes_a_control_character(file):
    bad = "&#x202e;&#8294;&#x9b;&#27;"
    parts = [
        f"# T{bad}\n## P{bad}",
        f"first {bad} *{bad}* `{bad}` [{bad}](x '{bad}') ![{bad}](x) <http://a/%E2%80%AE%1B>",
        f"### {bad}\n> - {bad}",
        f"|{bad}|\n|-|\n|last{bad}|",
    ]
    lesson = lesson_in(file("own.md", "\n\n".join(parts)))
    async with using(lesson=lesson, opening="first") as app:
        await app.sees("last\ufffd")
        assert set(app.text).isdisjoint("\u202e\u2066\x9b\x1b")


@in_loop
async def test_the_arrows_choose_once_a_long_page_has_asked_for_an_answer(file):
    page = page_of("ask: choice", "first\n\n" + "more\n\n" * 40 + "So?\n\n- [x] Yes\n- [ ] No")
    async with using(lesson=lesson_in(file("own.md", f"# T\n{page}")), opening="first") as app:
        await app.press("enter")
        await app.sees("Choose an answer first")
        await app.press("down")
        await app.sees("▶ Yes")


@in_loop
async def test_the_status_names_the_numbers_only_once_a_cell_has_one(file):
    pages = page_of("strategy: astar\nrun to: open", "first", OPEN_GROUND)
    pages += page_of("run to: open", "second")
    async with using(lesson=lesson_in(file("own.md", f"# T\n{pages}")), opening="first") as app:
        await app.sees("0 moves made")
        assert "cells show" not in app.text
        await app.press("pagedown")
        await app.sees("cells show f")
