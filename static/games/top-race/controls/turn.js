/**
 * What the player can do with a card, read from the prompt's previews. A card's first choice is
 * offered before the card is played and is sent along with it, so until then it can be put back.
 */

import { gettext, ngettext } from "../../../lib/i18n.js";
import { currentLine } from "../selectors.js";
import { carName, carObject } from "../text/cars.js";

/** @import {Action, Prompt} from "../../../table/contract.js" */
/** @import {Card, Command, Scene, Selection, Target, View} from "../types.js" */

/**
 * @typedef {object} Turn
 * @property {Card | null} card the one that is selected, or being resolved
 * @property {number | null} line
 * @property {string | null} wild the car that is chosen for the wild line
 * @property {string | null} car the one that is to move
 * @property {boolean} [blocked] it cannot take all its steps
 * @property {MovePreview[]} wildMoves what each car that may be chosen for the wild line would do
 * @property {Target[]} targets
 * @property {Command | null} defaultCommand what can be sent without selecting a target
 */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Prompt} prompt
 * @property {Selection} selection
 * @property {number} finishSpace the id of anywhere past the finish line
 */
/** @typedef {{car: string, steps: number, lost: number, destinations: number[]}} MovePreview */
/** @typedef {{leader: string, trailer: string, destinations: number[]}} SpecialPreview */

/** @type {(scene: Scene, selection: Selection, finishSpace: number) => Turn} */
export function readTurn({ view, prompt }, selection, finishSpace) {
  const selectedCard = prompt && view.me?.hand.find(({ id }) => id === selection.card);
  return {
    card: view.card ?? selectedCard ?? null,
    line: view.line,
    wild: view.wild,
    car: view.phase === "move" ? currentLine(view).car : null,
    wildMoves: [],
    targets: [],
    defaultCommand: null,
    ...(prompt && CHOICES_BY_PHASE[view.phase]?.({ view, prompt, selection, finishSpace })),
  };
}

/** @type {Record<string, (context: Context) => Partial<Turn>>} */
const CHOICES_BY_PHASE = {
  play(context) {
    const { actions, previews } = context.prompt;
    const index = actions.findIndex(({ card }) => card === context.selection.card);
    if (index < 0) return {};
    const [play, preview] = [[actions[index]], previews[index]];
    const { first, line } = preview;
    if (first === "wild") return { line, ...wildChoices(context, preview.moves, play) };
    if (first === "special") return specialChoices(preview, play);
    if (first === "nothing") {
      return { defaultCommand: { label: gettext("Play for no effect"), actions: play } };
    }
    const label = preview.destinations.length
      ? gettext("Play this card")
      : gettext("Play: {car} is stuck", { car: carName(preview.car) });
    const defaultCommand = { label, actions: play };
    return { line, ...moveChoices(context, preview, play), defaultCommand };
  },

  wild: (context) => wildChoices(context, context.prompt.previews, []),

  move(context) {
    const { actions, previews } = context.prompt;
    const destinations = actions.map(({ to }) => to);
    return moveChoices(context, { ...previews[0], destinations }, []);
  },

  special({ prompt: { actions, previews } }) {
    const { car, partner } = previews[actions.findIndex(({ type }) => type === "force_off")];
    const destinations = actions.flatMap(({ to }) => to ?? []);
    return specialChoices({ leader: car, trailer: partner, destinations }, []);
  },
};

/**
 * A flag for each destination. Here and below, `before` are the actions that must be sent first.
 * @type {(context: Context, preview: MovePreview, before: Action[]) => Partial<Turn>}
 */
const moveChoices = ({ finishSpace }, preview, before) => ({
  car: preview.car,
  blocked: preview.lost > 0,
  targets: preview.destinations.map((to) => ({
    key: String(to),
    space: to,
    label: moveLabel(preview, to === finishSpace),
    actions: [...before, { type: "move", to }],
  })),
});

/** @type {(preview: MovePreview, finishes: boolean) => string} */
function moveLabel({ car, steps, lost }, finishes) {
  const args = { car_object: carObject(car), steps };
  // Translators: a button that drives the car across the finish line.
  if (finishes) return gettext("Take {car_object} home", args);
  if (!lost) {
    // Translators: a button.
    return ngettext(
      "Move {car_object} {count} step",
      "Move {car_object} {count} steps",
      steps,
      args,
    );
  }
  // Translators: a button. The road is blocked, so the car takes only {count} of its {steps} steps.
  return ngettext(
    "Move {car_object} {count} of {steps} steps",
    "Move {car_object} {count} of {steps} steps",
    steps - lost,
    args,
  );
}

/** @type {(context: Context, wildMoves: MovePreview[], before: Action[]) => Partial<Turn>} */
function wildChoices(context, wildMoves, before) {
  const move =
    wildMoves.length === 1
      ? wildMoves[0]
      : wildMoves.find(({ car }) => car === context.selection.car);
  if (!move) return { wildMoves };
  const { car, steps, destinations } = move;
  const args = { car: carName(car), car_object: carObject(car) };
  // Translators: buttons that choose this car for a wild line.
  const label = destinations.length
    ? ngettext("Give {car_object} {count} step", "Give {car_object} {count} steps", steps, args)
    : gettext("Waste it: {car} is stuck", args);
  const actions = [...before, { type: "wild", car }];
  return {
    wildMoves,
    wild: car,
    ...moveChoices(context, move, actions),
    defaultCommand: { label, actions },
  };
}

/** @type {(preview: SpecialPreview, before: Action[]) => Partial<Turn>} */
function specialChoices({ leader, trailer, destinations }, before) {
  const forceOff = {
    key: "force_off",
    leader,
    // Translators: a button that forces the car off the road.
    label: gettext("Force {car_object} off", { car_object: carObject(leader) }),
    actions: [...before, { type: "force_off" }],
  };
  const catchUps = destinations.map((to) => ({
    key: String(to),
    space: to,
    // Translators: a button that makes the car catch up with the other one on a special card.
    label: gettext("Bring {car_object} up", { car_object: carObject(trailer) }),
    actions: [...before, { type: "catch_up", to }],
  }));
  return { car: trailer, targets: [forceOff, ...catchUps] };
}
