import { drawBoard } from "../../stage/board.js";
import { drawDistricts } from "../../stage/districts.js";
import { inset, rows } from "../../stage/layout.js";
import { GOLD } from "../../stage/palette.js";
import { drawRanking } from "../../stage/ranking.js";
import { drawRoster } from "../../stage/roster.js";
import { write } from "../../stage/text.js";
import { tributeOf } from "../../stage/words.js";
import { drawBoardWithNote } from "../parts.js";

/** @param {Frame} frame @param {Gallery} gallery */
export function gallery(frame, { title, rows: listed, wreathed, line = "" }) {
  const sitters = listed.map(({ tribute, note }) => {
    return { tribute: tributeOf(frame.view, tribute), notes: [note], colour: GOLD, wreathed };
  });
  const [faces, words] = rows(drawBoard(frame, title), line ? [82, 18] : [1, 0]);
  drawRoster(frame, faces, sitters);
  write(frame.pen, line, inset(words, 12, 4), { size: 19, least: 8, lines: 8 });
}

/** @param {Frame} frame @param {Districts} districts */
export function districts(frame, { title, rows: listed }) {
  const groups = listed.map(({ district, tributes }) => {
    return { district, tributes: tributes.map((id) => tributeOf(frame.view, id)) };
  });
  drawDistricts(frame, drawBoard(frame, title), groups);
}

/** @param {Frame} frame @param {Ranking} ranking */
export function ranking(frame, { title, headings, rows: listed, top, line }) {
  const ranks = listed.map((row) => ({ ...row, who: tributeOf(frame.view, row.tribute) }));
  drawRanking(frame, drawBoardWithNote(frame, title, line), headings, ranks, top);
}
