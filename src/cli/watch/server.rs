//! Carries the page's requests to the editor over HTTP.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::ops::ControlFlow;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use http_body_util::combinators::BoxBody;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Frame, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::assets;
use super::guard::{self, Token};
use super::project::WatchedProject;
use crate::editor::{Progress, Work, WorkReply};

const LARGEST_HEAD: usize = 64 << 10;
const LARGEST_BODY: usize = 256 << 10;
/// A request to the editor may carry an upload, or a stored game with its pictures.
const LARGEST_WITH_FILES: usize = 128 << 20;
const PATIENCE: Duration = Duration::from_secs(25);
const BETWEEN_PROGRESS: Duration = Duration::from_millis(100);
const JSON: &str = "application/json";
const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The page's policy would switch off a browser's PDF viewer.
const PDF_POLICY: &str = "frame-ancestors 'none'";

type HttpRequest = hyper::Request<Incoming>;
type Response = hyper::Response<BoxBody<Bytes, Infallible>>;

pub struct Server {
    pub project: Arc<WatchedProject>,
    pub token: Token,
}

impl Server {
    /// Returns only if it cannot start.
    pub fn run(self, listeners: Vec<TcpListener>) -> io::Result<Infallible> {
        let server = Arc::new(self);
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            for listener in listeners {
                listener.set_nonblocking(true)?;
                tokio::spawn(Arc::clone(&server).accept(tokio::net::TcpListener::from_std(listener)?));
            }
            std::future::pending().await
        })
    }

    async fn accept(self: Arc<Self>, listener: tokio::net::TcpListener) {
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // The system is out of sockets, and needs time to free some.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let _ = stream.set_nodelay(true);
            let server = Arc::clone(&self);
            let service = service_fn(move |request| Arc::clone(&server).respond(request));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).max_buf_size(LARGEST_HEAD);
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
        }
    }

    async fn respond(self: Arc<Self>, request: HttpRequest) -> Result<Response, Infallible> {
        let mut response = self.route(request).await.unwrap_or_else(|status| {
            let mut refusal = whole("text/plain", status.to_string());
            *refusal.status_mut() = status;
            refusal
        });
        let safeguards = [
            ("content-security-policy", PAGE_POLICY),
            ("cross-origin-resource-policy", "same-origin"),
            ("x-content-type-options", "nosniff"),
            ("cache-control", "no-store"),
        ];
        for (name, value) in safeguards {
            response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
        }
        Ok(response)
    }

    async fn route(&self, request: HttpRequest) -> Result<Response, StatusCode> {
        guard::check_origin(request.headers())?;
        let project = Arc::clone(&self.project);
        let reads = [Method::GET, Method::HEAD].contains(request.method());
        match request.uri().path() {
            "/send" if request.method() == Method::POST => {
                let request = self.admit(request, LARGEST_WITH_FILES).await?;
                Ok(whole(JSON, in_background(move || json(&project.answer(request))).await?))
            }
            "/work" if request.method() == Method::POST => {
                Ok(stream_work(project, self.admit(request, LARGEST_BODY).await?))
            }
            "/session" if reads => Ok(self.session(request.uri().query()).await),
            "/print.pdf" if reads => {
                let pdf = in_background(move || project.pdf()).await?.ok_or(StatusCode::NOT_FOUND)?;
                let mut response = whole("application/pdf", pdf.bytes.to_vec());
                let headers = response.headers_mut();
                headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PDF_POLICY));
                if let Ok(name) = format!("inline; filename=\"{}\"", pdf.name).try_into() {
                    headers.insert(header::CONTENT_DISPOSITION, name);
                }
                Ok(response)
            }
            path if reads => assets::find(path).map(|(kind, bytes)| whole(kind, bytes)).ok_or(StatusCode::NOT_FOUND),
            _ => Err(StatusCode::METHOD_NOT_ALLOWED),
        }
    }

    /// Reads a request's body, if it has the token and is of a sensible size.
    async fn admit<T: DeserializeOwned>(&self, request: HttpRequest, limit: usize) -> Result<T, StatusCode> {
        self.token.check(request.headers())?;
        if request.body().size_hint().lower() > limit as u64 {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        match timeout(PATIENCE, Limited::new(request.into_body(), limit).collect()).await {
            Ok(Ok(body)) => serde_json::from_slice(&body.to_bytes()).map_err(|_| StatusCode::BAD_REQUEST),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(StatusCode::PAYLOAD_TOO_LARGE),
            Ok(Err(_)) => Err(StatusCode::BAD_REQUEST),
            Err(_) => Err(StatusCode::REQUEST_TIMEOUT),
        }
    }

    /// The token and the watch's status. With `after=VERSION` it waits for a newer status.
    async fn session(&self, query: Option<&str>) -> Response {
        let seen: Option<u64> = query.and_then(|query| query.strip_prefix("after=")?.parse().ok());
        let mut status = self.project.status();
        let _ = timeout(PATIENCE, status.wait_for(|status| Some(status.version) != seen)).await;
        let (token, project) = (self.token.as_str(), self.project.id());
        whole(JSON, json(&serde_json::json!({ "token": token, "project": project, "status": *status.borrow() })))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Progress(Progress),
    Reply(Box<WorkReply>),
}

/// A line of JSON for each report of progress, and one for the reply. Hanging up cancels the work.
fn stream_work(project: Arc<WatchedProject>, work: Work) -> Response {
    let (lines, receiver) = mpsc::channel(1);
    spawn_blocking(move || {
        let mut reported = Instant::now();
        let mut report = |progress| {
            if reported.elapsed() >= BETWEEN_PROGRESS {
                reported = Instant::now();
                let _ = lines.try_send(json(&Line::Progress(progress)));
            }
            if lines.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let reply = project.work(work, &mut report);
        let _ = lines.blocking_send(json(&Line::Reply(Box::new(reply))));
    });
    typed("application/x-ndjson", Lines(receiver).boxed())
}

struct Lines(mpsc::Receiver<String>);

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.0.poll_recv(task).map(|line| line.map(|line| Ok(Frame::data((line + "\n").into()))))
    }
}

async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, StatusCode> {
    spawn_blocking(work).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("replies are plain data")
}

fn whole(media_type: &'static str, body: impl Into<Bytes>) -> Response {
    typed(media_type, Full::new(body.into()).boxed())
}

fn typed(media_type: &'static str, body: BoxBody<Bytes, Infallible>) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}
