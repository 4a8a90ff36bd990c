"""The season's Google Form, as its players fill it in."""

import csv
import io
import time
from datetime import datetime
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

from gamemaker.inbox import google_form

ZONE = "Asia/Kolkata"


def filled_in(season, name):
    values = parse_qs(urlsplit(google_form.links(season._journal)[name]).query)
    return [values["entry.11"][0], values["entry.22"][0]]


def sheet(season, *rows):
    """Each row starts with the minutes from now at which it was sent."""
    written = io.StringIO()
    table = csv.writer(written)
    table.writerow(["Timestamp", *(each.title for each in google_form.questions(season._state))])
    for minutes, *cells in rows:
        sent = datetime.fromtimestamp(time.time() + minutes * 60, ZoneInfo(ZONE))
        table.writerow([f"{sent:%d/%m/%Y %H:%M:%S}", *cells])
    return written.getvalue().encode()
