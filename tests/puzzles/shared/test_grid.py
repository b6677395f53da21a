from puzzles.shared.grid import EditableGrid, cell_without_rows, rows_of, transposed_cell

GRID = EditableGrid(rows_of(["abc", "dea", "ghi"]))


def test_cells_count_from_one():
    assert GRID.find("a") == [(1, 1), (2, 3)]
    assert "".join(map(GRID.at, GRID.cells())) == "abcdeaghi"
    assert GRID.holds((3, 3)) and not GRID.holds((0, 1)) and not GRID.holds((1, 4))


def test_an_edit_gives_a_copy_that_shares_the_other_rows():
    edited = GRID.put([(2, 1), (2, 2)], "X")
    assert edited.row_texts() == ("abc", "XXa", "ghi")
    assert GRID.at((2, 1)) == "d"
    assert edited.rows[0] is GRID.rows[0]


def test_a_rectangle_may_be_given_by_any_two_corners():
    assert GRID.put_rectangle((3, 1), (2, 2), "X").row_texts() == ("abc", "XXa", "XXi")


def test_resizing_cuts_and_pads():
    assert GRID.resized((4, 2), ".").row_texts() == ("ab", "de", "gh", "..")
    assert GRID.resized((1, 4), ".").row_texts() == ("abc.",)


def test_a_cell_can_be_followed_through_the_edits_that_move_it():
    dropped = range(1, 3)
    assert GRID.without_columns(dropped).row_texts() == ("c", "a", "i")
    assert GRID.without_rows(dropped).at(cell_without_rows((3, 2), dropped)) == "h"
    assert GRID.transposed().at(transposed_cell((3, 2))) == "h"
