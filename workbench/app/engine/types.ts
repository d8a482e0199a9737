// What the engine takes and gives. The library's documentation says what each field means.

/** Lines and columns count from 1, and columns count code points. */
export interface Place {
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

export interface Fix {
  title: string;
  edits: (Place & { replacement: string })[];
}

export interface Diagnostic extends Partial<Place> {
  code: string;
  message: string;
  help: string;
  fixes?: Fix[];
}

export interface Name {
  kind: "category" | "item" | "role" | "group" | "guesser" | "definition";
  name: string;
  category?: string;
}

export type Field =
  | "title"
  | "story"
  | "author"
  | "language"
  | "layout"
  | "order"
  | "roles"
  | "guesses"
  | "person"
  | "people"
  | "position"
  | "verb";

export interface CategoryRow {
  name: string;
  items: string;
  count: number;
  sharing: string;
  mend?: { reason: string; title: string; items: string };
  place?: Place;
}

export type ClueState =
  | "off"
  | "blank"
  | "waiting"
  | "faulty"
  | "rule"
  | "read"
  | "own-rule"
  | "unchosen"
  | "needs-layout"
  | "unread"
  | "flavor";

export interface ClueRow {
  words: string;
  rule: string;
  state: ClueState;
  number?: number;
  meaning?: string;
  readings: { meaning: string; caveats: string[]; chosen: boolean }[];
  ambiguous: boolean;
  assumptions: string[];
  respelled?: string;
  place?: Place;
}

export interface QuestionRow {
  words: string;
  ask: string;
  read: boolean;
  meaning?: string;
  place?: Place;
}

export interface Form {
  fields: Partial<Record<Field, string>>;
  categories: CategoryRow[];
  clues: ClueRow[];
  questions: QuestionRow[];
  states_solution: boolean;
}

/** A change whose text is typed a key at a time. */
export type TypedChange =
  | { do: "set"; field: Field; text: string }
  | { do: "rename_category" | "set_items" | "write_clue" | "set_rule"; row: number; text: string }
  | { do: "write_question" | "set_ask"; row: number; text: string };

export type Change =
  | TypedChange
  | { do: "add_category" | "forget_solution" }
  | { do: "remove_category" | "confirm_clue" | "remove_clue" | "remove_question"; row: number }
  | { do: "set_sharing"; row: number; text: string }
  | { do: "choose_reading"; row: number; reading: number }
  | ({ do: "add_clue" } & Suggestion)
  | { do: "switch_clue"; row: number; on: boolean }
  | { do: "move_clue"; row: number; to: number };

/** A file's text, and all that can be said of it without solving. */
export interface Analysis {
  text: string;
  form: Form | null;
  /** Why there is no form. */
  obstacles: Diagnostic[];
  errors: Diagnostic[];
  names: Name[];
}

export interface Cell {
  text: string;
  kind: "open" | "new" | "settled";
  candidates: string[];
}

export interface Table {
  headings: string[];
  rows: Cell[][];
}

export type Verdict = "unique" | "none" | "several" | "unknown";

export const GRADES = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Grade = (typeof GRADES)[number];

export interface Outcome {
  verdict: Verdict;
  solution: Table | null;
  /** The first answers to a guess puzzle. */
  numbers: string[];
  answers: { question: string; answer: string; settled: boolean }[];
}

export interface Effect {
  verdict: Verdict;
  difficulty?: Grade;
  as_stated?: boolean;
  layout_change?: "needs-row" | "no-positions" | "rotates";
  silences?: string[];
}

export interface Suggestion {
  rule: string;
  sentence: string;
}

/** The JSON of `puzzle check`, as far as it is used here. */
export interface Check {
  verdict: Verdict;
  complete: boolean;
  difficulty?: Grade;
  count?: string;
  symmetry?: "mirror" | "position";
  conflict?: number[];
  deletions?: (Effect & { clue: number })[];
  safely_removable?: number[];
  violated?: number[];
  after_suggestions?: Effect;
  readings?: (Effect & { description: string; edits: { clue: number; rule: string }[] })[];
  plan?: { difficulty: Grade; found: boolean; delete: number[] };
  warnings: Diagnostic[];
}

export interface Review {
  check: Check;
  findings: Diagnostic[];
  as_stated: boolean | null;
  settled: Table | null;
  suggestions: Suggestion[];
  /** The clues that the plan adds. */
  additions: Suggestion[];
}

export interface Explanation {
  outcome: Outcome;
  board: Table | null;
  /** Each line comes after its depth in what-ifs. A step has a board only if it changes the board. */
  steps: { lines: [number, string][]; clues: number[]; board: Table | null }[];
  open: string[];
}

export interface NamedFile {
  name: string;
  text: string;
}

export interface PdfRequest {
  files: NamedFile[];
  is_book: boolean;
  paper: string;
  large_print: boolean;
  answers: boolean;
  title: string;
  author: string;
}

export interface GenerateRequest {
  kind: string;
  size?: [number, number];
  grades: Grade[];
  layout?: string;
  theme?: string;
  own_theme?: string;
  for_children: boolean;
  count: number;
  seed: number;
}

export interface Theme {
  name: string;
  language: string;
  size: [number, number];
  /** The layouts and the kinds that it suits. */
  uses: string[];
}

/** Each job's request, and its reply. */
export interface Jobs {
  edit: [{ text: string; changes: Change[] }, Analysis];
  solve: [{ text: string }, Outcome];
  review: [{ text: string; grade?: Grade }, Review];
  explain: [{ text: string }, Explanation];
  page: [NamedFile, { html: string; warnings: Diagnostic[] }];
  pdf: [PdfRequest, Uint8Array<ArrayBuffer>];
  generate: [GenerateRequest, string[]];
  themes: [null, Theme[]];
  open: [{ name: string; bytes: Uint8Array }, { text: string; assumptions: string[] }];
}

export type Call = { [Job in keyof Jobs]: { job: Job; request: Jobs[Job][0] } }[keyof Jobs];

export interface Refusal {
  message: string;
  file?: string | null;
  errors: Diagnostic[];
}

/** After a crash, the worker's memory cannot be trusted. */
export type WorkerReply = { value: unknown } | { refusal: Refusal } | { crash: string };
