// Brings the DOM in line with a tree from Python, keeping the elements that are already there.

const SVG = "http://www.w3.org/2000/svg";
const keyOf = (node) => (typeof node === "string" ? "#text" : `${node[0]} ${node[1]["data-key"] ?? ""}`);

// context.isSettled is false while gestures are on their way to Python. Until it has seen
// them, what the visitor typed or selected is newer than the tree, and is left alone.
function patchChildren(parent, nodes, context) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    spare.set(child.ddzKey, [...(spare.get(child.ddzKey) ?? []), child]);
  }
  const reused = nodes.map((node) => spare.get(keyOf(node))?.shift());
  // Removing first means that kept elements seldom move, which would cost them the focus.
  for (const child of [...spare.values()].flat()) child.remove();
  nodes.forEach((node, place) => {
    const child = reused[place] ?? create(node, parent);
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
    if (typeof node !== "string") patchElement(child, node, !reused[place], context);
    else if (child.data !== node) child.data = node;
  });
}

function create(node, parent) {
  let child;
  if (typeof node === "string") child = document.createTextNode(node);
  else if (node[0] === "svg" || parent.namespaceURI === SVG) child = document.createElementNS(SVG, node[0]);
  else child = document.createElement(node[0]);
  child.ddzKey = keyOf(node);
  return child;
}

function patchElement(element, [tag, attributes, children], isNew, context) {
  const isField = ["input", "select", "textarea"].includes(tag);
  const mayOverrule = isNew || context.isSettled;
  const before = element.ddzAttributes ?? {};
  for (const name of Object.keys(before)) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if ((isField && name === "value") || (name === "aria-pressed" && !mayOverrule)) continue;
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  element.ddzAttributes = attributes;

  const face = attributes["data-face"];
  const isReversed = context.isHighFirst && "data-sorted" in attributes;
  if (!face) patchChildren(element, isReversed ? [...children].reverse() : children, context);
  else if (context.faces[face] !== element.ddzFace) element.innerHTML = element.ddzFace = context.faces[face];

  // Setting a value would end what an input method is composing.
  if (isField && mayOverrule && !element.ddzIsComposing && "value" in attributes) {
    if (element.type === "checkbox") element.checked = attributes.value === "true";
    else if (element.value !== attributes.value) element.value = attributes.value;
  }
  if (isNew) context.created.push(element);
}
