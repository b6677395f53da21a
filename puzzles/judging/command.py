"""Advice for a command that names source code, or a compiler, in place of a program."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import list2cmdline

from core.search.outcomes import UserCodeError

_WINDOWS = sys.platform == "win32"
COMPILERS = {
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++"), ("g++", "-O2")),
    ".c": ("gcc", "-O2"),
    ".rs": ("rustc", "-O"),
    ".go": ("go", "build"),
}
INTERPRETERS = {
    ".py": ("py" if _WINDOWS else "python3",),
    ".js": ("node",),
    ".rb": ("ruby",),
    ".pl": ("perl",),
    ".sh": ("sh",),
    ".jar": ("java", "-jar"),
    ".java": ("java",),
}


def refuse_compiler(command: Sequence[str]) -> None:
    """It would run, print nothing, and be blamed for a wrong answer."""
    if Path(command[0]).stem in ("g++", "gcc", "clang", "clang++", "cc", "c++", "javac", "rustc"):
        cure = "Compile first, and give the program that it makes after --."
        sources = (word for word in command[1:] if Path(word).suffix in (*COMPILERS, ".java"))
        if source := next(sources, None):
            cure = _how_to_run(Path(source), ()) or cure
        raise UserCodeError(f"{command[0]}: this is a compiler, not your program. {cure}")


def advice_on(command: Sequence[str]) -> str | None:
    """The cause and the cure, for a command that would not start, if its name shows them."""
    path, arguments = Path(command[0]), command[1:]
    if not os.path.isfile(path):
        is_named_like_source = path.suffix.lower() in COMPILERS | INTERPRETERS
        if is_named_like_source and " " not in command[0]:
            return "it cannot be run: there is no such file. Check its name."
    elif cure := _how_to_run(path, arguments):
        return f"it cannot be run as it is. {cure}"
    elif not os.path.dirname(command[0]) and shutil.which(_local(path)):
        command = format_command(_local(path), *arguments)
        return f"it cannot be run without its folder. Give: -- {command}"
    return None


def _how_to_run(path: Path, arguments: Sequence[str]) -> str | None:
    suffix, source = path.suffix.lower(), str(path)
    java = "java", "-cp", str(path.parent), path.stem
    if suffix in COMPILERS:
        program = path.with_suffix(".exe" if _WINDOWS else "")
        libraries = ["-lm"] if suffix == ".c" else []
        build = format_command(*COMPILERS[suffix], "-o", str(program), source, *libraries)
        return _compile_first(build, format_command(_local(program), *arguments))
    if suffix == ".java" and _is_named_for_its_class(path):
        return _compile_first(format_command("javac", source), format_command(*java, *arguments))
    if suffix == ".class":
        return f"Run it with Java: -- {format_command(*java, *arguments)}"
    if suffix in INTERPRETERS:
        return f"Say what runs it: -- {format_command(*INTERPRETERS[suffix], source, *arguments)}"
    return None


def _compile_first(build: str, command: str) -> str:
    return f"Compile it first:\n  {build}\nThen give: -- {command}"


def _is_named_for_its_class(path: Path) -> bool:
    """Otherwise only `java FILE.java`, which compiles it on each run, is sure to work."""
    with suppress(OSError):
        text = path.read_text(encoding="utf-8", errors="replace")
        has_class = re.search(rf"\bclass\s+{re.escape(path.stem)}\b", text)
        return bool(has_class) and not re.search(r"^\s*package\s", text, re.MULTILINE)
    return False


def _local(path: Path) -> str:
    """A bare name would be looked for on the PATH."""
    return str(path) if os.path.dirname(path) else os.path.join(os.curdir, path)


def format_command(*words: str) -> str:
    return list2cmdline(words) if _WINDOWS else shlex.join(words)
