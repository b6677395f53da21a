"""Pictures as PNG and GIF. Only this file needs Pillow."""

from contextlib import suppress
from functools import lru_cache
from typing import IO

from PIL import Image, ImageDraw, ImageFont

from tui.export.shapes import Box, Label, Picture, Polygon, Stroke

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

# The usual fonts of Linux, Windows and macOS; then those with Chinese and Japanese characters.
_BOLD = "DejaVuSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf"
_REGULAR = "DejaVuSans.ttf", "arial.ttf", "Arial.ttf"
_MONO = "DejaVuSansMono.ttf", "consola.ttf", "Menlo.ttc"
_WIDE = "NotoSansCJK-Regular.ttc", "wqy-zenhei.ttc", "msyh.ttc", "Arial Unicode.ttf"
OVERSAMPLING = 2


@lru_cache(maxsize=64)
def _fonts(size: int, bold: bool, mono: bool) -> list[Font]:
    found: list[Font] = []
    for name in (*(_MONO if mono else _BOLD if bold else ()), *_REGULAR, *_WIDE):
        with suppress(OSError):
            found.append(ImageFont.truetype(name, size))
    return [*found, ImageFont.load_default(size)]


@lru_cache(maxsize=4096)
def _has(font: Font, character: str) -> bool:
    """A font draws every character that it lacks as the same box, as it does U+FFFF."""
    return character.isascii() or bytes(font.getmask(character)) != bytes(font.getmask("\uffff"))


def _write(pen: ImageDraw.ImageDraw, label: Label, scale: int) -> None:
    fonts = _fonts(max(1, round(label.size * scale)), label.bold, label.mono)
    font = next((f for f in fonts if all(_has(f, character) for character in label.text)), None)
    text = label.text if font else label.stand_in or label.text
    point, anchor = (label.x * scale, label.y * scale), "mm" if label.centred else "lm"
    pen.text(point, text, label.colour, font or fonts[0], anchor=anchor)


def image_of(picture: Picture) -> Image.Image:
    scale = OVERSAMPLING
    image = Image.new("RGB", (picture.width * scale, picture.height * scale), picture.paper)
    pen = ImageDraw.Draw(image)
    for shape in picture.shapes:
        if isinstance(shape, Box):
            left, top = round(shape.x * scale), round(shape.y * scale)
            right, bottom = (shape.x + shape.width) * scale, (shape.y + shape.height) * scale
            corners = left, top, max(left, round(right) - 1), max(top, round(bottom) - 1)
            pen.rounded_rectangle(corners, round(shape.radius * scale), shape.colour)
        elif isinstance(shape, Polygon):
            pen.polygon([(x * scale, y * scale) for x, y in shape.points], shape.colour)
        elif isinstance(shape, Stroke):
            points = [(x * scale, y * scale) for x, y in shape.points]
            pen.line(points, shape.colour, max(1, round(shape.width * scale)), "curve")
        else:
            _write(pen, shape, scale)
    return image


def write_png(picture: Picture, out: IO[bytes]) -> None:
    image_of(picture).save(out, "PNG")


def gif_frame(picture: Picture) -> Image.Image:
    smooth = image_of(picture).reduce(OVERSAMPLING)
    return smooth.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def write_gif(frames: list[Image.Image], delays: list[int], out: IO[bytes]) -> None:
    duration = delays if len(frames) > 1 else delays[0]
    frames[0].save(out, "GIF", save_all=True, append_images=frames[1:], duration=duration, loop=0)
