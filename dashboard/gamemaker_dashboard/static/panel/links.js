import { copyText } from "./clipboard.js";
import { element, widget } from "./component.js";

/**
 * @typedef {"new" | "out" | "moved"} Status
 * @typedef {{tribute: string, handle: string, url: string, message: string, status: Status}} Link
 * @typedef {{links: Link[], usable: boolean}} Data
 * @typedef {import("./component.js").Component<Data>} Mount
 */

const STATUS = { new: "Not handed out", out: "✓ Handed out", moved: "! Send it again" };

/** The players' links. None is ever written into the page, which may be on stream. */
class Links {
  /** @type {Mount | null} */
  mount = null;
  shape = "";
  /** @type {Map<string, HTMLElement>} By link. */
  marks = new Map();
  /** @type {Set<string>} The links copied here, which the page may not know of yet. */
  copied = new Set();
  latest = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {Mount} mount */
  update(mount) {
    this.mount = mount;
    const { links, usable } = mount.data;
    const shape = JSON.stringify([usable, links.map((l) => [l.tribute, l.handle, l.url])]);
    if (shape !== this.shape) {
      this.marks.clear();
      this.copied.clear();
      this.root.replaceChildren(element("ul", {}, ...links.map((link) => this.row(link, usable))));
    }
    this.shape = shape;
    this.paint();
  }

  /**
   * @param {Link} link
   * @param {boolean} usable
   */
  row({ tribute, handle, url }, usable) {
    const copy = element("button", { "aria-label": `Copy message for ${tribute}` }, "Copy message");
    const code = element("button", { "aria-label": `QR code for ${tribute}` }, "QR code");
    copy.disabled = code.disabled = !usable;
    copy.onclick = () => this.copy(url, copy);
    code.onclick = () => this.mount?.setTriggerValue("code", tribute);
    const mark = element("span", { class: "mark" });
    this.marks.set(url, mark);
    const who = element("span", { class: "who" }, tribute, " ", element("small", {}, handle));
    return element("li", {}, who, mark, copy, code);
  }

  /**
   * @param {string} url
   * @param {HTMLElement} button
   */
  copy(url, button) {
    const link = this.mount?.data.links.find((each) => each.url === url);
    if (!link) return;
    // The QR code comes with the message as text, which can be selected.
    if (!copyText(link.message, button)) return this.mount?.setTriggerValue("code", link.tribute);
    this.copied.add(url);
    this.latest = url;
    this.paint();
    // A plain request, since a redraw could drop one of several quick presses.
    fetch("_panel/handed-out", { method: "POST", body: url, keepalive: true }).catch(() => {});
  }

  paint() {
    for (const link of this.mount?.data.links ?? []) {
      const mark = this.marks.get(link.url);
      const here = this.copied.has(link.url);
      mark?.setAttribute("data-status", here ? "out" : link.status);
      mark?.replaceChildren(here ? "✓ Copied" : STATUS[link.status]);
      mark?.parentElement?.classList.toggle("latest", here && link.url === this.latest);
    }
  }
}

export default widget(Links);
