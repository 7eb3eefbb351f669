"""Adventures drawn from a game's tables, for a GM that cannot invent one."""
