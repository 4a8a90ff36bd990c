/** Keeping the Games to hand: the deadlines in a calendar, and this page on the home screen. */
import { tag } from "../../viewer/tag.js";
import { fold, list, row } from "../parts.js";

/** @import {Page} from "../view.js" */

const HOW = /iPhone|iPad/.test(navigator.userAgent)
  ? "In Safari, tap Share, then Add to Home Screen."
  : "In your browser's menu, tap Add to Home screen.";

/** @param {Page} page */
export function keeping({ view, link }) {
  if (view.left || view.victors.length) return null;
  const timed = view.playing && (view.scheduled || (view.open && view.deadline !== null));
  const add = tag("a.plain", { href: `${link}/deadlines.ics` }, "Add");
  const calendar = row(
    "calendar",
    "Deadlines in your calendar",
    ["With a reminder an hour before."],
    add,
  );
  const home = row("home", "This page on your home screen", [
    HOW,
    "Do not share it: it plays as you.",
  ]);
  const installed = matchMedia("(display-mode: standalone)").matches;
  const rows = list([...(timed ? [calendar] : []), ...(installed ? [] : [home])]);
  return rows && fold("keeping", "Keep it to hand", "", rows);
}
