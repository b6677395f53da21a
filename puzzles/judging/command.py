"""Advice for a command that names source code, or a compiler, in place of a program."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from subprocess import list2cmdline

from core.search.outcomes import UserCodeError

_IS_WINDOWS = sys.platform == "win32"
COMPILER_NAMES = "g++", "gcc", "clang", "clang++", "cc", "c++", "javac", "rustc"
COMPILERS = {
    ".cpp": ("g++", "-O2"),
    ".cc": ("g++", "-O2"),
    ".cxx": ("g++", "-O2"),
    ".c++": ("g++", "-O2"),
    ".c": ("gcc", "-O2"),
    ".rs": ("rustc", "-O"),
    ".go": ("go", "build"),
}
"""The start of the command that compiles a source file, by its suffix."""
INTERPRETERS = {
    ".py": ("py" if _IS_WINDOWS else "python3",),
    ".js": ("node",),
    ".rb": ("ruby",),
    ".pl": ("perl",),
    ".sh": ("sh",),
    ".jar": ("java", "-jar"),
    ".java": ("java",),
}
"""The start of the command that runs a file as it is, by its suffix."""


def format_command(*words: str) -> str:
    """Return a command as it is typed in this system's shell."""
    return list2cmdline(words) if _IS_WINDOWS else shlex.join(words)


def refuse_compiler(command: Sequence[str]) -> None:
    """Raise `UserCodeError` for a compiler, which would print nothing and be blamed for that."""
    program, *arguments = command
    if Path(program).stem not in COMPILER_NAMES:
        return
    sources = [path for path in map(Path, arguments) if path.suffix in (*COMPILERS, ".java")]
    cure = _how_to_run(sources[0], ()) if sources else None
    if not cure:
        cure = "Compile first, and give the program that it makes after --."
    raise UserCodeError(f"{program}: this is a compiler, not your program. {cure}")


def advice_on(command: Sequence[str]) -> str | None:
    """Return why a command would not start and what to do, if its name shows that."""
    program, *arguments = command
    path = Path(program)
    if not os.path.isfile(path):
        is_named_like_source = path.suffix.lower() in COMPILERS | INTERPRETERS
        if is_named_like_source and " " not in program:
            return "it cannot be run: there is no such file. Check its name."
        return None
    cure = _how_to_run(path, arguments)
    if cure:
        return f"it cannot be run as it is. {cure}"
    if not os.path.dirname(program) and shutil.which(_with_folder(path)):
        mended = format_command(_with_folder(path), *arguments)
        return f"it cannot be run without its folder. Give: -- {mended}"
    return None


def _how_to_run(path: Path, arguments: Sequence[str]) -> str | None:
    """Return the advice on running a source file, if its language is known."""
    suffix = path.suffix.lower()
    source = str(path)
    if suffix in COMPILERS:
        program = path.with_suffix(".exe" if _IS_WINDOWS else "")
        libraries = ["-lm"] if suffix == ".c" else []
        build = format_command(*COMPILERS[suffix], "-o", str(program), source, *libraries)
        return _compile_first(build, format_command(_with_folder(program), *arguments))
    run_class = format_command("java", "-cp", str(path.parent), path.stem, *arguments)
    if suffix == ".java" and _is_named_for_its_class(path):
        return _compile_first(format_command("javac", source), run_class)
    if suffix == ".class":
        return f"Run it with Java: -- {run_class}"
    if suffix in INTERPRETERS:
        return f"Say what runs it: -- {format_command(*INTERPRETERS[suffix], source, *arguments)}"
    return None


def _compile_first(build: str, command: str) -> str:
    return f"Compile it first:\n  {build}\nThen give: -- {command}"


def _is_named_for_its_class(path: Path) -> bool:
    """Return whether a Java file's class can be run by the file's name.

    If not, only `java FILE.java`, which compiles it on each run, is sure to work.
    """
    try:
        text = path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return False
    has_class = re.search(rf"\bclass\s+{re.escape(path.stem)}\b", text)
    has_package = re.search(r"^[ \t]*package\s", text, re.MULTILINE)
    return bool(has_class) and not has_package


def _with_folder(path: Path) -> str:
    """Return a path that names its folder, as a bare name would be looked for on the PATH."""
    return str(path) if os.path.dirname(path) else os.path.join(os.curdir, path)
