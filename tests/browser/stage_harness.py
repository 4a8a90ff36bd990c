"""A bare page that holds a stage, and views to show on it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import gamemaker_dashboard

STATIC = Path(gamemaker_dashboard.__file__).parent / "static"
AWKWARD_NAME = "*Rue* :red[x] $5 <b>Zoë</b> 🔥"
NAMES = [AWKWARD_NAME, "Cato", "Clove", "Thresh", "Marvel", "Glimmer", "Finch"]
ENTRIES = [5, 1, 13, 2, 30, 1, 8]
START = 1_800_000_000

# The page notes where text and pictures really land, as the canvas's own transform has it.
PAGE = """<!doctype html><meta charset="utf-8"><body style="margin:0">
<div id="host" style="width:1000px;height:520px"></div>
<script type="module">
import { fontsReady } from "/assets/stage/fonts.js";
import { drawFrame } from "/assets/stage/frame.js";
import { Stage } from "/assets/stage/stage.js";

const pens = CanvasRenderingContext2D.prototype;
const { fillText, drawImage } = pens;
pens.fillText = function (text, x, y) {
  (this.canvas.texts ??= []).push({ text, matrix: this.getTransform() });
  fillText.call(this, text, x, y);
};
pens.drawImage = function (image, ...place) {
  if (image.texts) this.canvas.face = { image, matrix: this.getTransform(), size: place[2] };
  drawImage.call(this, image, ...place);
};
const degrees = ({ a, b }) => (Math.atan2(b, a) * 180) / Math.PI;

window.render = (view, time, { size: [width, height] = [1000, 520], ...options } = {}) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  drawFrame(canvas.getContext("2d", { willReadFrequently: true }), view, time, options);
  return canvas;
};

window.readWheel = (canvas) => {
  const { image, matrix, size } = canvas.face;
  const radius = (Math.hypot(matrix.a, matrix.b) * size) / 2;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const anglesOf = (colour, share) => {
    const found = [];
    for (let angle = -180; angle < 180; angle += 0.1) {
      const x = Math.floor(matrix.e + radius * share * Math.cos((angle * Math.PI) / 180));
      const y = Math.floor(matrix.f + radius * share * Math.sin((angle * Math.PI) / 180));
      const at = 4 * (y * canvas.width + x);
      if (colour.every((level, channel) => data[at + channel] === level)) found.push(angle);
    }
    return found;
  };
  const pointer = anglesOf([0xec, 0xe8, 0xdf], 1.03);
  const labels = image.texts.map((label) => [label.text, degrees(matrix.multiply(label.matrix))]);
  return { pointer: (pointer[0] + pointer.at(-1)) / 2, labels: Object.fromEntries(labels) };
};

window.rotation = (canvas = shadow.querySelector("canvas")) => degrees(canvas.face.matrix);
window.shadow = host.attachShadow({ mode: "open" });
window.mount = (view) => {
  window.stage?.destroy();
  window.stage = new Stage(shadow);
  stage.show(view);
};
await fontsReady;
window.ready = true;
</script>"""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/assets/"):
            self.path = self.path.removeprefix("/assets")
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PAGE.encode())

    def guess_type(self, path):
        # Windows may register .js as plain text, which a browser refuses as a module.
        return "text/javascript" if path.endswith(".js") else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=STATIC)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def view(scene, names=NAMES, now=START):
    tributes = [
        {"id": index, "name": name, "district": str(index // 2 + 1), "left": None}
        for index, name in enumerate(names)
    ]
    season = {"name": "The 74th Games", "day": 3, "living": len(names), "tributes": tributes}
    return {"now": now, "season": season, "scene": scene}


def slices(entries=ENTRIES):
    return [{"tribute": index, "entries": count} for index, count in enumerate(entries)]


def cue(kind, seconds, **fields):
    return {
        "kind": kind,
        "id": "first",
        "title": "Day 3, draw 2",
        "source": "Drawn by the program",
        "starts_at": START,
        "reveal_at": START + seconds,
        "verdict": "The verdict.",
    } | fields


def spin(**fields):
    """An injury spin that stops after 7 seconds and shows its severity after 9."""
    usual = {"wheel": "injury", "slices": slices(), "landed": 2, "offset": 0.5, "fatal": False}
    ending = {"stops_at": START + 7, "severity": {"die": 5, "label": "Severe"}}
    return cue("spin", 9, **usual | ending | fields)


def dice(**fields):
    return cue("dice", 2.5, wheel="death", dice=[3, 4], spins=2) | fields


def coin(**fields):
    sides = [{"label": "Careers", "members": [1, 2]}, {"label": AWKWARD_NAME, "members": [0]}]
    return cue("coin", 2.5, sides=sides, coin="heads") | fields


def resting_wheel(entries=ENTRIES):
    return {"kind": "wheel", "wheel": "death", "title": "Death wheel", "slices": slices(entries)}
