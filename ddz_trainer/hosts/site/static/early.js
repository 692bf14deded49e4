// What a visitor sees and taps while Python loads. `early.py` has drawn the screens.

const SETTINGS = /^ddz\.(language|theme|order)/;

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("ddz.") && !SETTINGS.test(key));
  } catch {
    return [];
  }
}

// A screen is shown only to someone whose records would not make it another.
function earlyScreens({ lasting, dated, daily, nodes }, language) {
  const today = dated[new Date().toISOString().slice(0, 10)];
  const all = { ...lasting[language], ...today?.[language] };
  const keys = storedKeys();
  const fits = (link) => (link === daily ? !keys.some((key) => key.includes(today.position)) : !keys.length);
  const [steps, unfolded] = [Object.create(null), {}];
  let link = currentLink();
  let pressed = new Set();
  const trees = () => (Object.hasOwn(all, link) && fits(link) ? all[link] : all.blank);

  function unfold(place, name) {
    if (typeof nodes[place] === "string") return nodes[place];
    const [tag, attributes, ...children] = nodes[place];
    const key = nodes[attributes]["data-key"] === "early" && { "data-key": `early ${name}` };
    return [tag, { ...nodes[attributes], ...key }, children.map((each) => unfold(each, name))];
  }

  return {
    tree() {
      const name = `${link} ${steps[link] ?? 0}`;
      return (unfolded[name] ??= unfold(trees()[steps[link] ?? 0], name));
    },
    // Whether the visitor has asked for something that only Python can give.
    isWaiting: () => trees() === all.blank || pressed.size > 0,
    // Gives the message for Python. A button that is tapped again for want of an answer counts once.
    take(message) {
      const { type, name, value } = message;
      if (type === "link") [link, pressed] = [message.link, new Set()];
      if (type !== "action" || (name.endsWith("/select") && value !== "!")) return message;
      if (pressed.has(name)) return { ...message, name: "" };
      const next = (steps[link] ?? 0) + 1;
      if (name.endsWith("/continue") && next < trees().length) [steps[link], pressed] = [next, new Set()];
      else pressed.add(name);
      return message;
    },
  };
}

// Python's first tree takes over the elements that are there, so that no touch or focus is lost.
function handOver(root, tree) {
  const isScreen = ([tag, attributes]) => tag === "div" && /^\d+$/.test(attributes["data-key"]);
  const within = (node) => (typeof node === "string" ? [] : [node, ...node[2].flatMap(within)]);
  const screens = within(tree).filter(isScreen);
  root.querySelectorAll('[data-key^="early "]').forEach((element, place) => {
    if (screens[place]) element.ddzKey = keyOf(screens[place]);
  });
}
