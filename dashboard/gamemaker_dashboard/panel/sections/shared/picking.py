"""Choosing a tribute."""

from collections.abc import Sequence

import streamlit as st

import gamemaker as gm


def pick(label: str, names: Sequence[str], key: str | None = None) -> str | None:
    return st.selectbox(label, names, None, placeholder="Choose a tribute", key=key)


def picked(name: str | None) -> str:
    if name is None:
        raise gm.RuleError("No tribute is chosen. Choose one first.")
    return name
