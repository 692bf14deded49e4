// The line to Python. A page whose kernel has gone looks normal and ignores taps, so this notices
// silence, says so, and tries again. `ui/kit/channel.py` is the other end.

const CHECK_EVERY_MS = 3000;
const PATIENCE_MS = 10000;

function openChannel(model, root, words, signal) {
  const view = Math.random().toString(36).slice(2);
  const banner = makeBanner(root, words, reload);
  let unanswered = [];
  let sent = 0;
  let pings = 0;
  let done = 0;
  let waitingSince = 0;
  let kernel = "";
  let isReloading = false;
  // A busy server may take longer than a check to answer, and each reload would start the wait anew.
  function reload() {
    isReloading = true;
    location.reload();
  }
  function post(message) {
    try {
      model.send({ ...message, view, done });
    } catch {} // Jupyter throws once its line is closed. That is silence, which is noticed below.
  }

  const checks = setInterval(async () => {
    if (model.get("isStarting")) return; // The static site shows how its start is going.
    const silence = unanswered.length ? Date.now() - waitingSince : 0;
    if (silence > CHECK_EVERY_MS) post({ type: "ping", number: ++pings });
    if (silence > PATIENCE_MS) banner.show();
    // A kernel that has gone never comes back, so the server is not asked about it again.
    if (kernel !== "gone") kernel = await kernelState();
    if (kernel === "gone" || kernel === "unreachable") banner.show();
    else if (!unanswered.length) banner.hide();
    // Only for someone who is waiting: an idle page must not take a place in the class again.
    const isWaiting = unanswered.length && silence > PATIENCE_MS && !document.hidden;
    if (isWaiting && (kernel === "gone" || kernel === "cut off") && !isReloading) reload();
  }, CHECK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(checks));

  return {
    isSettled: () => !unanswered.length,
    send(message) {
      if (!unanswered.length) waitingSince = Date.now();
      unanswered.push({ ...message, number: ++sent });
      root.dataset.waiting = "";
      post(unanswered.at(-1));
    },
    // Gives the commands that have not been done yet.
    hear(reply) {
      if (reply.view !== view) return [];
      kernel = "";
      banner.hide();
      root.dataset.live = "";
      unanswered = unanswered.filter(({ number }) => number > reply.taken);
      if (!unanswered.length) delete root.dataset.waiting;
      waitingSince = Date.now();
      const commands = reply.commands.filter(({ number }) => number > done);
      done = commands.at(-1)?.number ?? done;
      if (reply.ping && reply.ping === pings) unanswered.forEach(post);
      return commands;
    },
  };
}

function makeBanner(root, words, reload) {
  const banner = Object.assign(document.createElement("div"), { className: "ddz-banner" });
  banner.setAttribute("role", "alert");
  function show() {
    if (banner.isConnected) return;
    const resume = Object.assign(document.createElement("button"), {
      className: "ddz-button ddz-primary",
      textContent: words().resume,
      onclick: reload,
    });
    const lost = "site" in document.body.dataset ? words().busy : words().lost;
    banner.replaceChildren(...(isWholePage() ? [lost, resume] : [words().lost_kernel]));
    root.prepend(banner);
  }
  return { show, hide: () => banner.remove() };
}

// What the server says of this page's kernel. Empty if all is well, or if there is no telling.
async function kernelState() {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  if (!("voila" in document.body.dataset) || !config.kernelId) return "";
  // JupyterHub wants this even for a GET.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  try {
    const reply = await fetch(`${config.baseUrl}api/kernels/${config.kernelId}`, { headers });
    if (reply.ok) return (await reply.json()).connections ? "" : "cut off";
    return reply.status === 404 ? "gone" : reply.status >= 500 ? "unreachable" : "";
  } catch {
    return "unreachable";
  }
}
