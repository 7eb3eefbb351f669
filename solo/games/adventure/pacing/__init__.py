"""What the GM does between the player's turns: framing scenes, and making people act."""
