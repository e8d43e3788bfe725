// A game by hand. The library says which moves are legal, and which of them win.

import * as address from "../address";
import { draw } from "../board";
import { button, byId, capital, enable, onPress, prose } from "../dom";
import { prover, reader } from "../engine";
import type { Arrow, Game, Stage } from "../protocol";
import { announce, attempt, readStage, withoutBoard } from "../status";

const HEADLINES = { solvable: "Can be won", unsolvable: "Lost", unknown: "Not known" };
const WORDS = { solvable: "wins", unsolvable: "loses", unknown: "is undecided" };

const hints = byId("with-hints", HTMLInputElement);
let shown: { stage: Stage; game: Game } | null = null;
let chosen: number | null = null;

export async function show(): Promise<void> {
  const moves = address.get("moves") ?? "";
  hints.checked = address.get("hints") === "true";
  // Moves in the address that cannot be made must not leave the game stuck.
  enable("restart", moves !== "");
  const stage = await readStage();
  const asked = reader.ask(address.problem(), "play", { moves, depth: "moves" });
  shown = { stage, game: await asked.catch(withoutBoard) };
  chosen = null;
  render();
  // On a line the reason takes no longer than the hints.
  if (hints.checked) await consult(stage.shape === "line" ? "reason" : "hints");
}

async function consult(depth: "hints" | "reason"): Promise<void> {
  const moves = address.get("moves") ?? "";
  const game = await prover.ask(address.problem(), "play", { moves, depth });
  if (shown) shown.game = game;
  render();
  // The player's time to think serves the later hints. Any error would come again with those.
  if (depth === "hints") prover.ask(address.problem(), "prepare", {}).catch(() => {});
}

function replay(moves: string[]): void {
  address.set({ moves: moves.join(" ") || null });
}

/** The far end of a move that may be begun on this cell. */
function otherEnd({ cells, travels }: Arrow, cell: number | null): number | undefined {
  if (cells[0] === cell) return cells.at(-1);
  return !travels && cells.at(-1) === cell ? cells[0] : undefined;
}

function render(): void {
  if (!shown) return;
  const { stage, game } = shown;
  const make = (move: Arrow) => replay([...game.played, move.name]);
  const from = (cell: number | null) => game.next.filter((m) => otherEnd(m, cell) !== undefined);
  const onto = (cell: number) => game.next.filter((move) => otherEnd(move, chosen) === cell);
  const press = (cell: number) => {
    const [move, rival] = onto(cell);
    if (move && !rival) return make(move);
    // Where two moves have the same ends, the list below tells them apart.
    if (move) return byId("next").querySelector("button")?.focus();
    chosen = cell !== chosen && from(cell).length > 0 ? cell : null;
    render();
  };
  const note = (cell: number) => {
    if (cell === chosen) return "chosen";
    if (onto(cell).length > 0) return "target";
    return chosen === null && from(cell).length > 0 ? "movable" : "";
  };
  const offered = chosen === null ? game.next : from(chosen);
  const marked = offered.filter((move) => chosen !== null || move.verdict === "solvable");
  const arrows = [...game.slide.arrows, ...marked];
  draw({ stage, slide: { ...game.slide, arrows }, press, note });

  const last = game.played.at(-1);
  const made = last ? `${capital(stage.noun)} ${game.played.length} was ${last}.` : "";
  if (game.won) announce("solvable", "Won", made);
  else if (game.verdict) announce(game.verdict, HEADLINES[game.verdict], game.loss ?? made);
  else if (game.next.length === 0) announce("unsolvable", "Stuck", made);
  else announce("plain", "Your move", made);

  const next = byId("next");
  const hadFocus = next.contains(document.activeElement);
  next.replaceChildren(
    ...offered.map((move) => {
      const { name, verdict } = move;
      const label = verdict ? `${name} ${WORDS[verdict]}` : name;
      return button(name, () => make(move), { class: verdict ?? "", "aria-label": label });
    }),
  );
  if (hadFocus) (next.querySelector("button") ?? byId("undo")).focus();
  byId("standing").textContent = chosen === null ? game.standing : "From the chosen cell:";
  byId("played").textContent = last ? `Played: ${game.played.join(", ")}.` : "";
  byId("loss").replaceChildren(...prose(game.reason));
  if (game.reason && document.activeElement === byId("why")) byId("undo").focus();
  byId("why").hidden = !game.loss || game.reason !== "";
  enable("undo", game.played.length > 0);
}

hints.onchange = () => address.set({ hints: hints.checked ? "true" : null });
onPress("undo", () => replay(shown?.game.played.slice(0, -1) ?? []));
onPress("restart", () => replay([]));
onPress("why", () => attempt(() => consult("reason")));
