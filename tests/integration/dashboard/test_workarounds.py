"""Each of these fails once Streamlit no longer needs that workaround. Then delete both."""

from pathlib import Path

import streamlit as st
from streamlit import config
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests

from gamemaker_dashboard.panel.workarounds.early_styles import INDEX


def test_streamlit_still_drops_a_press_when_the_next_request_overtakes_its_callback():
    requests = ScriptRequests()
    press = WidgetStates(widgets=[WidgetState(id="spin", trigger_value=True)])
    requests.request_rerun(RerunData(widget_states=press))
    requests.on_scriptrunner_ready()
    requests.request_rerun(RerunData(widget_states=WidgetStates()))
    assert list(requests.on_scriptrunner_yield().rerun_data.widget_states.widgets) == []


def test_streamlit_still_has_no_setting_for_a_style_sheet():
    assert INDEX.read_text("utf-8").count("<body>") == 1
    assert [key for key in config.get_config_options() if "css" in key.lower()] == []


def test_streamlit_still_frees_an_upload_only_when_the_browser_asks():
    runtime = Path(st.__file__).parent / "runtime"
    assert not [
        each for each in runtime.rglob("*.py") if ".remove_file(" in each.read_text("utf-8")
    ]
