"""A picture as SVG, with no script and nothing to fetch."""

from html import escape

from tui.export.shapes import Box, Picture, Polygon, Shape, Stroke


def _element(shape: Shape) -> str:
    if isinstance(shape, Box):
        # Smoothing would show seams between square cells.
        edges = f'rx="{shape.radius:g}"' if shape.radius else 'shape-rendering="crispEdges"'
        return (
            f'<rect x="{shape.x:g}" y="{shape.y:g}" width="{shape.width:g}" '
            f'height="{shape.height:g}" {edges} fill="{shape.colour}"/>'
        )
    if isinstance(shape, Polygon | Stroke):
        points = " ".join(f"{x:g},{y:g}" for x, y in shape.points)
        if isinstance(shape, Stroke):
            pen = f'stroke="{shape.colour}" stroke-width="{shape.width:g}"'
            return f'<polyline points="{points}" fill="none" {pen}/>'
        return f'<polygon points="{points}" fill="{shape.colour}"/>'
    font = ' font-weight="bold"' if shape.bold else ""
    font += ' font-family="DejaVu Sans Mono, Consolas, monospace"' if shape.mono else ""
    font += "" if shape.centred else ' text-anchor="start"'
    baseline = shape.y + 0.36 * shape.size  # slide programs ignore dominant-baseline
    return (
        f'<text x="{shape.x:g}" y="{baseline:g}" font-size="{shape.size:g}"{font} '
        f'fill="{shape.colour}">{escape(shape.text, quote=False)}</text>'
    )


def svg(picture: Picture) -> bytes:
    width, height, paper, shapes = picture
    shapes = [Box(0, 0, width, height, paper), *shapes]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Arial, sans-serif" '
        'text-anchor="middle" xml:space="preserve">'
    )
    return "\n".join([opening, *map(_element, shapes), "</svg>\n"]).encode()
