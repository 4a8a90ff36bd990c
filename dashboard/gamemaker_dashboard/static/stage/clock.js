// A view is always a little late, so the one that puts the server furthest ahead is the truest.
// Only a difference this large means that a clock was set, or that the computer slept.
const RESET_SECONDS = 3;
// Seconds made up each second, so that an animation under way never jolts.
const CATCH_UP_RATE = 0.15;

// Outlives any one stage, because a page may mount again with the view that it already had.
const heard = { now: Number.NaN, lead: Number.NEGATIVE_INFINITY };

const localTime = () => performance.now() / 1000;

/** The server's time, as near as its views tell. */
export class Clock {
  #lead = 0;
  #targetLead = 0;
  #followedAt = 0;
  #cue = "";

  /** @param {View} view */
  follow({ now, scene }) {
    const local = localTime();
    const lead = now - local;
    if (now !== heard.now && (lead > heard.lead || lead < heard.lead - RESET_SECONDS)) {
      heard.lead = lead;
    }
    heard.now = now;

    const cue = "id" in scene ? scene.id : "";
    const current = this.#leadAt(local);
    const carriesOn = cue !== "" && cue === this.#cue && heard.lead < current + RESET_SECONDS;
    this.#lead = carriesOn ? current : heard.lead;
    this.#targetLead = Math.max(this.#lead, heard.lead);
    this.#followedAt = local;
    this.#cue = cue;
  }

  get time() {
    const local = localTime();
    return local + this.#leadAt(local);
  }

  /** @param {number} local */
  #leadAt(local) {
    return Math.min(this.#targetLead, this.#lead + (local - this.#followedAt) * CATCH_UP_RATE);
  }
}
