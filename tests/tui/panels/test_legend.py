"""The legend lists only what is on the board."""

from puzzles.shared.display.scene import LEFT, RIGHT, Ink, Look, Mark, Role, Scene
from tui.panels.legend import present_entries

FLOOR = Look(Role.FLOOR)
LEGEND = [
    (Look(Role.DOOR, label="D"), "door"),
    (Look(Role.FLOOR, line=LEFT | RIGHT), "walk"),
    (Look(Role.FLOOR, line=LEFT | RIGHT, ink=Ink.FOUND), "found"),
    (Look(Role.FRONTIER, label="7"), "frontier"),
    (Look(Role.FRONTIER, 1, label="7"), "other frontier"),
    (Look(Role.VISITED, 4), "visited"),
    (Look(Role.CAR, 2, "D", mark=Mark.BLOCKER), "blocker"),
    (Look(Role.FLOOR, label="→"), "came from"),
    (Look(Role.FLOOR, cost=7), "terrain"),
]


def meanings(*looks):
    overlay = {(1, column): look for column, look in enumerate(looks, 1)}
    scene = Scene(2, 5, lambda row, column: FLOOR, legend=LEGEND, overlay=overlay)
    return [meaning for _, meaning in present_entries(scene)]


def test_an_entry_is_listed_only_if_a_cell_shows_what_it_stands_for():
    assert meanings() == []
    assert meanings(Look(Role.VISITED, 1, line=LEFT, cost=3)) == ["walk", "terrain"]
    assert meanings(Look(Role.VISITED, 1)) == ["visited"]
    assert meanings(Look(Role.DOOR, line=LEFT, ink=Ink.FOUND)) == ["door", "found"]
    assert meanings(Look(Role.FRONTIER, 1, "12")) == ["other frontier"]
    assert meanings(Look(Role.CAR, 2, "D"), Look(Role.FLOOR, label="↑")) == ["came from"]
    assert meanings(Look(Role.TARGET, mark=Mark.BLOCKER)) == ["blocker"]


def test_a_huge_board_is_read_only_round_the_action_and_at_its_ends():
    special = {(2001, 1999): Look(Role.FRONTIER), (4000, 4000): Look(Role.DOOR)}
    read = []

    def base(row, column):
        read.append((row, column))
        return special.get((row, column), FLOOR)

    scene = Scene(4000, 4000, base, legend=LEGEND, focus=(2000, 2000))
    scene.key_cells = lambda: [(1, 1), (4000, 4000)]
    assert [meaning for _, meaning in present_entries(scene)] == ["door", "frontier"]
    assert len(read) < 2000
