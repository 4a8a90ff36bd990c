import { drawBoard } from "../board.js";
import { easeInOut, since } from "../motion.js";
import { RED } from "../palette.js";
import { drawRoster } from "../roster.js";
import { districtOf, fateOf, tributeOf } from "../words.js";

const FADE_SECONDS = 1.2;

/** The wait between one face and the next. @param {FallenScene} scene */
const interval = ({ tributes }) => Math.min(0.9, 5 / tributes.length);

/** @type {Painter<FallenScene>} */
export const fallen = {
  centred: true,

  describe: (view, { title, tributes }) =>
    `${title}. ${tributes.map((id) => tributeOf(view, id).name).join(", ")}.`,

  beats: (scene) => [
    scene.starts_at,
    scene.starts_at + scene.tributes.length * interval(scene) + FADE_SECONDS,
  ],

  draw(frame, scene) {
    const sitters = scene.tributes.map((id, index) => {
      const tribute = tributeOf(frame.view, id);
      const shown = since(frame, scene.starts_at, FADE_SECONDS, index * interval(scene));
      const notes = [districtOf(tribute), fateOf(tribute)];
      return { tribute, notes, colour: RED, opacity: easeInOut(shown) };
    });
    drawRoster(frame, drawBoard(frame, scene.title), sitters);
  },
};
