// Downloads and starts Python, and then passes messages between it and the page.

const fromNetwork = fetch;

onmessage = ({ data }) => start(data).catch((error) => fail(error, error.isDownload ? "download" : "start"));

function fail(error, failure) {
  console.error(error);
  postMessage({ failure });
}

async function start({ files, total, lock }) {
  let loaded = 0;
  const count = (bytes) => postMessage({ progress: (loaded += bytes) / total });
  const entries = Object.entries(files).map(async ([name, file]) => [name, await download(file, count)]);
  const got = Object.fromEntries(await Promise.all(entries));
  postMessage({ stage: "starting" });

  const address = async (name) => URL.createObjectURL(await got[name].blob());
  importScripts(await address("pyodide.js"), await address("pyodide.asm.js"));
  // Pyodide asks for its files by name. It gets those that are here, and can ask for no others.
  self.fetch = async (url) => got[String(url).split("/").at(-1)];
  const loading = loadPyodide({ indexURL: location.href, lockFileContents: lock });
  // If its WebAssembly is refused, it only warns and then waits for ever.
  console.warn = (error) => error instanceof Error && fail(error, "start");
  const [python, archive] = await Promise.all([loading, unzipped(got.app)]);
  unpack(archive, python.FS);

  python.pyimport("sys").path.insert(0, "/app");
  const host = python.pyimport("ddz_trainer.hosts.site.worker").WorkerHost("/app");
  onmessage = ({ data }) => {
    try {
      postMessage({ drawing: host.receive(data) });
    } catch (error) {
      fail(error, "stopped");
    }
  };
  postMessage({ stage: "ready" });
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
function unpack(archive, disk) {
  let start = archive.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    disk.mkdirTree(`/app/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`/app/${name}`, archive.subarray(start, (start += size)), { canOwn: true });
  }
}
