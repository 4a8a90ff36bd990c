import { spareCellEditor } from "./cell-keys.js";
import { widget } from "./component.js";
import { dropSecondClick } from "./double-clicks.js";
import { followReveals, relayFocus, saveOnEnter } from "./focus.js";
import { leaveAfterFields } from "./leaving.js";
import { earlierSession, keepUnsent } from "./resuming.js";

const CHECK_MS = 600;
const CONNECTION = "data-test-connection-state";
const MENU = '[data-testid="stExpandSidebarButton"]';
const IDLE = `[data-test-script-state="notRunning"][${CONNECTION}="CONNECTED"]`;

// Once for the whole tab, since a redraw can mount the shell anew.
relayFocus();
followReveals();
document.addEventListener("click", dropSecondClick, true);
document.addEventListener("click", leaveAfterFields, true);
document.addEventListener("input", keepUnsent, true);
document.addEventListener("keydown", saveOnEnter, true);
document.addEventListener("keydown", spareCellEditor, true);
// panel.css writes "Menu" on this button. Screen readers and voice control need the same name.
const nameMenu = () => document.querySelector(MENU)?.setAttribute("aria-label", "Menu");
new MutationObserver(nameMenu).observe(document.body, { childList: true, subtree: true });
nameMenu();

/**
 * @typedef {object} Data
 * @property {string | null} version
 * @property {number | null} wakeIn
 * @property {string} author
 * @property {boolean} unsaved
 * @property {string} session
 * @property {string} resumed
 * @typedef {import("./component.js").Component<Data>} Mount
 */

/** Asks for a redraw when the games file changes or a draw is due to be revealed. */
class Shell {
  /** @type {Mount | null} */
  mount = null;
  /** @type {import("./resuming.js").Earlier | null} */
  earlier = null;
  due = false;
  signedOut = false;
  alarm = 0;

  constructor() {
    this.timer = setInterval(() => this.check(), CHECK_MS);
    this.connection.observe(document.body, { subtree: true, attributeFilter: [CONNECTION] });
    window.addEventListener("beforeunload", this.warn);
  }

  // A server that has restarted, or has forgotten this tab, knows none of its buttons.
  connection = new MutationObserver(() => this.wake());

  /** @param {Event} leaving */
  warn = (leaving) => this.mount?.data.unsaved && !this.signedOut && leaving.preventDefault();

  wake() {
    this.due = true;
    this.check();
  }

  /** @param {Mount} mount */
  update(mount) {
    if (mount.data.author !== (this.mount?.data.author ?? mount.data.author)) {
      const name = encodeURIComponent(mount.data.author);
      // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
      document.cookie = `gamemaker-name=${name}; path=/; max-age=31536000; samesite=strict`;
    }
    this.mount = mount;
    this.due = false;
    this.earlier = earlierSession(mount.data);
    if (this.earlier) setTimeout(() => this.check());
    clearTimeout(this.alarm);
    if (mount.data.wakeIn === null) return;
    this.alarm = setTimeout(() => this.wake(), mount.data.wakeIn * 1000);
  }

  async check() {
    if (this.earlier) {
      if (document.querySelector(IDLE)) this.mount?.setTriggerValue("resume", this.earlier);
      return;
    }
    const due = this.due && document.querySelector(IDLE);
    const stale = due || (!document.hidden && (await this.fileChanged()));
    if (stale && document.querySelector(IDLE)) this.mount?.setTriggerValue("changed", Date.now());
  }

  async fileChanged() {
    const known = this.mount?.data.version;
    try {
      const response = await fetch("_panel/version", { cache: "no-store" });
      // The sign-in has ended, and only a reload can show the page that says so.
      if (response.status === 401 && !this.signedOut) {
        this.signedOut = true;
        location.reload();
      }
      const changed = known && response.ok && (await response.text()) !== known;
      return changed && known === this.mount?.data.version;
    } catch {
      // Streamlit already says so when the server is away.
      return false;
    }
  }

  destroy() {
    this.connection.disconnect();
    window.removeEventListener("beforeunload", this.warn);
    clearInterval(this.timer);
    clearTimeout(this.alarm);
  }
}

export default widget(Shell);
