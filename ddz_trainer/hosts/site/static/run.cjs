// Runs a Python file in Pyodide under Node: run.cjs RUNTIME APP OUT FILE

const { readFileSync } = require("node:fs");
const [runtime, app, out, file] = process.argv.slice(2);

async function run() {
  // Bytecode keeps its line numbers, but not the columns, which compress badly.
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await require(`${runtime}/pyodide.js`).loadPyodide({ indexURL: runtime, env });
  python.mountNodeFS("/app", app);
  python.mountNodeFS("/out", out);
  python.pyimport("sys").path.insert(0, "/app");
  python.runPython(readFileSync(file, "utf-8"));
}

run().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
