/** @typedef {"live" | "lost" | "full"} Status */

// The server speaks every 10 seconds, so a longer silence is a line that died unnoticed.
const SILENCE_MS = 25_000;
const RETRY_MS = { lost: 500, full: 5000 };

/**
 * Follows the stream for as long as the page is open. EventSource would not do: it gives up
 * after an error status, and it hides the keep-alives.
 * @param {(view: View) => void} onView @param {(status: Status) => void} [onStatus]
 */
export async function listen(onView, onStatus = () => {}) {
  /** @param {View} view */
  const hear = (view) => {
    onStatus("live");
    onView(view);
  };
  for (;;) {
    const status = await follow(hear);
    onStatus(status);
    // The scatter keeps a crowd from coming back all at once.
    await new Promise((done) => setTimeout(done, RETRY_MS[status] * (1 + Math.random())));
  }
}

/** @param {(view: View) => void} onView @returns {Promise<"lost" | "full">} */
async function follow(onView) {
  const line = new AbortController();
  const hangUpLater = () => setTimeout(() => line.abort(), SILENCE_MS);
  let silence = hangUpLater();
  try {
    const response = await fetch("/events", { signal: line.signal, cache: "no-store" });
    if (!response.ok || !response.body) {
      return response.headers.has("Retry-After") ? "full" : "lost";
    }
    for await (const events of eventsIn(response.body)) {
      clearTimeout(silence);
      silence = hangUpLater();
      const latest = events.filter((event) => event.startsWith("data: ")).pop();
      if (!latest) continue;
      const view = JSON.parse(latest.slice("data: ".length));
      // Outside this `try`, so that a fault in drawing is reported and does not end the stream.
      queueMicrotask(() => onView(view));
    }
  } catch {
    // Every way of failing has the same cure.
  } finally {
    clearTimeout(silence);
    line.abort();
  }
  return "lost";
}

/** The events completed by each chunk. @param {ReadableStream<Uint8Array>} body */
async function* eventsIn(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    yield events;
  }
}
