"""What the morning asks of the players. Nothing here reads an answer, a vote or a right mark."""

from datetime import UTC, datetime

from gamemaker.arena import events as ev
from gamemaker.common.text import day_and_time, listed, signed
from gamemaker.orders.reply import reply_to_copy
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences
from gamemaker.views.narration import option_carries

_HOW = {
    "messages": "by message to the host",
    "links": "on your own private link",
    "form": "in the host's form",
    "discord": "with the buttons in Discord",
}
_IF_SILENT = "No reply means this"


def question(source: Source) -> list[Post]:
    asked = source.state.today.question
    if asked is None:
        return []
    options = [_option(key, words) for key, words in asked.options.items()]
    return [_ballot(source, "The question", "The question", "❓", asked.text, options)]


def cornucopia(source: Source) -> list[Post]:
    if source.state.day != 1:
        return []
    rules = source.state.rules_on(1)
    entries = 0 if "cornucopia" in rules.lines_off("death") else rules.cornucopia
    stakes = {"on the death wheel": entries, "approval": rules.approval_cornucopia}
    carries = listed(f"{signed(amount)} {what}" for what, amount in stakes.items() if amount)
    options = [_option("Yes", "Run for it", carries), _option("No", "Flee", _IF_SILENT)]
    text = "Do you run for the Cornucopia, or flee?"
    return [_ballot(source, "The Cornucopia", "The Cornucopia", "📯", text, options)]


def polls(source: Source) -> list[Post]:
    return [_poll(source, each) for each in source.state.today.polls.values()]


def _poll(source: Source, poll: ev.PollOpened) -> Post:
    options = [
        _option(key, each.text, option_carries(each), _IF_SILENT if key == poll.silence else "")
        for key, each in poll.options.items()
    ]
    return _ballot(source, f"Poll: {poll.name}", "Today's poll", "🗳️", poll.name, options)


def _option(key: str, text: str, *notes: str) -> Scene:
    return {"key": key, "text": text, "note": " · ".join(filter(None, notes))}


def _ballot(
    source: Source, title: str, heading: str, emoji: str, text: str, options: list[Scene]
) -> Post:
    state, replies = source.state, source.replies
    lines = [
        "{key}) {text}".format(**each) + (f" ({each['note']})" if each["note"] else "")
        for each in options
    ]
    how = _HOW[replies.by]
    when = "before tonight's spins"
    if state.today.deadline is not None:
        closes = datetime.fromtimestamp(state.today.deadline, UTC).astimezone(replies.zone)
        when = f"by {day_and_time(closes)}"
    reply = {"when": f"Reply {when}", "how": how[0].upper() + how[1:]}
    copy = f"✉️ Copy, fill in and send: {reply_to_copy(state)}" if replies.by == "messages" else ""
    return Post(
        title,
        title,
        {"kind": "ballot", "title": heading, "text": text, "options": options, "reply": reply},
        in_lines(f"{emoji} {text}", *lines),
        in_sentences(heading, text, *lines, f"Reply {when}, {how}"),
        tuple(state.today.rounds["death"].living or state.living),
        in_lines(f"⏰ Reply {when}, {how}.", copy),
    )
