import { forgetAll } from "./cache.js";

export const TITLE = '"Stage Cinzel", Georgia, serif';
export const PLAIN = '"Stage Barlow", system-ui, sans-serif';

/** @param {string} family @param {string} file */
async function load(family, file) {
  const url = new URL(`../fonts/${file}`, import.meta.url);
  document.fonts.add(await new FontFace(family, `url("${url}")`, { weight: "600" }).load());
}

/** Settles once both fonts have arrived or failed. Until then, system fonts stand in. */
export const fontsReady = Promise.allSettled([
  load("Stage Cinzel", "cinzel-600.woff2"),
  load("Stage Barlow", "barlow-600.woff2"),
]).then(forgetAll);
