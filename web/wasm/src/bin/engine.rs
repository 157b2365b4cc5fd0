//! All that the studio does without the typesetter. The editor waits only for this.

praxis_wasm::export!(praxis_wasm::Module {
    answer: |studio, route, body| Some(studio.answer(route, body)),
    printer: None,
});
