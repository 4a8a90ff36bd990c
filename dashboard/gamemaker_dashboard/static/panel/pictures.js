import { shrunk } from "../player/shrink.js";
import { element, widget } from "./component.js";

/** @typedef {import("./component.js").Component<{tray: string, largest: number}>} Mount */

/** A field for many pictures, which it shrinks and sends one at a time. */
class Pictures {
  /** @type {Mount | null} */
  #mount = null;
  #input = element("input", { type: "file", accept: "image/*", multiple: "", hidden: "" });
  #button = element("button", { type: "button" }, "Choose pictures");
  #status = element("p", { role: "status" });

  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(this.#input, this.#button, this.#status);
    this.#button.onclick = () => this.#input.click();
    this.#input.onchange = () => this.#take(this.#input.files);
    root.ondragover = (event) => event.preventDefault();
    root.ondrop = (event) => {
      event.preventDefault();
      this.#take(event.dataTransfer?.files);
    };
    this.#rest();
  }

  /** @param {Mount} mount */
  update(mount) {
    this.#mount = mount;
  }

  #rest(fault = "") {
    this.#button.disabled = false;
    this.#status.textContent = fault || "Or drop them here.";
    this.#status.classList.toggle("fault", Boolean(fault));
  }

  /** @param {FileList | null | undefined} chosen */
  async #take(chosen) {
    if (this.#button.disabled) return;
    const files = [...(chosen ?? [])];
    this.#input.value = "";
    this.#button.disabled = true;
    let fault = "";
    for (const [done, file] of files.entries()) {
      this.#status.textContent = `Reading ${done + 1} of ${files.length}…`;
      fault = await this.#send(file);
      if (!fault) continue;
      fault = `Only ${done} of ${files.length} arrived. ${fault}`;
      break;
    }
    this.#rest(fault);
    this.#mount?.setTriggerValue("arrived", Date.now());
  }

  /** Returns why no more can be sent, if so. @param {File} file */
  async #send(file) {
    const { tray, largest } = /** @type {Mount} */ (this.#mount).data;
    // The server reads more kinds, and says what is wrong with the rest. A folder has no bytes.
    const whole = () =>
      file
        .slice(0, largest + 1)
        .arrayBuffer()
        .catch(() => "");
    const body = (await shrunk(file)) ?? (await whole());
    try {
      const query = new URLSearchParams({ tray, name: file.name });
      const response = await fetch(`_panel/picture?${query}`, { method: "POST", body });
      return response.ok ? "" : await response.text();
    } catch {
      return "Check the connection, and choose them again.";
    }
  }
}

export default widget(Pictures);
