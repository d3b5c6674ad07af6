import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from arena import at_random, fetch, gamelog, reported

from matchyard import Arrow, BotError, Clock, Highlight, Label, Player, Refusal, Search, connect
from matchyard.games import king_of_the_hill as hill
from matchyard.games import snow_fight, volcanoes, winter


@pytest.fixture
def against(server):
    def play(bot, game=volcanoes.game, **options):
        return connect(game, bot, server, **{"opponents": ["random"], "seed": "sdk", "seat": 0} | options)

    return play


def test_a_class_gets_its_hooks_called_and_is_told_of_a_rejection(against):
    calls, lines = [], []

    class Ada:
        name = "ada"

        def start(self, match):
            calls.append((match.seat, match.players, match.clock))

        def turn(self, now):
            if now.rejected:
                calls.append((now.rejected.index, now.time_ms))
            return {"tile": "N99"} if now.turn == 1 and not now.rejected else now.legal[0]

        def end(self, end):
            calls.append(end.result)

    end = against(Ada, log=lines.append)
    assert calls == [(0, (Player("ada"), Player("random")), Clock(None)), (0, math.inf), end.result]
    assert lines[1].startswith('turn 1: {"tile":"N99"} was rejected')


def test_act_gives_each_outcome(against):
    outcomes = []

    def bot(now):
        if now.turn > 1:
            return now.act(winter.End())
        move = next(action for action in now.legal if isinstance(action, winter.Move))
        outcomes.extend(map(now.act, [move, winter.Move(move.unit, winter.Tile(39, 19)), winter.End(), move]))
        [moved] = [unit for unit in outcomes[0].view.survivors if unit.id == move.unit]
        assert (moved.x, moved.y) == (move.to.x, move.to.y)
        return None

    against(bot, winter.game, settings={"roundLimit": 2}, clock=Clock(500_000))
    assert [(each.ok, each.over, bool(each.legal)) for each in outcomes] == [
        (True, False, True),
        (False, False, True),
        (True, True, False),
        (False, True, False),
    ]
    assert isinstance(outcomes[0].events[0], winter.MoveEvent)
    assert 0 < outcomes[0].time_ms <= 500_000
    assert (outcomes[1].events, outcomes[3].reason) == ([], "your turn is over")


def test_act_waits_for_the_other_seat_of_a_simultaneous_turn(server):
    def seat(number):
        turns = []

        def bot(now):
            outcome = now.act(hill.End())
            turns.append((outcome.over, outcome.view.turn > now.turn or outcome.view.ending is not None))

        connect(hill.game, bot, server, room="both", seat=number, settings={"round_limit": 3})
        return turns

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(seat, [0, 1])) == [[(True, True)] * 6] * 2


@pytest.mark.parametrize(
    ("bot", "warning"),
    [
        (lambda now: [now.act(now.legal[0]), now.legal[1]], '"N01"} was dropped'),
        (lambda now: now.legal[:2], '"N01"} was dropped'),
        (lambda now: "N07", '"N07" was rejected'),
    ],
)
def test_a_bot_is_told_once_of_an_action_that_it_gave_in_vain(against, bot, warning):
    lines = []
    against(bot, log=lines.append)
    [line] = [line for line in lines if line.startswith("turn 1:")]
    assert warning in line


def test_a_bot_that_forgets_to_end_its_turn_is_told_so_once(against):
    def forgetful(now):
        return next((action for action in now.legal if action.type != "end"), None)

    with pytest.raises(BotError, match=r"no action on turn 1: .* until you end your turn, so return End\(\)"):
        against(forgetful, snow_fight.game)
    lines = []
    against(lambda now: [hill.Move("B4", "inward")], hill.game, log=lines.append)
    assert len([line for line in lines if "return End()" in line]) == 1


async def asynchronous(now):
    return now.legal[0]


def insistent(now):
    for _ in range(5000):
        now.act(now.legal[0])


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        (lambda now: now.view.toAct, "Did you mean: 'to_act'?"),
        (lambda now: None, "gave no action on turn 1"),
        (lambda now: {"tile": "x" * 300_000}, "more than 262144 bytes"),
        (asynchronous, "cannot be async"),
        (insistent, "keeps calling act()"),
    ],
)
def test_a_bot_that_fails_forfeits_at_once_with_its_traceback_in_the_gamelog(server, against, bot, complaint):
    lines = []
    with pytest.raises((AttributeError, BotError)):
        against(bot, log=lines.append)
    log = gamelog(server, lines[0].split()[1].rstrip(":"))
    [output] = reported(log, "lastOutput")
    assert log["result"]["reason"] == "crash: bot threw an error"
    assert complaint in output
    assert "client.py" not in output


def test_an_interrupted_bot_resigns(server, against):
    matches = []

    def bot(now):
        matches.append(now.match)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        against(bot)
    assert fetch(server, f"matches/{matches[0]}")["result"]["reason"].startswith("resign")


def test_a_refused_join_says_why(against):
    with pytest.raises(Refusal, match='did you mean "starter"') as caught:
        against(at_random, opponents=["startr"])
    assert caught.value.code == "unknown-opponent"


def test_notes_add_up_and_go_with_the_next_action(server, against):
    def bot(now):
        if now.turn == 1:
            now.note("one", search=Search(depth=1), marks=Highlight("N01", colour="red"))
            now.note(2, marks=[Label("N02", "x"), Arrow("N01", "N02", weight=0.5)])
            now.note(search=Search(depth=4, evaluation=-math.inf, line=now.legal[:1]))
        return now.legal[0]

    marks = [
        {"type": "highlight", "at": "N01", "colour": "red"},
        {"type": "label", "at": "N02", "text": "x"},
        {"type": "arrow", "from": "N01", "to": "N02", "weight": 0.5},
    ]
    notes = {"text": "one\n2", "search": {"depth": 4, "line": [{"tile": "N07"}]}, "marks": marks}
    assert reported(gamelog(server, against(bot).match), "notes") == [[notes]]


def looped():
    line = [object()]
    line += [line, line]
    return line


def nested():
    line = []
    for _ in range(100):
        line = [line]
    return line


@pytest.mark.parametrize(
    "notes",
    [
        {"text": "🌋\ud800" * 200_000},
        {"marks": [Highlight("N01")] * 20_000},
        {"search": Search(line=["x" * 300_000])},
        {"search": Search(line=looped())},
        {"search": {"line": nested(), "evaluation": math.nan}},
    ],
    ids=["text", "marks", "search", "loop", "depth"],
)
def test_no_notes_cost_a_move(server, against, notes):
    def bot(now):
        if now.turn == 1:
            now.note(**notes)
        return now.legal[0]

    log = gamelog(server, against(bot).match)
    assert (log["forfeits"], len(reported(log, "notes"))) == ([], 1)
