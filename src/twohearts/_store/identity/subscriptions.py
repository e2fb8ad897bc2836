"""Push subscriptions. A session has at most one, which is deleted with it."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from twohearts._store.identity.players import ids_of
from twohearts._store.schema import push_subscriptions as subscriptions
from twohearts._store.schema import sessions


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    not_before: float = 0.0
    """Until when its push service has asked to be left alone."""


def save(connection: Connection, session: str, subscription: Subscription, now: float) -> None:
    """In place of the session's last, and of the same browser's under an earlier cookie."""
    same = or_(
        subscriptions.c.session == session, subscriptions.c.endpoint == subscription.endpoint
    )
    connection.execute(delete(subscriptions).where(same))
    row = {"session": session, "created": now, **subscription._asdict()}
    connection.execute(insert(subscriptions), row)


def endpoint_of(connection: Connection, session: str) -> str | None:
    query = select(subscriptions.c.endpoint).where(subscriptions.c.session == session)
    return connection.execute(query).scalar()


def of_player(connection: Connection, player: str, most: int) -> list[Subscription]:
    """The newest first."""
    query = (
        select(*(subscriptions.c[name] for name in Subscription._fields))
        .join(sessions)
        .where(sessions.c.player.in_(ids_of(connection, player)))
        .order_by(subscriptions.c.created.desc())
        .limit(most)
    )
    return [Subscription(*row) for row in connection.execute(query)]


def hold(connection: Connection, endpoint: str, until: float) -> None:
    held = update(subscriptions).where(subscriptions.c.endpoint == endpoint)
    connection.execute(held.values(not_before=until))


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))


def drop_of_session(connection: Connection, session: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.session == session))
