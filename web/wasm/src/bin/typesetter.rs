//! Cards and PDFs, with Typst and its fonts, and all else that can wait: import, prices, review and packs.

praxis_wasm::export!(praxis_wasm::Module {
    answer: praxis_workbench::studio::Studio::answer_rest,
    printer: Some(&praxis_printer::Typst),
});
