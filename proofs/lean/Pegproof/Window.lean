import Pegproof.Margin
import Pegproof.Words

/-! On either kind of board, a game takes place in a finite window around the typed cells. -/

namespace Pegproof.Board

/-- The cells that the window adds at each end. -/
def margin : Board → Int
  | .line => 1
  | .strip _ => 0

def pad {α : Type} (outside : α) (cells : List α) : Board → List α
  | .line => outside :: (cells ++ [outside])
  | .strip _ => cells

/-- A strip must be typed in full. -/
def isTyped (u : List Bool) : Board → Bool
  | .line => true
  | .strip length => u.length == length

theorem lay_pad {α : Type} (board : Board) (outside : α) (cells : List α) (x : Int) :
    lay outside (board.pad outside cells) x = lay outside cells (x - board.margin) := by
  cases board <;> simp [pad, margin, lay_cons_outside, lay_append_outside]

theorem window {board : Board} {u : List Bool} {q : Position} (typed : board.isTyped u = true)
    (h : Reaches board (position u) q) :
    ∃ v, Steps Rewrite (board.pad ○ u) v ∧ shift (-board.margin) q = position v := by
  cases board with
  | line => exact reaches_strip.1 (by simpa [pad, margin] using reaches_line.1 h)
  | strip length =>
    obtain rfl : u.length = length := by simpa [isTyped] using typed
    simpa [pad, margin] using reaches_strip.1 h

end Pegproof.Board
