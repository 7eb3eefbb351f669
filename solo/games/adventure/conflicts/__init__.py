"""A conflict before and after the game's dice: its Goal and terms, and the outcome."""
