"""Games of one hand against the computer, with the ending that a test needs."""

import random

from tests.harness.games import game_after
from tests.support import advance
from twohearts import Deal, Rules
from twohearts._game.names import seat_names
from twohearts._store.play import games
from twohearts._table import Seat
from twohearts._table.replays import moves_of


def finish_game(database, player, level, place, players=2, more=()):
    """The player comes in this place, from 1, with no tie. `more` are facts before the last."""
    rules, rng = Rules(players=players, target=1), random.Random(place)
    while True:
        deal = advance(Deal.shuffled(rules, rng), rng)
        scores = deal.scores()
        if len(set(scores)) == players and sorted(scores)[place - 1] == scores[0]:
            break
    south, *others = seat_names(players)
    seats = [Seat(south, player=player), *(Seat(name, level=level) for name in others)]
    *moves, last = moves_of(deal)
    opening = game_after(rules, seats, [*moves, *more, last])
    database.write(games.save, [opening])
    return opening.table
