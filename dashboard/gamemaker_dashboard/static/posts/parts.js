/** What several painters share. */
import { drawBoard } from "../stage/board.js";
import { inset, rows, scaled } from "../stage/layout.js";
import { drawMedallion } from "../stage/medallion.js";
import { disc, faint, radial, ring, ticks } from "../stage/paint.js";
import { LIGHT, MUTED } from "../stage/palette.js";
import { heightOf, write } from "../stage/text.js";

/**
 * Draws the heading and a quiet line at the foot, and returns the room between them.
 * @param {Frame} frame @param {string} title @param {string} line
 */
export function drawBoardWithNote(frame, title, line) {
  const body = drawBoard(frame, title);
  const style = { size: 13, least: 8, colour: MUTED, lines: 3 };
  const height = line ? heightOf(frame.pen, line, body.width - 24, style) + 8 : 0;
  const [room, foot] = rows(body, [body.height - height, height]);
  write(frame.pen, line, inset(foot, 12, 0), style);
  return room;
}

/** Boxes of those heights, down the middle of a box. @param {Box} box @param {number[]} heights */
export function centred(box, heights) {
  const spare = Math.max(0, box.height - heights.reduce((sum, each) => sum + each, 0));
  return rows(inset(box, 0, spare / 2), heights);
}

/** @param {Pen} pen @param {Circle} circle @param {string} colour */
export function drawHalo(pen, circle, colour) {
  const [halo, strength] = [scaled(circle, 1.25), LIGHT ? 0.4 : 1];
  const glow = [1, 0.4, 0].map((share) => faint(colour, share * strength));
  disc(pen, halo, radial(pen, halo, glow));
}

/** A face in a ring of light. @param {Pen} pen @param {Circle} circle @param {Tribute} who @param {string} colour */
export function drawHonoured(pen, circle, who, colour) {
  drawHalo(pen, circle, colour);
  ticks(pen, scaled(circle, 0.98), 0.95, 72, faint(colour, 0.6), 0.8);
  ring(pen, scaled(circle, 0.9), colour, 1);
  drawMedallion(pen, scaled(circle, 0.85), who);
}
