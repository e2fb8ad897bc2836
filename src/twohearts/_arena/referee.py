"""Playing a round: seating the bots, asking each for its moves, and adding up."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from twohearts._arena.match import Match, Round
from twohearts._arena.yardsticks import OpenHand, RandomBot
from twohearts._bots.levels import LEVELS
from twohearts._bots.loading import load_factory
from twohearts._bots.protocol import Bot, show_finished_hand
from twohearts._game.cards import Card, read_cards
from twohearts._game.deal import Deal, IllegalMove

Player = Bot | OpenHand

YARDSTICKS: Final[dict[str, Callable[..., Player]]] = {"random": RandomBot, "open-hand": OpenHand}
# With large bonuses the totals can fall for ever.
LONGEST_GAME: Final = 1000


class RefusedError(Exception):
    """A bot could not be loaded, or its answer was no legal move."""


class Call(NamedTuple):
    """A call into a bot, with all that is needed to set the scene up again."""

    side: int
    """0 for A, 1 for B."""
    method: str
    round: int | None = None
    """None while the bot is being loaded."""
    seat_of_a: int = 0
    seat: int = 0
    number: int = 0
    totals: tuple[int, ...] | None = None
    passes: tuple[tuple[int, str], ...] = ()
    plays: str = ""

    def replay(self, match: Match) -> Deal:
        """The deal as it stood."""
        assert self.round is not None
        deal = Deal(match.rules, match.hands(self.round, self.number), self.number, self.totals)
        for seat, cards in self.passes:
            deal.pass_cards(seat, cards)
        for card in self.plays.split():
            deal.play(card)
        return deal


class Referee:
    """Plays rounds. `announce` hears of each call into a bot just before it is made."""

    def __init__(self, match: Match, announce: Callable[[Call], None]) -> None:
        self._match, self._announce = match, announce
        self._factories = [self._load(side) for side in (0, 1)]

    def play_round(self, index: int) -> Round:
        match = self._match
        hands, points_a, points_b, wins = 0, 0, 0, 0.0
        for seat_of_a in range(match.rules.players):
            seating = _Seating(match, index, seat_of_a, self._factories, self._announce)
            played, totals = seating.play()
            hands += played
            points_a += totals[seat_of_a]
            points_b += sum(totals) - totals[seat_of_a]
            if match.whole_games and totals[seat_of_a] == min(totals):
                wins += 1 / totals.count(min(totals))
        return Round(hands, points_a, points_b, wins)

    def _load(self, side: int) -> Callable[..., Player]:
        name = self._match.bots[side]
        self._announce(Call(side, "import"))
        if name == "open-hand" and self._match.rules.players != 2:
            raise RefusedError("open-hand plays two-player games only")
        if ":" not in name and name not in (known := [*LEVELS, *YARDSTICKS]):
            raise RefusedError(f"unknown bot {name!r}; use {', '.join(known)}, or module:factory")
        try:
            return YARDSTICKS.get(name) or load_factory(name)
        except ValueError as error:
            raise RefusedError(str(error)) from None


class _Seating:
    """A in one seat and B in the others, for one hand or one game."""

    def __init__(
        self,
        match: Match,
        index: int,
        seat_of_a: int,
        factories: Sequence[Callable[..., Player]],
        announce: Callable[[Call], None],
    ) -> None:
        self._match, self._index, self._seat_of_a = match, index, seat_of_a
        self._announce = announce
        self._number = 0 if match.whole_games else match.hand_number(index)
        self._totals = (0,) * match.rules.players
        self._passes: tuple[tuple[int, str], ...] = ()
        self._plays = ""
        self._players = []
        for seat in range(match.rules.players):
            self._before(seat, "its factory")
            self._players.append(factories[seat != seat_of_a](seed=match.bot_seed(index, seat)))

    def play(self) -> tuple[int, tuple[int, ...]]:
        """How many hands were played, and each seat's total."""
        match = self._match
        most, played = LONGEST_GAME if match.whole_games else 1, 0
        while played < most and match.rules.winner(self._totals) is None:
            self._totals = tuple(map(sum, zip(self._totals, self._play_hand(), strict=True)))
            self._number += 1
            played += 1
        return played, self._totals

    def _play_hand(self) -> tuple[int, ...]:
        hands = self._match.hands(self._index, self._number)
        deal = Deal(self._match.rules, hands, self._number, self._totals)
        self._passes, self._plays = (), ""
        # The open-hand player sees the other's pass too, so it goes last.
        for seat in sorted(deal.passers, key=lambda at: isinstance(self._players[at], OpenHand)):
            self._pass(deal, seat)
        while deal.turn is not None:
            self._play_card(deal, deal.turn)
        for seat, player in enumerate(self._players):
            if not isinstance(player, OpenHand):
                self._before(seat, "observe")
                show_finished_hand(player, deal.view(seat))
        return deal.scores()

    def _pass(self, deal: Deal, seat: int) -> None:
        self._before(seat, "choose_pass")
        player = self._players[seat]
        answer: Sequence[str]
        if isinstance(player, OpenHand):
            answer = player.best_pass(deal, seat)
        else:
            answer = player.choose_pass(deal.view(seat))
        try:
            cards = read_cards(answer)
            deal.pass_cards(seat, cards)
        except (IllegalMove, TypeError, ValueError) as error:
            raise RefusedError(f"made the illegal pass {answer!r:.80}: {error}") from None
        self._passes += ((seat, " ".join(cards)),)

    def _play_card(self, deal: Deal, seat: int) -> None:
        self._before(seat, "choose_card")
        player = self._players[seat]
        answer: str
        if isinstance(player, OpenHand):
            answer = player.best_card(deal)
        else:
            answer = player.choose_card(deal.view(seat))
        try:
            deal.play(answer)
        except (IllegalMove, ValueError) as error:
            raise RefusedError(f"played the illegal card {answer!r:.80}: {error}") from None
        self._plays += f" {Card(answer)}"

    def _before(self, seat: int, method: str) -> None:
        scene = (self._number, self._totals, self._passes, self._plays)
        side = int(seat != self._seat_of_a)
        self._announce(Call(side, method, self._index, self._seat_of_a, seat, *scene))
