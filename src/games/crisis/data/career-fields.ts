/** What a heroine remembers of her career, so that it cannot happen twice and can be taken back. */
import { recordOf } from "../../../engine/util/records.ts";
import { choice, group, json, list, text, wholeNumber } from "../../../foundry/data/fields.ts";
import { ATTRIBUTES, MAX_LEVEL, STATS, TRACKS } from "../rules/vocabulary.ts";

const spField = () => group(recordOf(TRACKS, () => wholeNumber()));

export const careerFields = () => ({
  /** What each level gave. One that was typed in by hand has no entry. */
  levels: list(
    group({
      level: wholeNumber(2, 2, MAX_LEVEL),
      stats: list(choice(STATS, "body")),
      attribute: choice(ATTRIBUTES, "physical"),
      items: list(group({ id: text(), name: text() })),
      /** The ids of equipment that she had already, and put away or took up with this level. */
      stowed: list(text()),
      unstowed: list(text()),
    }),
  ),
  /** The id of the session whose end waits for her choices. */
  openSession: text(),
  /** How she stood when it ended, so that what she does before making them counts toward the next session. */
  ending: group({ earned: wholeNumber(), cp: wholeNumber(), sp: spField(), actsUsed: list(text()) }),
  /** What the latest end of a session did, apart from levels. */
  lastSession: group({
    id: text(),
    /** Her level before it. */
    level: wholeNumber(1, 1, MAX_LEVEL),
    earned: wholeNumber(),
    cp: wholeNumber(),
    /** The SP that it cleared, and the SP that she had. They differ where SP carries over. */
    sp: spField(),
    reached: spField(),
    actsUsed: list(text()),
    /** The key of the emotion that gained the rank. */
    emotion: text(),
    added: list(group({ id: text(), name: text() })),
    /** The whole data of the Acts that she gave up. */
    removed: list(json()),
  }),
});
