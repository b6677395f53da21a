"""Visiting the states of a user's own problem. This runs in their process."""

import math
import time
from collections import defaultdict, deque
from heapq import heappop, heappush
from types import ModuleType

from puzzles.usercode.sandbox.protocol import Channel, Explored, ExploreProblem, Move, ProblemNode
from puzzles.usercode.shapes.heuristic import UserHeuristic
from puzzles.usercode.shapes.own_problem import OwnProblem, fingerprint
from puzzles.usercode.world import State

MOST_VARIANTS = 8
"""So many of the user's states are expanded for one of ours. Theirs may record more, such as the
order of the goals, or even the whole path, which would make them endless."""


class Explorer:
    """An explorer calls the user's code in the order that a search would, and notes the answers.

    The order matters, since sound code may bring a state up to date in its goal test.
    """

    def __init__(self, module: ModuleType, request: ExploreProblem, channel: Channel) -> None:
        self._request = request
        self._channel = channel
        self._world = request.world(request.board)
        self._heuristic = None
        if request.function:
            signature = self._world.heuristic_signature
            self._heuristic = UserHeuristic(module, request.function, signature)
        self._problem = OwnProblem(module, request.class_name, self._world.game_state())
        self._nodes: list[ProblemNode] = []
        self._variants: dict[State, dict[object, int]] = defaultdict(dict)
        """For each state of ours, the node of each of the user's states that stands for it."""
        self._theirs: dict[int, object] = {}
        """The user's state for each node that may be expanded."""
        self._frontier: deque[int] = deque()
        self._deadline = time.monotonic() + request.seconds

    def explore(self) -> Explored:
        """Visit every state, breadth first."""
        self._reach(self._problem.start(), self._world.start, parent=None, action="")
        while self._frontier:
            if self._is_over_budget():
                return Explored(self._nodes, is_complete=False)
            self._expand(self._frontier.popleft())
        return Explored(self._nodes, is_complete=True)

    def explore_for_a_star(self) -> Explored:
        """Visit each state that A* may expand, however it breaks ties."""
        start = self._reach(self._problem.start(), self._world.start, parent=None, action="")
        least_g = {start: 0}
        frontier = [(0.0, 0, start)]
        highest_f = 0.0
        has_found_goal = False
        while frontier and not self._is_over_budget():
            f, g, number = heappop(frontier)
            if has_found_goal and f > highest_f:
                break
            highest_f = max(highest_f, f)
            if g > least_g[number]:
                continue
            node = self._expand(number)
            has_found_goal = has_found_goal or bool(node.is_goal)
            for _, _, child in node.moves:
                if child in self._theirs and g + 1 < least_g.get(child, math.inf):
                    least_g[child] = g + 1
                    heappush(frontier, (g + 1 + max(self._nodes[child].estimate, 0), g + 1, child))
        return Explored(self._nodes, is_complete=False)

    def _is_over_budget(self) -> bool:
        return len(self._variants) > self._request.most_states or time.monotonic() > self._deadline

    def _reach(self, theirs: object, ours: State, parent: int | None, action: str) -> int:
        """Return the number of a state's node, which is made if the state is new."""
        variants = self._variants[ours]
        key = fingerprint(theirs)
        if key not in variants:
            variants[key] = len(self._nodes)
            self._nodes.append(ProblemNode(ours, parent, action, self._estimate(theirs)))
            if len(variants) <= MOST_VARIANTS or self._world.is_goal(ours):
                self._theirs[variants[key]] = theirs
                self._frontier.append(variants[key])
        return variants[key]

    def _estimate(self, theirs: object) -> float:
        if self._heuristic is None:
            return 0
        self._channel.show_life()
        return self._heuristic.estimate((theirs, self._problem.instance))

    def _expand(self, number: int) -> ProblemNode:
        self._channel.show_life()
        theirs = self._theirs[number]
        node = self._nodes[number]
        is_goal = self._problem.is_goal(theirs)
        moves = []
        if not (is_goal or self._world.is_goal(node.state)):
            legal = {move.action: move.state for move in self._world.successors(node.state)}
            for child, action, cost in self._problem.successors(theirs):
                if action in legal:
                    child_number = self._reach(child, legal[action], number, action)
                    moves.append(Move(action, cost, child_number))
                elif action != "Stop":  # Standing still is legal in Pacman, and never helps.
                    moves.append(Move(action, cost, child=None))
        self._nodes[number] = node._replace(is_goal=is_goal, moves=moves)
        return self._nodes[number]
