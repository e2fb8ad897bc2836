"""Reporting a player's name to the owner."""

from typing import Annotated

from twohearts._features.lobby.others import PLACES, Other
from twohearts._features.moderation import reports
from twohearts._features.moderation.limits import ModerationLimitsDep
from twohearts._server.dependencies import NowDep, PlayerDep, StoreDep
from twohearts._server.routing import api_router

router = api_router()

for place, found in PLACES.items():

    @router.post(f"{place}/report", status_code=204)
    async def report(
        other: Annotated[Other, found],
        visitor: PlayerDep,
        store: StoreDep,
        limits: ModerationLimitsDep,
        now: NowDep,
    ) -> None:
        await store.write(
            reports.add,
            visitor.players,
            other.player or "",
            other.name,
            now,
            limits.reports_per_player,
        )
