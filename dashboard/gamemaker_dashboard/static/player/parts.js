/** The pieces that sections are made of. */
import { tag } from "../viewer/tag.js";

/**
 * @import {Child} from "../viewer/tag.js"
 * @import {Parcel} from "./orders.js"
 */

/** @param {string} id @param {string} title @param {Child[]} children */
export const section = (id, title, ...children) =>
  tag("section", { id }, tag("h2", { tabindex: "-1" }, title), ...children);

/** @param {string} id @param {string} title @param {string} aside @param {Child[]} children */
export function fold(id, title, aside, ...children) {
  const summary = tag("summary", {}, tag("span", {}, title), tag("small", {}, aside));
  return tag("details", { id }, summary, ...children);
}

/** @param {Child[]} words */
export const hint = (...words) => tag("p.hint", {}, ...words);

/** @param {HTMLElement[]} items */
export const list = (items) => items.length > 0 && tag("ul.rows", {}, ...items);

/** @param {string} key @param {Child} title @param {Child[]} details @param {Child[]} ends */
export function row(key, title, details, ...ends) {
  const lines = details.map((each) => each && tag("small", {}, each));
  const words = tag("div.words", {}, tag("p", {}, title), ...lines);
  return tag("li", { "data-key": key }, words, ...ends);
}

/**
 * One that is off keeps its focus, which a disabled button would drop.
 * @param {string} css @param {Record<string, string | false>} attributes
 * @param {(() => void) | false} onclick False turns it off. @param {Child[]} children
 */
export function button(css, attributes, onclick, ...children) {
  const state = { type: "button", "aria-disabled": !onclick && "true", onclick };
  return tag(`button.${css}`, { ...state, ...attributes }, ...children);
}

/** @param {"due" | "busy" | "done" | "fault" | "plain"} tone @param {string} words */
export const mark = (tone, words) => tag(`span.mark.${tone}`, {}, words);

/** @param {Parcel} parcel */
export function progress({ status, reason, dropped }) {
  if (dropped) return mark("fault", "Dropped");
  if (status === "refused") return mark("fault", "Not sent");
  if (status === "sending") return mark("busy", reason ? "Not sent yet" : "Sending");
  return mark("done", "Sent");
}

/**
 * @param {string} id @param {string} label @param {string[]} options
 * @param {(chosen: string) => void} onChoice @param {string} [prompt] Shown until they choose.
 */
export function menu(id, label, options, onChoice, prompt) {
  const items = options.map((each) => tag("option", { "data-key": each, value: each }, each));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    onChoice(target.value);
  const first = prompt && tag("option", { value: "" }, prompt);
  const select = tag("select", { id, required: "", onchange }, first, ...items);
  return tag("div.field", { "data-key": id }, tag("label", { for: id }, label), select);
}

/** @param {string} id */
export function goTo(id) {
  const target = document.getElementById(id);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  target?.scrollIntoView({ behavior: calm ? "auto" : "smooth" });
  /** @type {HTMLElement | null | undefined} */
  const heading = target?.querySelector("[tabindex]");
  heading?.focus({ preventScroll: true });
}
