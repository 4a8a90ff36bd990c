/**
 * Story images and video clips, made in the browser.
 *
 * @typedef {{blob: Blob, name: string, warning: string}} Capture
 * @typedef {Extract<Scene, {reveal_at: number}>} DrawScene
 */
import { drawFrame } from "./frame.js";
import { isAnimated } from "./motion.js";
import { loadPortraits } from "./portraits.js";
import { scoreOf } from "./sound/score.js";
import { mixer, play } from "./sound/voices.js";
import { fontsReady } from "./text.js";

const STORY = { width: 1080, height: 1920 };
const FRAME_RATE = 30;
const BITS_A_SECOND = 8e6;
const SECONDS = { leadIn: 0.6, spin: 7, severity: 2, throw: 2.5, hold: 2.5, cannon: 4.5 };
const LOADING_SECONDS = 8;
const POSTABLE = ["640028", "4d0028", "42e028"].map(
  (h264) => `video/mp4;codecs=avc1.${h264},mp4a.40.2`,
);
const FALLBACKS = [
  "video/mp4;codecs=avc1.42e028,opus",
  "video/webm;codecs=vp8,opus",
  "video/webm",
  "video/mp4",
];
const WRONG_TYPE =
  "This browser cannot record MP4 with H.264 and AAC, so Instagram may refuse this clip. " +
  "Convert it, or save it from Chrome, Edge or Safari on Windows or a Mac.";
const WAS_HIDDEN = "This tab was hidden while recording, so the clip may stutter. Save it again.";

/** @param {number} seconds */
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @param {View} view */
async function storyPen(view) {
  await Promise.race([Promise.all([fontsReady, loadPortraits(view)]), pause(LOADING_SECONDS)]);
  const canvas = Object.assign(document.createElement("canvas"), STORY);
  return /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
}

/** Letters, digits and hyphens only, within every system's limit. @param {View} view @param {string} extension */
export function fileName({ season, scene }, extension) {
  const slug = (text = "") =>
    Array.from(text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-"))
      .slice(0, 26)
      .join("");
  const subject = "title" in scene ? scene.title : scene.kind;
  const label = "label" in scene ? scene.label : "";
  // The prefix keeps clear of names that Windows reserves, such as CON.
  const stem = `gamemaker-${slug(season?.name)}-${slug(`${label} ${subject}`)}`;
  return `${stem.replace(/-+/g, "-").replace(/-$/, "")}.${extension}`;
}

/** The scene's final still. @param {View} view @returns {Promise<Capture>} */
export async function storyImage(view) {
  const pen = await storyPen(view);
  drawFrame(pen, view, Number.MAX_SAFE_INTEGER, { reducedMotion: true });
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => pen.canvas.toBlob(resolve, "image/png"));
  if (!blob) throw new Error("The browser could not make the image.");
  return { blob, name: fileName(view, "png"), warning: "" };
}

/** Gives a draw that was revealed at once the usual lengths. @param {DrawScene} scene @returns {DrawScene} */
export function animated(scene) {
  if (isAnimated(scene)) return scene;
  if (scene.kind !== "spin") return { ...scene, reveal_at: scene.starts_at + SECONDS.throw };
  const stops_at = scene.starts_at + SECONDS.spin;
  return { ...scene, stops_at, reveal_at: stops_at + (scene.severity ? SECONDS.severity : 0) };
}

/**
 * Plays a draw from its start, unseen and unheard, and records it. This takes as long as the draw.
 * @param {View} shown
 * @param {{onProgress?: (share: number) => void}} options
 * @returns {Promise<Capture>}
 */
export async function videoClip(shown, { onProgress } = {}) {
  if (!("reveal_at" in shown.scene)) throw new Error("Only a draw can be saved as a clip.");
  const mimeType = [...POSTABLE, ...FALLBACKS].find((type) =>
    window.MediaRecorder?.isTypeSupported(type),
  );
  if (!mimeType) throw new Error("This browser cannot record video. Try Chrome, Edge or Safari.");
  const scene = animated(shown.scene);
  const view = { ...shown, scene };
  const from = scene.starts_at - SECONDS.leadIn;
  const hold = scene.kind === "spin" && scene.fatal ? SECONDS.cannon : SECONDS.hold;
  const seconds = scene.reveal_at + hold - from;

  const audio = new AudioContext({ sampleRate: 48000 });
  const stream = new MediaStream();
  try {
    const pen = await storyPen(view);
    await Promise.race([audio.resume(), pause(LOADING_SECONDS)]);
    if (audio.state !== "running") throw new Error("The browser would not start its sound.");
    const microphone = silentTrack(audio);
    drawFrame(pen, view, from);
    for (const source of [pen.canvas.captureStream(FRAME_RATE), microphone.stream]) {
      stream.addTrack(source.getTracks()[0]);
    }
    const finish = record(stream, mimeType);
    const [output, began] = [mixer(microphone), audio.currentTime];
    for (const note of scoreOf(view)) play(output, note, began + note.at - from);

    let hidden = false;
    // Timed by the sound's clock, so that the two cannot drift apart.
    for (let elapsed = 0; elapsed < seconds; elapsed = audio.currentTime - began) {
      if (audio.state !== "running") throw new Error("The browser stopped its sound.");
      hidden ||= document.hidden;
      const nextFrame = pause(0.5 / FRAME_RATE);
      drawFrame(pen, view, from + elapsed);
      onProgress?.(elapsed / seconds);
      await nextFrame;
    }
    const warnings = [POSTABLE.includes(mimeType) ? "" : WRONG_TYPE, hidden ? WAS_HIDDEN : ""];
    const name = fileName(view, mimeType.startsWith("video/mp4") ? "mp4" : "webm");
    return { blob: await finish(), name, warning: warnings.join(" ").trim() };
  } finally {
    for (const track of stream.getTracks()) track.stop();
    audio.close();
  }
}

/** A track with nothing playing into it sends no samples, and the recorder would wait. @param {AudioContext} audio */
function silentTrack(audio) {
  const destination = audio.createMediaStreamDestination();
  const silence = new ConstantSourceNode(audio, { offset: 0 });
  silence.connect(destination);
  silence.start();
  return destination;
}

/** Starts recording, and returns the function that ends it. @param {MediaStream} stream @param {string} mimeType */
function record(stream, mimeType) {
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  recorder.start();
  return async () => {
    const broke = recorder.state === "inactive";
    if (!broke) recorder.stop();
    await stopped;
    const blob = new Blob(parts, { type: mimeType.split(";")[0] });
    if (broke || blob.size === 0) throw new Error("The browser's recorder failed. Try again.");
    return blob;
  };
}
