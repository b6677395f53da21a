"""Loading a plain program without running its demonstration."""

import ast
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from types import ModuleType

from puzzles.usercode.shapes.errors import USER_FILE

_DEFINITIONS = ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef
_ASSIGNMENTS = ast.Assign, ast.AnnAssign


class Program:
    """A program is a user's file, parsed. Making one runs none of it."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as source:
            self.tree = ast.parse(source.read(), USER_FILE)
        self._statements = [
            (statement, compile(ast.Module([statement], []), USER_FILE, "exec"))
            for statement in self.tree.body
            if isinstance(statement, _DEFINITIONS + _ASSIGNMENTS)
        ]

    def load(self, values: Mapping[str, object]) -> ModuleType:
        """Run the imports, definitions and constants afresh.

        The globals in `values` keep those values whatever the file assigns to them, so that
        a constant such as `ROWS = len(GRID)` follows from them.
        """
        module = ModuleType("user_code")
        module.__file__ = os.path.abspath(self.path)
        sys.modules[module.__name__] = module
        names = vars(module)
        names.update(values)
        for statement, code in self._statements:
            if isinstance(statement, _DEFINITIONS):
                exec(code, names)
                continue
            with suppress(Exception):
                exec(code, names)
            names.update(values)
        return module
