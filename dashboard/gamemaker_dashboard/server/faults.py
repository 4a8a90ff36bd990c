"""Faults of our own making go to a log file, and the host gets a sentence."""

import logging
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path

import streamlit as st

_LOGGERS = ("streamlit.error_util", "uvicorn.error", "gamemaker")
_LARGEST_LOG = 1_000_000


def log_beside(games_file: Path | None) -> None:
    if games_file is None:
        return
    path = games_file.with_suffix(".log")
    handler = RotatingFileHandler(path, "a", _LARGEST_LOG, 1, "utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.setLevel(logging.ERROR)
    logging.raiseExceptions = False
    for logger in map(logging.getLogger, _LOGGERS):
        logger.handlers, logger.propagate = [handler], False
    threading.excepthook = _log_a_threads_fault


def _log_a_threads_fault(ended: threading.ExceptHookArgs) -> None:
    name = ended.thread and ended.thread.name
    logging.getLogger("gamemaker").error("The thread %s failed.", name, exc_info=ended.exc_value)


def apologise(_: Exception) -> bool:
    st.warning(
        "This page ran into a fault. All that you saved is safe: reload to carry on. "
        "The details are in a .log file beside your games file."
    )
    return True
