/** Dresses a page in a season's look, through the custom properties that its styles read. */

let worn = "null";

/** @param {Look | null} look */
export function applyLook(look = null) {
  const key = JSON.stringify(look);
  if (key === worn) return;
  worn = key;
  const { accent, ...colours } = look?.colours ?? {};
  const properties = {
    ...colours,
    gold: accent,
    picture: look?.background && `url("${look.background}")`,
    scheme: look?.light && "light",
    wash: look?.wash && `brightness(${look.wash.gain})`,
    "wash-share": look?.wash?.share,
    titles: look?.serif === false && "var(--plain)",
  };
  document.documentElement.style.cssText = Object.entries(properties)
    .map(([name, value]) => (value ? `--${name}:${value};` : ""))
    .join("");
  document.documentElement.classList.toggle("light", Boolean(look?.light));
  const { backgroundColor } = getComputedStyle(document.documentElement);
  document.querySelector("[name=theme-color]")?.setAttribute("content", backgroundColor);
}

/** @param {View["look"]} look */
export const logoOf = (look) => look?.logo ?? "/assets/emblem.svg";
