let buttonWasPressed = false;

/**
 * The second click of a double click could land on whichever button has moved under it.
 * @param {MouseEvent} event
 */
export function dropSecondClick(event) {
  const button = event.composedPath().find((each) => each instanceof HTMLButtonElement);
  const onButton = Boolean(button?.closest(".stButton"));
  if (event.detail > 1 && (onButton || buttonWasPressed)) event.stopImmediatePropagation();
  else buttonWasPressed = onButton;
}
