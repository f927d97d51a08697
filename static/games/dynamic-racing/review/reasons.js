/** How two of Dynamic Racing's moves differ. A weight of 1 is worth about a space. */

import { cardDifferences, stepEffect } from "./card-reasons.js";
import { drivingDifferences, drivingEffect } from "./driving-reasons.js";
import { outcome } from "./outcome.js";

/** @type {import("./outcome.js").Review["differences"]} */
export function differences(better, worse, position) {
  const [good, bad] = [better, worse].map((choice) => outcome(choice, position));
  const effects = {
    weight: 0,
    better: good ? drivingEffect(good) : stepEffect(better, position),
    worse: bad ? drivingEffect(bad) : stepEffect(worse, position),
  };
  return [
    effects,
    ...(good && bad ? drivingDifferences(good, bad, position) : []),
    ...cardDifferences(better, worse, position),
  ];
}
