"""One module a game, generated from its schemas."""
