import { Stage } from "../stage/stage.js";
import { recall, remember } from "../stage/storage.js";
import { boards } from "./boards.js";
import { Delay, LONGEST_DELAY } from "./delay.js";
import { listen } from "./listen.js";
import { applyLook, logoOf } from "./look.js";
import { followRules } from "./rules.js";

const CONNECTION = { live: "Connected", lost: "Reconnecting", full: "Full, retrying" };

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const slider = /** @type {HTMLInputElement} */ (part("delay"));
const stage = new Stage(part("stage"), { sound: "button" });
// Only `show` and `hold` put the season on the page, so the delay covers all of it.
const delay = new Delay(show, hold);
/** @type {View | null} */
let onStage = null;
let listed = "";

/** @param {View} view */
function show(view) {
  part("holding").hidden = true;
  onStage = view;
  stage.show(view);
  applyLook(view.look);
  const logo = logoOf(view.look);
  if (part("logo").getAttribute("src") !== logo) part("logo").setAttribute("src", logo);
  list(view.season);
  invite(view.sign_ups);
}

/** Only the site's page has the banner. @param {string | undefined} season */
function invite(season) {
  const banner = document.getElementById("join");
  if (!banner?.firstChild) return;
  banner.hidden = !season;
  banner.firstChild.textContent = season ? `Sign-ups are open for ${season}` : "";
}

/** @param {number} secondsLeft */
function hold(secondsLeft) {
  part("holding").hidden = false;
  part("countdown").textContent = String(secondsLeft);
  // A spin left under the cover would still sound, and announce its result.
  if (onStage) stage.show({ now: onStage.now, season: null, scene: { kind: "title" } });
  onStage = null;
  list(null);
}

/** @param {Season | null} season */
function list(season) {
  // Rebuilding for nothing would drop the reader's focus and selection.
  const fresh = JSON.stringify(season);
  if (fresh === listed) return;
  listed = fresh;
  document.title = part("name").textContent = season?.name ?? "Gamemaker";
  part("review").hidden = !season?.victors.length;
  part("rules").hidden = !season;
  part("boards").replaceChildren(...(season ? boards(season) : []));
}

function labelSlider() {
  const words = slider.valueAsNumber ? `${slider.value} s` : "Off";
  part("seconds").textContent = words;
  slider.setAttribute("aria-valuetext", words);
}

slider.max = String(LONGEST_DELAY);
// From the link, such as `/?delay=20`, or else as last set.
const asked = new URLSearchParams(location.search).get("delay") ?? recall("localStorage", "delay");
slider.valueAsNumber = Math.min(LONGEST_DELAY, Math.max(0, Math.round(Number(asked)) || 0));
slider.addEventListener("input", labelSlider);
// On release only: a thumb that slips past zero must not give a result away.
slider.addEventListener("change", () => {
  // Storage is blocked in some in-app browsers, where the address can remember instead.
  const kept = remember("localStorage", "delay", slider.value);
  history.replaceState(null, "", kept ? location.pathname : `?delay=${slider.value}`);
  delay.set(slider.valueAsNumber);
});
labelSlider();
delay.set(slider.valueAsNumber);

followRules(/** @type {HTMLDetailsElement} */ (part("rules")), part("rulebook"));
listen(
  (view) => delay.hear(view),
  (status) => {
    const indicator = part("connection");
    if (indicator.className === status) return;
    indicator.className = status;
    indicator.textContent = CONNECTION[status];
  },
);
