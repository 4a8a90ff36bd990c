/** What the scenes without a wheel share: a heading across the top, and cards or lists below. */
/** @import {Frame} from "./frame.js" */
/** @import {Box} from "./layout.js" */
/** @import {Pen} from "./paint.js" */
import { drawPlate } from "./captions.js";
import { TITLE } from "./fonts.js";
import { columns, inset, rows } from "./layout.js";
import { rule, slab } from "./paint.js";
import { BORDER, GOLD, MUTED, SURFACE } from "./palette.js";
import { write } from "./text.js";

const GUTTER = 26;

/**
 * Draws the heading, and returns the room that is left.
 * @param {Frame} frame @param {string} title @param {string} subtitle
 */
export function drawBoard(frame, title, subtitle = frame.view.season?.name ?? "") {
  const { pen, safe, portrait } = frame;
  drawPlate(frame, safe);
  const [heading, , body] = rows(safe, portrait ? [14, 2, 83, 1] : [18, 2.5, 78, 1.5]);
  const [, first, second] = rows(inset(heading, 4, 0), [9, 55, 27, 9]);
  write(pen, title, first, { size: portrait ? 30 : 44, face: TITLE, colour: GOLD });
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
  const mostAcross = Math.max(1, Math.floor((box.width + GUTTER) / (leastWidth + GUTTER)));
  const wanted = Math.ceil(items.length / Math.max(1, Math.floor(room / comfortable)));
  const across = Math.min(mostAcross, wanted);
  const down = Math.min(Math.ceil(items.length / across), Math.max(1, Math.floor(room / least)));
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
