// Generated from compiler/workbench/src/studio by `INSTA_UPDATE=always cargo test -p praxis-workbench`.

export type Act = "look" | "computer" | { "command": string } | { "choice": number } | { "action": number } | { "attempt": { from: string, to: string, } } | { "summon": { spell: string, square: string, } } | { "hold": string } | "undo" | "draw" | "resign";

export type Advising = { reserve: number,
/**
 * The names of the spells that the player owns, or none for all.
 */
formulas: Array<string>, side: Side | null, };

/**
 * A request about one moment of a duel. Sent twice, it acts on that moment both times.
 */
export type At<T> = { id: string, record: string, ask: T,
/**
 * The setup's, as the referee may ask for it only after some steps.
 */
wager?: string, };

export type Boards = { name: string, figure: string | null, marks: Array<DiagramMark>,
/**
 * The squares of the sandbox that bear each mark.
 */
reach: { [key in Mark]?: Array<string> },
/**
 * Whether being changed makes a difference to its lines.
 */
minds_change: boolean,
/**
 * Likewise for having moved.
 */
minds_first_move: boolean,
/**
 * What the boards leave out.
 */
notes: Array<string>, };

export type Button = { label: string, act: Act,
/**
 * The same, as it would be typed.
 */
command: string, };

export type CardOf = { drafts: { [key in string]: string }, name: string,
/**
 * One spell, which need not be the set's.
 */
text: string, };

export type Changes = { folder: string,
/**
 * The same, unless one spell file was opened: then the folder that it is in.
 */
root: string, names: Array<string>,
/**
 * The files that differ from those that the page knows.
 */
changed: { [key in string]: Version },
/**
 * Why each of these files cannot be shown.
 */
unreadable: { [key in string]: string }, };

export type Check = { drafts: { [key in string]: string }, };

export type Choosing = { drafts: { [key in string]: string },
/**
 * The names of some spells, or none for all.
 */
only: Array<string>, };

export type Completion = { label: string, detail: string, };

export type Completions = {
/**
 * Each item replaces the text from here to the cursor.
 */
from: Position, items: Array<Completion>,
/**
 * Whether what is typed is right as it stands, so that no item may be taken unasked.
 */
whole: boolean, };

export type Configured = {
/**
 * It need not exist yet.
 */
file: string, text: string, };

export type Configuring = { drafts: { [key in string]: string }, key: string, values: Array<string>, };

export type Control = "one" | "several" | "switch" | "line" | "paragraph" | { "number": [number, number] } | "region";

/**
 * A place in the text as the page has it.
 */
export type Cursor = { drafts: { [key in string]: string }, file: string, at: Position, };

/**
 * A square of the diagram, counted from the creature, and the choices that were set beside it.
 */
export type DiagramClick = { dx: number, dy: number, kind: DrawnKind, ways: Ways, mode: DrawnMode, };

export type DiagramMark = { dx: number, dy: number, mark: Mark,
/**
 * Whether it holds only in some region or state.
 */
limited: boolean, };

export type Drawing = { stroke: DiagramClick, drafts: { [key in string]: string }, file: string, at: Position, };

export type Drawn = { edit: Edit,
/**
 * The line that is written or removed.
 */
line: string,
/**
 * What the edit does, in words.
 */
said: string, };

export type DrawnKind = "leaper" | "rider";

export type DrawnMode = "both" | "move" | "capture" | "shoot";

export type DuelSetup = { drafts: { [key in string]: string },
/**
 * White's and Black's. Level 0 seats a person.
 */
levels: [number, number], duel: string | null, trempa: boolean, reserve: number | null, duello: boolean,
/**
 * As a duel file names it.
 */
wager?: string, };

/**
 * Text that replaces a range.
 */
export type Edit = { range: Range, text: string, };

export type Explain = { code: string, };

/**
 * A report as a page, and as the command line's JSON.
 */
export type Findings = { html: string, json: string,
/**
 * The text of a file that can be kept in the set, if the work gave one.
 */
file: string | null, };

export type FormField = { key: string, label: string, control: Control,
/**
 * One, unless the control takes several. None leaves it out.
 */
values: Array<string>,
/**
 * What can be chosen: each value, and its label.
 */
options: Array<[string, string]>, hint: string, };

/**
 * One moment of a duel.
 */
export type Game = { id: string, record: string,
/**
 * What has happened since the last moment.
 */
said: Array<string>,
/**
 * The answer to a question such as `spells`, for a fixed-width font.
 */
shown: Array<string>, asking: string, side: Side, computer: boolean, can_undo: boolean, question: string, options: Array<Button>, seats: Seats, status: Array<string>,
/**
 * A sentence for each table rule of the armies, which the referee cannot play.
 */
rules_left_out: Array<string>, pieces: { [key in string]: Piece }, marked: Array<string>, check: string | null, moves: Array<Play>, hand: Array<Offered>,
/**
 * The moves so far, each with the side that made it.
 */
turns: Array<[Side, string]>, };

/**
 * All that a practice page holds of a set.
 */
export type Handout = { title: string, files: Array<Upload>,
/**
 * Each with its card, as PNG in Base64.
 */
spells: Array<[Listed, string]>,
/**
 * Each heading, with its sentences.
 */
rules: Array<[string, Array<string>]>, };

export type Hint = { hint: string, };

export type Importing = { file: Upload,
/**
 * What the designer says that some columns are, by their letters.
 */
columns: Array<[string, string]>, };

export type Keep = { folder: string, put: Array<Kept>,
/**
 * Ids. They go only once all of `put` is safe.
 */
remove: Array<string>, };

export type Kept = {
/**
 * Small letters, digits and hyphens.
 */
id: string, kind: KeptKind,
/**
 * The file's, or the players of a duel.
 */
name: string, text: string,
/**
 * The version that unsaved text started from.
 */
base: Version | null,
/**
 * How an earlier version came to be kept, or what has been said in a duel.
 */
notes: Array<string>,
/**
 * Milliseconds since 1970, by the page's clock.
 */
time: number, };

export type KeptKind = "unsaved" | "earlier" | "duel";

export type Known = {
/**
 * The revision of each file that the page has.
 */
known: { [key in string]: string | null }, };

export type Listed = { name: string, figure: string, fatigue: number, rules: Array<string>, text: string, };

/**
 * What a creature can do on a square, or the state of the figure there.
 */
export type Mark = "move" | "capture" | "landing" | "victim" | "blow" | "shot" | "swap" | "push" | "pull" | "changed" | "frozen" | "shielded";

export type Model = { "library": string } | { "own": Position };

export type NewSpell = { drafts: { [key in string]: string },
/**
 * It need not exist yet.
 */
file: string,
/**
 * The spell to copy, if any.
 */
model?: Model, };

/**
 * A spell that is offered for summoning.
 */
export type Offered = { cannot_place: string | null, cannot_hold: string | null, name: string, figure: string, side: Side, fatigue: number | null, rules: Array<string>,
/**
 * Whether it is a pawn figure that is no ordinary pawn.
 */
marked: boolean, };

/**
 * A spell's row in the list.
 */
export type Outline = { name: string, figure: string | null, fatigue: number | null, range: Range,
/**
 * The first line that belongs to it, which may be a comment above it.
 */
first_line: number, };

export type PackSource = "set" | "library" | "invented";

export type Packed = { spells: Array<Listed>, fatigue: number,
/**
 * In pawns.
 */
value: number, zip: Upload, };

export type Packing = { drafts: { [key in string]: string }, source: PackSource, seed: number, budget: number | null, count: number, abilities: boolean, };

export type Picture = { folder: string, file: Upload, };

/**
 * A figure on the board.
 */
export type Piece = {
/**
 * Whether it is changed, frozen or shielded.
 */
states: Array<Mark>, name: string, figure: string, side: Side, fatigue: number | null, rules: Array<string>,
/**
 * Whether it is a pawn figure that is no ordinary pawn.
 */
marked: boolean, };

/**
 * An action of a figure on the board. Several may share `from` and `to`.
 */
export type Play = { from: string,
/**
 * Where it lands, or the figure that it acts on from afar.
 */
to: string, mark: Mark,
/**
 * An enemy that it takes on another square than that.
 */
victim: string | null, label: string, act: Act,
/**
 * The same, as it would be typed.
 */
command: string, };

/**
 * Counted from 0, in UTF-16 units along a line, as in the Language Server Protocol.
 */
export type Position = { line: number, character: number, };

export type Preview = { name: string, fatigue: number, fatigue_clause: Range,
/**
 * Changes the spell's Fatigue to the suggested one, unless self-play confirms its own or it has a table rule.
 */
reprice: Edit | null, rules: Array<string>,
/**
 * In Base64.
 */
png: string | null,
/**
 * What the typesetter has to say of this card.
 */
notes: Array<string>, price: Price, };

export type Price = {
/**
 * In pawns.
 */
value: number,
/**
 * The least and the most that it is likely to be worth.
 */
range: [number, number],
/**
 * Whether it is from self-play, and not from the quick model.
 */
measured: boolean,
/**
 * Whether the spell is too unusual for the quick model.
 */
unusual: boolean, suggested: number, reasons: Array<string>,
/**
 * The value leaves out a table rule, so it is no verdict on the cost.
 */
leaves_out_a_rule: boolean, };

/**
 * Each is as the command line takes it. One that is empty leaves the set's own setting.
 */
export type PrintOptions = { paper: string, size: string, theme: string, backs: string, shop: string, copies: string,
/**
 * The names of some spells, or none for all.
 */
only: Array<string>, };

export type Printing = { drafts: { [key in string]: string }, what: Printout, options?: PrintOptions, };

export type Printout = "cards" | "spellbook" | "tables" | "data" | "crate" | "booklet" | "formulas" | "pictures" | "shop" | { "errata": { earlier: Array<Upload>, date: string, } } | { "review": { verdicts: Verdicts, as_pdf: boolean, } };

export type Problem = { code: string, severity: Severity, message: string, help: string | null, file: string | null, range: Range, fix: QuickFix | null, };

export type QuickFix = { title: string,
/**
 * Whether `praxis check --fix` would make it unasked.
 */
safe: boolean, range: Range, text: string, };

export type Range = { start: Position, end: Position, };

export type ReadColumn = { letters: string, title: string, field: string, };

export type ReadRow = { spell: Listed,
/**
 * The row's own words, by the titles of their columns.
 */
written: Array<[string, string]>,
/**
 * Whether some of them are only printed, and not played.
 */
has_table_rule: boolean, };

export type Reading = {
/**
 * All that a column can be read as: each word, and its label.
 */
fields: Array<[string, string]>, columns: Array<ReadColumn>, rows: Array<ReadRow>,
/**
 * What was left out or not understood.
 */
notes: Array<string>, };

export type Recall = { folder: string, };

export type Remove = { folder: string, name: string,
/**
 * The revision that the user has seen.
 */
revision: string, };

export type Report = {
/**
 * There is none while the set has errors.
 */
title: string | null,
/**
 * By file.
 */
spells: { [key in string]: Array<Outline> },
/**
 * The files that are duels.
 */
duels: Array<string>,
/**
 * The first of the errors, and then of the warnings.
 */
problems: Array<Problem>, errors: number, warnings: number, };

export type Reviewed = {
/**
 * How many spells were sent.
 */
count: number,
/**
 * In JSON, to be sent back.
 */
judgement: string, };

export type Reviewing = { sent: Array<Upload>,
/**
 * Which of its spells, from 0.
 */
number: number, };

export type Revised = { edit: Edit,
/**
 * What the new clauses do, as the card would say it.
 */
said: Array<string>, };

export type Revising = { change: Revision, drafts: { [key in string]: string }, file: string, at: Position, };

export type Revision = { "set": { row: number | null, key: string, values: Array<string>, } } | { "add": string } | { "describe": string } | { "remove": number } | "delete";

export type Row = {
/**
 * Its place among the spell's clauses.
 */
number: number,
/**
 * As the card says it.
 */
words: string, fields: Array<FormField>, };

/**
 * The friends and enemies are ordinary pawns.
 */
export type Sandbox = { side: Side, from: string, friends: Array<string>, enemies: Array<string>,
/**
 * The creature's own.
 */
wizard: string | null, changed: boolean,
/**
 * Whether the creature has taken an action.
 */
moved: boolean, drafts: { [key in string]: string }, file: string, at: Position, };

export type Save = { folder: string, name: string, text: string,
/**
 * The revision that the user has seen, or none for a new file.
 */
replaces: string | null, };

export type Saved = { revision: string, };

export type Seated = { name: string, computer: boolean, fatigue: number | null, challenges: number | null, };

export type Seats = { white: Seated, black: Seated, };

export type Section = { title: string, fields: Array<FormField>, };

export type Severity = "error" | "warning";

export type Side = "white" | "black";

export type SpellForm = { name: string,
/**
 * The line that the spell starts on, by which a change names it.
 */
line: number, fields: Array<FormField>, parts: Array<SpellPart>,
/**
 * Whether some line has a mistake, and so has no row.
 */
has_unread_lines: boolean, };

export type SpellPart = { title: string, rows: Array<Row>,
/**
 * What its button adds, and the kinds that can be added, each with its label.
 */
adds: string, kinds: Array<[string, string]>, };

export type Started = { edit: Edit,
/**
 * The new spell's name, once the edit is made.
 */
name: Range, };

export type Step<T> = { drafts: { [key in string]: string }, ask: T, seed: number,
/**
 * What the first step answered, or nothing in the first.
 */
stamp: string,
/**
 * The results of every earlier job, in order.
 */
ledger: Array<string>,
/**
 * Which of how many engines this is, and how many jobs they are to do together. With none, the work ends.
 */
share: [number, number, number], };

export type Stepped<T> = {
/**
 * Tells the set that the work is on from any other.
 */
stamp: string,
/**
 * New results, each with its place in the ledger.
 */
fresh: Array<[number, string]>,
/**
 * How many games this step played, and about how many the whole takes.
 */
games: number, expected: number,
/**
 * The answer, once there is no more to do.
 */
done: T | null, };

/**
 * What a click on a square would do with the spell in hand.
 */
export type SummonsPreview = { act: Act, command: string,
/**
 * Where the creature would enter.
 */
at: string, allowed: boolean, pushed: Array<string>, outcome: string,
/**
 * Why play could not start until a later summons mended it.
 */
warning: string | null, };

export type Text = { text: string, };

/**
 * A text, and the cursor in it.
 */
export type TextAt = { text: string, at: Position, };

export type Upload = { name: string,
/**
 * In Base64.
 */
data: string, };

export type Values = { folder: string, text: string, };

export type Verdicts = { sent: Array<Upload>, seed: number, judgements: Array<string>, };

/**
 * A file's content.
 */
export type Version = {
/**
 * There is none when there is no such file.
 */
revision: string | null, text: string, };

export type Ways = "all" | "mirrored" | "one";

/** Each route's request and answer. */
export type Routes = {
  files: [Known, Changes];
  save: [Save, Saved];
  remove: [Remove, null];
  keep: [Keep, null];
  recall: [Recall, Array<Kept>];
  check: [Check, Report];
  complete: [Cursor, Completions];
  explain: [Explain, Text];
  format: [TextAt, TextAt];
  start: [NewSpell, Started];
  spell: [Cursor, Preview];
  library: [null, Array<Listed>];
  boards: [Sandbox, Boards];
  draw: [Drawing, Drawn];
  form: [Cursor, SpellForm];
  revise: [Revising, Revised];
  art: [Picture, Text];
  settings: [Check, Array<Section>];
  configure: [Configuring, Configured];
  values: [Values, null];
  unpack: [Array<Upload>, Array<Upload>];
  archive: [Check, Upload];
  link: [Choosing, Text];
  follow: [string, Array<Upload>];
  wagers: [null, Array<[string, string]>];
  begin: [DuelSetup, Game];
  act: [At<Act>, Game];
  hint: [At<null>, Hint];
  entries: [At<string>, { [key in string]: SummonsPreview }];
  earlier: [At<number>, Game];
  cards: [At<null>, Array<Listed>];
  advise: [Step<Advising>, Stepped<Findings>];
  import: [Importing, Reading];
  measure: [Step<number>, Stepped<Findings>];
  review: [Step<Reviewing>, Stepped<Reviewed>];
  card: [CardOf, Text];
  proofs: [Printing, Array<Upload>];
  packs: [Packing, Array<Packed>];
  handout: [Choosing, Handout];
};
