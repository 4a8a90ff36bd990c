import re
import subprocess
import sys

import pytest

from tests.folders import ROOT


def run(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.mark.parametrize("name", ["run-a-day", "review-a-season"])
def test_each_notebook_runs_and_draws_its_charts(name, tmp_path):
    notebook, executed = ROOT / "notebooks" / f"{name}.ipynb", tmp_path / "executed.ipynb"
    execute = "from nbclient.cli import main; main()"
    run("-c", execute, str(notebook), f"--output={executed}", cwd=tmp_path)
    assert "application/vnd.plotly.v1+json" in executed.read_text("utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manuals_python_examples_run(page, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert run("-c", "\n".join(examples), cwd=tmp_path)
