import Pegproof.Basic

/-!
# Solvable boards, by computation

A solution is the list of the cells that are jumped over; the position settles each direction.
Positions are held as bits of a number, on which the kernel is fast. Each theorem at the end has one
hypothesis, which an exported file discharges with `decide +kernel`.
-/

namespace Pegproof

/-- Bit `i` is cell `i - 1`, since a peg can land on cell `-1`. -/
def ofBits (n : Nat) : Position := fun x => -1 ≤ x && n.testBit (x + 1).toNat

def toBits : List Bool → Nat
  | [] => 0
  | c :: u => 2 * toBits u + c.toNat

theorem testBit_toBits (u : List Bool) (i : Nat) : (toBits u).testBit i = u.getD i ○ := by
  induction u generalizing i with
  | nil => simp [toBits]
  | cons c u ih =>
    cases i with
    | zero => cases c <;> simp [toBits]
    | succ i =>
      have half : toBits (c :: u) / 2 = toBits u := by cases c <;> simp [toBits] <;> omega
      simp [Nat.testBit_succ, half, ih]

theorem ofBits_toBits (u : List Bool) : ofBits (toBits u) = shift 1 (position u) := by
  funext x
  simp only [ofBits, testBit_toBits, shift, position, lay]
  split
  · simp [show ¬ -1 ≤ x by omega]
  · simp [show -1 ≤ x by omega]

theorem ofBits_typed (u : List Bool) : ofBits (toBits (○ :: u)) = position u := by
  simp [ofBits_toBits, position_hole_cons]

def Board.hasRoom (over : Nat) : Board → Bool
  | .line => true
  | .strip length => Nat.ble 1 over && Nat.ble (over + 2) length

def legal (board : Board) (n over : Nat) : Bool :=
  board.hasRoom over && n.testBit (over + 1) && (n.testBit over != n.testBit (over + 2))

def flip (n over : Nat) : Nat := n ^^^ (7 <<< over)

theorem ofBits_flip (n over : Nat) (y : Int) :
    ofBits (flip n over) y = if over - 1 ≤ y ∧ y ≤ over + 1 then !ofBits n y else ofBits n y := by
  have seven (i : Nat) : Nat.testBit 7 i = decide (i < 3) := Nat.testBit_two_pow_sub_one 3 i
  simp only [ofBits, flip, Nat.testBit_xor, Nat.testBit_shiftLeft, seven]
  cases n.testBit (y + 1).toNat <;> split <;> simp <;> grind

theorem legal_sound {board : Board} {n over : Nat} (h : legal board n over = true) :
    Jump board (ofBits n) (ofBits (flip n over)) := by
  simp only [legal, Bool.and_eq_true, bne_iff_ne] at h
  obtain ⟨⟨room, middle⟩, ends⟩ := h
  have has (x : Int) (near : over - 1 ≤ x ∧ x ≤ over + 1) : board.Has x := by
    cases board <;> simp [Board.Has, Board.hasRoom] at room ⊢
    omega
  have bit (i : Nat) : n.testBit i = ofBits n (i - 1) := by
    simp [ofBits, show (-1 : Int) ≤ i - 1 by omega]
  rw [bit] at middle
  rw [bit, bit] at ends
  clear bit
  cases left : ofBits n (over - 1)
  · exact ⟨over + 1, -1, .inr rfl, has _ (by omega), has _ (by omega), by grind, by grind, by grind,
      funext fun y => by rw [ofBits_flip]; grind⟩
  · exact ⟨over - 1, 1, .inl rfl, has _ (by omega), has _ (by omega), by grind, by grind, by grind,
      funext fun y => by rw [ofBits_flip]; grind⟩

/-- Whether the jumps lead from `n` to `goal`. The match makes the lazy kernel compute each position. -/
def replay (board : Board) (goal : Nat) : List Nat → Nat → Bool
  | [], n => n == goal
  | over :: rest, n =>
    match legal board n over, flip n over + 1 with
    | true, next + 1 => replay board goal rest next
    | _, _ => false

variable {board : Board} {u : List Bool}

theorem replay_sound {goal n : Nat} {jumps : List Nat} (h : replay board goal jumps n = true) :
    Reaches board (ofBits n) (ofBits goal) := by
  induction jumps generalizing n with
  | nil => exact eq_of_beq h ▸ .refl _
  | cons over rest ih =>
    cases ok : legal board n over <;> simp only [replay, ok] at h
    · contradiction
    · exact .head (legal_sound ok) (ih h)

theorem solve_finish {cell : Int} (jumps : List Nat)
    (h : (-1 ≤ cell && replay board (2 ^ (cell + 1).toNat) jumps (toBits (○ :: u))) = true) :
    Reaches board (position u) (pegAt cell) := by
  rw [Bool.and_eq_true, decide_eq_true_eq] at h
  have last : ofBits (2 ^ (cell + 1).toNat) = pegAt cell := by
    funext x
    have := h.1
    rw [Bool.eq_iff_iff]
    simp only [ofBits, pegAt, Nat.testBit_two_pow, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq]
    omega
  simpa only [ofBits_typed, last] using replay_sound h.2

def agrees : List (Option Bool) → List Bool → Bool
  | [], [] => true
  | wanted :: pattern, c :: v => wanted != some (!c) && agrees pattern v
  | _, _ => false

theorem agrees_sound {pattern : List (Option Bool)} {v : List Bool} (h : agrees pattern v = true) :
    Matches pattern (position v) := by
  fun_induction agrees pattern v with
  | case1 => simp [Matches]
  | case2 wanted pattern b v ih =>
    simp only [Bool.and_eq_true, bne_iff_ne] at h
    intro x c
    rw [lay_cons, position_cons]
    split
    · cases b <;> cases c <;> grind
    · exact ih h.2 _ c
  | case3 => contradiction

/-- `v` is the last position. -/
theorem solve_pattern {pattern : List (Option Bool)} (jumps : List Nat) (v : List Bool)
    (h : (agrees pattern v && replay board (toBits (○ :: v)) jumps (toBits (○ :: u))) = true) :
    CanMatch board (position u) pattern := by
  rw [Bool.and_eq_true] at h
  exact ⟨_, by simpa only [ofBits_typed] using replay_sound h.2, agrees_sound h.1⟩

/-- `v` is the last position, from cell `-1` on. -/
theorem solve_leave {k : Nat} (jumps : List Nat) (v : List Bool)
    (h : (v.count ● == k && replay board (toBits v) jumps (toBits (○ :: u))) = true) :
    CanLeave board (position u) k := by
  rw [Bool.and_eq_true, beq_iff_eq] at h
  have reaches := replay_sound h.2
  rw [ofBits_typed, ofBits_toBits] at reaches
  exact ⟨_, reaches, h.1 ▸ (hasPegs_position v).shift 1⟩

end Pegproof
