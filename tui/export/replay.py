"""Writes a film as one page of HTML that replays it, with nothing to fetch.

The page holds only what changes from each frame to the next. `replay.js` puts that on show.
"""

import json
from collections.abc import Iterator, Sequence
from typing import IO

from core.search.events import Work, progress
from core.words import join_sentences
from puzzles.shared.display.scene import LegendEntry, Scene
from puzzles.shared.display.sentence import Sentence
from tui.drawing.palette import TONE_COLOURS, Palette
from tui.drawing.tones import fill_colour
from tui.export.beats import timetable
from tui.export.boards import BoardShapes
from tui.export.column import LEGEND_CELL
from tui.export.differences import Differences
from tui.export.markup import asset, document, tag, text
from tui.export.page import legend_of
from tui.export.patches import Patchwork
from tui.export.stills import Figure, Film, Still
from tui.export.svg import inline_svg
from tui.frame import Meter

MOST_STEPS = 2000
MOST_CELLS = 1_500_000
"""All the frames together show at most so many cells, which bounds the time and the size."""
_FILLS = "paper", "surface", "raised", "button", "text", *TONE_COLOURS.values()
_BUTTONS = (
    ("first", "To the start (Home)", "M4 4h2v12H4zM16 4v12l-9-6z"),
    ("back", "Back (left arrow)", "M12 4l1.5 1.5L9 10l4.5 4.5L12 16l-6-6z"),
    ("forward", "Forward (right arrow)", "M8 4L6.5 5.5L11 10l-4.5 4.5L8 16l6-6z"),
    ("last", "To the end (End)", "M14 4h2v12h-2zM4 4v12l9-6z"),
)
"""Each has an id, a title and an outline. A font might draw such signs as emoji."""


def write_html(film: Film, palette: Palette, out: IO[bytes]) -> Work[None]:
    opening = film.still_at(0)
    boards = [Patchwork.of(figure.scene, palette) for figure in opening.figures]
    cells = sum(figure.scene.height * figure.scene.width for figure in opening.figures)
    times = timetable(film, most=min(MOST_STEPS + 1, max(2, MOST_CELLS // cells)))

    differences = Differences(boards)
    for done, (position, seconds) in enumerate(times.items()):
        still = film.still_at(position)
        scenes = [figure.scene for figure in still.figures]
        differences.add(position, seconds, _parts(still, boards, palette), scenes)
        yield progress(done, len(times))

    data = json.dumps(differences.as_json(), ensure_ascii=False, separators=(",", ":"))
    data = data.replace("</", "<\\/")
    body = [
        tag("header", tag("h1", text(opening.title)), tag("span", text(film.subject))),
        tag("p", text(opening.figures[0].scene.goal), css_class="goal"),
        tag("main", *_figures(boards, differences)),
        tag("section", _steady("sentences", differences), css_class="band"),
        tag("nav", *_controls(film, len(times))),
        tag("footer", _remark(film, len(times))),
        tag("aside", _steady("legend", differences), _steady("evidence", differences)),
        f'<script type="application/json" id="film">{data}</script>',
        tag("script", asset("replay.js")),
    ]
    out.write(document(f"{opening.title} · {film.subject}", _style(palette), body))


def _style(palette: Palette) -> str:
    colours = "".join(f"--{name}:{fill_colour(name, palette)};" for name in _FILLS)
    scheme = "dark" if palette.dark else "light"
    return f":root{{{colours}color-scheme:{scheme}}}\n{asset('replay.css')}"


# What stays the same


def _figures(boards: Sequence[Patchwork], differences: Differences) -> Iterator[str]:
    for number, board in enumerate(boards):
        heading = f'<h2 id="heading{number}"></h2>'
        caption = tag("figcaption", _steady(f"caption{number}", differences))
        yield tag("figure", heading, board.empty_svg(f"edges{number}"), caption)


def _steady(part: str, differences: Differences) -> str:
    """Lay a part over a hidden copy of its longest text, so that the page holds still."""
    longest = tag("div", differences.longest[part], css_class="room")
    return tag("div", f'<div id="{part}"></div>', longest, css_class=f"steady {part}")


def _controls(film: Film, frames: int) -> Iterator[str]:
    yield '<button id="play" title="Run or pause (Space)">Run</button>'
    for name, title, outline in _BUTTONS:
        sign = f'<svg viewBox="0 0 20 20"><path d="{outline}"/></svg>'
        yield f'<button id="{name}" title="{title}" aria-label="{title}">{sign}</button>'
    yield f'<input id="slider" type="range" max="{frames - 1}" value="0" aria-label="{film.unit}">'
    last = f"{film.last:,}"
    step = f'<span id="step" style="min-width:{len(last)}ch"></span>'
    yield tag("span", f"{film.unit} {step}/{last}", css_class="counter")


def _remark(film: Film, frames: int) -> str:
    """Say what the page leaves out, and which keys work."""
    sampled = ""
    if frames <= film.last:
        sampled = f"This page samples the {film.last:,} {film.unit}s, in {frames:,} pictures."
    unfinished = f"It ends at {film.unit} {film.last:,}; the search goes on from there."
    left_out = join_sentences(sampled, unfinished if film.goes_on else "")
    keys = "<kbd>Space</kbd> run · <kbd>←</kbd> <kbd>→</kbd> step · <kbd>Home</kbd> <kbd>End</kbd>"
    no_script = tag("noscript", "This replay needs JavaScript.")
    return no_script + tag("span", left_out) + tag("span", keys, css_class="keys")


# What changes


def _parts(still: Still, boards: Sequence[Patchwork], palette: Palette) -> dict[str, list[str]]:
    """Return the lines of markup for each element that has an id, but for the boards' cells."""
    scenes = [figure.scene for figure in still.figures]
    evidence = scenes[0].evidence if len(scenes) == 1 else ()
    parts = {
        "sentences": [_line(sentence) for sentence in still.sentences],
        "legend": [_legend_entry(entry, palette) for entry in legend_of(scenes)],
        "evidence": [_line(sentence) for sentence in evidence],
    }
    for number, (figure, board) in enumerate(zip(still.figures, boards, strict=True)):
        parts[f"heading{number}"] = _heading(figure)
        parts[f"edges{number}"] = [board.edges(figure.scene)]
        parts[f"caption{number}"] = _caption(figure)
    return parts


def _line(sentence: Sentence) -> str:
    return tag("p", text(sentence.text), css_class=TONE_COLOURS.get(sentence.tone, ""))


def _legend_entry(entry: LegendEntry, palette: Palette) -> str:
    look, meaning = entry
    sample = BoardShapes(Scene(1, 1, lambda _row, _column: look), palette, LEGEND_CELL, 0, 0)
    return tag("p", inline_svg(LEGEND_CELL, LEGEND_CELL, sample.cells(), "sample"), text(meaning))


def _heading(figure: Figure) -> list[str]:
    if not figure.title:
        return []
    return [tag("span", text(figure.title)), _line(figure.badge) if figure.badge else ""]


def _caption(figure: Figure) -> list[str]:
    status = Sentence(" · ".join(figure.scene.status), "faint")
    lines = [_meter(meter) for meter in figure.meters] or [_line(status)]
    return [*lines, _line(Sentence(figure.caption))] if figure.caption else lines


def _meter(meter: Meter) -> str:
    bar = f'<i class="{TONE_COLOURS[meter.tone]}" style="--share:{min(1, meter.share):.0%}"></i>'
    return tag("div", text(meter.label), bar, tag("b", text(meter.figure)), css_class="meter")
