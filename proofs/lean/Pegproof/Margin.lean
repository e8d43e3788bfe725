import Pegproof.Basic

/-!
# The margin lemma

The usual proof weighs cells by powers of the golden ratio. This one needs no sums: seen from its
left edge, a position always reads `(?0)* 0`, and a jump needs two neighbouring pegs, so none starts
in that prefix. One that lands on its last hole leaves `100`, and the prefix grows by two cells.
-/

namespace Pegproof

variable {p q : Position}

/-- No peg is left of `edge`, and from `edge` on `p` reads `(?0)* 0`, ending at `hole`. -/
def Guarded (edge : Int) (p : Position) : Prop :=
  ∃ hole, edge ≤ hole ∧ (hole - edge) % 2 = 0 ∧
    ∀ x ≤ hole, p x = true → edge ≤ x ∧ x < hole ∧ (x - edge) % 2 = 0

theorem Jump.guarded {edge : Int} (h : Jump .line p q) : Guarded edge p → Guarded edge q := by
  obtain ⟨x, d, hd, -, -, source, over, -, rfl⟩ := h
  rintro ⟨hole, inside, even, sparse⟩
  have beyond : hole < x ∧ hole < x + d := by
    have := (sparse x · source)
    have := (sparse (x + d) · over)
    omega
  by_cases lands : x + 2 * d = hole
  · exact ⟨hole + 2, by omega, by omega, fun y => by have := sparse y; grind⟩
  · exact ⟨hole, inside, even, fun y => by have := sparse y; grind⟩

theorem left_margin {first : Int} (start : ∀ x, p x = true → first ≤ x) (h : Reaches .line p q)
    (x : Int) (peg : q x = true) : first - 1 ≤ x := by
  obtain ⟨hole, inside, -, sparse⟩ := h.invariant (Guarded (first - 1)) (fun _ _ => Jump.guarded)
    ⟨first - 1, by omega, by omega, fun y _ peg => by have := start y peg; omega⟩
  have := (sparse x · peg)
  omega

theorem Reaches.mirror (h : Reaches .line p q) : Reaches .line (fun x => p (-x)) fun x => q (-x) := by
  refine h.map (fun (p : Position) x => p (-x)) ?_
  rintro p _ ⟨x, d, hd, -, -, source, over, target, rfl⟩
  exact ⟨-x, -d, by omega, trivial, trivial, by grind, by grind, by grind, by grind⟩

theorem Reaches.shift (h : Reaches .line p q) (k : Int) : Reaches .line (shift k p) (shift k q) := by
  refine h.map (Pegproof.shift k) ?_
  rintro p _ ⟨x, d, hd, -, -, source, over, target, rfl⟩
  unfold Pegproof.shift
  exact ⟨x - k, d, hd, trivial, trivial, by grind, by grind, by grind, by grind⟩

theorem Reaches.margin {first last : Int} (h : Reaches .line p q)
    (start : ∀ x, p x = true → first ≤ x ∧ x ≤ last) (x : Int) (peg : q x = true) :
    first - 1 ≤ x ∧ x ≤ last + 1 := by
  have left := left_margin (fun y peg => (start y peg).1) h x peg
  have right := left_margin (first := -last) (fun y peg => by have := start _ peg; omega)
    h.mirror (-x) (by simpa)
  omega

theorem Reaches.on_line {board : Board} (h : Reaches board p q) : Reaches .line p q :=
  h.map id fun _ _ ⟨x, d, hd, _, _, rest⟩ => ⟨x, d, hd, trivial, trivial, rest⟩

/-- A game on the line can be played on any board that holds every peg that it can meet. -/
theorem Reaches.confine {board : Board} (h : Reaches .line p q)
    (inside : ∀ r, Reaches .line p r → ∀ x, r x = true → board.Has x) : Reaches board p q := by
  induction h with
  | refl => exact .refl _
  | head jump _ ih =>
    refine .head ?_ (ih fun r rest => inside r (.head jump rest))
    have after := inside _ (.single jump)
    obtain ⟨x, d, hd, -, -, source, over, target, rfl⟩ := jump
    exact ⟨x, d, hd, inside _ (.refl _) x source, after _ (by grind), source, over, target, rfl⟩

theorem reaches_line {u : List Bool} : Reaches .line (position u) q ↔
    Reaches (.strip (u.length + 2)) (position ([○] ++ u ++ [○])) (shift (-1) q) := by
  rw [position_append_hole, List.singleton_append, position_hole_cons]
  refine ⟨fun h => (h.shift (-1)).confine fun r h x peg => ?_, fun h => ?_⟩
  · have := h.margin (first := 1) (last := u.length)
      (fun y peg => by have := position_inside peg; omega) x peg
    simp only [Board.Has]
    omega
  · simpa using h.on_line.shift 1

end Pegproof
