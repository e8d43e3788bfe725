import Pegproof.Rules.Walk

/-! A pattern as an automaton, whose states are its partial derivatives (Antimirov). -/

namespace Pegproof.Rules.Pattern

def matchesNil : Pattern → Bool
  | empty | star _ => true
  | oneOf _ => false
  | p ⬝ q => p.matchesNil && q.matchesNil
  | p ∥ q => p.matchesNil || q.matchesNil

/-- Patterns that between them match what may follow the letter `a`. -/
def after (a : Nat) : Pattern → List Pattern
  | empty => []
  | oneOf letters => if a ∈ letters then [empty] else []
  | p ⬝ q => (p.after a).map (· ⬝ q) ++ if p.matchesNil then q.after a else []
  | p ∥ q => p.after a ++ q.after a
  | star p => (p.after a).map (· ⬝ star p)

variable {p q : Pattern} {a : Nat} {u : Word}

theorem matches_append : (p ⬝ q).Matches u ↔ ∃ x y, u = x ++ y ∧ p.Matches x ∧ q.Matches y :=
  ⟨fun | .append h h' => ⟨_, _, rfl, h, h'⟩, fun ⟨_, _, e, h, h'⟩ => e ▸ .append h h'⟩

theorem matches_nil : p.Matches [] ↔ p.matchesNil = true := by
  constructor
  · suffices ∀ u, p.Matches u → u = [] → p.matchesNil = true from (this _ · rfl)
    intro u h
    induction h <;> grind [matchesNil, List.append_eq_nil_iff]
  · intro h
    induction p with
    | empty => exact .empty
    | oneOf => simp [matchesNil] at h
    | append p q hp hq =>
      rw [matchesNil, Bool.and_eq_true] at h
      exact .append (hp h.1) (hq h.2)
    | either p q hp hq =>
      rw [matchesNil, Bool.or_eq_true] at h
      exact h.elim (.first ∘ hp) (.second ∘ hq)
    | star => exact .stop

theorem after_complete {w : Word} (h : p.Matches w) (e : w = a :: u) :
    ∃ d ∈ p.after a, d.Matches u := by
  induction h generalizing u with
  | empty | stop => cases e
  | oneOf member => cases e; exact ⟨empty, by simp [after, member], .empty⟩
  | first _ ih | second _ ih => grind [after]
  | @append p q x y hx hy ihx ihy =>
    obtain _ | ⟨b, x⟩ := x
    · obtain ⟨d, member, rest⟩ := ihy e
      exact ⟨d, by simp [after, matches_nil.1 hx, member], rest⟩
    · cases e
      obtain ⟨d, member, rest⟩ := ihx rfl
      exact ⟨d ⬝ q, by simp [after, member], .append rest hy⟩
  | @again p x y _ hy ihx ihy =>
    obtain _ | ⟨b, x⟩ := x
    · exact ihy e
    · cases e
      obtain ⟨d, member, rest⟩ := ihx rfl
      exact ⟨d ⬝ star p, by simp [after, member], .append rest hy⟩

theorem after_sound {d : Pattern} (member : d ∈ p.after a) (h : d.Matches u) :
    p.Matches (a :: u) := by
  induction p generalizing d u with
  | empty => cases member
  | oneOf letters =>
    obtain ⟨listed, rfl⟩ : a ∈ letters ∧ d = empty := by simpa [after] using member
    cases h
    exact .oneOf listed
  | either p q hp hq => exact (List.mem_append.1 member).elim (.first <| hp · h) (.second <| hq · h)
  | append p q hp hq =>
    obtain member | member := List.mem_append.1 member
    · obtain ⟨d, inner, rfl⟩ := List.mem_map.1 member
      obtain ⟨x, y, rfl, hx, hy⟩ := matches_append.1 h
      exact .append (hp inner hx) hy
    · obtain ⟨nil, inner⟩ := List.mem_ite_nil_right.1 member
      exact .append (matches_nil.2 nil) (hq inner h)
  | star p hp =>
    obtain ⟨d, inner, rfl⟩ := List.mem_map.1 member
    obtain ⟨x, y, rfl, hx, hy⟩ := matches_append.1 h
    exact .again (hp inner hx) hy

def nfa (p : Pattern) (letters : Nat) : Nfa Pattern where
  letters
  start := [p]
  next q a := q.after a
  same := sameBy fun p q => p = q
  same_sound := sameBy_sound (by simp)

theorem walk_accepts {k : Nat} {walk : Walk Pattern} (h : (p.nfa k).walks walk = true)
    (over : Over k u) : (walk.dfa matchesNil).Accepts 0 u ↔ p.Matches u := by
  simpa [nfa] using Nfa.walks_sound h Matches (fun _ => matches_nil)
    (fun _ _ _ => ⟨(after_complete · rfl), fun ⟨_, member, rest⟩ => after_sound member rest⟩) over

end Pegproof.Rules.Pattern
