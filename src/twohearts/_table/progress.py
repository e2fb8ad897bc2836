"""Where a game stands after the moves of its log."""

import copy

from twohearts._game.cards import mask_of
from twohearts._game.deal import Deal, IllegalMove
from twohearts._game.game import Game
from twohearts._game.rules import scoring_mask
from twohearts._game.view import View
from twohearts._table.moves import Dealt, Finish, Move, Pass, Play, Resign, Undo
from twohearts._table.setup import Setup


class Progress:
    def __init__(self, setup: Setup) -> None:
        self.game = Game(setup.rules, setup.first_number, setup.opening_totals)
        self.version = 0
        """The length of the log. It never goes back, not even on an undo."""
        self.passing_since = 0
        """The version from which this hand's passes were asked for."""
        self.resigned: int | None = None
        self.finishing: frozenset[int] = frozenset()
        self._single_hand = setup.kind == "practice"
        self._hand_moves: tuple[Pass | Play, ...] = ()

    @property
    def deal(self) -> Deal:
        """The latest deal."""
        if not self.game.deals:
            raise IllegalMove("The cards are dealt once every seat is taken")
        return self.game.deals[-1]

    @property
    def is_over(self) -> bool:
        if self._single_hand and self.game.finished_deals:
            return True
        return self.resigned is not None or self.game.winner is not None

    @property
    def winner(self) -> int | None:
        """After a resignation, whoever is alone with the lowest total among the others."""
        if self.resigned is None:
            return self.game.winner
        totals = dict(enumerate(self.game.totals))
        del totals[self.resigned]
        leaders = [seat for seat, total in totals.items() if total == min(totals.values())]
        return leaders[0] if len(leaders) == 1 else None

    def has_moved(self, seat: int) -> bool:
        """Whether a seat has passed or played in this hand."""
        return any(move.seat == seat for move in self._hand_moves)

    def copy(self) -> "Progress":
        twin = copy.copy(self)
        twin.game = self.game.copy()
        return twin

    def apply(self, move: Move) -> None:
        if self.is_over:
            raise IllegalMove("The game is over")
        self.version += 1
        match move:
            case Dealt(hands):
                self.game.deal(hands)
                self._restart_hand(())
            case Pass() | Play():
                self._make(move)
            case Finish(seat):
                if not nothing_left_to_play_for(self.deal.view(seat)):
                    raise IllegalMove("There is still something to play for in this hand")
                self.finishing |= {seat}
            case Undo(seat):
                self._undo(seat)
            case Resign(seat):
                self.resigned = seat

    def _make(self, move: Pass | Play) -> None:
        deal = self.deal
        if isinstance(move, Pass):
            deal.pass_cards(move.seat, move.cards)
        elif deal.turn not in (None, move.seat):
            raise IllegalMove("It is not your turn")
        else:
            deal.play(move.card)
        self._hand_moves += (move,)

    def _undo(self, seat: int) -> None:
        deal = self.deal
        if deal.is_over or not self.has_moved(seat):
            raise IllegalMove("You have no move to take back in this hand")
        last = max(at for at, move in enumerate(self._hand_moves) if move.seat == seat)
        self.game.deals[-1] = Deal(deal.rules, deal.dealt, deal.number, deal.totals)
        self._restart_hand(self._hand_moves[:last])

    def _restart_hand(self, moves: tuple[Pass | Play, ...]) -> None:
        self._hand_moves, self.finishing, self.passing_since = (), frozenset(), self.version
        for move in moves:
            self._make(move)


def nothing_left_to_play_for(view: View) -> bool:
    """Whether the score is settled, by cards already taken: any sooner would show what is dead."""
    rules = view.rules
    taken = mask_of(card for cards in view.taken for card in cards)
    return (
        not view.is_over
        and not scoring_mask(rules) & ~taken
        and (not rules.no_tricks_bonus or all(view.taken))
    )
