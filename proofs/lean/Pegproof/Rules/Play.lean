import Pegproof.Rules.Walk

/-!
# From the equation to solvability

If `W = goals ∪ { u : u → u' in one move, and u' ∈ W }`, then `W` holds every solvable board, by
induction on the moves. Where play ends it holds nothing else.
-/

namespace Pegproof.Rules

/-- Each rule covers a cell, keeps the length, and writes only the game's letters. -/
def Game.Proper (game : Game) : Prop :=
  ∀ rule ∈ game.rules, rule.1 ≠ [] ∧ rule.2.length = rule.1.length ∧ ∀ a ∈ rule.2, a < game.letters

instance (game : Game) : Decidable game.Proper := by unfold Game.Proper; infer_instance

variable {game : Game} {u v : Word}

theorem Game.Move.over (h : game.Move u v) (proper : game.Proper) (over : Over game.letters u) :
    Over game.letters v := by
  cases h with
  | inside _ _ rule | across _ _ rule =>
    have : Over game.letters _ := (proper _ rule).2.2
    simp_all

/-- Why play ends: a move lowers the weight, or keeps it and lowers the word as a numeral. -/
structure Ending where
  /-- For each letter. -/
  weights : List Nat
  /-- The digit of each letter, if there is an order. -/
  ranks : List Nat
  fromRight : Bool

namespace Ending

variable (e : Ending)

def weight (u : Word) : Nat := (u.map (e.weights.getD · 0)).sum

/-- With the least significant digit first. -/
def numeral : Word → Nat
  | [] => 0
  | a :: u => e.ranks.getD a 0 + (e.ranks.length + 1) * numeral u

def value (u : Word) : Nat := e.numeral (if e.fromRight then u else u.reverse)

/-- A move across the seam changes both ends of the word, so an order says nothing of a ring. -/
def Lowers (isRing : Bool) (u v : Word) : Prop :=
  e.weight v < e.weight u ∨ isRing = false ∧ e.weight v = e.weight u ∧ e.value v < e.value u

def Holds (game : Game) : Prop := ∀ rule ∈ game.rules, e.Lowers game.isRing rule.1 rule.2

instance : Decidable (e.Holds game) := by unfold Holds Lowers; infer_instance

variable {e}

theorem weight_append : e.weight (u ++ v) = e.weight u + e.weight v := by simp [weight]

theorem numeral_append :
    e.numeral (u ++ v) = e.numeral u + (e.ranks.length + 1) ^ u.length * e.numeral v := by
  induction u with
  | nil => simp [numeral]
  | cons a u ih =>
    simp only [List.cons_append, numeral, ih, List.length_cons, Nat.pow_succ', Nat.mul_add,
      Nat.mul_assoc, Nat.add_assoc]

theorem numeral_lt (l r : Word) (lengths : v.length = u.length) (h : e.numeral v < e.numeral u) :
    e.numeral (l ++ (v ++ r)) < e.numeral (l ++ (u ++ r)) := by
  simp only [numeral_append, lengths]
  exact Nat.add_lt_add_left (Nat.mul_lt_mul_of_pos_left (by omega) (Nat.pow_pos (by omega))) _

theorem value_lt (l r : Word) (lengths : v.length = u.length) (h : e.value v < e.value u) :
    e.value (l ++ v ++ r) < e.value (l ++ u ++ r) := by
  cases side : e.fromRight <;> simp [value, side] at h ⊢ <;> exact numeral_lt _ _ (by simpa) h

theorem lowers (h : e.Holds game) (proper : game.Proper) (move : game.Move u v) :
    e.Lowers game.isRing u v := by
  cases move with
  | inside l r rule =>
    have := h _ rule
    have := value_lt (e := e) l r (proper _ rule).2.1
    grind [Lowers, weight_append]
  | across _ ring rule =>
    have := h _ rule
    grind [Lowers, weight_append]

end Ending

variable {W : Word → Prop}

/-- The right-hand side of the equation. -/
def Game.Unfolds (game : Game) (W : Word → Prop) (u : Word) : Prop :=
  game.goal.Matches u ∨ ∃ v, game.Move u v ∧ W v

theorem Game.Solvable.mem (h : game.Solvable u) (proper : game.Proper)
    (closed : ∀ u, Over game.letters u → game.Unfolds W u → W u) (over : Over game.letters u) :
    W u := by
  obtain ⟨v, steps, goal⟩ := h
  induction steps with
  | refl => exact closed _ over (.inl goal)
  | head move _ ih => exact closed _ over (.inr ⟨_, move, ih (move.over proper over) goal⟩)

theorem Ending.solvable {e : Ending} (ends : e.Holds game) (proper : game.Proper)
    (unfolds : ∀ u, Over game.letters u → W u → game.Unfolds W u) (u : Word)
    (over : Over game.letters u) (member : W u) : game.Solvable u := by
  obtain goal | ⟨v, move, next⟩ := unfolds u over member
  · exact ⟨u, .refl u, goal⟩
  · have := lowers ends proper move
    obtain ⟨w, steps, goal⟩ := solvable ends proper unfolds v (move.over proper over) next
    exact ⟨w, .head move steps, goal⟩
termination_by (e.weight u, e.value u)
decreasing_by grind [Lowers]

end Pegproof.Rules
