import Pegproof.Rules.Lookup

/-!
# The lengths of the words that two automata both accept

Forgetting the letters leaves an automaton with one letter, whose walk comes round to a set that
it has met before.
-/

namespace Pegproof.Rules

/-- The number `s + L.size * f` stands for the states `s` of `L` and `f` of `F`. -/
def lengthNfa (k : Nat) (L : Lookup) (F : Dfa) : Nfa Nat where
  letters := 1
  start := [0]
  next x _ := (List.range k).map fun a =>
    L.dfa.next (x % L.size) a + L.size * F.next (x / L.size) a
  same x y := (mask x).beq (mask y)
  same_sound h _ := by rw [← testBit_mask, Nat.eq_of_beq_eq_true h, testBit_mask]

def bothFinal (L : Lookup) (F : Dfa) (x : Nat) : Bool :=
  L.dfa.final (x % L.size) && F.final (x / L.size)

theorem lengthNfa_sound {k : Nat} {L : Lookup} {F : Dfa} {walk : Walk Nat} (size : 0 < L.size)
    (h : (lengthNfa k L F).walks walk = true) (n : Nat) :
    (walk.dfa (bothFinal L F)).Accepts 0 (.replicate n 0) ↔
      ∃ u, Over k u ∧ u.length = n ∧ F.Accepts 0 u ∧ L.dfa.Accepts 0 u := by
  rw [Nfa.walks_sound h fun x w => ∃ u, Over k u ∧ u.length = w.length ∧
    F.Accepts (x / L.size) u ∧ L.dfa.Accepts (x % L.size) u]
  · simp [lengthNfa]
  · intro x
    simp only [List.length_nil, List.length_eq_zero_iff, bothFinal, Bool.and_eq_true]
    exact ⟨fun ⟨_, _, e, f, l⟩ => by subst e; exact ⟨l, f⟩, fun ⟨l, f⟩ => ⟨[], over_nil, rfl, f, l⟩⟩
  · intro x _ w
    have small := L.next_lt (Nat.mod_lt x size)
    have low (a f) : (L.dfa.next (x % L.size) a + L.size * f) % L.size = _ :=
      (Nat.add_mul_mod_self_left ..).trans (Nat.mod_eq_of_lt (small a))
    have high (a f) : (L.dfa.next (x % L.size) a + L.size * f) / L.size = f := by
      rw [Nat.add_mul_div_left _ _ size, Nat.div_eq_of_lt (small a), Nat.zero_add]
    simp only [lengthNfa, List.mem_map, List.mem_range]
    constructor
    · rintro ⟨_ | ⟨a, u⟩, over, length, rest⟩
      · cases length
      rw [over_cons] at over
      exact ⟨_, ⟨a, over.1, rfl⟩, u, over.2, Nat.succ.inj length, by rwa [low, high]⟩
    · rintro ⟨_, ⟨a, letter, rfl⟩, u, over, length, rest⟩
      rw [low, high] at rest
      exact ⟨a :: u, over_cons.2 ⟨letter, over⟩, congrArg (· + 1) length, rest⟩
  · simp [Over, lengthNfa]

/-- A set of lengths that is periodic from `first` on. -/
structure Lengths where
  below : List Nat
  first : Nat
  period : Nat
  residues : List Nat

abbrev Lengths.Has (S : Lengths) (n : Nat) : Prop :=
  n ∈ S.below ∨ n ≥ S.first ∧ n % S.period ∈ S.residues

def Dfa.after (A : Dfa) : Nat → Nat
  | 0 => 0
  | n + 1 => A.next (A.after n) 0

/-- From `lead` on, both `A` and `S` repeat after `cycle` letters, and until then they agree. -/
abbrev Lengths.Fits (S : Lengths) (A : Dfa) (lead cycle : Nat) : Prop :=
  0 < lead ∧ S.first ≤ lead ∧ (∀ n ∈ S.below, n < lead) ∧ 0 < cycle ∧ cycle % S.period = 0 ∧
    A.after (lead + cycle) = A.after lead ∧
    ∀ n ∈ List.range (lead + cycle), 0 < n → A.final (A.after n) = decide (S.Has n)

theorem Lengths.Fits.sound {S : Lengths} {A : Dfa} {lead cycle : Nat} (h : S.Fits A lead cycle)
    {n : Nat} (positive : 0 < n) : A.Accepts 0 (.replicate n 0) ↔ S.Has n := by
  obtain ⟨_, _, below, _, divides, round, early⟩ := h
  have runs (n) : A.run 0 (.replicate n 0) = A.after n := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.replicate_succ', Dfa.run_append, ih]; rfl
  have repeats (i) : A.after (lead + cycle + i) = A.after (lead + i) := by
    induction i with
    | zero => exact round
    | succ i ih => exact congrArg (A.next · 0) ih
  rw [Dfa.Accepts, runs]
  induction n using Nat.strongRecOn with
  | ind n ih =>
    by_cases small : n < lead + cycle
    · rw [early n (List.mem_range.2 small) positive, decide_eq_true_eq]
    obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt small)
    have residue : (lead + cycle + i) % S.period = (lead + i) % S.period := by
      rw [Nat.add_right_comm, ← Nat.add_mod_mod, divides, Nat.add_zero]
    rw [repeats]
    refine (ih (lead + i) (by omega) (by omega)).trans ?_
    simp only [Has, residue]
    have := below (lead + i)
    have := below (lead + cycle + i)
    generalize (lead + i) % S.period = r
    clear ih early divides residue
    grind

end Pegproof.Rules
