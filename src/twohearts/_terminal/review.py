"""A review, laid out for people."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import cast

from rich.progress import track
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from twohearts._coach import (
    HandReview,
    Lesson,
    Mistake,
    better_line,
    lesson,
    mistakes,
    review_hands,
)
from twohearts._coach.results import Grade, PlayGrade
from twohearts._coach.split import shown_total
from twohearts._coach.wording import amount
from twohearts._game.cards import HEARTS, QUEEN_OF_SPADES, Card
from twohearts._game.deal import Deal
from twohearts._game.record import Record
from twohearts._game.wording import rules_title
from twohearts._terminal.screen import Screen, labels

_MISTAKES_SHOWN = 3
_TRICKS_IN_A_LINE = 3
_LIKELIEST_DEAD = 3
_STANDS_OUT = 1.2
_ROOMY = 60
_PARTS = {
    "deal": "The deal",
    "own_mistakes": "Own mistakes",
    "others_mistakes": "Others' mistakes",
    "luck": "Luck",
    "result": "Result",
}


def grade_with_progress(screen: Screen, record: Record) -> list[HandReview]:
    deals = record.game.deals
    reviews = review_hands(deals, record.names, record.stand_ins)
    if screen.draws:
        return list(track(reviews, "Grading", len(deals), console=screen.console, transient=True))
    return list(reviews)


def show_review(screen: Screen, record: Record, reviews: Sequence[HandReview]) -> None:
    names, game = record.names, record.game
    screen.say(f"{rules_title(game.rules)}: {', '.join(names)}", "bold")
    if not reviews:
        screen.say("This record has no hands.")
        if record.resignations:
            screen.say(_standing(record))
        return
    screen.say(
        "Figures are margins: the other side's score less one's own, so more is better.", "dim"
    )
    for review, deal in zip(reviews, game.deals, strict=True):
        # With more players, a line for each hand would add much to the wait.
        show_hand_review(screen, review, names, deal if len(names) == 2 else None)
    _heading(screen, "The game")
    screen.say(_standing(record))
    if len(reviews) > 1:
        screen.show(_split_table(screen, reviews, names))
    show_lessons(screen, reviews, dict(enumerate(names)))


def show_lessons(screen: Screen, reviews: Sequence[HandReview], names: Mapping[int, str]) -> None:
    _heading(screen, "One thing to do better")
    for seat, name in names.items():
        _show_lesson(screen, name, lesson(reviews, seat))


def show_hand_review(
    screen: Screen, review: HandReview, names: Sequence[str], deal: Deal | None = None
) -> None:
    """With the deal, the costliest play is followed by the better line."""
    scores = review["scores"]
    _heading(screen, f"Hand {review['number'] + 1}")
    if scores is None:
        screen.say("Unfinished, and graded as far as it goes: the result is the one to expect.")
    else:
        screen.say(f"Score: {_by_name(names, scores)}")
    if review["estimate"]:
        screen.say("These grades are estimates, from sampled deals.", "dim")
    for seat, name in enumerate(names):
        if moves := _stand_in_moves(review, seat):
            screen.say(f"The computer stood in for {name}, which counts for nobody: {moves}.")
    screen.show(_split_table(screen, [review], names))
    made = [(each, seat) for seat in range(len(names)) for each in mistakes(review, seat)]
    made.sort(key=lambda pair: -pair[0]["cost"])
    for mistake, seat in made[:_MISTAKES_SHOWN]:
        screen.say()
        if mistake["trick"] is None:
            _show_pass(screen, review, seat, names)
            continue
        index = [at for at, play in enumerate(review["plays"]) if play["seat"] == seat][
            mistake["trick"]
        ]
        _show_play(screen, review["plays"][index], mistake["trick"], names)
        if deal:
            _indented(screen, _line(deal, index, names))
            deal = None
    if smaller := len(made[_MISTAKES_SHOWN:]):
        screen.say(f"\nAnd {amount(smaller, 'smaller mistake')}.", "dim")


def _standing(record: Record) -> str:
    names, outcome = record.names, record.outcome
    resigned = "".join(f"{names[each.seat]} resigned. " for each in record.resignations)
    if outcome is None:
        standing = "The game goes on"
    else:
        winner = outcome.winner
        standing = "Nobody wins outright" if winner is None else f"{names[winner]} wins"
    return f"{resigned}{standing}: {_by_name(names, record.game.totals)}."


def _stand_in_moves(review: HandReview, seat: int) -> str:
    def is_its(grade: Grade) -> bool:
        return grade["seat"] == seat and grade["stand_in"]

    moves = ["the pass"] if any(map(is_its, review["passes"])) else []
    if cards := [play["card"] for play in review["plays"] if is_its(play)]:
        moves.append(labels(cards))
    return " and ".join(moves)


def _show_pass(screen: Screen, review: HandReview, seat: int, names: Sequence[str]) -> None:
    grade = next(grade for grade in review["passes"] if grade["seat"] == seat)
    cards, cost = labels(grade["cards"]), amount(grade["cost"], "point")
    screen.say(f"The pass: {names[seat]}'s {cards} cost about {cost} (an estimate)", "bold")
    _indented(screen, grade["comment"] or "")


def _show_play(screen: Screen, grade: PlayGrade, trick: int, names: Sequence[str]) -> None:
    name, card, cost = names[grade["seat"]], Card(grade["card"]), amount(grade["cost"], "point")
    screen.say(f"Trick {trick + 1}: {name}'s {card.label} cost about {cost}", "bold")
    _indented(screen, grade["comment"] or "")
    if odds := _odds(grade, names):
        _indented(screen, f"As {name} could read the cards: {odds}.", "dim")


def _odds(grade: PlayGrade, names: Sequence[str]) -> str:
    """Where the Q♠ and each heart was likeliest to be, and the cards that looked dead."""
    held: dict[int, list[str]] = {}
    dead = {}
    for name, chances in reversed(grade["odds"].items()):
        card, chance = Card(name), max(chances)
        if chance and (card == QUEEN_OF_SPADES or card.suit == HEARTS):
            held.setdefault(chances.index(chance), []).append(f"{card.label} {chance:.0%}")
        dead[card] = 1 - sum(chances)
    parts = [f"{names[seat]} holds {', '.join(cards)}" for seat, cards in held.items()]
    likeliest = sorted(dead, key=lambda card: -dead[card])[:_LIKELIEST_DEAD]
    notable = _STANDS_OUT * sum(dead.values()) / max(len(dead), 1) + 0.01
    if cards := [f"{card.label} {dead[card]:.0%}" for card in likeliest if dead[card] >= notable]:
        parts.append(f"likeliest dead {', '.join(cards)}")
    return "; ".join(parts)


def _line(deal: Deal, index: int, names: Sequence[str]) -> str:
    """The trick of this play and the next ones, each with its leader."""
    players = deal.rules.players
    before = [(seat, str(card)) for seat, card in deal.plays[index - index % players : index]]
    line = better_line(deal, index, _TRICKS_IN_A_LINE * players - len(before))
    plays = [*before, *((play["seat"], play["card"]) for play in line["plays"])]
    tricks = [plays[start : start + players] for start in range(0, len(plays), players)]
    told = (f"{names[each[0][0]]} leads {labels(card for _, card in each)}" for each in tricks)
    return f"The better line, as the cards lay: {'; '.join(told)}."


def _split_table(screen: Screen, reviews: Sequence[HandReview], names: Sequence[str]) -> Grid:
    table = Grid(
        box=None, pad_edge=False, header_style="dim", collapse_padding=screen.width < _ROOMY
    )
    table.add_column(overflow="fold")
    for title in _PARTS.values():
        table.add_column(title, justify="right", overflow="fold")
    for seat, name in enumerate(names):
        total = cast(dict[str, float], shown_total([review["split"][seat] for review in reviews]))
        table.add_row(Text(name), *(f"{total[part]:+z.1f}" for part in _PARTS))
    table.columns[-1].style = "bold"
    return table


def _show_lesson(screen: Screen, name: str, taught: Lesson | None) -> None:
    if taught is None:
        screen.say(f"{name}: nothing. The coach found no mistake that matters.", "bold")
        return
    where, cost = _where(taught), amount(taught["cost"], "point")
    if taught["count"] > 1:
        summary = f"{taught['count']} such mistakes cost {cost}. The worst was in {where}."
    else:
        summary = f"It cost {cost} in {where}."
    screen.say(f"{name}: {taught['advice']}", "bold")
    _indented(screen, f"{summary} {taught['comment']}")
    worst = taught["costliest"]
    if _where(worst) != where:
        cost = amount(worst["cost"], "point")
        _indented(screen, f"The costliest move of all was in {_where(worst)}: {cost}.")


def _where(mistake: Mistake) -> str:
    move = "the pass" if mistake["trick"] is None else f"trick {mistake['trick'] + 1}"
    return f"hand {mistake['hand'] + 1}, {move}"


def _heading(screen: Screen, title: str) -> None:
    screen.say()
    screen.show(Rule(Text(title, "bold cyan"), align="left", style="cyan"))


def _indented(screen: Screen, sentence: str, style: str = "") -> None:
    for line in textwrap.wrap(sentence, max(screen.width - 2, 1)):
        screen.say(f"  {line}", style)


def _by_name(names: Sequence[str], numbers: Sequence[int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))
