"""Starting the chores with the server, and stopping them with it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from twohearts._web.chores.clearing import clear_empty_players, finish_erasures
from twohearts._web.chores.sweeper import Sweeper
from twohearts._web.chores.timekeeper import Timekeeper
from twohearts._web.site import Site


@contextlib.asynccontextmanager
async def doing_chores(site: Site) -> AsyncIterator[None]:
    chores = [
        site.peers.run(site.rooms, site.dismiss_signed_out),
        Sweeper(site.store, site.rooms).run(site.limits.sweep_seconds),
        site.steward.run(site.limits.sweep_seconds),
        Timekeeper(site.store, site.rooms).run(),
        site.matchmaker.run(),
        site.notifier.run(),
        clear_empty_players(site.store, site.limits),
        finish_erasures(site),
        site.reach.follow_other_servers(),
        site.attendance.run(site.limits.attendance_seconds),
        site.attendance.watch_key(site.identities.key_at_start, site.dismiss_signed_out),
    ]
    tasks = [asyncio.create_task(chore) for chore in chores]
    yield
    for task in tasks:
        task.cancel()
    site.rooms.stop_computers()
