//! Files that the page hands over, or is handed.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::host::File;
use super::refusal::{Refusal, RefusalKind};

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upload {
    pub name: String,
    /// In Base64.
    pub data: String,
}

impl Upload {
    pub fn new((name, bytes): File) -> Upload {
        Upload {
            name,
            data: BASE64_STANDARD.encode(bytes),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Refusal> {
        let bytes = BASE64_STANDARD.decode(&self.data);
        bytes.map_err(|_| Refusal::new(RefusalKind::Malformed, "A file is not in Base64."))
    }
}
