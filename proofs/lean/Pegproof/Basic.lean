import Pegproof.Spec

/-! Small facts about `Steps`, `lay` and `HasPegs`. -/

namespace Pegproof

namespace Steps
variable {α β : Type} {r : α → α → Prop} {s : β → β → Prop} {a b c : α}

theorem single (h : r a b) : Steps r a b := .head h (.refl b)

theorem trans (h : Steps r a b) (h' : Steps r b c) : Steps r a c := by
  induction h with
  | refl => exact h'
  | head first _ ih => exact .head first (ih h')

theorem tail (h : Steps r a b) (last : r b c) : Steps r a c := h.trans (single last)

theorem map (f : α → β) (hf : ∀ a b, r a b → s (f a) (f b)) (h : Steps r a b) :
    Steps s (f a) (f b) := by
  induction h with
  | refl => exact .refl _
  | head first _ ih => exact .head (hf _ _ first) ih

theorem reverse {r' : α → α → Prop} (hr : ∀ a b, r a b → r' b a) (h : Steps r a b) :
    Steps r' b a := by
  induction h with
  | refl => exact .refl _
  | head first _ ih => exact ih.tail (hr _ _ first)

theorem invariant (P : α → Prop) (keeps : ∀ a b, r a b → P a → P b) (h : Steps r a b) :
    P a → P b := by
  induction h with
  | refl => exact id
  | head first _ ih => exact ih ∘ keeps _ _ first

end Steps

section
variable {α : Type} (outside : α)

theorem lay_outside (u : List α) (x : Int) (h : x < 0 ∨ u.length ≤ x) :
    lay outside u x = outside := by
  grind [lay]

@[simp] theorem lay_nil (x : Int) : lay outside [] x = outside := by simp [lay]

theorem lay_cons (c : α) (u : List α) (x : Int) :
    lay outside (c :: u) x = if x = 0 then c else lay outside u (x - 1) := by
  by_cases h : 0 < x
  · have index : x.toNat = (x - 1).toNat + 1 := by omega
    rw [lay, lay, if_neg (by omega), if_neg (by omega), if_neg (by omega), index]
    rfl
  · by_cases zero : x = 0
    · simp [lay, zero]
    · rw [if_neg zero, lay_outside _ _ _ (by omega), lay_outside _ _ _ (by omega)]

theorem lay_cons_outside (u : List α) (x : Int) :
    lay outside (outside :: u) x = lay outside u (x - 1) := by
  rw [lay_cons]
  split
  · rw [lay_outside _ _ _ (by omega)]
  · rfl

theorem lay_append_outside (u : List α) : lay outside (u ++ [outside]) = lay outside u := by
  funext x
  grind [lay]

theorem lay_natCast (u : List α) (i : Nat) : lay outside u i = u.getD i outside := by
  grind [lay]

end

@[simp] theorem position_nil (x : Int) : position [] x = ○ := lay_nil ..

theorem position_cons (c : Bool) (u : List Bool) (x : Int) :
    position (c :: u) x = if x = 0 then c else position u (x - 1) := lay_cons ..

theorem position_inside {u : List Bool} {x : Int} (h : position u x = true) :
    0 ≤ x ∧ x < u.length := by
  have := lay_outside ○ u x
  unfold position at h
  grind

theorem position_injective {u v : List Bool} (hl : u.length = v.length)
    (h : position u = position v) : u = v := by
  refine List.ext_getElem hl fun i hu hv => ?_
  simpa [position, lay_natCast, hu, hv] using congrFun h i

/-- The position seen from `k` cells further right. -/
def shift (k : Int) (p : Position) : Position := fun x => p (x + k)

@[simp] theorem shift_zero (p : Position) : shift 0 p = p := by
  funext x
  simp [shift]

@[simp] theorem shift_shift (j k : Int) (p : Position) : shift j (shift k p) = shift (j + k) p := by
  funext x
  simp [shift, Int.add_assoc]

theorem shift_pegAt (k cell : Int) : shift k (pegAt cell) = pegAt (cell - k) := by
  funext x
  grind [shift, pegAt]

theorem position_hole_cons (u : List Bool) : position (○ :: u) = shift (-1) (position u) :=
  funext (lay_cons_outside ○ u)

theorem position_append_hole (u : List Bool) : position (u ++ [○]) = position u :=
  lay_append_outside ○ u

theorem HasPegs.unique {p : Position} {j k : Nat} (hj : HasPegs p j) (hk : HasPegs p k) :
    j = k := by
  obtain ⟨s, hs, rfl, ms⟩ := hj
  obtain ⟨t, ht, rfl, mt⟩ := hk
  exact ((List.perm_ext_iff_of_nodup hs ht).2 fun x => (ms x).symm.trans (mt x)).length_eq

theorem HasPegs.shift {p : Position} {n : Nat} (h : HasPegs p n) (k : Int) :
    HasPegs (shift k p) n := by
  obtain ⟨s, hs, rfl, ms⟩ := h
  refine ⟨s.map (· - k), hs.map _ (by omega), by simp, fun x => ?_⟩
  rw [Pegproof.shift, ms, List.mem_map]
  exact ⟨fun h => ⟨_, h, by omega⟩, by grind⟩

theorem hasPegs_position (u : List Bool) : HasPegs (position u) (u.count ●) := by
  induction u with
  | nil => exact ⟨[], by simp⟩
  | cons c u ih =>
    have rest := ih.shift (-1)
    cases c
    · simpa [position_hole_cons] using rest
    · obtain ⟨s, hs, hl, ms⟩ := rest
      have fresh : 0 ∉ s := fun h => by have := position_inside ((ms 0).2 h); omega
      refine ⟨0 :: s, by simp [fresh, hs], by simp [hl], fun x => ?_⟩
      have := ms x
      grind [position_cons, shift]

theorem hasPegs_one {p : Position} : HasPegs p 1 ↔ ∃ cell, p = pegAt cell := by
  constructor
  · rintro ⟨s, -, hl, ms⟩
    obtain ⟨cell, rfl⟩ := List.length_eq_one_iff.1 hl
    exact ⟨cell, funext fun x => by have := ms x; grind [pegAt]⟩
  · rintro ⟨cell, rfl⟩
    exact ⟨[cell], by simp [pegAt]⟩

theorem solvable_iff_canLeave {board : Board} {p : Position} :
    Solvable board p ↔ CanLeave board p 1 := by
  simp only [Solvable, CanLeave, hasPegs_one]
  grind

end Pegproof
