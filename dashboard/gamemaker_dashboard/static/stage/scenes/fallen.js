/** @import {Painter} from "../frame.js" */
/** @import {FallenScene} from "../view.js" */
import { drawBoard } from "../board.js";
import { circleIn, rows, scaled } from "../layout.js";
import { drawLaurel, drawSeal } from "../medallion.js";
import { easeInOut, since } from "../motion.js";
import { RED } from "../palette.js";
import { drawRoster } from "../roster.js";
import { write } from "../text.js";
import { districtOf, fateOf, tributeOf } from "../words.js";

const NOBODY = "No cannon has sounded";
const FADE_SECONDS = 1.2;

/** The wait between one face and the next. @param {FallenScene} scene */
const interval = ({ tributes }) => Math.min(0.9, 5 / tributes.length);

/** @type {Painter<FallenScene>} */
export const fallen = {
  centred: true,

  describe: (view, { title, tributes }) =>
    `${title}. ${tributes.map((id) => tributeOf(view, id).name).join(", ") || NOBODY}.`,

  beats: (scene) => [
    scene.starts_at,
    scene.starts_at + scene.tributes.length * interval(scene) + FADE_SECONDS,
  ],

  draw(frame, scene) {
    const { pen, view } = frame;
    const body = drawBoard(frame, scene.title);
    if (scene.tributes.length === 0) {
      const [, emblem, words] = rows(body, [8, 62, 22, 8]);
      drawLaurel(pen, circleIn(emblem));
      drawSeal(pen, scaled(circleIn(emblem), 0.62), "0");
      return write(pen, NOBODY, words, { size: 28 });
    }
    const sitters = scene.tributes.map((id, index) => {
      const tribute = tributeOf(view, id);
      const shown = since(frame, scene.starts_at, FADE_SECONDS, index * interval(scene));
      const notes = [districtOf(tribute), fateOf(tribute)];
      return { tribute, notes, colour: RED, opacity: easeInOut(shown) };
    });
    drawRoster(frame, body, sitters);
  },
};
