import { drawBoard } from "../../stage/board.js";
import { circleIn, columns, inset, rows } from "../../stage/layout.js";
import { clamp } from "../../stage/motion.js";
import { faint, slab } from "../../stage/paint.js";
import { RED, TEXT } from "../../stage/palette.js";
import { heightOf, sharedSize, TITLE, write } from "../../stage/text.js";
import { signed, tributeOf } from "../../stage/words.js";
import { drawHonoured } from "../parts.js";

const NAME = 54;
const LEAST_FACE = 96;

/** The face is not struck through: this is their farewell. @param {Frame} frame @param {Farewell} farewell */
export function farewell(frame, { tribute, facts, line, lines, verdict }) {
  const { pen } = frame;
  const body = drawBoard(frame, "Fallen", undefined, RED);
  const story = { size: line.length > 120 ? 14 : 16, least: 8, lines: 12 };
  const ruling = { size: verdict.length > 120 ? 12 : 15, least: 8, lines: 12, colour: RED };
  const told = heightOf(pen, line, body.width - 24, story) + 14;
  const summed = heightOf(pen, verdict, body.width - 24, ruling) + 10;
  const each = clamp((body.height - told - summed - NAME - LEAST_FACE) / lines.length, 16, 22);
  const heights = [told, each * lines.length, summed];
  const spare = Math.max(56, body.height - heights.reduce((sum, height) => sum + height));
  const [top, words, why, foot] = rows(body, [spare, ...heights]);
  drawWho(frame, top, tributeOf(frame.view, tribute), facts.join(" · "));
  write(pen, line, inset(words, 12, 3), story);
  drawLines(frame, inset(why, 12, 0), lines);
  write(pen, verdict, inset(foot, 12, 2), ruling);
}

/** With little room, the name goes beside the face. @param {Frame} frame @param {Box} box @param {Tribute} who @param {string} facts */
function drawWho({ pen }, box, who, facts) {
  const stacked = box.height >= NAME + LEAST_FACE - 1;
  const side = Math.min(box.height, 104);
  const [face, , words] = stacked
    ? rows(box, [box.height - NAME, 0, NAME])
    : columns(inset(box, 12, 0), [side, 10, box.width - side - 34]);
  const [name, detail] = rows(inset(words, 0, (words.height - NAME) / 2), [36, 18]);
  const align = stacked ? "center" : "left";
  drawHonoured(pen, circleIn(face, 0.96), who, RED);
  write(pen, who.name, name, { size: 30, face: TITLE, align });
  write(pen, facts, detail, { size: 14, least: 8, colour: RED, align });
}

/** @param {Frame} frame @param {Box} box @param {Line[]} lines */
function drawLines(frame, box, lines) {
  const { pen } = frame;
  const reasons = lines.map(({ reason }) => reason[0].toUpperCase() + reason.slice(1));
  const style = /** @type {const} */ ({ size: 13.5, least: 5, align: "left", lines: 3 });
  rows(box, Array(lines.length).fill(1)).forEach((row, index) => {
    const band = inset(row, 0, 1);
    const [swatch, , words, figure] = columns(band, [1, 2.5, 82, 12, 2.5]);
    // One very long reason shrinks alone.
    const size = Math.max(11, sharedSize(frame, reasons, words, style));
    slab(pen, band, faint(TEXT, 0.07), 3);
    slab(pen, swatch, lines[index].colour, 2);
    write(pen, reasons[index], words, { ...style, size });
    write(pen, signed(lines[index].entries), figure, {
      size: 15,
      least: 6,
      align: "right",
      lines: 1,
    });
  });
}
