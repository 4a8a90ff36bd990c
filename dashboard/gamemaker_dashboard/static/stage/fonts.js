/** Fetches the parts of the two fonts that some words need. Until then, system fonts stand in. */
import { forgetAll } from "./cache.js";

const FAMILIES = ["Stage Cinzel", "Stage Barlow"];

/** Fires "load" whenever more letters become ready to draw. */
export const fontArrivals = new EventTarget();

async function declare() {
  if ([...document.fonts].some(({ family }) => family.includes(FAMILIES[0]))) return;
  const { href } = new URL("../fonts/fonts.css", import.meta.url);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  await new Promise((settle) => Object.assign(link, { onload: settle, onerror: settle }));
}

const declared = declare();
const asked = new Set();
/** @type {Promise<unknown>} */
let arrived = declared;

/** @param {string} letters */
async function load(letters) {
  await declared;
  await Promise.allSettled(FAMILIES.map((name) => document.fonts.load(`1px "${name}"`, letters)));
  forgetAll();
  fontArrivals.dispatchEvent(new Event("load"));
}

/** Settles once they have arrived or failed. @param {unknown} data Anything that holds words. */
export function loadFonts(data) {
  const words = JSON.stringify(data);
  // One letter stands for all of ASCII. Initials and labels are drawn in capitals.
  const letters = `A${words.replace(/[ -~]+/g, "")}`;
  const fresh = [...new Set(letters + letters.toUpperCase())].filter((each) => !asked.has(each));
  for (const each of fresh) asked.add(each);
  if (fresh.length) arrived = Promise.all([arrived, load(fresh.join(""))]);
  return arrived;
}
