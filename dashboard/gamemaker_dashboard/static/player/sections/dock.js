/** The bar at the foot of the screen. It says what matters most now, and moves nothing else. */
import { counted, listed } from "../../stage/words.js";
import { tag } from "../../viewer/tag.js";
import { isNear, timeLeft } from "../deadline.js";
import { undone } from "../offers.js";
import { button, goTo } from "../parts.js";
import { apart, capital } from "../words.js";
import { standing } from "./brief.js";

/**
 * @import {OwnTable, OwnView, Page} from "../view.js"
 * @typedef {{tone: string, title: string, words?: string, go?: [label: string, id: string]}} Notice
 */

export const outage = () => (navigator.onLine ? "The site is away" : "This phone is offline");

/** @param {Page} page */
export function dock(page) {
  const notice = problem(page) ?? next(page);
  return tag("footer", {}, refusals(page), notice && bar(page.view, notice));
}

/** @param {Page} page */
function refusals({ orders }) {
  const told = orders.refusals.map(({ label, reason }) =>
    tag("p", {}, tag("strong", {}, `Not sent. ${label}`), tag("small", {}, reason)),
  );
  const words = tag("div.words", { tabindex: "0" }, ...told);
  const putAway = button("plain", {}, () => orders.noteRefusals(), "OK");
  return tag("div.refusals", { role: "alert" }, ...(told.length ? [words, putAway] : []));
}

/** @param {OwnView} view @param {Notice} notice */
function bar({ open, deadline, table }, { tone, title, words, go }) {
  const pressing = open && deadline !== null && (tone === "due" || isNear(deadline));
  const left = pressing && tag("span.left", {}, timeLeft(deadline));
  const headline = tag("p.title", {}, tag("span", { role: "status" }, title), left);
  return tag(
    `div.dock.${tone}`,
    {},
    tag("div.words", {}, headline, words && tag("small", {}, words)),
    table && hand(table),
    go && button("plain", { "data-key": go[1] }, () => goTo(go[1]), go[0]),
  );
}

/** @param {Page} page @returns {Notice | null} */
function problem({ orders, connected }) {
  const unsent = orders.waiting.filter(({ status }) => status === "sending");
  const reason = unsent[0]?.reason;
  if (reason)
    return {
      tone: "fault",
      title: `${counted(unsent.length, "order")} not sent yet`,
      words: `${reason} Keep this page open.`,
    };
  if (!connected) {
    const words = "You can still choose. This phone keeps your orders, and sends them when it can.";
    return { tone: "fault", title: outage(), words };
  }
  return orders.waiting.length ? { tone: "busy", title: "Sending" } : null;
}

/** @param {Page} page @returns {Notice | null} */
function next({ view, screen }) {
  if (screen.drawing) return { tone: "due", title: "A draw is on stage", go: ["Watch", "stage"] };
  if (view.table && view.table.toAct !== null) return turn(view.table, view.table.toAct);
  const { tone, title } = standing(view);
  if (view.open) return { tone, title, ...remaining(view) };
  return view.playing && !screen.inSight ? { tone, title, go: ["Watch", "stage"] } : null;
}

/** @param {OwnView} view @returns {Pick<Notice, "words" | "go">} */
function remaining(view) {
  const due = undone(view);
  const verbs = [...new Set(due.map(({ to_do }) => to_do))];
  if (due.length) return { words: capital(listed(verbs)), go: ["Show", due[0].key] };
  if (!view.offers.wounds.length) return { words: "The host has your orders" };
  return {
    words: `But you have ${counted(view.offers.wounds.length, "open wound")}`,
    go: ["Show", "wounds"],
  };
}

/** @param {OwnTable} table @param {number} toAct @returns {Notice} */
function turn({ moves, players, seat, due }, toAct) {
  const words = due ? timeLeft(due) : "";
  if (moves.length) return { tone: "turn", title: "Your turn", words };
  if (toAct === seat) return { tone: "busy", title: "A bot plays your seat" };
  return { tone: "busy", title: `Waiting for ${apart(players[toAct].name)}`, words };
}

/** @param {OwnTable} table */
function hand({ hand, players, seat }) {
  const tokens = hand.map((value) => tag("b", {}, `${value}`));
  const attributes = {
    "data-key": "hand",
    role: "img",
    "aria-label": `Your tokens: ${listed(hand)}`,
    style: `--seat: ${players[seat].colour}`,
  };
  return hand.length > 0 && tag("div.hand", attributes, ...tokens);
}
