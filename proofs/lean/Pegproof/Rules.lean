import Pegproof.Rules.Search

/-! What a theorem from `classify` imports. `Pegproof/Rules/Spec.lean` defines its words. -/
