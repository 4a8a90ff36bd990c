/** A tribute's season: each day's risk as a bar, and their figures. */
import { columns, inset, rows } from "./layout.js";
import { clamp } from "./motion.js";
import { faint, layer, slab } from "./paint.js";
import { GOLD, MUTED, RED, TEXT } from "./palette.js";
import { write } from "./text.js";

const WIDEST_DAY = 40;

/**
 * @param {Pen} pen @param {Box} box @param {TributeFigures["days"]} days @param {number} size Of its words.
 * @param {number} progress The bars rise one after another.
 */
export function drawRisks(pen, box, days, size, progress = 1) {
  if (days.length < 2) return;
  const [chart, , foot] = rows(box, [box.height - size * 1.5, size * 0.2, size * 1.3]);
  const track = inset(chart, Math.max(0, chart.width - WIDEST_DAY * days.length) / 2, 0);
  const greatest = Math.max(...days.map(({ risk }) => risk)) || 1;
  columns(track, Array(days.length).fill(1)).forEach((place, index) => {
    const { risk, mark } = days[index];
    const risen = clamp(progress * days.length - index);
    const height = Math.max(1.5, (place.height * risen * risk) / greatest);
    const bar = {
      ...inset(place, place.width * 0.14, 0),
      y: place.y + place.height - height,
      height,
    };
    slab(pen, bar, mark === "fell" ? RED : mark ? GOLD : faint(TEXT, 0.26), 1.5);
  });
  const words = `Risk of falling, Day ${days[0].day} to Day ${days[days.length - 1].day}`;
  write(pen, words, foot, { size, least: 7, colour: MUTED, lines: 1 });
}

/**
 * Side by side, each on a tile.
 * @param {Pen} pen @param {Box} box @param {Figure[]} figures @param {number} progress
 */
export function drawFigures(pen, box, figures, progress = 1) {
  columns(inset(box, -3, 0), Array(figures.length).fill(1)).forEach((place, index) => {
    const { label, value, note } = figures[index];
    const tile = inset(place, 3);
    const [, above, middle, below] = rows(inset(tile, 4, 0), [8, 20, 44, 20, 8]);
    const small = { size: tile.height * 0.16, least: 6, colour: MUTED, lines: 1 };
    layer(pen, clamp(progress * figures.length - index), () => {
      slab(pen, tile, faint(TEXT, 0.07), 6);
      write(pen, label.toUpperCase(), above, small);
      write(pen, value, middle, { size: tile.height * 0.4, least: 8, colour: GOLD, lines: 1 });
      write(pen, note, below, small);
    });
  });
}
