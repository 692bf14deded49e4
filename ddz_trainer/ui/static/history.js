// The address, and the browser's Back. Each screen that covers another gets an entry in the
// history, so that Back goes up one level, and leaves the game only from the game itself.

const currentLink = () => location.hash.slice(1);

function watchHistory(send, signal) {
  let here = arrive();
  let seen = currentLink();
  let wanted = null; // The link that Python has given, until it is written.
  let goal = 0;
  let isLeaving = false; // Entries are being dropped, since Python has left their levels.

  // Entries with the same `visit` are levels of one screen.
  function arrive() {
    if (!history.state?.visit) history.replaceState({ ...history.state, visit: Math.random(), depth: 0 }, "");
    return { visit: history.state.visit, depth: history.state.depth };
  }

  function keepInStep(depth) {
    goal = depth;
    if (isLeaving || seen !== currentLink()) return;
    if (depth < here.depth) {
      isLeaving = true;
      wanted ??= seen;
      return history.go(depth - here.depth);
    }
    while (here.depth < depth) history.pushState((here = { ...here, depth: here.depth + 1 }), "");
    if (wanted !== null) history.replaceState(here, "", `#${wanted}`);
    [seen, wanted] = [currentLink(), null];
  }

  function notice() {
    const [from, wasLeaving] = [here, isLeaving];
    [here, isLeaving] = [arrive(), false];
    const levels = here.visit === from.visit ? from.depth - here.depth : 0;
    const hasMoved = seen !== currentLink();
    seen = currentLink();
    if (levels > 0 && wasLeaving) return keepInStep(goal);
    if (levels > 0) for (let left = levels; left; left--) send({ type: "back", link: seen });
    else if (hasMoved || here.visit !== from.visit || here.depth !== from.depth) send({ type: "link", link: seen });
    else return;
    wanted = null;
  }

  for (const change of ["popstate", "hashchange"]) addEventListener(change, notice, { signal });
  return { keepInStep, relink: (link) => (wanted = link) };
}
