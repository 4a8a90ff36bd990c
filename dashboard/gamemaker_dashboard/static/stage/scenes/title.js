/** @import {Sitter} from "../roster.js" */
import { drawBoard, drawPlate } from "../board.js";
import { circleIn, rows, scaled } from "../layout.js";
import { drawLaurel, drawSeal } from "../medallion.js";
import { GOLD, MUTED, RED } from "../palette.js";
import { drawRoster } from "../roster.js";
import { TITLE, write } from "../text.js";
import { counted, districtOf, fateOf, standing } from "../words.js";

const STANDBY = "The Games will begin shortly";

/** @type {Painter<TitleScene>} */
export const title = {
  centred: true,

  describe: ({ season }) => (season ? `${season.name}. ${standing(season)}` : STANDBY),

  draw(frame) {
    const { season } = frame.view;
    if (!season) return drawStandby(frame);
    const body = drawBoard(frame, season.name, standing(season));
    drawRoster(frame, body, season.tributes.map(sitterOf));
  },
};

/** @param {Tribute} tribute @returns {Sitter} */
function sitterOf(tribute) {
  const { left, sponsors } = tribute;
  if (!left) {
    return { tribute, notes: [districtOf(tribute), sponsors ? counted(sponsors, "sponsor") : ""] };
  }
  const colour = left.cause === "withdrew" ? MUTED : RED;
  return { tribute, notes: [fateOf(tribute)], colour, gone: 1 };
}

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
