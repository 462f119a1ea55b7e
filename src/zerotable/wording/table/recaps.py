"""A game session as a story, and as Markdown to paste anywhere."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from zerotable.table.audience import GM
from zerotable.table.catalog import AnyRollView
from zerotable.table.sessions import PublicSheet, SessionView
from zerotable.table.viewing import EventView
from zerotable.table.views import View
from zerotable.wording.markdown import plain
from zerotable.wording.table.rolls import WORDS, roll_words

Escape = Callable[[str], str]

NOTHING = "Nothing has been played in public yet."


class Beat(View):
    """A roll, or else a note, which has only its writer and its text as the `story`."""

    id: int
    who: str
    label: str = ""
    result: str = ""
    story: str = ""


class CharacterChanges(View):
    who: str
    changes: list[str]


class Recap(View):
    """Only what every player may see. With `earlier`, that `before` gives the part before this."""

    session: SessionView
    heading: str
    part: str
    earlier: int | None
    beats: list[Beat]
    characters: list[CharacterChanges]


def heading(session: SessionView) -> str:
    named = f"Game session {session.number}{'' if session.upto else ', so far'}"
    return f"{named}: {session.title}" if session.title else named


def beat(last: EventView) -> Beat:
    """From the last event of a roll or a note."""
    if note := last.log_note:
        return Beat(id=note.id, who=note.seat_name, story=note.text)
    assert last.roll
    result = WORDS[last.roll.game].outcome(last.roll) + (" (typed dice)" if last.roll.typed else "")
    return Beat.of(last.roll, who=roll_words(last.roll).who, result=result)


def changes(
    rolls: Iterable[AnyRollView], before: Sequence[PublicSheet], after: Sequence[PublicSheet]
) -> list[CharacterChanges]:
    """What their rolls came to, and what the others could see change, for players' characters."""
    own: defaultdict[int, list[AnyRollView]] = defaultdict(list)
    for roll in rolls:
        if roll.character and roll.seat != GM:
            own[roll.character].append(roll)
    was, now = ({sheet.id: sheet for sheet in cast} for cast in (before, after))
    found = []
    for character in sorted({*own, *was, *now}):
        made, sheet = own[character], now.get(character) or was.get(character)
        said = ["joined the story"] if character in now and character not in was else []
        said += WORDS[made[0].game].tally(made) if made else []
        if character in was:
            said += _differences(was[character], now.get(character))
        if said:
            who = _who(sheet) if sheet else roll_words(made[-1]).who
            found.append(CharacterChanges(who=who, changes=said))
    return found


def _who(sheet: PublicSheet) -> str:
    return f"{sheet.name} ({sheet.player})" if sheet.player else sheet.name


def _differences(was: PublicSheet, now: PublicSheet | None) -> Iterator[str]:
    if not now:
        yield "left the story"
        return
    if was.name != now.name:
        yield f"was called {was.name}"
    for section in now.ranks:
        old, new = dict(was.ranks.get(section, {})), now.ranks[section]
        for name in [name for name in old if name not in new]:
            rank, renamed = old.pop(name), now.former.get(name)
            if renamed in new and renamed not in old:
                old[renamed] = rank
                yield f"{name} is now {renamed}"
            else:
                yield f"lost {name}"
        for name, rank in new.items():
            if name not in old:
                yield f"gained {name} {rank}"
            elif rank != old[name]:
                yield f"{name} {old[name]} → {rank}"


def beat_lines(recap: Recap, escape: Escape) -> list[str]:
    """An item of a Markdown list for each beat. `escape` keeps users' text as text."""
    return [_beat_line(beat, escape) for beat in recap.beats]


def character_lines(recap: Recap, escape: Escape) -> list[str]:
    # With its colon, a leading + is not taken for a list's, and is spared a backslash.
    return [f"- **{escape(c.who)}**{escape(': ' + '; '.join(c.changes))}" for c in recap.characters]


def markdown(table: str, recap: Recap) -> str:
    blocks = [f"# {plain(table)} · {plain(recap.heading)}", recap.part]
    blocks.append("\n".join(beat_lines(recap, plain)) or NOTHING)
    if recap.characters:
        blocks += ["## The characters", "\n".join(character_lines(recap, plain))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _beat_line(beat: Beat, escape: Escape) -> str:
    if not beat.result:
        return f"- *{escape(beat.who)}*: {escape(beat.story)}"
    label = beat.label and f"**{escape(beat.label)}** · "
    story = beat.story and f"\n  > {escape(beat.story)}"
    return f"- {label}{escape(beat.who)}: {escape(beat.result)}{story}"
