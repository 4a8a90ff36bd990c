"""The review's chapters, and how long a season will last. These bring in pandas and plotly."""

from gamemaker.stats.forecast.outlook import typical_days
from gamemaker.stats.review.fates import story_told
from gamemaker.stats.review.parts import CHAPTERS, Part, cells
from gamemaker.stats.style import lined_up

__all__ = ["CHAPTERS", "Part", "cells", "lined_up", "story_told", "typical_days"]
