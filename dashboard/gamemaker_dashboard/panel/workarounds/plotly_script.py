"""Streamlit fetches plotly.js only for the first chart, and has no public address for it."""

from functools import cache
from pathlib import Path

import streamlit as st


@cache
def plotly_script() -> str | None:
    """Its name changes with each release."""
    scripts = Path(st.__file__).parent.glob("static/static/js/PlotlyChart.*.js")
    return next((f"static/js/{each.name}" for each in scripts), None)
