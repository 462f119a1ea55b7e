"""DoubleZero: a percentile roll against (Attribute + Skill) × Edge Factor, graded by quality."""

from zerotable.doublezero.character import BaseChance, Character, Skill, band
from zerotable.doublezero.check import Check, Quality, resolve, roll
from zerotable.doublezero.rulings import Rulings
from zerotable.doublezero.tables import odds, quality_ranges, quality_table, target_table

__all__ = [
    "BaseChance",
    "Character",
    "Check",
    "Quality",
    "Rulings",
    "Skill",
    "band",
    "odds",
    "quality_ranges",
    "quality_table",
    "resolve",
    "roll",
    "target_table",
]
