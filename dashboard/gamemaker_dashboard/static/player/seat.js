import { counted } from "../stage/words.js";
import { tag } from "../viewer/tag.js";
import { hint } from "./parts.js";
import { settle } from "./steady.js";

/** @import {Page} from "./view.js" */

const SLOT = "move";
const SHEETS = ["table/cards", "table/scores", "table/table", "player/seat"];

/** @param {number} missed */
const limit = (missed) =>
  missed
    ? `A bot has made ${counted(missed, "move")} for you, when your time ran out. The seat is still yours.`
    : "Each move has a time limit. If yours runs out, a bot makes that move for you.";

/** The player's place at Training Days. The table's code is fetched only for those with a seat. */
export class Seat {
  /** @type {import("../table/table.js").Table | null} */
  #table = null;
  /** @type {HTMLElement | null} */
  #host = null;
  /** @type {number | null} */
  #at = null;
  #failed = false;

  /** @param {Page} page */
  draw({ view }) {
    if (!view.table) return null;
    return tag(
      "section",
      { id: "table" },
      tag("h2", {}, "Training Days"),
      view.table.due !== null && hint(limit(view.table.missed)),
      tag("div", { id: "felt", "data-filled": "" }),
      this.#failed && hint("The table did not arrive. Reload the page."),
    );
  }

  /** Call after each drawing. @param {Page} page */
  follow(page) {
    const { table } = page.view;
    const host = document.getElementById("felt");
    if (!table || !host) return;
    if (host !== this.#host) this.#lay(host, page);
    if (!this.#table) return;
    this.#table.show({ ...table, revision: table.at ?? 0, covered: false });
    if (!page.orders.pending(SLOT, 0)) this.#table.release();
    if (table.at !== this.#at) settle(host);
    this.#at = table.at;
  }

  /** @param {HTMLElement} host @param {Page} page */
  async #lay(host, { orders, redraw }) {
    this.#host = host;
    this.#table = null;
    const root = tag("div.root", {}, "Laying the table…");
    const sheets = SHEETS.map((name) =>
      tag("link", { rel: "stylesheet", href: `/assets/${name}.css` }),
    );
    const styled = sheets.map(
      (sheet) => new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror })),
    );
    host.attachShadow({ mode: "open" }).append(...sheets, root);
    try {
      const [{ Table }] = await Promise.all([import("../table/table.js"), ...styled]);
      this.#table = new Table(root, ({ revision, number }) => {
        if (orders.pending(SLOT, 0)) return;
        const label = root.querySelector(".pressed")?.getAttribute("aria-label") ?? "Your move";
        const moves = [{ do: "play", move: number, at: revision }];
        orders.send({ slot: SLOT, label, orders: moves }, { day: 0 });
      });
    } catch {
      this.#failed = true;
    }
    redraw();
  }
}
