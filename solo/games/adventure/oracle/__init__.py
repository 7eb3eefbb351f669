"""The oracle's answers to the questions about what a player's words mean.

This is the only place where a typed line is matched against word lists, which stand in the table
`oracle`. It knows English alone. A model or a person in the GM's seat is never held to its guesses.
"""

from solo.games.adventure.oracle.lines import option, reading

__all__ = ["option", "reading"]
