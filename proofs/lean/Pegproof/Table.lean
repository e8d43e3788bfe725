import Pegproof.Spec

/-! Written by `pegproof derive --lean`. Do not edit. -/

namespace Pegproof

/-- The line automaton. Its columns are start and goal `00`, `01`, `10` and `11`. -/
def table : Automaton where
  next :=
    [[0, 1, 2, 0],
     [3, 3, 4, 3],
     [5, 6, 7, 8],
     [3, 3, 3, 3],
     [1, 3, 0, 1],
     [3, 3, 9, 4],
     [3, 3, 10, 3],
     [2, 0, 11, 2],
     [4, 3, 12, 3],
     [3, 3, 5, 6],
     [3, 3, 1, 3],
     [13, 3, 14, 15],
     [6, 3, 8, 3],
     [3, 3, 3, 10],
     [9, 4, 3, 12],
     [10, 3, 3, 3]]
  accepting := [0]

end Pegproof
