//! Runs work on several threads. The results never depend on how many there are.

use std::hint::black_box;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// While it lives, this thread has a partner for `both`, which begins with `warm_up`. A thread that is
/// woken gets a core of its own far sooner than a new one. `None` if the system refuses the thread.
pub fn partner(warm_up: fn()) -> Option<ThreadPool> {
    grow_heap();
    let start = move |_| {
        grow_heap();
        warm_up();
    };
    ThreadPoolBuilder::new().num_threads(2).use_current_thread().start_handler(start).build().ok()
}

/// glibc grows a thread's heap a page at a time, and each step stalls the partner. Freeing one large
/// block teaches it to keep such blocks in the heap, and the second then grows the heap at once.
fn grow_heap() {
    const USUAL_HEAP: usize = 4 << 20;
    (0..2).for_each(|_| drop(black_box(Vec::<u8>::with_capacity(USUAL_HEAP))));
}

/// Does two things, side by side if this thread has a `partner`. The longer should be the first.
pub fn both<A: Send, B: Send>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B + Send) -> (A, B) {
    match rayon_core::current_thread_index() {
        Some(_) => rayon_core::join(first, second),
        None => (first(), second()),
    }
}

/// `work` of each item, in the items' order. The caller is one of the `threads`, so with one
/// none is spawned.
pub fn map<T: Sync, R: Send>(threads: usize, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = threads.min(items.len());
    if threads <= 1 {
        return items.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let worker = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indexes.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut done = thread::scope(|scope| {
        // If the system refuses a thread, the others take its share.
        let others: Vec<_> = (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, worker)).collect();
        let mut done = worker();
        done.extend(others.into_iter().flat_map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic))));
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_one_thread_is_the_callers() {
        let items: Vec<usize> = (0..50).collect();
        assert_eq!(map(4, &items, |&item| item), items);
        assert_eq!(map(1, &items, |_| thread::current().id()), [thread::current().id(); 50]);
    }

    #[test]
    fn two_things_are_done_side_by_side_only_with_a_partner() {
        let here = thread::current().id();
        assert_eq!(both(|| thread::current().id(), || thread::current().id()), (here, here));
        let _partner = partner(|| ()).unwrap();
        let (say, hear) = std::sync::mpsc::channel();
        let listen = move || hear.recv_timeout(std::time::Duration::from_secs(60));
        assert_eq!(both(listen, move || say.send("meanwhile")), (Ok("meanwhile"), Ok(())));
    }
}
