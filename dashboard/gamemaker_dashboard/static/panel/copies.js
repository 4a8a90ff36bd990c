import { copyText } from "./clipboard.js";
import { element, widget } from "./component.js";

/** @typedef {{title: string, detail: string, texts: Record<string, string>}} Row */

/** Rows with a Copy button for each of their texts. No text is shown, since it may be private. */
class Copies {
  shown = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {import("./component.js").Component<{rows: Row[]}>} mount */
  update({ data }) {
    if (this.shown === JSON.stringify(data)) return;
    this.shown = JSON.stringify(data);
    this.root.replaceChildren(element("ul", {}, ...data.rows.map(row)));
  }
}

/** @param {Row} row */
function row({ title, detail, texts }) {
  const buttons = Object.entries(texts)
    .filter(([, text]) => text)
    .map(([part, text]) => {
      const label = `Copy ${part.toLowerCase()}`;
      const button = element("button", { "aria-label": `${label}: ${title}` }, label);
      button.onclick = () => {
        if (copyText(text, button)) button.textContent = `✓ ${part}`;
        else button.replaceWith(element("pre", {}, text));
      };
      return button;
    });
  return element("li", {}, element("p", {}, element("b", {}, title), detail), ...buttons);
}

export default widget(Copies);
