"""The usual causes of faulty estimates for several goals, told apart by the values they give."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice
from typing import TypeAlias

from core.search.distances import flood_fill
from puzzles.maze.course.goal_worlds import PacmanWorld
from puzzles.usercode.world import State

Distance: TypeAlias = Callable[[State, State], float]
Formula: TypeAlias = Callable[[State, frozenset[State], Distance], set[float]]
"""A formula gives each value that it can have, as ties may be broken in any way."""

MOST_COMPARED = 200
MOST_GOALS_COMPARED = 8

_UNKNOWN_CAUSE = (
    "two parts of the estimate count the same moves, or it prices one particular walk, which may "
    "not be the cheapest. Use the exact cost of an easier problem, such as the distance to the "
    "farthest goal."
)


def _chain(here: State, goals: frozenset[State], distance: Distance) -> set[float]:
    if not goals:
        return {0}
    least = min(distance(here, goal) for goal in goals)
    nearest = [goal for goal in goals if distance(here, goal) == least]
    return {least + rest for goal in nearest for rest in _chain(goal, goals - {goal}, distance)}


def _sum(here: State, goals: frozenset[State], distance: Distance) -> set[float]:
    return {sum(distance(here, goal) for goal in goals)}


def _distance_and_count(here: State, goals: frozenset[State], distance: Distance) -> set[float]:
    distances = [distance(here, goal) for goal in goals] or [0]
    return {min(distances) + len(goals), max(distances) + len(goals)}


_CAUSES: dict[Formula, str] = {
    _chain: "it goes on to the nearest goal each time, and adds up the legs. That is one possible "
    "order, and another can be cheaper. Take the least over every order, or a spanning tree.",
    _sum: "it adds up the distances to all the goals, though one move can bring several nearer. "
    "Take the largest of them.",
    _distance_and_count: "it adds the number of goals to a distance, though the moves of that "
    "distance reach goals too.",
}


def why_too_high(world: PacmanWorld, estimates: Mapping[State, float]) -> str:
    """Name a well-known formula if the estimates all match it, or else give the general cause."""
    few_left = (state for state in estimates if state[2].bit_count() <= MOST_GOALS_COMPARED)
    states = list(islice(few_left, MOST_COMPARED))

    def matches(formula: Formula, distance: Distance) -> bool:
        return bool(states) and all(
            estimates[state] in formula(state[:2], frozenset(world.goals_left(state)), distance)
            for state in states
        )

    distances = world.open_distance, _maze_distance(world)
    for formula, cause in _CAUSES.items():
        if any(matches(formula, distance) for distance in distances):
            return cause
    return _UNKNOWN_CAUSE


def _maze_distance(world: PacmanWorld) -> Distance:
    maze = world.board

    @cache
    def distances_to(goal: State) -> dict[State, int]:
        cells = flood_fill(maze.cell_at(world.place_of(goal)), maze.floor, maze.offsets)
        return {world.state_at(cell): moves for cell, moves in cells}

    return lambda here, goal: distances_to(goal)[here]


def why_inconsistent(*, reaches_a_goal: bool) -> str:
    if reaches_a_goal:
        return "when a goal is reached, a part of the estimate that depended on it drops at once."
    return (
        "the estimate is built on one chosen goal, such as the nearest, and jumps when another "
        "is chosen. Take the least or the largest value over all the choices."
    )
