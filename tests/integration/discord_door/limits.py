"""The limits in Discord's documentation. Each function returns what a body breaks, if anything."""

EPHEMERAL = 64
ROW, BUTTON, MENU, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18


def _within(text, longest, least=1):
    return least <= len((text or "").encode("utf-16-le")) // 2 <= longest


def message_faults(body, files):
    rows = body.get("components") or []
    parts = [part for row in rows for part in row["components"]]
    ids = [part["custom_id"] for part in parts]
    checks = {
        "content": _within(body.get("content"), 2000, 0),
        "empty": body.get("content") or files or rows,
        "files": len(files) <= 10 and sum(map(len, files.values())) <= 10 * 2**20,
        "rows": len(rows) <= 5 and all(map(_fits_a_row, rows)),
        "custom_id": len(set(ids)) == len(ids) and all(_within(each, 100) for each in ids),
        "label": all(_within(part["label"], 80) for part in parts if part["type"] == BUTTON),
        "options": all(_is_a_menu(part) for part in parts if part["type"] == MENU),
        "nonce": _within(body.get("nonce"), 25, 0),
    }
    return [name for name, holds in checks.items() if not holds]


def _fits_a_row(row):
    kinds = [part["type"] for part in row["components"]]
    return row["type"] == ROW and (kinds == [MENU] or (set(kinds) == {BUTTON} and len(kinds) <= 5))


def _is_a_menu(menu):
    options = menu["options"]
    return (
        1 <= len({each["value"] for each in options}) == len(options) <= 25
        and _within(menu.get("placeholder"), 150, 0)
        and all(_within(each[key], 100) for each in options for key in ("label", "value"))
        and all(_within(each.get("description"), 100, 0) for each in options)
    )


def modal_faults(body):
    labelled = all(
        each["type"] == LABEL and each["component"]["type"] == TEXT_INPUT
        for each in body["components"]
    )
    fits = _within(body["title"], 45) and _within(body["custom_id"], 100) and labelled
    return [] if fits else ["modal"]
