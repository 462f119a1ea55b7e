"""`python -m zerotable`."""

from zerotable.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
