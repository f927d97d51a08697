/** The types that the road's modules share. docs/tracks.md describes the geometry. */

/** @typedef {Record<string, any>} Geometry */
/** @typedef {import("../table/contract.js").Box} Box */

/**
 * @typedef {object} Place
 * @property {number} [space]
 * @property {number} [spot] in Dynamic Racing: 0 is the racing line. Left out, the whole space.
 * @property {number} [lane] in Top Race, past the finish. Left out, the middle one.
 * @property {boolean} [verge] off the road, beside the space
 * @property {number} [parked] instead of a space: the bay of the car that came in this place
 */

/** @typedef {{x: number, y: number, angle: number}} Pose the angle is in degrees, 0 facing right */
/** @typedef {{along: number, offset: number}} Station how far round, and how far right of centre */
/** @typedef {{back: number, front: number, left: number, right: number}} Bounds a piece of road */

/** @typedef {{x: number, y: number, anchor: {x: number, y: number}}} TokenSite free ground, and the part of its corner that is nearest */

/**
 * What differs between the games' roads.
 * @typedef {object} RoadDesign
 * @property {number} carScale
 * @property {(along: number) => number[]} edges the offsets of the asphalt's left and right
 * @property {(place: Place) => Bounds} bounds
 * @property {(from: Place, to: Place, taken: Place[]) => Place[]} between the places on the way
 * @property {(asphalt: string) => SVGElement[]} markings what is painted on the road
 * @property {(site: import("./site.js").Site) => SVGElement[]} signs what stands beside it
 * @property {{x: number, y: number}[]} [limitSigns] where the corners' signs stand
 * @property {TokenSite[]} [tokenSites] by corner, once `signs` has run on a geometry with `tokens`
 * @property {number} [bays] for the cars that are home, if not six
 * @property {{value: number, label: string}[]} facts for the plaque
 */

/**
 * A filled path; or, given a width, a line, which may be dashed.
 * @typedef {[colour: string, d: string, width?: number, dashes?: string]} Part
 */

/**
 * Something that stands on 0,0 and rises from there.
 * @typedef {{width: number, height: number, parts: Part[], pointed?: boolean}} Sprite
 */

/** @typedef {(x: number, y: number) => boolean} Area */

/**
 * A track's scenery. Whatever it places goes to the nearest free ground.
 * @typedef {object} Theme
 * @property {string} ground
 * @property {string} verge
 * @property {string} runOff
 * @property {string} kerb
 * @property {string} asphalt
 * @property {string} ink the colour of its signs
 * @property {number[]} plaque x and y
 * @property {number[]} paddock x and y
 * @property {(land: import("./landscape.js").Landscape) => void} build
 */

export {};
