//! Who may speak to the server.
//!
//! Any web page can make a browser send requests to a loopback port. The token defeats a page that
//! guesses the port, the Host check one that points its own name at 127.0.0.1, and the Origin check
//! one that has somehow learnt the address.

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

#[derive(Clone)]
pub struct Guard {
    port: u16,
    token: u128,
}

impl Guard {
    pub fn new(port: u16) -> Self {
        Self { port, token: rand::random() }
    }

    /// The path that every route lies under.
    pub fn root(&self) -> String {
        format!("/{:032x}", self.token)
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}/", self.port, self.root())
    }

    fn refusal(&self, request: &Request) -> Option<&'static str> {
        let text =
            |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        // Any port will do, since a tunnel may have changed it.
        let name = host.split(':').next().unwrap_or_default();
        let token = request.uri().path().split('/').nth(1);
        if !["127.0.0.1", "localhost"].contains(&name) {
            Some("The studio answers only as 127.0.0.1 or localhost.")
        } else if text(header::ORIGIN).is_some_and(|origin| origin != format!("http://{host}")) {
            Some("The studio answers only its own page.")
        } else if token.and_then(|token| u128::from_str_radix(token, 16).ok()) != Some(self.token) {
            Some(
                "Open the whole address that the studio printed when it started; it holds a token.",
            )
        } else {
            None
        }
    }
}

pub async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response = match guard.refusal(&request) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
