"""Handing a tab's drafts to its next session, after a reload or a long time offline."""

import threading
import time
from typing import Any

from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.session import Session

_MOST_KEPT, _KEPT_SECONDS = 24, 24 * 3600
_turn = threading.Lock()
_kept: dict[str, tuple[float, Session]] = {}


def keep(mine: Session) -> None:
    """Those with nothing unsaved are the first to make room."""
    now = time.time()
    with _turn:
        _kept[mine.id] = now, mine
        ranked = sorted(_kept.values(), key=lambda e: (e[1] is mine or bool(e[1].unsaved), e[0]))
        for rank, (seen, each) in enumerate(reversed(ranked)):
            if rank >= _MOST_KEPT or seen < now - _KEPT_SECONDS:
                del _kept[each.id]


def resume(mine: Session, earlier: dict[str, Any]) -> None:
    """`earlier` names the session, and any field whose value the browser had yet to send."""
    mine.redraw()
    # The browser asks until it hears back, and a draft may have been saved since it first did.
    if mine.resumed == earlier["session"]:
        return
    mine.resumed = earlier["session"]
    _, old = _kept.get(mine.resumed, (0, Session()))
    for season, drafts in old.drafts.items():
        now = mine.drafts.setdefault(season, {})
        for name, draft in drafts.items():
            assert isinstance(draft, Form)
            copy = draft.copy_with(earlier.get("field"), earlier.get("value"))
            if copy.typed and not (name in now and now[name].typed):
                now[name] = copy
    places = (each.place for each in mine.unsaved.values() if each.place.page == mine.place.page)
    mine.going_to = next(places, None)
