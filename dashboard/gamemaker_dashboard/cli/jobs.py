"""What each job of the command line does."""

import sys
import webbrowser
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gamemaker as gm
from gamemaker.common.text import listed, tidy
from gamemaker.errors import DamagedError
from gamemaker.files.exports import csv_text
from gamemaker.host.games_file import missing_file, open_as_host, open_backup, season_names
from gamemaker.host.objects import HostGames
from gamemaker.host.own_address import site_address
from gamemaker.roster import preview_roster
from gamemaker_dashboard.cli.progress import working
from gamemaker_dashboard.server.already_running import panel_at
from gamemaker_dashboard.server.network import LOOPBACK, PortInUseError
from gamemaker_dashboard.server.startup import importing


def serve(options: Namespace) -> None:
    if _reused(options):
        return
    try:
        _start(options)
    except PortInUseError:
        # Two that were started together both find no panel, and then one gets the ports.
        if not _reused(options):
            raise


def _reused(options: Namespace) -> bool:
    if not (options.reuse and panel_at(options.port)):
        return False
    address = f"http://{LOOPBACK}:{options.port}"
    print(f"Gamemaker is already running at {address}")
    if not options.no_browser:
        webbrowser.open(address)
    return True


def _start(options: Namespace) -> None:
    # Streamlit is slow to import, and the other jobs do without it.
    with importing():
        from gamemaker_dashboard.server.running import run_panel

    with _opened(options) as games:
        run_panel(games, options)


def serve_the_site(options: Namespace) -> None:
    options.url = _site_address(options)
    with importing():
        from gamemaker_dashboard.server.on_a_server import run_server

    with _opened(options) as games:
        run_server(games, options)


@contextmanager
def _opened(options: Namespace) -> Iterator[HostGames]:
    with open_as_host(options.db) as games:
        try:
            season_names(games.store)
            if options.on_air:
                games.broadcast.put_on_air(options.on_air)
        except DamagedError as error:
            if not games.backups:
                raise
            print(f"{error.cause} The panel offers the way back.", file=sys.stderr)
        yield games


def _site_address(options: Namespace) -> str:
    if not options.url:
        raise gm.InputError(
            "The site's address is missing. Add --url https://games.example.org, "
            "or set GAMEMAKER_URL."
        )
    return site_address(options.url)


def host_link(options: Namespace) -> None:
    address = "" if options.revoke else _site_address(options)
    with open_as_host(options.db) as games:
        sign_ins = games.store.sign_ins
        if address:
            print(sign_ins.make_link(options.name, address))
        elif theirs := sign_ins.named(options.name):
            sign_ins.revoke(*(each.id for each in theirs))
            print(f"{theirs[0].name} is signed out everywhere, and their links have ended.")
        else:
            known = listed(dict.fromkeys(e.name for e in sign_ins.all() if e.name), "or")
            cure = f"Choose {known}." if known else "There is nobody to revoke."
            raise gm.RuleError(f"No host is called “{tidy(options.name)}”. {cure}")


def demo(options: Namespace) -> None:
    with working("Playing the demo seasons"), gm.open(options.db) as games:
        names = gm.add_demo(games)
    for name in names:
        print(f"{name} is in {games.path}")


def verify(options: Namespace) -> None:
    proof = gm.verify(options.file)
    print("The proof holds: these results follow from this receipt and word.")
    if proof.abandoned:
        print("It is marked ABANDONED. That is only the host's claim, and cannot be checked.")
    if not proof.word:
        print("It has no word, so no results. If you saw a word given, ask for that draw's proof.")
    results = [
        *proof.results,
        *(f"{line} (said not to have been drawn)" for line in proof.unlisted),
    ]
    # A file from a stranger must not steer the terminal.
    lines = ["", *proof.receipt.split("\n"), "", *results, "", f"Word: {proof.word}"]
    print("\n".join(map(tidy, lines)))
    print(f"Receipt code: {proof.code}\nCompare the code and the word with those that were posted.")


def roster(options: Namespace) -> None:
    preview = preview_roster(options.file, encoding=options.encoding)
    preview.checked()
    for note in preview.notes:
        print(note, file=sys.stderr)
    print(csv_text(preview.frame()), end="")


def _require_a_trace(options: Namespace) -> None:
    if path := missing_file(options.db):
        raise gm.InputError(f"There is no games file at {path}. Check --db.")


def _existing(options: Namespace) -> gm.Games:
    _require_a_trace(options)
    return gm.open(options.db)


def export(options: Namespace) -> None:
    if Path(options.file).expanduser().exists() and not options.overwrite:
        raise gm.RuleError(f"{options.file} already exists. Choose a new name, or add --overwrite.")
    with working("Exporting"), _existing(options) as games:
        games.season(options.season).export(options.file)
    print(f"Saved {options.file}")


def import_season(options: Namespace) -> None:
    with working("Importing"), gm.open(options.db) as games:
        try:
            name = games.import_season(options.file, options.name).name
        except gm.RuleError as error:
            raise gm.RuleError(f"{error} Give it with --name.") from None
    print(f"{name} is in {games.path}")


def backup(options: Namespace) -> None:
    with working("Backing up"), _existing(options) as games:
        saved = games.backup(options.file)
    print(f"Saved {saved}")


def restore(options: Namespace) -> None:
    if options.file is None:
        _require_a_trace(options)
    if options.season is None:
        print("Recovered. All that was sound is untouched.", *_recover(options), sep="\n")
        return
    with working("Restoring"), open_as_host(options.db) as games:
        restored = games.restore(options.file, options.season).history()[-1]
    print(*restored.sentences, sep="\n")


def _recover(options: Namespace) -> list[str]:
    try:
        with working("Recovering"):
            return gm.recover(options.db, backup=options.file)
    except gm.RuleError:
        if options.file is None:
            raise
    with open_backup(options.file) as older:
        known = listed(older.seasons, "or") or "none"
    raise gm.RuleError(f"Name the season to restore, after the file. It holds: {known}.")
