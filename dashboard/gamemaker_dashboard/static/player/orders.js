import { recall, remember } from "../stage/storage.js";
import { Outbox } from "./outbox.js";

/**
 * @typedef {object} Wish
 * @property {string} slot The control that it came from.
 * @property {string} label What it does, in the player's words.
 * @property {object[]} orders
 * @property {string} [choice] What that control shows until the view has caught up.
 *
 * @typedef {object} Progress
 * @property {string} id
 * @property {number} day
 * @property {Record<string, string>} [terms] So that a choice is refused if its wording changes.
 * @property {"sending" | "accepted" | "sent" | "refused"} status Once sent, it is in the view too.
 * @property {string} reason Why it was refused, or why it is taking long.
 * @property {number} [shownOn] The day on which its refusal was first shown.
 * @property {boolean} [whileClosed] Whether its refusal has been shown with orders closed.
 * @property {string | null} [mark] How the view's `received` names it.
 * @property {boolean} [dropped] It was sent, but a restore has gone back to before it.
 * @property {boolean} [noted] Whether the player has put its refusal away.
 *
 * @typedef {Wish & Progress} Parcel
 */

const PATIENCE_MS = 10_000;
const MOST_KEPT = 40;
const NO_ANSWER = "The site does not answer. This phone keeps it, and sends it when it can.";
const DRAW_UNDER_WAY = "A draw is under way. This goes as soon as it ends.";

// A phone on plain HTTP has no `randomUUID`.
const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Parcel} parcel */
const onItsWay = ({ status }) => status === "sending" || status === "accepted";

/** What this phone has sent, each under one id, and how it went. */
export class SentOrders {
  /** @type {Parcel[]} Oldest first. */
  parcels;
  #address;
  #shelf;
  #lastShelved = "";
  #onChange;
  #outbox = new Outbox(
    () => this.parcels.find(({ status }) => status === "sending"),
    (parcel) => this.#deliver(parcel),
  );

  /** @param {string} link @param {(answered: boolean) => void} onChange */
  constructor(link, onChange) {
    this.#address = `${link}/orders`;
    // Enough of the key to tell two players on one phone apart, and too little to use.
    this.#shelf = `outbox-${link.slice(-6)}`;
    this.#onChange = onChange;
    this.parcels = shelved(this.#shelf);
    this.#outbox.flush();
  }

  get waiting() {
    return this.parcels.filter(onItsWay);
  }

  get refusals() {
    return this.parcels.filter(({ status, noted }) => status === "refused" && !noted);
  }

  /** @param {string} slot @param {number} day */
  latest(slot, day) {
    return this.parcels.filter((each) => each.slot === slot && each.day === day).pop();
  }

  /** @param {string} slot @param {number} day */
  pending(slot, day) {
    const latest = this.latest(slot, day);
    return latest && onItsWay(latest) ? latest : undefined;
  }

  /** @param {object[]} orders @param {number} day */
  carries(orders, day) {
    const wanted = JSON.stringify(orders);
    return this.waiting.some((each) => each.day === day && JSON.stringify(each.orders) === wanted);
  }

  /** @param {Wish} wish @param {Pick<Parcel, "day" | "terms">} shown What the player saw. */
  send(wish, { day, terms }) {
    for (const each of this.refusals) each.noted ||= each.slot === wish.slot;
    /** @type {Parcel} */
    const parcel = { ...wish, id: freshId(), day, terms, status: "sending", reason: "" };
    const oldest = this.parcels.length - MOST_KEPT;
    this.parcels = [...this.parcels.filter((each, n) => n > oldest || onItsWay(each)), parcel];
    this.#changed();
    this.#outbox.flush();
    return parcel;
  }

  /**
   * Call with each view. It was read after every answer so far, so it holds what was accepted.
   * A refusal is put away once orders open again, or a restore goes back to an earlier day.
   * @param {{day: number, open: boolean, received: string[]}} view
   */
  caughtUp({ day, open, received }) {
    for (const parcel of this.parcels) {
      if (parcel.status === "accepted") parcel.status = "sent";
      if (parcel.mark) parcel.dropped = !received.includes(parcel.mark);
    }
    for (const parcel of this.refusals) {
      parcel.shownOn ??= day;
      parcel.whileClosed ||= !open;
      parcel.noted = day < parcel.shownOn || (open && (parcel.shownOn < day || parcel.whileClosed));
    }
    this.#shelve();
  }

  noteRefusals() {
    for (const parcel of this.refusals) parcel.noted = true;
    this.#changed();
  }

  #shelve() {
    const written = JSON.stringify(this.parcels);
    if (written !== this.#lastShelved) remember("localStorage", this.#shelf, written);
    this.#lastShelved = written;
  }

  #changed(answered = false) {
    this.#shelve();
    this.#onChange(answered);
  }

  /** @param {Parcel} parcel */
  async #deliver(parcel) {
    Object.assign(parcel, await deliver(this.#address, parcel));
    const answered = parcel.status !== "sending";
    // Those behind it are held up for the same reason.
    for (const each of this.waiting) each.reason = answered ? "" : parcel.reason;
    // Afterwards, so that a fault in drawing holds up no order.
    queueMicrotask(() => this.#changed(answered));
    return answered;
  }
}

/** @param {string} shelf @returns {Parcel[]} */
function shelved(shelf) {
  try {
    return JSON.parse(recall("localStorage", shelf) ?? "[]").filter(
      (/** @type {Parcel} */ each) => each.id && each.orders,
    );
  } catch {
    return [];
  }
}

/**
 * Only Gamemaker's own JSON settles an order. A tunnel or a Wi-Fi login page may say anything.
 * @param {string} address @param {Parcel} parcel
 * @returns {Promise<Pick<Parcel, "status" | "reason" | "mark">>}
 */
async function deliver(address, { id, day, terms, orders }) {
  const line = new AbortController();
  const silence = setTimeout(() => line.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ id, day, terms, orders }),
      signal: line.signal,
    });
    const { recorded, error, retry } = await response.json();
    const mark = response.headers.get("Order-Mark");
    if (recorded) return { status: "accepted", reason: "", mark };
    if (error && !retry && response.status < 500) return { status: "refused", reason: `${error}` };
    return { status: "sending", reason: response.status === 409 ? DRAW_UNDER_WAY : NO_ANSWER };
  } catch {
    return { status: "sending", reason: NO_ANSWER };
  } finally {
    clearTimeout(silence);
  }
}
