"""The time zone in which a host reads and types times."""

from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import streamlit as st


def browser_zone() -> tzinfo | None:
    """Return the browser's time zone, or None for this computer's."""
    try:
        return ZoneInfo(st.context.timezone or "")
    except (ValueError, LookupError, OSError):
        behind = st.context.timezone_offset
        return None if behind is None else timezone(-timedelta(minutes=behind))
