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

/** @param {Store} store @param {string} key @param {string} value */
export function remember(store, key, value) {
  try {
    window[store].setItem(`gamemaker-${key}`, value);
  } catch {
    // The choice then lasts only as long as the page.
  }
}
