// Selecting cards by click, drag and keyboard. A card rises at once; Python is told afterwards.

function watchHands(root, act) {
  let stroke = null;
  const cardOf = (element) => element?.closest?.('[data-on="select"] [data-card]');
  const handOf = (card) => [...card.closest('[data-on="select"]').querySelectorAll("[data-card]")];
  const isUp = (card) => card.getAttribute("aria-pressed") === "true";
  const report = (within, value) => act(within.closest('[data-on="select"]').dataset.action, value);

  function set(card, up) {
    if (isUp(card) === up) return;
    card.setAttribute("aria-pressed", up);
    report(card, (up ? "+" : "-") + card.dataset.card);
  }

  root.addEventListener("pointerdown", (event) => {
    const first = cardOf(event.target);
    stroke = first && event.button === 0 ? { first, up: !isUp(first), isDrag: false } : null;
  });

  root.addEventListener("pointermove", (event) => {
    if (!stroke?.first.isConnected || !event.buttons) return;
    // A touch keeps its first target, so the card is found by where the pointer is.
    const card = cardOf(document.elementFromPoint(event.clientX, event.clientY));
    const cards = handOf(stroke.first);
    if (!cards.includes(card) || (card === stroke.first && !stroke.isDrag)) return;
    stroke.isDrag = true;
    const ends = [cards.indexOf(stroke.first), cards.indexOf(card)];
    for (const each of cards.slice(Math.min(...ends), Math.max(...ends) + 1)) set(each, stroke.up);
  });

  root.addEventListener("click", (event) => {
    const card = cardOf(event.target);
    const endsDrag = stroke?.isDrag && event.detail > 0;
    stroke = null;
    if (card && !endsDrag) set(card, !isUp(card));
  });

  root.addEventListener("keydown", (event) => {
    const card = cardOf(event.target);
    if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
    const cards = handOf(card);
    const place = cards.indexOf(card);
    const goal = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: cards.length - 1 }[event.key];
    if (goal !== undefined) cards[goal]?.focus();
    else if (event.key === "Escape") report(card, "!");
    else if (/^\w$/.test(event.key)) report(card, "?" + event.key);
    else return;
    event.preventDefault();
  });
}
