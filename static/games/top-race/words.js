import { counted, listOf, ordinal } from "../../lib/words.js";

/** @type {Record<string, string>} */
const COLOURS = {
  red: "Red",
  yellow: "Yellow",
  green: "Green",
  blue: "Blue",
  black: "Black",
  orange: "Orange",
  white: "Wild",
};

/** @typedef {(text: string) => string} Of */
/** @typedef {(count: number) => string} Count */
/** @typedef {(car: string, count: number) => string} CarCount */
/** @typedef {(one: string, other: string) => string} Pair */

/** @type {Of} */
const car = (name) => COLOURS[name];
/** @type {Count} */
const money = (amount) => `${amount < 0 ? "−" : ""}$${Math.abs(amount).toLocaleString("en")}`;
/** @type {Count} */
const signed = (change) => `${["−", "", "+"][Math.sign(change) + 1]}${Math.abs(change)}`;
/** @param {string[]} cars */
const shares = (cars) =>
  cars[0] === cars[1] ? `2 ${car(cars[0])}` : listOf(cars.map((each) => car(each)));
/** @type {(card: import("./types.js").Card, wild?: string | null) => string} */
const card = ({ lines, pair }, wild) =>
  pair.length
    ? `Special for ${listOf(pair.map(car))}`
    : lines
        .map((line) => `${car((line.car === "white" && wild) || line.car)} ${line.steps}`)
        .join(", ");

export const words = {
  car,
  money,
  signed,
  /** @type {Count} */
  thousands: (amount) => `$${amount / 1000}k`,
  /** @type {Count} */
  payout: (amount) => (amount ? `${amount < 0 ? "−" : ""}${Math.abs(amount) / 1000}k` : "0"),
  /** @type {Count} */
  gain: (amount) => `${amount > 0 ? "+" : ""}${money(amount)}`,
  card,
  you: "You",
  special: "Special",
  noOwner: "No owner",

  status: {
    label: "Status",
    yours: "Your turn",
    underWay: "Move made",
    everybody: "Everybody",
    /** @type {Count} */
    several: (count) => `${count} players`,
    over: "Race over",
    wanted: {
      auction: "Bid or pass",
      play: "Play a card",
      wild: "Name a car",
      move: "Move a car",
      special: "Pick an effect",
      bet: "Place a bet",
      trade: "Trade shares",
      over: "Final accounts",
    },
    order: "Race order",
    grid: "Starting grid",
    owners: "Owners and money",
    columns: ["Player", "Cars", "Cards", "Cash"],
    off: "Off",
    home: "Home",
    /** @type {Count} */
    shares: (count) => counted(count, "share"),
    yourCars: "Your cars",
    yourCash: "Your cash",
  },

  hand: {
    label: "Your cards",
    empty: "You have played all your cards.",
    /** @type {Count} */
    all: (count) => `All ${count}`,
    putBack: "Put back",
    play: "Play this card",
    discard: "Play for no effect",
    lastPlayed: "Last played",
    own: "Your card",
    /** @type {Of} */
    movable: (card) => `${card}. Drag it, or move it with the arrow keys.`,
  },

  auction: {
    label: "Auction",
    bids: "Your bid",
    /** @type {CarCount} */
    lot: (name, slot) => `${car(name)} · starts ${slot === 1 ? "on pole" : ordinal(slot)}`,
    noBid: "No bid yet",
    /** @type {Count} */
    reserved: (price) => `If all pass: ${money(price)}`,
    verb: "Bid ",
    pass: "Pass",
    passed: "Passed",
    leads: "High bid",
    buys: "Buyer",
    out: "Sits out",
    sold: "Sold",
    unsold: "Unsold",
    /** @type {Count} */
    bid: (amount) => `Bid ${money(amount)}`,
    /** @type {(name: string, amount: number, left: number) => string} */
    sure: (name, amount, left) =>
      `${money(amount)} for ${car(name)} is well above the least you could bid. You would have ${money(left)} left.`,
    /** @type {Count} */
    mayPay: (price) => `If everybody passes, you get this car for ${money(price)}.`,
  },

  move: {
    chooseFlag: "Choose a flag",
    chooseEffect: "Choose a car or flag",
    chooseCar: "Choose a car",
    wilds: "The car for the wild line",
    /** @type {(name: string, steps: number, lost: number) => string} */
    drive: (name, steps, lost) => `Move ${car(name)} ${steps - lost}${lost ? ` of ${steps}` : ""}`,
    /** @type {Of} */
    finish: (name) => `Take ${car(name)} home`,
    /** @type {Of} */
    boxedIn: (name) => `Play: ${car(name)} is stuck`,
    /** @type {CarCount} */
    wild: (name, steps) => `Give ${car(name)} the ${steps}`,
    /** @type {Of} */
    forceOff: (name) => `Force ${car(name)} off`,
    /** @type {Of} */
    catchUp: (name) => `Bring ${car(name)} up`,
    /** @type {(label: string, where: string) => string} */
    flag: (label, where) => `${label}: ${where}`,
    /** @type {(lane: number, percent: number) => string} */
    where: (lane, percent) => `lane ${lane}, ${percent}% of the lap`,
    pastTheLine: "past the line",
  },

  bet: {
    slip: "Bet slip",
    caption: "What each place pays",
    /** @type {Count} */
    row: (number) => `Bet ${number}`,
    prize: "Owner gets",
    share: "One share",
    cars: "The car to bet on",
    /** @type {Of} */
    place: (name) => `Bet on ${car(name)}`,
    sealed: "Bet placed",
  },

  market: {
    label: "Stock market",
    /** @type {Of} */
    up: (name) => `Buy ${car(name)}`,
    /** @type {Of} */
    down: (name) => `Sell ${car(name)}`,
    /** @type {(up: number, down: number) => string} */
    count: (up, down) => `Buy ${up}/2, sell ${down}/2`,
    /** @type {(buy: string[], sell: string[]) => string} */
    trade: (buy, sell) =>
      buy.length ? `Buy ${shares(buy)}, sell ${shares(sell)}` : "No trade is possible",
    ways: { up: "Buy", down: "Sell" },
    ok: "OK",
    sealed: "Sealed",
  },

  tips: {
    auction: "Bid for a car that your cards move far: its owner can win $200,000.",
    play: "Pick a card. It moves every car on it, top to bottom, whoever owns them.",
    move: "Pick a white flag to drive there. On a narrow road, you block the cars behind.",
    wild: "The white car is wild: pick the car that gets its steps.",
    special: "Pick the leading car to force it off, or a flag to bring the other car up.",
    bet: "Back a car in secret. The slip shows what you win or lose for its final place.",
    trade: "Buy two shares and sell two. Each pays the prize for its car’s final place.",
  },

  headline: {
    /** @type {Of} */
    bid: (name) => `Bid for ${car(name)}, or pass`,
    /** @type {Of} */
    leading: (name) => `You hold the high bid for ${car(name)}`,
    /** @type {Pair} */
    bidding: (who, name) => `Waiting for ${who} to bid for ${car(name)}`,
    play: "Your turn: play a card",
    /** @type {Count} */
    wild: (steps) => `Choose a car for the wild ${steps}`,
    /** @type {CarCount} */
    move: (name, steps) => `Move ${car(name)} ${steps}: choose a flag`,
    special: "Force the leader off, or bring the other car up",
    /** @type {Count} */
    bet: (number) => `Bet ${number} of 3: which car will win?`,
    trade: "Buy two shares and sell two",
    /** @type {Of} */
    playing: (who) => `${who} is choosing a card`,
    /** @type {Pair} */
    moving: (who, name) => `${who} is moving ${car(name)}`,
    /** @type {Of} */
    naming: (who) => `${who} is choosing a car for the wild`,
    /** @type {Of} */
    plotting: (who) => `${who} is using a special card`,
    /** @type {Of} */
    betting: (who) => `Waiting for ${who} to bet`,
    /** @type {Of} */
    trading: (who) => `Waiting for ${who} to trade`,
    /** @param {string[]} names */
    who: (names) => (names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listOf(names)),
    over: "The race is over",
  },

  /** @type {Record<string, (event: any, who: string) => string>} by the type of event */
  log: {
    lot: (e) => `${car(e.car)} is on the block`,
    bid: (e, who) => `${who} bids ${money(e.amount)}.`,
    pass: (e, who) => `${who} ${e.forced ? "cannot afford a raise, and passes" : "passes"}.`,
    sold: (e, who) =>
      e.fixed
        ? `${who} has no car, so gets ${car(e.car)} for the fixed ${money(e.price)}.`
        : `${who} buys ${car(e.car)} for ${money(e.price)}.`,
    unsold: (e) => `Nobody bids: ${car(e.car)} races without an owner.`,
    start: () => "The race is on",
    card: (e, who) => `${who} plays ${card(e.card)}.`,
    wild: (e, who) => `${who} gives the wild to ${car(e.car)}.`,
    move: (e) => {
      if (!e.lost) return `${car(e.car)} moves ${e.steps}.`;
      if (!e.path.length) return `${car(e.car)} is boxed in: ${counted(e.lost, "step")} lost.`;
      return `${car(e.car)} moves ${e.path.length} of ${e.steps}: road blocked, ${e.lost} lost.`;
    },
    skip: (e) =>
      e.reason === "no_car"
        ? `No car can take the wild ${e.steps}.`
        : `${car(e.car)} is ${e.reason === "home" ? "home" : "off the road"}: its ${e.steps} is skipped.`,
    force_off: (e) => `${car(e.car)} is forced off until ${car(e.partner)} is past.`,
    catch_up: (e) => `${car(e.car)} catches up with ${car(e.partner)}.`,
    no_effect: (e) => `No effect: ${e.pair.map(car).join(" or ")} is already home.`,
    rejoin: (e) => `${car(e.car)} is back on the road.`,
    section: (e) => `${car(e.car)} crosses line ${e.number}: bet ${e.number} follows this card.`,
    finish: (e) => `${car(e.car)} finishes ${ordinal(e.place)}!`,
    bet: (e) => `Your secret bet ${e.number} is on ${car(e.car)}.`,
    bets_placed: (e) => `Bet ${e.number} is closed`,
    trade: (e) =>
      e.buy.length ? `You buy ${shares(e.buy)}, and sell ${shares(e.sell)}.` : "You cannot trade.",
    trades_made: () => "The market is closed",
    end: (e) => (e.home < e.order.length ? "Out of cards: places stand" : "All cars are home"),
    account: (e, who) => {
      const sums = ["bets", "prizes", "shares"]
        .filter((kind) => e[kind].length)
        .map((kind) => {
          const entries = /** @type {{amount: number}[]} */ (e[kind]);
          const sum = entries.reduce((total, { amount }) => total + amount, 0);
          return ` ${sum < 0 ? "−" : "+"} ${kind} ${money(Math.abs(sum))}`;
        });
      return `${who}: cash ${money(e.cash)}${sums.join("")} = ${money(e.total)}.`;
    },
  },

  account: {
    cash: "Cash",
    /** @type {(number: number, name: string, place: number) => string} */
    bet: (number, name, place) => `Bet ${number}: ${car(name)}, ${ordinal(place)}`,
    /** @type {CarCount} */
    prize: (name, place) => `Prize: ${car(name)}, ${ordinal(place)}`,
    /** @param {import("./types.js").Entry} entry */
    holding: ({ car: name, place, count, value }) =>
      `${car(name)}, ${ordinal(place)}: ${count} × ${money(value)}`,
  },

  chart: { title: "Places through the race", time: "Cards played" },
};
