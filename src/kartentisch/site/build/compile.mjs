// Write NAME.pyc beside each NAME.py in a folder: node compile.mjs PYODIDE FOLDER
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
// Without the columns of each expression, the files are smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", folder);
const isDone = pyodide.runPython(`
import compileall, py_compile
compileall.compile_dir(
    "/sources",
    quiet=1,
    legacy=True,
    optimize=2,
    stripdir="/sources",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
process.exit(isDone ? 0 : 1);
