"""Paints pictures as pixels, for PNG and GIF. Only this file needs Pillow."""

from contextlib import suppress
from functools import lru_cache
from typing import IO

from PIL import Image, ImageDraw, ImageFont

from tui.export.shapes import Box, Label, Picture, Points, Polygon, Stroke

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

# The usual fonts of Linux, Windows and macOS; then those with Chinese and Japanese characters.
_BOLD = "DejaVuSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf"
_REGULAR = "DejaVuSans.ttf", "arial.ttf", "Arial.ttf"
_MONO = "DejaVuSansMono.ttf", "consola.ttf", "Menlo.ttc"
_WIDE = "NotoSansCJK-Regular.ttc", "wqy-zenhei.ttc", "msyh.ttc", "Arial Unicode.ttf"
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}
OVERSAMPLING = 2


@lru_cache(maxsize=64)
def _fonts(size: int, bold: bool, mono: bool) -> list[Font]:
    """Return the fonts that this machine has, the most suitable first."""
    names: tuple[str, ...] = (*_REGULAR, *_WIDE)
    if mono:
        names = (*_MONO, *names)
    elif bold:
        names = (*_BOLD, *names)
    found: list[Font] = []
    for name in names:
        with suppress(OSError):
            found.append(ImageFont.truetype(name, size))
    return [*found, ImageFont.load_default(size)]


@lru_cache(maxsize=4096)
def _has(font: Font, character: str) -> bool:
    """A font draws every character that it lacks as the same box, as it does U+FFFF."""
    return character.isascii() or bytes(font.getmask(character)) != bytes(font.getmask("\uffff"))


def _paint_label(pen: ImageDraw.ImageDraw, label: Label) -> None:
    """Use the first font that has all the characters. If none has, write the stand-in."""
    fonts = _fonts(max(1, round(label.size * OVERSAMPLING)), label.bold, label.mono)
    text = label.text
    for font in fonts:
        if all(_has(font, character) for character in text):
            break
    else:
        font = fonts[0]
        text = label.stand_in or text
    point = label.x * OVERSAMPLING, label.y * OVERSAMPLING
    pen.text(point, text, label.colour, font, anchor=_ANCHORS[label.anchor])


def _paint_box(pen: ImageDraw.ImageDraw, box: Box) -> None:
    left = round(box.x * OVERSAMPLING)
    top = round(box.y * OVERSAMPLING)
    # Pillow paints the right and bottom edges too, so those are a pixel short.
    right = max(left, round((box.x + box.width) * OVERSAMPLING) - 1)
    bottom = max(top, round((box.y + box.height) * OVERSAMPLING) - 1)
    pen.rounded_rectangle((left, top, right, bottom), round(box.radius * OVERSAMPLING), box.colour)


def _pixels(points: Points) -> list[tuple[float, float]]:
    return [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]


def image_of(picture: Picture) -> Image.Image:
    size = picture.width * OVERSAMPLING, picture.height * OVERSAMPLING
    image = Image.new("RGB", size, picture.paper)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Box):
            _paint_box(pen, shape)
        elif isinstance(shape, Polygon):
            pen.polygon(_pixels(shape.points), shape.colour)
        elif isinstance(shape, Stroke):
            width = max(1, round(shape.width * OVERSAMPLING))
            pen.line(_pixels(shape.points), shape.colour, width, joint="curve")
        else:
            _paint_label(pen, shape)
    return image


def write_png(picture: Picture, out: IO[bytes]) -> None:
    image_of(picture).save(out, "PNG")


def gif_frame(picture: Picture) -> Image.Image:
    smooth = image_of(picture).reduce(OVERSAMPLING)
    return smooth.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def write_gif(frames: list[Image.Image], delays: list[int], out: IO[bytes]) -> None:
    first, *others = frames
    duration = delays if others else delays[0]
    first.save(out, "GIF", save_all=True, append_images=others, duration=duration, loop=0)
