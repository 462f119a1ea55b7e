// DoubleZero for someone who has not read the rules.

export const GLOSSARY = {
  "Base Chance": "How good you are at it: a Skill added to its Attribute.",
  "Edge Factor": "How easy the GM says it is. Higher is easier.",
  Target:
    "The Base Chance times the Edge Factor. Low rolls are good, and one above the Target fails.",
  "Quality Result":
    "How well a success went: Average, Good, Very Good or Excellent, the further under the Target you roll.",
};

export const LESSON = {
  gather:
    "Tap Driving. It and its Attribute, times the GM's Edge Factor, make your Target. Roll that or less.",
  read: "The dice read as tens and ones. The further under the Target, the better. 01 always succeeds, and 00 always fails.",
};
