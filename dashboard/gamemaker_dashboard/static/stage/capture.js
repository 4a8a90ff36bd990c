/**
 * Story images, made in the browser.
 *
 * @typedef {{blob: Blob, name: string}} Capture
 */
import { loadFonts } from "./fonts.js";
import { drawFrame, loadPainters } from "./frame.js";
import { loadPortraits } from "./portraits.js";

const STORY = { width: 1080, height: 1920 };
const LOADING_SECONDS = 8;

/** @param {number} seconds */
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @param {View} view */
async function storyPen(view) {
  await loadPainters(view);
  await Promise.race([Promise.all([loadFonts(view), loadPortraits(view)]), pause(LOADING_SECONDS)]);
  const canvas = Object.assign(document.createElement("canvas"), STORY);
  return /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
}

/** Letters, digits and hyphens only, within every system's limit. @param {View} view @param {string} extension */
export function fileName({ season, scene }, extension) {
  const slug = (text = "") =>
    Array.from(text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-"))
      .slice(0, 26)
      .join("");
  const subject = "title" in scene ? scene.title : scene.kind;
  const label = "label" in scene ? scene.label : "";
  // The prefix keeps clear of names that Windows reserves, such as CON.
  const stem = `gamemaker-${slug(season?.name)}-${slug(`${label} ${subject}`)}`;
  return `${stem.replace(/-+/g, "-").replace(/-$/, "")}.${extension}`;
}

/** The scene's final still. @param {View} view @returns {Promise<Capture>} */
export async function storyImage(view) {
  const pen = await storyPen(view);
  drawFrame(pen, view, Number.MAX_SAFE_INTEGER, { reducedMotion: true });
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => pen.canvas.toBlob(resolve, "image/png"));
  if (!blob) throw new Error("The browser could not make the image.");
  return { blob, name: fileName(view, "png") };
}
