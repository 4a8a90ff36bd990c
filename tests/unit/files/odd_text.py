"""Text as awkward as anyone could type or paste."""

from hypothesis import strategies as st

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WHOLE = {
    "a family": "👨\u200d👩\u200d👧\u200d👦",
    "a skin tone": "🧑🏽\u200d🚀",
    "a flag of joined emoji": "🏳\ufe0f\u200d⚧\ufe0f",
    "a heart on fire": "❤\ufe0f\u200d🔥",
    "a shaking head": "🙂\u200d↔\ufe0f",
    "a keycap": "1\ufe0f\u20e3",
    "a flag of tags": SCOTLAND,
    "a country": "🇯🇵",
    "a symbol as text": "☺\ufe0e ©\ufe0f",
    "Persian": "علی\u200cرضا",  # noqa: RUF001
    "Hebrew": "שָׂרָה",
    "Hindi": "क्\u200dष क्\u200cष",
    "Bengali": "র\u200d্যাব",
    "Sinhala": "ශ්\u200dරී",
    "Malayalam": "അവന്\u200d",
    "Mongolian": "ᠨᠠᠷ\u180eᠠ",
    "a variant ideograph": "葛\U000e0100城",
}
_PIECES = [
    *WHOLE.values(),
    *"\x00\x07\t\n\r\x1a\x7f\x85\xa0\xad\u034f\u061c\u200b\u200c\u200d\u200e\u2028\u202e\u2060",
    *"\u2067\u2800\u3164\ufe0f\ufeff\ufffe\ud800\U000e0067\U000e007f\u0301\u030c\u094d\u2126",
    *"   aeJİßΐ=+-@;,'\"\\#[]{}.“”|",
    *(" \x07 ", " \u200b ", "a;=1+1;", "İ" * 45, "a." * 25, "food", "Hunger", "None", " x "),
]
odd_text = st.lists(st.sampled_from(_PIECES) | st.characters(), max_size=6).map("".join)
