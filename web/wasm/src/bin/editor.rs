//! All that the studio waits for before a spell can be edited.

praxis_wasm::export!(praxis_wasm::Module {
    answer: praxis_workbench::studio::Studio::answer_editor,
    printer: None,
});
