/** @import {Frame, Painter} from "../frame.js" */
/** @import {Box} from "../layout.js" */
/** @import {TitleScene, Tribute} from "../view.js" */
import { drawPlate } from "../captions.js";
import { TITLE } from "../fonts.js";
import { circleIn, columns, inset, rows, scaled } from "../layout.js";
import { drawLaurel, drawMedallion, drawSeal } from "../medallion.js";
import { rule } from "../paint.js";
import { GOLD, MUTED, RED, TEXT } from "../palette.js";
import { write } from "../text.js";
import { districtOf, standing } from "../words.js";

const STANDBY = "The Games will begin shortly";

// The roster takes the first of these whose cells come out tall enough. Shape is width over height.
const ROSTER_STYLES = [
  { shape: 0.92, leastHeight: 84, drawCell: drawCard },
  { shape: 3.6, leastHeight: 14, drawCell: drawLine },
  { shape: 1, leastHeight: 0, drawCell: drawToken },
];

/** @type {Painter<TitleScene>} */
export const title = {
  describe: ({ season }) => (season ? `${season.name}. ${standing(season)}` : STANDBY),

  draw(frame) {
    const { pen, view, safe, portrait } = frame;
    if (!view.season) return drawStandby(frame);
    drawPlate(frame, safe);
    const [heading, , roster] = rows(safe, portrait ? [17, 2, 81] : [20, 3, 77]);
    const [name, day] = rows(heading, [60, 30, 10]);
    write(pen, view.season.name, name, { size: 46, face: TITLE, colour: GOLD });
    write(pen, standing(view.season), day, { size: portrait ? 14 : 19 });
    rule(pen, heading);
    drawRoster(frame, roster, view.season.tributes);
  },
};

/** @param {Frame} frame */
function drawStandby(frame) {
  const { pen, safe } = frame;
  const [, emblem, words] = rows(safe, [6, 60, 26, 8]);
  const [name, promise] = rows(words, [62, 38]);
  drawLaurel(pen, circleIn(emblem));
  drawSeal(pen, scaled(circleIn(emblem), 0.64), "G");
  drawPlate(frame, words);
  write(pen, "Gamemaker", name, { size: 54, face: TITLE, colour: GOLD });
  write(pen, STANDBY, promise, { size: 20, colour: MUTED });
}

/** The grid that gives cells of a shape the most room. @param {Box} box @param {number} count @param {number} shape */
function bestGrid(box, count, shape) {
  let best = { across: 1, down: 1, size: 0 };
  for (let down = 1; down <= count; down++) {
    const across = Math.ceil(count / down);
    const size = Math.min(box.width / across / shape, box.height / down, 270);
    if (size > best.size) best = { across, down, size };
  }
  return best;
}

/** @param {Frame} frame @param {Box} box @param {Tribute[]} tributes */
function drawRoster(frame, box, tributes) {
  for (const { shape, leastHeight, drawCell } of ROSTER_STYLES) {
    const { across, down, size } = bestGrid(box, tributes.length, shape);
    if (size < leastHeight) continue;
    const width = Math.min(box.width / across, size * shape * 1.4);
    const height = Math.min(box.height / down, size * 1.15);
    const grid = inset(box, (box.width - width * across) / 2, (box.height - height * down) / 2);
    tributes.forEach((tribute, index) => {
      const row = Math.floor(index / across);
      const missing = drawCell === drawCard ? Math.max(0, (row + 1) * across - tributes.length) : 0;
      const x = grid.x + width * ((index % across) + missing / 2);
      drawCell(frame, { x, y: grid.y + height * row, width, height }, tribute);
    });
    return;
  }
}

/** @param {Frame} frame @param {Box} box @param {Tribute} tribute */
function drawToken({ pen }, box, tribute) {
  drawMedallion(pen, circleIn(box, 0.88), tribute, tribute.left ? 1 : 0);
}

/** @param {Frame} frame @param {Box} box @param {Tribute} tribute */
function drawCard(frame, box, tribute) {
  const [portrait, name, note] = rows(inset(box, 4, 1), [56, 27, 12, 5]);
  drawToken(frame, portrait, tribute);
  const size = Math.min(30, box.height * 0.14);
  write(frame.pen, tribute.name, name, { size, colour: tribute.left ? MUTED : TEXT });
  drawNote(frame, note, tribute, "center");
}

/** @param {Frame} frame @param {Box} box @param {Tribute} tribute */
function drawLine(frame, box, tribute) {
  const side = Math.min(box.height, box.width * 0.28);
  const [portrait, , words] = columns(box, [side, 3, box.width - side - 6, 3]);
  const roomy = box.height >= 36 && Boolean(tribute.left || tribute.district);
  const [, name, note] = rows(words, roomy ? [10, 50, 30, 10] : [0, 1, 0]);
  const size = Math.min(17, Math.max(11, side * 0.48));
  drawToken(frame, portrait, tribute);
  write(frame.pen, tribute.name, name, {
    size,
    colour: tribute.left ? MUTED : TEXT,
    align: "left",
  });
  drawNote(frame, note, tribute, "left");
}

/** @param {Frame} frame @param {Box} box @param {Tribute} tribute @param {"left" | "center"} align */
function drawNote({ pen }, box, tribute, align) {
  const { left } = tribute;
  const fell = left && left.cause !== "withdrew";
  const note = fell ? `Fell on Day ${left.day}` : left ? "Withdrew" : districtOf(tribute);
  write(pen, note, box, { size: 16, least: 8, colour: fell ? RED : MUTED, align, lines: 1 });
}
