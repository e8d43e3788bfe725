import Lean.Elab.Deriving
import Lean.Elab.Tactic.ElabTerm
import Lean.Meta.Eval
import Pegproof.Rules.Walk

/-!
# Finding a walk

Lean runs this search as a program and writes down its result, which the kernel then checks.
A fault here can only make that check fail.
-/

namespace Pegproof.Rules

deriving instance Lean.ToExpr for Tree
deriving instance Lean.ToExpr for Place

def Tree.ofRange {α : Type} (value : Nat → α) (first count : Nat) : Tree α :=
  if count ≤ 1 then .leaf (value first)
  else .node (first + count / 2) (ofRange value first (count / 2))
    (ofRange value (first + count / 2) (count - count / 2))

def Tree.size {α : Type} : Tree α → Nat
  | .leaf _ => 1
  | .node _ low high => low.size + high.size

/-- Breadth first. -/
def Nfa.explore {σ : Type} [BEq σ] [Hashable σ] (N : Nfa σ) : Walk σ := Id.run do
  let tidy (set : List σ) := (set.mergeSort (hash · ≤ hash ·)).eraseReps
  let mut sets := #[tidy N.start]
  let mut indices : Std.HashMap (List σ) Nat := {(tidy N.start, 0)}
  let mut rows : Array (List Nat) := #[]
  while rows.size < sets.size do
    let mut row := #[]
    for a in List.range N.letters do
      let set := tidy (sets[rows.size]!.flatMap (N.next · a))
      unless indices.contains set do
        indices := indices.insert set sets.size
        sets := sets.push set
      row := row.push indices[set]!
    rows := rows.push row.toList
  return .ofRange (fun i => ⟨sets[i]!, rows[i]!⟩) 0 sets.size

open Lean Meta Elab

/-- The value of a term, written out. -/
elab "computed% " term:term : term <= type => do
  let term ← instantiateMVars (← Term.withSynthesize (Term.elabTermEnsuringType term type))
  let value ← unsafe evalExpr Expr (mkConst ``Expr) (← mkAppM ``toExpr #[term])
  -- The kernel computes with bare numerals.
  return ShareCommon.shareCommon' (value.replace fun e => e.nat?.map mkRawNatLit)

/-- Splits a goal `Tree.all p t = true` into small ones, as the kernel forgets only between goals. -/
partial def splitTree (goal : MVarId) : MetaM (List MVarId) := do
  let some (_, all, _) := (← instantiateMVars (← goal.getType)).eq? | return [goal]
  let_expr Tree.all α p tree := all | return [goal]
  let tree ← withTransparency .all (whnf tree)
  let_expr Tree.node _ middle low high := tree | return [goal]
  if tree.sizeWithoutSharing < 4000 then return [goal]
  let half (t : Expr) := do
    mkFreshExprSyntheticOpaqueMVar (← mkEq (mkApp3 (mkConst ``Tree.all) α p t) (toExpr true))
  let (left, right) := (← half low, ← half high)
  goal.assign (mkAppN (mkConst ``Tree.all_node) #[α, p, middle, low, high, left, right])
  return (← splitTree left.mvarId!) ++ (← splitTree right.mvarId!)

elab "split_tree" : tactic => Tactic.liftMetaTactic splitTree

end Pegproof.Rules
