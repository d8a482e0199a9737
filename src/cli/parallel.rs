//! Work on several threads, with results in order and only a few of them waiting at a time.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Counting recurses once for each choice. A stack costs memory only as far as it is used.
const STACK_BYTES: usize = 64 << 20;
const WAITING_PER_THREAD: usize = 64;

pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

pub fn threads(jobs: Option<u16>) -> usize {
    jobs.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from)
}

/// Passes each result to `take`, until that returns false. While a result is slow to come, `take` gets `None`.
pub fn in_order<T: Send, R: Send>(
    threads: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(Option<R>) -> io::Result<bool>,
) -> io::Result<()> {
    let threads = threads.min(items.size_hint().1.unwrap_or(usize::MAX));
    if threads <= 1 {
        for item in items {
            if !take(Some(work(item)))? {
                break;
            }
        }
        return Ok(());
    }
    let (orders, queue) = mpsc::channel::<(T, mpsc::SyncSender<R>)>();
    let (queue, has_stopped) = (Mutex::new(queue), AtomicBool::new(false));
    thread::scope(|scope| {
        let orders = orders;
        let serve = || {
            while let Some((item, reply)) =
                queue.lock().ok().and_then(|queue| queue.recv().ok()).filter(|_| !has_stopped.load(Ordering::Relaxed))
            {
                // No one is listening if the output has been closed.
                let _ = reply.send(work(item));
            }
        };
        (0..threads)
            .try_for_each(|_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, serve).map(drop))?;
        let mut replies = items.map(|item| {
            let (reply, result) = mpsc::sync_channel(1);
            let _ = orders.send((item, reply));
            result
        });
        let mut waiting: std::collections::VecDeque<_> = replies.by_ref().take(threads * WAITING_PER_THREAD).collect();
        let mut going = Ok(true);
        while let (Some(next), Ok(true)) = (waiting.front(), &going) {
            going = match next.recv_timeout(Duration::from_millis(200)) {
                Err(RecvTimeoutError::Timeout) => take(None),
                Err(RecvTimeoutError::Disconnected) => Ok(false),
                Ok(result) => {
                    waiting.pop_front();
                    waiting.extend(replies.next());
                    take(Some(result))
                }
            };
        }
        has_stopped.store(true, Ordering::Relaxed);
        going.map(drop)
    })
}
