import json
import random
import re
import shutil
import subprocess
import sys

import pytest

import gamemaker as gm
from gamemaker.demo import play
from tests.folders import PROMISES, ROOT


def run(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.mark.parametrize("name", ["run-a-day", "review-a-season"])
def test_each_notebook_runs_and_draws_its_charts(name, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEMAKER_DB", str(tmp_path / "games.db"))
    notebook, executed = ROOT / "notebooks" / f"{name}.ipynb", tmp_path / "executed.ipynb"
    execute = "from nbclient.cli import main; main()"
    run("-c", execute, str(notebook), f"--output={executed}", cwd=tmp_path)
    assert "application/vnd.plotly.v1+json" in executed.read_text("utf-8")
    assert not (tmp_path / "games.db").exists()


def test_the_review_opens_on_the_hosts_latest_played_season(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEMAKER_DB", str(file := tmp_path / "games.db"))
    roster = [{"name": f"T{n}", "training_score": 6} for n in range(12)]
    with gm.open() as games:
        for name in ("Earlier", "Mine", "Demo: the 61st Games"):
            season = games.new_season(name, roster, seed=1)
            play(season, random.Random(1), until_day=2)
        games.new_season("Next")
    before, seen = file.read_bytes(), {}
    for cell in json.loads((ROOT / "notebooks/review-a-season.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), seen)
    with seen["games"]:
        assert seen["season"].name == "Mine"
    assert file.read_bytes() == before


def test_a_copy_of_an_earlier_format_leaves_the_file_as_it_was(tmp_path):
    old = PROMISES / "format-1.sqlite"
    with gm.open(shutil.copy(old, tmp_path), copy=True) as games:
        games.delete_season("Everything")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [old.read_bytes()]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manuals_python_examples_run(page, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert run("-c", "\n".join(examples), cwd=tmp_path)
