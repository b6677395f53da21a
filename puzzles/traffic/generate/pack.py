"""Boards whose lengths are spread evenly over a range, picked from what the climbs find.

A board's length is the fewest moves that solve it.
"""

import math
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from core.search.events import Work
from core.traffic.rules import Traffic, car_labels
from core.traffic.solver.layouts import CarLayout
from core.words import join_words, plural
from puzzles.shared.generator import Request
from puzzles.traffic.build import WALLS
from puzzles.traffic.generate.boards import empty_board, finished, without_idle_cars
from puzzles.traffic.generate.climb import MOST_STATES, Climb, Find, Fleet, fleet_of

LEAST_DIFFERENCE = 3
"""Any two boards of a pack differ by at least so many cars."""
MOST_OF_A_LENGTH = 3
"""One climb gives at most so many boards of a length, so that a pack is not all one family."""
SHORT = 4
"""Boards this short need so few cars that they may keep idle ones, in order to differ."""
SHORT_CLIMBS = 4
FIRST_TRIES = 100
"""The first climbs are cut short, so that a small pack or a short limit has boards early."""
MOST_LENGTHS_LISTED = 4


def spread(least: int, most: int, count: int) -> Counter[int]:
    """Return how many boards each length gets. Two boards or more include both ends."""
    lengths = most - least + 1
    if count == 1:
        return Counter([(least + most) // 2])
    if count < lengths:
        offsets = (round(number * (most - least) / (count - 1)) for number in range(count))
        return Counter(least + offset for offset in offsets)
    share, left_over = divmod(count, lengths)
    quotas = Counter[int]()
    for offset in range(lengths):
        # This holds for `left_over` of the lengths, at even intervals.
        gets_one_more = offset * left_over % lengths < left_over
        quotas[least + offset] = share + 1 if gets_one_more else share
    return quotas


def differ(fleet: Fleet, other_fleet: Fleet) -> bool:
    """Return whether two boards with these fleets are different enough to share a pack."""
    cars_not_shared = (fleet - other_fleet).total() + (other_fleet - fleet).total()
    return cars_not_shared >= LEAST_DIFFERENCE


class Member(NamedTuple):
    """A board that a pack has taken."""

    length: int
    board: Traffic
    fleet: Fleet


class TrafficPack:
    """A `Pack` of `count` boards, whose lengths run from `least` to `most`."""

    def __init__(self, request: Request, count: int, least: int, most: int) -> None:
        self._request = request
        self._empty = empty_board(request)
        self._lacking = spread(least, most, count)
        """For each length, the number of boards that are still needed."""
        self._shortest = min(self._lacking)
        self._longest = max(self._lacking)
        self._members: list[Member] = []

    def __len__(self) -> int:
        return len(self._members)

    def search(self, request: Request) -> Work[list[Find]]:
        is_cut_short = request.number <= SHORT_CLIMBS
        most_tries = FIRST_TRIES * 2**request.number if is_cut_short else math.inf
        climb = Climb(self._empty, WALLS.value_in(request.values), request.random())
        return climb.run(self._shortest, self._longest, most_tries)

    def take(self, finds: list[Find]) -> Work[None]:
        """Use each find, hardest first, for the longest board that the pack still lacks."""
        taken = Counter[int]()
        tried: list[Fleet] = []
        for find in finds:
            wanted = [
                length
                for length in self._lacking_lengths()
                if length <= find.moves and taken[length] < MOST_OF_A_LENGTH
            ]
            if not wanted:
                return
            fleet = fleet_of(find.cars)
            if not all(differ(fleet, earlier) for earlier in tried):
                continue
            tried.append(fleet)
            length = max(wanted)
            was_added = yield from self._try_to_add(find, length)
            if was_added:
                taken[length] += 1

    def _try_to_add(self, find: Find, length: int) -> Work[bool]:
        """Add a board of this length from a find, unless it is too like one in the pack."""
        whole = yield from self._board_of(find, length)
        lean = yield from without_idle_cars(whole, length)
        candidates = [lean, whole] if length <= SHORT else [lean]
        for board in candidates:
            fleet = fleet_of(board.cars)
            if all(differ(fleet, member.fleet) for member in self._members):
                self._members.append(Member(length, finished(board, length), fleet))
                self._lacking[length] -= 1
                return True
        return False

    def _board_of(self, find: Find, length: int) -> Work[Traffic]:
        """Return a state of a find with this length. It has one for every length up to its own."""
        layout = CarLayout(self._empty, find.cars, find.walls)
        layers = yield from layout.layers(MOST_STATES)
        cars = layout.cars_at(min(layers[length - 1]))
        # Only the target has a label so far.
        labels = (label for label in car_labels() if label != self._empty.target_label)
        labelled = tuple(car._replace(label=car.label or next(labels)) for car in cars)
        return replace(self._empty, cars=labelled, walls=find.walls)

    def boards(self) -> list[Traffic]:
        boards = []
        easiest_first = sorted(self._members, key=lambda member: member.length)
        for number, member in enumerate(easiest_first, 1):
            header = replace(self._request, number=number).header("Jam", member.board.note)
            boards.append(replace(member.board, name=header["name"], note=header["note"]))
        return boards

    def lack(self) -> str:
        lengths = self._lacking_lengths()
        if len(lengths) > MOST_LENGTHS_LISTED:
            listed = f"{lengths[0]} to {lengths[-1]}"
        else:
            listed = join_words(map(str, lengths), "or")
        return f"{plural(self._lacking.total(), 'board')} of {listed} moves"

    def _lacking_lengths(self) -> list[int]:
        return sorted(length for length, needed in self._lacking.items() if needed > 0)


def board_in_range(request: Request, least: int, most: int) -> Work[Traffic]:
    """Return the pack of one board. That may take for ever, so the caller must limit the time."""
    pack = TrafficPack(request, 1, least, most)
    climb_number = 1
    while len(pack) == 0:
        finds = yield from pack.search(replace(request, number=climb_number))
        yield from pack.take(finds)
        climb_number += 1
    return pack.boards()[0]
