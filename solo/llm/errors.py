"""An error whose advice for a terminal is kept apart, so that a web page can leave it out."""

from solo.core import SoloError


class SetupError(SoloError):
    """A GM cannot be used as it is set up."""

    def __init__(self, cause: str, fix: str = "", terminal: str = "") -> None:
        super().__init__(" ".join(filter(None, (cause, fix, terminal))))
        self.cause, self.fix = cause, fix
        self.terminal = terminal
        """The commands or flags that carry out the fix."""


def for_page(error: SoloError) -> str:
    """An error's message, without any commands or flags."""
    return f"{error.cause} {error.fix}".strip() if isinstance(error, SetupError) else str(error)
