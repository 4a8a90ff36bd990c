import { drawCard } from "../../stage/board.js";
import { drawBowl } from "../../stage/bowl.js";
import { circleIn, inset, rows, scaled } from "../../stage/layout.js";
import { drawLaurel } from "../../stage/medallion.js";
import { faint, rule } from "../../stage/paint.js";
import { FINISH, GOLD, MUTED } from "../../stage/palette.js";
import { TITLE, write } from "../../stage/text.js";

/** The season's name, and the way to take part if there is one. @param {Frame} frame @param {Poster} poster */
export function poster({ pen, safe, view }, { line, ask, address }) {
  const card = inset(safe, 0, 4);
  drawCard(pen, card, faint(GOLD, 0.7));
  drawCard(pen, inset(card, 5), faint(GOLD, 0.25));
  const shares = [6, 20, 3, address ? 40 : 52, 13, ...(address ? [6, 12] : [0, 0])];
  const [above, name, , figure, words, asking, plate] = rows(inset(card, 22, 20), shares);
  write(pen, "Announcing", above, { size: 16, face: TITLE, colour: MUTED });
  write(pen, view.season?.name ?? "", name, { size: 44, face: TITLE, colour: GOLD });
  rule(pen, name);
  drawLaurel(pen, circleIn(figure));
  drawBowl(pen, scaled(circleIn(figure), 0.6), 0);
  write(pen, line, words, { size: 22 });
  if (!address) return;
  write(pen, ask, asking, { size: 15, colour: MUTED });
  drawCard(pen, plate, GOLD, FINISH.right);
  write(pen, address, inset(plate, 10, 4), { size: 24, least: 8, colour: GOLD });
}
