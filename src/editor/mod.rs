//! Requests from the page in the browser, and their replies. It knows no transport.

mod play;
