import { Clock } from "../stage/clock.js";
import { Stage } from "../stage/stage.js";
import { ClipTools } from "./clip-tools.js";
import { element, widget } from "./component.js";
import { download } from "./download.js";
import { unreachable } from "./unreachable.js";

/** @typedef {View & {tools?: boolean, preview?: Scene, plays?: number, clips?: import("./clip-tools.js").Clips}} Data */

/** The stage, with a toolbar that saves what it shows. */
class Monitor {
  #screen = element("div", { class: "screen" });
  #image = element("button", { type: "button" }, "Save image");
  #status = element("p", { role: "status" });
  #clip = new ClipTools((message, warning) => this.#say(message, warning));
  #tools = element("div", { class: "tools" });
  #stage = new Stage(this.#screen);
  #clock = new Clock();
  /** @type {Data | null} */
  #view = null;
  #busy = false;
  #revealTimer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#tools.append(this.#image, this.#clip.root, this.#status);
    root.append(this.#screen, this.#tools);
    this.#image.addEventListener("click", () => this.#saveImage());
  }

  /** @param {import("./component.js").Component<Data>} mount */
  update({ data: view }) {
    const pressed = this.#view && (view.plays ?? 0) > (this.#view.plays ?? 0);
    if (pressed) this.#screen.scrollIntoView({ block: "center" });
    this.#view = view;
    this.#clock.follow(view);
    this.#stage.show(view.preview ? { ...view, scene: view.preview } : view);
    this.#offerTools();
  }

  /** A clip under way carries on, and is still saved. */
  destroy() {
    this.#view = null;
    clearTimeout(this.#revealTimer);
    this.#clip.destroy();
    this.#stage.destroy();
    this.#screen.remove();
    this.#tools.remove();
  }

  #offerTools() {
    if (!this.#view) return;
    const { scene, tools, preview } = this.#view;
    // An image would show the result.
    const wait = "reveal_at" in scene ? scene.reveal_at - this.#clock.time : 0;
    this.#tools.hidden = tools === false;
    this.#image.disabled = this.#busy || wait > 0 || Boolean(preview);
    this.#image.title = wait > 0 ? "Available once the draw is revealed" : "";
    this.#clip.update(this.#view, wait > 0);
    clearTimeout(this.#revealTimer);
    if (wait > 0) this.#revealTimer = setTimeout(() => this.#offerTools(), Math.ceil(wait * 1000));
  }

  async #saveImage() {
    const view = this.#view;
    if (!view) return;
    this.#busy = true;
    this.#offerTools();
    try {
      const { storyImage } = await import("../stage/capture.js").catch(unreachable);
      const made = await storyImage(view);
      download(made);
      this.#say(`Saved ${made.name}.`);
    } catch (error) {
      this.#say(`Nothing was saved. ${error instanceof Error ? error.message : ""}`, true);
    }
    this.#busy = false;
    this.#offerTools();
  }

  /** @param {string} message */
  #say(message, warning = false) {
    this.#status.textContent = message;
    this.#status.classList.toggle("warning", warning);
  }
}

export default widget(Monitor);
