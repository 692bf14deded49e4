// Lights up the cards of the sentence that is being pointed at or touched.
// Until then, and whenever that sentence goes, the one that Python chose stays lit.

function watchSentences(root) {
  let chosen = null;
  let chosenText = "";
  let chosenOver = "";
  const defaultOf = (table) => table.querySelector("[data-first]")?.textContent ?? "";

  function relight() {
    const table = chosen?.isConnected && chosen.closest(".ddz-table");
    if (!table || chosen.textContent !== chosenText || defaultOf(table) !== chosenOver) {
      chosen = null;
      return;
    }
    const faces = chosen.dataset.lights.split(" ");
    for (const card of table.querySelectorAll(".ddz-card")) {
      card.classList.toggle("ddz-lit", faces.includes(card.dataset.key));
    }
  }

  for (const gesture of ["pointermove", "pointerdown"]) {
    root.addEventListener(gesture, ({ target }) => {
      const sentence = target.closest?.("[data-lights]");
      const table = sentence?.closest(".ddz-table");
      if (!table || sentence === chosen) return;
      [chosen, chosenText, chosenOver] = [sentence, sentence.textContent, defaultOf(table)];
      relight();
    });
  }
  return relight;
}
