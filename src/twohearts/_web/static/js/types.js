// The shapes of what the server sends. A card is its name, such as "QS".

/**
 * @typedef {Record<string, boolean | number | string> & {players: number, target: number,
 *   pass_cards: number, queen_points: number, jack_bonus: number, no_tricks_bonus: number}} Settings
 * @typedef {{title: string, sentences: string[], settings: Settings, handSize: number}} Rules
 * @typedef {[seat: number, card: string]} Play
 * @typedef {{name: string, level: string | null, open: boolean}} SeatSummary
 */

/**
 * @typedef {object} Choices
 * @property {Record<string, string>} levels
 * @property {string} defaultLevel
 * @property {Record<string, Rules>} presets
 * @property {Record<string, [number, number]>} ranges
 * @property {Record<number, Record<string, string>>} ranksBySuit
 * @property {number} longestName
 * @property {number} largestRecord
 */

/**
 * @typedef {{type: "table", kind: string, rules: Rules, allowsHelp: boolean}} TableInfo
 * @typedef {{type: "refused", reason: string, code: string}} Refusal
 * @typedef {{type: "hint", version: number, cards: string[], reason: string,
 *   estimate: boolean}} Hint
 * @typedef {TableInfo | State | Refusal | Hint | {type: "pong"}} Message
 */

/**
 * @typedef {SeatSummary & {mine: boolean, connected: boolean, standIn: boolean,
 *   standInAskedBy: number[], wantsRematch: boolean, total: number}} Seat
 * @typedef {{number: number, scores: number[], shooter: number | null}} SheetRow
 * @typedef {{dead: string[], scores: number[], parts: Record<string, number>[],
 *   shooter: number | null}} Result
 */

/**
 * @typedef {object} Deal What everybody knows of the hand.
 * @property {number} number
 * @property {number} passOffset
 * @property {number[]} passers
 * @property {number | null} turn
 * @property {Play[]} plays
 * @property {number[]} winners
 * @property {boolean} heartsBroken
 * @property {number[]} points
 * @property {string[][]} taken The scoring cards that each seat has won.
 * @property {Result | null} result
 */

/**
 * @typedef {object} Own What only this seat knows.
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} refusals
 * @property {boolean} queenSwitch
 * @property {string[]} passed
 * @property {string[]} received
 * @property {boolean} canUndo
 * @property {boolean} canFinish
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} version
 * @property {number} seat
 * @property {Seat[]} seats
 * @property {SheetRow[]} sheet
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number | null} resigned
 * @property {boolean} helped
 * @property {string | null} rematch
 * @property {boolean} rematchFreesQueen
 * @property {number | null} handover The seat that a shared device must go to.
 * @property {boolean} [computerReady] False while its code is being compiled.
 * @property {Deal | null} deal
 * @property {Own | null} own
 */

/**
 * @typedef {{seat: number, best: string[], cost: number, comment: string | null}} Graded
 * @typedef {Graded & {cards: string[]}} GradedPass
 * @typedef {Graded & {card: string, values: Record<string, number>,
 *   open_values: Record<string, number> | null}} GradedPlay
 * @typedef {{result: number, deal: number, own_mistakes: number, others_mistakes: number,
 *   luck: number}} Split
 * @typedef {{advice: string, count: number, cost: number, hand: number, at: number,
 *   trick: number | null, estimate: boolean}} Lesson
 */

/**
 * @typedef {object} HandReview
 * @property {number[] | null} scores
 * @property {boolean} estimate
 * @property {GradedPass[]} passes
 * @property {GradedPlay[]} plays
 * @property {number[][]} course
 * @property {Split[] | null} split
 * @property {string[][]} dealt
 * @property {string[]} dead
 * @property {number} passOffset
 * @property {number[]} winners
 */

/**
 * @typedef {{kind: string, rules: Rules, names: string[], seat: number, over: boolean,
 *   helped: boolean, hands: {number: number, scores: number[] | null}[]}} Overview
 * @typedef {{id: string, kind: string, title: string, seats: SeatSummary[], seat: number,
 *   updated: number, hands: number, totals: number[], over: boolean, winner: number | null,
 *   resigned: number | null, helped: boolean}} GameSummary
 * @typedef {{hearts: number[], queen: number | null, jack: number | null,
 *   no_tricks: number[]}} Tally
 * @typedef {{id: string, version: number, updated: number, rules: Rules, names: string[],
 *   hands: {tally: Tally, scores: number[], shooter: number | null, counted: boolean}[],
 *   totals: number[], winner: number | null, nextPassOffset: number}} Pad
 */

export {};
