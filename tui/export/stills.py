"""Decides what a picture of a search, a race or a solution shows and says at one step."""

from typing import Any

from core.search.outcomes import Solved
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline
from tui.export.page import Figure, Still
from tui.verdicts import comparison, is_shortest, playback_of, solutions_in, superlative, verdict


def of_search(timeline: Timeline[Any], position: int, title: str) -> Still:
    label = f"{timeline.strategy.name} · step {position:,}"
    expansions = timeline.log.expansions(position)
    if expansions:
        label += f" · {expansions:,} expanded"
    caption = _sentence_at(timeline, position, opening=timeline.board.note)
    return Still(title, [Figure(timeline.view_at(position).scene(), label)], caption)


def of_race(race: Race, position: int, title: str) -> Still:
    board = race.timelines[0].board
    results = race.results()
    solutions = solutions_in(results).values()
    is_over = race.finished and position == len(race)
    figures = []
    for timeline in race.timelines:
        reached = race.position_in(timeline, position)
        label = f"{timeline.strategy.name} · {timeline.log.expansions(reached):,} expanded"
        caption = _sentence_at(timeline, reached, opening=timeline.strategy.summary)
        outcome = timeline.outcome
        if is_over and isinstance(outcome, Solved) and is_shortest(outcome, solutions) is False:
            length = playback_of(board, outcome).measure()
            caption = f"Solved: {length}, not {superlative(board, outcome)}."
        figures.append(Figure(timeline.view_at(reached).scene(), label, caption))
    return Still(title, figures, comparison(board, results) if is_over else "")


def _sentence_at(timeline: Timeline[Any], position: int, opening: str) -> str:
    """Return the verdict at the last step, `opening` before the first, or else the step's own."""
    if timeline.outcome and position == len(timeline):
        return verdict(timeline.board, timeline.outcome)
    view = timeline.view_at(position)
    return view.explain(view.event) if view.event else opening


def of_solution(playback: Playback[Any], title: str) -> Still:
    """Show a whole solution in one picture, with all its moves listed."""
    caption = f"{verdict(playback.board, playback.solved)} {playback.listing()}"
    return Still(title, [Figure(playback.summary())], caption)


def of_move(playback: Playback[Any], made: int, title: str) -> Still:
    """Show the board after so many moves of a solution."""
    caption = playback.caption(made) if made else verdict(playback.board, playback.solved)
    return Still(title, [Figure(playback.scene(made))], caption)
