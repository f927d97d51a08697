/**
 * What the table and a game's board know of each other. This file holds only types.
 *
 * A game's folder, `static/games/<id>/`, has `index.js` (a `GameModule`), `pictures.js` (a
 * `PicturesModule`) and `index.css`, which between them import all its other files. A board knows
 * nothing of sockets or rooms: it is handed scenes and events, and reports the action that the
 * player commits to.
 */

/** @typedef {{type: string} & Record<string, any>} Action */
/** @typedef {{type: string, n: number} & Record<string, any>} GameEvent */
/** @typedef {{id: string, actions: Action[], previews: any[], extra_actions?: Action[], public?: boolean}} Prompt */
/** @typedef {{name: string}} Player */
/** @typedef {string | number} PieceId whatever the game knows a car or a meeple by */

/**
 * All that there is to draw at one moment.
 * @template [View=any]
 * @typedef {object} Scene
 * @property {View} view
 * @property {number | null} seat whose view it is. With a `public` prompt, the view's `me` may be null.
 * @property {Player[]} players by seat
 * @property {Prompt | null} prompt null when there is nothing to decide, in a pause, and outside play
 * @property {boolean} sealed the player has made a secret choice; the table offers to take it back
 * @property {Action | null} pending sent, but not yet confirmed
 * @property {number[]} [unready] the seats that are still looking at what they were dealt, while that
 *   keeps the viewer from moving. There is then no prompt.
 * @property {boolean} [slow] the game is played over days, so the table offers standing orders
 * @property {PieceId | null} [followed] the piece that a watcher follows. The board marks it as it
 *   would a player's own, and keeps the camera on it.
 */

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{x: number, y: number} & Size} Box */

/**
 * Zooming and panning, by pinch, drag, wheel, keys and buttons.
 * @typedef {object} Viewport
 * @property {(content: Element, size: Size) => void} show
 *   Put the board in. The content fills the box that it is given, which has the proportions of
 *   `size`; boxes below are in those units, from 0,0. Call again to change layouts.
 * @property {(box: Box, options?: {unit?: number}) => void} follow
 *   Bring this into sight. With `unit`, also zoom in until that length is a 44 px target, as far as
 *   the box still fits. Does nothing if all that is already so, or was the last thing asked for.
 * @property {() => void} overview show the whole board
 * @property {(listener: (size: Size) => void) => void} onResize
 *   called with the room there is in pixels, at once and on every change
 */

/**
 * What the table gives a board.
 * @typedef {object} TableHost
 * @property {"play" | "tv" | "replay"} mode
 * @property {any} track the geometry of the `track` option, or null if the game has none
 * @property {Viewport} viewport
 * @property {HTMLElement} panel for the players' status: left of the board, or above it on a phone
 * @property {HTMLElement} controls for the hand and buttons: below the board, under the thumb.
 *   While a decision is open, its `data-decision` names the kind. A keyboard player who has lost the
 *   focus then lands on whatever has `data-autofocus`, or else on the first control.
 * @property {{start: HTMLElement, end: HTMLElement}} headline places on either side of its words
 * @property {(listener: (layout: "wide" | "portrait" | "short") => void) => void} onLayout
 *   called with the table's `data-layout`, at once and on every change
 * @property {HTMLElement} overlay covers the board without zooming; only its children take clicks
 * @property {(name: string, value: string) => void} setData
 *   set a `data-` attribute of the whole table, by which the game's stylesheet can arrange its slots
 * @property {<Type extends "keydown" | "contextmenu">(type: Type,
 *   listener: (event: HTMLElementEventMap[Type]) => void) => void} listen
 *   for shortcuts that work anywhere on the table. The listener ends with the table, and never
 *   hears the keys of an input method.
 * @property {(action: Action) => void} act commit to one of the prompt's actions, or extra actions
 * @property {() => void} ready say that the player, who is among `unready`, has had their look
 * @property {(kind: string, target: Element, text: string) => void} tip
 *   point at a control, if this kind of decision is new to the player
 * @property {(question: string, yes: string) => Promise<boolean>} confirm
 *   answers no by itself if the decision passes meanwhile
 * @property {(kind: import("./moments.js").MomentKind, text: string) => Promise<void>} showMoment
 *   mark a dramatic moment with a band and its sound; resolves after a short pause
 * @property {(decision: string, value: unknown) => void} saveSelection
 *   keep a half-made choice, as JSON, across a reload. `decision` is any text that identifies it.
 * @property {(decision: string) => any} loadSelection what was last saved, if it was for this decision
 */

/**
 * @template [View=any]
 * @typedef {object} Board
 * @property {(scene: Scene<View>) => void} render
 *   Draw a scene, whatever came before it: a backlog's events are never animated.
 *   Keeps the selection and focus while they still apply.
 * @property {(event: GameEvent, next: Scene<View>) => Promise<void> | void} [uncover]
 *   Turn over any cards that an event reveals. Only then is it put into words, and animated.
 * @property {(event: GameEvent, next: Scene<View>) => Promise<void> | void} animate
 *   Show one event. A move's events are animated in order, and then `next` is rendered.
 * @property {(action: Action) => void} preselect select a hint without playing it
 * @property {() => any} [geometry] what the game's `sketch` needs in order to find its way on the board
 * @property {() => void} [destroy]
 */

/**
 * A line of the log. A `heading` starts a round or lap; `seat` adds that player's piece.
 * @typedef {{text: string, seat?: number, heading?: boolean}} LogLine
 */

/**
 * A row of the standings, best first. Watchers can follow a row that has an `id`, and cheer for its `seat`.
 * @typedef {{piece: Element, label: string, value: string, detail?: string | Element,
 *   id?: PieceId, seat?: number | null}} Standing
 */

/**
 * One moment of the replay's chart. `time` counts rounds or turns; the last value for each is drawn.
 * @typedef {object} Progress
 * @property {string} title
 * @property {string} timeLabel
 * @property {number} time
 * @property {boolean} lowIsGood true for places
 * @property {{label: string, mark?: string, shape?: string, colour: string, value: number}[]} series
 *   each ends in a `mark` of a letter or two, or in the `shape` that lib/marks.js has for a colour
 */

/**
 * How one seat's result was made, for the podium.
 * @typedef {{score: string, lines: {label: string, value: string}[]}} Account
 */

/** @typedef {{seat: number, place: number, score: number}} Result */
/** @typedef {{statistic: string, seat: number, value: number}} Award */

/**
 * By the name of one of the engine's statistics: the award for leading it, given the figure. The
 * winner's name is shown beside it.
 * @typedef {Record<string, (value: number) => {title: string, text: string}>} AwardWords
 */

/**
 * Where a finale plays. Once it is skipped, `wait` and `tween` reject, which ends the script.
 * @typedef {object} FinaleStage
 * @property {HTMLElement} element
 *   a grid for two children: the picture, and the board of places. Sizes in em fit every screen.
 *   Screen readers skip it.
 * @property {(text: string) => void} say set the caption, and have it read out
 * @property {(milliseconds: number) => Promise<void>} wait
 * @property {typeof import("../lib/motion.js").tween} tween
 */

/**
 * What plays between the last move and the results. The table ends it by showing the winners.
 * `finale/count-up.js` and `finale/places.js` are parts to build one from.
 * @template [View=any]
 * @typedef {object} Finale
 * @property {string[]} replaces the types of the events that close a game and tell its outcome.
 *   The board does not animate those, and they reach the log after the finale.
 * @property {(stage: FinaleStage, scene: Scene<View>) => Promise<void>} play
 */

/**
 * The form for a game's standing order. The room supplies its dialog, and sends the order.
 * @template [View=any]
 * @template [Order=any]
 * @typedef {object} OrderForm
 * @property {string} title
 * @property {string} explanation what the order will do
 * @property {(view: View) => boolean} applies whether an order has anything left to decide
 * @property {(view: View) => Order} firstOrder what the form starts with
 * @property {(view: View, order: Order, change: (changes: Partial<Order>) => unknown) => Element[]} fields
 */

/**
 * `names` are by seat, and already isolated for direction, so they can go straight into sentences.
 * @template [View=any]
 * @typedef {object} GameModule
 * @property {(host: TableHost) => Board<View>} createBoard
 * @property {(scene: Scene<View>, names: string[]) => string} headline whose move, and what is wanted
 * @property {(event: GameEvent, names: string[]) => LogLine[]} describe
 * @property {(view: View, names: string[], track: any) => string} positions the board, in words
 * @property {(view: View, seat: number) => Element} piece a small picture that stands for a seat
 * @property {(view: View, names: string[], track: any) => Standing[]} standings
 * @property {(view: View, names: string[], track: any) => Progress} progress
 * @property {(view: View, seat: number) => Account} account once the game is over
 * @property {Finale<View>} [finale]
 * @property {AwardWords} [awards]
 * @property {() => Promise<OrderForm<View>>} [loadOrderForm] if the game takes standing orders
 * @property {() => Promise<ReviewModule<any>>} [loadReview] called when a review or a hint is asked for
 */

/** @typedef {{action: Action, preview: any}} Choice */
/** @typedef {{x: number, y: number}} Point */

/**
 * A decision, as the seat that made it saw it.
 * @template [View=any]
 * @typedef {{view: View, track: any, choices: Choice[]}} Position
 */

/**
 * One way in which two moves differ, as a sentence about each. Both hold only what the view and the
 * previews show, and each can be read alone. `weight` is how strongly this favours the better move:
 * the heaviest is shown. At 0 it only tells the moves apart, and the player is told so.
 * @typedef {{better: string, worse: string, weight: number}} Difference
 */

/**
 * A move on the board, in the viewport's units. The review chooses its colour and dashes.
 * @typedef {object} Sketch
 * @property {string} label a few words, for a tag
 * @property {Point} at where the tag points
 * @property {string[]} areas path data for each space or piece to outline
 * @property {Point[]} [route] drawn as an arrow
 */

/**
 * A game's words and drawings for reviews and hints. A game without one has its moves named by their
 * fields, and judged by the search's figures alone.
 * @template [View=any]
 * @template [Geometry=any] what the board's `geometry` returns
 * @typedef {object} ReviewModule
 * @property {(choice: Choice, position: Position<View>) => string} nameMove
 * @property {(better: Choice, worse: Choice, position: Position<View>) => (Difference | false)[]} differences
 * @property {(view: View) => string} [stage] when a decision was made, such as "Round 5"
 * @property {(choice: Choice, position: Position<View>) => Element[]} [picture] its cards or pieces
 * @property {(choice: Choice, position: Position<View>, geometry: Geometry, side: number) => Sketch} [sketch]
 *   `side` is 0 for one move and 1 for the other, by which to keep them apart
 * @property {(view: View, seat: number) => {shape: string, colour: string}} [seatLine]
 *   a seat's line on the chart, if not that of its colour
 * @property {Record<string, {label: string, format?: (value: number) => string}>} [statistics]
 *   by the engine's names, in the order in which to show them
 */

/**
 * What the guide says at one step of a guided game.
 * @typedef {object} LessonWords
 * @property {string} [title] the idea that the step brings in
 * @property {string} text
 * @property {string} [ring] a selector for the controls to point out
 * @property {string} [dim] a selector for the other choices, where a ring alone would not stand out
 * @property {string} [button] the label of the button that goes on, for a step that is only read
 * @property {boolean} [firstLook] the board shows its first look, and its own button goes on
 */

/**
 * A game's `lesson.js`, which only the page of its guided game loads.
 * @template [View=any]
 * @typedef {object} LessonModule
 * @property {Record<string, (step: {view: View, names: string[], suggestion: Action} & Record<string, any>)
 *   => LessonWords>} steps by the ids of the engine's steps. Each is also given that step's facts.
 */

/**
 * Pictures outside the table, drawn by the board's own code.
 * @typedef {object} PicturesModule
 * @property {() => Promise<Element>} cover for the home page and the lobby, about 16:10
 * @property {(name: string) => Promise<Element>} rulesPicture for `<figure data-picture="name">`
 * @property {(track: string) => Promise<Element>} [trackPicture] for the lobby
 */

export {};
