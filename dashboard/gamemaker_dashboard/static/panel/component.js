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
 * @template Data
 * @param {new (root: HTMLElement) => {update(mount: Component<Data>): void, destroy?(): void}} Widget
 * @returns {(component: Component<Data>) => () => void}
 */
export function widget(Widget) {
  /** @type {WeakMap<HTMLElement, InstanceType<typeof Widget>>} */
  const mounted = new WeakMap();
  return (component) => {
    const root = /** @type {HTMLElement} */ (component.parentElement.querySelector(".root"));
    const made = mounted.get(root) ?? new Widget(root);
    mounted.set(root, made);
    made.update(component);
    return () => {
      made.destroy?.();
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
