"""Builds the site in a folder of its own, and then puts it in place."""

import gzip
import json
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tui.site import python_files
from tui.site.errors import SiteError
from tui.site.licences import licences

HERE = Path(__file__).parent
MANIFEST = "gridlight-site.json"
"""This file lists what a build wrote. It also marks the folder as one that Gridlight made."""
MANIFEST_VERSION = 1
FROM_NPM = (
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide-lock.json",
    "@xterm/xterm/lib/xterm.mjs",
    "@xterm/xterm/css/xterm.css",
    "@xterm/addon-fit/lib/addon-fit.mjs",
    "@xterm/addon-unicode11/lib/addon-unicode11.mjs",
    "@fontsource/dejavu-mono/files/dejavu-mono-latin-400-normal.woff2",
    "@fontsource/dejavu-mono/files/dejavu-mono-latin-700-normal.woff2",
)
PACKED = (
    "node_modules/pyodide/pyodide.asm.wasm",
    "python_stdlib.zip",
    "packages.zip",
)
"""Not every host compresses what it sends, so the page unpacks these itself."""


def build_site(folder: Path, added: Sequence[Path], tell: Callable[[str], None]) -> None:
    """Build the site into a folder that is new, empty, or an earlier build."""
    earlier_files = _files_of_earlier_build(folder)
    npm, node = _program("npm"), _program("node")
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        shutil.copytree(HERE / "npm", work, dirs_exist_ok=True)
        tell("Fetching Pyodide and xterm.js…")
        _run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], work)
        tell("Compiling Python for the browser…")
        python_files.gather(work / "packages")
        (work / "packages/added").mkdir()
        for path in added:
            shutil.copyfile(path, work / "packages/added" / path.name)
        _run([node, "compile.mjs"], work)
        site = _assemble(work, added)
        for name in _added_earlier(folder) - {path.name for path in added}:
            tell(f"{name} is no longer on the site. To keep it there, name it with --add.")
        for file in earlier_files:
            file.unlink(missing_ok=True)
        shutil.copytree(site, folder, dirs_exist_ok=True)


def _files_of_earlier_build(folder: Path) -> list[Path]:
    """Return what may be replaced. Files that the user has since put beside them stay."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return []
    try:
        names = set(json.loads((folder / MANIFEST).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        cause = "it exists, and is not a site that Gridlight built."
        raise SiteError(f"{folder}: {cause} Name a new or an empty folder.") from None
    return [path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in names]


def _added_earlier(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    return set(json.loads(manifest.read_bytes()).get("added", ())) if manifest.exists() else set()


def _program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise SiteError(f"Building the site needs Node.js and npm, and {name} is not on the PATH.")
    return path


def _run(command: list[str], folder: Path) -> None:
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        last_lines = "\n".join(ran.stderr.strip().splitlines()[-10:])
        raise SiteError(f"{Path(command[0]).name} failed:\n{last_lines}")


def _assemble(work: Path, added: Sequence[Path]) -> Path:
    site = work / "site"
    packages = work / "node_modules"
    shutil.copytree(HERE / "static", site)
    (site / "lib").mkdir()
    for file in FROM_NPM:
        # Not every host knows that .mjs is JavaScript.
        shutil.copyfile(packages / file, site / "lib" / Path(file).name.replace(".mjs", ".js"))
    for file in PACKED:
        packed = gzip.compress((work / file).read_bytes(), mtime=0)
        (site / "lib" / f"{Path(file).name}.bin").write_bytes(packed)
    # Without the mark of UTF-8, a browser would guess the encoding of a text file.
    (site / "licences.txt").write_text(licences(packages), encoding="utf-8-sig")

    files = [path for path in sorted(site.rglob("*")) if path.is_file()]
    sizes = {path.relative_to(site).as_posix(): path.stat().st_size for path in files}
    manifest = {"format": MANIFEST_VERSION, "files": sizes, "added": [path.name for path in added]}
    (site / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")
    return site
