import { drawBoard } from "../../stage/board.js";
import { circleIn, inset, rows, scaled } from "../../stage/layout.js";
import { drawLaurel, drawMedallion } from "../../stage/medallion.js";
import { GOLD } from "../../stage/palette.js";
import { TITLE, write } from "../../stage/text.js";
import { tributeOf } from "../../stage/words.js";
import { drawHalo, drawHonoured } from "../parts.js";

const LONG_LINE = 140;

/** One tribute and their line. @param {Frame} frame @param {Spotlight} spotlight */
export function spotlight(frame, { title, tribute, wreathed, facts, line }) {
  const { pen } = frame;
  const who = tributeOf(frame.view, tribute);
  const room = line.length > LONG_LINE ? 32 : line ? 23 : 8;
  const [figure, name, detail, story] = rows(drawBoard(frame, title), [79 - room, 14, 7, room]);
  const circle = circleIn(figure);
  if (wreathed) {
    drawHalo(pen, circle, GOLD);
    drawLaurel(pen, circle);
    drawMedallion(pen, scaled(circle, 0.68), who);
  } else drawHonoured(pen, circle, who, GOLD);
  write(pen, who.name, inset(name, 6, 1), { size: 40, face: TITLE });
  write(pen, facts.join(" · "), detail, { size: 16, least: 8, colour: GOLD });
  write(pen, line, inset(story, 12, 5), { size: 19, least: 9, lines: 12 });
}
