"""The review's chapters, and how long a season will last. These bring in pandas and plotly."""

from gamemaker.stats.forecast.outlook import typical_days
from gamemaker.stats.review.parts import CHAPTERS, Part, cells

__all__ = ["CHAPTERS", "Part", "cells", "typical_days"]
