"""Streamlit keeps each upload in memory until its tab's session ends, long after its field has."""

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

_HELD = "uploads-held"


def drop_spent_uploads() -> None:
    """Free those that a field held at the last drawing, and that none holds now."""
    values = (
        e for v in st.session_state.to_dict().values() for e in (v if type(v) is list else [v])
    )
    held = {each.file_id for each in values if isinstance(each, UploadedFile)}
    context = get_script_run_ctx()
    if context and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        for spent in st.session_state.get(_HELD, held) - held:
            context.uploaded_file_mgr.remove_file(context.session_id, spent)
    st.session_state[_HELD] = held
