/** Makes a video clip frame by frame. No clock is read, so the machine's speed changes nothing. */
/** @import {ClipScene, Shot} from "./shots.js" */
import { loadFonts } from "../stage/fonts.js";
import { drawFrame, loadPainters, pace } from "../stage/frame.js";
import { loadPortraits } from "../stage/portraits.js";
import { scoreOf } from "../stage/sound/score.js";
import { mixer, play } from "../stage/sound/voices.js";
import { FRAME_RATE, SAMPLE_RATE, SIZE, videoCodec } from "./format.js";
import { startMp4 } from "./mp4.js";
import { shotOf } from "./shots.js";
import { readYuv } from "./yuv.js";

/** Lets the page answer a click. A hidden tab slows its timers, but not its messages. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** @param {Shot} shot */
async function soundOf({ view, from, frames }) {
  const audio = new OfflineAudioContext(1, (frames * SAMPLE_RATE) / FRAME_RATE, SAMPLE_RATE);
  const output = mixer(audio.destination);
  for (const note of scoreOf(view)) play(output, note, note.at - from);
  return (await audio.startRendering()).getChannelData(0);
}

/** Yields each frame's pixels. A still picture is drawn once. @param {Pen} pen @param {Shot} shot */
function* framesOf(pen, { view, from, frames }) {
  const planes = new Uint8Array(SIZE.width * SIZE.height * 1.5);
  /** @type {number | undefined} */
  let drawnBefore = Number.NaN;
  for (let frame = 0; frame < frames; frame++) {
    const time = from + frame / FRAME_RATE;
    const { moving, nextBeat } = pace(view, time);
    if (moving || nextBeat !== drawnBefore) {
      drawFrame(pen, view, time);
      readYuv(pen, planes);
    }
    drawnBefore = nextBeat;
    yield planes;
  }
}

/**
 * @param {View} view Gives all but the scenes.
 * @param {ClipScene[]} scenes
 * @param {{signal: AbortSignal, onProgress: (share: number) => void}} options
 */
export async function videoClip(view, scenes, { signal, onProgress }) {
  const codec = await videoCodec();
  await Promise.all([loadFonts([view, scenes]), loadPortraits(view)]);
  await loadPainters({ ...view, scene: scenes[0] });
  const shots = scenes.map((scene) => shotOf(view, scene));
  const total = shots.reduce((sum, shot) => sum + shot.frames, 0);
  const canvas = Object.assign(document.createElement("canvas"), SIZE);
  // Unless told, a browser stops drawing on the graphics card once the pixels are read back.
  const pen = /** @type {Pen} */ (
    canvas.getContext("2d", { alpha: false, willReadFrequently: false })
  );
  const mp4 = await startMp4(codec, total);
  let done = 0;
  try {
    for (const shot of shots) {
      await mp4.addSound(await soundOf(shot));
      for (const planes of framesOf(pen, shot)) {
        await mp4.addFrame(planes);
        done += 1;
        onProgress(done / total);
        await breathe();
        signal.throwIfAborted();
      }
    }
  } catch (error) {
    await mp4.abandon();
    throw error;
  }
  return mp4.finish();
}
