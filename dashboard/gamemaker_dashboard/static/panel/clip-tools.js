import { storyParts } from "../clip/shots.js";
import { clipJob, scenesFor } from "./clip-job.js";
import { element } from "./component.js";

/**
 * @typedef {{day: number, slot: string, verdict: string}} Draw
 * @typedef {{season: string, draws: Draw[]}} Clips The draws that stand, oldest first.
 */

const MAKING = "Making the clip. You can carry on, but leave this tab open.";

/** @param {number} day @param {string} slot @param {string} label */
const option = (day, slot, label) =>
  element("option", {
    label,
    value: slot || `Day ${day}`,
    "data-day": `${day}`,
    "data-slot": slot,
  });

/** Newest first, with each day's evening above its draws. @param {Draw[]} draws */
const optionsFor = (draws) =>
  [...draws]
    .reverse()
    .flatMap(({ day, slot, verdict }, index, all) => [
      ...(day && day !== all[index - 1]?.day
        ? [option(day, "", `Day ${day}: the whole evening`)]
        : []),
      option(day, slot, `${slot}: ${verdict}`),
    ]);

/** The part of the stage's toolbar that picks a clip, and shows how far it has got. */
export class ClipTools {
  #choice = element("select", { "aria-label": "What the clip shows" });
  #save = element("button", { type: "button" }, "Save video clip");
  #saveParts = element("button", { type: "button", hidden: "" });
  #progress = element("progress", { "aria-label": "Making the clip" });
  #cancel = element("button", { type: "button" }, "Cancel");
  #listening = new AbortController();
  /** @type {(View & {clips?: Clips}) | null} */
  #view = null;
  #listed = "";
  #measured = "";
  #picked = false;
  #waiting = false;
  #busy = false;
  #say;
  root = element(
    "span",
    { class: "clip" },
    this.#choice,
    this.#save,
    this.#saveParts,
    this.#progress,
    this.#cancel,
  );

  /** @param {(message: string, warning?: boolean) => void} say */
  constructor(say) {
    const { signal } = this.#listening;
    this.#say = say;
    this.#choice.addEventListener("change", () => {
      this.#picked = true;
      this.#offerParts();
    });
    this.#save.addEventListener("click", () => this.#start(false));
    this.#saveParts.addEventListener("click", () => this.#start(true));
    this.#cancel.addEventListener("click", () => clipJob.cancel());
    clipJob.addEventListener("change", () => this.#show(), { signal });
  }

  /** @param {View & {clips?: Clips}} view @param {boolean} waiting For a draw to be revealed. */
  update(view, waiting) {
    [this.#view, this.#waiting] = [view, waiting];
    const draws = view.clips?.draws ?? [];
    const listed = JSON.stringify(view.clips ?? null);
    if (listed !== this.#listed) {
      this.#choice.replaceChildren(...optionsFor(draws));
      [this.#listed, this.#picked] = [listed, false];
    }
    const onStage = draws.find(({ slot }) => "title" in view.scene && slot === view.scene.title);
    if (!(this.#picked || this.#busy)) this.#choice.value = (onStage ?? draws.at(-1))?.slot ?? "";
    this.#offerParts();
    this.#show();
  }

  destroy() {
    this.#listening.abort();
  }

  get #order() {
    const { day = "", slot = "" } = this.#choice.selectedOptions[0]?.dataset ?? {};
    return { season: this.#view?.clips?.season ?? "", day, slot };
  }

  /** @param {boolean} inParts */
  #start(inParts) {
    if (this.#view?.clips) clipJob.start(this.#view, this.#order, inParts);
  }

  /** Only an evening can be too long for a story, and its scenes say whether it is. */
  async #offerParts() {
    const [view, order, measured] = [this.#view, this.#order, this.#listed + this.#choice.value];
    if (measured === this.#measured) return;
    [this.#measured, this.#saveParts.hidden] = [measured, true];
    if (!view || !order.day || order.slot) return;
    // If they cannot be fetched, saving the whole clip says why.
    const { length } = storyParts(view, await scenesFor(order).catch(() => []));
    if (measured !== this.#measured) return;
    this.#saveParts.textContent = `Save in ${length} parts, for stories`;
    this.#saveParts.hidden = length < 2;
  }

  #show() {
    const busy = clipJob.share !== null;
    if (busy && !this.#busy) this.#say(MAKING);
    if (clipJob.news) this.#say(clipJob.news.message, clipJob.news.warning);
    [this.#busy, clipJob.news] = [busy, null];
    for (const part of [this.#choice, this.#save]) part.hidden = !this.#choice.length;
    for (const part of [this.#progress, this.#cancel]) part.hidden = !busy;
    this.#progress.value = clipJob.share ?? 0;
    this.#choice.disabled = busy;
    this.#save.disabled = this.#saveParts.disabled = busy || this.#waiting;
    this.#save.title = this.#waiting ? "Available once the draw is revealed" : "";
  }
}
