import { element, widget } from "./component.js";
import { Answers, suggestion } from "./doubts-answers.js";
import { button, counted, FACES, sender } from "./doubts-cards.js";

/**
 * @typedef {import("./doubts-answers.js").Card} Card
 * @typedef {Pick<import("./doubts-cards.js").Context, "kind" | "topics" | "living">} Season
 * @typedef {Season & {cards: Card[], more: number, answers: Partial<Answers>}} Data
 * @typedef {import("./component.js").Component<Data>} Mount
 */

const RECORD = '[class*="st-key-record-"] button';
const MOST_AHEAD = 5;

// A held key would settle every doubt unread, and then record them.
document.addEventListener(
  "keydown",
  (event) => {
    const within = event.target instanceof Element && event.target.closest(RECORD);
    if (event.repeat && within) event.preventDefault();
  },
  true,
);

/** The inbox's doubts, one at a time. An answer shows at once, and reaches the page afterwards. */
class Doubts {
  /** @type {Mount | null} */
  mount = null;
  answers = new Answers({});
  /** @type {Card[]} The latest is last. */
  answered = [];
  shown = "";
  card = element("section", { class: "card", tabindex: "-1", "aria-label": "Doubt" });
  count = element("p", { class: "count", role: "status" });
  refusal = element("p", { class: "why", role: "alert" });
  lists = element("div", {});

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.replaceChildren(this.count, this.card, this.lists);
    this.card.onkeydown = (event) => this.press(event);
  }

  /** @param {Mount} mount */
  update(mount) {
    if (!this.mount) this.answers = new Answers(mount.data.answers);
    this.mount = mount;
    const idle = `body, ${RECORD}, [class*="st-key-preview-"] button`;
    if (this.draw() && document.activeElement?.matches(idle)) this.card.focus();
  }

  /** Returns whether another card has come up. One that stays keeps what was chosen on it. */
  draw() {
    const { cards = [], more = 0 } = this.mount?.data ?? {};
    const open = cards.filter((card) => this.answers.open(card).length);
    const quotes = open.length ? this.answers.open(open[0]) : [];
    const shown = JSON.stringify([open[0]?.id, quotes]);
    const isNew = shown !== this.shown;
    if (isNew) this.drawCard(open, quotes);
    this.shown = shown;
    this.root.hidden = !cards.length;
    // The button below counts messages, and one card may ask about several.
    const { size } = new Set(open.flatMap((card) => this.answers.open(card)).map(({ key }) => key));
    const within = more || size === open.length ? "" : `, in ${counted(size, "message")}`;
    this.count.replaceChildren(
      open.length
        ? `${counted(open.length + more, "doubt")} to settle${within}`
        : "✓ No doubts are left",
      this.answered.length ? button("Back", () => this.back(), { class: "link" }) : "",
    );
    const settled = cards.filter((card) => !open.includes(card));
    this.drawLists(open.slice(1, MOST_AHEAD + 1), settled);
    return isNew && open.length > 0;
  }

  /** @param {Card[]} open @param {import("./doubts-answers.js").Quote[]} quotes */
  drawCard(open, quotes) {
    const [card] = open;
    this.card.hidden = !card;
    if (!(card && this.mount)) return;
    const strangers = open.filter((each) => each.asks === "who");
    /** @param {() => void} change */
    const answering = (change) => () => this.answer(card, () => void change());
    const context = { ...this.mount.data, answers: this.answers, strangers, answering };
    const { body, accept, skip } = FACES[card.asks](quotes, card, context);
    /** @param {[string, () => unknown] | null} way @param {string} key @param {string} look */
    const keyed = (way, key, look) => {
      if (!way) return "";
      const made = button(way[0], () => {}, { class: look, "aria-keyshortcuts": key });
      // The second click of a double click would answer the next card unread.
      made.onclick = (event) => event.detail < 2 && this.answer(card, way[1]);
      made.append(element("kbd", { "aria-hidden": "true" }, key));
      return made;
    };
    const ways = [keyed(accept, "Enter", "accept"), keyed(skip, "S", "skip")];
    this.refusal.textContent = quotes[0].problem;
    const why = element("p", { class: "why" }, card.why || "What should it say?");
    const bar = element("div", { class: "ways" }, ...ways);
    this.card.replaceChildren(why, element("div", { class: "body" }, ...body), this.refusal, bar);
  }

  /** @param {Card[]} ahead @param {Card[]} settled */
  drawLists(ahead, settled) {
    /** @param {Card} card @param {Node | string} end */
    const line = ({ quotes, why }, end) => {
      const [first] = quotes;
      const about = quotes.length > 1 ? counted(quotes.length, "message") : sender(first);
      const words = element("span", {}, element("b", {}, about), " ", quotes[1] ? why : first.text);
      return element("li", {}, words, end);
    };
    /** @param {Card} card */
    const reading = ({ quotes }) =>
      element("span", { class: "reading" }, quotes[1] ? "" : suggestion(quotes[0]));
    /** @param {Card} card */
    const change = (card) => button("Change", () => this.reopen(card), { class: "link" });
    const next = element("ul", { class: "lines" }, ...ahead.map((e) => line(e, reading(e))));
    const done = element("ul", { class: "lines" }, ...settled.map((e) => line(e, change(e))));
    const folded = element(
      "details",
      {},
      element("summary", {}, `${settled.length} settled`),
      done,
    );
    folded.open = this.lists.querySelector("details")?.open ?? false;
    this.lists.replaceChildren(next, settled.length ? folded : "");
  }

  /** @param {Card} card @param {() => unknown} change It gives words if it is refused. */
  answer(card, change) {
    const refused = change();
    if (typeof refused === "string") return this.refusal.replaceChildren(refused);
    this.answered.push(card);
    this.send();
  }

  /** @param {Card} card */
  reopen(card) {
    this.answers.forget(card);
    this.answered = this.answered.filter((each) => each.id !== card.id);
    this.send();
  }

  back() {
    const card = this.answered.at(-1);
    if (card) this.reopen(card);
  }

  send() {
    this.mount?.setStateValue("answers", JSON.parse(JSON.stringify(this.answers)));
    this.draw();
    const form = this.mount?.parentElement.host.closest('[class*="st-key-gm-form"]');
    const next = this.card.hidden ? form?.querySelector(RECORD) : this.card;
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [target] = event.composedPath();
    const isTyping =
      target instanceof Element && target.matches("input:not([type=checkbox]), select");
    const ownsEnter =
      target instanceof Element && target.matches("button:not([aria-pressed]), select");
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : event.key.toLowerCase();
    const way = key === "enter" && !ownsEnter ? ".accept" : key === "s" && !isTyping ? ".skip" : "";
    if (!way || event.isComposing) return;
    event.preventDefault();
    const pressed = this.card.querySelector(way);
    if (pressed instanceof HTMLElement && !event.repeat) pressed.click();
  }
}

export default widget(Doubts);
