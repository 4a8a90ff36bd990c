"""A page for OBS, which never retries an address that was down when it started."""

import html
from string import Template

_PAGE = Template("""\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Gamemaker overlay</title>
<!-- In OBS, add a Browser source, tick "Local file" and choose this file. -->
<style>
  html, body, iframe { width: 100%; height: 100%; margin: 0; border: 0; overflow: hidden; }
</style>
<body>
<iframe title="Gamemaker overlay" allow="autoplay" data-address="$address" hidden></iframe>
<script>
  const frame = document.querySelector("iframe");
  const { address } = frame.dataset;

  // A file may load an image from another origin, though it may not read an answer from one.
  function knock() {
    const emblem = new Image();
    emblem.onerror = () => setTimeout(knock, 1000);
    emblem.onload = () => Object.assign(frame, { src: address, hidden: false });
    emblem.src = new URL("assets/emblem.svg?" + Date.now(), address);
  }
  knock();
</script>
</html>
""")


def waiting_page(overlay_url: str) -> str:
    """Return HTML that stays clear until the server is up, and then shows the overlay."""
    return _PAGE.substitute(address=html.escape(overlay_url))
