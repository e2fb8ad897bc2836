"""What the server allows here. Each is far above what a person does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NotificationLimits:
    notifications_waiting: int = 2000
    """At all servers together. The oldest makes way."""
    notified_devices: int = 10
    """Of one player: those that asked last."""
    push_seconds: int = 10
    """For a push service to answer."""
