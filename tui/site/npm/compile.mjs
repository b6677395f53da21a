// Runs compile.py in Pyodide, as bytecode must come from the Python that will load it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", process.cwd());
pyodide.runPython(readFileSync("compile.py", "utf8"));
