/**
 * Training Days tokens. Each has its seat's colour and initials, so colour alone never tells.
 *
 * @typedef {Player & {initials: string}} Seat
 */
/** @import {Box, Circle} from "./layout.js" */
/** @import {Pen} from "./paint.js" */
/** @import {Player, Token} from "./view.js" */
import { packed, scaled, squareRound } from "./layout.js";
import { monogram } from "./medallion.js";
import { disc, faint, ring, ticks } from "./paint.js";
import { BACKGROUND } from "./palette.js";
import { graphemes, write } from "./text.js";

/** Cato and Clove become Ca and Cl. @param {Player[]} players @returns {Seat[]} */
export function seated(players) {
  const choices = players.map(({ name }, seat) => {
    const letters = graphemes(name).filter((part) => /[\p{L}\p{N}]/u.test(part));
    const [first] = graphemes(monogram(name));
    return [first, monogram(name), first + (letters[1] ?? ""), first + (seat + 1)];
  });
  return players.map((player, seat) => {
    const others = choices.filter((_, other) => other !== seat).flat();
    const initials = choices[seat].find((choice) => !others.includes(choice));
    return { ...player, initials: initials ?? String(seat + 1) };
  });
}

/** @param {Pen} pen @param {Circle} circle @param {Seat} seat */
export function drawToken(pen, circle, { colour, initials }) {
  const { radius } = circle;
  disc(pen, circle, colour);
  if (radius > 10) ticks(pen, circle, 0.84, 8, faint(BACKGROUND, 0.45), radius * 0.2);
  ring(pen, circle, BACKGROUND, radius * 0.08);
  const style = { size: radius * 1.15, least: 1, colour: BACKGROUND, lines: 1 };
  write(pen, initials, squareRound(scaled(circle, 0.76)), style);
}

/** @param {Pen} pen @param {Box} box @param {Token[]} tokens @param {Seat[]} seats */
export function drawTokens(pen, box, tokens, seats) {
  packed(box, tokens.length, 52).forEach((place, index) => {
    const { seat, value } = tokens[index];
    if (value === null) drawToken(pen, scaled(place, 0.94), seats[seat]);
    else drawFaceUp(pen, scaled(place, 0.94), seats[seat], value);
  });
}

/** @param {Pen} pen @param {Circle} circle @param {Seat} seat @param {number} value */
function drawFaceUp(pen, circle, seat, value) {
  const { x, y, radius } = circle;
  const badge = { x: x + radius * 0.5, y: y + radius * 0.5, radius: radius * 0.5 };
  const face = { x: x - radius * 0.2, y: y - radius * 0.2, radius: radius * 0.8 };
  drawToken(pen, face, seat);
  disc(pen, badge, BACKGROUND);
  ring(pen, badge, seat.colour, radius * 0.06);
  write(pen, String(value), squareRound(badge), { size: radius, least: 1 });
}
