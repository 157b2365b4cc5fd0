//! The duel table and army advice, which a practice page carries inside itself.

praxis_wasm::export!(praxis_wasm::Module {
    answer: praxis_workbench::studio::Studio::answer_player,
    printer: None,
});
