"""Dropping the characters that show nothing, but for those that an emoji or a script needs."""

import re

_CONTROLS = r"\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufff9-\ufffc\ufffe\uffff"
# Unicode's Default_Ignorable_Code_Point, which holds every direction mark and override.
_IGNORABLE = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
# Whole blocks, so that next year's emoji are kept, and by every version of Python alike.
_SYMBOLS = r"\xa9\xae\u203c\u2049\u2100-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff"
_IDEOGRAPHS = r"\u3400-\u9fff\U00020000-\U0003ffff"
_MONGOLIAN = r"\u1820-\u18aa"
# Hebrew, Arabic, the scripts of India and South-East Asia, and others whose letters join.
_JOINING = (
    r"\u0590-\u109f\u1700-\u1cff\u2d30-\u2d7f\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc"
    r"\U00010a00-\U00011fff\U0001e900-\U0001e95f"
)
_NEEDED = (
    rf"(?<=[{_SYMBOLS}])[\ufe0e\ufe0f]?\u200d(?=[{_SYMBOLS}])",  # Emoji joined into one.
    rf"(?<=[{_SYMBOLS}])[\ufe0e\ufe0f]",  # A symbol in colour, or not.
    r"(?<=[0-9#*])\ufe0f(?=\u20e3)",  # A keycap.
    r"(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f",  # A flag such as Scotland's.
    rf"(?<=[{_JOINING}])[\u200c\u200d]",
    rf"(?<=[{_IDEOGRAPHS}\u1000-\u109f])[\ufe00-\ufe0d\U000e0100-\U000e01ef]",
    rf"(?<=[{_MONGOLIAN}])[\u180b-\u180f]{{1,2}}",
)
_ANY = f"[{_CONTROLS}{_IGNORABLE}]"
_INVISIBLE = re.compile(f"(?={_ANY})(?:({'|'.join(_NEEDED)})|.)", re.DOTALL)


def visible(text: str) -> str:
    """Tabs and line ends stay, and the blank that passes for a space becomes one."""
    return _INVISIBLE.sub(r"\1", text.replace("\N{BRAILLE PATTERN BLANK}", " "))
