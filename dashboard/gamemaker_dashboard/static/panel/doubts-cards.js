import { element } from "./component.js";
import { asSuggested, suggestion } from "./doubts-answers.js";

/**
 * @typedef {import("./doubts-answers.js").Answers} Answers
 * @typedef {import("./doubts-answers.js").Card} Card
 * @typedef {import("./doubts-answers.js").Quote} Quote
 * @typedef {import("./doubts-answers.js").Shown} Shown
 * @typedef {object} Context
 * @property {Answers} answers
 * @property {"replies" | "tally" | "comments"} kind
 * @property {import("./doubts-answers.js").Topic[]} topics
 * @property {string[]} living
 * @property {Card[]} strangers The unknown senders that are still to be asked about.
 * @property {(change: () => void) => () => void} answering Wraps a change to the answers.
 * @typedef {object} Face A card as it is shown. `accept` gives the reason if it cannot be done.
 * @property {(Node | string)[]} body
 * @property {[string, () => string | undefined] | null} accept
 * @property {[string, () => void] | null} skip
 */

const MOST_QUOTED = 4;
const A_CROWD = 3;

/** @param {number} count @param {string} thing */
export const counted = (count, thing) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Quote} quote */
export const sender = ({ fan, tribute, written }) => fan ?? (tribute || written);

/** @param {Quote} quote */
const quoted = (quote) =>
  element("p", { class: "quote" }, element("b", {}, sender(quote)), " ", quote.text);

/** @param {string} words */
const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** @param {string} label @param {() => void} press @param {Record<string, string>} attributes */
export function button(label, press, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.onclick = press;
  return made;
}

/** @param {boolean} ticked @param {...(Node | string)} label */
function tick(ticked, ...label) {
  const box = element("input", { type: "checkbox" });
  box.checked = ticked;
  return { box, label: element("label", { class: "tick" }, box, element("span", {}, ...label)) };
}

/** @param {string} hint @param {string[]} living @param {(name: string) => void} choose */
function anyTribute(hint, living, choose) {
  const options = living.map((name) => element("option", { value: name }, name));
  const first = element("option", { value: "" }, hint);
  const select = element("select", { "aria-label": hint }, first, ...options);
  select.onchange = () => select.value && choose(select.value);
  return select;
}

/**
 * A row of choices for each topic, which start as suggested. Pressing a chosen one clears it.
 * @param {Context} context
 * @param {Shown[]} suggested
 */
function choices({ topics }, suggested) {
  const chosen = new Map(suggested.filter((e) => e.topic).map((each) => [each.topic, each]));
  const rows = topics.map(({ topic, title, options }) => {
    const paint = () => {
      for (const [at, each] of buttons.entries()) {
        each.setAttribute("aria-pressed", `${chosen.get(topic)?.words === options[at].words}`);
      }
    };
    const buttons = options.map((option) =>
      button(option.face, () => {
        if (chosen.get(topic)?.words === option.words) chosen.delete(topic);
        else chosen.set(topic, option);
        paint();
      }),
    );
    paint();
    const label = element("small", {}, title);
    return element("div", { role: "group", "aria-label": title }, label, ...buttons);
  });
  const orders = () => [...chosen.values()].map((each) => each.order);
  return { node: element("div", { class: "topics" }, ...rows), orders };
}

/** @param {Quote[]} quotes @param {Card} _ @param {Context} context @returns {Face} */
function meaning([quote], _, context) {
  const { answers, kind, living, answering } = context;
  const topics = choices(context, quote.orders);
  const deeds = quote.orders.filter((each) => !each.topic);
  const request = { do: "request", words: quote.text.slice(0, 500) };
  const ticks = deeds.map((each) => ({ ...tick(true, capital(each.words)), order: each.order }));
  if (!(quote.isClear || deeds.some((each) => "words" in each.order && each.order.words))) {
    ticks.push({ ...tick(false, "Pass it on as a request"), order: request });
  }
  const earlier = quote.earlier.map(({ id, words, onRecord }) => {
    const note = onRecord ? element("em", {}, " (on record)") : "";
    return { id, ...tick(quote.takesBack.includes(id), `Take back: ${words}`, note) };
  });
  const hint = kind === "replies" ? "Add an order, such as “buy 2 food”" : "Sponsors gained";
  const field = element("input", { "aria-label": hint, placeholder: hint, autocomplete: "off" });
  if (kind === "replies") field.value = answers.settled[quote.key]?.words ?? "";
  else Object.assign(field, { type: "number", min: "1", value: quote.count || "" });
  const settlement = () => {
    if (kind === "comments") return { count: 1 };
    if (kind === "tally") return { count: Math.max(0, Math.trunc(Number(field.value))) };
    const ticked = ticks.filter((each) => each.box.checked).map((each) => each.order);
    const takes_back = earlier.filter((each) => each.box.checked).map((each) => each.id);
    const words = field.value.trim();
    return { orders: [...ticked, ...topics.orders()], takes_back, words, corrects: quote.isClear };
  };
  const accept = () => {
    const said = settlement();
    const isEmpty = !(said.count || said.orders?.length || said.takes_back?.length || said.words);
    if (isEmpty && !quote.isClear) return "Choose what it means first, or skip it.";
    answers.settled[quote.key] = said;
  };
  const everything = { takes_back: earlier.map((each) => each.id), corrects: true };
  const whose = (/** @type {string} */ name) =>
    answering(() => (answers.whose[quote.key] = name))();
  const isOnRecord = quote.isClear && quote.earlier.some((each) => each.onRecord);
  const parts = {
    replies: [topics.node, ...[...ticks, ...earlier].map((each) => each.label)],
    tally: [],
    comments: [element("p", {}, `+1 for ${quote.tribute}`)],
  };
  const other = kind === "replies" ? "Not theirs? Choose whose" : "For another tribute";
  const more = [
    kind === "comments" ? "" : field,
    isOnRecord ? "" : anyTribute(other, living, whose),
  ];
  return {
    body: [quoted(quote), ...parts[kind], element("div", { class: "more" }, ...more)],
    accept: ["Accept", accept],
    skip: quote.isClear
      ? ["Leave it out", () => (answers.settled[quote.key] = everything)]
      : ["Skip", () => (answers.settled[quote.key] = {})],
  };
}

/** @param {Quote[]} quotes @param {Card} card @param {Context} context @returns {Face} */
function names(quotes, card, context) {
  const topics = choices(context, []);
  const heading = card.quotes[0].text ? `${card.quotes[0].text}: ` : "";
  /** @param {object[]} orders */
  const settle = (orders) => {
    for (const { key } of quotes) context.answers.settled[key] = { orders };
  };
  const accept = () => {
    if (!topics.orders().length) return "Choose what they did first, or skip them.";
    settle(topics.orders());
  };
  const everyone = element("b", {}, quotes.map(sender).join(", "));
  return {
    body: [element("p", { class: "quote" }, heading, everyone), topics.node],
    accept: ["Accept", accept],
    skip: ["Skip", () => settle([])],
  };
}

/** @param {Quote} quote @param {Context} context */
function opener(quote, { answers, answering }) {
  const open = answering(() => answers.opened.push(quote.key));
  return button("Open", open, { class: "link", "aria-label": `Open: ${quote.text}` });
}

/** @param {Quote[]} quotes @param {Card} _ @param {Context} context @returns {Face} */
function group(quotes, _, context) {
  const rows = quotes.map((quote) => {
    const reading = suggestion(quote);
    const arrow = element(
      "span",
      { class: "reading" },
      `→ ${reading || "nothing, unless you open it"}`,
    );
    return { quote, ...tick(Boolean(reading), quoted(quote), arrow) };
  });
  /** @param {boolean} accepted */
  const settle = (accepted) => {
    for (const { quote, box } of rows) {
      context.answers.settled[quote.key] = accepted && box.checked ? asSuggested(quote) : {};
    }
    return undefined;
  };
  const lines = rows.map((row) => element("li", {}, row.label, opener(row.quote, context)));
  return {
    body: [element("ul", { class: "many", tabindex: "0" }, ...lines)],
    accept: ["Accept those ticked", () => settle(true)],
    skip: ["Skip all", () => settle(false)],
  };
}

/** @param {Quote[]} quotes @param {Card} _ @param {Context} context @returns {Face} */
function chatter(quotes, _, context) {
  const lines = quotes.map((quote) => {
    const before = quote.earlier.map((each) => each.words).join(" · ");
    const stands = before ? element("span", { class: "reading" }, `Still stands: ${before}`) : "";
    return element("li", {}, element("div", {}, quoted(quote), stands), opener(quote, context));
  });
  const dismiss = () => {
    for (const { key } of quotes) context.answers.settled[key] = {};
    return undefined;
  };
  return {
    body: [element("ul", { class: "many", tabindex: "0" }, ...lines)],
    accept: [quotes.length > 1 ? `Dismiss all ${quotes.length}` : "Dismiss", dismiss],
    skip: null,
  };
}

/** @param {Quote[]} quotes @param {Card} card @param {Context} context @returns {Face} */
function who(quotes, { asks, candidates = [] }, { answers, living, strangers, answering }) {
  const { written } = quotes[0];
  const name = (/** @type {string} */ tribute) => {
    if (asks === "who") answers.confirm[written] = tribute;
    else for (const { key } of quotes) answers.whose[key] = tribute;
    return undefined;
  };
  const skip = (/** @type {Quote[]} */ some) => answers.skipped.push(...some.map((q) => q.key));
  const choose = (/** @type {string} */ tribute) => answering(() => name(tribute))();
  // Between two tributes of one name there is no likelier one, so no key chooses.
  const likeliest = asks === "who" ? candidates[0] : undefined;
  const ways = [
    ...candidates.filter((each) => each !== likeliest).map((e) => button(e, () => choose(e))),
    anyTribute(candidates.length ? "Someone else" : "Choose a tribute", living, choose),
  ];
  const noPlayer = answering(() => answers.not_players.push(written));
  if (asks === "who") ways.push(button("Not a player", noPlayer));
  const crowd = answering(() => skip(strangers.flatMap((each) => each.quotes)));
  if (asks === "who" && strangers.length >= A_CROWD) {
    ways.push(button(`Skip all ${strangers.length} unknown names`, crowd));
  }
  const rest = quotes.length - MOST_QUOTED;
  const more = rest > 0 ? element("p", { class: "reading" }, `and ${rest} more`) : "";
  const buttons = element("div", { class: "more" }, ...ways);
  return {
    body: [...quotes.slice(0, MOST_QUOTED).map(quoted), more, buttons],
    accept: likeliest ? [`It is ${likeliest}`, () => name(likeliest)] : null,
    skip: ["Skip", () => skip(quotes)],
  };
}

export const FACES = { meaning, names, group, chatter, who, whose: who };
