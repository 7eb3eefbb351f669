"""The scenario file: its model, its checks, and the handout made from it."""
