// Starts Python in a worker, with Gridlight ready to import.
import createPyodideModule from "./lib/pyodide.asm.js";
import { loadPyodide } from "./lib/pyodide.js";

const LIB = new URL("lib/", import.meta.url).href;
const plainFetch = fetch;

/** Return Pyodide. `onBytes` hears of each piece that is downloaded. */
export async function startPython(onBytes = () => {}) {
  async function download(name) {
    const response = await plainFetch(`${LIB}${name}.bin`);
    if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
    const counter = new TransformStream({
      transform(piece, output) {
        onBytes(piece.length);
        output.enqueue(piece);
      },
    });
    return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  }
  const bytesOf = async (name) => new Response(await download(name)).arrayBuffer();

  // Pyodide fetches these two itself, and has no option for a packed file or for progress.
  const headers = { "Content-Type": "application/wasm" };
  const wasm = download("pyodide.asm.wasm").then((stream) => new Response(stream, { headers }));
  const stdlib = download("python_stdlib.zip").then((stream) => new Response(stream));
  const ready = { [`${LIB}pyodide.asm.wasm`]: wasm, [`${LIB}python_stdlib.zip`]: stdlib };
  globalThis.fetch = (url, options) => ready[url] ?? plainFetch(url, options);

  const env = { HOME: "/home/you", COLORTERM: "truecolor", PYTHONHASHSEED: "0" };
  const [pyodide, libraries, gridlight] = await Promise.all([
    loadPyodide({ indexURL: LIB, createPyodideModule, env }),
    bytesOf("libraries.zip"),
    bytesOf("gridlight.zip"),
    wasm,
    stdlib,
  ]);
  globalThis.fetch = plainFetch;

  // The libraries can be imported from their archive, but our boards and lessons must be files.
  pyodide.FS.writeFile("/lib/libraries.zip", new Uint8Array(libraries));
  pyodide.unpackArchive(gridlight, "zip", { extractDir: "/lib/gridlight" });
  pyodide.runPython("import sys; sys.path += ['/lib/gridlight', '/lib/libraries.zip']");
  return pyodide;
}
