import Pegproof.Basic

/-! The game on a strip is a rewriting system on words, which is the form that automata read. -/

namespace Pegproof

/-- One jump, on a word. -/
inductive Rewrite : List Bool → List Bool → Prop
  | right (r : List Bool) : Rewrite (● :: ● :: ○ :: r) (○ :: ○ :: ● :: r)
  | left (r : List Bool) : Rewrite (○ :: ● :: ● :: r) (● :: ○ :: ○ :: r)
  | skip (c : Bool) {u v : List Bool} : Rewrite u v → Rewrite (c :: u) (c :: v)

variable {u v : List Bool}

theorem Rewrite.length (h : Rewrite u v) : v.length = u.length := by
  induction h <;> simp [*]

theorem Rewrite.count (h : Rewrite u v) : v.count ● < u.count ● := by
  induction h <;> grind

theorem rewrites_length (h : Steps Rewrite u v) : v.length = u.length :=
  h.invariant (·.length = u.length) (fun _ _ step => step.length.trans) rfl

theorem rewrites_count (h : Steps Rewrite u v) : v.count ● ≤ u.count ● :=
  h.invariant (·.count ● ≤ u.count ●) (fun _ _ step _ => by have := step.count; omega)
    (Nat.le_refl _)

theorem Rewrite.jump (h : Rewrite u v) : Jump (.strip u.length) (position u) (position v) := by
  induction h with
  | right r =>
    refine ⟨0, 1, ?_⟩
    simp only [funext_iff, position_cons, Board.Has]
    grind
  | left r =>
    refine ⟨2, -1, ?_⟩
    simp only [funext_iff, position_cons, Board.Has]
    grind
  | skip c _ ih =>
    obtain ⟨x, d, hd, hx, ht, source, over, target, after⟩ := ih
    refine ⟨x + 1, d, ?_⟩
    simp only [funext_iff, position_cons, Board.Has, after] at hx ht ⊢
    grind

/-- Either jump flips three neighbouring cells, here those from `i` on. -/
theorem rewrite_at (i : Nat) (u : List Bool) (room : i + 2 < u.length)
    (over : position u (i + 1) = true) (ends : position u i ≠ position u (i + 2)) :
    ∃ v, Rewrite u v ∧
      ∀ y, position v y = if i ≤ y ∧ y ≤ i + 2 then !position u y else position u y := by
  induction i generalizing u with
  | zero =>
    obtain _ | ⟨a, _ | ⟨b, _ | ⟨c, r⟩⟩⟩ := u <;> try (simp at room; done)
    obtain rfl : b = ● := by simpa [position_cons] using over
    cases a <;> cases c <;> simp [position_cons] at ends
    · exact ⟨_, .left r, by simp only [position_cons]; grind⟩
    · exact ⟨_, .right r, by simp only [position_cons]; grind⟩
  | succ i ih =>
    obtain _ | ⟨c, u⟩ := u
    · simp at room
    simp only [position_cons] at over ends
    obtain ⟨v, step, flipped⟩ := ih u (by grind) (by grind) (by grind)
    exact ⟨_, .skip c step, by simp only [position_cons, flipped]; grind⟩

theorem Jump.rewrite {q : Position} (h : Jump (.strip u.length) (position u) q) :
    ∃ v, Rewrite u v ∧ q = position v := by
  obtain ⟨x, d, hd, hx, ht, source, over, target, rfl⟩ := h
  simp only [Board.Has] at hx ht
  obtain ⟨i, hi⟩ : ∃ i : Nat, i = x + d - 1 := ⟨(x + d - 1).toNat, by omega⟩
  obtain ⟨v, step, flipped⟩ := rewrite_at i u (by omega) (by grind) (by grind)
  exact ⟨v, step, funext fun y => by rw [flipped]; grind⟩

theorem reaches_strip {q : Position} :
    Reaches (.strip u.length) (position u) q ↔ ∃ v, Steps Rewrite u v ∧ q = position v := by
  constructor
  · refine fun h => h.invariant (fun q => ∃ v, Steps Rewrite u v ∧ q = position v) ?_
      ⟨u, .refl u, rfl⟩
    rintro _ q jump ⟨v, before, rfl⟩
    rw [← rewrites_length before] at jump
    obtain ⟨w, step, rfl⟩ := jump.rewrite
    exact ⟨w, before.tail step, rfl⟩
  · rintro ⟨v, h, rfl⟩
    induction h with
    | refl => exact .refl _
    | head step _ ih => exact .head step.jump (step.length ▸ ih)

end Pegproof
