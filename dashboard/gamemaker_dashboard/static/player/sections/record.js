/** What has happened: their entries, the day's news, their story, and what this phone has sent. */
import { counted } from "../../stage/words.js";
import { tag } from "../../viewer/tag.js";
import { fold, hint, list, progress, row, section } from "../parts.js";
import { signed } from "../words.js";

/** @import {Page} from "../view.js" */

/** @param {Page} page */
export function wheel({ view }) {
  if (view.playing && view.protected) {
    return section("wheel", "Your entries", tag("p.card", {}, "You are off today's death wheel."));
  }
  if (!view.wheel) return null;
  const { day, entries, lines } = view.wheel;
  const total = counted(entries, "entry", "entries");
  const reasons = lines.map(({ entries, reason, colour }) => {
    const amount = tag("b", { style: `border-color: ${colour}` }, signed(entries));
    return tag("li", {}, amount, tag("span", {}, reason));
  });
  const explained = tag("ul.lines", {}, ...reasons);
  if (day < view.day && !view.left)
    return fold("wheel", `Day ${day}'s death wheel`, total, explained);
  const figure = tag("p.figure", {}, total);
  const card = tag("div.card", {}, figure, hint(`On the death wheel of Day ${day}`), explained);
  return section("wheel", "Your entries", card);
}

/** @param {Page} page */
export function news({ view }) {
  const rows = list(view.news.map((words, n) => row(`${n}`, words, [])).reverse());
  return rows && section("news", `News of Day ${view.day}`, rows);
}

/** @param {Page} page */
export function story({ view }) {
  if (!view.story.length) return null;
  const days = view.story.map(({ day, deeds, fate }) =>
    tag(
      "li",
      {},
      tag("h3", {}, `Day ${day}`),
      deeds && hint(`${deeds}.`),
      fate && tag("p", {}, fate),
    ),
  );
  const told = tag("ol.story", {}, ...days);
  if (view.playing) return fold("story", "Your story so far", counted(days.length, "day"), told);
  return section("story", "Your story", told);
}

/** @param {Page} page */
export function sent({ orders }) {
  const rows = orders.parcels.map((parcel) => {
    const { id, label, day, dropped } = parcel;
    const reason = dropped ? "The host went back to before this order." : parcel.reason;
    return row(id, label, [day ? `Day ${day}` : "Training Days", reason], progress(parcel));
  });
  const all = list(rows.reverse());
  return all && fold("sent", "Sent from this phone", counted(rows.length, "order"), all);
}
