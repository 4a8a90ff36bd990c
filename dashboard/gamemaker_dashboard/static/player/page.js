import { counted } from "../stage/words.js";
import { Poll, pause } from "../viewer/poll.js";
import { tag } from "../viewer/tag.js";
import { keepPage, keepView, keptView } from "./away.js";
import { Confirmation } from "./confirmation.js";
import { correctClock } from "./deadline.js";
import { patch } from "./dom.js";
import { SentOrders } from "./orders.js";
import { Screen } from "./screen.js";
import { Seat } from "./seat.js";
import { belongings, wounds } from "./sections/belongings.js";
import { brief, masthead } from "./sections/brief.js";
import { choices } from "./sections/choices.js";
import { dock, outage } from "./sections/dock.js";
import { nextSeason, review, seasonCard } from "./sections/ending.js";
import { keeping } from "./sections/keeping.js";
import { news, sent, story, wheel } from "./sections/record.js";
import { requests } from "./sections/requests.js";
import { steadily } from "./steady.js";

/** @import {OwnView, Page} from "./view.js" */

// A chat app may have added text after the key.
const link = location.pathname.match(/^\/p\/[0-9a-f]{32}/)?.[0] ?? "";
const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {OwnView | null} */
let view = null;
/** @type {import("../viewer/poll.js").Status} */
let status = "live";
// Whoever sees their own Games end keeps the stage where it was, until they next come back.
let wasWatching = false;

const redraw = steadily(draw);
const poll = new Poll(`${link}/state`, hear, (latest) => {
  if (latest === "ended") return void leave();
  status = latest;
  view ??= keptView(link);
  redraw();
});
const orders = new SentOrders(link, (answered) => {
  if (answered && attending()) poll.start();
  redraw();
});
const confirmation = new Confirmation(redraw);
const screen = new Screen(link, redraw);
const seat = new Seat();

// A browser has six connections to a server. Three forgotten tabs would take them all.
const attending = () => !document.hidden && status !== "ended";

function attend() {
  screen.forget();
  wasWatching = false;
  if (attending()) poll.start();
  else poll.stop();
}

/** A link that no longer plays may still be an applicant's, or be about to play again. */
async function leave() {
  keepView(link, null);
  const answer = await fetch(link, { method: "HEAD" }).catch(() => null);
  if (answer?.headers.has("Standing")) return location.reload();
  if (answer?.ok) await pause("lost");
  else status = "ended";
  attend();
  redraw();
}

/** @param {OwnView} latest @param {Headers} headers */
function hear(latest, headers) {
  if (!view) keepPage();
  if (latest.version !== view?.version) keepView(link, latest);
  view = latest;
  correctClock(headers);
  screen.catchUp(headers.get("View-Version")?.split(".")[1] ?? "");
  orders.caughtUp(latest);
}

function draw() {
  if (status === "ended") return patch(root, [ended()]);
  if (view) return drawOwn(view);
  if (status !== "live") patch(root, [unreached()]);
}

/** @param {OwnView} view */
function drawOwn(view) {
  const connected = status === "live";
  /** @type {Page} */
  const page = { view, link, orders, confirmation, connected, screen, redraw };
  const main = tag("main", {}, brief(page), ...sections(page), sent(page), keeping(page));
  const behind = { id: "own", "aria-hidden": confirmation.deal && "true" };
  const sheet = confirmation.draw(page);
  patch(root, [tag("div", behind, masthead(page), main, dock(page)), ...(sheet ? [sheet] : [])]);
  document.title = `${view.name} · ${view.season}`;
  confirmation.follow();
  screen.follow();
  seat.follow(page);
}

/** @type {((page: Page) => HTMLElement | null) | null} */
let drawPortrait = null;

/** Its code is fetched only once it is wanted, which is never while orders are open. @param {Page} page */
function portrait(page) {
  if (!drawPortrait) {
    drawPortrait = () => null;
    import("./sections/portrait.js").then(
      (module) => {
        drawPortrait = module.portrait;
        redraw();
      },
      () => {},
    );
  }
  return drawPortrait(page);
}

/** What the player came for is first. @param {Page} page */
function sections(page) {
  const stage = () => screen.draw();
  const table = () => seat.draw(page);
  const { open, playing } = page.view;
  const ordering = [choices, wounds, news, belongings, requests, stage, wheel, story];
  const watching = [stage, wheel, news, wounds, choices, belongings, requests, story];
  const outside = [table, seasonCard, review, story, stage, news, wheel, belongings, requests];
  // Before Day 1 it is all that there is to do, apart from the table.
  if (page.view.day) (playing ? watching : outside).push(portrait);
  else outside.splice(1, 0, portrait);
  if (playing) wasWatching = !open;
  const after = new Set([...(wasWatching && page.view.day ? [stage] : []), nextSeason, ...outside]);
  return [...(open ? ordering : playing ? watching : after)].map((part) => part(page));
}

/** @param {string} title @param {string[]} lines */
function alone(title, ...lines) {
  const emblem = tag("img", { src: "/assets/emblem.svg", alt: "", width: "72", height: "72" });
  const words = [tag("h1", {}, title), ...lines.map((line) => tag("p", {}, line))];
  return tag("main.alone", { id: title }, emblem, tag("div", { role: "alert" }, ...words));
}

function ended() {
  const lost = [...orders.waiting, ...orders.refusals].filter((each) => each.status !== "accepted");
  const warning = lost.length ? [`${counted(lost.length, "order")} may not have arrived.`] : [];
  document.title = "This link has ended";
  return alone(
    document.title,
    "Ask the host for a new one. Orders that were sent still count.",
    ...warning,
  );
}

const unreached = () => alone(outage(), "Your link still works. This page keeps trying.");

document.head.append(tag("link", { rel: "manifest", href: `${link}/app.webmanifest` }));
attend();
document.addEventListener("visibilitychange", attend);
setInterval(() => {
  const counting = (view?.open && view.deadline !== null) || view?.table?.due;
  if (counting && !document.hidden) redraw();
}, 1000);
