/** @file The JSON that the service sends (see `ui_web/games/`), and what a game's screen must do. */

/** @typedef {[x: number, y: number]} Point In hundredths of a square from the board's middle. */
/** @typedef {[heading: string, paragraphs: string[]][]} Help */

/**
 * What is the same for every match, in one language.
 * @typedef {object} Kit
 * @property {Record<string, string>} words
 * @property {{boards: Record<string, Plan>, rules: Record<string, string>, help: Help}} madn
 * @property {{keys: Key[], hint: {label: string, command: string}, help: Help}} hangman
 */

/**
 * A match at one position, as one guest may see it.
 * @template [View=unknown], [Page=unknown]
 * @typedef {object} Table
 * @property {number} version
 * @property {string | null} seat Null for a watcher.
 * @property {string[]} choices
 * @property {number} position
 * @property {number} length
 * @property {string | null} next The token of the match that follows this one.
 * @property {{game: "madn" | "hangman", over: boolean} & View} view
 * @property {PageFields & Page} page
 */

/**
 * @typedef {object} PageFields
 * @property {string} title
 * @property {string} headline
 * @property {Line[]} lines The last moves up to this position, the latest first.
 * @property {number} [moveNumber] How people count, where a move takes several positions.
 * @property {string | null} [forced] The only legal command, which the page sends by itself.
 */

/**
 * @typedef {object} Line
 * @property {number} position
 * @property {string} text
 * @property {string} actor
 * @property {string} token
 * @property {boolean} marked
 */

/**
 * What a screen can ask of the page around it.
 * @typedef {object} Host
 * @property {(command: string) => void} act Sends a command, unless the page is busy.
 * @property {(command: string) => void} queue Sends a command once the page is free.
 * @property {(text: string) => void} tell Shows a short message.
 * @property {(position: number) => void} replay Opens the replay at a position.
 */

/**
 * A game's part of the page.
 * @template {Table} [T=Table]
 * @typedef {{
 *   stage: Element[],
 *   side: Element[],
 *   show(table: T, live: boolean): void,
 *   animate(table: T, pace: number, live: boolean): Promise<void>,
 *   press(key: string): boolean,
 *   emblem(table: T): Element[],
 *   token(line: Line): Element[],
 *   summary(table: T): string,
 *   help(table: T): Help,
 * }} Screen
 * `stage` and `side` are its elements. `animate` plays the step that led to a table, and `show`
 * follows it. `press` says whether it has used a key. `emblem` goes before the headline and `token`
 * before a line of the last moves. `summary` is read out after each change.
 */

/**
 * The plan of a MÄDN board.
 * @typedef {object} Plan
 * @property {number} reach
 * @property {number} track How many of a way's points lie on the track; the others are the goal.
 * @property {number} yardRadius
 * @property {Point} plateSize
 * @property {Record<string, Home>} homes
 * @property {Record<string, string>} squares What each position is called.
 */

/**
 * @typedef {object} Home
 * @property {string} name
 * @property {Point[]} way A point for each position from 0 on.
 * @property {Point} yard
 * @property {Point[]} slots
 * @property {Point} plate
 * @property {number} plateAngle
 */

/** @typedef {Record<string, number[]>} Pieces Each colour's positions; below 0 is the yard. */
/** @typedef {{detail: string, note: string}} Prompt */
/** @typedef {{command: string, label: string, way: number[]}} Move */
/**
 * @typedef {{kind: "roll", colour: string, face: number, opening: boolean, lapse: Prompt | null}}
 *   RollStep
 * @typedef {{kind: "move", colour: string, way: number[], captured: string | null, goal: boolean}}
 *   MoveStep
 */

/**
 * @typedef {object} Seat
 * @property {string} colour
 * @property {string} name
 * @property {string | null} computer What the computer that holds it is called.
 * @property {string | null} partner
 * @property {number | null} place The place that it has taken, while the others play on.
 * @property {number} home How many of its pieces are in the goal.
 */

/**
 * @typedef {object} Ending
 * @property {string} headline
 * @property {boolean} won
 * @property {{colours: string[], name: string, note: string}[]} places
 * @property {{position: number, kind: string, headline: string, detail: string}[]} moments
 * @property {Record<string, number[]>} figures Sixes, captures and pieces sent back, by colour.
 */

/**
 * @typedef {Table<
 *   {turn: string | null, moves_for: string | null, die: number | null, pieces: Pieces},
 *   {
 *     board: string, rules: string[], seats: Seat[], prompt: Prompt,
 *     step: RollStep | MoveStep | null, ending: Ending | null,
 *     rolls?: string[], moves?: Move[], stuck?: Record<string, string>,
 *   }
 * >} MadnTable
 */

/** @typedef {{letter: string, label: string, command: string}} Key */
/** @typedef {{glyph: string | null, kind: "hidden" | "found" | "given" | "missed"}} Slot */

/**
 * @typedef {Table<
 *   {wrong: number, won: boolean, misses: number, clue: string | null},
 *   {caption: string, slots: Slot[], tried: Record<string, boolean>, misses: string,
 *    balloons: boolean, capitals: boolean, hints: boolean, clue: string | null}
 * >} HangmanTable
 */

export {};
