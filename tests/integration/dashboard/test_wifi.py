"""The switch that lets phones on the Wi-Fi in. A second loopback address stands for the Wi-Fi."""

import gzip
import re
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.arena import roster
from tests.panel import WIFI, OnWiFi, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs 127.0.0.2.")
# Stands for the host's press, which tests/browser/test_cohost.py makes.
SWITCHED_BY_A_REQUEST = """
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from gamemaker_dashboard.panel.routes import ROUTES
from gamemaker_dashboard.server import runtime

def switch(request):
    runtime.current().wifi.switch(request.path_params["to"] == "on")
    return PlainTextResponse(runtime.current().way_in(""))

ROUTES.append(Route("/_panel/wifi/{to}", switch))
"""


class Switched(OnWiFi):
    program = ("-c", SWITCHED_BY_A_REQUEST + OnWiFi.program[1])

    def switch(self, to):
        return get("127.0.0.1", self.port, f"/_panel/wifi/{to}").body.decode()


def get(host, port, path="/", **headers):
    with closing(HTTPConnection(host, port, timeout=30)) as connection:
        try:
            connection.request("GET", path, headers=headers)
        except ConnectionRefusedError:
            return None
        answer = connection.getresponse()
        answer.body = answer.read()
        return answer


@pytest.fixture(scope="module")
def panel(tmp_path_factory):
    with Switched(tmp_path_factory.mktemp("wifi") / "games.db") as running:
        yield running


def test_the_switch_opens_and_closes_every_port_and_the_panel_asks_for_its_passcode(panel):
    link = panel.link(panel.games.new_season("Games", roster(4)), "A")
    page = link.removeprefix(panel.player_url)
    places = (panel.port, "/"), (panel.stream_port, "/"), (panel.player_port, page)

    def statuses(host):
        return [answer and answer.status for answer in (get(host, *each) for each in places)]

    for _ in range(2):
        assert statuses(WIFI) == [None] * 3
        way_in = panel.switch("on")
        assert (statuses(WIFI), statuses("127.0.0.1")) == ([401, 200, 200], [200] * 3)
        ticket = get(WIFI, panel.port, way_in).getheader("set-cookie").partition(";")[0]
        assert get(WIFI, panel.port, "/_panel/version", Cookie=ticket).status == 200
        panel.switch("off")
        eventually(lambda: statuses("127.0.0.1") == [200] * 3)


def test_streamlits_scripts_are_sent_compressed(panel):
    script = re.search(r"/static/js/index[^\"]+", get("127.0.0.1", panel.port).body.decode())[0]
    plain = get("127.0.0.1", panel.port, script).body
    packed = get("127.0.0.1", panel.port, script, **{"Accept-Encoding": "gzip"}).body
    assert gzip.decompress(packed) == plain
    assert len(packed) < len(plain) / 2
