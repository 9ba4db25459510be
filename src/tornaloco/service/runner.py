"""Running one room: its timer, its connections, and storing it before anything is announced."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count

import msgspec

from tornaloco.players.clubs.sittings import Sitting, note_sitting, sitting_in
from tornaloco.players.games import writes_for
from tornaloco.players.rooms import Named, named_in, note_room
from tornaloco.protocol.inputs import Hello, Input, decode
from tornaloco.protocol.notices import Beat, Bye, Refused, Reveal, StorageTrouble, Welcome
from tornaloco.protocol.reasons import ByeReason
from tornaloco.rooms.base.effects import ConnectionId, Effect, Save, Send
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rooms.errands import CallRoll, Errand
from tornaloco.rooms.room import Room
from tornaloco.service.alarms import Alarms
from tornaloco.service.connection import Connection
from tornaloco.service.environment import Environment
from tornaloco.storage import LeaseLost, StorageError
from tornaloco.storage.base.errors import Trouble
from tornaloco.storage.base.store import Write

SLOW_SAVE_S = 2
"""A save that takes longer pauses the game, as a failed one does."""

DONE = b"done"
"""What closes the connection of an errand that has been run and stored. Any answer follows it."""

_ANNOUNCES_NOTHING = (Welcome, Refused, Beat, Bye)

log = logging.getLogger(__name__)
encode = msgspec.json.Encoder().encode


class RoomRunner:
    def __init__(
        self,
        room: Room,
        environment: Environment,
        alarms: Alarms,
        on_stop: Callable[["RoomRunner"], None],
    ) -> None:
        self.room = room
        self._clock = environment.config.clock
        self.connections: dict[ConnectionId, Connection] = {}
        self.empty_since_ms = self._clock.now_ms()
        self.touched_at_ms = self.empty_since_ms
        self.saving: asyncio.Task[None] | None = None
        self.trouble: Trouble | None = None
        self._store = environment.store
        self._config = environment.config
        self._metrics = environment.metrics
        self._on_stop = on_stop
        self._loop = asyncio.get_running_loop()
        self._connection_ids = count(1)
        self._stopped = False
        self._alarms = alarms
        self._alarms_at: set[float] = set()
        self._unsaved: list[FinishedGame] | None = None
        """The games to store with the next snapshot; None if no snapshot is due."""
        self._held: list[Send] = []
        self._errands: list[Connection] = []
        """Those that the next snapshot will show."""
        self._indexed: Named | None = None
        self._sitting: tuple[int, Sitting] | None = None
        """What its club was last told, and under which edition of its link."""
        self._draws_names = environment.draws_names

    @property
    def is_idle(self) -> bool:
        """A solo round runs out even with nobody there: freeing its room would void the card instead."""
        return not (self.connections or self.saving or self.room.in_play)

    def start(self) -> None:
        self._clock.watch(self.lose_time)
        self._run(self.room.wake, self._clock.now_ms())

    def join(self, connection: Connection) -> ConnectionId:
        connection_id = next(self._connection_ids)
        if self._stopped:
            connection.close(encode(Bye("restarting")))
            return connection_id
        self.connections[connection_id] = connection
        hello_due_at = self._clock.now_ms() + self._config.hello_s * 1000
        self._alarms.set(hello_due_at, partial(self._expect_hello, connection_id))
        return connection_id

    def receive(self, connection_id: ConnectionId, text: str | bytes, span_ms: float | None) -> None:
        if connection_id in self.connections:
            message, now = decode(text), self._clock.now_ms()
            if isinstance(message, Hello | Input):  # A page sends the rest by itself.
                self.touched_at_ms = now
            self._run(self.room.receive, connection_id, message, now, span_ms)

    def run_errand(self, connection_id: ConnectionId, errand: Errand) -> None:
        if (connection := self.connections.pop(connection_id, None)) is None:
            return
        if isinstance(errand, CallRoll):
            connection.close(DONE + encode(self.room.club_door.roll()))
        else:
            self._errands.append(connection)
            self._indexed = None
            self._run(self.room.run_errand, errand, self._clock.now_ms())

    def measure(self, connection_id: ConnectionId, round_trip_ms: float) -> None:
        self._run(self.room.measure, connection_id, round_trip_ms)

    def leave(self, connection_id: ConnectionId) -> None:
        self.connections.pop(connection_id, None)
        self.empty_since_ms = self._clock.now_ms()
        self._run(self.room.hang_up, connection_id, self._clock.now_ms())

    def lose_time(self, lost_ms: float) -> bool:
        """This process stood still, or a node that relays its players did. True if that voids a round."""
        under_way = self.room.referee.round
        self._run(self.room.lose_time, lost_ms, self._clock.now_ms())
        return self.room.referee.round is not under_way

    def save(self) -> None:
        """Store the room now. If that fails, the game pauses until it works."""
        self._run(lambda: [Save([])])

    async def finish(self) -> None:
        """Stop the game where it is, and let what is being stored be stored and announced."""
        self._stopped = True
        if self.saving:
            await asyncio.wait([self.saving], timeout=2 * SLOW_SAVE_S)
        if self.saving:
            log.warning("A room goes back to its last stored state: nothing since was announced")
        self.stop("restarting")

    def stop(self, reason: ByeReason) -> None:
        """Forget the room. Whoever comes back gets it from the store."""
        self._stopped = True
        if self.saving:
            self.saving.cancel()
        self._clock.unwatch(self.lose_time)
        self._deliver(Send(list(self.connections), Bye(reason)))
        self._end_errands(len(self._errands), encode(Bye(reason)))
        self._on_stop(self)

    def _run(self, step: Callable[..., list[Effect]], *arguments: object) -> None:
        if self._stopped:
            return
        try:
            for effect in step(*arguments):
                if isinstance(effect, Save):
                    self._unsaved = [*(self._unsaved or ()), *effect.finished]
                    self.saving = self.saving or self._loop.create_task(self._keep_saving())
                elif self.trouble:
                    self._deliver_unless_news(effect)
                elif self.saving:
                    self._held.append(effect)
                else:
                    self._deliver(effect)
            wake_at = self.room.wake_at
            if wake_at is not None and wake_at not in self._alarms_at:
                self._alarms_at.add(wake_at)
                self._alarms.set(wake_at, self._wake)
        except Exception:
            self._fail()

    def _fail(self) -> None:
        log.exception("A room failed, and goes back to its last stored state")
        self._metrics.count_room_fault()
        self.stop("room_fault")

    def _expect_hello(self, connection_id: ConnectionId, _due_at: float) -> None:
        if connection_id in self.connections and not self.room.knows(connection_id):
            self._metrics.count_missing_hello()
            self.connections.pop(connection_id).close(
                encode(Refused(None, "malformed", "no hello came in time"))
            )

    def _wake(self, due_at: float) -> None:
        self._alarms_at.remove(due_at)
        now = max(self._clock.now_ms(), due_at)  # An alarm may ring a little early.
        self._run(self.room.wake, now)

    def _deliver(self, send: Send) -> None:
        notice, text = send.notice, encode(send.notice)
        if type(notice) is Refused:
            self._metrics.count_refusal(notice.reason)
        for connection_id in send.connections:
            if connection := self.connections.get(connection_id):
                if type(notice) is Reveal:  # Several times cheaper than isinstance, on a Struct.
                    connection.reveal(text, notice.elapsed_ms)
                elif type(notice) is Bye:
                    self._metrics.count_bye(notice.reason)
                    self.connections.pop(connection_id).close(text)
                else:
                    connection.send(text)

    def _deliver_unless_news(self, send: Send) -> None:
        """News that cannot be stored is not announced. A fresh view follows once it is."""
        if isinstance(send.notice, _ANNOUNCES_NOTHING):
            self._deliver(send)
        if isinstance(send.notice, Welcome):  # A page forgets all earlier trouble at its welcome.
            self._deliver(Send(send.connections, StorageTrouble(self.trouble)))

    async def _keep_saving(self) -> None:
        try:
            while self._unsaved is not None:
                finished, self._unsaved, covered = self._unsaved, None, len(self._held)
                errands, erased, began_ms = len(self._errands), self.room.erased, self._clock.now_ms()
                await self._save(self.room.snapshot(), finished, self._bookkeeping())
                if erased:
                    return await self._vanish()
                self._end_errands(errands, DONE)
                self._metrics.count_save((self._clock.now_ms() - began_ms) / 1000, len(finished))
                self._release(covered)
                self._set_trouble(None)
            self._release(len(self._held))
            self.saving = None
        except LeaseLost:
            self.stop("restarting")
        except Exception:
            self._fail()

    def _bookkeeping(self) -> list[Write]:
        """What is stored along with the room as it is now."""
        code, named = self.room.state.code, named_in(self.room.state)
        if self.room.erased:
            return [lambda tables: tables.drop_room(code)]
        changed, self._indexed = named != self._indexed, named
        return ([partial(note_room, code=code, named=named)] if changed else []) + self._news_for_the_club()

    def _news_for_the_club(self) -> list[Write]:
        if not (club := self.room.state.club):
            return []
        sitting = sitting_in(self.room.state)
        told = self._sitting[1] if self._sitting and self._sitting[0] == club.edition else None
        self._sitting, now = (club.edition, sitting), self._config.wall_clock()
        news = partial(
            note_sitting, club_id=club.id, edition=club.edition, sitting=sitting.since(told), now=now
        )
        return [] if sitting == told else [news]

    def _end_errands(self, count: int, outcome: bytes) -> None:
        ended, self._errands = self._errands[:count], self._errands[count:]
        for connection in ended:
            connection.close(outcome)

    async def _vanish(self) -> None:
        self.saving = None
        self._end_errands(len(self._errands), DONE)
        self.stop("no_room")
        with suppress(StorageError):
            await self._store.release_room(self.room.state.code)

    def _release(self, sends: int) -> None:
        released, self._held = self._held[:sends], self._held[sends:]
        for send in released:
            self._deliver(send)

    async def _save(self, snapshot: bytes, finished: list[FinishedGame], also: list[Write]) -> None:
        code, config = self.room.state.code, self._config
        while True:
            slow = self._loop.call_later(SLOW_SAVE_S, lambda: self._set_trouble(self.trouble or "away"))
            try:
                now = config.wall_clock()
                writes = also + writes_for(finished, now, self._draws_names)
                return await self._store.save_room(code, snapshot, writes, now)
            except LeaseLost:
                raise
            except StorageError as error:
                self._set_trouble(error.trouble)
            finally:
                slow.cancel()
            await asyncio.sleep(config.retry_s)

    def _set_trouble(self, trouble: Trouble | None) -> None:
        if trouble == self.trouble:
            return
        self.trouble = trouble
        held, self._held = self._held, []
        for send in held:
            self._deliver_unless_news(send)
        self._deliver(Send(list(self.connections), StorageTrouble(trouble)))
        self._run(self.room.set_storage_away, trouble is not None, self._clock.now_ms())
