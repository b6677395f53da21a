"""Loading a user's file: all of a course's, but only the definitions of a plain program."""

import __future__

import ast
import bisect
import builtins
import collections
import functools
import heapq
import itertools
import math
import sys
import typing
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any

from puzzles.usercode.loading.definitions import DEFINITIONS, names_bound_by, without_demonstration
from puzzles.usercode.loading.libraries import Importer, Unavailable
from puzzles.usercode.loading.source import NotebookError, compilable, is_notebook
from puzzles.usercode.shapes.errors import USER_FILE, MisuseError

_COURSE_WORDS = {"getstartstate", "isgoalstate", "getsuccessors", "raisenotdefined"}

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
    """A program is a parsed file. Making one raises `SyntaxError` or `MisuseError` if it is bad."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            self.tree = ast.parse(compilable(path), USER_FILE)
        except NotebookError as error:
            raise MisuseError(None, str(error)) from None

    @cached_property
    def is_for_a_course(self) -> bool:
        """Whether it is written for a course's problem object, as Berkeley's and AIMA's are."""
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Attribute):
                if node.attr.replace("_", "").lower() in _COURSE_WORDS:
                    return True
            elif isinstance(node, ast.FunctionDef):
                first = node.args.args[0].arg if node.args.args else ""
                if "prob" in first.lower():
                    return True
        return False

    def load(self, module: ModuleType) -> None:
        """Fill an empty module, so that the searches in it can be called."""
        if self.is_for_a_course and not is_notebook(self.path):
            self.run_whole(module)
        else:
            self.run_definitions(module)

    def run_whole(self, module: ModuleType) -> None:
        """Run all of the file, just as importing it would."""
        exec(self._whole, vars(module))

    def run_definitions(self, module: ModuleType) -> None:
        """Run the imports, definitions and constants. One that fails matters only if it is used."""
        namespace = vars(module)
        namespace["__builtins__"] = self.builtins
        for statement, code in self._definitions:
            try:
                exec(code, namespace)
            except Exception as error:
                if isinstance(statement, DEFINITIONS) and not isinstance(error, ImportError):
                    raise
                for name in names_bound_by(statement):
                    namespace.setdefault(name, Unavailable(error))

    @cached_property
    def builtins(self) -> dict[str, Any]:
        """The `__builtins__` of a plain program. LeetCode's also has what that site imports."""
        is_for_leetcode = any(
            isinstance(node, ast.ClassDef) and node.name == "Solution" for node in self.tree.body
        )
        supplied = _LEETCODE_NAMES if is_for_leetcode else {}
        return {**vars(builtins), **supplied, "__import__": Importer(self.tree)}

    @cached_property
    def _whole(self) -> CodeType:
        return compile(self.tree, USER_FILE, "exec", dont_inherit=True)

    @cached_property
    def _definitions(self) -> list[tuple[ast.stmt, CodeType]]:
        statements = without_demonstration(self.tree)
        return [(statement, compile_plain([statement])) for statement in statements]


def compile_plain(statements: list[ast.stmt]) -> CodeType:
    """Compile statements, leaving annotations unevaluated, as they may name a missing library."""
    tree = ast.Module(statements, type_ignores=[])
    return compile(tree, USER_FILE, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
