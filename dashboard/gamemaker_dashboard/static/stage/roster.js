/**
 * A gallery of tributes, as large as their number allows.
 *
 * @typedef {object} Sitter
 * @property {Tribute} tribute
 * @property {string[]} notes Where there is room for only one, the last is kept.
 * @property {string} [colour] Of the last note.
 * @property {number} [gone] As for a medallion.
 * @property {number} [opacity]
 * @property {boolean} [wreathed] In a victor's laurels.
 *
 * @typedef {(room: Box, style: import("./text.js").Style) => number} NameSize What all names share.
 */
import { circleIn, columns, inset, rows } from "./layout.js";
import { drawLaurel, drawMedallion } from "./medallion.js";
import { clamp } from "./motion.js";
import { layer } from "./paint.js";
import { MUTED, TEXT } from "./palette.js";
import { sharedSize, write } from "./text.js";

const LEAST_NOTE_HEIGHT = 10;
// The roster takes the first of these whose cells come out tall enough. Shape is width over height.
const STYLES = [
  { shape: 0.86, leastHeight: 84, drawCell: drawCard },
  { shape: 3.6, leastHeight: 14, drawCell: drawLine },
  { shape: 1, leastHeight: 0, drawCell: drawToken },
];

/** Upright, long names need a larger card, or else a longer line. @param {string[]} names */
function uprightStyles(names) {
  const [card, ...rest] = STYLES;
  const longest = Math.max(...names.map(({ length }) => length));
  return [
    { ...card, leastHeight: Math.max(card.leastHeight, Math.min(longest * 4.2, 200)) },
    { shape: clamp(1 + longest * 0.27, 3.6, 9), leastHeight: 26, drawCell: drawLine },
    ...rest,
  ];
}

/** The grid that gives cells of a shape the most room. @param {Box} box @param {number} count @param {number} shape */
export function bestGrid(box, count, shape) {
  let best = { across: 1, down: 1, size: 0 };
  for (let down = 1; down <= count; down++) {
    const across = Math.ceil(count / down);
    const size = Math.min(box.width / across / shape, box.height / down, 320);
    if (size > best.size) best = { across, down, size };
  }
  return best;
}

/** All of `names` are written at one size. @param {Frame} frame @param {Box} box @param {Sitter[]} sitters */
export function drawRoster(
  frame,
  box,
  sitters,
  names = sitters.map(({ tribute }) => tribute.name),
) {
  for (const { shape, leastHeight, drawCell } of frame.portrait ? uprightStyles(names) : STYLES) {
    const { across, down, size } = bestGrid(box, sitters.length, shape);
    if (size < leastHeight) continue;
    const width = Math.min(box.width / across, size * shape * 1.4);
    const height = Math.min(box.height / down, size * 1.3);
    const grid = inset(box, (box.width - width * across) / 2, (box.height - height * down) / 2);
    let shared = 0;
    /** @type {NameSize} */
    const sizeIn = (room, style) => {
      shared ||= sharedSize(frame, names, room, style);
      return shared;
    };
    sitters.forEach((sitter, index) => {
      const row = Math.floor(index / across);
      const missing = drawCell === drawCard ? Math.max(0, (row + 1) * across - sitters.length) : 0;
      const x = grid.x + width * ((index % across) + missing / 2);
      const cell = { x, y: grid.y + height * row, width, height };
      layer(frame.pen, sitter.opacity ?? 1, () => drawCell(frame, cell, sitter, sizeIn));
    });
    return;
  }
}

/** @param {Frame} frame @param {Box} box @param {Sitter} sitter */
function drawToken({ pen }, box, { tribute, gone, wreathed }) {
  if (wreathed) drawLaurel(pen, circleIn(box, 0.98));
  drawMedallion(pen, circleIn(box, wreathed ? 0.66 : 0.9), tribute, gone);
}

/** @param {Frame} frame @param {Box} box @param {Sitter} sitter @param {NameSize} sizeIn */
function drawCard(frame, box, sitter, sizeIn) {
  const shares = sitter.notes.length ? [55, 20, 21, 4] : [67, 33, 0];
  const [portrait, name, note] = rows(inset(box, 3, 1), shares);
  drawToken(frame, portrait, sitter);
  const size = sizeIn(name, { size: Math.min(34, box.height * 0.14), least: 8 });
  write(frame.pen, sitter.tribute.name, name, {
    size,
    least: 8,
    colour: sitter.gone ? MUTED : TEXT,
  });
  drawNotes(frame, note, sitter, "center", Math.min(18, size * 0.85));
}

/** @param {Frame} frame @param {Box} box @param {Sitter} sitter @param {NameSize} sizeIn */
function drawLine(frame, box, sitter, sizeIn) {
  const side = Math.min(box.height, box.width * 0.28);
  const row = inset(box, 0, (box.height - Math.min(box.height, side * 1.1)) / 2);
  const [portrait, , words] = columns(row, [side, 3, box.width - side - 6, 3]);
  const roomy = box.height >= 26 && sitter.notes.some(Boolean);
  const [, name, note] = rows(words, roomy ? [8, 52, 32, 8] : [0, 1, 0]);
  const style = /** @type {const} */ ({ least: 8, align: "left" });
  const size = sizeIn(name, { ...style, size: Math.min(17, Math.max(11, side * 0.48)) });
  const colour = sitter.gone ? MUTED : TEXT;
  drawToken(frame, portrait, sitter);
  write(frame.pen, sitter.tribute.name, name, { ...style, size, colour });
  drawNotes(frame, note, sitter, "left", size * 0.9);
}

/** @param {Frame} frame @param {Box} box @param {Sitter} sitter @param {"left" | "center"} align @param {number} size */
function drawNotes({ pen }, box, { notes, colour = MUTED }, align, size) {
  const room = box.height >= 2 * LEAST_NOTE_HEIGHT ? 2 : 1;
  const kept = notes.filter(Boolean).slice(-room);
  const lines = rows(box, Array(room).fill(1));
  kept.forEach((note, index) => {
    const ink = index === kept.length - 1 ? colour : MUTED;
    write(pen, note, lines[index], { size, least: 7, colour: ink, align, lines: 1 });
  });
}
