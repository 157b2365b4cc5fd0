//! The studio's server: it serves the page, and carries its requests to the workbench.

mod guard;
mod host;
mod http;

use std::net::{TcpListener, TcpStream};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;
use std::{io, thread};

use praxis_core::Files;
use praxis_workbench::studio::{Reply, Studio};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::disk::Disk;
use crate::failure::Failure;
use crate::report;
pub use guard::Guard;
use host::ThisComputer;
use http::{Connection, Head, Response};

/// Connections served at once. A browser opens six.
const WORKERS: usize = 32;
/// Typst recurses deeply, and expects a main thread's stack.
const STACK: usize = 16 << 20;

/// These play on threads of their own, so that a card never waits in line behind their games.
const LONG_ROUTES: [&str; 3] = ["measure", "review", "advise"];
static LONG_WORK: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK).build().ok());

pub fn open(set: &Path) -> Result<Studio, Failure> {
    let shown = report::plain(&set.to_string_lossy());
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Failure::Call(format!(
            "there is no set at {shown}. `praxis new` starts one"
        )),
        _ => Failure::io("open", set, &error),
    };
    let path = Disk.resolve(set).map_err(failed)?;
    let folder = path.parent().filter(|_| !path.is_dir()).unwrap_or(&path);
    Disk.list(folder).map_err(failed)?;
    Studio::open(Box::new(ThisComputer), &path).ok_or_else(|| {
        Failure::Call(format!(
            "the studio opens a set's folder or a .spell file, and {shown} is neither"
        ))
    })
}

/// Answers requests until the process is ended.
pub fn serve(listener: &TcpListener, guard: &Guard, studio: &Studio) -> io::Result<()> {
    let work = || {
        for stream in listener.incoming() {
            match stream {
                Ok(stream) => converse(stream, guard, studio),
                // Out of file handles, perhaps, until another connection closes.
                Err(_) => thread::sleep(Duration::from_millis(100)),
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..WORKERS {
            thread::Builder::new()
                .stack_size(STACK)
                .spawn_scoped(scope, work)?;
        }
        Ok(())
    })
}

fn converse(stream: TcpStream, guard: &Guard, studio: &Studio) {
    let mut connection = Connection::new(stream);
    let Some(head) = connection.head() else {
        return;
    };
    let attempt = AssertUnwindSafe(|| answer(&mut connection, &head?, guard, studio));
    let fault = |_| {
        Err(Response::refusal(
            500,
            "Praxis has a fault here. The terminal has the details.",
        ))
    };
    let (Ok(response) | Err(response)) = panic::catch_unwind(attempt).unwrap_or_else(fault);
    // A page that has closed needs no answer.
    let _ = connection.respond(&response);
}

/// Both results are sent to the page: the second is a refusal.
fn answer(
    connection: &mut Connection,
    head: &Head,
    guard: &Guard,
    studio: &Studio,
) -> Result<Response, Response> {
    guard.check_source(head)?;
    let route = match (head.method.as_str(), head.path.strip_prefix("/api/")) {
        ("GET", None) => {
            let file = praxis_web::find(&head.path);
            let not_found = || Response::refusal(404, "The studio has no such page.");
            return file
                .map(|(media_type, bytes)| Response::ok(media_type, bytes))
                .ok_or_else(not_found);
        }
        ("POST", Some(route)) => route,
        _ => {
            return Err(Response::refusal(
                405,
                "The studio does not take that method here.",
            ));
        }
    };
    guard.check_token(head)?;
    let body = connection.body(head)?;
    let reply = match LONG_WORK.as_ref().filter(|_| LONG_ROUTES.contains(&route)) {
        Some(threads) => threads.install(|| studio.answer(route, body)),
        None => studio.answer(route, body),
    };
    match reply {
        Ok(Reply::Json(json)) => Ok(Response::ok("application/json", json)),
        Ok(Reply::Download(file)) => Ok(Response::download(file.name, file.media_type, file.bytes)),
        Err(refusal) => Err(Response::refusal(refusal.kind.status(), refusal.message)),
    }
}
