"""Writes a picture as SVG, with no script and nothing to fetch."""

from collections.abc import Iterable
from html import escape

from tui.export.shapes import Box, Label, Picture, Points, Polygon, Shape, Stroke
from tui.printable import one_line

FONT = "DejaVu Sans, Arial, sans-serif"
MONO_FONT = "DejaVu Sans Mono, Consolas, monospace"
BASELINE_DROP = 0.36
"""The baseline lies this share of the font's size below the middle of a line."""


def svg(picture: Picture, description: str) -> bytes:
    width = picture.width
    height = picture.height
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" '
        'text-anchor="middle" xml:space="preserve">'
    )
    paper = Box(0, 0, width, height, picture.paper)
    elements = [element(shape) for shape in (paper, *picture.shapes)]
    described = f"<desc>{escape(one_line(description), quote=False)}</desc>"
    return "\n".join([opening, described, *elements, "</svg>\n"]).encode()


def inline_svg(width: int, height: int, shapes: Iterable[Shape], description: str) -> str:
    """Return an element for a page of HTML, whose style is to give it a size."""
    return (
        f'<svg viewBox="0 0 {width} {height}" font-family="{FONT}" text-anchor="middle" '
        f'role="img" aria-label="{escape(one_line(description))}">'
        f"{''.join(map(element, shapes))}</svg>"
    )


def element(shape: Shape) -> str:
    if isinstance(shape, Box):
        return _rect(shape)
    if isinstance(shape, Polygon):
        return f'<polygon points="{_points(shape.points)}" fill="{shape.colour}"/>'
    if isinstance(shape, Stroke):
        pen = f'stroke="{shape.colour}" stroke-width="{shape.width:g}"'
        return f'<polyline points="{_points(shape.points)}" fill="none" {pen}/>'
    return _text(shape)


def _points(points: Points) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def _rect(box: Box) -> str:
    # Smoothing would show seams between square cells.
    edges = f'rx="{box.radius:g}"' if box.radius else 'shape-rendering="crispEdges"'
    return (
        f'<rect x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" '
        f'height="{box.height:g}" {edges} fill="{box.colour}"/>'
    )


def _text(label: Label) -> str:
    font = f'font-size="{label.size:g}"'
    if label.bold:
        font += ' font-weight="bold"'
    if label.mono:
        font += f' font-family="{MONO_FONT}"'
    if label.anchor != "middle":
        font += f' text-anchor="{label.anchor}"'
    baseline = label.y + BASELINE_DROP * label.size  # slide programs ignore dominant-baseline
    text = escape(label.text, quote=False)
    return f'<text x="{label.x:g}" y="{baseline:g}" {font} fill="{label.colour}">{text}</text>'
