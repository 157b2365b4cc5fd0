//! The workbench as a WebAssembly module, which `web/browser/worker.js` drives.
//!
//! A message either way is a line of JSON, and then any bytes. The worker asks for `room`, writes
//! its message there, calls `run`, and reads the answer from `room` again. So no pointer is ever
//! followed on this side, and no tool is needed to make bindings.

mod host;

use std::cell::RefCell;
use std::panic;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use praxis_workbench::studio::{Printer, Refusal, Reply, Studio};
use serde_json::{Value, json};

use host::{Browser, memory};

/// Answers a route and a request, if the module has that route.
type Routes = fn(&Studio, &str, &[u8]) -> Option<Result<Reply, Refusal>>;

/// What a module is built with.
pub struct Module {
    pub answer: Routes,
    pub printer: Option<&'static (dyn Printer + Sync)>,
}

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static STUDIO: RefCell<Option<Studio>> = RefCell::default();
}

/// Makes the message so long, keeping what fits, and gives its address.
pub fn room(length: usize) -> usize {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(length, 0);
        message.as_mut_ptr().expose_provenance()
    })
}

/// Answers the message, and gives the answer's length.
pub fn run(module: &Module) -> usize {
    let message = MESSAGE.take();
    let (head, body) = message.split_at(
        message
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(0, |at| at + 1),
    );
    let (head, body) = obey(
        module,
        &serde_json::from_slice(head).unwrap_or_default(),
        body,
    );
    let answer = [head.to_string().as_bytes(), b"\n", &body].concat();
    let length = answer.len();
    MESSAGE.set(answer);
    length
}

fn obey(module: &Module, head: &Value, body: &[u8]) -> (Value, Vec<u8>) {
    let path = |key: &str| head[key].as_str().map(|name| memory().root.join(name));
    if let Some(root) = head["open"].as_str().map(PathBuf::from) {
        // A panic ends in a trap. The worker then finds its words here.
        panic::set_hook(Box::new(|fault| {
            MESSAGE.set(format!("{fault}\0").into_bytes())
        }));
        memory().root.clone_from(&root);
        STUDIO.set(Studio::open(Box::new(Browser(module.printer)), &root));
    } else if let Some(path) = path("put") {
        memory().files.insert(path, body.to_owned());
    } else if let Some(path) = path("drop") {
        memory().files.remove(&path);
    } else {
        memory().chance = head["chance"]
            .as_str()
            .and_then(|digits| digits.parse().ok())
            .unwrap_or_default();
        let route = head["route"].as_str().unwrap_or_default();
        let (mut head, body) =
            match STUDIO.with_borrow(|studio| (module.answer)(studio.as_ref()?, route, body)) {
                Some(Ok(Reply::Json(json))) => {
                    (json!({ "status": 200, "type": "application/json" }), json)
                }
                Some(Ok(Reply::Download(file))) => (
                    json!({ "status": 200, "type": file.media_type, "name": file.name }),
                    file.bytes,
                ),
                Some(Err(refusal)) => (
                    json!({ "status": refusal.kind.status() }),
                    refusal.message.into_bytes(),
                ),
                None => (
                    json!({ "status": 404 }),
                    b"The studio has no such page.".into(),
                ),
            };
        head["writes"] = writes();
        return (head, body);
    }
    (json!({}), Vec::new())
}

/// Each file that has changed: its name, and its bytes in Base64 unless it is gone.
fn writes() -> Value {
    let mut memory = memory();
    let changed = std::mem::take(&mut memory.changed);
    let write = |path: &PathBuf| {
        Some(json!([
            path.strip_prefix(&memory.root).ok()?.to_str()?,
            memory
                .files
                .get(path)
                .map(|bytes| BASE64_STANDARD.encode(bytes))
        ]))
    };
    changed.iter().filter_map(write).collect()
}

/// Makes a program into a module.
#[macro_export]
macro_rules! export {
    ($module:expr) => {
        fn main() {}

        #[allow(unsafe_code, reason = "the worker finds it by its name")]
        #[unsafe(no_mangle)]
        pub extern "C" fn room(length: usize) -> usize {
            $crate::room(length)
        }

        #[allow(unsafe_code, reason = "the worker finds it by its name")]
        #[unsafe(no_mangle)]
        pub extern "C" fn run() -> usize {
            $crate::run(&$module)
        }
    };
}
