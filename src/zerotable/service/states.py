"""The current state of the tables in use, checked against the database on every call."""

import threading
from collections import OrderedDict

from zerotable.store import Head, Log
from zerotable.table.state import State, apply, replay

_KEPT = 500
_PAGE = 1_000


class States:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._lock = threading.Lock()
        self._kept: OrderedDict[tuple[str, str], State] = OrderedDict()

    def at(self, head: Head) -> State | None:
        """The state at `head` or later. None where the table was deleted or replaced meanwhile."""
        with self._lock:
            state = self._kept.get((head.table, head.incarnation))
        if state and state.seq >= head.seq:
            return self.keep(head, state)
        state = state or self._log.snapshot(head.table)
        while not state or state.seq < head.seq:
            events = self._log.events(head.table, after=state.seq if state else 0, most=_PAGE)
            if not events:
                return None
            if not state:
                state = replay(events)
                continue
            for event in events:
                state = apply(state, event)
        now = self._log.head(head.table)
        return self.keep(head, state) if now and now.incarnation == head.incarnation else None

    def keep(self, head: Head, state: State) -> State:
        key = head.table, head.incarnation
        with self._lock:
            kept = self._kept.pop(key, state)
            self._kept[key] = state if state.seq >= kept.seq else kept
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
        return state
