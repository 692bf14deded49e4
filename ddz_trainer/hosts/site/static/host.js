// The site's side of the page script, whose scope this shares: a worker in place of a kernel.

const STALLED_MS = 30000;
const HEAD_START_MS = 200;
const PREPARE_AFTER_MS = 2000;

async function openSite({ worker, heard, start, address }, given) {
  if (!heard.length) {
    await new Promise((done) => [worker.addEventListener("message", done), setTimeout(done, HEAD_START_MS)]);
  }
  const { setup, faces, screens } = JSON.parse(given);
  const el = document.getElementById("ddz-app");
  const early = earlyScreens(screens, ddzLoading.language);
  const reply = { view: "early", timers: [], language: ddzLoading.language };
  const state = { setup, faces, reply, tree: early.tree(), isStarting: true };
  const listeners = new Set();
  let backlog = []; // Until Python is ready.
  let latest = null; // Python's tree, which is not shown until it has had every early tap.
  let [sent, lastLink, outdated] = [0, 0, 0]; // The numbers of two messages, and of a command.
  let stall = setTimeout(ddzLoading.fail, STALLED_MS, "download");
  const post = (message) => worker.postMessage(JSON.stringify(message));
  const tell = () => listeners.forEach((listener) => listener());

  function send(message) {
    if (!state.isStarting) return post(message);
    const meant = early.take(message);
    sent = message.number;
    if (message.type === "link") lastLink = sent;
    if (backlog) backlog.push(meant);
    else post(meant);
    ddzLoading.wait(early.isWaiting());
    if (state.tree === early.tree()) return;
    state.tree = early.tree();
    tell();
  }

  function show({ reply, tree = latest }) {
    [latest, ddzLoading.language] = [tree, reply.language];
    if (reply.taken < lastLink) outdated = reply.commands.at(-1)?.number ?? outdated;
    if (state.isStarting && reply.taken >= sent) {
      state.isStarting = false;
      handOver(el, tree);
      ddzLoading.end();
    }
    // Until then no reply is passed on. Each has all the commands that are not yet done.
    if (state.isStarting) return;
    // Only the last link's screen may change the address.
    const commands = reply.commands.filter((each) => !("link" in each && each.number <= outdated));
    Object.assign(state, { tree, reply: { ...reply, commands } });
    tell();
  }

  // A second Python loads all that the first has left for later, for the next visit to start from.
  async function prepare() {
    await navigator.serviceWorker?.ready;
    await new Promise((done) => setTimeout(done, PREPARE_AFTER_MS));
    if (!navigator.serviceWorker?.controller) return;
    const second = new Worker(address);
    second.onmessage = ({ data }) => (data.failure || data.stage === "ready") && second.terminate();
    second.postMessage({ ...start, isKept: true, prepares: ddzLoading.language });
  }

  worker.onerror = () => ddzLoading.fail(latest ? "stopped" : "download");
  worker.onmessage = ({ data: { progress, stage, isPrepared, drawing, failure } = { failure: "download" } }) => {
    clearTimeout(stall);
    if (failure) {
      worker.terminate();
      ddzLoading.fail(failure);
    } else if (drawing) {
      show(JSON.parse(drawing));
    } else if (stage === "ready") {
      backlog.forEach(post);
      backlog = null;
      if (!isPrepared) prepare();
    } else if (stage === "starting") {
      if (state.isStarting) ddzLoading.show(stage);
      // Not sooner, so that its copies come from the browser's cache and not the network again.
      navigator.serviceWorker?.register("service-worker.js").catch(() => {});
    } else {
      if (!start.isKept) ddzLoading.show("downloading", progress);
      stall = setTimeout(ddzLoading.fail, STALLED_MS, "download");
    }
  };
  const on = (_change, listener) => listeners.add(listener);
  render({ model: { get: (name) => state[name], on, send }, el });
  ddzLoading.wait(early.isWaiting());
  heard.forEach(worker.onmessage);
}
