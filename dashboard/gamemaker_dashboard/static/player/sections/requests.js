/** Asking the host to attack, to ally or for anything else, and the replies. */
import { tag, theirs } from "../dom.js";
import { button, fold, hint, list, mark, menu, progress, row, section } from "../parts.js";
import { apart } from "../words.js";

/**
 * @import {Parcel} from "../outbox.js"
 * @import {Asked, Page} from "../view.js"
 */

const SLOT = "request";
const LONGEST_REQUEST = "500";
const KINDS = /** @type {const} */ ([
  ["attack", "Attack"],
  ["ally", "Ally"],
  ["other", "Other"],
]);
const STATUSES = /** @type {const} */ ({
  waiting: ["busy", "Waiting"],
  accepted: ["done", "Accepted"],
  declined: ["plain", "Declined"],
  lapsed: ["plain", "Not answered"],
});

/** @type {Asked["kind"]} */
let kind = "attack";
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
  const asking = view.today && fold("asking", "Make a request", "Attack, ally or more", form(page));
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

/** @param {Page} page */
function form({ view, outbox, redraw }) {
  const pending = outbox.pending(SLOT, view.day);
  const others = view.living.filter((name) => name !== view.name);
  const kinds = KINDS.map(([each, name]) => {
    const pick = () => {
      kind = each;
      redraw();
    };
    return button("tab", { "aria-pressed": String(kind === each) }, pick, name);
  });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!view.open || outbox.pending(SLOT, view.day)) return;
    const request = { kind, target: typed("target"), words: typed("words").trim() };
    const orders = [{ do: "request", ...request }];
    posted = outbox.send({ slot: SLOT, label: wording(request), orders }, view);
  }
  const words = {
    id: "words",
    dir: "auto",
    rows: "3",
    maxlength: LONGEST_REQUEST,
    required: kind === "other" && "",
    readonly: pending && "",
  };
  const prompt = kind === "other" ? "What do you ask for?" : "Anything to add? (optional)";
  const send = { "aria-disabled": (!view.open || Boolean(pending)) && "true" };
  return tag(
    "form",
    { "data-key": `${formNumber}`, onsubmit },
    tag("div.tabs", { role: "group", "aria-label": "Kind of request" }, ...kinds),
    kind !== "other" && menu("target", "Who?", others, () => {}, "Choose a tribute"),
    tag(
      "div.field",
      { "data-key": "words" },
      tag("label", { for: "words" }, prompt),
      tag("textarea", words),
    ),
    tag("button.gold", send, "Send to the host"),
    hint(
      pending ? progress(pending) : view.why_closed || "Nothing happens until the host accepts.",
    ),
  );
}

/** @param {string} id */
const typed = (id) =>
  /** @type {HTMLSelectElement | HTMLTextAreaElement | null} */ (document.getElementById(id))
    ?.value ?? "";
