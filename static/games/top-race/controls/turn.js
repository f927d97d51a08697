/**
 * What a turn offers, read from the prompt's previews. A card's first choice is offered before the
 * card is played, and is then sent along with it; until then the card can be put back.
 */

import { lineOf } from "../icons.js";
import { words } from "../words.js";

/** @import {Action, Prompt} from "../../../table/contract.js" */
/** @import {Card, Choice, Commit, Scene, Target} from "../types.js" */

/**
 * @typedef {object} Turn
 * @property {Card | null} card chosen, or being resolved
 * @property {number | null} line
 * @property {string | null} wild
 * @property {string | null} car the one that is to move
 * @property {string[]} wilds the cars that the wild line may name
 * @property {Target[]} targets
 * @property {Commit | null} commit what can be sent without picking a target
 */
/** @typedef {(prompt: Prompt, choice: Choice, finish: number) => Partial<Turn>} Offer */
/** @typedef {{car: string, steps: number, lost: number, destinations: number[]}} Reach */

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @param {number} finish the id of anywhere past the line
 * @returns {Turn}
 */
export function readTurn({ view, prompt }, choice, finish) {
  const chosen = prompt && view.me?.hand.find(({ id }) => id === choice.card);
  return {
    card: view.card ?? chosen ?? null,
    line: view.line,
    wild: view.wild,
    car: view.phase === "move" ? lineOf(view).car : null,
    wilds: [],
    targets: [],
    commit: null,
    ...(prompt && OFFERS[view.phase]?.(prompt, choice, finish)),
  };
}

/** @type {Record<string, Offer>} */
const OFFERS = {
  play({ actions, previews }, choice, finish) {
    const index = actions.findIndex(({ card }) => card === choice.card);
    if (index < 0) return {};
    const [play, preview] = [actions[index], previews[index]];
    const { first, line = null, destinations } = preview;
    /** @param {string} label */
    const commit = (label) => ({ label, actions: [play] });
    if (first === "wild") return { line, ...wildOf(preview.cars, preview.steps, choice, [play]) };
    if (first === "special") return effects(preview.leader, preview.trailer, destinations, [play]);
    if (first !== "move") return { commit: commit(words.hand.discard) };
    const label = destinations.length ? words.hand.play : words.move.boxedIn(preview.car);
    return { line, ...flags(preview, finish, [play]), commit: commit(label) };
  },

  wild({ actions, previews }, choice, finish) {
    const cars = actions.map(({ car }) => car);
    const index = cars.indexOf(choice.car);
    return {
      ...wildOf(cars, previews[0].steps, choice, []),
      ...(index >= 0 && flags(previews[index], finish, [actions[index]])),
    };
  },

  move: ({ actions, previews }, _, finish) =>
    flags({ ...previews[0], destinations: actions.map(({ to }) => to) }, finish, []),

  special({ actions, previews }) {
    const { car, partner } = previews[actions.findIndex(({ type }) => type === "force_off")];
    const spaces = actions.flatMap(({ to }) => to ?? []);
    return effects(car, partner, spaces, []);
  },
};

/** @type {(reach: Reach, finish: number, before: Action[]) => Partial<Turn>} */
const flags = ({ car, steps, lost, destinations }, finish, before) => ({
  car,
  targets: destinations.map((to) => ({
    key: String(to),
    space: to,
    label: to === finish ? words.move.finish(car) : words.move.drive(car, steps, lost),
    actions: [...before, { type: "move", to }],
  })),
});

/** @type {(cars: string[], steps: number, choice: Choice, before: Action[]) => Partial<Turn>} */
function wildOf(cars, steps, choice, before) {
  const car = cars.find((each) => each === choice.car || cars.length === 1);
  if (!car) return { wilds: cars };
  const actions = [...before, { type: "wild", car }];
  return { wilds: cars, wild: car, car, commit: { label: words.move.wild(car, steps), actions } };
}

/** @type {(leader: string, trailer: string, spaces: number[], before: Action[]) => Partial<Turn>} */
const effects = (leader, trailer, spaces, before) => ({
  car: trailer,
  targets: [
    {
      key: "force_off",
      leader,
      label: words.move.forceOff(leader),
      actions: [...before, { type: "force_off" }],
    },
    ...spaces.map((to) => ({
      key: String(to),
      space: to,
      label: words.move.catchUp(trailer),
      actions: [...before, { type: "catch_up", to }],
    })),
  ],
});
