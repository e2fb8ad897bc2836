"""Copying one database's rows into another, of either kind."""

from sqlalchemy import Connection, delete, insert, select

from twohearts._store import schema

_ROWS_AT_ONCE = 2000


def copy_rows(target: Connection, source: Connection) -> None:
    """Whatever the target held is replaced."""
    tables = [table for table in schema.metadata.sorted_tables if table is not schema.presence]
    for table in reversed(tables):
        target.execute(delete(table))
    for table in tables:
        found = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            target.execute(insert(table), list(map(dict, rows)))
