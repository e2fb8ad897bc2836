"""What each message from a page does. A refusal is raised, and then nothing has changed."""

import asyncio
import dataclasses
import logging

from twohearts._coach import hint
from twohearts._game.cards import Card, read_cards
from twohearts._game.deal import IllegalMove
from twohearts._game.names import distinct_name, free_name, same_name
from twohearts._game.view import View
from twohearts._table import Finish, Pass, Play, Resign, StaleMove, Undo
from twohearts._web.live.client import Client
from twohearts._web.live.messages import (
    AboutSeat,
    Message,
    PassCards,
    PlayCard,
    Rematch,
    Rename,
    Signal,
    Step,
)
from twohearts._web.live.room import Room
from twohearts._web.live.state import is_looking, next_to_look


def act(room: Room, client: Client, message: Message) -> None:
    match message:
        case Signal(type="ping"):
            client.send({"type": "pong"})
        case Step(type="hint", version=version):
            _ask_for_hint(room, client, version)
        case AboutSeat(type="look", seat=seat):
            if seat != next_to_look(room.table, client):
                raise IllegalMove("It is not that player's turn at this device")
            client.seat, client.looking_at = seat, len(room.table.game.deals)
            room.tell(client)
        case _:
            _change_table(room, client, message)
            room.announce()


def _change_table(room: Room, client: Client, message: Message) -> None:
    table = room.table
    match message:
        case PlayCard(card=card, version=version):
            table.submit(Play(_playing_seat(room, client), Card(card)), version)
        case PassCards(cards=cards, version=version):
            table.submit(Pass(_playing_seat(room, client), read_cards(cards)), version)
        case Step(type="finish", version=version):
            table.submit(Finish(_playing_seat(room, client)), version)
        case Step(type="undo", version=version):
            table.submit(Undo(_playing_seat(room, client)), version)
        case Step(type="next", version=version):
            table.next_hand(version)
        case AboutSeat(type="stand_in", seat=seat):
            room.ask_for_stand_in(client, seat)
        case Signal(type="take_back"):
            for seat in client.seats:
                room.set_stand_in(seat, False)
        case Signal(type="resign"):
            _resign(room, client)
        case Rematch(queen_any_time=queen_any_time):
            room.ask_for_rematch(client, queen_any_time=queen_any_time)
        case Signal(type="count_cards") if not table.is_over:
            table.note_help()
        case Rename(name=typed):
            others = [
                s.name for n, s in enumerate(table.seats) if n != client.seat and not s.is_open
            ]
            renamed = dataclasses.replace(
                table.seats[client.seat], name=distinct_name(typed, others)
            )
            table.change_seat(client.seat, renamed)
            for number, seat in enumerate(table.seats):
                if seat.is_open and same_name(seat.name, renamed.name):
                    name = free_name(len(table.seats), number, table.names)
                    table.change_seat(number, dataclasses.replace(seat, name=name))


def _playing_seat(room: Room, client: Client) -> int:
    if room.table.seats[client.seat].stand_in:
        raise IllegalMove("The computer is playing for you: take your seat back first")
    if not is_looking(room.table, client):
        raise IllegalMove("Show your cards first")
    return client.seat


def _resign(room: Room, client: Client) -> None:
    table = room.table
    in_play = not (table.is_over or table.is_waiting)
    if in_play and table.rules.players > 2 and room.others_are_playing(client):
        # One person leaving should not end the game for the rest.
        for seat in client.seats:
            room.set_stand_in(seat, True)
    else:
        holder = next_to_look(table, client)
        table.submit(Resign(client.seat if holder is None else holder))


def _ask_for_hint(room: Room, client: Client, version: int) -> None:
    """In the background: on a first run, a hint waits for the solver to compile."""
    table = room.table
    if version != table.version:
        raise StaleMove
    if client.seat not in table.seats_to_move:
        raise IllegalMove("It is not your turn")
    if client.hinting and not client.hinting.done():
        raise IllegalMove("The coach is still thinking")
    table.note_help()
    room.announce()
    client.hinting = asyncio.create_task(_give_hint(room, client, table.view(client.seat), version))


async def _give_hint(room: Room, client: Client, view: View, version: int) -> None:
    try:
        advice = await room.workers.think(lambda: hint(view))
    except Exception:
        logging.getLogger(__name__).exception("A hint failed")
        client.refuse("The coach could not work this one out", "hint_failed")
        return
    client.send(
        {
            "type": "hint",
            "version": version,
            "cards": advice.cards,
            "reason": advice.reason,
            "estimate": advice.estimate,
        }
    )
