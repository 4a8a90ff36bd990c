"""The errors that Gamemaker raises. Each message names the cause and what to do next."""

from collections.abc import Callable


class GamemakerError(Exception):
    """Anything that Gamemaker refuses or cannot do."""


class RuleError(GamemakerError):
    """A command that the rules refuse. Nothing was changed."""


class HostFixableError(RuleError):
    """A refusal whose cure is the host's to apply, so that a player is told another."""

    def __init__(self, cause: str, for_the_host: str, for_a_player: str) -> None:
        super().__init__(cause, for_the_host, for_a_player)
        self.to_a_player = f"{cause} {for_a_player}"

    def __str__(self) -> str:
        return " ".join(self.args[:2])


class GoneError(RuleError):
    """The tribute whom a player stands for has been taken off the roster."""


class NotYetError(RuleError):
    """The same command may be taken in a few seconds."""


class InputError(GamemakerError):
    """A file or a pasted text that cannot be read. Nothing was changed."""


class ArgumentError(InputError, RuleError):
    """A call was given the wrong kind of thing. Either way of catching a refusal catches it."""


class RosterWarning(UserWarning):
    """A roster was read, but something in it was left out or assumed."""


class StorageError(GamemakerError):
    """The games file cannot be opened or written. Nothing was changed."""


class DamagedError(StorageError):
    """Only a backup can help. Finding the right one is slow, so that waits until it is told."""

    def __init__(self, cause: str, cure: Callable[[], str] = str) -> None:
        super().__init__(cause)
        self.cause = cause
        self._cure = cure

    def __str__(self) -> str:
        return f"{self.cause} {self._cure()}".rstrip()
