"""Pages for OBS, which never retries an address that was down when it started."""

import json
from string import Template
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from gamemaker_dashboard.server.headers import policy

_PAGE = Template("""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Gamemaker overlay</title>
<!-- In OBS, add a Browser source, tick "Local file" and choose this file. -->
<script>
  const next = new URL($address, location.href);

  // A page may load an image from another origin, though it may not read an answer from one.
  function knock() {
    const emblem = new Image();
    emblem.onerror = () => setTimeout(knock, 1000);
    emblem.onload = () => location.replace(next);
    emblem.src = new URL("assets/emblem.svg?" + Date.now(), next);
  }

  // Local Network Access forbids OBS's own origin to knock, but lets it go there.
  async function mayKnock() {
    if (location.protocol === "file:" || location.origin === next.origin) return true;
    const asking = ["local-network-access", "loopback-network"].map((name) =>
      navigator.permissions.query({ name }),
    );
    return Promise.any(asking).then(({ state }) => state === "granted", () => true);
  }
  mayKnock().then((may) => (may ? knock() : location.replace(next)));
</script>
</html>
""")
_A_YEAR = "max-age=31536000, immutable"


def waiting_page(overlay_url: str) -> str:
    """Return a file that stays clear until the server is up, and then shows the overlay."""
    address = urlsplit(overlay_url)._replace(path="/obs").geturl()
    return _PAGE.substitute(address=json.dumps(address).replace("<", "\\u003c"))


async def waiting_room(_: Request) -> Response:
    """OBS keeps this page, so the file can go to it even while the server is down."""
    page = _PAGE.substitute(address='"/overlay" + location.search')
    return HTMLResponse(
        page, headers={"Cache-Control": _A_YEAR, "Content-Security-Policy": policy(page)}
    )
