"""Trollbabe, by Ron Edwards. Start at `rules`; `chart` and `dice` hold the mechanics."""

from solo.games.trollbabe.rules import Trollbabe

__all__ = ["Trollbabe"]
