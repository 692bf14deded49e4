// Taps, typing and links, as reports to Python.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;
const INPUT_METHOD = 229; // Safari gives this key code, not isComposing, to the Enter that ends a word.

// The second tap of a double tap must not act on whatever the first has put in its place.
function ignoreStrayTaps(root) {
  let last = null;
  root.addEventListener("click", (event) => {
    if (!event.detail) return; // From the keyboard.
    const control = event.target.closest("a, label, summary, [data-action]");
    const meant = control?.dataset.action ?? control?.getAttribute("href") ?? control;
    const { timeStamp, clientX, clientY } = event;
    const isQuick = last && (event.detail > 1 || timeStamp - last.timeStamp < DOUBLE_TAP_MS);
    const isNear = last && Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP_PX;
    if (isQuick && isNear && meant !== last.meant) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control?.matches("a, button") ? { meant, timeStamp, clientX, clientY } : null;
    }
  }, { capture: true });
}

function watchControls(root, act, follow) {
  ignoreStrayTaps(root);
  for (const gesture of ["click", "input", "change", "submit"]) {
    root.addEventListener(gesture, async (event) => {
      const source = event.target.closest(`[data-on="${gesture}"]`);
      if (gesture === "submit") event.preventDefault();
      if (!source) return;
      const { action, limit, copy: text } = source.dataset;
      if (source.type === "file") {
        const [file] = source.files;
        if (file) for await (const piece of piecesOf(file, Number(limit))) act(action, piece);
        source.value = "";
      } else if (text) {
        act(action, String(await copy(text)));
      } else {
        act(action, source.type === "checkbox" ? String(source.checked) : (source.value ?? ""));
      }
    });
  }
  root.addEventListener("compositionstart", ({ target }) => (target.ddzIsComposing = true));
  for (const end of ["compositionend", "focusout"]) {
    root.addEventListener(end, ({ target }) => (target.ddzIsComposing = false));
  }
  // A notebook in JupyterLab keeps Enter from submitting a form, so the key itself is watched.
  root.addEventListener("keydown", (event) => {
    const { key, keyCode, shiftKey, isComposing, target } = event;
    const isField = target.matches("form :is(textarea, input[type=text])");
    if (key !== "Enter" || shiftKey || isComposing || keyCode === INPUT_METHOD || !isField) return;
    event.preventDefault();
    act(target.form.dataset.action);
  });
  root.addEventListener("focusin", ({ target }) => target.readOnly && target.select());
  root.addEventListener("click", (event) => {
    const anchor = event.target.closest('a[href^="#"]');
    if (!anchor || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    follow(anchor.hash.slice(1));
  });
}
