import { tag } from "../viewer/tag.js";

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);
// These tell what the player has done to an element, which no drawing knows.
const NOT_DRAWN = ["open", "data-settling"];

/** Someone's own words, which may run right to left. @param {string} words */
export const theirs = (words) => tag("bdi", { dir: "auto" }, words);

/** @param {Node} node */
const identity = (node) =>
  node instanceof HTMLElement ? `${node.nodeName} ${node.dataset.key ?? node.id}` : "text";

/**
 * Makes an element's children like those drawn, and keeps each one that is still wanted. So
 * focus, typing and open folds survive. What is inside a `data-filled` element is left alone.
 * @param {Element} parent @param {Node[]} drawn
 */
export function patch(parent, drawn) {
  const spare = /** @type {Node[]} */ ([...parent.childNodes]);
  const wanted = drawn.map((fresh) => {
    const place = spare.findIndex((old) => identity(old) === identity(fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  for (const old of spare) parent.removeChild(old);
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (NOT_DRAWN.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  if (!old.hasAttribute("data-filled")) patch(old, [...fresh.childNodes]);
  return old;
}
