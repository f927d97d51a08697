/** What the upgrades and their families are called. */

import { pgettext } from "../../../lib/i18n.js";

/** @type {Record<string, string>} */
export const UPGRADE_NAMES = {
  drums: pgettext("upgrade", "Drum brakes"),
  discs: pgettext("upgrade", "Disc brakes"),
  carbon: pgettext("upgrade", "Carbon brakes"),
  slicks: pgettext("upgrade", "Slick tyres"),
  radials: pgettext("upgrade", "Radial tyres"),
  softs: pgettext("upgrade", "Soft tyres"),
  radiator: pgettext("upgrade", "Radiator"),
  fan: pgettext("upgrade", "Fan"),
  ducts: pgettext("upgrade", "Air ducts"),
  spoiler: pgettext("upgrade", "Spoiler"),
  fin: pgettext("upgrade", "Shark fin"),
  flap: pgettext("upgrade", "Flap"),
  blower: pgettext("upgrade", "Blower"),
  v8: pgettext("upgrade", "V8"),
  v12: pgettext("upgrade", "V12"),
  carbs: pgettext("upgrade", "Twin carbs"),
  nitro: pgettext("upgrade", "Nitro"),
  injector: pgettext("upgrade", "Injector"),
  pump: pgettext("upgrade", "Fuel pump"),
  seat: pgettext("upgrade", "Bucket seat"),
  harness: pgettext("upgrade", "Harness"),
  mirrors: pgettext("upgrade", "Mirrors"),
  spares: pgettext("upgrade", "Spares"),
  toolkit: pgettext("upgrade", "Toolkit"),
  radio: pgettext("upgrade", "Pit radio"),
  clutch: pgettext("upgrade", "Twin clutch"),
  paddles: pgettext("upgrade", "Paddles"),
  overdrive: pgettext("upgrade", "Overdrive"),
  battery: pgettext("upgrade", "Battery"),
  dynamo: pgettext("upgrade", "Dynamo"),
};

/** @type {Record<string, string>} */
export const FAMILY_NAMES = {
  brakes: pgettext("family of upgrades", "Brakes"),
  tyres: pgettext("family of upgrades", "Tyres"),
  cooling: pgettext("family of upgrades", "Cooling"),
  wings: pgettext("family of upgrades", "Wings"),
  engine: pgettext("family of upgrades", "Engine"),
  fuel: pgettext("family of upgrades", "Fuel"),
  cockpit: pgettext("family of upgrades", "Cockpit"),
  crew: pgettext("family of upgrades", "Crew"),
  gearbox: pgettext("family of upgrades", "Gearbox"),
  electrics: pgettext("family of upgrades", "Electrics"),
};
