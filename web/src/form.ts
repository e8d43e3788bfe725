// The form that says the problem. Each field has the name of its option.

import * as address from "./address";
import { byId } from "./dom";
import type { Problem } from "./protocol";

const form = byId("problem", HTMLFormElement);
const game = byId("game", HTMLSelectElement);
const shape = byId("kind", HTMLSelectElement);
const board = byId("text", HTMLTextAreaElement);
const examples = byId("examples", HTMLSelectElement);
const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];

/** The options for each choice of board and of game. */
const SHAPES: Record<string, Problem> = {
  bounded: [["bounded", "true"]],
  ring: [["ring", "true"]],
  triangular: [["lattice", "triangular"]],
  diagonal: [["lattice", "diagonal"]],
  square: [["lattice", "square"]],
};
const GAMES: Record<string, Problem> = {
  swap: [["game", "swap"]],
  toads: [["game", "toads"]],
  domino: [["game", "domino"]],
};

function read(): Problem {
  const problem: Problem = [[shape.value === "graph" ? "graph" : "board", board.value]];
  problem.push(...(SHAPES[shape.value] ?? []), ...(GAMES[game.value] ?? []));
  for (const field of fields) {
    if (game.value !== "own" && byId("own").contains(field)) continue;
    const value = field.type === "checkbox" ? (field.checked ? "true" : "") : field.value;
    // Blank rules are an error, and must not pass for peg solitaire.
    if (value !== "" || field.name === "rule") problem.push([field.name, value]);
  }
  return problem;
}

/** The form as the user left it, so that typing is never disturbed. */
let typed = "";

export function fill(): void {
  const problem = address.problem();
  if (JSON.stringify(problem) !== typed) {
    typed = "";
    const spelling: Record<string, string> = {
      rules: "rule",
      one_way: "one-way",
      graph_format: "graph-format",
    };
    const options = new URLSearchParams(problem.map(([key, text]) => [spelling[key] ?? key, text]));
    const isOn = (key: string) => ["true", ""].includes(options.get(key) ?? "false");
    board.value = options.get("board") ?? options.get("graph") ?? "";
    const kind = options.has("graph") ? "graph" : ["ring", "bounded"].find(isOn);
    shape.value = options.get("lattice") ?? kind ?? "plain";
    const named = options.get("jumps") === "other" ? "toads" : options.get("game");
    game.value = options.has("rule") ? "own" : (named ?? "peg");
    for (const field of fields) {
      if (field.type === "checkbox") field.checked = isOn(field.name);
      else field.value = options.getAll(field.name).join(field.name === "rule" ? "\n" : ",");
    }
    if (fields.some((field) => field.value && byId("more").contains(field))) {
      byId("more", HTMLDetailsElement).open = true;
    }
  }
  byId("own").hidden = game.value !== "own";
  const current = String(new URLSearchParams(problem));
  const isCurrent = ({ value }: HTMLOptionElement) =>
    String(new URLSearchParams(value)) === current;
  examples.value = [...examples.options].find(isCurrent)?.value ?? "";
}

examples.oninput = () => {
  const weights = address.get("weights") === null ? null : "";
  const numbers = { labels: null, modulus: null, weights };
  if (examples.value) address.pose([...new URLSearchParams(examples.value)], numbers);
};
form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  const rule = byId("rule", HTMLTextAreaElement);
  if (target === game && game.value === "own" && rule.value === "") rule.value = "110:001";
  const problem = read();
  typed = JSON.stringify(problem);
  address.pose(problem);
};
