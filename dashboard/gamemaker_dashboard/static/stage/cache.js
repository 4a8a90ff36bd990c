/** Remembers costly results. No frame depends on what is remembered. */

/** @type {Map<string, unknown>[]} */
const stores = [];

/**
 * @template T
 * @param {number} limit
 * @returns {(key: unknown[], make: () => T) => T}
 */
export function memo(limit) {
  /** @type {Map<string, T>} */
  const store = new Map();
  stores.push(store);
  return (key, make) => {
    const name = JSON.stringify(key);
    const value = store.get(name) ?? make();
    store.delete(name);
    store.set(name, value);
    if (store.size > limit) store.delete(store.keys().next().value ?? "");
    return value;
  };
}

export function forgetAll() {
  for (const store of stores) store.clear();
}
