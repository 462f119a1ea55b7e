// Our sentences run left to right, whatever the script of the names in them.

const RIGHT_TO_LEFT = "[\\p{sc=Arab}\\p{sc=Hebr}\\p{sc=Syrc}\\p{sc=Thaa}\\p{sc=Nkoo}\\p{sc=Adlm}]";
/** A name ends at our own letters, and at the signs that we put between names. */
const WITHIN_A_NAME = "[^A-Za-z:,;·→+−=()]";
const NAME = new RegExp(`${RIGHT_TO_LEFT}(?:${WITHIN_A_NAME}*${RIGHT_TO_LEFT})?\\p{M}*`, "gu");

/** Without Unicode's isolates, such a name would turn the "3 → 5" beside it round. @param {string} text */
export const isolated = (text) => text.replace(NAME, "\u2067$&\u2069");
