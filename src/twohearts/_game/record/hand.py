"""One hand as it is written, and its replay under the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from twohearts._game.cards import Card, cards_of, mask_of
from twohearts._game.deal import Deal, IllegalMove
from twohearts._game.errors import InvalidInput
from twohearts._game.game import Game
from twohearts._game.record.model import RecordError, blaming, spaced
from twohearts._game.rules import Rules, deck_mask
from twohearts._game.stand_in import StandInMoves
from twohearts._game.tricks import Play, winning_play


@dataclass
class CardLine:
    line: int
    seat: int
    cards: tuple[Card, ...]


class NumberLine(NamedTuple):
    line: int
    numbers: tuple[int, ...]


class WrittenHand:
    """Collects a hand's lines, then plays them. Each fault is blamed on the line that shows it."""

    def __init__(self, rules: Rules, names: Sequence[str], number: int, line: int) -> None:
        self._rules, self._names, self._number, self._line = rules, names, number, line
        self._holds: dict[int, CardLine] = {}
        self._passes: dict[int, CardLine] = {}
        self._tricks: list[CardLine] = []
        self._score: NumberLine | None = None
        self._totals: NumberLine | None = None
        self._stand_in_cards: dict[Card, int] = {}
        self._stand_in_passes: dict[int, int] = {}
        self._last: tuple[CardLine, int] | None = None

    def add_cards(self, verb: str, written: CardLine) -> None:
        """Add a `holds`, `passes` or `leads` line."""
        rules = self._rules
        if not written.cards:
            raise InvalidInput(f"No cards follow '{verb}'")
        if len(self._tricks) == rules.hand_size or (self._tricks and verb != "leads"):
            raise InvalidInput(self._why_too_late(verb))
        if verb == "leads":
            self._tricks.append(written)
        else:
            lines = self._holds if verb == "holds" else self._passes
            if earlier := lines.get(written.seat):
                name = self._names[written.seat]
                raise InvalidInput(f"What {name} {verb} is already on line {earlier.line}")
            lines[written.seat] = written
        room = {"holds": rules.hand_size, "passes": rules.pass_cards, "leads": rules.players}
        self._last = written, room[verb]

    def extend_last_line(self, cards: tuple[Card, ...]) -> bool:
        """Add cards to the line before, if it is short of them."""
        if self._last is None or not 0 < len(cards) <= self._last[1] - len(self._last[0].cards):
            return False
        self._last[0].cards += cards
        return True

    def add_stand_in(self, line: int, cards: Sequence[Card], passes: Sequence[int]) -> None:
        self._stand_in_cards |= dict.fromkeys(cards, line)
        self._stand_in_passes |= dict.fromkeys(passes, line)

    @property
    def stand_in(self) -> StandInMoves:
        return StandInMoves(frozenset(self._stand_in_cards), frozenset(self._stand_in_passes))

    def set_score(self, score: NumberLine) -> None:
        self._score = self._checked_numbers(score, self._score, "score")

    def set_totals(self, totals: NumberLine) -> None:
        self._totals = self._checked_numbers(totals, self._totals, "totals")

    def add_to(self, game: Game, *, may_be_unfinished: bool) -> None:
        totals = self._totals_before(game)
        self._check_holds()
        self._check_pass_lines()
        all_held = len(self._holds) == self._rules.players
        hands = self._held_hands() if all_held else self._hands_from_tricks()
        deal = Deal(self._rules, hands, self._number, totals)
        for written in self._passes.values():
            with blaming(written.line, f"{self._names[written.seat]} cannot pass that. "):
                deal.pass_cards(written.seat, written.cards)
        for trick, plays in self._checked_tricks():
            self._play_trick(deal, trick.line, plays)
        if not deal.is_over and not may_be_unfinished:
            raise RecordError(
                self._tricks[-1].line if self._tricks else self._line,
                f"{self._how_far(len(deal.tricks))}; only the last hand may be unfinished",
            )
        self._check_score(deal)
        self._check_stand_in(deal)
        if not game.deals:
            game.first_number, game.opening_totals = deal.number, deal.totals
        game.deals.append(deal)

    def _why_too_late(self, verb: str) -> str:
        if verb == "leads":
            return f"A hand has {self._rules.hand_size} tricks, and this is one more"
        return f"A '{verb}' line comes before the tricks. Is 'hand {self._number + 2}' missing?"

    def _how_far(self, tricks: int) -> str:
        return f"Hand {self._number + 1} has {tricks} of its {self._rules.hand_size} tricks"

    def _checked_numbers(self, new: NumberLine, old: NumberLine | None, what: str) -> NumberLine:
        if old:
            raise InvalidInput(f"This hand already has its {what}, on line {old.line}")
        if len(new.numbers) != self._rules.players:
            raise InvalidInput(
                f"The {what} must be {self._rules.players} numbers, one for each player, "
                f"not {len(new.numbers)}"
            )
        return new

    def _totals_before(self, game: Game) -> tuple[int, ...]:
        if self._number < 0:
            raise RecordError(self._line, "Hands count from 1")
        if self._totals and not game.deals:
            return self._totals.numbers
        if game.winner is not None:
            cause = f"The game is already over: {self._names[game.winner]} has won"
            raise RecordError(self._line, cause)
        expected = game.next_number
        if self._number != expected:
            cause = f"Expected hand {expected + 1} here, not hand {self._number + 1}"
            if not game.deals:
                zeros = spaced(game.totals)
                cause += f". To start at a later hand, put 'totals before: {zeros}' under it"
            raise RecordError(self._line, cause)
        if self._totals and self._totals.numbers != game.totals:
            cause = f"The totals before this hand are {spaced(game.totals)}"
            raise RecordError(self._totals.line, cause)
        return game.totals

    def _check_new_cards(self, written: CardLine, seen: dict[Card, int], done: str) -> None:
        for card in written.cards:
            if not card.bit & deck_mask(self._rules):
                cause = f"The {card.label} is not in the deck for {self._rules.players} players"
                raise RecordError(written.line, cause)
            if card in seen:
                where = "this line" if seen[card] == written.line else f"line {seen[card]}"
                cause = f"The {card.label} is {done} twice: it is already on {where}"
                raise RecordError(written.line, cause)
            seen[card] = written.line

    def _check_holds(self) -> None:
        seen: dict[Card, int] = {}
        for written in self._holds.values():
            self._check_new_cards(written, seen, "dealt")
            if len(written.cards) != self._rules.hand_size:
                name, count = self._names[written.seat], len(written.cards)
                cause = f"{name} must hold {self._rules.hand_size} cards, not {count}"
                raise RecordError(written.line, cause)

    def _check_pass_lines(self) -> None:
        count = self._rules.pass_cards if self._rules.pass_offset(self._number) else 0
        seen: dict[Card, int] = {}
        for written in self._passes.values():
            if not count:
                raise RecordError(written.line, f"There is no pass in hand {self._number + 1}")
            self._check_new_cards(written, seen, "passed")
            if len(written.cards) != count:
                name = self._names[written.seat]
                cause = f"A pass is {_cards(count)}, but {name} passes {len(written.cards)}"
                raise RecordError(written.line, cause)
        owing = [name for seat, name in enumerate(self._names) if seat not in self._passes]
        if count and owing and self._tricks:
            cause = f"This hand has a pass, and the line '{owing[0]} passes: ...' is missing"
            raise RecordError(self._tricks[0].line, cause)

    def _checked_tricks(self) -> Iterator[tuple[CardLine, list[Play]]]:
        """Each trick's plays, checked as far as they can be without knowing the hands."""
        players, winner = self._rules.players, None
        seen: dict[Card, int] = {}
        for trick in self._tricks:
            count = len(trick.cards)
            if count > players or (count < players and trick is not self._tricks[-1]):
                raise RecordError(trick.line, f"A trick has {players} cards, not {count}")
            self._check_new_cards(trick, seen, "played")
            if winner and trick.seat != winner.seat:
                raise RecordError(
                    trick.line,
                    f"{self._names[winner.seat]} leads here, not {self._names[trick.seat]}: "
                    f"the {winner.card.label} took the trick before",
                )
            plays = [Play((trick.seat + at) % players, card) for at, card in enumerate(trick.cards)]
            winner = winning_play(self._rules, plays)
            yield trick, plays

    def _held_hands(self) -> list[tuple[Card, ...]]:
        return [self._holds[seat].cards for seat in range(self._rules.players)]

    def _hands_from_tricks(self) -> list[tuple[Card, ...]]:
        """The cards as dealt: those that each seat played, with the pass taken back."""
        rules = self._rules
        played = [0] * rules.players
        for _, plays in self._checked_tricks():
            for seat, card in plays:
                played[seat] |= card.bit
        whole_tricks = min(cards.bit_count() for cards in played)
        if whole_tricks < rules.hand_size:
            raise RecordError(
                self._tricks[-1].line if self._tricks else self._line,
                f"{self._how_far(whole_tricks)}; an unfinished hand needs a 'holds' line "
                "for every player",
            )
        dealt = played[:]
        for seat, written in self._passes.items():
            receiver = (seat + rules.pass_offset(self._number)) % rules.players
            if strays := cards_of(mask_of(written.cards) & ~played[receiver]):
                name = self._names[receiver]
                cause = f"The {strays[0].label} is passed to {name}, who never plays it"
                raise RecordError(written.line, cause)
            dealt[receiver] ^= mask_of(written.cards)
            dealt[seat] ^= mask_of(written.cards)
        for seat, written in self._holds.items():
            if strays := cards_of(mask_of(written.cards) & ~dealt[seat]):
                name = self._names[seat]
                cause = f"{name} holds the {strays[0].label}, but neither passes nor plays it"
                raise RecordError(written.line, cause)
        return [cards_of(cards) for cards in dealt]

    def _play_trick(self, deal: Deal, line: int, plays: Sequence[Play]) -> None:
        if deal.turn is not None and deal.turn != plays[0].seat:
            opener, named = self._names[deal.turn], self._names[plays[0].seat]
            by_turn = self._rules.opening == "left-of-dealer"
            why = "the first lead goes round by hand" if by_turn else "the lowest club opens"
            raise RecordError(line, f"{opener} leads here, not {named}: {why}")
        for seat, card in plays:
            try:
                deal.play(card)
            except IllegalMove as error:
                cause = f"{self._names[seat]} cannot play the {card.label}. {error}"
                raise RecordError(line, cause) from None

    def _check_stand_in(self, deal: Deal) -> None:
        played = {play.card for play in deal.plays}
        for card, line in self._stand_in_cards.items():
            if card not in played:
                raise RecordError(line, f"The {card.label} is not played in this hand")
        for seat, line in self._stand_in_passes.items():
            if seat not in self._passes:
                raise RecordError(line, f"{self._names[seat]} passes nothing in this hand")

    def _check_score(self, deal: Deal) -> None:
        if self._score is None:
            return
        if not deal.is_over:
            cause = f"{self._how_far(len(deal.tricks))}, so it has no score yet"
            raise RecordError(self._score.line, cause)
        if self._score.numbers != deal.scores():
            right, written = spaced(deal.scores()), spaced(self._score.numbers)
            raise RecordError(self._score.line, f"The score of this hand is {right}, not {written}")


def _cards(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"
