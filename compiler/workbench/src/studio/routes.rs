//! The one list of what the page can ask. It gives the methods, the routes and the page's types.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::folder::Folder;
use super::host::Host;
use super::messages::*;
use super::print::{self, Download};
use super::refusal::{Refusal, RefusalKind};
use super::table::{self, DuelTable};
use super::{
    advising, archive, art, boards, catalog, drawing, form, importing, keeping, link, new_spell,
    packing, preview, pricing, reviewing, saving, settings, writing,
};
use crate::editor::Completions;

/// A set that is open in the studio.
pub struct Studio {
    folder: Folder,
    table: DuelTable,
}

pub enum Reply {
    Json(Vec<u8>),
    Download(Download),
}

/// A group's method answers its own routes, and `None` to any other. A program that calls only
/// some groups is built without the code of the rest.
macro_rules! routes {
    ($($(#[$about:meta])* $group:ident { $($route:ident($request:ty) -> $answer:ty = $handler:expr;)* })*) => {
        impl Studio {$(
            $(pub fn $route(&self, request: &$request) -> Result<$answer, Refusal> {
                let handler: fn(&Studio, &$request) -> Result<$answer, Refusal> = $handler;
                handler(self, request)
            })*

            $(#[$about])*
            pub fn $group(&self, route: &str, body: &[u8]) -> Option<Result<Reply, Refusal>> {
                match route {
                    $(stringify!($route) => Some(read(body).and_then(|request| json(&self.$route(&request)?))),)*
                    _ => None,
                }
            }
        )*}

        #[test]
        fn the_pages_types_are_current() {
            let mut declarations = super::declarations::Declarations::default();
            $($(declarations.route::<$request, $answer>(stringify!($route));)*)*
            declarations.assert_current();
        }
    };
}

routes! {
    /// The routes that editing needs.
    answer_editor {
        files(Known) -> Changes = |studio, request| saving::changes(&studio.folder, request);
        save(Save) -> Saved = |studio, request| saving::save(&studio.folder, request);
        remove(Remove) -> () = |studio, request| saving::remove(&studio.folder, request);
        keep(Keep) -> () = |studio, request| keeping::keep(&studio.folder, request);
        recall(Recall) -> Vec<Kept> = |studio, request| keeping::recall(&studio.folder, request);
        check(Check) -> Report = |studio, request| writing::check(&studio.folder, request);
        complete(Cursor) -> Completions = |studio, request| writing::complete(&studio.folder, request);
        explain(Explain) -> Text = |_, request| writing::explain(request);
        format(TextAt) -> TextAt = |_, request| writing::format(request);
        start(NewSpell) -> Started = |studio, request| new_spell::start(&studio.folder, request);
        spell(Cursor) -> Preview = |studio, request| preview::spell(&studio.folder, request);
        library(()) -> Vec<Listed> = |_, ()| Ok(catalog::library());
        boards(Sandbox) -> Boards = |studio, request| boards::boards(&studio.folder, request);
        draw(Drawing) -> Drawn = |studio, request| drawing::draw(&studio.folder, request);
        form(Cursor) -> SpellForm = |studio, request| form::show(&studio.folder, request);
        revise(Revising) -> Revised = |studio, request| form::revise(&studio.folder, request);
        art(Picture) -> Text = |studio, request| art::add(&studio.folder, request);
        settings(Check) -> Vec<Section> = |studio, request| settings::show(&studio.folder, request);
        configure(Configuring) -> Configured = |studio, request| settings::change(&studio.folder, request);
        values(Values) -> () = |studio, request| pricing::keep(&studio.folder, request);
        unpack(Vec<Upload>) -> Vec<Upload> = |_, request| Ok(archive::unpack(request)?.into_iter().map(Upload::new).collect());
        archive(Check) -> Upload = |studio, request| archive::export(&studio.folder, &request.drafts);
        link(Choosing) -> Text = |studio, request| link::link(&studio.folder, request);
        follow(String) -> Vec<Upload> = |_, request| link::follow(request);
    }
    /// The routes that a practice page needs.
    answer_player {
        wagers(()) -> Vec<(String, String)> = |_, ()| Ok(table::wagers());
        begin(DuelSetup) -> Game = |studio, request| studio.table.begin(&studio.folder, request);
        act(At<Act>) -> Game = |studio, request| studio.table.act(&*studio.folder.host, request);
        hint(At<()>) -> Hint = |studio, request| studio.table.hint(request);
        entries(At<String>) -> BTreeMap<String, SummonsPreview> = |studio, request| studio.table.entries(request);
        earlier(At<usize>) -> Game = |studio, request| studio.table.earlier(request);
        cards(At<()>) -> Vec<Listed> = |studio, request| studio.table.cards(request);
        advise(Step<Advising>) -> Stepped<Findings> = |studio, request| advising::advise(&studio.folder, request);
    }
    /// The rest of those that answer in JSON. Most use the printer.
    answer_others {
        import(Importing) -> Reading = |_, request| importing::read(request);
        measure(Step<u32>) -> Stepped<Findings> = |studio, request| pricing::measure(&studio.folder, request);
        review(Step<Reviewing>) -> Stepped<Reviewed> = |studio, request| reviewing::review(&studio.folder, request);
        card(CardOf) -> Text = |studio, request| catalog::card(&studio.folder, request);
        proofs(Printing) -> Vec<Upload> = |studio, request| print::proofs(&studio.folder, request);
        packs(Packing) -> Vec<Packed> = |studio, request| packing::packs(&studio.folder, request);
        handout(Choosing) -> Handout = |studio, request| catalog::handout(&studio.folder, request);
    }
}

impl Studio {
    /// Opens a set's folder, its `praxis.yaml` or one spell file, by a path with its links followed.
    /// `None` if the path is none of these.
    pub fn open(host: Box<dyn Host>, path: &Path) -> Option<Studio> {
        let (folder, table) = (Folder::open(host, path)?, DuelTable::default());
        Some(Studio { folder, table })
    }

    pub fn print(&self, request: &Printing) -> Result<Download, Refusal> {
        print::print(&self.folder, request)
    }

    /// All that neither editing nor playing needs, and the spell at the cursor with its card.
    pub fn answer_rest(&self, route: &str, body: &[u8]) -> Option<Result<Reply, Refusal>> {
        match route {
            "print" => Some(
                read(body)
                    .and_then(|request| self.print(&request))
                    .map(Reply::Download),
            ),
            "spell" => Some(read(body).and_then(|request| json(&self.spell(&request)?))),
            _ => self.answer_others(route, body),
        }
    }

    /// Answers a request in JSON. A route is the name of a method.
    pub fn answer(&self, route: &str, body: &[u8]) -> Result<Reply, Refusal> {
        let groups = [
            Studio::answer_editor,
            Studio::answer_player,
            Studio::answer_rest,
        ];
        let answered = groups
            .into_iter()
            .find_map(|group| group(self, route, body));
        answered.unwrap_or_else(|| {
            Err(Refusal::new(
                RefusalKind::NoSuchRoute,
                "The studio has no such page.",
            ))
        })
    }
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| {
        Refusal::new(
            RefusalKind::Malformed,
            format!("The request is malformed: {error}."),
        )
    })
}

fn json(answer: &impl serde::Serialize) -> Result<Reply, Refusal> {
    serde_json::to_vec(answer)
        .map(Reply::Json)
        .map_err(|error| Refusal::new(RefusalKind::Fault, error.to_string()))
}
