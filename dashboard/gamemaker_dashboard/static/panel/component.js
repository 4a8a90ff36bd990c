export { tag as element } from "../viewer/tag.js";

/**
 * What Streamlit hands to a widget's module.
 * @template Data
 * @typedef {object} Component
 * @property {Data} data
 * @property {ShadowRoot} parentElement
 * @property {(name: string, value: unknown) => void} setTriggerValue
 * @property {(name: string, value: unknown) => void} setStateValue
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
      // Streamlit also cleans up after a call that a redraw overtook, with the widget still in use.
      if (root.isConnected) return;
      made.destroy?.();
      mounted.delete(root);
    };
  };
}
