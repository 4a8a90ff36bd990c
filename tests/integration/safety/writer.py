"""A process that writes until it is killed, and the check of what it leaves behind."""

import subprocess
import sys
import time

import gamemaker as gm
from tests.arena import roster
from tests.folders import ROOT


def keep_writing(path):
    """Print each season's revision once a command has returned."""
    games = gm.open(path)
    while True:
        season = games.season(games.seasons[-1]) if games.seasons else None
        if season is None or season.victor:
            season = games.new_season(f"S{len(games.seasons)}", roster(12))
        elif season.revision % 3:
            getattr(season, season.next_step.action)()
        else:
            with season.together():
                for name in season.living[:2]:
                    season.add_sponsors(name, 1)
        print(season.name, season.revision, flush=True)


def kill_a_writer(path, after_seconds):
    """Return how many commands it acknowledged, once each is found whole in the file."""
    command = [sys.executable, "-m", "tests.integration.safety.writer", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as writer:
        first = writer.stdout.readline()
        time.sleep(after_seconds)
        writer.kill()
        lines = [line for line in [first, *writer.stdout] if line.endswith("\n")]
    assert lines
    with gm.open(path) as games:
        games._store.database.require_sound()
        for name, revision in dict(line.split() for line in lines).items():
            season = games.season(name)
            assert season.revision >= int(revision)
            assert len(season.tributes()) == 12
            for each in season.history():
                assert each.sentences[0].endswith("sponsor.") <= (len(each.sentences) == 2)
                assert ("landed" in each.sentences[0]) <= (len(each.sentences) == 2)
        for backup in games.backups[:1]:
            with gm.open(backup.path) as copy:
                copy._store.database.require_sound()
    return len(lines)


if __name__ == "__main__":
    keep_writing(sys.argv[1])
