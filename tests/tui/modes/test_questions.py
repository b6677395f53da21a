"""Shared code asks a mode about itself, and never tests which kind of mode it is."""

import ast
from pathlib import Path

import pytest

import tui

TAB_MODES = {"watching", "playing", "editing"}
"""Comparing a mode with one of these attributes of a tab is a test of its type in disguise."""


def last_name(node):
    """Return the `c` of `a.b.c`, or None if the node is not a name."""
    return getattr(node, "attr", None) or getattr(node, "id", None)


def names_in(node):
    return {last_name(part) for part in ast.walk(node)} - {None}


def is_test_of_type(node):
    if isinstance(node, ast.Call) and last_name(node.func) in ("isinstance", "issubclass"):
        return any(name.endswith("Mode") for name in names_in(node.args[1]))
    if isinstance(node, ast.MatchClass):
        return last_name(node.cls).endswith("Mode")
    if not isinstance(node, ast.Compare):
        return False
    compared = set()
    for side in node.left, *node.comparators:
        parts = side.elts if isinstance(side, ast.Tuple) else [side]
        compared.update(last_name(part) or "" for part in parts)
    if any(name.endswith("Mode") for name in compared):
        return True
    if "mode" in names_in(node) and "title" in compared:
        return True
    return "mode" in compared and bool(compared & TAB_MODES)


def lines_that_test_a_type(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if is_test_of_type(node)]


@pytest.mark.parametrize(
    "source",
    [
        "isinstance(tab.mode, WatchMode | CompareMode)",
        "type(mode) is EditMode",
        "mode is tab.playing",
        "self.mode is not self.editing",
        "tab.mode in (tab.playing, tab.editing)",
        "tab.mode.title == 'PLAY'",
        "match mode:\n case PlayMode(): pass",
    ],
)
def test_the_scan_notices_each_way_to_test_a_type(source):
    assert lines_that_test_a_type(source)


def test_no_code_tests_the_type_of_a_mode():
    found = [
        f"{path}:{line}"
        for path in Path(tui.__file__).parent.rglob("*.py")
        for line in lines_that_test_a_type(path.read_text(encoding="utf-8"))
    ]
    assert found == []
