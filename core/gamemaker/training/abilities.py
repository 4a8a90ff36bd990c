"""The effects that abilities are made of. A deck gives them their numbers."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from gamemaker.common.text import listed, signed

Attribute = Literal["strength", "agility", "cunning", "charm"]
CardKind = Literal["event", "special", "alliance", "end_of_day"]
Situation = Literal["lowest", "highest", "alone", "allied"]

KIND_NAMES: dict[CardKind, str] = {
    "event": "Event",
    "special": "Special Event",
    "alliance": "Alliance",
    "end_of_day": "End of Day",
}
_ON = {
    "any": "",
    "event": "on Events",
    "special": "on Special Events",
    "end_of_day": "on End of Day cards",
}
_WHEN = {
    "always": "",
    "lowest": "while you have the least approval",
    "highest": "while you have the most approval",
    "alone": "while you have no ally",
    "allied": "while you have an ally",
}
_OUTCOME = {"win": "if you win", "lose": "if you lose", "either": "win or lose"}


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class _Effect(Data):
    on: Literal["any", CardKind, Attribute] = "any"
    when: Literal["always", Situation] = "always"
    effort: tuple[Annotated[StrictInt, Field(ge=1, le=10)], ...] = ()
    """The totals of effort that it needs. With none, any will do."""

    @abstractmethod
    def __str__(self) -> str:
        """Return the words on the card."""

    def applies(self, about: Collection[str], situations: Collection[str], effort: int) -> bool:
        """Say whether its conditions hold. `about` is the card's kind and attributes."""
        return (
            (self.on == "any" or self.on in about)
            and (self.when == "always" or self.when in situations)
            and (not self.effort or effort in self.effort)
        )

    def _told(self, what: str, *more: str) -> str:
        on = _ON.get(self.on, f"on {self.on.capitalize()} cards")
        effort = f"with {listed(map(str, self.effort), 'or')} effort" if self.effort else ""
        return " ".join(filter(None, [what, on, effort, _WHEN[self.when], *more])) + "."


class Bonus(_Effect):
    effect: Literal["bonus"]
    amount: StrictInt = Field(ge=-20, le=20)

    def __str__(self) -> str:
        return self._told(f"{signed(self.amount)} to your total")


class Steady(_Effect):
    effect: Literal["steady"]
    at_least: StrictInt = Field(ge=2, le=6)

    def __str__(self) -> str:
        return self._told(f"Your die counts as at least {self.at_least}")


class Reroll(_Effect):
    effect: Literal["reroll"]
    change: StrictInt = Field(0, ge=-5, le=5)

    def __str__(self) -> str:
        change = f", at {signed(self.change)}," if self.change else ""
        return self._told(f"Once a turn you may reroll your die{change}").replace(",.", ".")


class Reward(_Effect):
    effect: Literal["reward"]
    amount: StrictInt = Field(ge=1, le=20)
    outcome: Literal["win", "lose", "either"] = "either"
    total_from: StrictInt = Field(0, ge=0, le=100)

    def earned(self, total: int, won: bool) -> bool:
        reached = not self.total_from or total >= self.total_from
        return reached and self.outcome in ("either", "win" if won else "lose")

    def __str__(self) -> str:
        total = f"for a total of {self.total_from} or more" if self.total_from else ""
        told = self._told(f"{signed(self.amount)} approval", total)
        return f"{told[:-1]}, {_OUTCOME[self.outcome]}."


Ability = Annotated[Bonus | Steady | Reroll | Reward, Field(discriminator="effect")]
