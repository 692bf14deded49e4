// Draws what Python sends, and reports gestures. The files before this one share its scope.

function render({ model, el }) {
  const { isApp, editions } = model.get("setup");
  const edition = () => editions[model.get("reply").language];
  const closing = new AbortController();
  const { signal } = closing;
  const root = Object.assign(document.createElement("div"), { className: "ddz" });
  const content = root.appendChild(document.createElement("div"));
  const timers = root.appendChild(document.createElement("span"));
  root.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would act on keys meant for cards.
  el.append(root);

  const { send: post, hear, isSettled } = openChannel(model, root, () => edition().words, signal);
  const storage = openStorage(post, signal);
  let early = []; // What is done before Python has the stored records waits for them.
  const send = (message) => (early ? early.push(message) : post(message));
  const switchTheme = watchTheme(root, signal);
  const relight = watchSentences(root);
  const act = (name, value = "") => send({ type: "action", name, value });
  const sorting = watchSorting(root, () => draw(model.get("tree")));
  const address = isApp ? watchHistory(send, signal) : null;
  let drawn = null;
  let heard = null;

  function follow(link) {
    if (isApp && link !== currentLink()) location.hash = link;
    else send({ type: "link", link });
  }

  const commands = {
    go: ({ link }) => (isApp ? (location.hash = link) : send({ type: "link", link })),
    relink: ({ link }) => address?.relink(link),
    download: ({ filename, text }) => download(filename, text),
    print: ({ html }) => printPage(html),
    theme: switchTheme,
  };

  function update() {
    const reply = model.get("reply");
    // The app does not know its visitor's language until it has heard from the page.
    if (isWholePage() && !reply.view) return;
    const asked = reply === heard ? [] : hear(reply);
    heard = reply;
    const writing = storage.write(asked.filter((each) => each.do === "store"));
    for (const command of asked) commands[command.do]?.(command);
    if (!early && isSettled()) address?.keepInStep(reply.depth);
    // The page says that something is kept only once it is.
    if (writing) writing.then(show);
    else show();
  }

  function show() {
    const [tree, reply] = [model.get("tree"), model.get("reply")];
    document.getElementById("ddz-loading")?.remove();
    markLanguage(root, edition());
    // A tree that was drawn while gestures were on their way is drawn again once they have arrived.
    if (tree !== drawn) draw(tree);
    drawn = isSettled() ? tree : null;
    patchChildren(timers, reply.timers, { created: [] });
    for (const timer of timers.children) keepRunning(timer);
  }

  // When the coach's words change, the pane goes back to them.
  function verdict() {
    return root.querySelector(".ddz-pane > .ddz-coach [role=status]")?.textContent;
  }

  function draw(tree) {
    const hadFocus = root.contains(document.activeElement);
    const [travel, said] = [prepareTravel(root), verdict()];
    const faces = { ...model.get("faces"), ...edition().jokers };
    const context = { faces, isSettled: isSettled(), created: [] };
    patchChildren(content, tree[2], { ...context, isHighFirst: sorting.isHighFirst() });
    sorting.mark();
    travel();
    if (verdict() !== said) root.querySelector(".ddz-pane")?.scrollTo(0, 0);
    context.created.forEach(reveal);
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

  function reveal(element) {
    if (element.dataset.reveal === "top") {
      if (isApp) scrollTo(0, 0);
    } else if ("reveal" in element.dataset) {
      element.scrollIntoView({ block: "nearest" });
    }
  }

  // What was typed or selected must be put right even if Python's tree does not change.
  function gesture(name, value) {
    drawn = null;
    act(name, value);
  }
  watchControls(root, gesture, follow);
  watchHands(root, gesture, isApp ? document : root, signal);
  watchMenus(root, signal);

  const changes = ["change:tree", "change:reply"];
  for (const change of changes) model.on(change, update);
  update();
  const link = isApp ? currentLink() : "";
  const languages = [...navigator.languages];
  const zone = -new Date().getTimezoneOffset();
  storage.read((records) => {
    post({ type: "hello", address: location.href.split("#")[0], link, languages, zone, isForgetful: isForgetful(), ...records });
    early.forEach(post);
    early = null;
  });

  return () => {
    closing.abort();
    for (const change of changes) model.off(change, update);
  };
}

export default { render };
