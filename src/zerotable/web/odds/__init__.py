"""Odds and advice for programs, with no table."""
