"""The bot's answer to a press. It holds no rule: it sends orders, and shows views."""

from collections.abc import Sequence
from dataclasses import dataclass

import gamemaker as gm
from gamemaker.common.text import counted, stopped
from gamemaker.errors import NotYetError
from gamemaker.host.discord import onlooker, tribute_name
from gamemaker.host.objects import HostSeason
from gamemaker.player import Player
from gamemaker.services.claims import make_claim, mark_told
from gamemaker.services.discord_settings import Claim, DiscordSettings
from gamemaker.services.links import accounts
from gamemaker.services.players import has_sent, pledge
from gamemaker_dashboard.discord_bot import menus, status
from gamemaker_dashboard.discord_bot.menus import Line
from gamemaker_dashboard.discord_bot.messages import (
    MOST_OPTIONS,
    Button,
    Menu,
    Message,
    Option,
    Row,
    bold,
    composed,
    mark_of,
)
from gamemaker_dashboard.discord_bot.presses import CLAIM, HOME, SPONSOR, WRITE, Press, at_home

_CHANGED = "⚠️ That has changed since it was shown. Choose again."


@dataclass(frozen=True)
class Visit:
    """Who pressed, under which interaction's id, and anything that they typed."""

    account: str
    username: str
    id: str
    typed: str = ""


def declined(season: HostSeason, claim: Claim) -> str:
    name = tribute_name(season.journal, claim.tribute) or "a tribute"
    return (
        f"The host has declined your claim to {stopped(name)} If that is a mistake, write to them."
    )


def _screen_for(press: Press, line: Line) -> str:
    """The bot opens a box to type in before it answers such a press."""
    return WRITE + press.screen if line.offer and menus.needs_words(line.offer) else press.screen


class Conversation:
    """One press. `NotYetError` passes through, for the caller to try again."""

    def __init__(self, season: HostSeason, settings_file: DiscordSettings, visit: Visit) -> None:
        self._season, self._settings_file, self._visit = season, settings_file, visit
        self._spectator = mark_of(settings_file.keys.salt, visit.account)
        self._accounts = accounts(season.journal)
        self._seen = onlooker(season.journal, self._spectator, settings_file.keys.allowance)
        self._here = at_home(season.id, self._seen.day)
        own = (id_ for id_, account in self._accounts.items() if account == visit.account)
        self._tribute = next(own, None)

    def answer(self, press: Press | None) -> list[Message]:
        if press is None or press.season != self._here.season:
            return self._home("⚠️ That button was for another season.")
        if press.screen not in (HOME, CLAIM) and press.day != self._here.day:
            return self._home(
                f"⚠️ That was for Day {press.day}, and it is Day {self._here.day} now."
            )
        try:
            if press.screen == SPONSOR:
                return self._sponsoring(press)
            if self._tribute is None:
                return self._claiming(press) if press.screen == CLAIM else self._home()
            return self._playing(Player(self._season.journal, self._tribute, "discord"), press)
        except NotYetError:
            raise
        except (gm.RuleError, gm.InputError) as refusal:
            return self._home(f"⚠️ Not sent. {refusal}")

    def command(self, screen: str) -> list[Message]:
        return self.answer(self._here._replace(screen=screen))

    @property
    def is_a_player(self) -> bool:
        return self._tribute is not None

    @property
    def _may_sponsor(self) -> bool:
        return bool(self._settings_file.keys.allowance) and self._tribute not in self._seen.living

    def _home(self, *news: str) -> list[Message]:
        here, lines = self._here, [*news, ""]
        if self._tribute is not None:
            view = Player(self._season.journal, self._tribute, "discord").view()
            rows = status.controls(view, here, may_sponsor=self._may_sponsor)
            return composed([*lines, *status.status(view)], rows)
        claim = self._settings_file.keys.claims.get(self._visit.account)
        if claim and (name := self._seen.living.get(claim.tribute)):
            lines.append(
                f"You have claimed {stopped(name)} You can play once the host has confirmed it."
            )
        else:
            if refused := self._settings_file.keys.declined.get(self._visit.account):
                lines.append(f"⚠️ {declined(self._season, refused)}")
                mark_told(self._settings_file, self._visit.account)
            lines.append("You play no tribute here yet, so nothing has been sent. Claim yours.")
        buttons = [Button("Claim a tribute", here.to(CLAIM), "main"), Button("Refresh", str(here))]
        buttons += [Button("Sponsor a tribute", here.to(SPONSOR))] if self._may_sponsor else []
        return composed([bold(self._season.name), *lines], [buttons])

    def _menu(self, press: Press, title: str, among: Sequence[Line]) -> list[Message]:
        if not among:
            return self._home("There is nothing to choose from just now.")
        pages = -(-len(among) // MOST_OPTIONS)
        page = press.page % pages
        options = [
            Option(each.label, self._here.to(_screen_for(press, each), each.mark), each.note)
            for each in among[page * MOST_OPTIONS :][:MOST_OPTIONS]
        ]
        turns = {"Previous": page - 1, "Next": page + 1}
        buttons = [
            Button(words, self._here.to(press.screen, page=to))
            for words, to in turns.items()
            if to in range(pages)
        ]
        prompt = "Choose one" + (f" (page {page + 1} of {pages})" if pages > 1 else "")
        rows: list[Row] = [Menu(prompt, options), [*buttons, Button("Back", str(self._here))]]
        return composed([bold(title)], rows)

    def _confirmation(self, press: Press, title: str, line: Line) -> list[Message]:
        yes = self._here.to(press.screen, press.offer, once=self._visit.id)
        buttons = [Button("Yes, send it", yes, "main"), Button("Back", str(self._here))]
        return composed([bold(title), f"{line.label}?", line.note], [buttons])

    def _playing(self, player: gm.Player, press: Press) -> list[Message]:
        view = player.view()
        if press.screen in (HOME, CLAIM):
            return self._home()
        if not view["open"]:
            return self._home("⚠️ Not sent.")
        screen = press.screen.removeprefix(WRITE)
        among, title = menus.lines(view, screen), menus.MENUS.get(screen.partition(" ")[0], "")
        if not press.offer:
            return self._menu(press, title, among)
        if press.once and has_sent(self._season.journal, self._tribute or 0, press.once):
            return self._home("✅ That was already sent.")
        line = next((each for each in among if each.mark == press.offer), None)
        if not (line and (offer := line.offer)):
            return self._home(_CHANGED)
        if line.leads_to:
            further = press._replace(screen=line.leads_to)
            return self._menu(further, line.label, menus.lines(view, line.leads_to))
        if menus.needs_words(offer):
            offer = menus.filled(offer, "words", self._visit.typed)
        elif (offer["confirm"] or offer["blanks"]) and not press.once:
            return self._confirmation(press, title or line.label, line)
        id_ = press.once or self._visit.id
        player.send(offer["orders"], day=press.day, id=id_, terms=view["terms"])
        return self._home(f"✅ Sent: {line.label}")

    def _tributes(self, *, unclaimed: bool = False) -> list[Line]:
        living = self._seen.living
        return [Line(living[n], str(n)) for n in living if not (unclaimed and n in self._accounts)]

    def _claiming(self, press: Press) -> list[Message]:
        free = self._tributes(unclaimed=True)
        if not press.offer:
            return self._menu(press, "Which tribute do you play?", free)
        if all(each.mark != press.offer for each in free):
            return self._home(_CHANGED)
        make_claim(self._settings_file, self._visit.account, self._visit.username, int(press.offer))
        return self._home()

    def _sponsoring(self, press: Press) -> list[Message]:
        seen, living = self._seen, self._tributes()
        if not self._may_sponsor:
            return self._home("Only spectators can sponsor, and only if the host allows it.")
        if not seen.open:
            return self._home("Sponsoring opens with each day, and closes at the lock.")
        title = f"You can send {counted(seen.sponsors_left, 'more sponsor')} today"
        if not press.offer:
            return self._menu(press, title, living) if seen.sponsors_left else self._home(title)
        if not (offer := next((each for each in living if each.mark == press.offer), None)):
            return self._home(_CHANGED)
        if not press.once:
            return self._confirmation(press, title, offer._replace(label=f"Sponsor {offer.label}"))
        sending = int(offer.mark), self._spectator, self._settings_file.keys.allowance
        pledge(self._season.journal, *sending, day=press.day, sent_as=press.once)
        return self._home(f"✅ {offer.label} has one more sponsor.")
