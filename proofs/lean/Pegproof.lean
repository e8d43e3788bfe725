import Pegproof.Invariants
import Pegproof.Refute
import Pegproof.Replay
import Pegproof.Reverse

/-! The theorems. `Pegproof/Spec.lean` says what each one means. -/

namespace Pegproof

theorem table_decides_reachability : DecidesReachability table := Automaton.decides table_closed

theorem margin_lemma : MarginLemma := fun _ _ _ _ start h => h.margin start

theorem line_is_padded_strip : LineIsPaddedStrip := fun _ _ => reaches_line

theorem reverse_moves_generate_strips : ReverseMovesGenerateStrips := fun _ => solvable_strip

theorem reverse_moves_generate_line : ReverseMovesGenerateLine := fun _ => solvable_line

theorem labelings_are_sound : LabelingsAreSound := fun _ _ _ _ _ kept h => h.labeling kept

theorem weights_are_sound : WeightsAreSound := fun _ _ _ _ pagoda h => h.weights pagoda

end Pegproof
