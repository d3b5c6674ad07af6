"""The geometry that a game's views leave out. Each module needs only its own game's types."""
