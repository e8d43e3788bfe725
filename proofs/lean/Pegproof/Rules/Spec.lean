import Pegproof.Spec

/-!
# Any rules, on strips and rings: the words of a theorem from `classify`

This file holds every definition that a reader of such a theorem has to trust, beside `Steps`
(zero or more steps) from `Pegproof/Spec.lean`. It proves nothing.
-/

namespace Pegproof.Rules

/-- What each cell holds, from the left: 0 for a hole, and then each kind of piece. -/
abbrev Word := List Nat

/-- A regular expression. -/
inductive Pattern
  | empty
  | oneOf (letters : List Nat)
  | append (first second : Pattern)
  | either (first second : Pattern)
  | star (part : Pattern)
  deriving DecidableEq

scoped infixr:65 " ⬝ " => Pattern.append
scoped infixr:60 " ∥ " => Pattern.either

inductive Pattern.Matches : Pattern → Word → Prop
  | empty : Matches .empty []
  | oneOf {letters a} : a ∈ letters → Matches (.oneOf letters) [a]
  | append {p q u v} : Matches p u → Matches q v → Matches (p ⬝ q) (u ++ v)
  | first {p q u} : Matches p u → Matches (p ∥ q) u
  | second {p q u} : Matches q u → Matches (p ∥ q) u
  | stop {p} : Matches (.star p) []
  | again {p u v} : Matches p u → Matches (.star p) v → Matches (.star p) (u ++ v)

structure Game where
  letters : Nat
  /-- Some consecutive cells before a move and after it. A mirror image is a rule of its own. -/
  rules : List (Word × Word)
  isRing : Bool
  goal : Pattern

/-- The word uses only the first so many letters. -/
def Over (letters : Nat) (u : Word) : Prop := ∀ a ∈ u, a < letters

inductive Game.Move (game : Game) : Word → Word → Prop
  | inside {before after} (left right : Word) : (before, after) ∈ game.rules →
      Move game (left ++ before ++ right) (left ++ after ++ right)
  /-- On a ring, a rule may begin on the last cells and end on the first. -/
  | across {b₁ b₂ a₁ a₂} (middle : Word) : game.isRing → (b₁ ++ b₂, a₁ ++ a₂) ∈ game.rules →
      b₁.length = a₁.length → b₁ ≠ [] → b₂ ≠ [] → Move game (b₂ ++ middle ++ b₁) (a₂ ++ middle ++ a₁)

def Game.Solvable (game : Game) (u : Word) : Prop :=
  ∃ v, Steps game.Move u v ∧ game.goal.Matches v

/-- Some board of the family has `n` cells and is solvable. -/
def Game.SolvableAt (game : Game) (family : Pattern) (n : Nat) : Prop :=
  ∃ u, Over game.letters u ∧ u.length = n ∧ family.Matches u ∧ game.Solvable u

/-- A deterministic automaton. It starts in state 0. -/
structure Table where
  /-- A row for each state, with an entry for each letter. -/
  next : List (List Nat)
  accepting : List Nat

def Table.Accepts (table : Table) (u : Word) : Prop :=
  u.foldl (fun state a => (table.next.getD state []).getD a 0) 0 ∈ table.accepting

end Pegproof.Rules
