"""Whether a goal can be met at all, which is much quicker to settle than the best play."""

from collections.abc import Mapping

from zerotable.signalzero.adviser.advice import Advice
from zerotable.signalzero.adviser.position import Position
from zerotable.signalzero.adviser.ranking import Wanted
from zerotable.signalzero.adviser.search import Search
from zerotable.signalzero.adviser.solver import Solver
from zerotable.signalzero.outcome import Play, read
from zerotable.signalzero.rolling import Roll

WORK_LIMIT = 20_000


def meet(
    roll: Roll, wants: Mapping[str, int], *, budget: int = 0, begun: Play | None = None
) -> Advice:
    """A play for the wants alone. If some are `unmet` and that is `proven`, no play meets all."""
    solver = Solver(Position.of(roll, budget, read(roll, begun) if begun else None), WORK_LIMIT)
    wanted = tuple(Wanted(*want) for want in wants.items())
    play = Search(solver).run(wanted)
    unmet = tuple(want.aspect for want in wanted if not want(play))
    return Advice(play, unmet, solver.proven, wants=wanted)
