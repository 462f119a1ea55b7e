"""Hypothesis settings under which a property test is quick and the same on every run."""

from hypothesis import HealthCheck, settings


def seeded(examples=150):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
