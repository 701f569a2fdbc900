// Pyodide, as the page and its worker load it. The build rewrites the next two statements.
import * as pyodide from "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/pyodide.mjs";
const options = { indexURL: "https://cdn.jsdelivr.net/npm/pyodide@314.0.8/" };

// PyScript opens a database to cache packages, and never starts where storage is denied, as in
// many frames. We install no packages, so it gets an empty one that cannot fail.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });

export const version = pyodide.version;
export const loadPyodide = (given) => pyodide.loadPyodide({ ...given, ...options });
