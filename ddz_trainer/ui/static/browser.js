// What only the browser can do: its theme, files and clipboard.

const PIECE_BYTES = 500000;
const isWholePage = () => "voila" in document.body.dataset || "site" in document.body.dataset;

// Every browser on an iPhone is Safari inside. A site on the home screen is spared.
const isForgetful = () =>
  !navigator.standalone && /^(?!.*(Chrome|Android)).*AppleWebKit/.test(navigator.userAgent);

// The app follows the device until the visitor chooses; in JupyterLab it follows JupyterLab.
function watchTheme(root, signal) {
  const device = matchMedia("(prefers-color-scheme: dark)");
  let chosen = isWholePage() ? readSetting("theme") : null;
  function apply() {
    const isDark = isWholePage() ? device.matches : document.body.dataset.jpThemeLight === "false";
    root.dataset.theme = chosen ?? (isDark ? "dark" : "light");
    if (isWholePage()) document.documentElement.dataset.theme = root.dataset.theme;
  }
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  signal.addEventListener("abort", () => observer.disconnect());
  device.addEventListener("change", apply, { signal });
  apply();
  return () => {
    chosen = root.dataset.theme === "dark" ? "light" : "dark";
    writeSetting("theme", chosen);
    apply();
  };
}

function markLanguage(root, { tag, title }) {
  if (root.lang === tag) return;
  root.lang = tag;
  if (!isWholePage()) return;
  document.documentElement.lang = tag;
  document.title = title;
  // The server's own pages cannot see what is stored.
  const chosen = readSetting("language");
  if (chosen && "voila" in document.body.dataset) document.cookie = `ddz-language=${chosen};max-age=31536000`;
}

function download(filename, text) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  anchor.download = filename;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 10000);
}

function printPage(html) {
  document.querySelector(".ddz-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "ddz-printing", srcdoc: html });
  frame.sandbox = "allow-modals allow-same-origin";
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

// A plain-HTTP page has no navigator.clipboard, so the old command does the copying.
async function copy(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position:fixed;top:0;opacity:0";
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  try {
    if (!isCopied) await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

// A file over the limit goes without its content, for Python to refuse.
async function* piecesOf(file, limit) {
  const size = file.size > limit ? 0 : file.size;
  for (let offset = 0; offset === 0 || offset < size; offset += PIECE_BYTES) {
    const reader = new FileReader();
    await new Promise((done) => {
      reader.onloadend = done;
      reader.readAsDataURL(file.slice(offset, Math.min(offset + PIECE_BYTES, size)));
    });
    const [, content = ""] = (reader.result ?? "").split(",");
    yield `${file.name}/${file.size}/${offset}/${content}`;
  }
}
