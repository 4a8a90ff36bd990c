/** The deadline in the player's own time zone, by the host's clock. */

const JITTER_MS = 2000;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

let lead = 0;

/** A phone's clock may be wrong by any amount. @param {Headers} headers */
export function correctClock(headers) {
  const heard = Number.parseFloat(headers.get("Sent-At") ?? "") * 1000 - Date.now();
  if (Math.abs(heard - lead) > JITTER_MS) lead = heard;
}

/** @param {number} deadline */
const secondsTo = (deadline) => Math.floor(deadline - (Date.now() + lead) / 1000);

/** @param {number} deadline */
export const isNear = (deadline) => secondsTo(deadline) < 10 * MINUTE;

/** @param {number} deadline */
export function timeLeft(deadline) {
  const left = secondsTo(deadline);
  /** @param {number} unit @param {number} within */
  const count = (unit, within = Number.POSITIVE_INFINITY) => Math.floor((left % within) / unit);
  if (left <= 0) return "Closing now";
  if (left >= DAY) return `${count(DAY)} d ${count(HOUR, DAY)} h left`;
  if (left >= HOUR) return `${count(HOUR)} h ${count(MINUTE, HOUR)} min left`;
  if (!isNear(deadline)) return `${count(MINUTE)} min left`;
  return left >= MINUTE ? `${count(MINUTE)} min ${count(1, MINUTE)} s left` : `${left} s left`;
}

/** Such as "today at 8:00 PM". @param {number} deadline */
export function when(deadline) {
  const [then, today] = [new Date(deadline * 1000), new Date(Date.now() + lead)];
  const tomorrow = new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1);
  const near = { [today.toDateString()]: "today", [tomorrow.toDateString()]: "tomorrow" };
  const date = then.toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  const time = then.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return `${near[then.toDateString()] ?? date} at ${time.replace(" ", "\u00a0")}`;
}
