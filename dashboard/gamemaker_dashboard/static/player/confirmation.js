import { tag } from "../viewer/tag.js";
import { field, typedInto, wishFor } from "./offers.js";
import { button } from "./parts.js";
import { settle } from "./steady.js";

/** @import {Offer, Page, Subject} from "./view.js" */

/** Asks once before anything that cannot be taken back. */
export class Confirmation {
  /** @type {{key: string, text: string, title: string} | null} Its terms come from each new view. */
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

  /** @param {Subject} subject @param {Offer} offer */
  ask({ key }, { text, label, confirm }) {
    this.deal = { key, text, title: confirm?.title ?? label };
    this.#opener = document.activeElement;
    this.#redraw();
  }

  /** @param {Page} page */
  draw({ view, orders }) {
    const { deal } = this;
    if (!deal) return null;
    const subjects = view.open ? Object.values(view.offers).flat() : [];
    const subject = subjects.find(({ key }) => key === deal.key);
    const offer = subject?.offers.find(({ text }) => text === deal.text);
    const terms = offer?.confirm;
    const filled = offer ? typedInto(offer) : {};
    const unnamed = offer?.blanks.some(({ field, kind }) => kind === "tribute" && !filled[field]);
    const confirm = () => {
      if (this.deal !== deal || !subject || !offer) return;
      const wish = wishFor(subject, offer, typedInto(offer));
      this.#close();
      orders.send(wish, view);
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
      ...(offer?.blanks ?? []).map((blank) => field(view, blank, this.#redraw)),
      Boolean(facts?.length) && tag("dl", {}, ...(facts ?? [])),
      tag(
        "p.hint",
        {},
        terms ? "This cannot be taken back." : view.why_closed || "That is no longer possible.",
      ),
      tag(
        "div.pair",
        { "data-key": "buttons" },
        button("plain", {}, () => this.#close(), terms ? "Cancel" : "Close"),
        terms && button("gold", key, Boolean(offer?.possible) && !unnamed && confirm, terms.action),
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
