// Downloads and starts Python, and then passes messages between it and the page.

const fromNetwork = fetch;
const addressOf = ({ url }) => new URL(`../${url}`, location.href);
const REPORT_EVERY_MS = 200;
const ARCHIVES = ["app", "libraries", "python_stdlib"];
const HOST = "ddz_trainer.hosts.site.worker";
const TABLE = "ddz_trainer.ui.screens.puzzles.routes"; // Nearly every screen needs most of it.

postMessage({ progress: 0 }); // The page waits a moment for this, since a worker cannot start while it draws.
onmessage = ({ data }) => start(data).catch((error) => fail(error, "start"));

// Work that was begun ahead fails with the download that it needs, which is reported once.
onunhandledrejection = (event) => event.reason?.isDownload && event.preventDefault();

function fail(error, failure) {
  console.error(error);
  postMessage({ failure: error.isDownload ? "download" : failure });
}

// With `prepares`, a language, it serves no page, and only leaves a snapshot that has everything.
async function start({ files, total, lock, isKept, prepares }) {
  // Nothing waits for more than it needs, so that Python starts while the rest is coming.
  const count = counter(total);
  const get = (file) => (isKept ? fromNetwork(addressOf(file)) : download(file, count));
  const got = Object.fromEntries(Object.entries(files).map(([name, file]) => [name, get(file)]));
  Promise.all(Object.values(got)).then(() => postMessage({ stage: "starting" }), fail);
  const compiled = WebAssembly.compileStreaming(got["pyodide.asm.wasm"]);
  const { read, keep } = snapshots(Object.values(files).map(({ url }) => url).join(" "));
  const kept = prepares ? {} : read();
  const archives = ARCHIVES.map(async (name, place) => (await kept).archives?.[place] ?? unzipped(await got[name]));
  const [archive, libraries, stdlib] = archives;

  const script = async (name) => (isKept ? addressOf(files[name]) : URL.createObjectURL(await (await got[name]).blob()));
  importScripts(await script("pyodide.js"), await script("pyodide.asm.js"));
  // Pyodide asks for two files by name. It gets what is here, and can ask for no others.
  self.fetch = async (url) => new Response(String(url).endsWith("python_stdlib.zip") ? await stdlib : "");
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // If its WebAssembly is refused, it only warns and then waits for ever.
  console.warn = (error) => error instanceof Error && fail(error, "start");
  const boot = async ({ memory, isPrepared }) => {
    const options = memory ? { _loadSnapshot: memory } : { _makeSnapshot: true };
    const python = await loadPyodide({ indexURL: location.href, lockFileContents: lock, ...options });
    unpack(await archive, python.FS, (name) => !name.endsWith(".so"));
    python.FS.writeFile("/libraries.zip", await libraries, { canOwn: true });
    if (!memory) {
      python.runPython(`import gc, sys; gc.disable(); sys.path += ["/app", "/libraries.zip"]; import ${HOST}, ${TABLE}`);
      if (prepares) python.runPython(`${HOST}.prepare("${prepares}")`);
      const keeping = self.caches && keep([python.makeMemorySnapshot(), ...(await Promise.all(archives))], Boolean(prepares));
      if (prepares) await keeping;
    }
    // A snapshot cannot hold a compiled module, so the engines come after it.
    unpack(await archive, python.FS, (name) => name.endsWith(".so"));
    return [python.pyimport(HOST).start("/app"), isPrepared];
  };
  const [host, isPrepared] = await boot(await kept).catch(() => boot({}));
  onmessage = ({ data }) => {
    try {
      postMessage({ drawing: host.receive(data) });
    } catch (error) {
      fail(error, "stopped");
    }
  };
  postMessage({ stage: "ready", isPrepared });
}

// Python's memory as it is after its imports, which spares later visits most of the wait.
// It is only a saving: where the browser will not keep it, each visit starts afresh.
// It holds places within the archives, so they are kept with it, and need no unzipping then.
function snapshots(version) {
  const opening = self.caches?.open(`ddz-snapshot ${new URL("..", location.href)}`);
  const key = `snapshot?${encodeURIComponent(`${location.pathname} ${version}`)}`;
  async function read() {
    const response = await (await opening).match(key);
    const [whole, { sizes, isPrepared }] = [await response.arrayBuffer(), JSON.parse(response.headers.get("about"))];
    let start = 0;
    const [memory, ...archives] = sizes.map((size) => new Uint8Array(whole, (start += size) - size, size));
    return { memory, archives, isPrepared };
  }
  async function write(parts, isPrepared) {
    const about = JSON.stringify({ sizes: parts.map(({ length }) => length), isPrepared });
    const response = new Response(new Blob(parts), { headers: { about } });
    const cache = await opening;
    await cache.put(key, response);
    for (const old of await cache.keys()) if (old.url !== new URL(key, location.href).href) await cache.delete(old);
  }
  return { read: () => read().catch(() => ({})), keep: (...given) => write(...given).catch(() => {}) };
}

function counter(total) {
  let [loaded, reported] = [0, performance.now()];
  return (bytes) => {
    loaded += bytes;
    if (performance.now() - reported < REPORT_EVERY_MS) return;
    reported = performance.now();
    postMessage({ progress: loaded / total });
  };
}

// The type is given here, since not every host knows that of WebAssembly.
async function download({ url, size, type }, count) {
  try {
    const response = await fromNetwork(addressOf({ url }));
    const [reader, pieces] = [response.body.getReader(), []];
    for (let piece; (piece = (await reader.read()).value); count(piece.length)) pieces.push(piece);
    const whole = new Blob(pieces, { type });
    if (!response.ok || whole.size !== size) throw new Error(`${url} did not arrive whole.`);
    return new Response(whole);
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
  const folders = new Set();
  let start = archive.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    const content = archive.subarray(start, (start += size));
    if (!isWanted(name)) continue;
    const folder = `/app/${name}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) disk.mkdirTree(folder);
    folders.add(folder);
    disk.writeFile(`/app/${name}`, content, { canOwn: true });
  }
}
