"""Rates, as token buckets. An address is remembered only here, in memory."""

import time

_ADDRESSES_REMEMBERED = 10_000


class Allowance:
    """`burst` at once, then `per_second`."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = burst, time.monotonic()

    def take(self, amount: float = 1, *, leaving: float = 0) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if self._left - amount < leaving:
            return False
        self._left -= amount
        return True


class AllowancePerAddress:
    def __init__(self, most: float, seconds: float = 60) -> None:
        self._per_second, self._burst = most / seconds, most
        self._allowances: dict[str, Allowance] = {}

    def take(self, address: str, amount: float = 1, *, leaving: float = 0) -> bool:
        allowance = self._allowances.pop(address, None) or Allowance(self._per_second, self._burst)
        self._allowances[address] = allowance
        if len(self._allowances) > _ADDRESSES_REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        return allowance.take(amount, leaving=leaving)
