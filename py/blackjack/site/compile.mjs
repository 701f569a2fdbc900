// Runs compiler.py in Pyodide, on the files of the current folder.
// Usage: node compile.mjs PYODIDE_FOLDER COMPILER [LIBRARY_TO_START_FROM]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, compiler, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A fixed hash seed gives the same bytes, and so the same file names, in every build.
// Tracebacks keep their lines but lose their columns, which compress badly.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// Left to itself, Pyodide reads its folder off a stack trace, and misreads "Ann (work)".
const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL, env });

// The page unpacks an archive as it starts, so import whatever that takes before the list is made.
const emptyZip = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
pyodide.unpackArchive(emptyZip, "zip");
pyodide.runPython("import sys; started_with = list(sys.modules)");

const { FS } = pyodide;
FS.writeFile("compiler.py", readFileSync(compiler));
FS.writeFile("python_stdlib.zip", readFileSync(join(runtime, "python_stdlib.zip")));
for (const name of ["sources.zip", "modules.marshal"].filter(existsSync)) {
  FS.writeFile(name, readFileSync(name));
}
pyodide.runPython("import compiler; compiler.main(started_with)");
for (const name of ["archives.zip", "modules.marshal", "error.txt"]) {
  if (FS.analyzePath(name).exists) writeFileSync(name, FS.readFile(name));
}
