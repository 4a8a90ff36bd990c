/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Builds an element. Strings become text, never markup, and what is false or null is left out.
 * @template {string} N
 * @param {N} name With its classes, as in "p.hint".
 * @param {Record<string, string | false | null | undefined | ((event: any) => void)>} attributes
 * @param {Child[]} children
 * @returns {N extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[N] : HTMLElement}
 */
export function tag(name, attributes, ...children) {
  const [kind, ...classes] = name.split(".");
  const made = document.createElement(kind);
  if (classes.length) made.className = classes.join(" ").trim();
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(made, { [key]: value });
    else if (typeof value === "string") made.setAttribute(key, value);
  }
  made.append(...children.flatMap((child) => child || []));
  return /** @type {any} */ (made);
}
