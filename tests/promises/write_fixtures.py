"""Write the present format's fixtures: `python -m tests.promises.write_fixtures [FOLDER]`."""

import argparse
import json
import shutil
import tempfile
import time
from pathlib import Path
from typing import get_args

import gamemaker as gm
from gamemaker.arena import events as arena
from gamemaker.common.preferences import Preferences
from gamemaker.files import archive
from gamemaker.files.decks import own_deck_file
from gamemaker.files.rules_file import rules_file
from gamemaker.host.games_file import download
from gamemaker.host.invitations import hand_out, links
from gamemaker.host.loaded_deck import load_deck
from gamemaker.host.own_address import set_own_address
from gamemaker.services import joining
from gamemaker.services.archiving import archive_of
from gamemaker.store import tables
from gamemaker.training import events as training
from tests.integration.safety.seasons import everything, photo
from tests.promises.shapes import stored_shapes
from tests.promises.test_format_2 import ADDRESS
from tests.promises.test_format_3 import added_to_a_season, added_to_the_file
from tests.promises.test_formats import HERE, facts

LAST_RELEASED = 3
"""Raise it when a format is released. A later format is still open, and may be rewritten."""


def write_fixtures(folder):
    version = tables.FORMAT_VERSION
    if version != archive.VERSION:
        raise SystemExit(
            f"The file is format {version}, and the export {archive.VERSION}. Raise both."
        )
    endings = (".sqlite", ".json", "-facts.json", "-additions.json", "-shapes.json")
    endings += ("-rules.toml", ".hosts")
    targets = [folder / f"format-{version}{ending}" for ending in endings]
    if version <= LAST_RELEASED and any(target.exists() for target in targets):
        raise SystemExit(f"Format {version} is released, so its fixtures stay. Raise the version.")
    # Elsewhere first, so that a failure leaves nothing half written, and no backups come along.
    with tempfile.TemporaryDirectory() as scratch:
        _write(*(Path(scratch, target.name) for target in targets))
        folder.mkdir(parents=True, exist_ok=True)
        return [shutil.copyfile(Path(scratch, target.name), target) for target in targets]


def _write(database, export, facts_file, additions_file, shapes_file, rules, hosts):
    with gm.open(database) as games:
        season = everything(games)
        _require_every_kind(archive_of(games._store, season.id))
        _add_sign_ups(games, season)
        _add_preferences(games, season)
        _add_what_no_season_holds(games, season)
        rules.write_bytes(rules_file(season.rules).encode())
        season.export(export)
        added = {"season": added_to_a_season(season), "file": added_to_the_file(games)}
        added["hosts"] = _sign_in(games._store.sign_ins)
        shutil.copyfile(games._store.sign_ins.path, hosts)
        written = {
            facts_file: facts(games),
            additions_file: added,
            shapes_file: stored_shapes(),
        }
        for path, values in written.items():
            path.write_bytes(json.dumps(values, indent=1, ensure_ascii=False).encode() + b"\n")


def _require_every_kind(stored):
    logs = [stored.log, *(log for _, log in stored.tables)]
    held = {type(event) for log in logs for entry in log for event in entry.events}
    kinds = get_args(arena.Event) + get_args(training.Event)
    if missing := [kind.__name__ for kind in kinds if kind not in held]:
        raise SystemExit(
            f"The season has no {', '.join(missing)}. Add to tests/integration/safety/seasons.py."
        )


def _add_sign_ups(games, season):
    season.open_sign_ups()
    joining.set_questions(season._journal, ["Why you?"])
    details = ["By the page", "@page", "they/them", "4"]
    joining.join(season._journal, joining.entry("a token", details, {"Why you?": "Luck"}))
    season.import_sign_ups(b"Name,Handle,Weapon\nBy a file,@file,Net\nErased,@gone,Axe\n")
    season.import_portraits({"By a file.png": photo()})
    season.decline("By the page")
    season.erase_player("@gone")
    season.erase_player(season.living[-1])


def _add_preferences(games, season):
    store = games._store
    store.preferences.change(
        season.id,
        orders_from="form",
        extras={"stream": True, "receipts": False},
        posted_result=time.time(),
        tallies="today",
        not_players=("A fan",),
        form_address=f"{ADDRESS}/form",
        sheet_address=f"{ADDRESS}/sheet",
        sheet_zone="Europe/London",
        fetched_at=time.time(),
        form_secret="not a secret",
        hashtags=("#games",),
        tag_players=True,
    )
    if unset := Preferences.model_fields.keys() - store.preferences.get(season.id).model_fields_set:
        raise SystemExit(f"The season has no {', '.join(unset)}. Add to _add_preferences.")


def _sign_in(hosts):
    first, second = (hosts.make_link(name, ADDRESS).split("/")[-1] for name in ("Host", "Co-host"))
    return {"at": time.time(), "sign-in": hosts.use_link(first, "A laptop"), "link": second}


def _add_what_no_season_holds(games, season):
    download(games._store)
    games._store.settings.set("funnel_address", ADDRESS)
    friendly = games.new_match("Friendly", ["Ash", "Bram"], days=1, seed=5)
    friendly.play(friendly.legal_actions()[0])
    load_deck(games._store, "mine.toml", own_deck_file().replace(b"District 1 Male", b"Onyx"))
    games.questions.add("Our own question?", ["Yes", "No"], "A")
    games.broadcast.put_on_air(season.name)
    games.broadcast.spin_seconds = 12
    games.broadcast.muted = True
    set_own_address(games._store, ADDRESS)
    hand_out(games._store, [each.url for each in links(season._journal, ADDRESS)])
    season.show("parachute", season.living[0])
    season.show_table(friendly)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE)
    print(*write_fixtures(parser.parse_args().folder), sep="\n")
