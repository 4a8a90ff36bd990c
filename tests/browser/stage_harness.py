"""A bare page that holds a stage, and views to show on it."""

import random
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import gamemaker_dashboard
from gamemaker.views.audience.table import table_scene

STATIC = Path(gamemaker_dashboard.__file__).parent / "static"
AWKWARD_NAME = "*Rue* :red[x] $5 <b>Zoë</b> 🔥"
NAMES = [AWKWARD_NAME, "Cato", "Clove", "Thresh", "Marvel", "Glimmer", "Finch"]
ENTRIES = [5, 1, 13, 2, 30, 1, 8]
START = 1_800_000_000
CODE = "0123456789abcdef" * 4
PORTRAIT = "/portraits/1"
FACE = """<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">
<path d="M0 0h90v90H0z" fill="#28c"/><g fill="#eb9"><circle cx="45" cy="38" r="18"/>
<circle cx="45" cy="95" r="36"/></g></svg>"""

# The page notes where text and pictures really land, as the canvas's own transform has it.
PAGE = """<!doctype html><meta charset="utf-8"><body style="margin:0">
<div id="host" style="width:1000px;height:520px"></div>
<script type="module">
import { loadFonts } from "/assets/stage/fonts.js";
import { drawFrame, loadPainters } from "/assets/stage/frame.js";
import { Stage } from "/assets/stage/stage.js";

const pens = CanvasRenderingContext2D.prototype;
const { fillText, drawImage } = pens;
pens.fillText = function (text, x, y) {
  const { textAlign: align, font } = this;
  (this.canvas.texts ??= []).push({ text, matrix: this.getTransform(), align, font });
  fillText.call(this, text, x, y);
};
pens.drawImage = function (image, ...place) {
  if (image instanceof HTMLImageElement) this.canvas.portraits = true;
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
  const labels = image.texts.map(({ text, matrix: own, align }) =>
    [text, degrees(matrix.multiply(own)) + (align === "left" ? 180 : 0)]);
  return { pointer: (pointer[0] + pointer.at(-1)) / 2, labels: Object.fromEntries(labels) };
};

window.rotation = (canvas = shadow.querySelector("canvas")) => degrees(canvas.face.matrix);
window.shadow = host.attachShadow({ mode: "open" });
window.mount = (view, options) => {
  window.stage?.destroy();
  window.stage = new Stage(shadow, options);
  stage.show(view);
};
window.mountPanel = async (data) => {
  if (!shadow.firstChild) {
    shadow.innerHTML = '<link rel="stylesheet" href="/assets/panel/stage.css"><div class="root">';
  }
  (await import("/assets/panel/stage.js")).default({ data, parentElement: shadow });
};
await Promise.all([loadFonts(""), loadPainters({ season: { day: 0 } })]);
window.ready = true;
</script>"""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/assets/"):
            self.path = self.path.removeprefix("/assets")
            super().do_GET()
            return
        portrait = self.path == PORTRAIT
        self.send_response(200)
        self.send_header("Content-Type", "image/svg+xml" if portrait else "text/html")
        self.end_headers()
        self.wfile.write((FACE if portrait else PAGE).encode())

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


@contextmanager
def opened(browser):
    with serving() as address, browser.new_page() as page:
        page.goto(address)
        page.wait_for_function("() => window.ready")
        yield page


def texts(page, view, seconds, **options):
    script = "([view, time, options]) => render(view, time, options).texts.map((t) => t.text)"
    return page.evaluate(script, [view, START + seconds, options])


def view(scene, names=NAMES, now=START, **of_every_tribute):
    tributes = [
        {"id": index, "name": name, "district": str(index // 2 + 1), "left": None}
        | {"sponsors": 5 * index, "portrait": None}
        | of_every_tribute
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
        "label": "",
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


def reaping(first=0):
    """A name is told each second, and the last tribute is a volunteer."""
    seats = [
        {"tribute": (first + n) % 7, "name": NAMES[(first + n) % 7], "told_at": START + 1 + n}
        for n in range(6)
    ]
    districts = [
        {"district": str(n + 1), "called_at": START + 0.5 + 2 * n, "seats": seats[2 * n :][:2]}
        for n in range(3)
    ]
    volunteer = {"tribute": 7, "name": "Katniss", "told_at": None}
    districts.append({"district": "12", "called_at": None, "seats": [volunteer]})
    return cue("reaping", 7, districts=districts)


def resting_wheel(entries=ENTRIES):
    return {"kind": "wheel", "wheel": "death", "title": "Death wheel", "slices": slices(entries)}


def question(*, answered=False):
    texts = {"A": "The blue ones by the stream", "B": "The black ones", "C": "Go hungry"}
    chosen = {"A": [0, 1, 2], "B": [3, 4], "C": []}
    options = [
        {"key": key, "text": text, "right": None, "chosen_by": None}
        | ({"right": key == "A", "chosen_by": chosen[key]} if answered else {})
        for key, text in texts.items()
    ]
    return {"kind": "question", "text": "Which berries do you eat?", "options": options} | {
        "silent": [5, 6] if answered else None
    }


def odds(count=7, **of_every_row):
    total = count * (count + 1) / 2
    rows = [
        {"tribute": index, "entries": count - index, "share": (count - index) / total}
        | {"chance": 0.3}
        | of_every_row
        for index in range(count)
    ]
    return {"kind": "odds", "title": "The odds on Day 3", "rows": rows}


def breakdown():
    lines = [
        {"entries": 1, "reason": "Alive", "colour": "#6f7482"},
        {"entries": 4, "reason": "Two days without water", "colour": "#74c3e8"},
        {"entries": -1, "reason": "Two living allies", "colour": "#4fa59a"},
    ]
    figures = {"tribute": 0, "entries": 4, "share": 0.125, "chance": 0.31}
    return {"kind": "tribute", "title": "Day 3, death wheel", "lines": lines} | figures


def fallen(count=3):
    tributes = list(range(count))
    return {"kind": "fallen", "title": "The fallen", "tributes": tributes, "starts_at": START}


def approval(count=7):
    """The last of them is below zero."""
    rows = [{"tribute": index, "approval": 4 * (count - index) - 7} for index in range(count)]
    return {"kind": "approval", "title": "Approval", "rows": rows}


def parachute():
    return {"kind": "parachute", "tribute": 0, "starts_at": START}


def favourite(count=1):
    tributes = list(range(count))
    return {"kind": "favourite", "tributes": tributes, "approval": 21, "starts_at": START}


def scores(count=7):
    rows = [{"tribute": index, "score": 1 + 12 * index // count} for index in range(count)]
    return {"kind": "scores", "title": "Training scores", "rows": rows, "starts_at": START}


def table(match, moves=0):
    """A real match, after some more moves made at random."""
    chooser = random.Random(moves)
    for _ in range(moves):
        if not match.over:
            match.play(chooser.choice(match.legal_actions()))
    return table_scene("Table 1", match.view())


def decision(act="kill", tributes=(0,), reason="Broke the truce"):
    return {
        "kind": "decision",
        "title": "The host decides",
        "source": "A decision, not a draw",
        "act": act,
        "tributes": list(tributes),
        "ruling": f"{AWKWARD_NAME} has fallen.",
        "reason": reason,
        "starts_at": START,
        "cannon_at": START if act == "kill" else None,
    }


def notice(code=CODE):
    lines = [f"{AWKWARD_NAME} is on this wheel.", "Save this receipt before the spin."]
    return {"kind": "notice", "title": "Receipt", "lines": lines, "code": code}


LINE = "Something large has been following Clove since dawn. At dusk it catches up."


def recap(count=5):
    occasions = ["fight", "wound", "wound", "death", "death", "death"]
    rows = [
        {"occasion": occasions[min(index, 5)], "tribute": index % 7, "words": LINE}
        for index in range(count)
    ]
    rows[0]["words"] = f"{AWKWARD_NAME} beat Cato."
    scene = {"kind": "recap", "title": "The story of Day 3", "starts_at": START}
    return scene | {"rows": rows, "standing": "5 tributes remain."}
