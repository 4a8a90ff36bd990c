import { tag } from "./dom.js";
import { button } from "./parts.js";
import { settle } from "./steady.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Wish} from "./outbox.js"
 * @import {OwnView, Page} from "./view.js"
 *
 * @typedef {object} Terms
 * @property {[string, string][]} facts
 * @property {Child[]} [fields]
 * @property {string} action The words on the button.
 * @property {Wish | false} wish False while it cannot be sent.
 *
 * @typedef {object} Deal Its terms are read from each new view, so they are never stale.
 * @property {string} title
 * @property {(view: OwnView) => Terms | undefined} terms Undefined once it is no longer on offer.
 */

/** Asks once before anything that cannot be taken back. */
export class Confirmation {
  /** @type {Deal | null} */
  deal = null;
  /** @type {Element | null} */
  #opener = null;
  #shown = false;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    addEventListener("keydown", (event) => {
      if (this.deal && event.key === "Escape") this.#close();
      if (this.deal && event.key === "Tab") keepInside(event);
    });
  }

  /** @param {Deal} deal */
  ask(deal) {
    this.deal = deal;
    this.#opener = document.activeElement;
    this.#redraw();
  }

  /** @param {Page} page */
  draw({ view, outbox }) {
    const { deal } = this;
    if (!deal) return null;
    const terms = view.open ? deal.terms(view) : undefined;
    const wish = terms?.wish ?? false;
    const confirm = (/** @type {Wish} */ agreed) => {
      if (this.deal !== deal) return;
      this.#close();
      outbox.send(agreed, view);
    };
    const facts = terms?.facts.flatMap(([name, fact]) => [
      tag("dt", {}, name),
      tag("dd", {}, fact),
    ]);
    // A new price makes a new button, which no tap was aimed at.
    const key = { "data-key": JSON.stringify(terms?.facts ?? "") };
    const sheet = tag(
      "div.sheet",
      { role: "dialog", "aria-modal": "true", "aria-labelledby": "deal", tabindex: "-1" },
      tag("h2", { id: "deal" }, deal.title),
      ...(terms?.fields ?? []),
      facts && tag("dl", {}, ...facts),
      tag(
        "p.hint",
        {},
        terms ? "This cannot be taken back." : view.why_closed || "That is no longer possible.",
      ),
      tag(
        "div.pair",
        { "data-key": "buttons" },
        button("plain", {}, () => this.#close(), terms ? "Cancel" : "Close"),
        terms && button("gold", key, wish && (() => confirm(wish)), terms.action),
      ),
    );
    return tag("div.veil", { id: "confirmation" }, sheet);
  }

  /** Call after each drawing, to move focus in and out. */
  follow() {
    if (this.#shown === Boolean(this.deal)) return;
    this.#shown = !this.#shown;
    const target = this.#shown ? document.querySelector(".sheet") : this.#opener;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    // The second half of a double tap would land on whatever lay beneath.
    if (!this.#shown) settle(document.body);
  }

  #close() {
    this.deal = null;
    this.#redraw();
  }
}

/** @param {KeyboardEvent} event */
function keepInside(event) {
  const stops = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(".sheet :is(button, select)"),
  ]);
  if (event.shiftKey) stops.reverse();
  const place = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops[(place + 1) % stops.length]?.focus();
  event.preventDefault();
}
