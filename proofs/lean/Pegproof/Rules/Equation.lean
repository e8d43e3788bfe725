import Pegproof.Rules.Play

/-!
# Both sides of the equation, in one automaton

While a word is read, a guess follows the automaton `W` on the word that one move would leave.
-/

namespace Pegproof.Rules

/-- How far a guess has come. The word must go on with `needs`, which `W` has already passed. -/
inductive Stage
  /-- The move is still to come. -/
  | before
  /-- No move: the state is that of the goal's automaton. -/
  | goal
  | made (needs : Word)
  /-- The first cells of a ring are moved. The word must end in `old`, which becomes `new`. -/
  | around (needs old new : Word)
  /-- The last cells of a ring are moved too. -/
  | closing (needs : Word)
  deriving DecidableEq

structure Guess where
  state : Nat
  stage : Stage

/-- Goes on with the rest of `needs`, if `a` is its first letter. -/
def expect (a : Nat) (guess : Word → Guess) : (needs : Word) → List Guess
  | b :: rest => bif a.beq b then [guess rest] else []
  | [] => []

theorem mem_expect {a : Nat} {guess : Word → Guess} {needs : Word} {g : Guess} :
    g ∈ expect a guess needs ↔ ∃ rest, needs = a :: rest ∧ g = guess rest := by
  cases needs <;> grind [expect, Nat.beq_eq]

structure Equation where
  game : Game
  W : Dfa
  goals : Dfa
  /-- Guesses that reach this state are dropped. -/
  sink : Nat
  hopeless : ∀ u, ¬ W.Accepts sink u

namespace Equation

variable (E : Equation)

def next (a : Nat) : Guess → List Guess
  | ⟨s, .before⟩ => ⟨E.W.next s a, .before⟩ ::
    E.game.rules.flatMap fun (old, new) => expect a (⟨E.W.run s new, .made ·⟩) old
  | ⟨s, .goal⟩ => [⟨E.goals.next s a, .goal⟩]
  | ⟨s, .made []⟩ => [⟨E.W.next s a, .made []⟩]
  | ⟨s, .made (b :: needs)⟩ => expect a (⟨s, .made ·⟩) (b :: needs)
  | ⟨s, .around [] old new⟩ =>
    ⟨E.W.next s a, .around [] old new⟩ :: expect a (⟨E.W.run s new, .closing ·⟩) old
  | ⟨s, .around (b :: needs) old new⟩ => expect a (⟨s, .around · old new⟩) (b :: needs)
  | ⟨s, .closing needs⟩ => expect a (⟨s, .closing ·⟩) needs

def alive (g : Guess) : Bool := !g.state.beq E.sink || g.stage = .goal

/-- The moves across the seam. -/
def seams : List Guess :=
  E.game.rules.flatMap fun (old, new) => (List.range' 1 (old.length - 1)).map fun i =>
    ⟨E.W.run 0 (new.drop i), .around (old.drop i) (old.take i) (new.take i)⟩

def nfa : Nfa Guess where
  letters := E.game.letters
  start := ⟨0, .before⟩ :: ⟨0, .goal⟩ :: if E.game.isRing then E.seams else []
  next g a := (E.next a g).filter E.alive
  same := sameBy fun g h => g.state.beq h.state && g.stage = h.stage
  same_sound := sameBy_sound (by rintro ⟨⟩ ⟨⟩; simp)

def leftFinal : Guess → Bool
  | ⟨s, .before⟩ => E.W.final s
  | _ => false

def rightFinal : Guess → Bool
  | ⟨s, .goal⟩ => E.goals.final s
  | ⟨s, .made []⟩ | ⟨s, .closing []⟩ => E.W.final s
  | _ => false

/-- What a guess adds to the left side. -/
def Left (g : Guess) (u : Word) : Prop := g.stage = .before ∧ E.W.Accepts g.state u

/-- What a guess adds to the right side. -/
def Right : Guess → Word → Prop
  | ⟨s, .before⟩, u => ∃ old new l r, (old, new) ∈ E.game.rules ∧ u = l ++ (old ++ r) ∧
    E.W.Accepts s (l ++ (new ++ r))
  | ⟨s, .goal⟩, u => E.goals.Accepts s u
  | ⟨s, .made needs⟩, u => ∃ r, u = needs ++ r ∧ E.W.Accepts s r
  | ⟨s, .around needs old new⟩, u =>
    old ≠ [] ∧ ∃ m, u = needs ++ (m ++ old) ∧ E.W.Accepts s (m ++ new)
  | ⟨s, .closing needs⟩, u => u = needs ∧ E.W.final s = true

variable {E} {g : Guess} {a : Nat} {u : Word}

theorem left_nil : E.Left g [] ↔ E.leftFinal g = true := by
  obtain ⟨s, stage⟩ := g
  cases stage <;> simp [Left, leftFinal]

theorem left_cons : E.Left g (a :: u) ↔ ∃ t ∈ E.nfa.next g a, E.Left t u := by
  have := E.hopeless u
  constructor
  · obtain ⟨s, stage⟩ := g
    rintro ⟨rfl, h⟩
    refine ⟨⟨E.W.next s a, .before⟩, List.mem_filter.2 ⟨.head _, ?_⟩, rfl, h⟩
    grind [alive, Dfa.accepts_cons, Nat.beq_eq]
  · rintro ⟨t, member, before, h⟩
    have member := (List.mem_filter.1 member).1
    unfold next at member
    split at member <;> grind [Left, mem_expect, Dfa.accepts_cons]

theorem right_nil (proper : E.game.Proper) : E.Right g [] ↔ E.rightFinal g = true := by
  obtain ⟨s, _ | _ | (_ | _) | _ | (_ | _)⟩ := g <;> simp [Right, rightFinal]
  · grind [Game.Proper]
  · grind

theorem Right.alive (h : E.Right g u) : E.alive g = true := by
  have := E.hopeless
  have := E.hopeless []
  obtain ⟨s, stage⟩ := g
  cases stage <;> grind [Right, Equation.alive, Dfa.accepts_nil, Nat.beq_eq]

theorem right_next (proper : E.game.Proper) :
    E.Right g (a :: u) ↔ ∃ t ∈ E.next a g, E.Right t u := by
  obtain ⟨s, _ | _ | (_ | _) | ⟨_ | _, old, new⟩ | _⟩ := g
  case before =>
    simp only [next, List.mem_cons, List.mem_flatMap, mem_expect]
    constructor
    · rintro ⟨old, new, _ | ⟨b, l⟩, r, rule, e, h⟩
      · obtain _ | ⟨b, old⟩ := old
        · exact ((proper _ rule).1 rfl).elim
        cases e
        exact ⟨_, .inr ⟨_, rule, old, rfl, rfl⟩, r, rfl, Dfa.accepts_append.1 h⟩
      · cases e
        exact ⟨_, .inl rfl, old, new, l, r, rule, rfl, h⟩
    · rintro ⟨_, rfl | ⟨⟨_, new⟩, rule, old, rfl, rfl⟩, h⟩
      · obtain ⟨old, new, l, r, rule, rfl, h⟩ := h
        exact ⟨old, new, a :: l, r, rule, rfl, h⟩
      · obtain ⟨r, rfl, h⟩ := h
        exact ⟨_, new, [], r, rule, rfl, by simpa using h⟩
  case around.nil =>
    simp only [next, List.mem_cons, mem_expect]
    constructor
    · rintro ⟨filled, _ | ⟨b, m⟩, e, h⟩
      · exact ⟨_, .inr ⟨u, e.symm, rfl⟩, rfl, h⟩
      · cases e
        exact ⟨_, .inl rfl, filled, m, rfl, h⟩
    · rintro ⟨_, rfl | ⟨old, rfl, rfl⟩, h⟩
      · obtain ⟨filled, m, rfl, h⟩ := h
        exact ⟨filled, a :: m, rfl, h⟩
      · obtain ⟨rfl, h⟩ := h
        exact ⟨nofun, [], rfl, h⟩
  case goal | made.nil => simp [next, Right]
  all_goals
    have expects (guess needs) : (∃ t ∈ expect a guess needs, E.Right t u) ↔
        ∃ rest, needs = a :: rest ∧ E.Right (guess rest) u := by grind [mem_expect]
    rw [next, expects]
    simp [Right] <;> grind

theorem right_cons (proper : E.game.Proper) :
    E.Right g (a :: u) ↔ ∃ t ∈ E.nfa.next g a, E.Right t u := by
  simp only [right_next proper, nfa, List.mem_filter]
  exact ⟨fun ⟨t, member, h⟩ => ⟨t, ⟨member, h.alive⟩, h⟩, fun ⟨t, member, h⟩ => ⟨t, member.1, h⟩⟩

theorem mem_seams : g ∈ E.seams ↔ ∃ old new i, (old, new) ∈ E.game.rules ∧ 0 < i ∧ i < old.length ∧
    g = ⟨E.W.run 0 (new.drop i), .around (old.drop i) (old.take i) (new.take i)⟩ := by
  simp only [seams, List.mem_flatMap, List.mem_map, List.mem_range'_1]
  constructor
  · rintro ⟨⟨old, new⟩, rule, i, range, rfl⟩
    exact ⟨old, new, i, rule, by omega, by grind, rfl⟩
  · rintro ⟨old, new, i, rule, _, _, rfl⟩
    exact ⟨_, rule, i, by grind, rfl⟩

theorem left_start : (∃ g ∈ E.nfa.start, E.Left g u) ↔ E.W.Accepts 0 u := by
  refine ⟨fun ⟨g, member, h⟩ => ?_, fun h => ⟨_, .head _, rfl, h⟩⟩
  grind [nfa, Left, mem_seams]

theorem right_start (proper : E.game.Proper) : (∃ g ∈ E.nfa.start, E.Right g u) ↔
    E.goals.Accepts 0 u ∨ ∃ v, E.game.Move u v ∧ E.W.Accepts 0 v := by
  simp only [nfa, List.mem_cons, List.mem_ite_nil_right, mem_seams]
  constructor
  · rintro ⟨_, rfl | rfl | ⟨ring, old, new, i, rule, _, _, rfl⟩, h⟩
    · obtain ⟨old, new, l, r, rule, rfl, h⟩ := h
      rw [← List.append_assoc] at h ⊢
      exact .inr ⟨_, .inside l r rule, h⟩
    · exact .inl h
    · obtain ⟨filled, m, rfl, h⟩ := h
      have lengths : new.length = old.length := (proper _ rule).2.1
      rw [← Dfa.accepts_append, ← List.append_assoc] at h
      rw [← List.append_assoc]
      exact .inr ⟨_, .across m ring (by simpa) (by simp [lengths]) filled (by simpa), h⟩
  · rintro (h | ⟨_, move, h⟩)
    · exact ⟨_, .inr (.inl rfl), h⟩
    cases move with
    | inside l r rule => exact ⟨_, .inl rfl, _, _, l, r, rule, by simp, by simpa using h⟩
    | @across b₁ b₂ a₁ a₂ m ring rule lengths first second =>
      have := List.length_pos_iff.2 first
      have := List.length_pos_iff.2 second
      refine ⟨_, .inr (.inr ⟨ring, _, _, b₁.length, rule, by omega, by simpa, rfl⟩), ?_⟩
      rw [List.take_left, List.drop_left, lengths, List.take_left, List.drop_left]
      exact ⟨first, m, by simp, by simpa using h⟩

/-- The left side holds the right one, and if `isExact` no more. -/
def agrees (E : Equation) (isExact : Bool) (place : Place Guess) : Bool :=
  bif place.set.any E.rightFinal then place.set.any E.leftFinal
  else !(isExact && place.set.any E.leftFinal)

theorem sound {walk : Walk Guess} {isExact : Bool} (proper : E.game.Proper)
    (walks : E.nfa.walks walk = true) (agree : walk.all (E.agrees isExact) = true)
    (over : Over E.game.letters u) (goals : E.goals.Accepts 0 u ↔ E.game.goal.Matches u) :
    (E.game.Unfolds (E.W.Accepts 0) u → E.W.Accepts 0 u) ∧
      (isExact → E.W.Accepts 0 u → E.game.Unfolds (E.W.Accepts 0) u) := by
  have left := Nfa.walks_sound walks E.Left (fun _ => left_nil) (fun _ _ _ => left_cons) over
  have right := Nfa.walks_sound walks E.Right (fun _ => right_nil proper)
    (fun _ _ _ => right_cons proper) over
  rw [left_start] at left
  rw [right_start proper, goals] at right
  obtain ⟨place, here, accepts⟩ := Walk.place_of agree u 0
  rw [Game.Unfolds, ← left, ← right, accepts, accepts]
  rw [agrees] at here
  generalize place.set.any E.leftFinal = x, place.set.any E.rightFinal = y at here
  grind

end Equation

end Pegproof.Rules
