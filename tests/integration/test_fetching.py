"""Fetching a form's sheet, from a stand-in."""

import pytest

import gamemaker as gm
from gamemaker.common.limits import LARGEST_FILE
from gamemaker.inbox import fetching
from tests.google_sheets import CONTENT, CSV, serving

ADDRESS = "https://docs.google.com/spreadsheets/d/1/export?format=csv"


@pytest.fixture
def google(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def test_a_shared_sheet_is_fetched_through_its_redirect(google):
    google.answer = 200, CSV, b"Name,Ate\r\nPim,Yes"
    assert fetching.fetch(ADDRESS) == b"Name,Ate\r\nPim,Yes"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        *(((status, {}, b""), "private") for status in (401, 403, 404)),
        ((302, {"Location": "https://accounts.google.com/ServiceLogin"}, b""), "private"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"<html>"), "private"),
        ((302, {"Location": "https://googleusercontent.com.invalid/"}, b""), "away from Google"),
        ((302, {"Location": f"https://{CONTENT}@elsewhere.invalid/"}, b""), "away from Google"),
        ((302, {"Location": f"https://{CONTENT}:8443/"}, b""), "away from Google"),
        ((302, {"Location": f"https://{CONTENT}/again"}, b""), "error 302"),
        ((503, {}, b""), "error 503"),
        ((200, CSV | {"Content-Length": 99}, b"Name,Ate\nPim,N"), "cannot be reached"),
        ((200, CSV, b"x" * (LARGEST_FILE + 1)), "more than 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else str(value[0]),
)
def test_anything_else_is_named_and_only_googles_hosts_are_asked(google, answer, words):
    google.answer = answer
    with pytest.raises(gm.InputError, match=words):
        fetching.fetch(ADDRESS)
    hosts = {each for each in google.asked if not each.startswith("/")}
    assert hosts == {"docs.google.com:443", f"{CONTENT}:443"}


def test_a_stored_address_that_is_not_googles_is_never_asked(google):
    with pytest.raises(gm.InputError, match="away from Google"):
        fetching.fetch("https://elsewhere.invalid/spreadsheets/d/1")
    assert google.asked == []


def test_a_sheet_that_comes_too_slowly_is_given_up(google, monkeypatch):
    google.answer, times = (200, CSV, b"Name,Ate"), iter([0, fetching.MOST_SECONDS + 1])
    monkeypatch.setattr(fetching, "time", type("Clock", (), {"monotonic": times.__next__}))
    with pytest.raises(gm.InputError, match="took more than"):
        fetching.fetch(ADDRESS)
