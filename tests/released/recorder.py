"""Seats that write down every request that they make, with its answer."""

from tests.released.exchanges import exchange
from tests.released.recording import PARTS

BASE = "base=https://example.org/"


class Evening:
    """A table that is `shared` is on a server. The site has no links, screens or WebSocket."""

    def __init__(self, server, game, *, shared, **options):
        self.server, self.parts, self.part = server, {part: [] for part in PARTS}, "play"
        self.game, self.shared, self.keyed = game, shared, []
        body = {"name": "Friday at Zoë's", "game": game, **options}
        made = self.send("GM", "POST", "/api/tables", json=body)
        self.path, self.invite = f"/api/tables/{made['id']}", made["invite"]
        self.gm = Seat(self, "GM", 1, made["token"])

    def send(self, seat, method, path, *, refused=False, **more):
        """`refused` is whether it has to be refused, or None where either will do."""
        request = {"method": method, "path": path, **more}
        reply = exchange(self.server, request)
        assert refused in (None, reply.get("status", 200) >= 400), (request, reply)
        self.parts[self.part].append({"seat": seat, "request": request, "reply": reply})
        return reply["answer"]

    def join(self, name, **options):
        body = {"invite": self.invite, "name": name}
        made = self.send(name, "POST", f"{self.path}/seats", json=body, **options)
        return Seat(self, name, made.get("seat"), made.get("token"))

    def claim(self, seat, token):
        """The claim's id, and the seat that its token opens once the GM admits it."""
        body = {"invite": self.invite, "seat": seat.id, "token": token}
        made = self.send(seat.name, "POST", f"{self.path}/claims", json=body)
        return made["id"], Seat(self, seat.name, seat.id, token)

    def read(self, seats, screen, characters, *more):
        """The GETs as each seat and the screen, and each command that had a key once more."""
        self.part = "reads"
        self.send("GM", "GET", f"/api/games/{self.game}")
        paths = ["", "/events?after=0", "/sessions", "/starters"]
        paths += [f"/export?format={name}" for name in ("json", "markdown", "csv")]
        paths += [f"/characters/{c}/{what}" for c in characters for what in ("ledger", "file")]
        paths += ["/recap?session=1", *more]
        for seat in seats:
            for path in paths:
                seat.ask("GET", path, refused=None)
        if self.shared:
            self.send("GM", "GET", "/api/openapi.json")
            for viewer in seats[0], screen:
                for path in f"/invite?{BASE}", "/screens":
                    viewer.ask("GET", path, refused=None)
                viewer.ask("LIVE", "/live?after=0")
            screen.ask("GET", "")
        for seat, path, request in self.keyed:
            seat.ask("POST", path, **request)
        self.part = "ending"


class Seat:
    def __init__(self, evening, name, seat, token):
        self.evening, self.name, self.id, self.token = evening, name, seat, token

    def ask(self, method, path, **more):
        path = self.evening.path + path
        return self.evening.send(self.name, method, path, token=self.token, **more)

    def post(self, path, key=None, **request):
        if key:
            request["key"] = key
            self.evening.keyed.append((self, path, request))
        events = self.ask("POST", path, **request)["events"]
        return events[-1]["seq"] if events else None

    def do(self, kind, key=None, **fields):
        """The `seq` of the command's last event, which is the id of what it made."""
        return self.post("/commands", key, json={"type": kind, **fields})

    def cannot(self, kind, key=None, **fields):
        keyed = {"key": key} if key else {}
        self.ask("POST", "/commands", json={"type": kind, **fields}, refused=True, **keyed)

    def draft(self, roll, play, **options):
        self.ask("PUT", f"/rolls/{roll}/draft", json={"play": play}, **options)

    def link(self, seat):
        token = self.ask("POST", f"/seats/{seat.id}/links?{BASE}")["token"]
        return Seat(self.evening, seat.name, seat.id, token)

    def screen(self, **kind):
        """Its `id` is the screen's."""
        made = self.ask("POST", f"/screens?{BASE}", json=kind)
        return Seat(self.evening, "Screen", made["id"], made["token"])
