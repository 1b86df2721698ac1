// The shapes that the server sends (docs/protocol.md), and what a game's folder provides.

/** @import { Child } from "./base/dom.js" */
/** @import { Session } from "./table/session.js" */

/**
 * @typedef {Record<string, any>} Rules
 * @typedef {{ name: string, person?: number, bot?: string }} Sitter
 * @typedef {{ id: number, name: string, presence: "here" | "away" | "gone" }} Person
 * @typedef {{ locked: boolean, wait: boolean, turn_seconds: number, hints: boolean }} Settings
 * @typedef {{ person: number, seat: number, approved_by: number[] }} SeatRequest
 * @typedef {{ seat: number | null, hash: string }} Pledge
 * @typedef {{ deck: string[], contributions: (Pledge & { secret: string | null })[] }} Deal
 * @typedef {{ record: string, game: string, at: number, names: string[], people: (number | null)[] }} Finished
 * @typedef {{ type: string, [fact: string]: any }} TableEvent
 */

/**
 * @typedef {object} Invitation
 * @property {string} code
 * @property {string} game
 * @property {Rules} rules
 * @property {"lobby" | "playing" | "over"} stage
 * @property {Settings} settings
 * @property {(Sitter | null)[]} seats
 * @property {Person[]} people
 * @property {Finished[]} [finished]
 */

/**
 * @typedef {object} TableDetails
 * @property {string} address
 * @property {string[]} addresses
 * @property {string[]} standbys
 * @property {string[]} linked
 * @property {boolean} takes_standbys
 * @property {number} reign
 * @property {{ person: number, address: string, allowed: boolean }[]} machines
 * @property {number} games_started
 * @property {number | null} owner
 * @property {boolean} owner_idle
 * @property {number[]} queue
 * @property {SeatRequest[]} requests
 * @property {number} watchers
 * @property {boolean} paused
 * @property {number[]} abandon_votes
 * @property {number[]} proceeding
 * @property {string | null} record
 * @property {Record<number, string>} pledges
 * @property {{ deal: number, hashes: Pledge[] } | null} sealed
 * @property {any[]} sheet
 * @property {string[]} result
 * @property {string | null} next_opener
 * @property {{ name: string, played: number, first: number, last: number }[]} tally
 * @typedef {Invitation & TableDetails} Table
 */

/**
 * An update, with the table filled in from an earlier one where it has not changed.
 * @typedef {object} Update
 * @property {number} seq
 * @property {number | null} person
 * @property {number | null} seat
 * @property {any} view
 * @property {string[]} legal
 * @property {number | null} move_number
 * @property {TableEvent[]} events
 * @property {number[] | null} ranking
 * @property {number} [seconds_left]
 * @property {Table} table
 */

/**
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {number[]} seats
 * @property {number} usual_seats
 * @property {Record<string, any>} options Each option's JSON Schema.
 * @property {{ name: string, title: string, summary: string, options: Rules }[]} presets
 */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} key
 * @property {boolean} enabled
 * @property {() => void} run
 * @property {"main" | "risky"} [kind]
 */

/**
 * A card's journey between two zones, which are elements marked `data-zone`.
 * @typedef {object} Flight
 * @property {string | null} card Null is a card back.
 * @property {string} from
 * @property {string} to
 * @property {"flip" | "burn"} [effect]
 */

/**
 * @typedef {object} Hint
 * @property {number} move_number
 * @property {string} move
 * @property {string} reason
 * @property {string} aim
 * @property {string | null} unit
 * @property {number} samples
 * @property {{ move: string, value: number, chance: number }[]} options
 */

/** @typedef {{ id: string, card?: string, text: string }} Tip */

/**
 * A game's share of the table, as it is to be drawn now.
 * @typedef {object} Board
 * @property {number | null} turn
 * @property {boolean} underWay
 * @property {(seat: number) => { cards?: Child, tag?: string }} seat
 * @property {Child} centre
 * @property {[Child, Child, Child]} mine Under my name, in the middle, and on the right.
 * @property {Child} hand
 * @property {Action[]} actions
 * @property {string} hint
 * @property {Tip[]} tips
 * @property {Child} [overlay]
 */

/**
 * @typedef {object} Game
 * @property {string[]} cover Cards that stand for the game.
 * @property {boolean} clockwise
 * @property {(session: Session) => () => Board} createBoard
 * @property {(event: TableEvent, who: (seat: number) => string) => string | null} describe
 * @property {(words: string[], who: Who) => (string | { card: string })[]} sayMove
 * @property {(event: TableEvent, view: any) => Flight[]} flights
 * @property {(event: TableEvent, view: any, before: TableEvent[]) => Interlude | null} interlude
 *   What to show for a moment before the event, if people would otherwise miss it.
 * @property {Record<string, import("./table/sounds.js").Sound>} sounds By event type.
 * @property {(view: any, names: string[], ranking: number[], sheet: any[]) => Ending} ending
 * @property {(rules: Rules) => Child} help
 * @property {(deck: string[], events: TableEvent[], players: number) => boolean} dealtFrom
 *   Whether the cards that these events show came from that deck.
 * @property {(step: Step, before: Step | undefined, who: Who) => string | undefined} landmark
 *   The name of a step that is worth jumping to.
 * @property {(position: any, who: Who) => (Row & { apart?: Row })[]} hiddenCards
 * @typedef {(seat: number) => string} Who
 * @typedef {{ label: string, cards: string[] }} Row
 * @typedef {{ view: any, events: TableEvent[], position?: any }} Step
 * @typedef {{ view: any, ms: number }} Interlude
 * @typedef {{ headline: string, note: (seat: number) => string, details?: Child }} Ending
 */

export {};
