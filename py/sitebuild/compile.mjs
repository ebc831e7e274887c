// Compiles the .py files of a zip to bytecode with Pyodide's own Python, whose version the build's need not match.
// Usage: node compile.mjs OPTIMIZE < sources.zip > bytecode.zip
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const sources = await buffer(process.stdin);
const pyodide = await loadPyodide({ stdout: console.error });
pyodide.FS.writeFile("/sources.zip", sources);
pyodide.runPython(`
import importlib.util, marshal, warnings, zipfile

warnings.simplefilter("ignore", SyntaxWarning)
header = importlib.util.MAGIC_NUMBER + bytes(12)
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=${Number(process.argv[2])})
        bytecode.writestr(name + "c", header + marshal.dumps(code))
`);
process.stdout.write(pyodide.FS.readFile("/bytecode.zip"));
