"""Seats, typed lines and slash commands on top of a campaign. Every interface uses this."""

from solo.table.commands import Command
from solo.table.lines import read_field
from solo.table.listener import Listener, Work
from solo.table.question import Question
from solo.table.table import Table

__all__ = ["Command", "Listener", "Question", "Table", "Work", "read_field"]
