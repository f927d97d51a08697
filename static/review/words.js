/** Why one move is better than another, in words. Reviews and hints both say it this way. */

/** @import {Action, Choice, Difference, GameModule, Position, ReviewModule} from "../table/contract.js" */

/** For a game that has no words of its own. @type {ReviewModule} */
const PLAIN_WORDS = {
  nameMove: ({ action }) => Object.values(action).flat().join(" "),
  differences: () => [],
};

/** @type {(game: GameModule) => Promise<ReviewModule>} */
export const loadWords = async (game) => (await game.loadReview?.()) ?? PLAIN_WORDS;

/** @type {(prompt: {actions: Action[], previews: any[]}) => Choice[]} */
export const choicesOf = ({ actions, previews }) =>
  actions.map((action, index) => ({ action, preview: previews[index] }));

/**
 * The choice that has this action, whatever the order of its fields.
 * @type {(action: Action, choices: Choice[]) => Choice | undefined}
 */
export function choiceFor(action, choices) {
  const text = (/** @type {Action} */ each) => JSON.stringify(Object.entries(each).sort());
  const wanted = text(action);
  return choices.find((choice) => text(choice.action) === wanted);
}

/**
 * The difference that most favours the better move; of equals, the last. Null if the game has no
 * words that tell the two apart.
 * @type {(words: ReviewModule, better: Choice, worse: Choice, position: Position) => Difference | null}
 */
export function mainDifference(words, better, worse, position) {
  const told = words
    .differences(better, worse, position)
    .flatMap((difference) =>
      difference && difference.better !== difference.worse ? difference : [],
    );
  return told.sort((one, other) => one.weight - other.weight).at(-1) ?? null;
}
