/** The shapes of what the server sends. docs/protocol.md says what each field means. */

/** @typedef {"lobby" | "turning" | "countdown" | "race" | "result" | "over"} Phase */
/** @typedef {"hand" | "sombrero" | "reverse"} Spice */
/** @typedef {["flip" | "place" | "tuck", number, number]} Move */
/** @typedef {{type: string, [field: string]: any}} Message */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {"party" | "sprint" | "drill" | "daily" | "challenge"} mode
 * @property {Phase} phase
 * @property {"host" | "empty" | "storage" | null} paused
 * @property {number | null} host
 * @property {Settings} settings
 * @property {Device[]} devices
 * @property {Seat[]} seats
 * @property {number[]} delays_ms
 * @property {number | null} ate_spicy
 * @property {Record<string, number>} acks
 * @property {Game | null} game
 */

/**
 * @typedef {object} Settings
 * @property {boolean} spicy
 * @property {boolean} teams
 * @property {number} limit_s
 * @property {boolean} auto_head_start
 * @property {boolean} relaxed
 * @property {boolean} locked
 */

/** @typedef {{id: number, table: boolean, quality: "good" | "fair" | "poor" | "offline"}} Device */

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {number} avatar
 * @property {number | null} device
 * @property {string | null} bot
 * @property {number} team
 * @property {boolean} present
 * @property {number} wins
 */

/**
 * @typedef {object} Game
 * @property {number} round
 * @property {number} number
 * @property {number} cards
 * @property {number | null} turner
 * @property {boolean} void
 * @property {number} limit_ms
 * @property {Side[]} sides
 * @property {Result | null} result
 * @property {number[] | null} winners
 * @property {string | null} replay
 * @property {Run | null} run
 */

/**
 * @typedef {object} Side
 * @property {number} team
 * @property {number[]} seats
 * @property {string[]} names
 * @property {number[]} holders
 * @property {string} layout
 * @property {number} score
 * @property {number} delay_ms
 * @property {number | null} slap_ms
 */

/**
 * @typedef {object} Result
 * @property {string} card
 * @property {Spice | null} spice
 * @property {number} angle
 * @property {boolean} clockwise
 * @property {string[]} sequence
 * @property {number | null} winner
 * @property {number | null} margin_ms
 * @property {boolean} photo_finish
 * @property {Hand[]} hands
 * @property {Coaching[]} coach
 */

/**
 * @typedef {object} Hand
 * @property {number} side
 * @property {number} seat
 * @property {number} ms
 * @property {"won" | "wrong" | "unchecked"} verdict
 * @property {boolean} lost_card
 * @property {string | null} mistake
 */

/**
 * @typedef {object} Coaching
 * @property {string} start
 * @property {number} moves
 * @property {number} par
 * @property {Move[]} way
 * @property {string | null} mistake
 * @property {number} reading_ms
 * @property {number} moving_ms
 * @property {number | null} slapping_ms
 */

/**
 * @typedef {object} Run
 * @property {(number | null)[]} times_ms
 * @property {number} total_ms
 * @property {string | null} drill
 * @property {string | null} day
 * @property {boolean} ranked
 * @property {string | null} ghost_game
 * @property {string | null} ghost_name
 * @property {(number | null)[] | null} ghost_times_ms
 * @property {number | null} lead_ms Over the ghost, on the cards played so far.
 */

/**
 * @typedef {object} Reveal
 * @property {number} round
 * @property {string} card
 * @property {Spice | null} spice
 * @property {number} angle
 * @property {boolean} clockwise
 * @property {number} elapsed_ms
 * @property {Ghost | null} ghost
 */

/** @typedef {{start: string, moves: [number, string][], slap_ms: number | null, correct: boolean}} Ghost */

export {};
