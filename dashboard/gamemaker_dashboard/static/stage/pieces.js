/**
 * Training Days cards and tokens. A token has its seat's initials, so colour alone never tells.
 *
 * @typedef {Player & {initials: string}} Seat
 */
import { drawCard } from "./board.js";
import { circleIn, columns, inset, packed, rows, scaled, squareRound } from "./layout.js";
import { drawLaurel, monogram } from "./medallion.js";
import { clamp } from "./motion.js";
import { disc, faint, layer, metal, ring, slab, star, ticks } from "./paint.js";
import { BACKGROUND, GOLD, INK, LIGHT, MUTED, SURFACE, TEXT } from "./palette.js";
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
  if (radius > 10) ticks(pen, circle, 0.84, 8, faint(INK, 0.45), radius * 0.2);
  ring(pen, circle, INK, radius * 0.08);
  const style = { size: radius * 1.15, least: 1, colour: INK, lines: 1 };
  write(pen, initials, squareRound(scaled(circle, 0.76)), style);
}

/** @param {Pen} pen @param {Box} box @param {Token[]} tokens @param {Seat[]} seats */
function drawTokens(pen, box, tokens, seats) {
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

export const UNCLAIMED = "Unclaimed";
export const ORIGINS = { printed: "Printed card", house: "House card" };

/** @param {Pen} pen @param {Box} box @param {Card} card @param {Seat[]} seats */
export function drawChallenge(pen, box, card, seats) {
  const band = clamp(box.height * 0.14, 14, 28);
  const foot = band * 0.6;
  const [top, face, origin] = rows(box, [band, box.height - band - foot, foot]);
  const lettering = card.attributes.length ? [33, 17] : [50, 0];
  const [, name, attributes, , well] = rows(inset(face, 6, 0), [2, ...lettering, 2, 42, 4]);
  const size = clamp(Math.min(box.width * 0.14, box.height * 0.19), 11, 26);
  slab(pen, box, card.colour, 8);
  slab(pen, inset(face, 2, 0), SURFACE, 6);
  write(pen, ORIGINS[card.origin], origin, { size: foot * 0.8, colour: INK });
  drawBand(pen, inset(top, 6, 0), card);
  write(pen, card.name, name, { size, least: 7, lines: 3 });
  write(pen, card.attributes.join(" + "), attributes, {
    size: size * 0.82,
    least: 7,
    colour: LIGHT ? TEXT : card.colour,
    lines: 1,
  });
  slab(pen, well, faint(BACKGROUND, 0.7), 5);
  if (card.result) drawResult(pen, inset(well, 2), card.result.winner, seats);
  else drawTokens(pen, inset(well, 1.5), card.tokens, seats);
}

/** @param {Pen} pen @param {Box} box @param {Card} card */
function drawBand(pen, box, { label, approval }) {
  const { width, height } = box;
  const [words, mark, points] = columns(box, [width - height * 1.5, height * 0.75, height * 0.75]);
  const style = { least: 6, colour: INK, lines: 1 };
  write(pen, label, words, { ...style, size: height * 0.66, align: "left" });
  star(pen, circleIn(mark, 0.85), INK);
  write(pen, String(approval), points, { ...style, size: height * 0.85 });
}

/** @param {Pen} pen @param {Box} box @param {number | null} winner @param {Seat[]} seats */
function drawResult(pen, box, winner, seats) {
  if (winner === null) return write(pen, UNCLAIMED, box, { size: 14, colour: MUTED });
  const side = Math.min(box.height, box.width * 0.24);
  const [face, , words] = columns(box, [side, 3, box.width - side - 3]);
  drawToken(pen, circleIn(face), seats[winner]);
  write(pen, `Won by ${seats[winner].name}`, words, {
    size: 16,
    least: 7,
    align: "left",
    lines: 2,
  });
}

/** The deck, fanned out face down. @param {Pen} pen @param {Box} box */
export function drawDeck(pen, box) {
  const { x, y, radius } = circleIn(box, 0.8);
  const back = { x: -radius * 0.7, y: -radius * 3, width: radius * 1.4, height: radius * 2 };
  for (const lean of [-0.3, 0.3, 0]) {
    layer(pen, 1, () => {
      const emblem = circleIn(back, 0.74);
      pen.translate(x, y + radius * 2);
      pen.rotate(lean);
      drawCard(pen, back, GOLD);
      drawCard(pen, inset(back, radius * 0.07), faint(GOLD, 0.35));
      drawLaurel(pen, emblem);
      star(pen, scaled(emblem, 0.45), metal(pen, emblem));
    });
  }
}
