/** Drawing the core's offers, and sending them back. */
import { tag } from "../viewer/tag.js";
import { menu } from "./parts.js";
import { apart } from "./words.js";

/**
 * @import {Wish} from "./orders.js"
 * @import {Blank, Offer, OwnView, Page, Subject} from "./view.js"
 * @typedef {Record<string, string>} Filled What the player has put into each blank.
 */

/** @param {OwnView} view */
export const undone = (view) => view.offers.choices.filter(({ to_do }) => to_do);

/** @param {Page} page @param {Subject} subject @param {Offer} offer */
export function take({ view, orders, confirmation }, subject, offer) {
  // Orders that are on their way have been confirmed once already.
  const confirm = orders.carries(offer.orders, view.day) ? null : offer.confirm;
  if (confirm) confirmation.ask(subject, offer);
  else orders.send(wishFor(subject, { ...offer, confirm }, {}), view);
}

/** @param {Subject} subject @param {Offer} offer @param {Filled} filled @returns {Wish} */
export function wishFor({ key, title }, { text, label, orders, confirm, blanks }, filled) {
  const values = blanks.map(({ field, kind }) => {
    return [field, kind === "count" ? Number(filled[field]) : filled[field].trim()];
  });
  const named = blanks.filter(({ kind }) => kind !== "words");
  const whom = named.map(({ field }) => apart(filled[field])).join(", ");
  const last = { ...orders[orders.length - 1], ...Object.fromEntries(values) };
  return {
    slot: key,
    label: whom ? `${label}: ${whom}` : confirm ? label : `${apart(title)}: ${apart(text)}`,
    choice: text,
    orders: [...orders.slice(0, -1), last],
  };
}

/** Allies come first. @param {OwnView} view @param {Blank} blank */
export function among({ name, allies, living }, { kind, most }) {
  if (kind === "count") return Array.from({ length: most }, (_, n) => `${n + 1}`);
  return [...new Set([...allies, ...living])].filter((each) => each !== name);
}

/**
 * @param {OwnView} view @param {Blank} blank @param {(chosen: string) => void} onChoice
 * @param {boolean} [readonly]
 */
export function field(view, blank, onChoice, readonly = false) {
  const { field: id, label, kind, most, required } = blank;
  const prompt = kind === "tribute" ? "Choose a tribute" : undefined;
  if (kind !== "words") return menu(id, label, among(view, blank), onChoice, prompt);
  const limits = { maxlength: `${most}`, required: required && "", readonly: readonly && "" };
  const box = tag("textarea", { id, dir: "auto", rows: "3", ...limits });
  return tag("div.field", { "data-key": id }, tag("label", { for: id }, label), box);
}

/** @param {Offer} offer @returns {Filled} */
export function typedInto({ blanks }) {
  const control = (/** @type {string} */ id) =>
    /** @type {HTMLSelectElement | HTMLTextAreaElement | null} */ (document.getElementById(id));
  return Object.fromEntries(blanks.map(({ field }) => [field, control(field)?.value ?? ""]));
}
