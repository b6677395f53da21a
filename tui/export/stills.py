"""Decides what a picture of a search, a race or a solution shows and says at one step."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from puzzles.shared.display.pacing import Pacing
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.race import Race
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline, node_name
from tui.frame import Meter
from tui.panels.race_score import Score, Standing
from tui.verdicts import TONES, race_verdict, shown_verdict


class Figure(NamedTuple):
    """One board, with the words above and below it."""

    scene: Scene
    title: str = ""
    badge: Sentence | None = None
    """A few words at the end of the title's line."""
    meters: Sequence[Meter] = ()
    """These take the place of the scene's status."""
    caption: str = ""


class Still(NamedTuple):
    """What one picture shows: a board, or the two of a race."""

    title: str
    figures: Sequence[Figure]
    sentences: Sequence[Sentence] = ()
    corner: str = ""
    """The words at the right of the title, such as the strategy and the step."""
    description: str = ""
    """This is not drawn. It names the strategies as commands do, for programs that read an SVG."""


class Film(NamedTuple):
    """The stills from 0 to `last`, which are made only as they are asked for."""

    still_at: Callable[[int], Still]
    last: int
    delay: int | None
    """The milliseconds for each still, if the user has chosen them."""
    pacing: Pacing | None = None
    """The story that the stills tell. Without one, each takes the same time."""
    subject: str = ""
    """What the film is of, such as a strategy's title."""
    unit: str = "step"
    """What its positions count."""
    goes_on: bool = False
    """Whether the search goes on after the film's end."""


def of_search(timeline: Timeline[Any], position: int, title: str) -> Still:
    corner = f"{timeline.strategy.title} · step {position:,}"
    sentences = _sentences_at(timeline, position)
    if not sentences and timeline.board.note:
        sentences = [Sentence(timeline.board.note)]
    figure = Figure(timeline.view_at(position).scene())
    return Still(title, [figure], sentences, corner, timeline.strategy.name)


def of_race(race: Race, position: int, title: str) -> Still:
    left, right = race.timelines
    figures = [_racer(race, position, left, right), _racer(race, position, right, left)]
    racers = race.racers()
    if race.finished and position == len(race):
        sentences = race_verdict(left.board, racers, race.results())
    else:
        sentences = [Sentence(f"{racer.title} {racer.summary}.") for racer in racers]
    return Still(
        title, figures, sentences, "Race", f"{left.strategy.name} against {right.strategy.name}"
    )


def _racer(race: Race, position: int, timeline: Timeline[Any], rival: Timeline[Any]) -> Figure:
    def standing_of(side: Timeline[Any]) -> Standing:
        step = race.position_in(side, position)
        outcome = side.outcome if step == len(side) else None
        return Standing(side.log.expansions(step), outcome, side.unit)

    score = Score(timeline.board, standing_of(timeline), standing_of(rival))
    step = race.position_in(timeline, position)
    is_over = race.finished and position == len(race)
    sentences = [] if is_over else _sentences_at(timeline, step)
    return Figure(
        timeline.view_at(step).scene(),
        timeline.strategy.title,
        score.badge(),
        score.meters(len(race), node_name(timeline)),
        caption=sentences[0].text if sentences else "",
    )


def _sentences_at(timeline: Timeline[Any], position: int) -> list[Sentence]:
    """Return the verdict at the last step, and otherwise the step's own sentences."""
    outcome = timeline.outcome
    if outcome and position == len(timeline):
        return [Sentence(shown_verdict(timeline.board, outcome), TONES[outcome.status])]
    return timeline.view_at(position).sentences()


def of_solution(playback: Playback[Any], title: str) -> Still:
    """Show a whole solution in one picture, with all its moves listed."""
    sentences = [_solved(playback), Sentence(playback.listing(), "faint")]
    return Still(title, [Figure(playback.summary())], sentences, "Solution")


def of_move(playback: Playback[Any], made: int, title: str) -> Still:
    """Show the board after so many moves of a solution."""
    sentence = Sentence(playback.caption(made)) if made else _solved(playback)
    return Still(title, [Figure(playback.scene(made))], [sentence], "Solution")


def _solved(playback: Playback[Any]) -> Sentence:
    return Sentence(shown_verdict(playback.board, playback.solved), "good")
