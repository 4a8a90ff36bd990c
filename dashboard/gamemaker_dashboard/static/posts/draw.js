/** One post on a canvas. The stage draws the frame, so that a post looks as the show does. */
import { drawFrame } from "../stage/frame.js";
import { rows, stacked } from "../stage/layout.js";
import { MUTED } from "../stage/palette.js";
import { TITLE, write } from "../stage/text.js";
import * as painters from "./painters/index.js";

const SIZES = { story: { width: 1080, height: 1920 }, feed: { width: 1080, height: 1350 } };

const FOOTER = 20;

/** @type {{[Kind in PostPicture["kind"]]: (frame: Frame, picture: Extract<PostPicture, {kind: Kind}>) => void}} */
const PAINTERS = painters;

/** @param {PostSet} set @returns {View} */
export const viewOf = ({ view }) => ({ ...view, now: 0, scene: { kind: "title" } });

/** @param {PostSet} set @param {Post} post @param {PostFormat} format */
export function drawPost(set, { picture, footer }, format) {
  const canvas = Object.assign(document.createElement("canvas"), SIZES[format]);
  // It is drawn once and read back once, which is quickest away from the graphics card.
  const options = { alpha: false, willReadFrequently: true };
  const pen = /** @type {Pen} */ (canvas.getContext("2d", options));
  const paint = /** @type {(frame: Frame, picture: PostPicture) => void} */ (
    PAINTERS[picture.kind]
  );
  /** @param {Frame} frame */
  function draw(frame) {
    const [safe, foot] = rows(frame.safe, [frame.safe.height - FOOTER, FOOTER]);
    paint({ ...frame, safe, ...stacked(safe) }, picture);
    write(pen, footer, foot, { size: 14, face: TITLE, colour: MUTED });
  }
  const painter = { draw, describe: () => "", centred: true };
  drawFrame(pen, viewOf(set), 0, { feed: format === "feed", painter });
  return canvas;
}
