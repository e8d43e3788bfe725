import Pegproof.Rules.Walk

/-! A table again, in a form that the kernel reads quickly. -/

namespace Pegproof.Rules

/-- A set as the bits of a number, on which the kernel is quick. -/
def mask : List Nat → Nat
  | [] => 0
  | x :: rest => Nat.lor (Nat.pow 2 x) (mask rest)

theorem testBit_mask {set : List Nat} {x : Nat} : (mask set).testBit x = true ↔ x ∈ set := by
  induction set with
  | nil => simp [mask]
  | cons y rest ih =>
    show (2 ^ y ||| mask rest).testBit x = true ↔ _
    simp [Nat.testBit_two_pow, ih, eq_comm (a := y)]

structure Lookup where
  size : Nat
  /-- The state that accepts nothing, or `size` if there is none. -/
  sink : Nat
  rows : Tree (Bool × List Nat)

namespace Lookup

def dfa (L : Lookup) : Dfa where
  next s a := bif s.beq L.sink then s else Nat.mod ((L.rows.get s).2.getD a 0) L.size
  final s := !s.beq L.sink && (L.rows.get s).1

def copies (L : Lookup) (letters : Nat) (table : Table) : Bool :=
  0 < L.size && L.size = table.next.length && table.next.zipIdx.all fun (row, s) =>
    L.dfa.final s == (mask table.accepting).testBit s &&
      (List.range letters).all fun a => (L.dfa.next s a).beq (row.getD a 0)

variable {L : Lookup} {k : Nat} {table : Table}

theorem hopeless (u : Word) : ¬ L.dfa.Accepts L.sink u := by
  induction u <;> simp_all [dfa]

theorem next_lt {s : Nat} (h : s < L.size) (a : Nat) : L.dfa.next s a < L.size := by
  simp only [dfa]
  cases s.beq L.sink
  · exact Nat.mod_lt _ (by omega)
  · exact h

theorem size_pos (h : L.copies k table = true) : 0 < L.size := by grind [copies]

theorem accepts (h : L.copies k table = true) {u : Word} (over : Over k u) :
    table.Accepts u ↔ L.dfa.Accepts 0 u := by
  simp only [copies, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  obtain ⟨⟨start, size⟩, rows⟩ := h
  have row (s) (h : s < L.size) := rows (table.next.getD s [], s)
    (by simp [List.mem_zipIdx_iff_getElem?, size ▸ h])
  suffices ∀ s < L.size, u.foldl (fun s a => (table.next.getD s []).getD a 0) s ∈ table.accepting ↔
      L.dfa.Accepts s u from this 0 start
  induction u with
  | nil => exact fun s h => by simp [eq_of_beq (row s h).1, testBit_mask]
  | cons a u ih =>
    intro s h
    rw [over_cons] at over
    rw [List.foldl_cons, ← Nat.eq_of_beq_eq_true ((row s h).2 a (List.mem_range.2 over.1))]
    exact ih over.2 _ (next_lt h a)

end Lookup

end Pegproof.Rules
