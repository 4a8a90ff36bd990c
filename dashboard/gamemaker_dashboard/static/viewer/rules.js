/** The season's rules. They are fetched only while they are unfolded, so no view carries them. */
import { tag } from "./tag.js";

const REFRESH_MS = 15_000;
const BULLET = "\n• ";

/** @param {HTMLDetailsElement} fold @param {HTMLElement} body */
export function followRules(fold, body) {
  let shown = "";
  async function refresh() {
    if (!fold.open || fold.hidden || document.hidden) return;
    const text = await fetch("/rules.txt")
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (text && text !== shown) {
      shown = text;
      body.replaceChildren(...text.split("\n\n").slice(1).map(block));
    } else if (!shown) {
      body.replaceChildren("The rules cannot be read just now. Trying again shortly.");
    }
  }
  fold.addEventListener("toggle", refresh);
  setInterval(refresh, REFRESH_MS);
}

/** @param {string} text A heading and its bullets. */
function block(text) {
  const [heading, ...lines] = text.split(BULLET);
  const items = lines.map((line) => tag("li", {}, line));
  return tag("div", {}, tag("h3", {}, heading), tag("ul", {}, ...items));
}
