/**
 * What the core's `inbox/cards.py` gives, and what it takes back.
 * @typedef {{order: object, topic: string, words: string}} Shown
 * @typedef {Shown & {id: string, onRecord: boolean}} Earlier
 * @typedef {{topic: string, title: string, options: (Shown & {face: string})[]}} Topic
 * @typedef {object} Quote
 * @property {string} key
 * @property {string} written
 * @property {string} tribute
 * @property {string | null} fan
 * @property {string} text
 * @property {string} problem
 * @property {boolean} isClear
 * @property {Shown[]} orders
 * @property {number} count
 * @property {Earlier[]} earlier
 * @property {string[]} takesBack
 * @typedef {"meaning" | "names" | "group" | "chatter" | "who" | "whose"} Asks
 * @typedef {{id: string, asks: Asks, why: string, quotes: Quote[], candidates?: string[]}} Card
 * @typedef {object} Settlement
 * @property {object[]} [orders]
 * @property {string} [words]
 * @property {number} [count]
 * @property {string[]} [takes_back]
 * @property {boolean} [corrects]
 */

/** All that the host has answered about one paste. */
export class Answers {
  /** @type {Record<string, Settlement>} */
  settled = {};
  /** @type {string[]} */
  skipped = [];
  /** @type {Record<string, string>} */
  whose = {};
  /** @type {Record<string, string>} With no prototype, since a sender may be called anything. */
  confirm = Object.create(null);
  /** @type {string[]} */
  not_players = [];
  /** @type {string[]} */
  opened = [];

  /** @param {Partial<Answers>} given */
  constructor({ confirm, ...rest }) {
    Object.assign(this, structuredClone(rest));
    Object.assign(this.confirm, confirm);
  }

  /**
   * Returns the messages of a card that have no answer yet.
   * @param {Card} card
   */
  open({ asks, quotes }) {
    const asksWho = asks === "who" || asks === "whose";
    return quotes.filter(({ key, written, problem }) => {
      if (this.skipped.includes(key) || this.not_players.includes(written)) return false;
      if (asksWho) return !(key in this.whose || written in this.confirm);
      const words = this.settled[key]?.words;
      return !(key in this.settled) || Boolean(words && problem.includes(`“${words}”`));
    });
  }

  /** @param {Card} card */
  forget({ asks, quotes }) {
    const keys = new Set(quotes.map((quote) => quote.key));
    const { written } = quotes[0];
    this.skipped = this.skipped.filter((key) => !keys.has(key));
    if (asks === "who") {
      delete this.confirm[written];
      this.not_players = this.not_players.filter((name) => name !== written);
    }
    for (const key of keys) delete (asks.startsWith("who") ? this.whose : this.settled)[key];
  }
}

/**
 * Returns a message's suggestion as its answer.
 * @param {Quote} quote
 * @returns {Settlement}
 */
export const asSuggested = ({ orders, count, takesBack }) => ({
  orders: orders.map((each) => each.order),
  count,
  takes_back: takesBack,
});

/** @param {Quote} quote */
export function suggestion({ orders, count, tribute, earlier, takesBack }) {
  const back = earlier.filter((each) => takesBack.includes(each.id)).map((each) => each.words);
  const parts = orders.map((each) => each.words);
  if (count) parts.push(`+${count.toLocaleString("en")} for ${tribute || "whom?"}`);
  if (back.length) parts.push(`takes back: ${back.join(", ")}`);
  return parts.join(" · ");
}
