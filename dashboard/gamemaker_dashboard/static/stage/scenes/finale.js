import { drawFaceToFace, ENTRANCE_SECONDS, finalistsInWords } from "../finalists.js";

/** @type {Painter<FinaleScene>} */
export const finale = {
  centred: true,
  describe: (view, { finalists }) => finalistsInWords(view, finalists),
  beats: ({ starts_at }) => [starts_at, starts_at + ENTRANCE_SECONDS],
  draw: (frame, { finalists, starts_at }) => drawFaceToFace(frame, finalists, starts_at),
};
