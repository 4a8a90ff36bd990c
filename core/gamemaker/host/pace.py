"""How long a season will last, and the caps for another length. These bring in pandas."""

from gamemaker.common.text import counted
from gamemaker.stats.forecast.pace import Pace


def caps_in_words(pace: Pace) -> list[str]:
    caps = pace.caps
    words = {
        "most_deaths": f"The wheel takes at most {counted(caps['most_deaths'], 'life', 'lives')}",
        "deaths_one_in": f"The wheel takes at most one in {caps['deaths_one_in']} of the living",
        "most_injuries": f"At most {counted(caps['most_injuries'], 'injury', 'injuries')}",
        "injuries_one_in": f"At most one in {caps['injuries_one_in']} of the living is hurt",
    }
    return [f"{words[key]} a day." for key in words if caps[key]] or ["No caps."]


def outlook_in_words(pace: Pace) -> str:
    days = f"between Day {pace.earliest} and Day {pace.latest}"
    days = f"on Day {pace.latest}" if pace.earliest == pace.latest else days
    return (
        f"With {counted(pace.tributes, 'tribute')} alive, the Games end about "
        f"Day {round(pace.end_day)}: {days} at least 8 times in 10."
    )


def shortfall(pace: Pace) -> str:
    """Say why the wish cannot be met, if it cannot."""
    if not pace.miss:
        return ""
    if pace.miss < 0:
        cure = "For longer Games, call quiet days or start with more tributes."
    elif any(pace.caps.values()):
        cure = "Ask for a day more or less."
    else:
        cure = "Caps only slow the Games down. For shorter ones, roll more dice for deaths."
    return f"These Games cannot be capped to last {counted(pace.wish, 'day')}. {cure}"
