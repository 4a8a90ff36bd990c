const CONTROLS = ".st-key-gm-controls";
const NEXT_STEP = 'button[data-testid="stBaseButton-primary"]:enabled';
const TYPED_FIELD = ".stTextInput *, .stNumberInput *";
const SCRIPT = "data-test-script-state";
const NOWHERE = 'body, [data-testid="stMain"], a[aria-current="page"]';

/**
 * Each step of a day replaces the button that was pressed. This hands the focus to the next one.
 * During a draw it rests on the row itself, where Enter does nothing and Tab reaches Skip ahead.
 */
export function relayFocus() {
  let carrying = false;
  const follow = (/** @type {Event} */ event) => (carrying = isAtTheControls(event));
  for (const type of ["focusin", "pointerdown", "keydown"]) {
    document.addEventListener(type, follow, true);
  }
  document.addEventListener("keydown", dropStrayKey, true);
  document.addEventListener("keydown", comeBack, true);
  const changes = new MutationObserver(() => carrying && handOn());
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}

function handOn() {
  const row = document.querySelector(CONTROLS);
  const adrift = document.activeElement?.matches(`body, :disabled, ${CONTROLS}`);
  if (!(row instanceof HTMLElement && adrift)) return;
  const next = row.querySelector(NEXT_STEP);
  row.tabIndex = -1;
  (next instanceof HTMLElement ? next : row).focus({ preventScroll: true });
}

/**
 * Enter from nowhere only goes to the next step. To press it as well would be a draw by accident.
 * @param {KeyboardEvent} event
 */
function comeBack(event) {
  const next = document.querySelector(`${CONTROLS} ${NEXT_STEP}`);
  const adrift = event.target instanceof Element && event.target.matches(NOWHERE);
  if (!(event.key === "Enter" && adrift && next instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
}

/** @param {Event} event */
function isAtTheControls({ target }) {
  return target instanceof Element && target.closest(CONTROLS) !== null;
}

/**
 * A held key would draw the whole day, and an early Space would scroll the stage away.
 * @param {KeyboardEvent} event
 */
function dropStrayKey(event) {
  const early = event.target instanceof Element && event.target.matches(CONTROLS);
  if ((event.repeat || early) && ["Enter", " "].includes(event.key) && isAtTheControls(event)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/**
 * Enter in a short form's field presses its button, once the field has sent its value.
 * @param {KeyboardEvent} event
 */
export function saveOnEnter({ key, target, repeat, isComposing }) {
  const inField = target instanceof HTMLInputElement && target.matches(TYPED_FIELD);
  if (key !== "Enter" || !inField || repeat || isComposing) return;
  const form = target.closest('[class*="st-key-gm-form"]');
  const save = form?.querySelector('[class*="st-key-gm-enter"] button');
  if (save instanceof HTMLElement) setTimeout(() => save.click());
}

/** Holds each mark of `show.reveal` in view until the page is drawn, since its parts still move. */
export function followReveals() {
  const seen = new WeakSet();
  const look = () => {
    const mark = document.querySelector(".gm-reveal");
    if (!mark?.getClientRects().length || seen.has(mark)) return;
    if (document.querySelector(`[${SCRIPT}="notRunning"]`)) seen.add(mark);
    mark.closest(".stVerticalBlock")?.scrollIntoView({ block: "center" });
  };
  const changes = { childList: true, subtree: true, attributeFilter: [SCRIPT, "hidden"] };
  new MutationObserver(look).observe(document.body, changes);
}
