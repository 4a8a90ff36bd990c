/** @import {Clock} from "../clock.js" */
/** @import {Note} from "./score.js" */
import { recall, remember } from "../storage.js";
import { scoreOf, soundCheck } from "./score.js";
import { mixer, play } from "./voices.js";

const POLL_SECONDS = 0.08;
const CHECK_FRESH_SECONDS = 5;

/** @param {Note} note */
const nameOf = ({ at, voice, pitch }) => `${at} ${voice} ${pitch}`;

/** A draw that is not animated is only heard of after its result. @param {Note} note */
const patience = ({ voice }) => (voice === "cannon" || voice === "chime" ? 1 : 0.1);

/** Plays each note of a view as its time comes, once, and none from before it began to listen. */
export class Player {
  #clock;
  /** @type {AudioNode | null} */
  #speaker = null;
  /** @type {AudioNode | null} */
  #mixer = null;
  /** @type {View | null} */
  #view = null;
  /** @type {Note[]} */
  #score = [];
  /** @type {Note[]} */
  #check = [];
  #checkedAt = Number(recall("sessionStorage", "sound-check"));
  /** @type {Map<string, number>} */
  #played = new Map();
  #listeningSince = 0;
  #timer = 0;

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  /** @param {AudioNode | null} speaker Null for silence. */
  connect(speaker) {
    this.#speaker = speaker;
    this.#refresh();
  }

  /** @param {View} view */
  follow(view) {
    this.#view = view;
    this.#refresh();
  }

  #refresh() {
    const [view, speaker, { time }] = [this.#view, this.#speaker, this.#clock];
    clearTimeout(this.#timer);
    if (!view || !speaker || view.sound?.muted) {
      this.#mixer?.disconnect();
      this.#mixer = null;
      return;
    }
    if (!this.#mixer) {
      this.#mixer = mixer(speaker);
      this.#listeningSince = time;
    }
    const checkAt = view.sound?.check_at ?? 0;
    if (checkAt !== this.#checkedAt && Math.abs(time - checkAt) < CHECK_FRESH_SECONDS) {
      this.#checkedAt = checkAt;
      remember("sessionStorage", "sound-check", String(checkAt));
      this.#check = soundCheck(time + 0.2);
    }
    this.#score = scoreOf(view);
    for (const [name, at] of this.#played) if (at < time - 60) this.#played.delete(name);
    this.#schedule(this.#mixer);
  }

  /** @param {AudioNode} output */
  #schedule(output) {
    const { time } = this.#clock;
    // A hidden tab's timers fire only once a second.
    const horizon = time + (document.hidden ? 1.3 : 0.3);
    const notes = [...this.#score, ...this.#check];
    for (const note of notes) {
      const missed = note.at < Math.max(this.#listeningSince, time - patience(note));
      if (missed || note.at > horizon || this.#played.has(nameOf(note))) continue;
      this.#played.set(nameOf(note), note.at);
      play(output, note, output.context.currentTime + Math.max(0, note.at - time));
    }
    if (notes.some(({ at }) => at > horizon)) {
      this.#timer = setTimeout(() => this.#schedule(output), POLL_SECONDS * 1000);
    }
  }
}
