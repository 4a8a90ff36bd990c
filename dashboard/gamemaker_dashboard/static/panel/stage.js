/** @import {Capture} from "../stage/capture.js" */
import { Clock } from "../stage/clock.js";
import { Stage } from "../stage/stage.js";
import { element, widget } from "./component.js";

/** @typedef {View & {tools?: boolean, last_draw?: Scene | null}} Data */

const KEEP_DOWNLOAD_MS = 60_000;

/** @param {Capture} capture */
function download({ blob, name }) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** The stage, with a toolbar that saves what it shows. */
class Monitor {
  #screen = element("div", { class: "screen" });
  #image = element("button", { type: "button" }, "Save story image");
  #clip = element("button", { type: "button" }, "Save video clip");
  #progress = element("progress", { "aria-label": "Recording", hidden: "" });
  #status = element("p", { role: "status" });
  #tools = element("div", { class: "tools" });
  #stage = new Stage(this.#screen);
  #clock = new Clock();
  /** @type {Data | null} */
  #view = null;
  #busy = false;
  #revealTimer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#tools.append(this.#image, this.#clip, this.#progress, this.#status);
    root.append(this.#screen, this.#tools);
    this.#image.addEventListener("click", () => this.#save("image"));
    this.#clip.addEventListener("click", () => this.#save("clip"));
  }

  /** @param {import("./component.js").Component<Data>} mount */
  update({ data: view }) {
    this.#view = view;
    this.#clock.follow(view);
    this.#stage.show(view);
    this.#offerTools();
  }

  /** A recording under way carries on, and is still saved. */
  destroy() {
    this.#view = null;
    clearTimeout(this.#revealTimer);
    this.#stage.destroy();
    this.#screen.remove();
    this.#tools.remove();
  }

  #offerTools() {
    if (!this.#view) return;
    const { scene, tools, last_draw } = this.#view;
    // Either file would show the result.
    const wait = "reveal_at" in scene ? scene.reveal_at - this.#clock.time : 0;
    this.#tools.hidden = tools === false;
    const movedOn = !("reveal_at" in scene);
    this.#clip.hidden = movedOn && !last_draw;
    this.#clip.textContent = movedOn ? "Save video clip of the last draw" : "Save video clip";
    for (const button of [this.#image, this.#clip]) {
      button.disabled = this.#busy || wait > 0;
      button.title = wait > 0 ? "Available once the draw is revealed" : "";
    }
    clearTimeout(this.#revealTimer);
    if (wait > 0) this.#revealTimer = setTimeout(() => this.#offerTools(), Math.ceil(wait * 1000));
  }

  /** @param {"image" | "clip"} kind */
  async #save(kind) {
    if (!this.#view) return;
    const { scene, last_draw } = this.#view;
    const earlier = kind === "clip" && !("reveal_at" in scene) && last_draw;
    const view = { ...this.#view, scene: earlier || scene };
    this.#work(true, kind === "clip" ? "Recording. Keep this tab in view." : "");
    /** @param {number} value */
    const onProgress = (value) => Object.assign(this.#progress, { value, hidden: false });
    try {
      const { storyImage, videoClip } = await import("../stage/capture.js");
      const made = await (kind === "clip" ? videoClip(view, { onProgress }) : storyImage(view));
      download(made);
      this.#work(false, `Saved ${made.name}. ${made.warning}`.trim(), made.warning !== "");
    } catch (error) {
      this.#work(false, `Nothing was saved. ${error instanceof Error ? error.message : ""}`, true);
    }
  }

  /** @param {boolean} busy @param {string} message */
  #work(busy, message, warning = false) {
    this.#busy = busy;
    this.#progress.hidden = true;
    this.#status.textContent = message;
    this.#status.classList.toggle("warning", warning);
    this.#offerTools();
  }
}

export default widget(Monitor);
