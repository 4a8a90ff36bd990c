import { memo } from "./cache.js";
import { PLAIN, TEXT } from "./palette.js";

export { PLAIN, TITLE } from "./palette.js";

const LEADING = 1.14;
const LEAST_SHARED = 12;
// After spaces, after a hyphen within a word, and within the scripts that are written without spaces.
const BREAKS =
  / +|\p{L}-(?=\p{L})|[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}]\p{M}*(?=\p{L})/gu;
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

/** Where the last whole word within a length ends, or 0. @param {string} text @param {number} length */
function lastBreak(text, length) {
  const ends = Array.from(text.matchAll(BREAKS), (found) => found.index + found[0].length);
  return ends.filter((end) => text.slice(0, end).trimEnd().length <= length).pop() ?? 0;
}

/**
 * Breaks between words where it can. The last line takes whatever is left, and may be too wide.
 * @param {Pen} pen @param {string} text @param {number} width @param {number} most
 * @param {boolean} splitWords
 * @returns {string[]}
 */
function wrap(pen, text, width, most, splitWords) {
  if (most <= 1 || pen.measureText(text).width <= width) return [text];
  const { length } = fittingStart(pen, text, width);
  const end = lastBreak(text, length) || (splitWords ? length : 0);
  if (!end) return [text];
  const rest = wrap(pen, text.slice(end).trimStart(), width, most - 1, splitWords);
  return [text.slice(0, end).trimEnd(), ...rest];
}

/** @param {string} line */
const isOneWord = (line) => !lastBreak(line, line.length);

/**
 * Gives a stranded last word the company of the one before it. Null if there is no room for that.
 * @param {Pen} pen @param {string} text @param {string[]} lines @param {number} width
 */
function unstranded(pen, text, lines, width) {
  const [before, last] = lines.slice(-2);
  if (!last || !isOneWord(last) || isOneWord(before)) return lines;
  const end = lastBreak(before, before.length - 1);
  const joined = text.slice(text.lastIndexOf(before, text.length - last.length - 1) + end);
  if (pen.measureText(joined).width > width) return null;
  return [...lines.slice(0, -2), before.slice(0, end).trimEnd(), joined];
}

/**
 * As many lines, but of much the same length.
 * @param {Pen} pen @param {string} text @param {string[]} lines @param {number} width
 */
function balanced(pen, text, lines, width) {
  const even = pen.measureText(text).width / lines.length;
  for (let narrower = even; lines.length > 1 && narrower < width; narrower *= 1.06) {
    const tried = wrap(pen, text, narrower, lines.length, false);
    if (pen.measureText(tried[tried.length - 1]).width <= narrower) return tried;
  }
  return lines;
}

/**
 * Whole words at any size come before split ones, and those before an ellipsis.
 * @param {Pen} pen @param {string} text @param {Box} box
 * @param {{largest: number, least: number, face: string, most: number, centred: boolean}} style
 */
function fit(pen, text, { width, height }, { largest, least, face, most, centred }) {
  let lines = [text];
  for (const splitWords of [false, true]) {
    const first = splitWords ? Math.max(least, largest / 2) : largest;
    for (let size = first; ; size = Math.max(least, size * 0.9)) {
      pen.font = `600 ${size}px ${face}`;
      const room = Math.min(most, Math.floor(height / (size * LEADING)));
      lines = wrap(pen, text, width, room, splitWords);
      if (pen.measureText(lines[lines.length - 1]).width <= width) {
        if (splitWords) return { size, lines };
        const even = centred ? balanced(pen, text, lines, width) : lines;
        const ended = unstranded(pen, text, even, width);
        if (ended || size <= least) return { size, lines: ended ?? even };
      }
      if (size <= least) break;
    }
  }
  const cut = `${fittingStart(pen, lines[lines.length - 1], width, "…").trimEnd()}…`;
  return { size: least, lines: [...lines.slice(0, -1), cut] };
}

/**
 * @typedef {{size: number, least?: number, colour?: string, face?: string, lines?: number,
 *   align?: "left" | "center" | "right", top?: boolean}} Style
 * @param {Pen} pen @param {string} text @param {Box} box @param {Style} style
 */
function fitted(pen, text, box, { size, least = 10, face = PLAIN, lines = 4, align = "center" }) {
  const largest = Math.min(size, box.height / LEADING);
  const centred = align === "center";
  const style = { largest, least: Math.min(least, largest), face, most: lines, centred };
  // Rounded, so that the cells of a grid count as one size.
  const key = [
    text,
    box.width.toFixed(3),
    box.height.toFixed(3),
    largest.toFixed(3),
    least,
    face,
    lines,
    centred,
  ];
  return fittings(key, () => fit(pen, text, box, style));
}

/**
 * The largest size at which every text fits such a box. On a wide stage, one that would make the
 * rest too small to read shrinks alone.
 * @param {Frame} frame @param {string[]} texts @param {Box} box @param {Style} style
 */
export function sharedSize({ pen, portrait }, texts, box, style) {
  const sizes = texts.map((text) => fitted(pen, text, box, style).size);
  return Math.min(style.size, Math.max(portrait ? 0 : LEAST_SHARED, Math.min(...sizes)));
}

/** The height that text takes at that width and size. @param {Pen} pen @param {string} text @param {number} width @param {Style} style */
export function heightOf(pen, text, width, style) {
  if (!text) return 0;
  const { size, lines } = fitted(pen, text, { x: 0, y: 0, width, height: Infinity }, style);
  // A little over, so that rounding costs no line.
  return lines.length * size * LEADING + 0.01;
}

/**
 * Writes text as large as fits its box: it wraps, then shrinks, and is cut only at the least size.
 * @param {Pen} pen @param {string} text @param {Box} box @param {Style} style
 */
export function write(pen, text, box, style) {
  const { colour = TEXT, face = PLAIN, align = "center" } = style;
  if (!text || Math.min(style.size, box.height) <= 0) return;
  const { size, lines } = fitted(pen, text, box, style);
  pen.font = `600 ${size}px ${face}`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[align];
  const top = box.y + (style.top ? 0 : (box.height - lines.length * size * LEADING) / 2);
  lines.forEach((line, index) => {
    pen.fillText(line, x, top + size * ((index + 0.5) * LEADING + 0.35));
  });
}
