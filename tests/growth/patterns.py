"""Finding every regular expression in the source, and each method by which it is used."""

import ast
import importlib
import re
from pathlib import Path
from typing import NamedTuple

from puzzles.usercode.shapes.names import _ALGORITHMS, _PROMISES
from puzzles.usercode.shapes.plain import typed_in
from puzzles.usercode.shapes.plain.roles import _PATTERNS

PACKAGES = "core", "puzzles", "tui"
METHODS = "match", "fullmatch", "search", "findall", "finditer", "split", "sub", "subn"
MAY_USE_A_PATTERN = re.compile(rf"import re\b|[A-Z]\.({'|'.join(METHODS)})\b")
STAND_INS = {
    "puzzles/files/splicing.py": [{"line": rb"(?:..)*?(?:\r\0\n\0|\n\0|\r\0)|.+"}],
    "puzzles/judging/command.py": [{"path": Path("Main.java")}],
    "puzzles/usercode/shapes/names.py": [
        {"pattern": pattern} for pattern in [*dict(_PROMISES), *_ALGORITHMS.values()]
    ],
    "puzzles/usercode/shapes/plain/roles.py": [{"pattern": pattern} for _, pattern in _PATTERNS],
}
"""These are values for the local variables from which some patterns are made."""
PASSED_AROUND = typed_in._START, typed_in._GOAL, typed_in._HEIGHT, typed_in._SIDE
"""These are matched whole, under other names."""


class Use(NamedTuple):
    place: str
    pattern: re.Pattern
    method: str


def uses_in(root):
    """Return each use of a pattern. Fail if some pattern is compiled, but no use of it is seen."""
    uses = []
    compiled = set()
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            source = path.read_text(encoding="utf-8")
            if not MAY_USE_A_PATTERN.search(source):
                continue
            path = path.relative_to(root)
            names = vars(importlib.import_module(".".join(path.with_suffix("").parts)))
            compiled.update(value for value in names.values() if isinstance(value, re.Pattern))
            uses += _uses_in_file(path.as_posix(), source, names)
    uses += [Use("typed_in.py", pattern, "fullmatch") for pattern in PASSED_AROUND]
    unseen = compiled - {use.pattern for use in uses}
    assert not unseen, unseen
    return list(dict.fromkeys(uses))


def _uses_in_file(path, source, names):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(ast.Name("re"), method)) if method in METHODS:
                for stand_ins in STAND_INS.get(path, [{}]):
                    yield Use(f"{path}:{node.lineno}", _inline(node, names | stand_ins), method)
            case ast.Attribute(ast.Name(name), method) if method in METHODS:
                if isinstance(names.get(name), re.Pattern):
                    yield Use(f"{path}:{name}", names[name], method)


def _inline(call, names):
    """Compile the pattern of a call such as `re.sub(pattern, ...)`, with its flags."""
    flags = 0
    for node in ast.walk(call):
        match node:
            case ast.Attribute(ast.Name("re"), name) if name.isupper():
                flags |= re.RegexFlag[name]
    return re.compile(eval(ast.unparse(call.args[0]), names), flags)
