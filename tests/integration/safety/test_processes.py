import random
import subprocess
import sys

from tests.arena import hurt
from tests.integration.safety.writer import kill_a_writer

RACER = """
import sys, gamemaker as gm
season = gm.open(sys.argv[1]).season("Season 1")
print("ready", flush=True)
sys.stdin.readline()
print(season.spin_death(slot="Day 1, death 1"))
for _ in range(10):
    season.add_sponsors(season.living[0], 1)
"""


def test_a_killed_writer_loses_nothing_that_it_acknowledged(tmp_path):
    moments = random.Random(1)
    assert all(kill_a_writer(tmp_path / "killed.db", moments.uniform(0, 0.3)) for _ in range(4))


def test_processes_racing_for_one_spin_get_one_draw_and_lose_no_other_write(games, new):
    season = new(24)
    hurt(season)
    season.roll_deaths([3, 3])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    racers = [
        subprocess.Popen([sys.executable, "-c", RACER, games.path], **pipes) for _ in range(4)
    ]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    (fallen,) = {racer.communicate()[0].strip() for racer in racers}
    assert [each.name for each in season.tributes() if each.left] == [fallen]
    assert season.tribute(season.living[0]).sponsors == 40
