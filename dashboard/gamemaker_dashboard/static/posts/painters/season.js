/** Looking back: one tribute's season, and the review's highlights. */
import { drawBoard } from "../../stage/board.js";
import { drawFigures, drawRisks } from "../../stage/figures.js";
import { circleIn, inset, packed, rows, scaled } from "../../stage/layout.js";
import { drawLaurel, drawMedallion } from "../../stage/medallion.js";
import { rule } from "../../stage/paint.js";
import { GOLD, MUTED } from "../../stage/palette.js";
import { TITLE, write } from "../../stage/text.js";
import { tributeOf } from "../../stage/words.js";
import { drawHalo, drawHonoured } from "../parts.js";

/** @param {Frame} frame @param {SeasonCard} card */
export function seasonCard({ pen, view, safe }, { tribute, facts, wreathed, days, figures }) {
  const who = tributeOf(view, tribute);
  const chart = days.length > 1 ? 12 : 0;
  const shares = [6, 2, 45 - chart, 10, 5, 1.5, chart, 1, 29.5];
  const [season, , face, name, detail, , risks, , tiles] = rows(inset(safe, 4, 0), shares);
  const circle = circleIn(face);
  write(pen, view.season?.name ?? "", season, { size: 17, least: 8, face: TITLE, colour: MUTED });
  rule(pen, season);
  if (wreathed) {
    drawHalo(pen, circle, GOLD);
    drawLaurel(pen, circle);
    drawMedallion(pen, scaled(circle, 0.68), who);
  } else drawHonoured(pen, circle, who, GOLD);
  write(pen, who.name, name, { size: 38, face: TITLE });
  write(pen, facts.join(" · "), detail, { size: 16, least: 8, colour: GOLD });
  drawRisks(pen, risks, days, 10.5);
  rows(tiles, [1, 1]).forEach((row, index) => {
    drawFigures(pen, row, figures.slice(3 * index, 3 * index + 3));
  });
}

/** @param {Frame} frame @param {Headline} highlight */
export function highlight(frame, { title, figure, words, tributes }) {
  const { pen } = frame;
  const shares = tributes.length ? [50, 22, 28] : [12, 36, 40, 12];
  const [faces, large, said] = rows(drawBoard(frame, title), shares);
  packed(inset(faces, 8), tributes.length, 240).forEach((circle, index) => {
    drawHonoured(pen, scaled(circle, 0.96), tributeOf(frame.view, tributes[index]), GOLD);
  });
  write(pen, figure, inset(large, 16, 0), { size: 110, colour: GOLD, lines: 1 });
  // The heading has said that already.
  const rest = words.replace(`${title}: `, "");
  write(pen, rest, inset(said, 16, 4), { size: tributes.length ? 21 : 25, least: 9, lines: 12 });
}
