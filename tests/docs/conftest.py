from tests.cli.terminal import run, scratch

__all__ = ["run", "scratch"]
