import Pegproof.TableClosed
import Pegproof.Window

/-!
# Unsolvable boards, by computation

One pass over the start follows the automaton along all goals at once. It keeps, for each state
that some goal has reached, the most pegs that the goal may still use. Each theorem at the end has
one hypothesis, which an exported file discharges with `decide +kernel`.
-/

noncomputable section

namespace Pegproof

/-- A state that rejects and cannot be left. Most letters lead to one. -/
def isDead (s : Nat) : Bool := s ∉ table.accepting ∧ ∀ a b, table.step s a b = s

theorem alive_of_accepts {s : Nat} {u v : List Bool} (h : table.AcceptsFrom s u v) :
    isDead s = false := by
  refine decide_eq_false fun ⟨rejects, stays⟩ => ?_
  induction u generalizing v <;> cases v <;> simp only [Automaton.AcceptsFrom, stays] at h <;> grind

/-- States, each with a budget of pegs. -/
abbrev Frontier := List (Nat × Nat)

namespace Frontier

/-- The inner loop. The kernel unfolds the bare recursor faster than a definition by cases. -/
noncomputable def insert (state budget : Nat) (f : Frontier) : Frontier :=
  f.rec [(state, budget)] fun entry rest inserted =>
    entry.rec fun s k =>
      (s.beq state).rec (entry :: inserted) ((k.ble budget).rec (entry :: rest) ((s, budget) :: rest))

def Offers (f : Frontier) (state pegs : Nat) : Prop := ∃ k, (state, k) ∈ f ∧ pegs ≤ k

theorem offers_cons {f : Frontier} {s k state pegs : Nat} :
    Offers ((s, k) :: f) state pegs ↔ state = s ∧ pegs ≤ k ∨ Offers f state pegs := by
  simp [Offers, or_and_right, exists_or, and_assoc]

theorem offers_insert {f : Frontier} {s k state pegs : Nat} :
    Offers (insert s k f) state pegs ↔ state = s ∧ pegs ≤ k ∨ Offers f state pegs := by
  induction f with
  | nil => exact offers_cons
  | cons entry f ih =>
    obtain ⟨s', k'⟩ := entry
    simp only [insert] at ih ⊢
    cases same : s'.beq s <;> cases more : k'.ble k <;> simp only [offers_cons, ih] <;>
      grind [Nat.beq_eq, Nat.ble_eq]

/-- Where the start's cell `a` and the goal's cell `b` lead, if `wanted` allows `b` and the state is
alive. Its few cases recur, so the kernel computes each only once. -/
def follow (s : Nat) (a b : Bool) (wanted : Option Bool) : Option Nat :=
  if wanted = some (!b) ∨ isDead (table.step s a b) then none else some (table.step s a b)

/-- Reads the start's cell `a`, and each goal cell that `wanted` allows. -/
def advance (a : Bool) (wanted : Option Bool) : Frontier → Frontier
  | [] => []
  | (s, k) :: rest =>
    let hole := match follow s a ○ wanted with
      | some t => insert t k (advance a wanted rest)
      | none => advance a wanted rest
    match follow s a ● wanted, k with
    | some t, k + 1 => insert t k hole
    | _, _ => hole

theorem offers_advance {f : Frontier} {s pegs : Nat} {a b : Bool} {wanted : Option Bool}
    (allowed : wanted ≠ some (!b)) (alive : isDead (table.step s a b) = false)
    (h : Offers f s (pegs + b.toNat)) : Offers (advance a wanted f) (table.step s a b) pegs := by
  have follows : follow s a b wanted = some (table.step s a b) := by simp [follow, allowed, alive]
  induction f with
  | nil => simp [Offers] at h
  | cons entry f ih =>
    obtain ⟨s', k⟩ := entry
    rw [offers_cons] at h
    simp only [advance]
    cases b <;> cases k <;> split <;> split <;> grind [offers_insert]

/-- `next f`. The kernel is lazy, and without this would stack up one thunk for each cell. -/
def force : Frontier → (Frontier → Bool) → Bool
  | [], next => next []
  | (s, k) :: rest, next =>
    match s + 1, k + 1 with
    | s + 1, k + 1 => force rest fun rest => next ((s, k) :: rest)
    | _, _ => false

@[simp] theorem force_eq (f : Frontier) (next : Frontier → Bool) : force f next = next f := by
  induction f generalizing next <;> simp [force, *]

end Frontier

/-- Whether no goal within the budget is accepted. Past its end the pattern allows anything. -/
def sweep : List Bool → List (Option Bool) → Frontier → Bool
  | [], _, f => f.all (·.1 ∉ table.accepting)
  | a :: u, [], f => (f.advance a none).force (sweep u [])
  | a :: u, wanted :: pattern, f => (f.advance a wanted).force (sweep u pattern)

def Fits (pattern : List (Option Bool)) (v : List Bool) : Prop :=
  ∀ (i : Nat) c, pattern[i]? = some (some c) → v.getD i ○ = c

theorem sweep_sound {u v : List Bool} {pattern : List (Option Bool)} {f : Frontier} {s : Nat}
    (accepts : table.AcceptsFrom s u v) (fits : Fits pattern v) (offer : f.Offers s (v.count ●)) :
    sweep u pattern f = false := by
  induction u generalizing v pattern f s with
  | nil =>
    obtain _ | _ := v
    · obtain ⟨k, member, -⟩ := offer
      exact List.all_eq_false.2 ⟨_, member, by simpa [Automaton.AcceptsFrom] using accepts⟩
    · exact accepts.elim
  | cons a u ih =>
    obtain _ | ⟨b, v⟩ := v
    · exact accepts.elim
    replace offer : f.Offers s (v.count ● + b.toNat) := by cases b <;> simpa using offer
    have alive := alive_of_accepts (s := table.step s a b) accepts
    obtain _ | ⟨wanted, pattern⟩ := pattern <;> rw [sweep, Frontier.force_eq]
    · exact ih accepts (by simp [Fits]) (Frontier.offers_advance (by simp) alive offer)
    · refine ih accepts (fun i c h => fits (i + 1) c h) (Frontier.offers_advance ?_ alive offer)
      rintro rfl
      simpa using fits 0 (!b) rfl

/-- Whether the window of `u` reaches nothing that fits `pattern` with at most `pegs` pegs. -/
def excludes (board : Board) (u : List Bool) (pattern : List (Option Bool)) (pegs : Nat) : Bool :=
  sweep (board.pad ○ u) pattern [(0, pegs)]

variable {board : Board} {u : List Bool}

theorem excludes_sound {v : List Bool} {pattern : List (Option Bool)} {pegs : Nat}
    (h : excludes board u pattern pegs = true) (steps : Steps Rewrite (board.pad ○ u) v)
    (fits : Fits pattern v) : pegs < v.count ● := by
  refine Nat.lt_of_not_le fun few => ?_
  rw [excludes, sweep_sound ((Automaton.accepts_iff_rewrites table_closed).2 steps) fits
    ⟨pegs, by simp, few⟩] at h
  contradiction

theorem count_of_window {q : Position} {v : List Bool} {k : Nat} {offset : Int} (pegs : HasPegs q k)
    (same : shift offset q = position v) : v.count ● = k :=
  (hasPegs_position v).unique (same ▸ pegs.shift offset)

/-- A board with no peg stays as it is, which a budget of pegs does not rule out. -/
def isBare (board : Board) (u : List Bool) : Bool := (board.pad ○ u).all (!·)

theorem isBare_sound {v : List Bool} (h : isBare board u = true)
    (steps : Steps Rewrite (board.pad ○ u) v) : v.count ● = 0 := by
  have : (board.pad ○ u).count ● = 0 := List.count_eq_zero.2 (by simpa [isBare] using h)
  have := rewrites_count steps
  omega

theorem refute_solvable
    (h : (board.isTyped u && (isBare board u || excludes board u [] 1)) = true) :
    ¬ Solvable board (position u) := by
  simp only [Bool.and_eq_true, Bool.or_eq_true, solvable_iff_canLeave] at h ⊢
  rintro ⟨q, reaches, one⟩
  obtain ⟨v, steps, same⟩ := Board.window h.1 reaches
  have := count_of_window one same
  obtain bare | excluded := h.2
  · have := isBare_sound bare steps
    omega
  · have := excludes_sound excluded steps (by simp [Fits])
    omega

theorem refute_finish {cell : Int}
    (h : (board.isTyped u && (cell + board.margin < 0 || (board.pad ○ u).length ≤ cell + board.margin
      || excludes board u (.replicate (cell + board.margin).toNat none ++ [some ●]) 1)) = true) :
    ¬ Reaches board (position u) (pegAt cell) := by
  simp only [Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
  intro reaches
  obtain ⟨v, steps, same⟩ := Board.window h.1 reaches
  have one := count_of_window (hasPegs_one.2 ⟨cell, rfl⟩) same
  have peg : position v (cell + board.margin) = true := by
    simp only [← same, shift, pegAt, beq_iff_eq]
    omega
  have inside := position_inside peg
  obtain outside | excluded := h.2
  · have := rewrites_length steps
    omega
  · obtain ⟨k, hk⟩ := Int.eq_ofNat_of_zero_le inside.1
    rw [hk, position, lay_natCast] at peg
    rw [hk, Int.toNat_natCast] at excluded
    have := excludes_sound excluded steps fun i c => by grind
    omega

theorem refute_pattern {pattern : List (Option Bool)}
    (h : (board.isTyped u &&
      excludes board u (board.pad (some ○) pattern) (board.pad ○ u).length) = true) :
    ¬ CanMatch board (position u) pattern := by
  rw [Bool.and_eq_true] at h
  rintro ⟨q, reaches, agrees⟩
  obtain ⟨v, steps, same⟩ := Board.window h.1 reaches
  have many := excludes_sound h.2 steps fun i c wanted => by
    rw [← lay_natCast, ← position, ← same]
    exact agrees _ c (by rw [← Int.sub_eq_add_neg, ← Board.lay_pad, lay_natCast]; simp [wanted])
  have := rewrites_length steps
  have := v.count_le_length (a := ●)
  omega

theorem refute_fewer {k : Nat}
    (h : (board.isTyped u && (k == 0 || excludes board u [] (k - 1))) = true) :
    ∀ j < k, ¬ CanLeave board (position u) j := by
  simp only [Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq] at h
  rintro j fewer ⟨q, reaches, pegs⟩
  obtain ⟨v, steps, same⟩ := Board.window h.1 reaches
  have := count_of_window pegs same
  have := excludes_sound (h.2.resolve_left (by omega)) steps (by simp [Fits])
  omega

end Pegproof
