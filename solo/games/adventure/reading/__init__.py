"""The player's turn. A typed line takes one way through it, which `line.play` shows.

1. `read`: the GM says what the line means, as a Reading.
2. `decide`: the engine checks the Reading against the World, and makes one of `decisions`.
3. `tell`: the GM narrates it. A conflict or a new scene goes to `conflicts` or `pacing` instead.

`turn` asks what she does, and `menu` has the numbered moves that she may pick instead of typing.
"""
