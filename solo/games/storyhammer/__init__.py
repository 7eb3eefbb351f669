"""StoryHammer: abilities and traits, a 28-card deck, and a Narrator who rates each action."""

from solo.games.storyhammer.rules import StoryHammer

__all__ = ["StoryHammer"]
