/-!
# Peg solitaire on a line: the game, and what is claimed about it

This file holds every definition that a reader has to trust. It imports nothing and proves nothing.
`Pegproof.lean` names each statement at its end in a theorem.
-/

namespace Pegproof

/-! ## The game -/

/-- Cells are integers. A position says which of them hold a peg. -/
abbrev Position := Int → Bool

/-- The unbounded line, or the bounded strip of the cells `0` to `length - 1`. -/
inductive Board
  | line
  | strip (length : Nat)

def Board.Has : Board → Int → Prop
  | .line, _ => True
  | .strip length, x => 0 ≤ x ∧ x < length

/-- The peg at `x` jumps in direction `d` over its neighbour, which is removed, into a hole. -/
def Jump (board : Board) (p q : Position) : Prop :=
  ∃ x d : Int, (d = 1 ∨ d = -1) ∧ board.Has x ∧ board.Has (x + 2 * d) ∧
    p x = true ∧ p (x + d) = true ∧ p (x + 2 * d) = false ∧
    q = fun y => if y = x ∨ y = x + d then false else if y = x + 2 * d then true else p y

/-- Zero or more steps. -/
inductive Steps {α : Type} (step : α → α → Prop) : α → α → Prop
  | refl (a : α) : Steps step a a
  | head {a b c : α} : step a b → Steps step b c → Steps step a c

def Reaches (board : Board) : Position → Position → Prop := Steps (Jump board)

/-- One peg, at `cell`. -/
def pegAt (cell : Int) : Position := fun x => x == cell

def Solvable (board : Board) (p : Position) : Prop := ∃ cell, Reaches board p (pegAt cell)

/-! ## Typed boards and other goals -/

scoped notation "●" => true
scoped notation "○" => false

/-- The list laid on the cells `0, 1, …`, with `outside` on all other cells. -/
def lay {α : Type} (outside : α) (cells : List α) (x : Int) : α :=
  if x < 0 then outside else cells.getD x.toNat outside

/-- The typed board `1101` is `position [●, ●, ○, ●]`. -/
def position (cells : List Bool) : Position := lay ○ cells

/-- `p` agrees with the pattern, in which `none` is "either", and has no peg outside it. -/
def Matches (pattern : List (Option Bool)) (p : Position) : Prop :=
  ∀ x c, lay (some ○) pattern x = some c → p x = c

def CanMatch (board : Board) (p : Position) (pattern : List (Option Bool)) : Prop :=
  ∃ q, Reaches board p q ∧ Matches pattern q

/-- `p` has exactly `k` pegs. -/
def HasPegs (p : Position) (k : Nat) : Prop :=
  ∃ pegs : List Int, pegs.Nodup ∧ pegs.length = k ∧ ∀ x, p x = true ↔ x ∈ pegs

def CanLeave (board : Board) (p : Position) (k : Nat) : Prop :=
  ∃ q, Reaches board p q ∧ HasPegs q k

def Fewest (board : Board) (p : Position) (k : Nat) : Prop :=
  CanLeave board p k ∧ ∀ j < k, ¬ CanLeave board p j

/-! ## The automaton -/

/-- A deterministic automaton that reads a start and a goal together, from the left. -/
structure Automaton where
  /-- A row for each state, with an entry for each letter `2 * start + goal`. -/
  next : List (List Nat)
  accepting : List Nat

def Automaton.step (A : Automaton) (state : Nat) (start goal : Bool) : Nat :=
  (A.next.getD state []).getD (2 * start.toNat + goal.toNat) 0

def Automaton.AcceptsFrom (A : Automaton) (state : Nat) : List Bool → List Bool → Prop
  | [], [] => state ∈ A.accepting
  | a :: u, b :: v => A.AcceptsFrom (A.step state a b) u v
  | _, _ => False

/-- On strips of every length, `A` accepts a start and a goal just when the one reaches the other. -/
def DecidesReachability (A : Automaton) : Prop :=
  ∀ u v : List Bool, u.length = v.length →
    (A.AcceptsFrom 0 u v ↔ Reaches (.strip u.length) (position u) (position v))

/-! ## The margin lemma -/

/-- On the line, no peg gets further than one cell outside any interval that held all the pegs. -/
def MarginLemma : Prop :=
  ∀ (p q : Position) (first last : Int), (∀ x, p x = true → first ≤ x ∧ x ≤ last) →
    Reaches .line p q → ∀ x, q x = true → first - 1 ≤ x ∧ x ≤ last + 1

/-- The game on the line is the game on the strip with one more hole at each end. -/
def LineIsPaddedStrip : Prop :=
  ∀ (u : List Bool) (q : Position), Reaches .line (position u) q ↔
    Reaches (.strip (u.length + 2)) (position ([○] ++ u ++ [○])) fun x => q (x - 1)

/-! ## Reverse moves -/

inductive Unjump : List Bool → List Bool → Prop
  | right (l r : List Bool) : Unjump (l ++ [○, ○, ●] ++ r) (l ++ [●, ●, ○] ++ r)
  | left (l r : List Bool) : Unjump (l ++ [●, ○, ○] ++ r) (l ++ [○, ●, ●] ++ r)

/-- `v` is `u` with one more hole at one end. -/
def Pad (u v : List Bool) : Prop := v = [○] ++ u ∨ v = u ++ [○]

/-- Reverse moves generate exactly the solvable strips from the strips with one peg. -/
def ReverseMovesGenerateStrips : Prop :=
  ∀ u : List Bool, Solvable (.strip u.length) (position u) ↔ ∃ v, v.count ● = 1 ∧ Steps Unjump v u

/-- With padding and trimming, they generate exactly the boards solvable on the line from `1`. -/
def ReverseMovesGenerateLine : Prop :=
  ∀ u : List Bool, Solvable .line (position u) ↔
    Steps (fun v w => Unjump v w ∨ Pad v w ∨ Pad w v) [●] u

/-! ## Linear invariants -/

/-- The sum of `f` over the pegs in the first `n` cells. -/
def total {α : Type} [Add α] [OfNat α 0] (f : Int → α) (p : Position) : Nat → α
  | 0 => 0
  | n + 1 => total f p n + if p n then f n else 0

/-- Labels whose sum no jump changes modulo `m` keep their sum. With `m = 0` that is equality. -/
def LabelingsAreSound : Prop :=
  ∀ (n : Nat) (m : Int) (label : Int → Int) (p q : Position),
    (∀ x : Int, 0 ≤ x → x + 2 < n →
      m ∣ label x + label (x + 1) - label (x + 2) ∧ m ∣ label (x + 2) + label (x + 1) - label x) →
    Reaches (.strip n) p q → m ∣ total label p n - total label q n

/-- Weights whose sum no jump raises (a pagoda function) weigh a goal no more than its start. -/
def WeightsAreSound : Prop :=
  ∀ (n : Nat) (weight : Int → Rat) (p q : Position),
    (∀ x : Int, 0 ≤ x → x + 2 < n →
      weight (x + 2) ≤ weight x + weight (x + 1) ∧ weight x ≤ weight (x + 2) + weight (x + 1)) →
    Reaches (.strip n) p q → total weight q n ≤ total weight p n

end Pegproof
