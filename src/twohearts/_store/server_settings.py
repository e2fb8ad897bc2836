"""What holds for every server on the database."""

from sqlalchemy import Connection, select, update

from twohearts._store.schema import server


def public_origin(connection: Connection) -> str | None:
    return connection.execute(select(server.c.public_origin)).scalar()


def set_public_origin(connection: Connection, origin: str | None) -> None:
    connection.execute(update(server).values(public_origin=origin))


def keep_first_vapid_key(connection: Connection, key: str) -> str:
    """Returns the private key that signs notifications. Every subscription is tied to it."""
    connection.execute(update(server).where(server.c.vapid_key.is_(None)).values(vapid_key=key))
    return str(connection.execute(select(server.c.vapid_key)).scalar_one())


def bytes_used(connection: Connection) -> int:
    if connection.dialect.name == "postgresql":
        size = "SELECT pg_database_size(current_database())"
    else:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.exec_driver_sql(size).scalar_one())
