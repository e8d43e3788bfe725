import Pegproof.Rules.Walk
import Pegproof.Words

/-!
# One equation makes an automaton right for every length

If the language `R` of an automaton satisfies

    R = identity ∪ { (u, v) : u → u' in one jump, and (u', v) ∈ R }

then `R` is reachability: `⊇` by induction on the jumps, and `⊆` by induction on the pegs. Both
sides are regular, so the equation is a finite computation.
-/

namespace Pegproof

/-- A state of the automaton for the right-hand side, which guesses where the jump is. -/
inductive Guess
  /-- No jump: the start is the goal. -/
  | same
  /-- The jump is still to come. -/
  | before (state : Nat)
  /-- The jump's middle cell is next, and its last cell must hold `last`. -/
  | middle (state : Nat) (last : Bool)
  /-- The jump's last cell is next. -/
  | last (state : Nat) (last : Bool)
  | after (state : Nat)
  deriving DecidableEq

/-- A nondeterministic automaton that reads two words together. -/
structure Nfa (σ : Type) where
  next : σ → Bool → Bool → List σ
  accepting : σ → Bool

def Nfa.Accepts {σ : Type} (A : Nfa σ) (s : σ) : List Bool → List Bool → Prop
  | [], [] => A.accepting s = true
  | a :: u, b :: v => ∃ t ∈ A.next s a b, A.Accepts t u v
  | _, _ => False

namespace Automaton

variable (A : Automaton)

/-- The right-hand side. It runs `A` on the start as the jump leaves it. -/
def unfolded : Nfa Guess where
  next
    | .same, a, b => if a = b then [.same] else []
    | .before s, a, b => [.before (A.step s a b), .middle (A.step s (!a) b) (!a)]
    | .middle s c, a, b => if a then [.last (A.step s ○ b) c] else []
    | .last s c, a, b => if a = c then [.after (A.step s (!a) b)] else []
    | .after s, a, b => [.after (A.step s a b)]
  accepting
    | .same => true
    | .after s => s ∈ A.accepting
    | _ => false

/-- The same, on the letters `2 * start + goal`. -/
def guesses : Rules.Nfa Guess where
  letters := 4
  start := [.same, .before 0]
  next g x := A.unfolded.next g (x / 2 == 1) (x % 2 == 1)
  same := Rules.sameBy fun g h => g = h
  same_sound := Rules.sameBy_sound (by simp)

/-- The left-hand side: the guess that has not jumped stands where `A` does. -/
def leftFinal : Guess → Bool
  | .before s => s ∈ A.accepting
  | _ => false

/-- The walk meets every pair of words, and both sides agree all along it. -/
def closed (walk : Rules.Walk Guess) : Bool :=
  A.guesses.walks walk &&
    walk.all fun place => place.set.any A.leftFinal == place.set.any A.unfolded.accepting

variable {A} {walk : Rules.Walk Guess} {s : Nat} {u v : List Bool}

theorem accepts_same : A.unfolded.Accepts .same u v ↔ u = v := by
  induction u generalizing v <;> cases v <;> simp_all [Nfa.Accepts, unfolded, and_assoc]

theorem accepts_after : A.unfolded.Accepts (.after s) u v ↔ A.AcceptsFrom s u v := by
  induction u generalizing s v <;> cases v <;> simp_all [Nfa.Accepts, AcceptsFrom, unfolded]

theorem accepts_last {c : Bool} :
    A.unfolded.Accepts (.last s c) u v ↔ ∃ r, u = c :: r ∧ A.AcceptsFrom s ((!c) :: r) v := by
  cases u <;> cases v <;> simp [Nfa.Accepts, AcceptsFrom, ← accepts_after] <;>
    grind [unfolded, Nfa.Accepts]

theorem accepts_middle {c : Bool} : A.unfolded.Accepts (.middle s c) u v ↔
    ∃ r, u = ● :: c :: r ∧ A.AcceptsFrom s (○ :: (!c) :: r) v := by
  have next (a b) : A.unfolded.next (.middle s c) a b =
    if a then [.last (A.step s ○ b) c] else [] := rfl
  obtain _ | ⟨a, u⟩ := u <;> obtain _ | ⟨b, v⟩ := v
  · simp [Nfa.Accepts, unfolded]
  · simp [Nfa.Accepts]
  · simp [Nfa.Accepts, AcceptsFrom]
  · cases a <;> simp [Nfa.Accepts, AcceptsFrom, next, accepts_last]

theorem accepts_before_cons {a b : Bool} : A.unfolded.Accepts (.before s) (a :: u) (b :: v) ↔
    A.unfolded.Accepts (.before (A.step s a b)) u v ∨
      A.unfolded.Accepts (.middle (A.step s (!a) b) (!a)) u v := by
  simp [Nfa.Accepts, unfolded]

theorem accepts_before :
    A.unfolded.Accepts (.before s) u v ↔ ∃ w, Rewrite u w ∧ A.AcceptsFrom s w v := by
  constructor
  · intro h
    induction u generalizing s v with
    | nil => cases v <;> simp [Nfa.Accepts, unfolded] at h
    | cons a u ih =>
      obtain _ | ⟨b, v⟩ := v
      · exact h.elim
      obtain later | here := accepts_before_cons.1 h
      · obtain ⟨w, step, rest⟩ := ih later
        exact ⟨_, .skip a step, rest⟩
      · obtain ⟨r, rfl, rest⟩ := accepts_middle.1 here
        cases a
        · exact ⟨_, .left r, rest⟩
        · exact ⟨_, .right r, rest⟩
  · rintro ⟨w, step, rest⟩
    induction step generalizing s v with
    | right r | left r =>
      obtain _ | ⟨b, v⟩ := v
      · exact rest.elim
      exact accepts_before_cons.2 (.inr (accepts_middle.2 ⟨r, rfl, rest⟩))
    | skip c _ ih =>
      obtain _ | ⟨b, v⟩ := v
      · exact rest.elim
      exact accepts_before_cons.2 (.inl (ih rest))

theorem exists_letters (lengths : u.length = v.length) :
    ∃ w, Rules.Over 4 w ∧ u = w.map (· / 2 == 1) ∧ v = w.map (· % 2 == 1) := by
  induction u generalizing v with
  | nil => exact ⟨[], by simpa using lengths.symm⟩
  | cons a u ih =>
    obtain _ | ⟨b, v⟩ := v
    · cases lengths
    obtain ⟨w, over, rfl, rfl⟩ := ih (Nat.succ.inj lengths)
    exact ⟨(2 * a.toNat + b.toNat) :: w, by cases a <;> cases b <;> simp [over]⟩

theorem AcceptsFrom.lengths (h : A.AcceptsFrom s u v) : u.length = v.length := by
  induction u generalizing s v <;> cases v <;> grind [AcceptsFrom]

theorem equation (h : A.closed walk = true) :
    A.AcceptsFrom 0 u v ↔ u = v ∨ ∃ w, Rewrite u w ∧ A.AcceptsFrom 0 w v := by
  by_cases lengths : u.length = v.length
  case neg => grind [→ AcceptsFrom.lengths, → Rewrite.length]
  obtain ⟨w, over, rfl, rfl⟩ := exists_letters lengths
  rw [closed, Bool.and_eq_true] at h
  have left := Rules.Nfa.walks_sound h.1 (final := A.leftFinal)
    (fun g w => ∃ s, g = .before s ∧ A.AcceptsFrom s (w.map (· / 2 == 1)) (w.map (· % 2 == 1)))
    (by rintro (_ | _) <;> simp [leftFinal, AcceptsFrom])
    (by rintro (_ | _) _ _ <;> simp [guesses, unfolded, AcceptsFrom] <;> grind) over
  have right := Rules.Nfa.walks_sound h.1 (final := A.unfolded.accepting)
    (fun g w => A.unfolded.Accepts g (w.map (· / 2 == 1)) (w.map (· % 2 == 1)))
    (fun _ => .rfl) (fun _ _ _ => .rfl) over
  obtain ⟨place, agree, accepts⟩ := Rules.Walk.place_of h.2 w 0
  rw [accepts] at left right
  rw [eq_of_beq agree, right] at left
  simpa [guesses, accepts_same, accepts_before] using left.symm

theorem accepts_iff_rewrites (h : A.closed walk = true) : A.AcceptsFrom 0 u v ↔ Steps Rewrite u v := by
  constructor
  · induction pegs : u.count ● using Nat.strongRecOn generalizing u with
    | ind _ ih =>
      intro accepts
      obtain rfl | ⟨w, step, rest⟩ := (equation h).1 accepts
      · exact .refl u
      · exact .head step (ih _ (pegs ▸ step.count) rfl rest)
  · intro steps
    induction steps with
    | refl => exact (equation h).2 (.inl rfl)
    | head step _ ih => exact (equation h).2 (.inr ⟨_, step, ih⟩)

theorem decides (h : A.closed walk = true) : DecidesReachability A := by
  intro u v lengths
  rw [accepts_iff_rewrites h, reaches_strip]
  refine ⟨fun steps => ⟨v, steps, rfl⟩, fun ⟨w, steps, same⟩ => ?_⟩
  rwa [position_injective (by rw [rewrites_length steps, lengths]) same]

end Automaton

end Pegproof
