// The objects of the JSON API, as far as the page uses them. docs/web.md describes them.

/**
 * @typedef {'solved' | 'ambiguous' | 'contradictory' | 'unread' | 'undecided'} Status
 * @typedef {{start: number, end: number}} Span
 * @typedef {{text: string, span: Span}} Passage
 * @typedef {Passage & {category: number}} Mention
 * @typedef {Passage & {line: number, message: string, suggestion?: string}} Problem
 * @typedef {{entity: string, attribute: string, value: boolean}} Fact
 * @typedef {{words: string, clues: string[], taken: string, rival: string, open: boolean}} Doubt
 */

/**
 * @typedef {object} Category
 * @property {string} name
 * @property {'one-to-one' | 'shared' | 'variable'} kind
 * @property {(string | null)[]} options
 * @property {number[]} [values]
 * @property {boolean} [position]
 * @property {boolean} [hidden]
 * @property {boolean} [guessed]
 */

/**
 * @typedef {object} Clue
 * @property {string} label
 * @property {string} text
 * @property {Span} span
 * @property {string} [reading]
 * @property {Problem} [problem]
 * @property {Mention[]} [mentions]
 */

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {string} text
 * @property {string} reason
 * @property {string} conclusion
 * @property {string} technique
 * @property {string | null} clue
 * @property {Fact[]} premises
 * @property {Fact[]} marks
 * @property {Fact} [supposed]
 * @property {Step[]} [steps]
 */

/**
 * @typedef {{clue: string, speaker: string, holds: string[], lying: string[], fits: string[]}} DaySets
 * @typedef {{days: string[], speakers: DaySets[], possible: string[]}} Week
 * @typedef {{options: string[][], verdicts: {true: boolean, fits: boolean}[], fits: boolean}} Case
 * @typedef {{unknowns: string[], statements: {clue: string, speaker: string}[], rows: Case[]}} Cases
 */

/**
 * @typedef {object} Layout
 * @property {string} text
 * @property {string[]} story
 * @property {string[][]} names
 * @property {number[]} columns
 * @property {number[]} rows
 * @property {number[]} variables
 * @property {Fact[]} answer
 */

/**
 * @typedef {object} Report
 * @property {Status} status
 * @property {string} message
 * @property {string} [title]
 * @property {string} [family]
 * @property {string} [grade]
 * @property {string[]} columns
 * @property {(string | null)[][]} rows
 * @property {{row: number, column: number}[]} [provisional]
 * @property {{name: string, option: string | null}[]} [variables]
 * @property {Category[]} categories
 * @property {Clue[]} clues
 * @property {string[]} assumptions
 * @property {Doubt[]} [doubts]
 * @property {Passage[]} [passed_over]
 * @property {Problem[]} [problems]
 * @property {{text: string, answer: string | null}[]} questions
 * @property {string[]} [conflict]
 * @property {Step[]} steps
 * @property {Week} [week]
 * @property {Cases} [cases]
 * @property {{settle_text?: string}} [differences]
 * @property {Layout} board
 */

/**
 * @typedef {{look: string, reason?: string, mark?: string, wrong?: Fact, steps: Step[]}} Hint
 * @typedef {{status: Status, wrong: Fact[], complete: boolean}} Checked
 * @typedef {{title: string, about: string, text: string}} Example
 * @typedef {{least: number, usual: number, most: number}} Bounds
 * @typedef {{name: string, title: string, about: string, size?: Bounds, categories?: Bounds, themed: boolean}} Family
 * @typedef {{name: string, about: string, solvable: boolean}} Format
 * @typedef {{examples: Example[], families: Family[], themes: string[], grades: string[], formats: Format[]}} Menu
 * @typedef {'paste' | 'watch' | 'play'} ViewName
 */

export {};
