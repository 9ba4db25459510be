/** The shapes of what the history routes send. docs/history.md and docs/game-file.md say what they mean. */

/** @import {Coaching, Hand, Room, Spice} from "./types.js" */

/** @typedef {"short" | "three" | "four" | "pedro" | Spice} Kind */
/** @typedef {{side: number, player: number, ms: number}} Slap */

/**
 * @typedef {object} RoundRecord
 * @property {string} card
 * @property {Spice | null} spice
 * @property {number} angle
 * @property {boolean} clockwise
 * @property {number[]} delays_ms
 * @property {(Slap & {layout: string})[]} moves
 * @property {Slap[]} slaps
 * @property {number | null} winner
 * @property {number[]} scores
 */

/** @typedef {{spicy: boolean, sides: {players: string[]}[], rounds: RoundRecord[]}} GameRecord */
/** @typedef {{sequence: string[], verdicts: Hand["verdict"][], coach: Coaching[]}} RoundReview */

/**
 * @typedef {object} Replay
 * @property {GameRecord} record
 * @property {RoundReview[]} rounds
 * @property {number[]} winners
 * @property {number | null} side The one that this player was in.
 * @property {number | null} total_ms
 * @property {number} games
 */

/**
 * @typedef {object} Challenge
 * @property {string} name
 * @property {number} total_ms
 * @property {boolean} spicy
 * @property {Kind | null} drill
 * @property {string | null} day
 */

/** @typedef {{rank: number, name: string, total_ms: number, game: string | null, mine: boolean}} Standing */

/**
 * @typedef {object} Daily
 * @property {string} day
 * @property {number} ends_in_s
 * @property {number} streak
 * @property {string | null} room
 * @property {{game: string, rank: number, total_ms: number, times_ms: (number | null)[]} | null} result
 * @property {number} players
 * @property {Standing[]} leaderboard
 */

/**
 * @typedef {object} Played
 * @property {string | null} game
 * @property {Room["mode"]} mode
 * @property {Kind | null} drill
 * @property {number} at
 * @property {boolean} spicy
 * @property {number} score
 * @property {boolean} won
 * @property {number | null} total_ms
 */

/**
 * @typedef {object} Progress
 * @property {number} games
 * @property {number} wins
 * @property {number | null} accuracy
 * @property {number} longest_streak
 * @property {Played[]} bests
 * @property {{monday: string, median_ms: number}[]} weeks
 * @property {{kind: Kind, median_ms: number | null, cards: number}[]} kinds
 * @property {Kind | null} drill
 * @property {Played[]} recent
 */

export {};
