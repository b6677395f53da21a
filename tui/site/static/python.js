// Starts Python in a worker, with Gridlight ready to import.
const ZIP_ENTRY = 0x04034b50;

/** Return Pyodide. `parts` has each unpacked download as a Blob, or the promise of one. */
export async function startPython(parts) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import("./lib/pyodide.js"),
    import("./lib/pyodide.asm.js"),
  ]);
  return loadPyodide({
    createPyodideModule,
    // Pyodide adds its file's name to this address. After a #, that changes nothing.
    indexURL: `${URL.createObjectURL(await parts.wasm)}#`,
    stdLibURL: URL.createObjectURL(await parts.stdlib),
    lockFileURL: new URL("lib/pyodide-lock.json", import.meta.url).href,
    env: { HOME: "/home/you", COLORTERM: "truecolor", PYTHONHASHSEED: "0" },
    async fsInit(fileSystem, { sitePackages }) {
      const archive = await (await parts.packages).arrayBuffer();
      unzip(archive, fileSystem, sitePackages);
    },
  });
}

/** Write out a zip whose files are not compressed. Pyodide's own way takes a tenth of the start. */
function unzip(archive, fileSystem, folder) {
  const view = new DataView(archive);
  const decoder = new TextDecoder();
  let offset = 0;
  while (view.getUint32(offset, true) === ZIP_ENTRY) {
    const size = view.getUint32(offset + 18, true);
    const name = new Uint8Array(archive, offset + 30, view.getUint16(offset + 26, true));
    const start = offset + 30 + name.length + view.getUint16(offset + 28, true);
    const path = `${folder}/${decoder.decode(name)}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, new Uint8Array(archive, start, size), { canOwn: true });
    offset = start + size;
  }
}
