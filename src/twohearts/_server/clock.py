"""The time, which an app is handed."""

import asyncio
import time


class Clock:
    def now(self) -> float:
        """For whatever is stored or shown. The system may set it back."""
        return time.time()

    def monotonic(self) -> float:
        """For pacing work."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
