"""What a picture of a search, or of a race, shows and says at one step."""

from typing import Any

from core.search.outcomes import Solved
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline
from tui.export.page import Figure, Still
from tui.verdicts import comparison, is_shortest, playback_of, solutions_in, superlative, verdict


def _figure(timeline: Timeline[Any], position: int, label: str, opening: str) -> Figure:
    view = timeline.view_at(position)
    caption = view.explain(view.event) if view.event else opening
    if timeline.outcome and position == len(timeline):
        caption = verdict(timeline.board, timeline.outcome)
    return Figure(view.scene(), f"{timeline.strategy.name} · {label}", caption)


def of_search(timeline: Timeline[Any], position: int, title: str) -> Still:
    label = f"step {position:,}"
    label += f" · {count:,} expanded" if (count := timeline.log.expansions(position)) else ""
    figure = _figure(timeline, position, label, timeline.board.note)
    return Still(title, [figure._replace(caption="")], figure.caption)


def of_race(race: Race, position: int, title: str) -> Still:
    board, results = race.timelines[0].board, race.results()
    is_over, solutions = race.finished and position == len(race), solutions_in(results).values()
    figures = []
    for timeline in race.timelines:
        reached, outcome = race.position_in(timeline, position), timeline.outcome
        label = f"{timeline.log.expansions(reached):,} expanded"
        figure = _figure(timeline, reached, label, timeline.strategy.summary)
        if is_over and isinstance(outcome, Solved) and is_shortest(outcome, solutions) is False:
            length = playback_of(board, outcome).measure()
            caption = f"Solved: {length}, not {superlative(board, outcome)}."
            figure = figure._replace(caption=caption)
        figures.append(figure)
    return Still(title, figures, comparison(board, results) if is_over else "")
