//! How a worker calls the core: it asks for room, writes a request there as JSON, and has it answered.

// Naming a symbol counts as unsafe. Nothing here reads through a pointer.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::{Core, CoreMessage};

#[link(wasm_import_module = "diceworks")]
unsafe extern "C" {
    /// The worker copies the message before it returns.
    safe fn post(json: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static CORE: RefCell<Core> = {
        std::panic::set_hook(Box::new(|panic| send(CoreMessage::Crashed(panic.to_string()))));
        RefCell::default()
    };
}

#[unsafe(no_mangle)]
extern "C" fn diceworks_reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn diceworks_answer(unix_time: f64) {
    CORE.with_borrow_mut(|core| core.hear(&REQUEST.take(), unix_time as i64, &mut send));
}

fn send(message: CoreMessage) {
    let json = serde_json::to_vec(&message).expect("a message has only text keys");
    post(json.as_ptr(), json.len());
}
