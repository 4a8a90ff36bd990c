/**
 * How long each scene of a clip runs.
 *
 * @typedef {DiceScene | CoinScene | SpinScene | ReapingScene | VictorScene | RecapScene} ClipScene
 * @typedef {{view: View, from: number, frames: number}} Shot `from` is on the scene's own clock.
 */
import { pace } from "../stage/frame.js";
import { clamp } from "../stage/motion.js";
import { FRAME_RATE } from "./format.js";

const LEAD_IN_SECONDS = 0.6;
// Each outlasts its sound, and with the lead-in makes the 3 seconds that Instagram asks for.
const LEAST_HOLD = { result: 2.5, cannon: 4.5, recap: 4, reaping: 5 };
const ANTHEM_SECONDS = 12.5;
const LONGEST_RECAP_HOLD = 15;
// A story holds 60 seconds, and the sound runs a moment past the last frame.
const STORY_FRAMES = 59 * FRAME_RATE;
const GLANCE_SECONDS = 1.5;
const LETTERS_A_SECOND = 15;

/** @param {string} words */
const timeToRead = (words) => GLANCE_SECONDS + words.length / LETTERS_A_SECOND;

/** @param {View} view @param {ClipScene} scene */
function endOf(view, scene) {
  if (scene.kind === "victor") return scene.starts_at + ANTHEM_SECONDS;
  if (scene.kind === "recap") {
    const filledAt = pace(view, scene.starts_at).nextBeat ?? scene.starts_at;
    // Most of its lines have been read once already.
    const skimmed = timeToRead(scene.rows.map((row) => row.words).join(" ")) / 2;
    return filledAt + clamp(skimmed, LEAST_HOLD.recap, LONGEST_RECAP_HOLD);
  }
  if (scene.kind === "reaping") return scene.reveal_at + LEAST_HOLD.reaping;
  const least = scene.kind === "spin" && scene.fatal ? LEAST_HOLD.cannon : LEAST_HOLD.result;
  return scene.reveal_at + Math.max(least, scene.story ? timeToRead(scene.story) : 0);
}

/** @param {View} shown Gives all but the scene. @param {ClipScene} scene @returns {Shot} */
export function shotOf(shown, scene) {
  const view = { ...shown, scene };
  const from = scene.starts_at - LEAD_IN_SECONDS;
  const frames = Math.round((endOf(view, scene) - from) * FRAME_RATE);
  return { view, from, frames: Math.min(frames, STORY_FRAMES) };
}

/**
 * Cuts only between scenes: into the fewest parts that each fit a story, of much the same length.
 * @param {View} view @param {ClipScene[]} scenes
 */
export function storyParts(view, scenes) {
  const lengths = scenes.map((scene) => shotOf(view, scene).frames);
  /** @param {number} room */
  function filled(room) {
    /** @type {ClipScene[][]} */
    const parts = [];
    let used = Infinity;
    scenes.forEach((scene, index) => {
      if (used + lengths[index] > room) used = 0;
      if (used === 0) parts.push([]);
      parts[parts.length - 1].push(scene);
      used += lengths[index];
    });
    return parts;
  }
  const fewest = filled(STORY_FRAMES).length;
  let room = STORY_FRAMES;
  while (room > FRAME_RATE && filled(room - FRAME_RATE).length === fewest) room -= FRAME_RATE;
  return filled(room);
}
