/** When each training score is revealed, for the picture and the sound alike. */
/** @import {ScoresScene} from "./view.js" */

const TURN_SECONDS = 3;
const LONGEST_SECONDS = 72;
// As many as the board has room for. Any more, and a name would be gone before it was read.
const MOST_TURNS = 48;
const SUSPENSE = 0.35;
const LAST_HOLD_SECONDS = 2;

/** A tribute is called, and then told their score. @param {ScoresScene} scene */
export function runningOrder({ rows, starts_at }) {
  const called = rows.slice(-MOST_TURNS);
  const seconds = Math.min(TURN_SECONDS, LONGEST_SECONDS / called.length);
  const turns = called.map((row, index) => {
    const calledAt = starts_at + index * seconds;
    return { ...row, calledAt, toldAt: calledAt + seconds * SUSPENSE };
  });
  return { turns, boardAt: starts_at + called.length * seconds + LAST_HOLD_SECONDS };
}
