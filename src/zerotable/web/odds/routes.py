"""The routes that answer as `signal odds`, `signal advise` and `doublezero odds` do with --json."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from zerotable import signalzero
from zerotable.doublezero.odds_data import odds_data
from zerotable.web.context import Ctx
from zerotable.web.lab.limits import within_limits
from zerotable.web.odds.answers import EdgeOdds, EveryEdgeOdds, SignalAdvice, SignalOdds
from zerotable.web.odds.bodies import DoubleZeroOddsRequest, SignalAdviceRequest, SignalOddsRequest
from zerotable.web.threads import Route
from zerotable.wording.advice import advice_data

router = APIRouter(prefix="/api/games", route_class=Route)


@router.post("/signal/odds", response_model=SignalOdds)
async def signal_odds(request: Request, body: SignalOddsRequest, ctx: Ctx) -> dict[str, Any]:
    pool = body.gathered(body.pool)
    job = partial(signalzero.odds, pool, body.wants, budget=body.budget, standard=body.standard)
    return (await within_limits(ctx.platform.lab_pool, request, job)).as_data()


@router.post("/signal/advice", response_model=SignalAdvice)
async def signal_advice(request: Request, body: SignalAdviceRequest, ctx: Ctx) -> dict[str, Any]:
    roll = body.rolled()
    job = partial(signalzero.advise, roll, body.wants, budget=body.budget, begun=body.begun)
    return advice_data(await within_limits(ctx.platform.lab_pool, request, job))


@router.post("/doublezero/odds", response_model=EdgeOdds | EveryEdgeOdds)
def doublezero_odds(body: DoubleZeroOddsRequest) -> dict[str, Any]:
    return odds_data(body.base, body.edge, body.rulings)
