// Downloads and starts Python, and then passes messages between it and the page.

const fromNetwork = fetch;
const REPORT_EVERY_MS = 200;
const PREPARE = `
import sys
sys.path.insert(0, "/app")
from ddz_trainer.hosts.site import worker
worker.prepare()
`;
const START = `worker.start("/app")`;

onmessage = ({ data }) => start(data).catch((error) => fail(error, error.isDownload ? "download" : "start"));

function fail(error, failure) {
  console.error(error);
  postMessage({ failure });
}

async function start({ files, total, lock }) {
  let loaded = 0;
  let reported = performance.now();
  function count(bytes) {
    loaded += bytes;
    if (performance.now() - reported < REPORT_EVERY_MS) return;
    reported = performance.now();
    postMessage({ progress: loaded / total });
  }
  const entries = Object.entries(files).map(async ([name, file]) => [name, await download(file, count)]);
  const { kept, keep } = snapshots(`${files.app.url} ${files["python_stdlib.zip"].url}`);
  const got = Object.fromEntries(await Promise.all(entries));
  postMessage({ stage: "starting" });

  const address = async (name) => URL.createObjectURL(await got[name].blob());
  importScripts(await address("pyodide.js"), await address("pyodide.asm.js"));
  // Pyodide asks for its files by name. It gets those that are here, and can ask for no others.
  self.fetch = async (url) => got[String(url).split("/").at(-1)].clone();
  const archive = unzipped(got.app);
  // If its WebAssembly is refused, it only warns and then waits for ever.
  console.warn = (error) => error instanceof Error && fail(error, "start");
  const boot = async (snapshot) => {
    const options = snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true };
    const python = await loadPyodide({ indexURL: location.href, lockFileContents: lock, ...options });
    unpack(await archive, python.FS, (name) => !name.endsWith(".so"));
    if (!snapshot) {
      python.runPython(PREPARE);
      keep(python.makeMemorySnapshot());
    }
    // A snapshot cannot hold a compiled module, so the search comes after it.
    unpack(await archive, python.FS, (name) => name.endsWith(".so"));
    return python.runPython(START);
  };
  const host = await boot(await kept).catch(() => boot(null));
  onmessage = ({ data }) => {
    try {
      postMessage({ drawing: host.receive(data) });
    } catch (error) {
      fail(error, "stopped");
    }
  };
  postMessage({ stage: "ready" });
}

// Python's memory as it is after its imports, which spares later visits most of the wait.
// It is only a saving: where the browser will not keep it, each visit starts afresh.
function snapshots(version) {
  const opening = self.caches?.open(`ddz-snapshot ${new URL("..", location.href)}`);
  const key = `snapshot?${encodeURIComponent(`${location.pathname} ${version}`)}`;
  async function read() {
    return (await (await opening).match(key)).arrayBuffer();
  }
  async function write(memory) {
    const cache = await opening;
    for (const old of await cache.keys()) await cache.delete(old);
    await cache.put(key, new Response(memory));
  }
  return { kept: read().catch(() => null), keep: (memory) => write(memory).catch(() => {}) };
}

// The type is given here, since not every host knows that of WebAssembly.
async function download({ url, size, type }, count) {
  try {
    const response = await fromNetwork(new URL(url, new URL("..", location.href)));
    const [reader, pieces] = [response.body.getReader(), []];
    for (let piece; (piece = (await reader.read()).value); count(piece.length)) pieces.push(piece);
    const whole = new Blob(pieces);
    if (!response.ok || whole.size !== size) throw new Error(`${url} did not arrive whole.`);
    return new Response(whole, { headers: { "Content-Type": type } });
  } catch (error) {
    throw Object.assign(error, { isDownload: true });
  }
}

async function unzipped(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// `packing.py` writes this.
function unpack(archive, disk, isWanted) {
  let start = archive.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    const content = archive.subarray(start, (start += size));
    if (!isWanted(name)) continue;
    disk.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`/app/${name}`, content, { canOwn: true });
  }
}
