"""Each of these fails once Streamlit no longer needs that workaround. Then delete both."""

from pathlib import Path

import streamlit as st
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests

from gamemaker_dashboard.panel.workarounds.plotly_script import plotly_script


def test_streamlit_still_drops_a_press_when_the_next_request_overtakes_its_callback():
    requests = ScriptRequests()
    press = WidgetStates(widgets=[WidgetState(id="spin", trigger_value=True)])
    requests.request_rerun(RerunData(widget_states=press))
    requests.on_scriptrunner_ready()
    requests.request_rerun(RerunData(widget_states=WidgetStates()))
    assert list(requests.on_scriptrunner_yield().rerun_data.widget_states.widgets) == []


def test_streamlit_still_fetches_plotly_only_for_the_first_chart():
    static = Path(st.__file__).parent / "static"
    assert (static / plotly_script()).exists()
    assert "PlotlyChart" not in (static / "index.html").read_text("utf-8")
