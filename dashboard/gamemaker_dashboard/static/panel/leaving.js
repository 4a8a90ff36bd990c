const CLOSE_MENU = '[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button';

let hasWaited = false;

/**
 * A field sends its last letters a moment after it is left. On a busy page the click on the menu
 * would overtake them, and they would be lost.
 * @param {MouseEvent} event
 */
export function leaveAfterFields(event) {
  const { target } = event;
  const link = target instanceof Element && target.closest('[data-testid="stSidebarNavLink"]');
  if (hasWaited || !(link instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopPropagation();
  setTimeout(() => {
    hasWaited = true;
    link.click();
    hasWaited = false;
    setTimeout(closeMenu);
  });
}

/** On a narrow screen it covers the page, and Streamlit closes it only on what it knows is a phone. */
function closeMenu() {
  const close = document.querySelector(CLOSE_MENU);
  if (close instanceof HTMLElement && matchMedia("(max-width: 767px)").matches) close.click();
}
