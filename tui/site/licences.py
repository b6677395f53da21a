"""The notices of everything that the site includes."""

import json
from pathlib import Path

from tui.site.python_files import licences_of_distributions

XTERM_PACKAGES = "xterm", "addon-fit", "addon-unicode11"
# Pyodide's npm package holds no licence file, so these notices say where the texts are.
PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
That and the software within it are under these terms: https://docs.python.org/3/license.html
Here, Python's standard library has been compiled to bytecode, and is otherwise unchanged.
It is built with Emscripten, under the MIT licence: https://emscripten.org/docs/introducing_emscripten/emscripten_license.html"""


def licences(node_modules: Path) -> str:
    """Return the text of the site's file of licences."""
    notices = dict(licences_of_distributions())
    for name in XTERM_PACKAGES:
        folder = node_modules / "@xterm" / name
        notices[f"@xterm/{name} {_version(folder)}"] = (folder / "LICENSE").read_text("utf-8")
    notices[f"pyodide {_version(node_modules / 'pyodide')}"] = PYODIDE
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in notices.items())


def _version(package: Path) -> str:
    return str(json.loads((package / "package.json").read_bytes())["version"])
