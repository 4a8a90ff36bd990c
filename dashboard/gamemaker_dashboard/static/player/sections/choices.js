/** The day's choices, each of one tap. */
import { tag } from "../../viewer/tag.js";
import { theirs } from "../dom.js";
import { take } from "../offers.js";
import { button, hint, mark, progress, section } from "../parts.js";

/** @import {Offer, Page, Subject} from "../view.js" */

const LONGEST_SIDE_BY_SIDE = 16;

/** @param {Page} page */
export function choices(page) {
  const { playing, open, offers } = page.view;
  if (!playing) return null;
  const asked = offers.choices.some(({ question }) => question);
  return section(
    "orders",
    open ? "Your orders" : "Your orders, as recorded",
    ...offers.choices.map((subject) => card(page, subject)),
    open && !asked && hint("No question yet. If one is asked, it shows here."),
    open && hint("Entries are your slices of the death wheel. Fewer is safer."),
  );
}

/** With what is on its way. @param {Page} page @param {Subject} subject @param {Offer} offer */
function isChosen({ view, orders }, { key }, { text, chosen }) {
  const pending = orders.pending(key, view.day);
  return pending ? pending.choice === text : chosen;
}

/** @param {Page} page @param {Subject} subject */
function card(page, subject) {
  const { key, title, question, warning, details, offers } = subject;
  const paired =
    offers.length === 2 && offers.every(({ text }) => text.length <= LONGEST_SIDE_BY_SIDE);
  const buttons = offers.map((offer) => choice(page, subject, offer));
  return tag(
    "div.card",
    { id: key, role: "group", "aria-label": title },
    tag("div.top", {}, tag("h3", { tabindex: "-1" }, theirs(title)), standing(page, subject)),
    warning && hint(warning),
    question && tag("p.question", { dir: "auto" }, question),
    tag(
      paired ? "div.pair" : "div.stack",
      { "data-key": `${page.view.day} ${question}` },
      ...buttons,
    ),
    ...details.map((each) => hint(each)),
  );
}

/** @param {Page} page @param {Subject} subject */
function standing({ view, orders }, { key, offers }) {
  const refused = orders.refusals.find((each) => each.slot === key && each.day === view.day);
  const parcel = orders.pending(key, view.day) ?? refused;
  if (parcel) return progress(parcel);
  if (offers.some(({ chosen }) => chosen)) return mark("done", "Sent");
  return view.open ? mark("due", "To do") : mark("plain", "Nothing sent");
}

/** @param {Page} page @param {Subject} subject @param {Offer} offer */
function choice(page, subject, offer) {
  const { text, letter, note, possible } = offer;
  // Asked at the tap, since the second half of a double tap may come before the next drawing.
  const pick = () => isChosen(page, subject, offer) || take(page, subject, offer);
  return button(
    "choice",
    { "data-key": `${letter} ${text}`, "aria-pressed": String(isChosen(page, subject, offer)) },
    page.view.open && possible && pick,
    tag("i", { "aria-hidden": "true" }, letter.length <= 2 && letter),
    tag("span.words", {}, tag("span", { dir: "auto" }, text), note && tag("small.note", {}, note)),
  );
}
