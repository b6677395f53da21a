"""A sentence for each event of a traffic search."""

from core.search.events import Event, SearchStep
from core.traffic.display.scenes import describe_slide
from core.traffic.rules import Traffic
from core.traffic.steps import Step
from core.words import join_words, plural


def move_of(event: Event) -> int | None:
    """The move that an event is about, if it is about one. The start has `NO_MOVE`."""
    return event[1] if event[0].fields[0] in ("subject", "move") else None


def explain(event: Event, board: Traffic, cost: str, bound: int) -> str:
    """`board` is the state on show, and `cost` spells out its f."""
    step, a, b = event[:3]
    slide = describe_slide(board, board.slide_of(a)) if move_of(event) else ""
    match step:
        case SearchStep.OPEN:
            return f"Slide {slide} and queue it: {cost}." if a else f"Queue the start: {cost}."
        case SearchStep.EXPAND:
            return f"Expand node {a:,}: {cost}, the lowest in the frontier. {_blockers(board)}"
        case SearchStep.STALE:
            return f"Drop node {a:,}: a path to it shorter than {event[3]} is now known."
        case SearchStep.SEEN:
            return f"Skip {slide}: that state was already reached in {plural(b, 'move')}."
        case SearchStep.GOAL:
            return f"{board.target_label} is at the exit after {plural(a, 'move')}."
        case SearchStep.DEEPEN:
            return f"Dive again from the start, as deep as f = {a}: no solution is shorter."
        case SearchStep.ENTER:
            opening = f"Slide {slide} and dive" if a else "Begin at the start"
            return f"{opening}: {cost}, within the bound of {bound}."
        case SearchStep.LEAVE if a:
            return f"Take back {slide}: nothing beyond it fits the bound of {bound}."
        case SearchStep.LEAVE:
            return f"Nothing fits the bound of {bound}."
        case SearchStep.OVER_BOUND:
            return f"Cut {slide}: {cost}, over the bound of {bound}."
        case Step.BOXED_IN:
            return (
                f"Stop: cars that can never clear its lane keep {board.target_label} "
                f"{plural(b, 'cell')} from the exit."
            )
        case Step.TABULATE:
            return f"Work out true distances with {plural(a, 'car')}: {plural(b, 'state')}."
        case Step.PATTERN:
            return f"Keep a pattern of {plural(a, 'car')}: alone, that needs {plural(b, 'move')}."
        case Step.HOPELESS:
            return f"Stop: even with only {plural(a, 'car')} on the board there is no way out."
        case Step.BATCH:
            return f"Expand {plural(a, 'state')} at once, each {plural(b, 'move')} from the start."
        case Step.WANDER:
            return f"Walk at random in search of any solution: {plural(a, 'move')} so far."
        case Step.SHORTEN:
            return f"Replan a few lanes, to shorten a solution of {plural(a, 'move')}."
        case Step.BETTER:
            return f"The best solution so far has a length of {a:,}."
        case Step.SLIDE:
            return f"Move {b} of the best solution so far is {slide}."
        case Step.PROVED:
            return f"The search has ruled out every length below {a}, so that is the shortest."
        case Step.OVERESTIMATE:
            return f"Overestimate: the heuristic says {a}, but {plural(b, 'move')} will solve this."
    raise ValueError(step)


def _blockers(board: Traffic) -> str:
    labels = [car.label for car in board.blockers()]
    if not labels:
        return "The way out is clear."
    return f"{join_words(labels)} {'blocks' if len(labels) == 1 else 'block'} the exit."
