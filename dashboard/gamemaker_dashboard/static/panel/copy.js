import { element, widget } from "./component.js";

const COPIED_MS = 1500;

/** Text with a Copy button that also works on plain HTTP, where there is no clipboard API. */
class Copyable {
  text = element("pre", { tabindex: "0" });
  button = element("button", {}, "Copy");

  /** @param {HTMLElement} root */
  constructor(root) {
    this.button.onclick = () => this.copy();
    root.replaceChildren(this.text, this.button);
  }

  /** @param {import("./component.js").Component<{text: string, label: string}>} mount */
  update({ data }) {
    this.text.textContent = data.text;
    this.button.setAttribute("aria-label", `Copy ${data.label}`);
  }

  copy() {
    const hidden = element("textarea", { readonly: "", style: "position:fixed;opacity:0" });
    hidden.value = this.text.textContent ?? "";
    this.button.after(hidden);
    hidden.select();
    const copied = document.execCommand("copy");
    hidden.remove();
    this.button.focus();
    this.button.textContent = copied ? "Copied" : "Select it instead";
    setTimeout(() => this.button.replaceChildren("Copy"), COPIED_MS);
  }
}

export default widget(Copyable);
