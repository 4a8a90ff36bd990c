/** The lettering round a scene's figure: its heading and its readout. */
/** @import {Frame} from "./frame.js" */
/** @import {Box} from "./layout.js" */
import { TITLE } from "./fonts.js";
import { inset, rows } from "./layout.js";
import { faint, layer, rule, slab } from "./paint.js";
import { BACKGROUND, GOLD, MUTED } from "./palette.js";
import { write } from "./text.js";

const PADDING = 10;

/** Keeps lettering readable over someone's video. @param {Frame} frame @param {Box} box */
export function drawPlate({ pen, transparent }, box) {
  if (transparent) slab(pen, inset(box, -8, 1), faint(BACKGROUND, 0.93), 8);
}

/** Says that a draw is not live, from edge to edge. @param {Frame} frame @param {string} label */
export function drawBanner({ pen, banner, width }, label) {
  slab(pen, { ...banner, x: 0, width }, GOLD);
  write(pen, label, banner, { size: 32, face: TITLE, colour: BACKGROUND, lines: 1 });
}

/** @param {Frame} frame @param {string} title @param {string} source */
export function drawHeading(frame, title, source) {
  const { pen, view, heading, portrait } = frame;
  drawPlate(frame, heading);
  const [, above, middle, below] = rows(
    heading,
    portrait ? [0, 0, 56, 33, 11] : [8, 20, 40, 21, 11],
  );
  write(pen, view.season?.name ?? "", above, { size: 15, face: TITLE, colour: MUTED, lines: 1 });
  write(pen, title, inset(middle, PADDING, 0), { size: 38, face: TITLE, colour: GOLD });
  write(pen, source, below, { size: portrait ? 12 : 15, colour: MUTED });
  if (!portrait) rule(pen, heading);
}

/**
 * Each part keeps its place, so that nothing shifts as names fly past.
 * @param {Frame} frame
 * @param {{label?: string, headline: string, detail?: string, verdict?: string,
 *   accent?: string, verdictOpacity?: number}} parts Portrait has no room for the label.
 */
export function drawReadout(frame, parts) {
  const { pen, readout, portrait } = frame;
  const { label = "", headline, detail = "", verdict = "", accent = GOLD } = parts;
  drawPlate(frame, readout);
  const [, first, second, third, last] = rows(
    readout,
    portrait ? [3, 0, 45, 20, 32] : [8, 9, 37, 13, 33],
  );
  write(pen, label, first, { size: 18, face: TITLE, colour: MUTED });
  write(pen, headline, inset(second, PADDING, 0), { size: portrait ? 44 : 80, least: 13 });
  write(pen, detail, third, { size: portrait ? 18 : 28, colour: accent });
  layer(pen, parts.verdictOpacity ?? 1, () => {
    write(pen, verdict, inset(last, PADDING, portrait ? 0 : 8), { size: portrait ? 15 : 23 });
  });
}
