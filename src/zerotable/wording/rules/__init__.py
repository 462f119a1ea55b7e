"""Each game's rules in sentences, under the rulings in force.

The printed sheet, the lesson and the rulebook all draw on these.
"""
