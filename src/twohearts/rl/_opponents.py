"""Who sits in the other seats."""

import functools
import inspect
from typing import cast

from twohearts._bots.loading import Factory, load_factory
from twohearts._bots.protocol import Bot
from twohearts._game.errors import wrong_type

Opponent = str | Bot | Factory

_EXPECTED = "a level's name, a bot, or a factory that takes seed= and returns a bot"


def factory_of(opponent: Opponent) -> Factory:
    """A bot's factory hands out that same bot, whatever the seed."""
    if isinstance(opponent, str):
        try:
            return load_factory(opponent)
        except ValueError as error:
            raise ValueError(f"opponent: {error}") from error
    if _is_bot(opponent):
        return functools.partial(_same_bot, cast(Bot, opponent))
    if not callable(opponent) or not _takes_a_seed(opponent):
        raise wrong_type("opponent", _EXPECTED, opponent)
    return opponent


def made_by(factory: Factory, seed: int) -> Bot:
    if not _is_bot(bot := factory(seed=seed)):
        raise wrong_type("what the opponent's factory returns", "a bot", bot)
    return bot


def _is_bot(thing: object) -> bool:
    return hasattr(thing, "choose_card") and not isinstance(thing, type)


def _same_bot(bot: Bot, seed: int) -> Bot:  # noqa: ARG001
    return bot


def _takes_a_seed(factory: Factory) -> bool:
    try:
        inspect.signature(factory).bind(seed=0)
    except TypeError:
        return False
    except ValueError:
        return not isinstance(factory, type)  # Native code may have no signature to check.
    return True
