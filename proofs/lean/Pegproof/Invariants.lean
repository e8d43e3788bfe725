import Pegproof.Basic

/-! A jump adds the same amount to a `total` wherever the other pegs are. -/

namespace Pegproof

variable {p q : Position} {n : Nat}

theorem Jump.total {α : Type} [Lean.Grind.CommRing α] (f : Int → α) (h : Jump (.strip n) p q) :
    ∃ (x : Int) (loss : α), 0 ≤ x ∧ x + 2 < n ∧ total f p n = total f q n + loss ∧
      (loss = f x + f (x + 1) - f (x + 2) ∨ loss = f (x + 2) + f (x + 1) - f x) := by
  obtain ⟨x, d, hd, hx, ht, source, over, target, after⟩ := h
  simp only [Board.Has] at hx ht
  have partial_sums (k : Nat) : Pegproof.total f p k = Pegproof.total f q k +
      ((if x < k then f x else 0) + (if x + d < k then f (x + d) else 0) -
        if x + 2 * d < k then f (x + 2 * d) else 0) := by
    induction k with
    | zero => grind [Pegproof.total]
    | succ k ih =>
      have := congrFun after k
      simp only [Pegproof.total, ih]
      clear after ih
      grind (splits := 30)
  have whole := partial_sums n
  rw [if_pos (by omega), if_pos (by omega), if_pos (by omega)] at whole
  clear partial_sums after
  obtain rfl | rfl := hd
  · exact ⟨x, _, by omega, by omega, whole, .inl (by grind)⟩
  · exact ⟨x - 2, _, by omega, by omega, whole, .inr (by grind)⟩

theorem Reaches.labeling {m : Int} {label : Int → Int} (h : Reaches (.strip n) p q)
    (kept : ∀ x : Int, 0 ≤ x → x + 2 < n →
      m ∣ label x + label (x + 1) - label (x + 2) ∧ m ∣ label (x + 2) + label (x + 1) - label x) :
    m ∣ total label p n - total label q n := by
  induction h with
  | refl => simp
  | @head p q _ jump _ ih =>
    obtain ⟨x, loss, low, high, sum, change⟩ := jump.total label
    replace sum : total label p n = total label q n + loss := sum
    obtain ⟨⟨a, _⟩, ⟨b, _⟩⟩ := kept x low high
    obtain ⟨c, _⟩ := ih
    obtain _ | _ := change
    · exact ⟨a + c, by grind⟩
    · exact ⟨b + c, by grind⟩

theorem Reaches.weights {weight : Int → Rat} (h : Reaches (.strip n) p q)
    (pagoda : ∀ x : Int, 0 ≤ x → x + 2 < n →
      weight (x + 2) ≤ weight x + weight (x + 1) ∧ weight x ≤ weight (x + 2) + weight (x + 1)) :
    total weight q n ≤ total weight p n := by
  induction h with
  | refl => exact Rat.le_refl
  | @head p q _ jump _ ih =>
    obtain ⟨x, loss, low, high, sum, change⟩ := jump.total weight
    replace sum : total weight p n = total weight q n + loss := sum
    have := pagoda x low high
    grind

end Pegproof
