import { applyLook } from "../viewer/look.js";
import { pause } from "../viewer/poll.js";
import { tag } from "../viewer/tag.js";
import { hint, section } from "./parts.js";

const SEEN_FROM = 0.4;

/**
 * A season that is off air gives its pictures only to its players.
 * @param {Pick<View, "season" | "look">} view @param {string} link
 */
export function throughLink({ season, look }, link) {
  for (const each of season?.tributes ?? []) each.portrait &&= link + each.portrait;
  if (look?.logo) look.logo = link + look.logo;
  if (look?.background) look.background = link + look.background;
}

/** The season's stage. Its code is fetched only once the player comes near it. */
export class Screen {
  /** @type {View | null} */
  #view = null;
  #heardAt = 0;
  #version = "";
  #link;
  /** @type {import("../stage/stage.js").Stage | null} */
  #stage = null;
  #loading = false;
  #failed = false;
  inSight = false;
  #onChange;
  #sightings = new IntersectionObserver((seen) => this.#sighted(seen[seen.length - 1]), {
    threshold: [0, SEEN_FROM],
  });

  /** @param {string} link @param {() => void} onChange */
  constructor(link, onChange) {
    this.#onChange = onChange;
    this.#link = link;
  }

  /** Fetches the stage once the page's one waiting request has told of a new version.
   * @param {string} version */
  async catchUp(version) {
    if (version === this.#version) return;
    this.#version = version;
    for (let view = null; !view && version === this.#version; ) {
      view = await fetch(`${this.#link}/stage`, { cache: "no-store" })
        .then((response) => (response.ok ? response.json() : null))
        .catch(() => null);
      if (!view) await pause("full");
      else if (version === this.#version) this.#hear(view);
    }
  }

  /** A phone that has slept no longer knows the stage's time. */
  forget() {
    this.#version = "";
  }

  /** @param {View} view */
  #hear(view) {
    throughLink(view, this.#link);
    applyLook(view.look);
    this.#view = view;
    this.#heardAt = performance.now();
    this.#stage?.show(view);
    if (this.drawing) this.#load();
    this.#onChange();
  }

  get look() {
    return this.#view?.look;
  }

  /** The name of a later season that takes sign-ups. */
  get invitation() {
    return this.#view?.sign_ups;
  }

  /** Whether a draw is under way that the player cannot see. */
  get drawing() {
    const view = this.#current();
    return Boolean(
      view && !this.inSight && "reveal_at" in view.scene && view.scene.reveal_at > view.now,
    );
  }

  draw() {
    const screen = tag("div.screen", { id: "screen", "data-filled": "" });
    const fault = this.#failed && hint("The stage did not arrive. Reload the page.");
    return section("stage", "On stage", screen, fault);
  }

  /** Call after each drawing. */
  follow() {
    const screen = document.getElementById("screen");
    if (screen) this.#sightings.observe(screen);
  }

  /** The last view, with the time moved on. An old time would replay a draw that is over. */
  #current() {
    const waited = (performance.now() - this.#heardAt) / 1000;
    return this.#view && { ...this.#view, now: this.#view.now + waited };
  }

  /** @param {IntersectionObserverEntry} sighting */
  #sighted({ isIntersecting, intersectionRatio }) {
    this.inSight = intersectionRatio >= SEEN_FROM;
    if (isIntersecting) this.#load();
    this.#onChange();
  }

  async #load() {
    const screen = document.getElementById("screen");
    if (this.#loading || !screen) return;
    this.#loading = true;
    const module = await import("../stage/stage.js").catch(() => null);
    this.#failed = !module;
    this.#loading = !this.#failed;
    this.#stage = module && new module.Stage(screen, { sound: "button" });
    const view = this.#current();
    if (view) this.#stage?.show(view);
    this.#onChange();
  }
}
