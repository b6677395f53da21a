"""Gathers the Python that the site runs: Gridlight, and the libraries that it needs there."""

import shutil
from collections.abc import Iterator
from importlib.metadata import PackagePath, distribution
from pathlib import Path

from tui import VERSION
from tui.site.errors import SiteError

ROOT = Path(__file__).parents[2]
OUR_PACKAGES = "core", "puzzles", "tui"
LIBRARIES = (
    "chardet",
    "markdown-it-py",
    "mdurl",
    "platformdirs",
    "pygments",
    "rich",
    "textual",
    "typing-extensions",
)
_NOT_FOR_A_BROWSER = ".pyc", ".pyi", ".so", ".pyd", ".dylib"
_UNUSED_FOLDERS = ("pygments", "formatters"), ("textual", "demo"), ("textual", "tree-sitter")
_LEXERS_USED = "__init__.py", "_mapping.py", "python.py", "special.py"


def gather(folder: Path) -> None:
    """Copy our packages and the libraries into a folder."""
    for package in OUR_PACKAGES:
        left_out = shutil.ignore_patterns("__pycache__", "cli", "site")
        shutil.copytree(ROOT / package, folder / package, ignore=left_out)
    for name in LIBRARIES:
        for file in filter(_is_needed, _files_of(name)):
            target = folder / file
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file.locate(), target)


def _files_of(name: str) -> list[PackagePath]:
    files = distribution(name).files
    if not files:  # Some systems' own packages leave that list out.
        cure = "Install Gridlight in a virtual environment, and build the site from there."
        raise SiteError(f"The installed {name} does not list its files. {cure}")
    return files


def _is_needed(file: PackagePath) -> bool:
    if file.parts[0] == ".." or file.suffix in _NOT_FOR_A_BROWSER:
        return False
    if file.parts[:2] in _UNUSED_FOLDERS:
        return False
    if file.parts[0].endswith(".dist-info"):
        return file.name == "METADATA"  # a library may look up its own version
    return file.parts[:2] != ("pygments", "lexers") or file.name in _LEXERS_USED


def licences_of_distributions() -> Iterator[tuple[str, str]]:
    """Yield the name and version of Gridlight and of each library, with its licence."""
    is_checkout = (ROOT / "pyproject.toml").exists()  # which need not be installed
    ours = (ROOT / "LICENSE").read_text("utf-8") if is_checkout else _licence_of("gridlight")
    yield f"gridlight {VERSION}", ours
    for name in LIBRARIES:
        yield f"{name} {distribution(name).version}", _licence_of(name)


def _licence_of(name: str) -> str:
    return "\n".join(file.read_text("utf-8") for file in filter(_is_licence, _files_of(name)))


def _is_licence(file: PackagePath) -> bool:
    return file.name.upper().startswith("LICEN") and file.suffix not in (".py", ".pyc")
