"""Opening what the command line asked for, or else what was open last time."""

from tui.flows.boards import open_set
from tui.flows.browsing import browse
from tui.flows.drilling import open_drill
from tui.flows.learning import open_lesson
from tui.flows.links import open_link
from tui.flows.new_games import open_game, resume_games
from tui.session.session import Session


async def open_launch(session: Session) -> None:
    """Bring a new session to where its launch asks it to be."""
    launch = session.launch
    if launch.board_set:
        await open_set(session, launch.board_set, launch.position)
    launch.notes.deliver_to(session.prompts.tell)
    session.tell_of_settings()
    if launch.has_search_options:
        _use_search_options(session)

    if launch.link:
        await open_link(session, launch.link)
    elif launch.lesson:
        await open_lesson(session, *launch.lesson)
    elif launch.drill:
        open_drill(session, launch.drill)
    elif launch.learns:
        await browse(session, "learn")
    elif not launch.names_a_search:
        resume_games(session)
    if launch.plays:
        await open_game(session)
    session.remember_games()
    if launch.step is not None:
        session.tab.mode.go_to(launch.step)


def _use_search_options(session: Session) -> None:
    """Give every tab the options. With no board named, open on a tab where they apply."""
    launch = session.launch
    for tab in session.tabs.values():
        tab.strategies.follow_launch(launch.strategy, launch.preferences)
        tab.use_preferences(launch.preferences)
    if launch.board_set:
        return
    for tab in session.tab, *session.tabs.values():
        if tab.strategies.asked_for_at_launch(tab.watching.board):
            session.switch_to(tab.puzzle.name)
            return
