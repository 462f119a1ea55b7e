"""Requests with their answers: made, written down, and made again on a later version."""

import csv
import io
import json
import re
import tomllib
from dataclasses import dataclass, field

from websockets.sync.client import connect

# The keys that this module puts around an answer.
KEYS = {"status", "media", "answer", "export", "rows", "markdown"}
SECRETS = ("id", "token", "invite")
_TIME = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d[:.\d]*(Z|\+00:00)?)?|\b\d\d:\d\d\b")


def exchange(server, request):
    """The `status`, `media` and `answer` of a request. Of a refusal, only the code is promised."""
    headers = {"Authorization": f"Bearer {request['token']}"} if "token" in request else {}
    if request["method"] == "LIVE":
        return {"answer": _backlog(server, request["path"], headers)}
    if "key" in request:
        headers["Idempotency-Key"] = request["key"]
    body = {name: request[name] for name in ("json", "content") if name in request}
    response = server.http.request(request["method"], request["path"], headers=headers, **body)
    media = response.headers.get("content-type", "").partition(";")[0]
    if response.status_code == 204:
        return {"status": 204, "answer": None}
    if response.is_error:
        answer = {"error": {"code": response.json()["error"]["code"]}}
    elif "/export" in request["path"] or media not in ("application/json", "application/pdf"):
        answer = response.text
    elif media == "application/pdf":
        answer = response.content[:5].decode()
    elif request["path"].endswith("openapi.json"):
        answer = {path: dict.fromkeys(verbs) for path, verbs in response.json()["paths"].items()}
    else:
        answer = response.json()
        if "qr" in answer:
            answer["qr"] = answer["qr"][: len("data:image/svg+xml")]
    return {"status": response.status_code, "media": media, "answer": answer}


def _backlog(server, path, headers):
    """What a stream sends until it has caught up, however it divides that into messages."""
    head = server.http.get(path.partition("/live")[0], headers=headers).json()["seq"]
    sent = {"seq": 0, "events": []}
    url = f"ws://127.0.0.1:{server.port}{path}"
    with connect(url, additional_headers=headers, proxy=None, max_size=None) as live:
        while sent["seq"] < head:
            message = json.loads(live.recv(60))
            sent |= message | {"events": sent["events"] + message["events"]}
    return sent


def parsed(reply):
    """A file as data, so that it too may gain keys or columns."""
    answer, media = reply["answer"], reply.get("media")
    if media == "application/json" and isinstance(answer, str):
        answer = {"export": json.loads(answer)}
    elif media == "text/csv":
        answer = {"rows": list(csv.DictReader(io.StringIO(answer.removeprefix("\ufeff"))))}
    elif media == "application/toml":
        answer = tomllib.loads(answer)
    elif media == "text/markdown":
        answer = {"markdown": answer}
    elif isinstance(answer, dict) and isinstance(answer.get("rulings"), list):
        answer = answer | {"rulings": {ruling["key"]: ruling for ruling in answer["rulings"]}}
    return reply | {"answer": answer}


def replaced(value, pairs):
    """`value` with each pair's first text replaced by its second, in its JSON."""
    text = json.dumps(value, ensure_ascii=False)
    for old, new in pairs:
        text = text.replace(old, new)
    return json.loads(text)


def timeless(value):
    return json.loads(_TIME.sub("TIME", json.dumps(value, ensure_ascii=False)))


@dataclass
class Replay:
    """Sends recorded requests, with this server's ids and secrets in place of the recorded ones."""

    server: object
    secrets: dict = field(default_factory=dict)
    invite: str = ""  # the latest in the recording

    def send(self, step):
        """The recorded reply and today's, in the same terms."""
        old, new = step["reply"], exchange(self.server, self.translated(step["request"]))
        if isinstance(old["answer"], dict) and isinstance(new["answer"], dict):
            self.invite = old["answer"].get("invite", self.invite)
            for key in SECRETS:
                if isinstance(old["answer"].get(key), str) and key in new["answer"]:
                    self.secrets.setdefault(old["answer"][key], new["answer"][key])
            if "code" in old["answer"] and "code" in new["answer"]:
                # Four digits alone could be part of anything.
                self.secrets.setdefault(*(f'"code": "{it["answer"]["code"]}"' for it in (old, new)))
        if step["request"].get("json", {}).get("type") == "remove_seat":
            self._follow_invite(self.translated(step["request"]))
        return self.translated(parsed(old)), parsed(new)

    def _follow_invite(self, request):
        """Removing a seat replaces the invite, where a recording may go on with the one it had."""
        path = request["path"].replace("/commands", "/invite")
        asked = {"method": "GET", "path": path, "token": request["token"]}
        self.secrets[self.invite] = exchange(self.server, asked)["answer"]["invite"]

    def translated(self, value):
        return replaced(value, self.secrets.items())
