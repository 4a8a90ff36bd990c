/**
 * One frame of the show, as a pure function of a view, a time and a size.
 *
 * @typedef {Layout & {pen: Pen, view: View, time: number, transparent: boolean, still: boolean}}
 *   Frame `still` means that nothing moves: results appear at their time.
 */
/**
 * @template S
 * @typedef {object} Painter What a file in scenes/ exports.
 * @property {(frame: Frame, scene: S) => void} draw
 * @property {(view: View, scene: S, time: number) => string} describe In words, and never a draw's
 *   result.
 * @property {(view: View, scene: S, time: number) => string} [announce] Its news, to be read out.
 * @property {boolean | ((scene: S, time: number) => boolean)} [centred] True for a board, which has
 *   no figure at one side to light.
 * @property {(scene: S) => number[]} [beats] In order: when it starts, changes and comes to rest.
 */
/** @import {Layout} from "./layout.js" */
import { drawBackdrop, drawLogo } from "./backdrop.js";
import { drawBanner } from "./board.js";
import { layOut } from "./layout.js";
import { isAnimated } from "./motion.js";
import { layer } from "./paint.js";
import { wear } from "./palette.js";
import * as painters from "./scenes/index.js";

/** @type {{[Kind in Scene["kind"]]?: Painter<Extract<Scene, {kind: Kind}>>}} */
const SCENES = { ...painters };
/** @type {Painter<Scene>} */
const STILL_LOADING = { centred: true, draw() {}, describe: () => "" };

/** Fetches the early painters if any may be needed, and says whether they are new. @param {View} view */
export async function loadPainters({ season, scene }) {
  if (SCENES.reaping || (season?.day !== 0 && scene.kind in SCENES)) return false;
  Object.assign(SCENES, await import("./scenes/early.js"));
  return true;
}

// News is read out unasked. The other boards are long, and wait to be visited.
const ANNOUNCED = [
  "victor",
  "finale",
  "fallen",
  "notice",
  "question",
  "parachute",
  "favourite",
  "decision",
];

/** @param {Scene} scene */
const labelOf = (scene) => ("label" in scene && scene.label) || "";

/** @param {Scene} scene */
const painterOf = (scene) => /** @type {Painter<Scene>} */ (SCENES[scene.kind] ?? STILL_LOADING);

/**
 * Fills the pen's canvas with the show as it stands at `time`, in the server's epoch seconds.
 * With `story`, an upright frame keeps clear of what Instagram covers. A `feed` post uses it all.
 * @param {Pen} pen @param {View} view @param {number} time
 */
export function drawFrame(
  pen,
  view,
  time,
  {
    transparent = false,
    reducedMotion = false,
    story = true,
    feed = false,
    painter = painterOf(view.scene),
  } = {},
) {
  const { width, height } = pen.canvas;
  if (width === 0 || height === 0) return;
  const { scene, look } = view;
  wear(look);
  const label = labelOf(scene);
  const layout = layOut(width, height, Boolean(label), story && !feed, Boolean(look?.logo), feed);
  const centred =
    typeof painter.centred === "function" ? painter.centred(scene, time) : painter.centred;
  const still = reducedMotion || !isAnimated(scene);
  if (transparent) pen.clearRect(0, 0, width, height);
  else drawBackdrop(pen, layout, centred ?? false, look);
  layer(pen, 1, () => {
    pen.scale(layout.scale, layout.scale);
    const frame = { ...layout, pen, view, time, transparent, still };
    drawLogo(frame);
    painter.draw(frame, scene);
    if (label) drawBanner(frame, label);
  });
}

/**
 * Whether the picture is in motion, and the next time at which it or its words change course.
 * @param {View} view @param {number} time
 */
export function pace({ scene }, time, reducedMotion = false) {
  const beats = painterOf(scene).beats?.(scene) ?? [];
  const nextBeat = beats.find((beat) => beat > time);
  const animated = !reducedMotion && isAnimated(scene);
  return { moving: animated && time >= beats[0] && nextBeat !== undefined, nextBeat };
}

/** The frame in words. @param {View} view @param {number} time */
export function narrate(view, time) {
  const { scene } = view;
  const label = labelOf(scene) && `${labelOf(scene)}. `;
  const { describe, announce } = painterOf(scene);
  const description = label + describe(view, scene, time);
  if (announce) return { description, announcement: announce(view, scene, time) };
  if ("verdict" in scene) {
    const news = `${label}${scene.verdict} ${scene.story ?? ""}`.trim();
    return { description, announcement: time >= scene.reveal_at ? news : "" };
  }
  return { description, announcement: ANNOUNCED.includes(scene.kind) ? description : "" };
}
