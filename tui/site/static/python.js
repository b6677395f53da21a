// Starts Python in a worker, with Gridlight ready to import.
import createPyodideModule from "./lib/pyodide.asm.js";
import { loadPyodide } from "./lib/pyodide.js";

/** Return Pyodide. `parts` has each unpacked download, as a Blob. */
export async function startPython(parts) {
  const pyodide = await loadPyodide({
    createPyodideModule,
    // Pyodide adds its file's name to this address. After a #, that changes nothing.
    indexURL: `${URL.createObjectURL(parts.wasm)}#`,
    stdLibURL: URL.createObjectURL(parts.stdlib),
    lockFileURL: new URL("lib/pyodide-lock.json", import.meta.url).href,
    env: { HOME: "/home/you", COLORTERM: "truecolor", PYTHONHASHSEED: "0" },
  });
  const bytesOf = async (part) => new Uint8Array(await part.arrayBuffer());

  // The libraries can be imported from their archive, but our boards and lessons must be files.
  pyodide.FS.writeFile("/lib/libraries.zip", await bytesOf(parts.libraries));
  pyodide.unpackArchive(await bytesOf(parts.gridlight), "zip", { extractDir: "/lib/gridlight" });
  pyodide.runPython("import sys; sys.path += ['/lib/gridlight', '/lib/libraries.zip']");
  return pyodide;
}
