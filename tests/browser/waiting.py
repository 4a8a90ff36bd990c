"""Knowing when the panel has finished answering, so that no test waits for a time."""

from dataclasses import dataclass
from time import monotonic
from weakref import WeakKeyDictionary

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

PATIENCE_SECONDS = 60
MERGED_AFTER_SECONDS = 15
# A field or a table holds its value back for a moment before it sends it.
COUNT_SHORT_TIMERS = """(() => {
  const { setTimeout: set, clearTimeout: clear } = window;
  const due = (window.shortTimers = new Set());
  window.setTimeout = (run, delay = 0, ...more) => {
    const id = set((...given) => { due.delete(id); run(...given); }, delay, ...more);
    if (delay <= 500) due.add(id);
    return id;
  };
  window.clearTimeout = (id) => { due.delete(id); clear(id); };
})()"""
AT_REST = """async () => {
  const { port1, port2 } = new MessageChannel();
  await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
  return !shortTimers.size && !!document.querySelector('[data-test-script-state="notRunning"]');
}"""


@dataclass
class Runs:
    """One connection's requests to run the page."""

    unanswered: int = 0
    running: bool = True
    changed_at: float = 0

    def sent(self, frame):
        if BackMsg.FromString(frame).HasField("rerun_script"):
            self.unanswered, self.changed_at = self.unanswered + 1, monotonic()

    def received(self, frame):
        kind = ForwardMsg.FromString(frame).WhichOneof("type")
        if kind == "new_session":
            self.unanswered, self.running = max(0, self.unanswered - 1), True
        elif kind == "script_finished":
            self.running, self.changed_at = False, monotonic()

    def are_over(self):
        """A server that is slow to start a run gives two requests one answer."""
        if not self.running and monotonic() - self.changed_at > MERGED_AFTER_SECONDS:
            self.unanswered = 0
        return not (self.unanswered or self.running)


_RUNS = WeakKeyDictionary()


def watch(context):
    def connected(page, socket):
        runs = _RUNS[page] = Runs()
        socket.on("framesent", lambda frame: runs.sent(frame))
        socket.on("framereceived", lambda frame: runs.received(frame))

    context.add_init_script(COUNT_SHORT_TIMERS)
    context.on("page", lambda page: page.on("websocket", lambda socket: connected(page, socket)))
    return context


def until(page, happened):
    """The pause between two looks is Playwright's own, so that it can deliver its events."""
    give_up_at = monotonic() + PATIENCE_SECONDS
    while not happened():
        assert monotonic() < give_up_at, "It never happened."
        page.wait_for_timeout(15)


def settle(page):
    """Return once all that was typed or pressed has been sent, answered and drawn."""

    def at_rest():
        drawn = page.evaluate(AT_REST)
        runs = _RUNS.get(page)
        return drawn and runs and runs.are_over()

    # Twice, since an answer can set off a timer, and a timer a request.
    for _ in range(2):
        until(page, at_rest)


def checks(page, count):
    """Let the page look at the games file that often. It would have redrawn by then."""
    for _ in range(count):
        page.wait_for_event("requestfinished", lambda request: request.url.endswith("/version"))
    settle(page)
