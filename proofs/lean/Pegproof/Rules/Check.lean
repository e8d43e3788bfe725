import Pegproof.Rules.Equation
import Pegproof.Rules.Lengths
import Pegproof.Rules.Patterns

/-! What the kernel computes for one game, and the theorems that follow from it. -/

namespace Pegproof.Rules

/-- What a certificate of `classify` says. -/
structure Claim where
  game : Game
  table : Table
  family : Pattern
  lengths : Lengths
  /-- Without one, the table is only claimed to accept every solvable board. -/
  ending : Option Ending

/-- All that saves the kernel a search. None of it is trusted. -/
structure Witness where
  lookup : Lookup
  goal : Walk Pattern
  family : Walk Pattern
  guesses : Walk Guess
  lengths : Walk Nat
  lead : Nat
  cycle : Nat

def equation (game : Game) (lookup : Lookup) (goal : Walk Pattern) : Equation :=
  ⟨game, lookup.dfa, goal.dfa Pattern.matchesNil, lookup.sink, Lookup.hopeless⟩

abbrev Claim.guesses (c : Claim) (w : Witness) := (equation c.game w.lookup w.goal).nfa

abbrev Claim.counter (c : Claim) (w : Witness) :=
  lengthNfa c.game.letters w.lookup (w.family.dfa Pattern.matchesNil)

structure Checked (c : Claim) (w : Witness) : Prop where
  proper : c.game.Proper
  ends : c.ending.all (·.Holds c.game) = true
  copies : w.lookup.copies c.game.letters c.table = true
  goal : (c.game.goal.nfa c.game.letters).walks w.goal = true
  family : (c.family.nfa c.game.letters).walks w.family = true
  agrees : w.guesses.all ((equation c.game w.lookup w.goal).agrees c.ending.isSome) = true
  fits : c.lengths.Fits (w.lengths.dfa (bothFinal w.lookup (w.family.dfa Pattern.matchesNil)))
    w.lead w.cycle
  guessesBegin : (c.guesses w).begins w.guesses = true
  guessesFollow : w.guesses.all ((c.guesses w).follows w.guesses) = true
  lengthsBegin : (c.counter w).begins w.lengths = true
  lengthsFollow : w.lengths.all ((c.counter w).follows w.lengths) = true

namespace Checked

variable {c : Claim} {w : Witness} (h : Checked c w)
include h

theorem sides {u : Word} (over : Over c.game.letters u) :
    (c.game.Unfolds (w.lookup.dfa.Accepts 0) u → w.lookup.dfa.Accepts 0 u) ∧
      (c.ending.isSome → w.lookup.dfa.Accepts 0 u → c.game.Unfolds (w.lookup.dfa.Accepts 0) u) :=
  Equation.sound (E := equation c.game w.lookup w.goal) h.proper
    (Bool.and_eq_true_iff.2 ⟨h.guessesBegin, h.guessesFollow⟩) h.agrees over
    (Pattern.walk_accepts h.goal over)

theorem boards_only (u : Word) (over : Over c.game.letters u) (solvable : c.game.Solvable u) :
    c.table.Accepts u :=
  (Lookup.accepts h.copies over).2 (solvable.mem h.proper (fun _ over => (h.sides over).1) over)

theorem boards (isExact : c.ending.isSome) (u : Word) (over : Over c.game.letters u) :
    c.game.Solvable u ↔ c.table.Accepts u := by
  obtain ⟨e, given⟩ := Option.isSome_iff_exists.1 isExact
  have ends : e.Holds c.game := by simpa [given] using h.ends
  exact ⟨h.boards_only u over, fun accepts => Ending.solvable ends h.proper
    (fun _ over => (h.sides over).2 isExact) u over ((Lookup.accepts h.copies over).1 accepts)⟩

theorem accepted_lengths {n : Nat} (positive : n ≥ 1) : c.lengths.Has n ↔
    ∃ u, Over c.game.letters u ∧ u.length = n ∧ c.family.Matches u ∧ c.table.Accepts u := by
  rw [← Lengths.Fits.sound h.fits positive, lengthNfa_sound (Lookup.size_pos h.copies)
    (Bool.and_eq_true_iff.2 ⟨h.lengthsBegin, h.lengthsFollow⟩)]
  refine exists_congr fun u => and_congr_right fun over => ?_
  rw [Pattern.walk_accepts h.family over, Lookup.accepts h.copies over]

theorem lengths_only (n : Nat) (positive : n ≥ 1) : c.game.SolvableAt c.family n → c.lengths.Has n :=
  fun ⟨u, over, length, member, solvable⟩ =>
    (h.accepted_lengths positive).2 ⟨u, over, length, member, h.boards_only u over solvable⟩

theorem lengths (isExact : c.ending.isSome) (n : Nat) (positive : n ≥ 1) :
    c.game.SolvableAt c.family n ↔ c.lengths.Has n := by
  rw [h.accepted_lengths positive]
  refine exists_congr fun u => and_congr_right fun over => ?_
  rw [h.boards isExact u over]

end Checked

end Pegproof.Rules
