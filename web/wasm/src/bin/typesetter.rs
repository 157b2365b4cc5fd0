//! Cards and PDFs, with Typst and its fonts.

praxis_wasm::export!(praxis_wasm::Module {
    answer: praxis_workbench::studio::Studio::answer_printer,
    printer: Some(&praxis_printer::Typst),
});
