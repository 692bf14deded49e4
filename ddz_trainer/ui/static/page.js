// Draws what Python sends, and reports gestures. The files before this one share its scope.

function render({ model, el }) {
  const { isApp, words } = model.get("setup");
  const closing = new AbortController();
  const { signal } = closing;
  const root = Object.assign(document.createElement("div"), { className: "ddz" });
  const content = root.appendChild(document.createElement("div"));
  root.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would act on keys meant for cards.
  el.append(root);
  document.getElementById("ddz-loading")?.remove();

  const connection = watchConnection(root, words, signal);
  const switchTheme = watchTheme(root, signal);
  const relight = watchSentences(root);
  const viewId = Math.random().toString(36).slice(2);
  let sentCount = 0;
  let awaited = null;

  function send(message) {
    awaited = `${viewId}:${++sentCount}`;
    root.dataset.waiting = "";
    connection.asked();
    model.send({ ...message, id: awaited });
  }
  const act = (name, value = "") => send({ type: "action", name, value });

  function draw() {
    const { tree, answered } = model.get("drawing");
    if (answered) connection.heard();
    if (answered === awaited) {
      awaited = null;
      delete root.dataset.waiting;
    }
    const hadFocus = root.contains(document.activeElement);
    const context = { faces: model.get("faces"), isSettled: !awaited, created: [] };
    patchChildren(content, tree[2], context);
    context.created.forEach(bringToLife);
    content.querySelectorAll('[data-on="timer"]').forEach(keepRunning);
    relight();
    if (hadFocus && !root.contains(document.activeElement)) {
      // The control in use has gone, so focus goes to the top of what is new, or to the coach.
      const start = context.created.findLast((element) => "focusStart" in element.dataset);
      (start ?? [...root.querySelectorAll("[data-focus-home]")].at(-1))?.focus({ preventScroll: true });
    }
  }

  // A timer that is still drawn long after it was due has been lost, and is set again.
  function keepRunning(timer) {
    if (Date.now() < timer.ddzLostAt) return;
    timer.ddzLostAt = Date.now() + Number(timer.dataset.delay) + 2000;
    setTimeout(() => timer.isConnected && act(timer.dataset.action), Number(timer.dataset.delay));
  }

  function bringToLife(element) {
    const { reveal } = element.dataset;
    if (reveal === "top") {
      if (isApp) scrollTo(0, 0);
    } else if (reveal !== undefined) {
      element.scrollIntoView({ block: "nearest" });
    }
  }

  const commands = {
    go: ({ link }) => (isApp ? (location.hash = link) : send({ type: "link", link })),
    relink: ({ link }) => isApp && history.replaceState(null, "", `#${link}`),
    copy: ({ link }) => copy(new URL(`#${link}`, location.href).href),
    download: ({ filename, text }) => download(filename, text),
    theme: switchTheme,
    store({ key, text }) {
      const fault = writeStorage(key, text);
      if (fault) send({ type: "fault", fault });
    },
  };
  function obey(message) {
    if (message.to && !message.to.startsWith(`${viewId}:`)) return;
    for (const command of message.commands) commands[command.do](command);
  }

  for (const gesture of ["click", "input", "change", "submit"]) {
    root.addEventListener(gesture, async (event) => {
      const source = event.target.closest(`[data-on="${gesture}"]`);
      if (gesture === "submit") event.preventDefault();
      if (!source) return;
      const { action, limit } = source.dataset;
      if (source.type === "file") {
        if (source.files.length) act(action, await encodeFile(source.files[0], Number(limit)));
        source.value = "";
      } else {
        act(action, source.type === "checkbox" ? String(source.checked) : (source.value ?? ""));
      }
    });
  }
  root.addEventListener("click", (event) => {
    const anchor = event.target.closest('a[href^="#"]');
    if (!anchor || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const link = anchor.hash.slice(1);
    if (isApp && link !== currentLink()) location.hash = link;
    else send({ type: "link", link });
  });
  watchHands(root, act);

  if (isApp) {
    addEventListener("hashchange", () => send({ type: "link", link: currentLink() }), { signal });
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) {
      send({ type: "stored", stored: { [key.slice(PREFIX.length)]: newValue } });
    }
  }, { signal });

  model.on("change:drawing", draw);
  model.on("msg:custom", obey);
  draw();
  const [address] = location.href.split("#");
  send({ type: "hello", address, link: isApp ? currentLink() : "", ...readStorage() });

  return () => {
    closing.abort();
    model.off("change:drawing", draw);
    model.off("msg:custom", obey);
  };
}

export default { render };
