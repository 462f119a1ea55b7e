"""The one place where the games plug into the service."""

from zerotable.games import Game
from zerotable.service import doublezero, signal
from zerotable.service.game import ServiceGame

SERVICE_GAMES: dict[Game, ServiceGame] = {"doublezero": doublezero.GAME, "signal": signal.GAME}
