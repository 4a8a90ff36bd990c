"""What the stream's port serves of the season on air, beside its view."""

from gamemaker.season.season import Season
from gamemaker.services.stage import OnAir
from gamemaker.views.audience.receipts import Receipt


def portrait_on_air(on_air: OnAir, id_: str) -> bytes | None:
    journal = on_air.journal()
    return journal.store.picture(id_, journal.game) if journal else None


def rules_on_air(on_air: OnAir) -> str | None:
    journal = on_air.journal()
    return Season(journal).revealed().rules_text() if journal else None


def receipt_on_air(on_air: OnAir, code: str) -> Receipt | None:
    journal = on_air.journal()
    receipts = Season(journal).revealed().receipts() if journal else []
    return next((receipt for receipt in receipts if receipt.code == code), None)
