/**
 * The clip that this tab is making. It belongs to no widget, so it outlives a redraw or a page.
 *
 * @typedef {{season: string, day: string, slot: string}} Order With no slot, the whole evening.
 */
import { videoCodec } from "../clip/format.js";
import { storyParts } from "../clip/shots.js";
import { download } from "./download.js";
import { unreachable } from "./unreachable.js";

/** @param {Order} order @param {AbortSignal} [signal] */
export async function scenesFor(order, signal) {
  const address = `_panel/clip?${new URLSearchParams(order)}`;
  const response = await fetch(address, { signal, cache: "no-store" }).catch(unreachable);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Fires "change" as it gets on. */
class ClipJob extends EventTarget {
  /** @type {number | null} From 0 to 1 while a clip is being made. */
  share = null;
  /** @type {{message: string, warning: boolean} | null} How it ended, until the host is told. */
  news = null;
  #stop = new AbortController();

  constructor() {
    super();
    addEventListener("beforeunload", (leaving) => this.share !== null && leaving.preventDefault());
  }

  /** @param {View} view @param {Order} order @param {boolean} inParts Each as long as a story. */
  async start(view, order, inParts) {
    if (this.share !== null) return;
    this.#stop = new AbortController();
    this.#reach(0);
    /** @type {string[]} */
    const saved = [];
    try {
      await videoCodec();
      // A browser may freeze a hidden tab, unless it holds a lock.
      await navigator.locks.request("gamemaker-clip", { mode: "shared" }, async () => {
        for await (const file of this.#files(view, order, inParts)) {
          download(file);
          saved.push(file.name);
        }
      });
      const several = `${saved.length} parts. If the browser asks, allow several downloads`;
      this.news = { message: `Saved ${saved.length > 1 ? several : saved[0]}.`, warning: false };
    } catch (error) {
      const cancelled = this.#stop.signal.aborted;
      const why = cancelled ? "You cancelled the clip." : /** @type {Error} */ (error).message;
      const kept = saved.length
        ? `Saved only as far as part ${saved.length}.`
        : "Nothing was saved.";
      this.news = { message: `${kept} ${why}`, warning: !cancelled };
    }
    this.#reach(null);
  }

  cancel() {
    this.#stop.abort();
  }

  /** @param {View} view @param {Order} order @param {boolean} inParts */
  async *#files(view, order, inParts) {
    const { signal } = this.#stop;
    const scenes = await scenesFor(order, signal);
    const modules = Promise.all([import("../clip/clip.js"), import("../stage/capture.js")]);
    const [{ videoClip }, { fileName }] = await modules.catch(unreachable);
    const parts = inParts ? storyParts(view, scenes) : [scenes];
    for (const [index, part] of parts.entries()) {
      // In hundredths, since each step of the bar repaints the page.
      const onProgress = (/** @type {number} */ at) =>
        this.#reach(Math.ceil((100 * (index + at)) / parts.length) / 100);
      const blob = await videoClip(view, part, { signal, onProgress });
      signal.throwIfAborted();
      const title = `${order.slot || `Day ${order.day} evening`}${inParts ? ` part ${index + 1}` : ""}`;
      yield { blob, name: fileName({ ...view, scene: { ...scenes[0], title } }, "mp4") };
    }
  }

  /** @param {number | null} share */
  #reach(share) {
    if (share === this.share) return;
    this.share = share;
    this.dispatchEvent(new Event("change"));
  }
}

export const clipJob = new ClipJob();
