"""Opening a drill of exercises, and the browser's section of them."""

from functools import partial

from core.words import capitalised
from puzzles.registry import all_topics
from puzzles.shared.display.scene import Scene
from puzzles.shared.exercises import Drill, Topic
from puzzles.shared.generator import fresh_seed
from tui.browser.section import Item, ListedSection, Section
from tui.modes.drill import DrillMode
from tui.session.session import Session

ABOUT = "Carry out a small search by hand"
EXPANSIONS_IN_PICTURE = 5


def open_drill(session: Session, drill: Drill) -> None:
    """Start a drill on its puzzle's tab. The tab keeps its board, and any game or draft."""
    mode = DrillMode(session.prompts, drill)
    session.switch_to(mode.board.puzzle)
    session.tab.enter(mode)


def exercise_section(session: Session, group: str) -> Section:
    """Return the section that has an endless drill for each strategy."""

    async def start(topic: Topic) -> None:
        open_drill(session, Drill(topic, fresh_seed()))

    items = [
        Item(
            name=topic.strategy.title,
            open=partial(start, topic),
            picture=partial(_picture, topic),
            verb="Start",
            about=f"{capitalised(topic.name_in_sentence)} {topic.strategy.summary}.",
        )
        for topic in all_topics().values()
    ]
    return ListedSection(group, "Exercises", ABOUT, items)


def _picture(topic: Topic) -> Scene:
    return topic.scene(next(topic.exercises(seed=1)), EXPANSIONS_IN_PICTURE)
