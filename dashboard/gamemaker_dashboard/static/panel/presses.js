/** Makes each press count, and count once. */

let redrawUnsent = false;
let buttonWasPressed = false;

export function guardPresses() {
  document.addEventListener("click", dropSecondClick, true);
  document.addEventListener("click", waitForTheRedraw, true);
}

/**
 * Streamlit sends all that happens before its next timer as one message. A press that joined a
 * redraw's message would be lost, so presses wait until it has gone.
 * @param {() => void} askForRedraw
 */
export function holdingPresses(askForRedraw) {
  askForRedraw();
  redrawUnsent = true;
  setTimeout(() => {
    redrawUnsent = false;
  });
}

/**
 * The second click of a double click could land on whichever button has moved under it.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const onButton = Boolean(buttonOf(event)?.closest(".stButton, .stFormSubmitButton"));
  if (event.detail > 1 && (onButton || buttonWasPressed)) event.stopImmediatePropagation();
  else buttonWasPressed = onButton;
}

/** @param {MouseEvent} event */
function waitForTheRedraw(event) {
  const button = buttonOf(event);
  if (!(button && redrawUnsent)) return;
  event.stopPropagation();
  setTimeout(() => button.click());
}

/** @param {Event} event */
function buttonOf(event) {
  return event.composedPath().find((each) => each instanceof HTMLButtonElement);
}
