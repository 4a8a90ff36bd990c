export const TURN = 2 * Math.PI;

/** @param {number} value */
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

/** @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

/** @param {number} progress */
export const easeInOut = (progress) => progress * progress * (3 - 2 * progress);

/** @param {Scene} scene */
export const isAnimated = (scene) =>
  "reveal_at" in scene ? scene.reveal_at > scene.starts_at : "starts_at" in scene;

/**
 * From 0 to 1 over `seconds`, starting `delay` after `from`. Without motion, it steps at `from`.
 * @param {Frame} frame @param {number} from @param {number} seconds
 */
export function since({ time, still }, from, seconds, delay = 0) {
  if (time < from) return 0;
  return still || seconds <= 0 ? 1 : clamp((time - from - delay) / seconds);
}

/** How long a parachute takes to land. */
export const DESCENT_SECONDS = 4.5;

/** A die or coin only chooses its face in this time after the reveal, so it cannot tell early. */
export const SETTLE_SECONDS = 0.6;

/**
 * How much of a throw is still to come (1 to 0), and how far it has turned to its result (0 to 1).
 * @param {Frame} frame @param {number} from @param {number} revealAt
 */
export function thrown(frame, from, revealAt) {
  const seconds = revealAt - from + SETTLE_SECONDS;
  const left = frame.still ? 0 : 1 - since(frame, from, seconds);
  return { left, settled: easeInOut(since(frame, revealAt, SETTLE_SECONDS * 0.7)) };
}

const FINALIST_SECONDS = 5;

/** Each finalist is called, and then they face each other until the wheel turns. @param {number} from */
export const introductionOf = (from) => ({
  calledAt: [from, from + FINALIST_SECONDS],
  facingAt: from + 2 * FINALIST_SECONDS,
});

/** A spin without its introduction. @param {SpinScene} scene @returns {SpinScene} */
export const turning = (scene) => ({ ...scene, starts_at: scene.spins_at ?? scene.starts_at });

/** When a heart beats under the last spin: ever faster. @param {SpinScene} scene */
export function heartbeats({ starts_at, spins_at = starts_at, stops_at }) {
  const times = [];
  for (
    let at = spins_at;
    at < stops_at - 0.5;
    at += 1.1 - (0.6 * (at - spins_at)) / (stops_at - spins_at)
  ) {
    times.push(at);
  }
  return times;
}

const TURN_SECONDS = 3;
const LONGEST_SECONDS = 72;
// As many as the board has room for. Any more, and a name would be gone before it was read.
const MOST_TURNS = 48;
const SUSPENSE = 0.35;
const LAST_HOLD_SECONDS = 2;

/** A tribute is called, and then told their score: in picture and sound alike. @param {ScoresScene} scene */
export function runningOrder({ rows, starts_at }) {
  const called = rows.slice(-MOST_TURNS);
  const seconds = Math.min(TURN_SECONDS, LONGEST_SECONDS / called.length);
  const turns = called.map((row, index) => {
    const calledAt = starts_at + index * seconds;
    return { ...row, calledAt, toldAt: calledAt + seconds * SUSPENSE };
  });
  return { turns, boardAt: starts_at + called.length * seconds + LAST_HOLD_SECONDS };
}
