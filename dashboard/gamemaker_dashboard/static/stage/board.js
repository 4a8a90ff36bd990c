/** What frames a scene: a board with cards or lists on it, or the lettering round a figure. */
import { columns, inset, rows } from "./layout.js";
import { faint, layer, rule, slab } from "./paint.js";
import { BACKGROUND, BORDER, GOLD, MUTED, SURFACE } from "./palette.js";
import { TITLE, write } from "./text.js";
import { districtOf } from "./words.js";

const GUTTER = 26;

/**
 * Draws the heading, and returns the room that is left.
 * @param {Frame} frame @param {string} title @param {string} subtitle
 */
export function drawBoard(frame, title, subtitle = frame.view.season?.name ?? "", colour = GOLD) {
  const { pen, safe, portrait } = frame;
  drawPlate(frame, safe);
  const [heading, , body] = rows(safe, portrait ? [14, 2, 83, 1] : [18, 2.5, 78, 1.5]);
  const [, first, second] = rows(inset(heading, 4, 0), [9, 55, 27, 9]);
  write(pen, title, first, { size: portrait ? 30 : 44, face: TITLE, colour });
  write(pen, subtitle, second, { size: portrait ? 13 : 18, colour: MUTED });
  rule(pen, heading);
  return inset(body, portrait ? 2 : 8, 0);
}

/** @param {Pen} pen @param {Box} box */
export function drawCard(pen, box, edge = BORDER, fill = SURFACE) {
  slab(pen, box, edge, 8);
  slab(pen, inset(box, 1), fill, 7);
}

/**
 * The most rows that a list has room for.
 * @param {Box} box @param {number} leastHeight @param {number} leastWidth
 */
export const roomIn = ({ width, height }, leastHeight, leastWidth) => ({
  across: Math.max(1, Math.floor((width + GUTTER) / (leastWidth + GUTTER))),
  down: Math.max(1, Math.floor(height / leastHeight)),
});

/**
 * Draws items down as few columns as keep them legible, and counts any that do not fit.
 * @template T
 * @param {Frame} frame @param {Box} box @param {T[]} items
 * @param {{heights: [number, number, number], leastWidth: number, header?: number,
 *   drawHeader?: (box: Box, rowHeight: number) => void,
 *   drawRow: (box: Box, item: T, index: number) => void}} style
 *   `heights` are a row's least, the least before another column is opened, and its greatest.
 */
export function drawList({ pen }, box, items, style) {
  const { heights, leastWidth, header = 0, drawHeader, drawRow } = style;
  const [least, comfortable, greatest] = heights;
  if (items.length === 0) return;
  const room = box.height - header;
  const most = roomIn({ ...box, height: room }, least, leastWidth);
  const wanted = Math.ceil(items.length / Math.max(1, Math.floor(room / comfortable)));
  const across = Math.min(most.across, wanted);
  const down = Math.min(Math.ceil(items.length / across), most.down);
  const height = Math.min(greatest, room / down);
  const shown = items.length > across * down ? across * down - 1 : items.length;
  const top = box.y + header + (room - height * down) / 2;
  columns(inset(box, -GUTTER / 2, 0), Array(across).fill(1)).forEach((padded, side) => {
    const column = inset(padded, GUTTER / 2, 0);
    drawHeader?.({ ...column, y: top - header, height: header }, height);
    for (let row = 0; row < down; row++) {
      const index = side * down + row;
      const place = { ...column, y: top + row * height, height };
      if (index < shown) drawRow(place, items[index], index);
      else if (index < items.length) {
        write(pen, `and ${items.length - shown} more`, place, { size: 16, colour: MUTED });
      }
    }
  });
}

const PADDING = 10;
const READOUT = {
  plain: { portrait: [3, 0, 45, 20, 32], landscape: [8, 9, 37, 13, 33] },
  withStory: { portrait: [2, 0, 33, 17, 48], landscape: [5, 8, 28, 12, 47] },
};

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
 *   accent?: string, verdictOpacity?: number, story?: string}} parts Portrait has no room for the
 *   label. A line of the story takes the verdict's place, and some of the headline's.
 */
export function drawReadout(frame, parts) {
  const { pen, readout, portrait } = frame;
  const { label = "", headline, detail = "", verdict = "", accent = GOLD } = parts;
  drawPlate(frame, readout);
  const shares = parts.story ? READOUT.withStory : READOUT.plain;
  const [, first, second, third, last] = rows(readout, shares[portrait ? "portrait" : "landscape"]);
  write(pen, label, first, { size: 18, face: TITLE, colour: MUTED });
  write(pen, headline, inset(second, PADDING, 0), { size: portrait ? 44 : 80, least: 13 });
  write(pen, detail, third, { size: portrait ? 18 : 28, colour: accent });
  layer(pen, parts.verdictOpacity ?? 1, () => {
    const room = inset(last, PADDING, portrait ? 0 : 8);
    write(pen, parts.story || verdict, room, { size: portrait ? 15 : 23, least: 8, lines: 7 });
  });
}

/**
 * The lettering of a scene that singles one tribute out.
 * @param {Frame} frame @param {string} title @param {Tribute} tribute
 * @param {{label?: string, verdict: string, verdictOpacity?: number, story?: string}} parts
 */
export function drawCitation(frame, title, tribute, parts) {
  drawHeading(frame, title, frame.portrait ? (frame.view.season?.name ?? "") : "");
  drawReadout(frame, { headline: tribute.name, detail: districtOf(tribute), ...parts });
}
