"""Loading a plain program without its demonstration, or running it as a script."""

import __future__

import ast
import bisect
import builtins
import collections
import functools
import heapq
import itertools
import math
import os
import sys
import typing
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any

from puzzles.usercode.loading.definitions import (
    DEFINITIONS,
    names_bound_by,
    names_filled_by,
    without_demonstration,
)
from puzzles.usercode.loading.libraries import Importer, Unavailable
from puzzles.usercode.loading.source import compilable
from puzzles.usercode.shapes.errors import USER_FILE

_LEETCODE_MODULES = typing, bisect, collections, functools, heapq, itertools, math
_LEETCODE_NAMES = {
    **{
        name: getattr(module, name)
        for module in _LEETCODE_MODULES
        for name in getattr(module, "__all__", dir(module))
        if not name.startswith("_") and not hasattr(builtins, name)
    },
    **{module.__name__: module for module in (*_LEETCODE_MODULES, sys)},
}


class Program:
    """A program is a user's file, parsed. Making one runs none of it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.tree = ast.parse(compilable(path), USER_FILE)

    def load(self, values: Mapping[str, object]) -> ModuleType:
        """Run the imports, definitions and constants afresh.

        The globals in `values` keep those values whatever the file assigns to them, so that
        a constant such as `ROWS = len(GRID)` follows from them.
        """
        module = self._new_module("user_code")
        sys.modules[module.__name__] = module
        names = vars(module)
        names.update(values)
        for statement, code, filled in self._setup:
            if not filled.isdisjoint(values):
                continue
            try:
                exec(code, names)
            except Exception as error:  # This matters only if the search uses the result.
                for name in names_bound_by(statement):
                    names.setdefault(name, Unavailable(error))
            if not isinstance(statement, DEFINITIONS):
                names.update(values)
        return module

    def run_as_script(self, code: CodeType, values: Mapping[str, object]) -> dict[str, object]:
        """Run all of the file, or of an edited copy, and return the globals that it leaves."""
        names = vars(self._new_module("__main__"))
        names.update(values)
        with suppress(SystemExit):
            exec(code, names)
        return {name: value for name, value in names.items() if not name.startswith("__")}

    def _new_module(self, name: str) -> ModuleType:
        module = ModuleType(name)
        module.__file__ = os.path.abspath(self.path)
        module.__package__ = self._package
        vars(module)["__builtins__"] = self._builtins
        return module

    @cached_property
    def _package(self) -> str:
        """The package that holds the file, if any. Asking for it lets the file import from it."""
        folder = os.path.dirname(os.path.abspath(self.path))
        parts: list[str] = []
        while os.path.isfile(os.path.join(folder, "__init__.py")) and os.path.basename(folder):
            folder, part = os.path.split(folder)
            parts.insert(0, part)
        if parts:
            sys.path.append(folder)
        return ".".join(parts)

    @cached_property
    def _builtins(self) -> dict[str, Any]:
        """A solution for LeetCode also gets the names that the site imports for it."""
        is_for_leetcode = any(
            isinstance(node, ast.ClassDef) and node.name == "Solution" for node in self.tree.body
        )
        return {
            **vars(builtins),
            **(_LEETCODE_NAMES if is_for_leetcode else {}),
            "__import__": Importer(self.tree),
            "open": _open,
            "input": _input_without_prompt,
            "exit": sys.exit,
            "quit": sys.exit,
        }

    @cached_property
    def _setup(self) -> list[tuple[ast.stmt, CodeType, set[str]]]:
        return [
            (statement, compile_plain([statement]), names_filled_by(statement))
            for statement in without_demonstration(self.tree)
        ]


def _open(*arguments: Any, **keywords: Any) -> Any:
    """Look `open` up at each call, as `private_files` replaces it."""
    return builtins.open(*arguments, **keywords)


def _input_without_prompt(_prompt: object = "") -> str:
    """Read a line. A prompt such as "Row 3:" could be taken for the answer."""
    return input()


def compile_plain(statements: list[ast.stmt]) -> CodeType:
    """Compile statements, leaving annotations unevaluated, as they may name a missing library."""
    tree = ast.Module(statements, type_ignores=[])
    code: CodeType = compile(tree, USER_FILE, "exec", __future__.annotations.compiler_flag)
    return code
