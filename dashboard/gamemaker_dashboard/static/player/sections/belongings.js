/** Wounds, sponsors, allies, the pack and the shop. */
import { counted, listed } from "../../stage/words.js";
import { tag } from "../../viewer/tag.js";
import { theirs } from "../dom.js";
import { take } from "../offers.js";
import { button, fold, hint, list, progress, row, section } from "../parts.js";
import { apart } from "../words.js";

/** @import {Page, Subject} from "../view.js" */

/** @param {Page} page */
export function wounds(page) {
  const open = rows(page, page.view.offers.wounds);
  return open && section("wounds", "Wounds", open);
}

/** @param {Page} page */
export function belongings(page) {
  const { view } = page;
  if (view.left || view.victors.length || !(view.day || view.offers.pack.length || view.alliance))
    return null;
  const allies = view.allies.length ? `With ${listed(view.allies.map(apart))}` : "";
  const tiles = [
    view.sponsors !== null && tile("Sponsors", tag("p.figure", {}, `${view.sponsors}`), "To spend"),
    tile("Alliance", tag("p", {}, theirs(view.alliance || "None")), allies),
  ];
  const shop = rows(page, view.offers.shop);
  return section(
    "belongings",
    "What you have",
    tag("div.tiles", {}, ...tiles),
    rows(page, view.offers.pack) || hint("Your pack is empty."),
    shop && fold("shop", "Buy something", counted(view.sponsors ?? 0, "sponsor"), shop),
  );
}

/** @param {string} title @param {HTMLElement} fact @param {string} note */
const tile = (title, fact, note) =>
  tag("div.card", { "data-key": title }, tag("h3", {}, title), fact, note && hint(note));

/** @param {Page} page @param {Subject[]} subjects */
const rows = (page, subjects) => list(subjects.map((each) => offered(page, each)));

/** @param {Page} page @param {Subject} subject */
function offered(page, subject) {
  const { key, title, warning, details, offers } = subject;
  // Its buttons are off while an order is on its way, so that nothing is bought twice by mistake.
  const pending = page.orders.pending(key, page.view.day);
  const buttons = offers.map((offer) => {
    const ask = offer.possible && !pending && (() => take(page, subject, offer));
    return button("plain", { "data-key": offer.text, "aria-label": offer.label }, ask, offer.text);
  });
  const words = [...offers.map(({ note }) => note), ...details].filter(Boolean);
  const lines = [pending ? progress(pending) : words[0], ...words.slice(1)];
  return row(key, theirs(title), [warning && tag("strong", {}, warning), ...lines], ...buttons);
}
