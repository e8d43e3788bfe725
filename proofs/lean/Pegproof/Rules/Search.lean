import Pegproof.Rules.Check
import Pegproof.Rules.Explore

/-! Finds the witness for one game. A fault here can only make its check fail. -/

namespace Pegproof.Rules

open Lean (ToExpr)

deriving instance Hashable for Pattern, Stage, Guess
deriving instance BEq for Guess
deriving instance ToExpr for Pattern
deriving instance ToExpr for Stage
deriving instance ToExpr for Guess
deriving instance ToExpr for Lookup
deriving instance ToExpr for Witness

def Table.lookup (table : Table) : Lookup :=
  let rows := (table.next.zipIdx.map fun (row, s) => (table.accepting.contains s, row)).toArray
  let sink := rows.zipIdx.findIdx fun ((final, row), s) => !final && row.all (· == s)
  ⟨rows.size, sink, .ofRange (rows[·]!) 0 rows.size⟩

def Claim.search (c : Claim) : Witness :=
  let lookup := c.table.lookup
  let goal := (c.game.goal.nfa c.game.letters).explore
  let family := (c.family.nfa c.game.letters).explore
  let guesses := (equation c.game lookup goal).nfa.explore
  let lengths := (lengthNfa c.game.letters lookup (family.dfa Pattern.matchesNil)).explore
  -- With one letter, the last place leads back to the first of the cycle.
  let lead := (lengths.get (lengths.size - 1)).next.headD 0
  let cycle := (lengths.size - lead).lcm c.lengths.period
  { lookup, goal, family, guesses, lengths, cycle, lead := max (lead + 1) c.lengths.first }

/-- Proves `Checked claim witness` by computation in the kernel. -/
macro "check_witness" : tactic => `(tactic| constructor <;> split_tree <;> decide +kernel)

end Pegproof.Rules
