/**
 * Browser storage, which a private window or an embedded page may refuse.
 *
 * @typedef {"localStorage" | "sessionStorage"} Store
 */

/** @param {Store} store @param {string} key */
export function recall(store, key) {
  try {
    return window[store].getItem(`gamemaker-${key}`);
  } catch {
    return null;
  }
}

/** Returns whether it was kept. @param {Store} store @param {string} key @param {string} value */
export function remember(store, key, value) {
  try {
    window[store].setItem(`gamemaker-${key}`, value);
    return true;
  } catch {
    return false;
  }
}
