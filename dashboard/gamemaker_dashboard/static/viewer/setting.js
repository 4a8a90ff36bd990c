/** The viewer's delay: from the link, such as `/?delay=20`, or else as they last set it. */
import { LONGEST_DELAY } from "./delay.js";

const KEY = "gamemaker-delay";

export function savedDelay() {
  const seconds = Number(new URLSearchParams(location.search).get("delay") ?? stored());
  return Math.min(LONGEST_DELAY, Math.max(0, Math.round(seconds) || 0));
}

/** @param {number} seconds */
export function saveDelay(seconds) {
  try {
    localStorage.setItem(KEY, String(seconds));
    history.replaceState(null, "", location.pathname);
  } catch {
    // Storage is blocked in some in-app browsers, where the address can remember instead.
    history.replaceState(null, "", `?delay=${seconds}`);
  }
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
