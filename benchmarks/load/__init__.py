"""The server under load, on loopback. docs/performance.md has the method."""
