import { Outbox } from "../player/outbox.js";

/**
 * @typedef {string} Field A part of the day's report, or a poll.
 * @typedef {string | boolean | null} Value
 * @typedef {{tribute: number, field: Field, value: Value, was: Value}} Edit
 * @typedef {{season: string, day: number, terms: object, author: string, edits: Edit[],
 *   fill: boolean}} Parcel
 * @typedef {Parcel & {savedAt?: number}} Sent
 */

const KEPT = "gamemaker-edits";

/** What this tab has changed in the grid, and how it went. */
export class Edits {
  /** @type {Sent[]} Kept until the page has caught up with them. */
  parcels = JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
  /** @type {string[]} */
  problems = [];
  fault = "";
  onChange = () => {};
  #outbox = new Outbox(
    () => this.parcels.find((each) => each.savedAt === undefined),
    async (parcel) => {
      this.fault = await this.deliver(parcel);
      this.#changed();
      return !this.fault;
    },
  );

  constructor() {
    this.#outbox.flush();
  }

  get unsaved() {
    return this.parcels.some((parcel) => parcel.savedAt === undefined);
  }

  /** @param {Parcel} parcel */
  add(parcel) {
    this.parcels.push(parcel);
    this.problems = [];
    this.#changed();
    this.#outbox.flush();
  }

  /** Those that are still to be sent outlast a reload. */
  #changed() {
    const unsent = this.parcels.filter((parcel) => parcel.savedAt === undefined);
    sessionStorage.setItem(KEPT, JSON.stringify(unsent));
    this.onChange();
  }

  /**
   * Returns the edits that a page drawn at this revision does not show yet.
   * @param {{season: string, day: number, revision: number}} page
   */
  aheadOf({ season, day, revision }) {
    const here = (/** @type {Sent} */ parcel) => parcel.season === season && parcel.day === day;
    this.parcels = this.parcels.filter(
      (parcel) => parcel.savedAt === undefined || (here(parcel) && parcel.savedAt > revision),
    );
    return this.parcels.filter(here).flatMap((parcel) => parcel.edits);
  }

  /**
   * @param {Sent} parcel
   * @returns {Promise<string>} Why it could not be delivered, or "".
   */
  async deliver(parcel) {
    try {
      const body = JSON.stringify(parcel);
      const response = await fetch("_panel/reports", { method: "POST", body });
      if (!response.ok) return await response.text();
      const { revision, problems } = await response.json();
      this.problems.push(...problems);
      parcel.savedAt = problems.length ? 0 : revision;
      return "";
    } catch {
      return "Gamemaker is not answering. Start it again, and keep this page open.";
    }
  }
}
