from puzzles import load
from puzzles.registry import puzzle_of
from tui.drawing.palette import Palette


def test_the_target_alone_is_red_and_each_car_keeps_its_colour():
    def colours(jam):
        scene = puzzle_of(jam).scene(jam)
        return {car.label: Palette().swatch(scene.look(car.cells[0])).fill for car in jam.cars}

    [jam] = load("traffic:6")
    before = colours(jam)
    assert before == colours(jam.after([("A", 1)]))
    assert before.pop("A") == Palette().colour("red")
    for colour in before.values():
        red, green, blue = bytes.fromhex(colour[1:])
        assert red < max(green, blue) + 40
