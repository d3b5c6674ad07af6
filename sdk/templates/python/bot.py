from matchyard import play
from matchyard.games.volcanoes import Action, Turn, game


def worth(action: Action, turn: Turn) -> float:
    """How much you like an action. Start here."""
    # `turn.view` is all that your seat sees, and `turn.seat` is which one you are. Your editor completes both.
    return turn.random.random()


def bot(turn: Turn) -> Action:
    """Called whenever you are to act. Print what you like: it is stored with the turn."""
    best = max(turn.legal, key=lambda action: worth(action, turn))
    turn.note(f"the best of {len(turn.legal)}")
    return best


if __name__ == "__main__":
    play(game, bot)
