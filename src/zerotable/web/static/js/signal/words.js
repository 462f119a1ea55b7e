// Signal Zero for someone who has not read the rules.

export const GLOSSARY = {
  Aspect:
    "One part of the outcome. Each is won or lost by the total of the dice that you put on it.",
  Tier: "How big a win is. A higher total reaches a higher Tier.",
  Group:
    "Dice that show the same number. You may share them among Aspects. You may use only so many different numbers for free, and a Skillset adds more.",
  Rewards:
    "The standard Aspects, which earn money or marks from spare dice. They are safe to leave empty.",
  Rank: "The number beside a trait. It is how many dice the trait adds, or how many different numbers a Skillset does.",
  "¤": "Money, kept in your purse. It buys further traits and unlocks further numbers, and dice on Currency earn it.",
  Mark: "What a win on Reputation or Advancement leaves on your sheet. The GM turns marks into Ranks.",
};

export const LESSON = {
  gather:
    "Traits give you dice. Tap each one that helps, and Roll. Adulatory is the husband's weakness, so it helps you too.",
  place: "Pick an Aspect and tap dice onto it, or try Suggest. Then Confirm.",
  read: "Each Aspect went its own way, and a higher Tier is a bigger win. Now tell the story: that is the whole game.",
};
