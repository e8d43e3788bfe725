import Pegproof.Closure
import Pegproof.Rules.Explore
import Pegproof.Table

/-! The one place where the table's entries matter: Lean's kernel computes the closure equation. -/

namespace Pegproof

deriving instance Hashable, Lean.ToExpr for Guess

noncomputable def tableWalk : Rules.Walk Guess := computed% table.guesses.explore

theorem table_closed : table.closed tableWalk = true := by decide +kernel

end Pegproof
