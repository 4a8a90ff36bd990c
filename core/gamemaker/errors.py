"""The errors that Gamemaker raises. Each message names the cause and what to do next."""


class GamemakerError(Exception):
    """Anything that Gamemaker refuses or cannot do."""


class RuleError(GamemakerError):
    """A command that the rules refuse. Nothing was changed."""


class InputError(GamemakerError):
    """A file or a pasted text that cannot be read. Nothing was changed."""


class StorageError(GamemakerError):
    """The games file cannot be opened or written. Nothing was changed."""
