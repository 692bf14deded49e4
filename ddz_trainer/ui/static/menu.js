// Opens and shuts overflow menus, and brings an opened fold into view.
// Python never hears of either, so a redrawing leaves them open.

function watchMenus(root, signal) {
  const OPENER = ".ddz-menu > button";
  const opened = () => root.querySelector(`${OPENER}[aria-expanded="true"]`);

  function shut() {
    const opener = opened();
    if (opener?.parentNode.contains(document.activeElement)) opener.focus();
    opener?.setAttribute("aria-expanded", "false");
  }

  // A tap outside only shuts the menu. Copying reports on its own button, which must stay in view.
  addEventListener("click", (event) => {
    const [opener, { target }] = [opened(), event];
    if (!opener) {
      if (root.contains(target)) target.closest(OPENER)?.setAttribute("aria-expanded", "true");
    } else if (opener.nextSibling.contains(target)) {
      if (target.closest("a, button:not([data-copy], [aria-disabled]), input")) shut();
    } else {
      shut();
      if (!root.contains(target)) return;
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true, signal });

  root.addEventListener("keydown", (event) => {
    const menu = opened()?.parentNode;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!menu || !(step || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    const stops = [...menu.querySelectorAll("a, button, input")].filter((each) => each.offsetParent);
    if (step) stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    else shut();
  }, { capture: true });

  root.addEventListener("click", ({ target }) => {
    const fold = target.closest("summary")?.parentNode;
    if (fold && !fold.open) setTimeout(() => fold.scrollIntoView({ block: "nearest" }));
  });

  root.addEventListener("focusin", ({ target }) => {
    if (!target.matches('[tabindex="-1"]') && !opened()?.parentNode.contains(target)) shut();
  });
}
