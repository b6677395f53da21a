"""The session, driven by a script in place of a screen."""

from tests.tui.driver import in_loop
from tui.flows.commands import run_command
from tui.session.session import Launch, Session
from tui.stores.settings import Settings


class Script:
    def __init__(self, *answers):
        self.answers, self.said = list(answers), []
        self.tell = self.complain = self.said.append

    async def choose(self, heading, choices, current=None):
        self.said.append(heading)
        wanted = self.answers.pop(0)
        return next(value for value, label in choices.items() if wanted in label)


async def after(script, *commands):
    session = Session(script, Launch(), Settings())
    for name in commands:
        await run_command(session, name)
    return session


@in_loop
async def test_commands_change_the_board_the_strategy_and_the_step():
    session = await after(Script("plain"), "next_board", "strategy", "step_forward")
    assert session.tab.selection.board.name == "Wrong colour"
    assert session.tab.watching.timeline.strategy.name == "plain"
    assert session.tab.watching.player.position == 1


@in_loop
async def test_a_draft_is_not_left_without_a_question():
    script = Script("Keep editing")
    session = await after(script, "edit", "down", "place", "next_board")
    assert script.said == ["The board has unsaved changes."]
    assert session.tab.has_unsaved_draft
