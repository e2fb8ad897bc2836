"""Links that show anybody a game's review. A player has at most one for each game."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select

from twohearts._features.review.schema import review_links
from twohearts._store.database import upsert


class ReviewLink(NamedTuple):
    game: str
    seat: int
    """Its maker's."""


def follow(connection: Connection, code: str) -> ReviewLink | None:
    query = select(review_links.c.game, review_links.c.seat).where(review_links.c.code == code)
    row = connection.execute(query).first()
    return None if row is None else ReviewLink(*row)


def code_of(connection: Connection, players: Sequence[str], game: str) -> str | None:
    query = select(review_links.c.code).where(_made_by(players, game))
    return connection.execute(query).scalar()


def make(connection: Connection, players: Sequence[str], link: ReviewLink) -> str | None:
    """The code of this person's link: the one that they have, or else a new one."""
    row = upsert(connection, review_links).values(
        code=secrets.token_hex(16), player=players[0], **link._asdict()
    )
    connection.execute(row.on_conflict_do_nothing(index_elements=["game", "seat"]))
    return code_of(connection, players, link.game)


def withdraw(connection: Connection, players: Sequence[str], game: str) -> None:
    connection.execute(delete(review_links).where(_made_by(players, game)))


def withdraw_all(connection: Connection, players: Sequence[str]) -> None:
    connection.execute(delete(review_links).where(review_links.c.player.in_(players)))


def is_shared(connection: Connection, players: Sequence[str], game: str) -> bool:
    return code_of(connection, players, game) is not None


def _made_by(players: Sequence[str], game: str) -> ColumnElement[bool]:
    return (review_links.c.game == game) & review_links.c.player.in_(players)
