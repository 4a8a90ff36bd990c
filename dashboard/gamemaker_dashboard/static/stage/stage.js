import { Clock } from "./clock.js";
import { fontArrivals, loadFonts } from "./fonts.js";
import { drawFrame, loadPainters, narrate, pace } from "./frame.js";
import { loadPortraits, portraitArrivals } from "./portraits.js";
import { Player } from "./sound/player.js";
import { wireSound } from "./sound/switch.js";

const UNSEEN = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";

/** Plays views on a canvas that fills a container. The container must have a height of its own. */
export class Stage {
  #root = document.createElement("div");
  #canvas = document.createElement("canvas");
  #announcement = document.createElement("div");
  #clock = new Clock();
  #player = new Player(this.#clock);
  #listening = new AbortController();
  #resizes = new ResizeObserver(() => this.#draw());
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {View | null} */
  #view = null;
  #look;
  #frameRequest = 0;
  #beatTimer = 0;

  /**
   * @param {HTMLElement | ShadowRoot} container
   * @param {{transparent?: boolean, story?: boolean, sound?: "on" | "off" | "button"}} options
   *   "on" plays at once where that is allowed, as in OBS. "button" lets the viewer choose.
   *   `story` is for a stage that is broadcast: upright, it keeps clear of what Instagram covers,
   *   and it moves whatever the host's computer asks for.
   */
  constructor(container, { transparent = false, story = false, sound = "button" } = {}) {
    this.#look = { transparent, story };
    this.#root.style.cssText = "position:relative;width:100%;height:100%";
    this.#canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%";
    this.#canvas.setAttribute("role", "img");
    this.#announcement.className = "stage-announcement";
    this.#announcement.style.cssText = UNSEEN;
    this.#announcement.setAttribute("aria-live", "polite");
    this.#root.append(this.#canvas, this.#announcement);
    container.append(this.#root);

    const { signal } = this.#listening;
    this.#resizes.observe(this.#root);
    this.#reducedMotion.addEventListener("change", () => this.#draw(), { signal });
    // Zooming changes the pixel ratio, but not always the container's size.
    addEventListener("resize", () => this.#draw(), { signal });
    portraitArrivals.addEventListener("load", () => this.#drawSoon(), { signal });
    fontArrivals.addEventListener("load", () => this.#draw(), { signal });
    if (sound !== "off") wireSound(this.#player, sound, this.#root, signal);
  }

  /** Safe to repeat: an animation under way carries on. @param {View} view */
  show(view) {
    if (this.#listening.signal.aborted) return;
    this.#clock.follow(view);
    this.#view = view;
    this.#player.follow(view);
    loadFonts(view);
    loadPortraits(view);
    loadPainters(view).then((arrived) => arrived && this.#draw());
    this.#draw();
  }

  destroy() {
    this.#view = null;
    this.#cancelNextDraw();
    this.#listening.abort();
    this.#resizes.disconnect();
    this.#root.remove();
  }

  #cancelNextDraw() {
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#beatTimer);
  }

  /** Many portraits may arrive within one frame. */
  #drawSoon() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    const view = this.#view;
    if (!view) return;
    const { time } = this.#clock;
    const reducedMotion = this.#reducedMotion.matches && !this.#look.story;
    const pen = /** @type {Pen} */ (this.#canvas.getContext("2d"));
    this.#fitCanvas();
    drawFrame(pen, view, time, { ...this.#look, reducedMotion });

    const { moving, nextBeat } = pace(view, time, reducedMotion);
    const { description, announcement } = narrate(view, time);
    this.#label("data-scene", view.scene.kind);
    this.#label("data-moving", String(moving));
    this.#label("aria-label", description);
    if (this.#announcement.textContent !== announcement) {
      this.#announcement.textContent = announcement;
    }

    this.#cancelNextDraw();
    if (moving) this.#frameRequest = requestAnimationFrame(() => this.#draw());
    // A hidden tab gets no frames, yet its verdict is still due.
    if (nextBeat !== undefined) {
      this.#beatTimer = setTimeout(() => this.#draw(), Math.ceil((nextBeat - time) * 1000));
    }
  }

  #fitCanvas() {
    const width = Math.round(this.#root.clientWidth * devicePixelRatio);
    const height = Math.round(this.#root.clientHeight * devicePixelRatio);
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
  }

  /** @param {string} name @param {string} value */
  #label(name, value) {
    if (this.#canvas.getAttribute(name) !== value) this.#canvas.setAttribute(name, value);
  }
}
