/**
 * Strings become text nodes, so nothing that a host typed is ever read as markup.
 * @param {string} tag @param {object} properties @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
