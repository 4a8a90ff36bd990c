/** @import {Box} from "./layout.js" */
/** @import {Pen} from "./paint.js" */
import { memo } from "./cache.js";
import { PLAIN } from "./fonts.js";
import { TEXT } from "./palette.js";

const LEADING = 1.14;
const segmenter = new Intl.Segmenter();
/** @type {ReturnType<typeof memo<{size: number, lines: string[]}>>} */
const fittings = memo(2000);

/** @param {string} text */
export const graphemes = (text) => Array.from(segmenter.segment(text), (part) => part.segment);

/**
 * The longest start of `text` that fits, never cut inside a grapheme.
 * @param {Pen} pen @param {string} text @param {number} width
 */
function fittingStart(pen, text, width, ending = "") {
  const parts = graphemes(text);
  let [fits, tooMany] = [1, parts.length + 1];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (pen.measureText(parts.slice(0, count).join("") + ending).width <= width) fits = count;
    else tooMany = count;
  }
  return parts.slice(0, fits).join("");
}

/**
 * Breaks at spaces where it can. The last line takes whatever is left, and may be too wide.
 * @param {Pen} pen @param {string} text @param {number} width @param {number} most
 * @param {boolean} splitWords
 * @returns {string[]}
 */
function wrap(pen, text, width, most, splitWords) {
  if (most <= 1 || pen.measureText(text).width <= width) return [text];
  const start = fittingStart(pen, text, width);
  const space = text.lastIndexOf(" ", start.length);
  if (space <= 0 && !splitWords) return [text];
  const line = space > 0 ? text.slice(0, space) : start;
  return [line, ...wrap(pen, text.slice(line.length).trimStart(), width, most - 1, splitWords)];
}

/**
 * @param {Pen} pen @param {string} text @param {Box} box
 * @param {number} largest @param {number} least @param {string} face @param {number} mostLines
 */
function fit(pen, text, { width, height }, largest, least, face, mostLines) {
  for (let size = largest; ; size = Math.max(least, size * 0.9)) {
    pen.font = `600 ${size}px ${face}`;
    const most = Math.min(mostLines, Math.floor(height / (size * LEADING)));
    const lines = wrap(pen, text, width, most, size <= Math.max(least, largest / 2));
    const last = lines.length - 1;
    if (pen.measureText(lines[last]).width <= width) return { size, lines };
    if (size <= least) {
      lines[last] = `${fittingStart(pen, lines[last], width, "…").trimEnd()}…`;
      return { size, lines };
    }
  }
}

/**
 * Writes text as large as fits its box: it wraps, then shrinks, and is cut only at the least size.
 * @param {Pen} pen @param {string} text @param {Box} box
 * @param {{size: number, least?: number, colour?: string, face?: string, lines?: number,
 *   align?: "left" | "center" | "right", top?: boolean}} style
 */
export function write(pen, text, box, style) {
  const { colour = TEXT, face = PLAIN, align = "center", lines: most = 4, least = 10 } = style;
  const largest = Math.min(style.size, box.height / LEADING);
  if (!text || largest <= 0) return;
  const { size, lines } = fittings([text, box.width, box.height, largest, least, face, most], () =>
    fit(pen, text, box, largest, Math.min(least, largest), face, most),
  );
  pen.font = `600 ${size}px ${face}`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[align];
  const top = box.y + (style.top ? 0 : (box.height - lines.length * size * LEADING) / 2);
  lines.forEach((line, index) => {
    pen.fillText(line, x, top + size * ((index + 0.5) * LEADING + 0.35));
  });
}
