import { widget } from "./component.js";
import { relayFocus } from "./focus.js";
import { guardPresses, holdingPresses } from "./presses.js";

const PULSE_MS = 600;

// Once for the whole tab, since a redraw can mount the shell anew.
relayFocus();
guardPresses();

/**
 * @typedef {{pulse: string, wakeIn: number | null, author: string}} Data
 * @typedef {import("./component.js").Component<Data>} Mount
 */

/** Asks for a redraw when the games file changes or a draw is due to be revealed. */
class Shell {
  /** @type {Mount | null} */
  mount = null;
  due = false;
  signedOut = false;
  alarm = 0;

  constructor() {
    this.check = this.check.bind(this);
    this.timer = setInterval(this.check, PULSE_MS);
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
    clearTimeout(this.alarm);
    if (mount.data.wakeIn === null) return;
    this.alarm = setTimeout(() => {
      this.due = true;
      this.check();
    }, mount.data.wakeIn * 1000);
  }

  async check() {
    const stale = this.due || (!document.hidden && (await this.fileChanged()));
    const idle = document.querySelector('[data-test-script-state="notRunning"]');
    if (stale && idle) holdingPresses(() => this.mount?.setTriggerValue("changed", Date.now()));
  }

  async fileChanged() {
    const known = this.mount?.data.pulse;
    try {
      const response = await fetch("/_panel/pulse", { cache: "no-store" });
      // After a restart the passcode is asked for again, and only a reload can show its form.
      if (response.status === 401 && !this.signedOut) {
        this.signedOut = true;
        location.reload();
      }
      return response.ok && (await response.text()) !== known && known === this.mount?.data.pulse;
    } catch {
      // Streamlit already says so when the server is away.
      return false;
    }
  }

  destroy() {
    clearInterval(this.timer);
    clearTimeout(this.alarm);
  }
}

export default widget(
  () => new Shell(),
  (shell, /** @type {Mount} */ mount) => shell.update(mount),
);
