/**
 * A league table: a medallion, a name, a bar and some figures for each row.
 *
 * @typedef {object} Rank
 * @property {Pick<Tribute, "name" | "portrait">} who
 * @property {number} value The bar's length, against the greatest. Below zero, there is no bar.
 * @property {string[]} figures One under each heading. The last is the one that matters most.
 */
import { drawList } from "./board.js";
import { circleIn, columns, inset } from "./layout.js";
import { drawMedallion } from "./medallion.js";
import { clamp } from "./motion.js";
import { faint, slab } from "./paint.js";
import { GOLD, MUTED, TEXT } from "./palette.js";
import { sharedSize, write } from "./text.js";

/**
 * @param {Frame} frame @param {Box} box @param {string[]} headings @param {Rank[]} ranks
 * @param {number} top The greatest value, if this is only part of the table.
 */
export function drawRanking(frame, box, headings, ranks, top = 0) {
  const { pen, portrait } = frame;
  const greatest = Math.max(top, ...ranks.map(({ value }) => value)) || 1;
  const leastWidth = headings.length > 1 ? 380 : portrait ? 170 : 200;
  const names = ranks.map(({ who }) => who.name);
  let shared = 0;

  /** @param {Box} row @param {number} height */
  function cells(row, height) {
    const figure = clamp(row.width * 0.135, 46, 104);
    const name = row.width - height - 12 - figure * headings.length;
    const widths = [height, 6, name, ...headings.map(() => figure), 6];
    const [face, , words, ...figures] = columns(row, widths);
    return { face, words, figures };
  }

  drawList(frame, box, ranks, {
    heights: portrait ? [15, 15, 62] : [28, 44, 84],
    leastWidth,
    header: portrait ? 15 : 20,
    drawHeader(row, height) {
      const { figures } = cells(row, height);
      const size = portrait ? 10 : row.width > 500 ? 16 : 12;
      headings.forEach((heading, index) => {
        write(pen, heading, figures[index], { size, least: 7, colour: MUTED, align: "right" });
      });
    },
    drawRow(row, { who, value, figures: texts }) {
      const { face, words, figures } = cells(row, row.height);
      const size = clamp(
        row.height * (portrait ? 0.7 : 0.56),
        11,
        Math.min(32, (18.2 * row.width) / leastWidth),
      );
      drawBar(frame, row, figures[0].x + figures[0].width / 3, clamp(value / greatest));
      drawMedallion(pen, circleIn(face, 0.92), who);
      const room = inset(words, 0, Math.max(1, row.height * 0.2 - 2));
      const style = /** @type {const} */ ({ size, least: 8, align: "left", lines: 2 });
      shared ||= sharedSize(frame, names, room, style);
      write(pen, who.name, room, { ...style, size: shared });
      texts.forEach((text, index) => {
        const colour = value < 0 ? MUTED : index === texts.length - 1 ? GOLD : index ? TEXT : MUTED;
        const fitted = Math.min(size, figures[index].width * (texts.length > 1 ? 0.3 : 0.45));
        write(pen, text, figures[index], { size: fitted, colour, align: "right", lines: 1 });
      });
    },
  });
}

/**
 * It runs below the name, which may be longer, and stops short of the figures.
 * @param {Frame} frame @param {Box} row @param {number} end @param {number} length
 */
function drawBar({ pen }, row, end, length) {
  const band = inset(row, 0, Math.max(0.7, row.height * 0.08));
  const track = { ...band, x: row.x + row.height / 2, width: row.width - row.height / 2 };
  const start = row.height / 2;
  const width = length > 0 ? start + (end - track.x - start) * length : 0;
  const thick = Math.max(1, row.height * 0.09);
  slab(pen, track, faint(TEXT, 0.07), 3);
  slab(pen, { ...track, y: track.y + track.height - thick, width, height: thick }, GOLD);
}
