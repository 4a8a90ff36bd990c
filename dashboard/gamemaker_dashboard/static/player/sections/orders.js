import { tag, theirs } from "../dom.js";
import { duties } from "../duties.js";
import { button, hint, mark, progress, section } from "../parts.js";
import { apart } from "../words.js";

/**
 * @import {Duty, Option} from "../duties.js"
 * @import {Page} from "../view.js"
 */

const LONGEST_SIDE_BY_SIDE = 16;
const ASKED_AGAIN = "The host changed this after you chose. Choose again.";

/** @param {Page} page */
export function orders(page) {
  const { view } = page;
  if (!view.today) return null;
  return section(
    "orders",
    view.open ? "Your orders" : "Your orders, as recorded",
    ...duties(view).map((duty) => card(page, duty)),
    view.open && !view.today.question && hint("No question yet. If one is asked, it shows here."),
    view.open && hint("Entries are your slices of the death wheel. Fewer is safer."),
  );
}

/** @param {Page} page @param {Duty} duty */
function card(page, duty) {
  const { slot, title, question, options, recorded } = duty;
  const { view, outbox } = page;
  const chosen = outbox.pending(slot, view.day)?.choice ?? recorded;
  const paired =
    options.length === 2 && options.every(({ text }) => text.length <= LONGEST_SIDE_BY_SIDE);
  const buttons = options.map((option) => choice(page, duty, option, option.choice === chosen));
  return tag(
    "div.card",
    { id: slot, role: "group", "aria-label": title },
    tag("div.top", {}, tag("h3", { tabindex: "-1" }, theirs(title)), standing(page, duty)),
    view.open && duty.askedAgain && chosen === null && hint(ASKED_AGAIN),
    question && tag("p.question", { dir: "auto" }, question),
    tag(paired ? "div.pair" : "div.stack", { "data-key": `${view.day} ${question}` }, ...buttons),
    duty.hint && hint(duty.hint),
  );
}

/** @param {Page} page @param {Duty} duty */
function standing({ view, outbox }, { slot, recorded }) {
  const refused = outbox.refusals.find((each) => each.slot === slot && each.day === view.day);
  const parcel = outbox.pending(slot, view.day) ?? refused;
  if (parcel) return progress(parcel);
  if (recorded !== null) return mark("done", "Sent");
  return view.open ? mark("due", "To do") : mark("plain", "Nothing sent");
}

/** @param {Page} page @param {Duty} duty @param {Option} option @param {boolean} chosen */
function choice({ view, outbox, confirmation }, duty, option, chosen) {
  const { slot } = duty;
  const { choice, text, letter, note, deal } = option;
  function pick() {
    // Asked now, since the second half of a double tap may come before the next drawing.
    if (choice === (outbox.pending(slot, view.day)?.choice ?? duty.recorded)) return;
    const label = `${apart(duty.title)}: ${apart(text)}`;
    if (deal) confirmation.ask(deal);
    else outbox.send({ slot, label, choice, orders: [duty.order(choice)] }, view);
  }
  return button(
    "choice",
    { "data-key": `${choice} ${text}`, "aria-pressed": String(chosen) },
    view.open && deal !== false && pick,
    tag("i", { "aria-hidden": "true" }, letter && letter.length <= 2 && letter),
    tag("span.words", {}, tag("span", { dir: "auto" }, text), note && tag("small.note", {}, note)),
  );
}
