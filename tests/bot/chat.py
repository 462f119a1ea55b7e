"""The bot as a process, and people who use it through the stand-in as a Discord client would."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from tests.bot.loopback import ESCAPED
from tests.bot.stand_in import APPLICATION, TOKEN, Interaction, snowflake
from tests.support.server import EXAMPLES, Seat

GUILD = "800000000000000001"
VIEW_SEND_EMBED, SEND_IN_THREADS, MANAGE_CHANNELS = 19_456, 1 << 38, 16
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12
_SUBCOMMAND, _USER, _ATTACHMENT = 1, 6, 11


def until(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


class Bot:
    """`zerotable discord`. This is the only way in which a test starts it."""

    def __init__(self, discord, database, *flags, keyed=False, **environment):
        self.discord, self._log = discord, Path(f"{database}.{snowflake()}.log")
        self._command = [sys.executable, "-m", "tests.bot.loopback", str(discord.port), "discord"]
        self._command += ["--database", str(database), *flags]
        self._command += [] if keyed else ["--anyone-can-create"]
        clean = {k: v for k, v in os.environ.items() if not k.startswith("ZEROTABLE_")}
        self._environment = {**clean, "ZEROTABLE_DISCORD_TOKEN": TOKEN, **environment}

    def __enter__(self):
        self.launch()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)
        self.check()

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def check(self):
        assert ESCAPED not in self.output
        assert "Traceback" not in self.output, self.output
        assert TOKEN not in self.output
        faults, self.discord.faults = self.discord.faults, []
        assert faults == [], faults

    def launch(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=self._environment, cwd=EXAMPLES.parent
            )

    def ready(self):
        until(lambda: self.discord.connected or self.process.poll() is not None)
        assert self.discord.connected, self.output
        return self

    def kill(self):
        self.process.kill()
        self.process.wait(60)
        until(lambda: not self.discord.connected)


class Channel:
    def __init__(self, discord, kind=0):
        self.discord, self.id, self.kind = discord, snowflake(), kind
        self.bot_may = VIEW_SEND_EMBED | SEND_IN_THREADS

    def payload(self):
        channel = {"id": self.id, "type": self.kind, "name": "dice", "position": 0}
        if not self.kind:
            return channel
        archive = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": None}
        counts = {"message_count": 0, "member_count": 1}
        return {**channel, **counts, "parent_id": "1", "owner_id": "1", "thread_metadata": archive}

    def user(self, name, permissions=0):
        return User(self, snowflake(), name, permissions)

    @property
    def messages(self):
        """What everyone sees, in order."""
        every = list(self.discord.messages.values())
        return [m for m in every if m.channel == self.id and not (m.viewer or m.deleted)]

    @property
    def ever_shown(self):
        return json.dumps([message.versions for message in self.messages], ensure_ascii=False)

    def showing(self, text):
        """The latest message with `text`, once there is one."""
        return until(lambda: [message for message in self.messages if text in message.text])[-1]


class Answer:
    """What came of an interaction. Each property waits for its kind of answer."""

    def __init__(self, user, interaction):
        self.user, self.interaction = user, interaction

    @property
    def first(self):
        return until(lambda: self.interaction.answer)

    @property
    def private(self):
        return until(lambda: [message for message in self.interaction.sent if message.viewer])[-1]

    @property
    def public(self):
        return self._unless_refused(lambda: [m for m in self.interaction.sent if not m.viewer])[-1]

    @property
    def updated(self):
        self._unless_refused(lambda: self.interaction.updates)
        return self.interaction.original

    @property
    def refusal(self):
        text = self.private.text
        assert text.startswith("⚠ ")
        return re.sub(r"\\(.)", r"\1", text[2:])

    @property
    def posted(self):
        """The channel's latest message, after a command that leaves no answer of its own."""
        self._unless_refused(
            lambda: self.interaction.original and self.interaction.original.deleted
        )
        return self.user.channel.messages[-1]

    @property
    def questions(self):
        self._unless_refused(lambda: self.interaction.answer)
        labels = self.first["data"]["components"]
        return {label["label"]: label["component"] for label in labels}

    def submit(self, answers):
        """Fill in the form: labels of options for a menu, and text for a box."""
        boxes = []
        assert set(answers) <= set(self.questions)
        for label, box in self.questions.items():
            if "options" in box:
                preset = [option["label"] for option in box["options"] if option["default"]]
                values = {option["label"]: option["value"] for option in box["options"]}
                given = {"values": [values[name] for name in answers.get(label, preset)]}
            else:
                given = {"value": answers.get(label, "")}
            assert all(given.values()) or not box["required"]
            filled = {"type": box["type"], "custom_id": box["custom_id"], **given}
            boxes.append({"type": 18, "component": filled})
        data = {"custom_id": self.first["data"]["custom_id"], "components": boxes}
        return self.user.interact(5, data, self.interaction.original)

    def repeat(self):
        self.user.channel.discord.deliver(self.interaction)

    def _unless_refused(self, check):
        def refusals():
            return [message.text for message in self.interaction.sent if "⚠ " in message.text[:2]]

        until(lambda: check() or refusals())
        assert check(), refusals()
        return check()


class User:
    def __init__(self, channel, account, name, permissions=0):
        self.channel, self.id, self.name, self.permissions = channel, account, name, permissions

    def within(self, channel):
        return User(channel, self.id, self.name, self.permissions)

    def slash(self, command, **options):
        return self.interact(2, self._command(command, options))

    def complete(self, command, option, text="", part="value", **options):
        data = self._command(command, {**options, option: text}, focused=option)
        return [choice[part] for choice in self.interact(4, data).first["data"]["choices"]]

    def click(self, message, label):
        """The button whose label ends so, as the message has it now."""
        (button,) = (c for c in message.controls if c.get("label", "").endswith(label))
        return self.press(message, button)

    def press(self, message, button):
        assert not button["disabled"]
        return self.interact(3, {"custom_id": button["custom_id"], "component_type": 2}, message)

    def choose(self, message, text, menu=""):
        found = [c for c in message.controls if "options" in c and menu in c["placeholder"]]
        value = next(option["value"] for option in found[0]["options"] if text in option["label"])
        data = {"custom_id": found[0]["custom_id"], "component_type": 3, "values": [value]}
        return self.interact(3, data, message)

    def place(self, message, aspect, *faces):
        assert self.choose(message, f"on {aspect}").updated
        for face in faces:
            assert self.click(message, f"×{face}").updated

    def add(self, example, **options):
        content = (EXAMPLES / f"{example}.toml").read_bytes()
        return self.slash("character add", file=content, **options).private

    def in_browser(self, server):
        """The seat that /table browser opens."""
        url = urlsplit(re.search("<(.+)>", self.slash("table browser").private.text)[1])
        seat = Seat(server, url.path.split("/")[-2], url.fragment.removeprefix("seat="), None, None)
        seat.url = url.geturl()
        return seat

    def interact(self, kind, data, message=None):
        channel = self.channel
        assert not message or message.viewer in (None, self.id)
        payload = {
            "id": snowflake(),
            "application_id": APPLICATION,
            "type": kind,
            "token": f"token{snowflake()}",
            "version": 1,
            "data": data,
            "guild_id": GUILD,
            "channel_id": channel.id,
            "channel": channel.payload(),
            "member": {"user": self._account(), **self._member()},
            "app_permissions": str(channel.bot_may),
            "attachment_size_limit": 10**7,
            **({"message": message.payload()} if message else {}),
        }
        interaction = Interaction(payload, self.id, message)
        channel.discord.deliver(interaction)
        return Answer(self, interaction)

    def _account(self):
        return {"id": self.id, "username": "someone", "discriminator": "0", "avatar": None}

    def _member(self):
        return {"nick": self.name, "roles": [], "flags": 0, "permissions": str(self.permissions)}

    def _command(self, words, given, focused=None):
        """Only what the bot has registered can be typed."""
        discord, resolved, options = self.channel.discord, {}, []
        name, *inner = words.split()
        known = {option["name"]: option for option in discord.commands[name]["options"]}
        if inner:
            known = {option["name"]: option for option in known[inner[0]]["options"]}
        assert known[focused]["autocomplete"] if focused else set(given) >= _required(known)
        for key, value in given.items():
            kind = known[key]["type"]
            if kind == _USER:
                resolved["users"] = {value.id: value._account()}
                resolved["members"], value = {value.id: value._member()}, value.id
            elif kind == _ATTACHMENT:
                content, value = value, snowflake()
                discord.files[value] = content
                url = f"http://127.0.0.1:{discord.port}/files/{value}"
                file = {"id": value, "filename": "sheet.toml", "size": len(content)}
                resolved["attachments"] = {value: {**file, "url": url, "proxy_url": url}}
            options.append({"name": key, "type": kind, "value": value, "focused": key == focused})
        if inner:
            options = [{"name": inner[0], "type": _SUBCOMMAND, "options": options}]
        return {
            "id": snowflake(),
            "name": name,
            "type": 1,
            "options": options,
            "resolved": resolved,
        }


def _required(options):
    return {name for name, option in options.items() if option["required"]}


class Table:
    """A channel with a table, its GM, and two players."""

    def __init__(self, discord, game, key=None):
        self.channel = Channel(discord)
        self.gm, self.ann, self.bo = map(self.channel.user, ("Gil", "Ann", "Bo"))
        keyed = {"key": key} if key else {}
        made = self.gm.slash("table create", game=game, name="Friday night", **keyed)
        assert "You are the GM" in made.private.text
        for player in self.ann, self.bo:
            seated = player.click(self.channel.messages[0], "Take a seat")
            assert "You sit as" in seated.private.text
        self.channel.showing("Bo took a seat")


def browser_events(seat, kind):
    return [event for event in seat.events() if event["type"] == kind]
