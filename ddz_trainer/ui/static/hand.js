// Selecting cards by tap, drag and keyboard. A card rises at once; Python is told afterwards.

const WORD_MS = 900;
const HAND = '[data-on="select"]';
const OTHER_KEYS = { 0: "T" };
const BUTTON_KEYS = { H: "hint", P: "pass" };

// `keys` is where keys are heard: the app has the whole document, and a widget only itself.
function watchHands(root, act, keys = root, signal = undefined) {
  let stroke = null;
  let isArmed = false; // Cards were just typed or clicked, so Enter plays them wherever the focus is.
  let wordUntil = 0;
  const cardOf = (element) => element?.closest?.(`${HAND} [data-card]`);
  const cardsOf = (within) => [...within.closest(HAND).querySelectorAll("[data-card]")];
  const isUp = (card) => card.getAttribute("aria-pressed") === "true";
  const report = (within, value) => act(within.closest(HAND).dataset.action, value);

  function set(card, up) {
    if (isUp(card) === up) return;
    card.setAttribute("aria-pressed", up);
    report(card, (up ? "+" : "-") + card.dataset.card);
  }

  root.addEventListener("pointerdown", (event) => {
    const first = cardOf(event.target);
    stroke = first && event.button === 0 ? { first, up: !isUp(first), isDrag: false } : null;
    isArmed = Boolean(first);
  });

  root.addEventListener("pointermove", (event) => {
    if (!stroke?.first.isConnected || !event.buttons) return;
    // A touch keeps its first target, so the card is found by where the pointer is.
    const card = cardOf(document.elementFromPoint(event.clientX, event.clientY));
    const cards = cardsOf(stroke.first);
    if (!cards.includes(card) || (card === stroke.first && !stroke.isDrag)) return;
    // A finger that rolls on to the other row of a long hand has not dragged across it.
    if (card.offsetTop !== stroke.first.offsetTop) return;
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

  // A rank's key selects one more card of it, or lets them all go.
  function type(hand, key, time) {
    const rank = OTHER_KEYS[key] ?? key;
    if (!/[1-9TJQKABR]/.test(rank) || time < wordUntil) {
      // The letters of a word such as "pass" are not cards.
      const id = time >= wordUntil && BUTTON_KEYS[key];
      if (id) root.querySelector(`.ddz-actions [data-key="${id}"]`)?.focus();
      [wordUntil, isArmed] = [time + WORD_MS, isArmed && !id];
      return;
    }
    const alike = cardsOf(hand).filter((card) => card.dataset.card[0] === rank);
    const free = alike.find((card) => !isUp(card));
    for (const card of free ? [free] : alike) set(card, Boolean(free));
    isArmed = true;
  }

  keys.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const hand = root.querySelector(HAND);
    const isTaken = target.closest("input:not([type=checkbox]), textarea, select") || root.querySelector(".ddz-menu > [aria-expanded=true]");
    if (!hand || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    const cards = cardsOf(hand);
    const place = cards.indexOf(cardOf(target));
    const goals = { ArrowLeft: Math.max(place - 1, 0), ArrowRight: place + 1, Home: 0, End: cards.length - 1 };
    const isPlaying = key === "Enter" && (isArmed || !target.closest("a, button, input, summary"));
    if (/^[0-9a-z]$/i.test(key)) {
      if (!event.repeat) type(hand, key.toUpperCase(), event.timeStamp);
      return event.preventDefault();
    }
    wordUntil = 0;
    // A space between typed ranks must not press whichever button has the focus.
    if (isArmed && [" ", ","].includes(key)) return event.preventDefault();
    if (key === "Backspace") cards.filter(isUp).slice(-1).forEach((card) => set(card, false));
    else if (key === "Escape") cards.forEach((card) => set(card, false));
    else if (key !== "Shift") isArmed = false;
    if (isPlaying) report(hand, "!");
    else if (key in goals && (place >= 0 || key.startsWith("Arrow"))) cards[goals[key]]?.focus();
    else return;
    event.preventDefault();
  }, { signal });
}
