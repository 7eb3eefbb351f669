"""The player's turn: the GM reads her line, the engine decides, and the GM tells the result."""
