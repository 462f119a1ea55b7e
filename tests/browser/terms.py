"""What a GM does with a call's terms, and a player with the opponent's Baggage, on a `Screen`."""

from playwright.sync_api import expect


def prepare(gm, label, *ticks, fill=None, opponent=None, edge=None):
    """Under Table. `ticks` are seats or a visibility, and `fill` maps fields."""
    gm.tab("Table", "Prepared rolls")
    gm.press("Prepare a roll")
    gm.tick(*ticks)
    for field, text in {"What for": label, **(fill or {})}.items():
        gm.fill(field, text)
    if opponent:
        pick_opponent(gm, opponent)
    if edge:
        pick_edge(gm, edge)
    gm.submit("Save")


def pick_edge(gm, edge):
    menu = gm.front.get_by_role("combobox", name="Edge Factor")
    menu.select_option(label=f"Edge Factor {edge}")


def pick_opponent(gm, trait):
    """`trait` is such as "The Husband: Adulatory 2"."""
    gm.front.get_by_label("Pick an opponent's trait").select_option(label=trait)


def take_up(gm, label):
    """Pick a prepared roll, which fills the call form. Then "Call for it"."""
    gm.tab("Play")
    gm.pane.get_by_role("combobox", name="Prepared rolls").select_option(label=label)


def give_dice(gm, number, reason):
    with gm.terms():
        gm.press(*["Give a die" if number > 0 else "Take a die"] * abs(number))
        gm.fill("Why", reason)


def sees_odds(gm, headline):
    """Beside the button, such as "89.3% to win every Aspect" or "70% to succeed"."""
    expect(gm.pane.locator(".dock-line")).to_contain_text(headline)


def ask_for_baggage(player, note=""):
    player.press("Ask to use the opponent's Baggage")
    player.fill("What you have in mind", note)
    player.submit("Ask")


def grant_baggage(gm, trait):
    gm.waiting()
    gm.press("Pick a trait…")
    pick_opponent(gm, trait)
    gm.submit("Add it")
