"""Signal Zero's published example, as options of /signal."""

DICE = "2x1 3x3 2x4 2x6 1x7 2x9"
PLAIN = {"aspects": "Speed, Accuracy, Size", "pool": 12, "skillset": "3", "dice": DICE}
# Without the husband's Baggage, which would wait for the GM, and the two 1s that it brought.
DETECTIVE = {
    "aspects": "Speed, Accuracy, Size",
    "reputation": "seattle’s greatest detective ",
    "equipment": "Binoculars",
    "skillset": "Detective",
    "expenses": 4,
    "dice": DICE.removeprefix("2x1 "),
}


def play_it(user, message):
    user.place(message, "Accuracy", 9, 4, 3)
    user.place(message, "Size", 9, 4, 3)
    user.place(message, "Speed", 6)
    user.place(message, "Currency", 6)
