"""Pictures of a traffic game."""

import math

from core.traffic.rules import EXITS, Car, Slide, Traffic
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from puzzles.traffic.display.scenes import arrow, board_scene, describe_slide


def game_scene(board: Traffic, car_in_hand: Car) -> Scene:
    scene = board_scene(board)
    scene.mark(car_in_hand.cells, Mark.PICKED)
    return scene


def victory_scene(board: Traffic, share: float) -> Scene:
    """Return the board as the target car drives out, as `share` goes from 0 to 1."""
    scene = board_scene(board)
    car = board.target
    down, across = EXITS[board.exit]
    outwards = across if car.horizontal else down
    distance = outwards * math.ceil(share * car.length)

    car_looks = [scene.look(cell) for cell in car.cells]
    tracks = Look(Role.FLOOR, label=arrow(car, distance))
    scene.overlay = dict.fromkeys(car.cells, tracks)
    for cell, look in zip(car.slid(distance).cells, car_looks, strict=True):
        is_still_on_board = cell in scene.overlay
        if is_still_on_board:
            scene.overlay[cell] = look
    return scene


def draw_hint(scene: Scene, board: Traffic, slide: Slide) -> str:
    """Mark a slide's car and the cells that it would enter, and return the slide in words."""
    label, distance = slide
    car = board.car(label)
    scene.mark(car.cells, Mark.HINT)
    for cell in board.in_the_way(car, distance):
        scene.recast(cell, Role.FLOOR, arrow(car, distance))
    return f"slide {describe_slide(board, slide)}"
