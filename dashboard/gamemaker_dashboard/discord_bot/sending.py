"""A message as discord.py's arguments."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from gamemaker_dashboard.discord_bot.messages import (
    LONGEST_LABEL,
    LONGEST_OPTION,
    Menu,
    Message,
    shortened,
)

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "chosen": discord.ButtonStyle.success,
    "main": discord.ButtonStyle.primary,
}


def arguments(message: Message) -> dict[str, Any]:
    given: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": discord.AllowedMentions.none(),
    }
    if message.files:
        given["files"] = [discord.File(BytesIO(data), name) for name, data in message.files.items()]
    if message.rows:
        given["view"] = _view(message)
    return given


def _view(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    for place, row in enumerate(message.rows):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=shortened(each.label, LONGEST_OPTION),
                    value=each.does,
                    description=shortened(each.note, LONGEST_OPTION) or None,
                )
                for each in row.options
            ]
            view.add_item(
                ui.Select(custom_id="menu", placeholder=row.prompt, options=options, row=place)
            )
            continue
        for each in row:
            label, style = shortened(each.label, LONGEST_LABEL), _STYLES[each.look]
            view.add_item(ui.Button(label=label, custom_id=each.does, style=style, row=place))
    # Presses are read from their ids, so discord.py need not keep the view.
    view.stop()
    return view
