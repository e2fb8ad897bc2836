"""Why a player is told no, away from any table: each cause has a code, and is worded here."""

from typing import Final

from twohearts._table import Refused

_SENTENCES: Final = {
    # Devices and merges
    "other-player": (
        "This browser has become another player since this page was opened. Reload the page."
    ),
    "erased": "This player is being deleted. Reload the page in a moment to start afresh.",
    "changed-meanwhile": "That has just been changed or deleted. Reload the page.",
    "too-many-players": "A device remembers {limit} earlier players. Sign this one out first.",
    "no-merge": "That merge is no longer on offer",
    "merge-elsewhere": "A merge must be confirmed on another of your devices",
    "merge-owner": (
        "The server's owner cannot be merged into another player. Merge the other way round."
    ),
    "merge-shared-game": (
        "These two players have sat in the same game, so they cannot be merged. Nothing changed."
    ),
    "merge-shared-evening": (
        "These two players have entered the same evening, so they cannot be merged. "
        "Nothing changed."
    ),
    "too-many-merges": "At most {limit} players can be merged into one",
    "merge-banned": "The host has blocked one of these players, so they cannot be merged",
    # Partners and the lobby
    "no-partner": "That is no partner of yours, or they have deleted their player.",
    "partner-left": "{name} has deleted your games. Invite them with a new link.",
    "nobody-to-block": "There is no other player there",
    "too-many-blocks": "A player can block {limit:,} others. Unblock somebody first.",
    "too-many-open-tables": "A player can wait at {limit} open tables. Call one off first.",
    # Contests
    "daily-played": "You have had today's attempt",
    "no-evening": "There is no such evening. Check the link, or ask its organiser.",
    "too-many-evenings": "An organiser can keep {limit:,} evenings. Delete an old one first.",
    "evening-not-begun": "The evening has not begun",
    "evening-under-way": "The evening is under way: end it first",
    "round-not-next": "Round {number} cannot begin now",
    "too-few-entrants": "That needs at least {fewest} players who are admitted and ready",
    "entries-closed": "This evening has no round left to join",
    "evening-full": "An evening has room for {limit:,} entrants",
    "entrant-name-taken": "Somebody in this evening is already called {name}",
    "not-admitted": "The organiser has not let you play in this evening",
    "no-entrant": "That player has withdrawn, or never entered",
    # The owner's word
    "banned": "The host has blocked you from this server.",
    "partner-banned": "Somebody in that game can no longer play here",
    "members-only": "This club is for its members. Ask its host for the members' link.",
    "name-fixed": "The host has named you {name}, and only the host can change that",
    "nobody-to-report": "There is no other person by that name here",
    "too-many-reports": "The host has yet to see your last {limit} reports",
    "not-the-owner": "That cannot be done to the server's owner",
    "no-such-player": "That player is no longer there. Reload the page to see who is.",
}


class Denied(Refused):
    sentences = _SENTENCES
