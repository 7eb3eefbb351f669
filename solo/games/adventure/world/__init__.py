"""The state of an adventure in play: its people, places, things, settled facts and scene."""
