/** The top of the page: who they are, and where the Games stand for them. */

import { counted, districtOf, listed } from "../../stage/words.js";
import { logoOf } from "../../viewer/look.js";
import { tag } from "../../viewer/tag.js";
import { timeLeft, when } from "../deadline.js";
import { theirs } from "../dom.js";
import { undone } from "../offers.js";
import { apart, ordinal } from "../words.js";

/**
 * @import {OwnView, Page} from "../view.js"
 * @typedef {{tone: "due" | "done" | "plain" | "fallen" | "won", title: string, words: string}} Standing
 */

/** @param {Page} page */
export function masthead({ view, connected, screen }) {
  return tag(
    "header",
    {},
    tag("img", { src: logoOf(screen.look), alt: "", width: "24", height: "24" }),
    tag("p.season", {}, theirs(view.season)),
    tag(connected ? "p.live" : "p", { id: "connection" }, connected ? "Connected" : "Reconnecting"),
  );
}

/** @param {Page} page */
export function brief({ view }) {
  const { tone, title, words } = standing(view);
  const district = districtOf(view);
  const facts = [district && apart(district), view.day && `Day ${view.day}`];
  const atPlay = view.table && view.table.toAct !== null;
  return tag(
    "div.brief",
    { id: "brief" },
    tag("p.over", {}, facts.filter(Boolean).join(" · ")),
    tag(view.name.length > 24 ? "h1.long" : "h1", { dir: "auto" }, view.name),
    !atPlay &&
      tag(
        `div.standing.${tone}`,
        {},
        tag("p.title", {}, title),
        tag("p", {}, words),
        view.open && view.deadline !== null && tag("p.left", {}, timeLeft(view.deadline)),
      ),
  );
}

/** @param {OwnView} view @returns {Standing} */
export function standing(view) {
  const { left, victors, day } = view;
  if (victors.includes(view.name)) {
    const others = victors.filter((name) => name !== view.name).map(apart);
    const shared = others.length ? `, with ${listed(others)}` : "";
    return { tone: "won", title: "Victor", words: `You have won the Games${shared}.` };
  }
  if (left) return departed(left, victors);
  if (!day) {
    const words = "Orders open on Day 1. Keep this link: it is yours alone, for the whole Games.";
    return {
      tone: "plain",
      title: view.reaped ? "You were chosen" : "The Games begin soon",
      words,
    };
  }
  if (!view.open) return { tone: "plain", title: "Orders are closed", words: view.why_closed };
  const injuries = "when the host rolls for injuries";
  const untimed = view.closes_with_injuries ? injuries : "when the host says";
  const sooner = view.closes_with_injuries ? `, or ${injuries}` : "";
  const by = view.deadline === null ? untimed : when(view.deadline) + sooner;
  const due = undone(view).length;
  const words = `Orders close ${by}.\nYou can change yours until then.`;
  return due
    ? { tone: "due", title: `${counted(due, "thing")} to do`, words }
    : { tone: "done", title: "All done", words };
}

/** @param {Departure} left @param {string[]} victors @returns {Standing} */
function departed({ day, cause, place }, victors) {
  const how = `${day ? `On Day ${day}` : "Before Day 1"}, in ${ordinal(place)} place.`;
  const after = victors.length
    ? `${listed(victors.map(apart))} won the Games.`
    : "Your link still shows the Games.";
  return cause === "withdrew"
    ? { tone: "plain", title: "You withdrew", words: `${how} ${after}` }
    : { tone: "fallen", title: "You have fallen", words: `${how} ${after}` };
}
