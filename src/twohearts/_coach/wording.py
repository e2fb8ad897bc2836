"""Every sentence of the coach's. Nothing else words a reason, and nothing reads these words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from twohearts._coach.results import Cause, Code, Idea, Reason
from twohearts._game.cards import SUIT_NAMES, Card
from twohearts._game.view import View

ADVICE: Final[Mapping[Cause | str, str]] = {
    "moon-allowed": "Guard against the moon: keep a way to take one point.",
    "moon-missed": "Look for the moon when your cards can take every point.",
    "queen": "Before each card, ask who will end up with the Q♠.",
    "jack": "Play for the J♦: it takes points off your score.",
    "lead": "Choose your leads with more care: think who must win the trick, and lead next.",
    "duck": "Duck more often: a trick that you take can cost points, now or by the lead it brings.",
    "take": "Take a trick while it is cheap, before your high cards have to take a dear one.",
    "follow": "When you follow, think which card you will need later, and play the other.",
    "discard": "When you cannot follow suit, throw the card that would hurt you most later.",
    "pass": "Pass with more care: think what the hand that you keep can do.",
}


class IdeaWords(NamedTuple):
    name: str
    advice: str
    """The idea in general, for a beginner."""
    here: str
    """How it shows in two cards. It says no more than the idea's test does."""


IDEA_WORDS: Final[Mapping[Idea, IdeaWords]] = {
    "stop-moon": IdeaWords(
        "Take a point to stop a moon",
        "A player who takes every point shoots the moon. Take one while you still can.",
        "{better} takes one now, and after {worse} no heart is left to rely on.",
    ),
    "keep-stopper": IdeaWords(
        "Keep a stopper",
        "Until you have a point, keep a card that can win one: a high heart with low ones to "
        "protect it, or else the queen of spades.",
        "{worse} gives up the best chance of taking a point and stopping a moon.",
    ),
    "shoot-moon": IdeaWords(
        "Go for the moon",
        "When your hearts can beat all the others and nobody else has a point, let no point go.",
        "the hearts in hand can beat all the others, and {worse} may let a point go.",
    ),
    "dodge-queen": IdeaWords(
        "Dodge the queen",
        "Do not win a trick that has the queen of spades in it, or that she may yet join.",
        "{worse} can win a trick with the queen of spades in it.",
    ),
    "shed-queen": IdeaWords(
        "Get rid of the queen",
        "Play the queen of spades on a trick that somebody else wins, if you can stop a moon.",
        "she can go to {opponent} now, where {worse} keeps her.",
    ),
    "count-trumps": IdeaWords(
        "Count the trumps",
        "If one of your hearts is sure to win a trick, the moon is stopped already. "
        "You need not hurry to take a point.",
        "one in hand must win a trick and stop the moon, so {worse} takes points too soon.",
    ),
    "drive-queen": IdeaWords(
        "Drive out the queen",
        "When all your spades are below the queen, lead them: whoever has her runs out of others.",
        "{better} cannot catch her, and whoever holds her has to play a spade.",
    ),
    "avoid-void": IdeaWords(
        "Lead a suit that others still have",
        "A player who cannot follow suit may throw you their worst card.",
        "nobody can follow to {worse}, so any card may be thrown on it.",
    ),
    "lose-lead": IdeaWords(
        "Get off the lead",
        "Once nobody can shoot the moon, lead a card that has to lose.",
        "no moon is possible, and {better} is lower than any card that can follow it.",
    ),
    "empty-suit": IdeaWords(
        "Empty a suit",
        "Play out a short suit. Once you have none of it, you may play any card when it is led.",
        "{better} is from a short suit, and once that is gone any card may be played on it.",
    ),
    "guard-queen": IdeaWords(
        "Keep your low spades",
        "With the queen of spades, or a higher spade, keep low ones to play when spades are led.",
        "without {worse}, a high spade is sooner forced out, and may take the queen.",
    ),
    "keep-exit": IdeaWords(
        "Keep a way off the lead",
        "The lowest card left in a suit loses when you lead it. Save it until you need that.",
        "nobody else has a card below {worse} in its suit, so it can lose a trick later.",
    ),
    "shed-high": IdeaWords(
        "Play high cards while it is safe",
        "A high card that you keep may have to win points later. Play it when that costs nothing.",
        "{better} can go now at no extra cost, and {worse} is safer to keep.",
    ),
}

# `if_worse` and `if_better` are a reason's two chances; `basis` is where the figures come from.
_SENTENCES: Final[Mapping[Code, str]] = {
    **{idea: f"{words.name}: {words.here}" for idea, words in IDEA_WORDS.items()},
    "takes-trick": "{worse} takes the trick and the lead, where {better} ducks.",
    "goes-on-top": "{worse} goes on top, where {better} ducks.",
    "leaves-trick": "{worse} ducks, where {better} takes the trick.",
    "stays-under": "{worse} ducks, where {better} goes on top.",
    "queen": "{basis}, {worse} leaves {player} with the queen {if_worse}, {better} {if_better}.",
    "moon-allowed": (
        "{basis}, {worse} lets {opponent} shoot the moon {if_worse}, {better} {if_better}."
    ),
    "moon-missed": "{basis}, {better} shoots the moon {if_better}, {worse} {if_worse}.",
    "jack": "{basis}, {better} wins the jack of diamonds {if_better}, {worse} {if_worse}.",
    "hearts": "{basis}, {worse} gives {player} {hearts} on average than {better}.",
    "more-often": "{basis}, {better} does better than {worse} {if_better}, and {or_worse}.",
    "guesses": (
        "If neither side had to guess, {worse} would {trail}. But both do, and {better} leaves "
        "{player} better placed for the guesses to come."
    ),
    "on-average": "{basis}, {better} does about {points} better than {worse}.",
    "ahead": "That puts {better} about {points} ahead of {worse}.",
    "about-as-good": "About as good: {either}.",
    "close": "It is close: no card is clearly better than {better}.",
    "for-the-game": "{worse} would do better in this hand, but {better} plays for the game.",
    "overruled": "{worse} has the higher estimate, but the computer would play {better}.",
    "forced": "It is the only card that you can play.",
    "better-pass": "Passing {better} in place of {worse} is about {points} better.",
    "best-pass": "It did best of the passes tried, with an expected margin of about {margin}.",
    "sheds-queen": "It rids {player} of the queen.",
    "empties": "It leaves {player} with no {suits}.",
}
# Smaller chances are the rounding of a sum.
_NEVER = 1e-6


def in_words(reasons: Iterable[Reason], view: View, names: Sequence[str] | None = None) -> str:
    """By name in a review; without names, as spoken to the player."""
    is_two = view.rules.players == 2
    opponent = names[1 - view.seat] if names and is_two else "your opponent"
    setting = {
        "player": names[view.seat] if names else "you",
        "opponent": opponent if is_two else "another player",
        "basis": "with perfect play from here" if is_two else "on sampled deals",
    }
    sentences = (_SENTENCES[each["code"]].format_map(setting | _slots(each)) for each in reasons)
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


def amount(value: float, noun: str) -> str:
    """`1 point`, `2.5 points`; a very small amount is not rounded to nothing."""
    figure = f"{round(value, 1 if value >= 0.1 else 2):g}"
    return f"{figure} {noun}{'' if figure == '1' else 's'}"


def _slots(reason: Reason) -> dict[str, str]:
    size, chances = reason.get("amount", 0.0), reason.get("chances", (0.0, 0.0))
    points = amount(size, "point")
    if_worse, if_better = map(_how_often, chances)
    return {
        "worse": _listed(reason.get("worse", ()), "and"),
        "better": _listed(reason.get("better", ()), "and"),
        "either": _listed(reason.get("better", ()), "or"),
        "if_worse": if_worse,
        "if_better": if_better,
        "or_worse": "never worse" if chances[0] < _NEVER else f"worse {if_worse}",
        "points": points,
        "hearts": amount(size, "more heart"),
        "margin": f"{size:+z.1f}",
        "trail": f"trail by only {points}" if size >= 0.05 else "be no worse",
        "suits": " and no ".join(f"{SUIT_NAMES[suit]}s" for suit in reason.get("suits", ())),
    }


def _how_often(chance: float) -> str:
    if not _NEVER <= chance <= 1 - _NEVER:
        return "every time" if round(chance) else "never"
    percent = round(100 * chance)
    figure = {0: "under 1", 100: "over 99"}.get(percent, percent)
    return f"{figure}% of the time"


def _listed(cards: Iterable[str], joiner: str) -> str:
    labels = [Card(card).label for card in cards]
    return "the " + f" {joiner} ".join(filter(None, (", ".join(labels[:-1]), *labels[-1:])))
