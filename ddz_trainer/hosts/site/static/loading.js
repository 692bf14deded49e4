// How the start is going. It keeps to old syntax, so that an old browser can be told.

var ddzLoading = (function (words) {
  var DOWNLOAD_SHARE = 0.8;
  var notice = document.getElementById("ddz-notice");
  var message = notice.querySelector("p");
  var bar = notice.querySelector("progress");
  var retry = notice.querySelector("button");

  function stored(key) {
    try {
      return localStorage.getItem("ddz." + key);
    } catch (error) {
      return null;
    }
  }

  function isRecent() {
    var features = ["WebAssembly", "Worker", "DecompressionStream", "CSS"];
    var hasAll = features.every(function (name) { return window[name]; });
    return hasAll && CSS.supports("selector(:has(a))") && CSS.supports("container-type", "size");
  }

  var tags = [stored("language") || ""].concat(navigator.languages || [], document.documentElement.lang);
  var codes = tags.map(function (tag) { return tag.toLowerCase().split("-")[0]; });
  var loading = {
    language: codes.filter(function (code) { return words.hasOwnProperty(code); })[0],
    show: function (stage, progress) {
      if (notice.hasAttribute("data-failed")) return;
      var said = words[loading.language][stage];
      if (message.textContent !== said) message.textContent = said;
      bar.setAttribute("aria-label", said);
      // A bar with no value is animated, which takes time from Python on a slow phone.
      bar.value = DOWNLOAD_SHARE * (progress === undefined ? 1 : progress);
      bar.hidden = false;
      retry.hidden = true;
    },
    // It is a thin line until the visitor is waiting for it.
    wait: function (isWaiting) { notice.setAttribute("data-awaited", isWaiting); },
    end: function () { notice.remove(); },
    fail: function (cause) {
      loading.show(cause);
      bar.hidden = true;
      retry.hidden = false;
      retry.textContent = words[loading.language].retry;
      document.body.insertBefore(notice, document.body.firstChild);
      notice.setAttribute("data-failed", "");
    },
  };

  var theme = stored("theme") || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  [document.documentElement, notice].forEach(function (each) { each.setAttribute("data-theme", theme); });
  document.title = words[loading.language].title;
  retry.onclick = function () { location.reload(); };

  var obstacle = location.protocol === "file:" ? "file" : isRecent() ? "" : "old";
  if (obstacle) loading.fail(obstacle);
  else if (navigator.serviceWorker && navigator.serviceWorker.controller) loading.show("starting");
  else loading.show("downloading", 0);
  loading.canStart = !obstacle;
  return loading;
})(JSON.parse(document.getElementById("ddz-words").textContent));
