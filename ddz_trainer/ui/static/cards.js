// How cards lie and move. Neither matters to Python, so the page sees to both.

const TRAVEL_MS = 320;

function watchSorting(root, redraw) {
  let isHighFirst = readSetting("order") === "high";
  root.addEventListener("click", ({ target }) => {
    if (!target.closest(".ddz-sort")) return;
    isHighFirst = !isHighFirst;
    writeSetting("order", isHighFirst ? "high" : "");
    redraw();
  });
  return {
    isHighFirst: () => isHighFirst,
    mark() {
      for (const each of root.querySelectorAll(".ddz-sort")) each.setAttribute("aria-pressed", isHighFirst);
    },
  };
}

// Call before a drawing, and call what it returns afterwards. Each card that has changed place or
// size then moves there from where it was: from a hand to the table, or back, or into a group.
function prepareTravel(root) {
  const felt = root.querySelector(".ddz-stage .ddz-felt");
  if (!felt || matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const cards = () => [...felt.querySelectorAll(".ddz-card[data-key]:not(.ddz-kitty *)")];
  const boxOf = (card) => ({ ...card.getBoundingClientRect().toJSON(), size: card.firstChild.offsetWidth });
  const before = new Map(cards().map((card) => [card.dataset.key, boxOf(card)]));
  function origin(card) {
    const pile = card.closest(".ddz-played")?.parentNode.querySelector(".ddz-hidden .ddz-card:last-child");
    return before.get(card.dataset.key) ?? (pile && boxOf(pile));
  }
  return () => {
    const moves = cards().map((card) => [card, origin(card), boxOf(card)]);
    for (const [card, from, to] of felt.isConnected ? moves : []) {
      if (!from || Math.hypot(from.left - to.left, from.top - to.top, from.size - to.size) < 2) continue;
      const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.size / to.size})`;
      card.animate({ transform: [start, "none"] }, { duration: TRAVEL_MS, easing: "cubic-bezier(.2, .7, .3, 1)", composite: "add" });
    }
  };
}
