"""Fetching the form's replies from its Google Sheet, and from nowhere else."""

import re
import time
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

from gamemaker.common.certificates import trusted
from gamemaker.common.limits import LARGEST_FILE
from gamemaker.errors import InputError

MOST_SECONDS = 20
_GOOGLES = re.compile(r"https://(?:docs\.google\.com|[a-z0-9.-]+\.googleusercontent\.com)/")
_SIGN_IN = "https://accounts.google.com/"
_PRIVATE = (
    "That sheet is private, or no longer there. In the sheet, press Share, and let anyone with "
    "the link view it. Then keep its address to yourself."
)
_BY_HAND = "Or download the replies from the form, and upload that file here."
_ELSEWHERE = f"The sheet's address leads away from Google, so it was not followed. {_BY_HAND}"
_TOO_LARGE = "The sheet holds more than 10 MB. Delete the rows of earlier days from it."
_TOO_SLOW = f"Google took more than {MOST_SECONDS} seconds. Try again. {_BY_HAND}"


class _OnlyToGoogle(HTTPRedirectHandler):
    max_redirections = 4

    def redirect_request(self, *given: Any) -> Request | None:
        _require_googles(given[-1])
        return super().redirect_request(*given)


def _require_googles(address: str) -> None:
    if not _GOOGLES.match(address):
        raise InputError(_PRIVATE if address.startswith(_SIGN_IN) else _ELSEWHERE)


def fetch(address: str) -> bytes:
    _require_googles(address)
    give_up_at = time.monotonic() + MOST_SECONDS
    opener = build_opener(_OnlyToGoogle, HTTPSHandler(context=trusted()))
    try:
        with opener.open(address, timeout=MOST_SECONDS / 2) as answer:
            # Google answers for a private sheet with a page of its own, and calls that a success.
            if answer.headers.get_content_type() == "text/html":
                raise InputError(_PRIVATE)
            return _within_limits(answer, give_up_at)
    except HTTPError as error:
        error.close()
        busy = f"Google answered with error {error.code}. Try again in a minute. {_BY_HAND}"
        raise InputError(_PRIVATE if error.code in (401, 403, 404, 410) else busy) from None
    except TimeoutError:
        raise InputError(_TOO_SLOW) from None
    except (OSError, HTTPException, ValueError):
        raise InputError(f"Google cannot be reached. Check the connection. {_BY_HAND}") from None


def _within_limits(answer: HTTPResponse, give_up_at: float) -> bytes:
    sheet = bytearray()
    while part := answer.read1(2**16):
        sheet += part
        if len(sheet) > LARGEST_FILE:
            raise InputError(_TOO_LARGE)
        if time.monotonic() > give_up_at:
            raise TimeoutError
    # A row that was cut short could say something else.
    if answer.length:
        raise HTTPException
    return bytes(sheet)
