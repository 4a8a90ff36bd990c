/** Asking the host to attack, to ally or for anything else, and the replies. */
import { tag } from "../../viewer/tag.js";
import { theirs } from "../dom.js";
import { field, typedInto, wishFor } from "../offers.js";
import { button, fold, hint, list, mark, progress, row, section } from "../parts.js";
import { apart } from "../words.js";

/**
 * @import {Parcel} from "../orders.js"
 * @import {Asked, Page, Subject} from "../view.js"
 */

const STATUSES = /** @type {const} */ ({
  waiting: ["busy", "Waiting"],
  accepted: ["done", "Accepted"],
  declined: ["plain", "Declined"],
  lapsed: ["plain", "Not answered"],
});

/** Which offer's tab is open. */
let tab = 0;
/** @type {Parcel | null} What the form holds, while that is on its way. */
let posted = null;
/** A fresh form follows each request that arrives. One that is refused keeps its words. */
let formNumber = 0;

/** @param {Pick<Asked, "kind" | "target">} request */
const wording = ({ kind, target }) =>
  ({ attack: `Attack ${apart(target)}`, ally: `Ally with ${apart(target)}`, other: "A request" })[
    kind
  ];

/** @param {Page} page */
export function requests(page) {
  const { view } = page;
  if (posted?.status === "sent") putFormAway();
  if (posted?.status === "sent" || posted?.status === "refused") posted = null;
  const asked = list(view.requests.map(answered).reverse());
  const [subject] = view.offers.requests;
  const asking =
    subject && fold("asking", "Make a request", "Attack, ally or more", form(page, subject));
  return (asked || asking) && section("requests", "Ask the host", asking, asked);
}

/** That brings the request, which is listed below it, into sight. */
function putFormAway() {
  formNumber += 1;
  const asking = document.getElementById("asking");
  if (asking?.contains(document.activeElement)) asking.querySelector("summary")?.focus();
  asking?.removeAttribute("open");
}

/** @param {Asked} request @param {number} place */
function answered(request, place) {
  const { day, words, reply, status } = request;
  const [tone, verdict] = STATUSES[status];
  const details = [
    `Day ${day}`,
    words && tag("q", { dir: "auto" }, words),
    reply && tag("strong", {}, "The host: ", theirs(reply)),
  ];
  return row(`${place}`, wording(request), details, mark(tone, verdict));
}

/** @param {Page} page @param {Subject} subject */
function form({ view, orders, redraw }, subject) {
  const [pending, offer] = [orders.pending(subject.key, view.day), subject.offers[tab]];
  const tabs = subject.offers.map(({ text }, place) => {
    const pick = () => {
      tab = place;
      redraw();
    };
    return button("tab", { "aria-pressed": String(tab === place) }, pick, text);
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!view.open || orders.pending(subject.key, view.day)) return;
    posted = orders.send(wishFor(subject, offer, typedInto(offer)), view);
  }
  const send = { "aria-disabled": (!view.open || Boolean(pending)) && "true" };
  return tag(
    "form",
    { "data-key": `${formNumber}`, onsubmit },
    tag("div.tabs", { role: "group", "aria-label": "Kind of request" }, ...tabs),
    offer.note && hint(offer.note),
    ...offer.blanks.map((blank) => field(view, blank, () => {}, Boolean(pending))),
    tag("button.gold", send, "Send to the host"),
    hint(pending ? progress(pending) : view.why_closed || subject.details[0]),
  );
}
