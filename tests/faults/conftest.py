from tests.cli.terminal import run

__all__ = ["run"]
