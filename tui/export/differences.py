"""Stores the frames of a replay, each as its differences from the one before."""

from collections.abc import Sequence
from typing import Any

from puzzles.shared.display.scene import Scene
from tui.export.patches import Patch, Patchwork


class Differences:
    """A page has *slots*: its parts, such as the legend, and then the patches of its boards.

    A slot holds a list of snippets of markup, which are a part's lines or a patch's layers. Each
    snippet and each such list is stored once, and known by its number.
    """

    def __init__(self, boards: Sequence[Patchwork]) -> None:
        self.longest: dict[str, str] = {}
        """For each part's id, the markup with the most lines and letters that it ever holds."""
        self._boards = boards
        self._snippets = {"": 0}
        self._contents: dict[tuple[int, ...], int] = {}
        self._patch_contents: dict[Patch, int] = {}
        self._shown: dict[int, int] = {}
        self._frames: list[list[int]] = []

    def add(
        self, step: int, seconds: float, parts: dict[str, list[str]], scenes: Sequence[Scene]
    ) -> None:
        """Add the frame that comes so many seconds into the story."""
        contents = [self._content(lines) for lines in parts.values()]
        for board, scene in zip(self._boards, scenes, strict=True):
            contents += [self._patch_content(board, patch) for patch in board.patches(scene)]
        frame = [step, round(1000 * seconds)]
        for slot, content in enumerate(contents):
            if self._shown.get(slot) != content:
                self._shown[slot] = content
                frame += slot, content
        self._frames.append(frame)
        for part, lines in parts.items():
            self.longest[part] = max(self.longest.get(part, ""), "".join(lines), key=len)

    def as_json(self) -> dict[str, Any]:
        """A frame is its step, its time in milliseconds, and then pairs of slot and content."""
        return {
            "parts": list(self.longest),
            "boards": [board.grid() for board in self._boards],
            "snippets": list(self._snippets),
            "contents": list(self._contents),
            "frames": self._frames,
        }

    def _content(self, snippets: Sequence[str]) -> int:
        numbers = tuple(self._snippets.setdefault(each, len(self._snippets)) for each in snippets)
        return self._contents.setdefault(numbers, len(self._contents))

    def _patch_content(self, board: Patchwork, patch: Patch) -> int:
        content = self._patch_contents.get(patch)
        if content is None:
            content = self._patch_contents[patch] = self._content(board.layers(patch))
        return content
