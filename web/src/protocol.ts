// What the page asks of the engine, and what it gets. `src/page` and `src/render/stage` of the
// library have the same types. A cell goes by its index in `Stage.cells`.

export type Point = [x: number, y: number];
export type Verdict = "solvable" | "unsolvable" | "unknown";
/** The options of the command line that say a problem, with their values. */
export type Problem = [name: string, value: string][];

export interface Stage {
  board: string;
  goal: string;
  shape: "line" | "ring" | "grid" | "graph";
  cells: { name: string; at: Point; margin: boolean; site: Point | null }[];
  edges: [number, number][];
  sites: { at: Point; site: Point }[];
  symbols: [symbol: string, name: string][];
  noun: string;
  tiling: boolean;
  start: string;
  pattern: string | null;
  finish: number | null;
}

export interface Arrow {
  name: string;
  cells: number[];
  travels: boolean;
  verdict?: Verdict | null;
}

export interface Slide {
  title: string;
  text: string;
  position: string;
  numbers: string[];
  struck: number[];
  marked: number[];
  arrows: Arrow[];
}

export interface Story {
  verdict: Verdict;
  reason: "labeling" | "weights" | "cases" | "playout" | "shapes" | "computed" | null;
  slides: Slide[];
  text: string;
  report: string;
  trial: { list: string[]; slots: number[]; broken: boolean } | null;
}

export interface Game {
  slide: Slide;
  played: string[];
  next: Arrow[];
  won: boolean;
  standing: string;
  verdict: Verdict | null;
  loss: string | null;
  reason: string;
}

export type Edit =
  { piece: number } | { finish: number } | { goal: number } | { site: Point } | { grow: boolean };
export type Numbers = { kind: "labels" | "weights"; text: string; modulus: string };
export type Format = "json" | "svg" | "tex";

/** Each question, and its reply. */
export interface Questions {
  stage: [object, { stage: Stage; hints: string[] }];
  edit: [Edit, Problem];
  check: [{ numbers: Numbers | null }, Story];
  save: [{ numbers: Numbers | null; format: Format }, string];
  play: [{ moves: string; depth: "moves" | "hints" | "reason" }, Game];
  prepare: [object, null];
  list: [
    { pegs: number; mirror: boolean; page: number },
    { count: string; first: number; boards: string[]; more: boolean },
  ];
  verify: [
    { text: string },
    { stage: Stage | null; results: { line: number; valid: boolean; text: string }[] },
  ];
}

/** From the worker. After `fatal` it can answer no more. */
export type Message =
  { progress: string } | { reply: unknown } | { error: string; excerpt: string; fatal?: true };
