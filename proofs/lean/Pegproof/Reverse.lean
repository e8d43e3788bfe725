import Pegproof.Margin
import Pegproof.Words

/-! Reverse moves generate the solvable boards. On the line, this rests on the margin lemma. -/

namespace Pegproof

variable {u v : List Bool}

theorem unjump_iff : Unjump v u ↔ Rewrite u v := by
  constructor
  · rintro (⟨l, r⟩ | ⟨l, r⟩) <;> induction l <;> constructor <;> assumption
  · intro h
    induction h with
    | right r => exact .right [] r
    | left r => exact .left [] r
    | skip c _ ih =>
      obtain ⟨l, r⟩ | ⟨l, r⟩ := ih
      · exact .right (c :: l) r
      · exact .left (c :: l) r

theorem solvable_strip :
    Solvable (.strip u.length) (position u) ↔ ∃ v, v.count ● = 1 ∧ Steps Unjump v u := by
  simp only [solvable_iff_canLeave, CanLeave, reaches_strip]
  constructor
  · rintro ⟨_, ⟨v, h, rfl⟩, one⟩
    exact ⟨v, (hasPegs_position v).unique one, h.reverse fun _ _ => unjump_iff.2⟩
  · rintro ⟨v, one, h⟩
    exact ⟨_, ⟨v, h.reverse fun _ _ => unjump_iff.1, rfl⟩, one ▸ hasPegs_position v⟩

abbrev Generates : List Bool → List Bool → Prop := Steps fun v w => Unjump v w ∨ Pad v w ∨ Pad w v

theorem generates_holes (u : List Bool) (holes : v.count ● = 0) : Generates u (u ++ v) := by
  induction v generalizing u with
  | nil => simpa using .refl u
  | cons c v ih =>
    obtain ⟨rfl, rest⟩ : c = ○ ∧ v.count ● = 0 := by grind
    exact .head (.inr (.inl (.inr rfl))) (by simpa using ih (u ++ [○]) rest)

theorem generates_one_peg (one : v.count ● = 1) : Generates [●] v := by
  induction v with
  | nil => simp at one
  | cons c v ih =>
    cases c
    · exact (ih (by simpa using one)).tail (.inr (.inl (.inl rfl)))
    · exact generates_holes [●] (by simpa using one)

theorem Solvable.shift {p : Position} (h : Solvable .line p) (k : Int) :
    Solvable .line (shift k p) :=
  let ⟨cell, h⟩ := h
  ⟨cell - k, shift_pegAt k cell ▸ h.shift k⟩

theorem Pad.solvable (h : Pad u v) : Solvable .line (position u) ↔ Solvable .line (position v) := by
  obtain rfl | rfl := h
  · rw [List.singleton_append, position_hole_cons]
    exact ⟨(·.shift (-1)), fun h => by simpa using h.shift 1⟩
  · rw [position_append_hole]

theorem solvable_line : Solvable .line (position u) ↔ Generates [●] u := by
  constructor
  · rintro ⟨cell, h⟩
    obtain ⟨v, one, back⟩ := (solvable_strip (u := [○] ++ u ++ [○])).1
      ⟨_, by simpa [shift_pegAt] using reaches_line.1 h⟩
    have padded : Generates [●] ([○] ++ u ++ [○]) :=
      (generates_one_peg one).trans (back.map id fun _ _ => .inl)
    exact (padded.tail (.inr (.inr (.inr rfl)))).tail (.inr (.inr (.inl rfl)))
  · refine fun h => h.invariant (fun u => Solvable .line (position u)) ?_
      (solvable_iff_canLeave.2 ⟨_, .refl _, hasPegs_position [●]⟩)
    rintro v w (back | pad | trim) solvable
    · obtain ⟨cell, rest⟩ := solvable
      exact ⟨cell, (Reaches.on_line (.single (unjump_iff.1 back).jump)).trans rest⟩
    · exact pad.solvable.1 solvable
    · exact trim.solvable.2 solvable

end Pegproof
