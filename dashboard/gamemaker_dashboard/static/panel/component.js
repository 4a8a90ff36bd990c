/**
 * What Streamlit hands to a widget's module.
 * @template Data
 * @typedef {object} Component
 * @property {Data} data
 * @property {ShadowRoot} parentElement
 * @property {(name: string, value: unknown) => void} setTriggerValue
 */

/**
 * Keeps one object alive for each mounted widget, since its module is called on every redraw.
 * @template {{destroy(): void}} T
 * @template Data
 * @param {(root: HTMLElement) => T} create
 * @param {(widget: T, component: Component<Data>) => void} update
 * @returns {(component: Component<Data>) => () => void}
 */
export function widget(create, update) {
  /** @type {WeakMap<HTMLElement, T>} */
  const mounted = new WeakMap();
  return (component) => {
    const root = /** @type {HTMLElement} */ (component.parentElement.querySelector(".root"));
    const made = mounted.get(root) ?? create(root);
    mounted.set(root, made);
    update(made, component);
    return () => {
      made.destroy();
      mounted.delete(root);
    };
  };
}

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}
