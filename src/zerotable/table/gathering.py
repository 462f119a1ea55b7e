"""Starting a Signal Zero roll at a table: its pool, the yes that it may need, and its dice."""

from dataclasses import asdict, dataclass

from zerotable import signalzero
from zerotable.errors import Conflict, IllegalPlay
from zerotable.limits import at_most
from zerotable.signalzero.pool import OPPONENT
from zerotable.table import calls, commands, purses
from zerotable.table.records import GM, Call, Opposing, Sheet, SignalRoll, Source
from zerotable.table.turn import Turn

MAX_OPEN_FOR_GM = 20

_SET_BY_GM = {"aspects", "standard", "expenses", "label", "visibility"}
_CHOSEN = {"character", "use", "pool", "skillset"}


@dataclass(frozen=True)
class Prepared:
    """A pool that is ready to roll. `terms` is the command, overruled by its call."""

    terms: commands.RollSignal
    call: Call | None
    sheet: Sheet | None
    against: tuple[Opposing, ...]
    pool: signalzero.Pool


def prepare(turn: Turn, terms: commands.RollSignal) -> Prepared:
    turn.game_only("signal")
    if call := calls.to_answer(turn, terms.call):
        if terms.against:
            raise IllegalPlay("The call names the opponent's traits. The GM can add one later.")
        fixed = _SET_BY_GM | _CHOSEN if call.asked else _SET_BY_GM
        terms = terms.model_copy(update={key: getattr(call, key) for key in fixed})
    calls.check_seen(terms.visibility)
    sheet = None if terms.character is None else turn.own_sheet(terms.character)
    against = call.against if call else calls.opposing(turn, terms.against, terms.character)
    ranks = [(trait.name, trait.rank) for trait in against]
    rulings = signalzero.Rulings.from_data(turn.state.setup.rulings)
    if sheet and terms.pool is None and not terms.skillset:
        character = signalzero.Character.from_data(sheet.data)
        pool = signalzero.gather(character, terms.use, against=ranks, rulings=rulings)
    elif terms.pool is not None and not (sheet or terms.use):
        pool = signalzero.plain_pool(
            terms.pool, skillset=terms.skillset, against=ranks, rulings=rulings
        )
    else:
        raise IllegalPlay("A roll takes either a character and its traits, or a number of dice.")
    return Prepared(terms, call, sheet, against, pool)


def roll(turn: Turn, command: commands.RollSignal) -> None:
    ready = prepare(turn, command)
    terms, pool = ready.terms, ready.pool
    standard = calls.standard_aspects(turn, terms.standard)
    aspects = calls.checked_aspects(terms.aspects, standard)
    roller = calls.roller(turn, ready.sheet, ready.call)
    _check_none_open(turn, roller["seat"], ready.sheet)
    contest = ready.call.contest if ready.call else _contest(turn, terms.opposes)
    if waiting_for := approvers(turn, ready):
        if command.dice is not None:
            raise IllegalPlay("This roll waits for approval. Throw your dice once it has it.")
        asked = terms.model_dump(include=(_SET_BY_GM | _CHOSEN))
        asked.update(aspects=aspects, against=ready.against, contest=contest)
        return calls.request(turn, waiting_for, asked)
    source = turn.dice_for(command.dice)
    if ready.call:
        calls.answer(turn, ready.call)
    dice = tuple(sorted(source.pool(pool.size)))
    concealed = {trait.name for trait in ready.against if trait.concealed}
    rolled = SignalRoll(
        id=turn.next_id,
        **roller,
        label=terms.label,
        visibility=terms.visibility,
        status="open",
        typed=command.dice is not None,
        rulings=turn.state.setup.rulings,
        sources=tuple(
            Source(**asdict(s), concealed=s.kind == OPPONENT and s.name in concealed)
            for s in pool.sources
        ),
        skillset=pool.skillset,
        skillset_name=pool.skillset_name,
        free_groups=pool.free_groups,
        dice=dice,
        typed_dice=() if command.dice is None else dice,
        aspects=aspects,
        standard_aspects=standard,
        expenses=terms.expenses,
        contest=contest,
    )
    entry = purses.moved(ready.sheet, traits=-pool.cost) if ready.sheet and pool.cost else None
    return turn.record("rolled", roll=rolled, entry=entry)


def approvers(turn: Turn, ready: Prepared) -> set[int]:
    if ready.call or turn.is_gm:
        return set()
    # Another player cannot be asked about a roll that they may not see.
    public = ready.terms.visibility == "public"
    owners = {t.seat if public and t.seat in turn.state.seats else GM for t in ready.against}
    return owners | {GM} if turn.state.setup.approval else owners


def _contest(turn: Turn, opposes: int | None) -> int | None:
    if opposes is None:
        return None
    other = turn.roll(opposes)
    if other.status in ("voided", "undone"):
        raise Conflict(f"The roll to oppose is {other.status}.")
    return (other.contest if isinstance(other, SignalRoll) else None) or other.id


def _check_none_open(turn: Turn, seat: int, sheet: Sheet | None) -> None:
    """Otherwise a bad roll could be left lying while a better one is rolled."""
    held = [roll for roll in turn.state.open_rolls.values() if roll.seat == seat]
    if seat == GM:
        at_most(len(held) + 1, MAX_OPEN_FOR_GM, "open rolls for the GM")
        held = [roll for roll in held if sheet and roll.character == sheet.id]
    if held:
        who = held[0].character_name or held[0].seat_name
        raise Conflict(f"{who} has a roll open. Confirm it first; only the GM can void it.")
