const KEY = "gamemaker-drafts";
const FIELD = '[class*="st-key-field-"]';
const TYPED =
  '.stTextArea textarea, .stTextInput input:not([type="password"]), .stNumberInput input';

/** @typedef {{session: string, field?: string, value?: string | number | null}} Earlier */

let session = "";

/**
 * Drafts are kept by the server, under a session that a reload or a long time offline replaces.
 * Returns the session that this tab had before, until its drafts have been taken over.
 * @param {{session: string, resumed: string, unsaved: boolean}} now
 * @returns {Earlier | null}
 */
export function earlierSession(now) {
  /** @type {Earlier | null} */
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (kept && ![now.session, now.resumed].includes(kept.session)) return kept;
  session = now.session;
  const typing = kept?.session === session && document.activeElement?.closest(FIELD);
  if (typing) return null;
  if (now.unsaved) keep({ session });
  else sessionStorage.removeItem(KEY);
  return null;
}

/**
 * A box sends what it holds only when it is left, so that much is kept here.
 * @param {Event} event
 */
export function keepUnsent({ target }) {
  const box = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!(box && session && target.matches(TYPED))) return;
  const field = target.closest(FIELD)?.className.match(/st-key-field-\S*-(\d+)/)?.[1];
  const number = target.closest(".stNumberInput");
  if (field)
    keep({ session, field, value: number ? Number.parseInt(target.value, 10) : target.value });
}

/** @param {Earlier} earlier */
function keep(earlier) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(earlier));
  } catch {
    // A paste can be larger than the storage.
    sessionStorage.setItem(KEY, JSON.stringify({ session }));
  }
}
