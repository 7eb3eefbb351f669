"""One family of errors. Every message is written for the person who will read it."""


class SoloError(Exception):
    """Something a user can put right. Shown as a short message, never as a traceback."""


class RefusedAnswerError(SoloError):
    """An answer was refused. Nothing has changed."""


class MalformedAnswerError(RefusedAnswerError):
    """The answer does not fill in the form."""


class IllegalAnswerError(RefusedAnswerError):
    """The answer fills in the form, but the rules do not allow it now."""


class WrongRoleError(RefusedAnswerError):
    """The open question is for another role."""


class StaleAnswerError(RefusedAnswerError):
    """The answer was meant for a question that is no longer open."""


class ContentError(SoloError):
    """A scenario, character, settings, table or template file cannot be used."""


class SaveError(SoloError):
    """A campaign cannot be read or written. The file is as it was."""


class GMUnavailableError(SoloError):
    """The GM's model cannot be reached. The question stays open."""
