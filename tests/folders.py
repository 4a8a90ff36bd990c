from pathlib import Path

ROOT = Path(__file__).parents[1]
INPUTS = ROOT / "tests" / "inputs"
PROMISES = ROOT / "tests" / "promises"
