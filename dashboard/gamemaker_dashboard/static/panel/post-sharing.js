/** Handing posts to a phone's share sheet. */
/** @import {PostImage} from "../posts/images.js" */
import { counted } from "../stage/words.js";
import { copyText } from "./clipboard.js";
import { element } from "./component.js";

// Chrome shares 10 files at once, and a carousel holds 20.
const MOST = "userAgentData" in navigator ? 10 : 20;

const onAPhone = () => matchMedia("(pointer: coarse)").matches;

function canShare() {
  const files = [new File(["0"], "post.jpg", { type: "image/jpeg" })];
  return onAPhone() && Boolean(navigator.canShare?.({ files }));
}

/** What to do on a phone that cannot share. */
export function sharingHint() {
  if (!onAPhone() || canShare()) return "";
  const why = isSecureContext
    ? "This browser cannot share pictures."
    : "A phone can share only from an https:// address, which this is not.";
  return `${why} Press and hold a picture to add it to your photos.`;
}

/** Where each share begins and ends: the fewest, of much the same size. @param {number} count */
function batches(count) {
  const length = Math.ceil(count / MOST);
  const edge = (/** @type {number} */ index) => Math.ceil((index * count) / length);
  return Array.from({ length }, (_, index) => [edge(index), edge(index + 1)]);
}

/** A tap is good for only a few seconds, so the buttons wait until the images are made. */
export class Sharing {
  possible = canShare();
  root = element("div", { class: "share" });
  /** @type {PostImage[]} */
  #images = [];
  #caption = "";
  #count = -1;
  #say;

  /** @param {(words: string) => void} say */
  constructor(say) {
    this.#say = say;
    this.root.hidden = !this.possible;
  }

  /** @param {number} count */
  prepare(count) {
    if (count !== this.#count) {
      const buttons = batches(count).map(([from, to], _, all) => {
        const what = all.length > 1 ? `${from + 1} to ${to} of ${count}` : counted(count, "post");
        const button = element("button", { type: "button", class: "primary" }, `Share ${what}`);
        button.onclick = () => this.#share(this.#images.slice(from, to), button);
        return button;
      });
      this.root.replaceChildren(...buttons);
    }
    this.#count = count;
    this.#enable(false);
  }

  /** @param {PostImage[]} images @param {string} caption */
  offer(images, caption) {
    [this.#images, this.#caption] = [images, caption];
    this.#enable(true);
  }

  /** @param {boolean} ready */
  #enable(ready) {
    for (const button of this.root.querySelectorAll("button")) button.disabled = !ready;
  }

  /** @param {PostImage[]} images @param {HTMLElement} button */
  async #share(images, button) {
    const files = images.map(({ blob, name }) => new File([blob], name, { type: blob.type }));
    // An iPhone may drop the files if words go with them.
    const copied = copyText(this.#caption, button);
    this.#say(copied ? "The caption is copied: paste it in." : "Copy the caption from below.");
    try {
      await navigator.share({ files });
    } catch (error) {
      const closed = error instanceof DOMException && error.name === "AbortError";
      this.#say(`Nothing was shared.${closed ? "" : " Try again, or save them as a zip."}`);
    }
  }
}
