//! As much HTTP as a page on this computer needs: one request to a connection, with every size capped.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MOST_HEAD: usize = 64 << 10;
const MOST_BODY: usize = 16 << 20;
/// How long a whole request may take to arrive, and one write of an answer to leave.
const PATIENCE: Duration = Duration::from_secs(10);

/// The editor adds its own style sheet, and cards come as data.
const SAFETY_HEADERS: &str = "Content-Security-Policy: default-src 'none'; script-src 'self'; \
    connect-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Cross-Origin-Resource-Policy: same-origin\r\n\
    Cache-Control: no-store\r\n";

/// A request, up to the start of its body.
pub struct Head {
    pub method: String,
    /// Without the query.
    pub path: String,
    headers: Vec<(String, String)>,
}

impl Head {
    /// Every value of a header.
    pub fn values(&self, name: &str) -> Vec<&str> {
        let named = |header: &&(String, String)| header.0.eq_ignore_ascii_case(name);
        let headers = self.headers.iter().filter(named);
        headers.map(|(_, value)| value.as_str()).collect()
    }
}

pub struct Response {
    status: u16,
    content_type: &'static str,
    download: Option<&'static str>,
    body: Cow<'static, [u8]>,
}

impl Response {
    pub fn ok(content_type: &'static str, body: impl Into<Cow<'static, [u8]>>) -> Response {
        Response {
            status: 200,
            content_type,
            download: None,
            body: body.into(),
        }
    }

    pub fn download(name: &'static str, content_type: &'static str, body: Vec<u8>) -> Response {
        Response {
            download: Some(name),
            ..Response::ok(content_type, body)
        }
    }

    /// A refusal, in words that the page shows as they are.
    pub fn refusal(status: u16, message: impl Into<String>) -> Response {
        Response {
            status,
            ..Response::ok("text/plain; charset=utf-8", message.into().into_bytes())
        }
    }
}

pub struct Connection {
    stream: TcpStream,
    deadline: Instant,
    received: Vec<u8>,
}

impl Connection {
    pub fn new(stream: TcpStream) -> Connection {
        Connection {
            stream,
            deadline: Instant::now() + PATIENCE,
            received: Vec::new(),
        }
    }

    fn receive(&mut self) -> io::Result<()> {
        let mut chunk = [0; 16 << 10];
        // Past the deadline this is zero, which is an error too.
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left))?;
        match self.stream.read(&mut chunk)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => self.received.extend(&chunk[..count]),
        }
        Ok(())
    }

    /// Reads a request's head. `None` means that none came: browsers open spare connections.
    pub fn head(&mut self) -> Option<Result<Head, Response>> {
        let too_large = || Response::refusal(431, "The request's headers are too large.");
        while self.received.len() < MOST_HEAD {
            self.receive().ok()?;
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut request = httparse::Request::new(&mut headers);
            let length = match request.parse(&self.received) {
                Ok(httparse::Status::Complete(length)) => length,
                Ok(httparse::Status::Partial) => continue,
                Err(httparse::Error::TooManyHeaders) => break,
                Err(_) => return Some(Err(Response::refusal(400, "That is not HTTP."))),
            };
            let owned = |header: &httparse::Header| {
                let value = String::from_utf8_lossy(header.value);
                (header.name.to_owned(), value.trim().to_owned())
            };
            let head = Head {
                method: request.method?.to_owned(),
                path: request.path?.split('?').next()?.to_owned(),
                headers: request.headers.iter().map(owned).collect(),
            };
            self.received.drain(..length);
            return Some(Ok(head));
        }
        Some(Err(too_large()))
    }

    pub fn body(&mut self, head: &Head) -> Result<&[u8], Response> {
        let length = match head.values("Content-Length")[..] {
            [length] if head.values("Transfer-Encoding").is_empty() => length.parse().ok(),
            _ => None,
        };
        let length: usize =
            length.ok_or_else(|| Response::refusal(411, "The request must give its length."))?;
        if length > MOST_BODY {
            let message = format!("The studio takes at most {} MiB at once.", MOST_BODY >> 20);
            return Err(Response::refusal(413, message));
        }
        let cut_short = |_| Response::refusal(400, "The request was cut short.");
        if head.values("Expect") == ["100-continue"] {
            self.stream
                .write_all(b"HTTP/1.1 100 Continue\r\n\r\n")
                .map_err(cut_short)?;
        }
        while self.received.len() < length {
            self.receive().map_err(cut_short)?;
        }
        Ok(&self.received[..length])
    }

    pub fn respond(mut self, response: &Response) -> io::Result<()> {
        let Response {
            status,
            content_type,
            download,
            body,
        } = response;
        let reason = if *status == 200 { "OK" } else { "Refused" };
        let disposition = download
            .map(|name| format!("Content-Disposition: attachment; filename=\"{name}\"\r\n"));
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
             {}{SAFETY_HEADERS}Connection: close\r\n\r\n",
            body.len(),
            disposition.unwrap_or_default(),
        );
        self.stream.set_write_timeout(Some(PATIENCE))?;
        self.stream.write_all(&[head.as_bytes(), body].concat())?;
        self.stream.shutdown(Shutdown::Write)?;
        // Closing over unread bytes resets the connection, and the sender would miss a refusal.
        self.deadline = Instant::now() + Duration::from_secs(1);
        while self.receive().is_ok() {
            self.received.clear();
        }
        Ok(())
    }
}
