// A page whose kernel has died looks normal and ignores clicks. This notices, and says so.

const PATIENCE_MS = 10000;
const CHECK_EVERY_MS = 3000;

function watchConnection(root, words, signal) {
  const isServed = "voila" in document.body.dataset;
  const banner = Object.assign(document.createElement("div"), { className: "ddz-banner" });
  banner.setAttribute("role", "alert");
  banner.append(isServed ? words.lost : words.lost_kernel);
  if (isServed) {
    const resume = Object.assign(document.createElement("button"), {
      className: "ddz-button ddz-primary",
      textContent: words.resume,
      onclick: () => location.reload(),
    });
    banner.append(resume);
  }
  const show = () => banner.isConnected || root.prepend(banner);

  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  if (isServed && config.kernelId) {
    let wasLost = false;
    const checks = setInterval(async () => {
      const reply = await fetch(`${config.baseUrl}api/kernels/${config.kernelId}`).catch(() => null);
      if (!reply?.ok) show();
      else if (wasLost) banner.remove();
      wasLost = !reply?.ok;
      if (reply?.status === 404) clearInterval(checks);
    }, CHECK_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(checks));
  }

  let wait = null;
  return {
    asked() {
      wait ??= setTimeout(show, PATIENCE_MS);
    },
    heard() {
      clearTimeout(wait);
      wait = null;
      banner.remove();
    },
  };
}
