//! Work on several threads, with results in order and only a few of them waiting at a time.
//!
//! Each item goes into a shared queue together with a channel of its own for the result. The calling thread keeps the
//! other ends of those channels in the order of the items, and always waits on the oldest.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::Duration;

/// The library needs under 2 MiB, and the rest is a margin. A stack costs memory only as far as it is used.
const STACK_BYTES: usize = 8 << 20;
/// How far the workers may get ahead of a slow item. This bounds the memory that waiting results take.
const WAITING_PER_THREAD: usize = 64;
/// How often the caller hears that a result has not come yet.
const HEARTBEAT: Duration = Duration::from_millis(200);

/// What `in_order` tells its caller.
pub enum WorkEvent<R> {
    /// The result for the next item.
    Finished(R),
    /// The next result is slow to come. This is a chance to flush output and show progress.
    StillWorking,
}

/// Does the work on a thread of its own, since the main thread's stack is only 1 MiB on some systems.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// How many threads to use: as many as `--jobs` says, or else one for each core.
pub fn threads(jobs: Option<u16>) -> usize {
    match jobs {
        Some(jobs) => usize::from(jobs),
        None => thread::available_parallelism().map_or(1, usize::from),
    }
}

/// Does `work` on each item, and passes the results to `take` in the order of the items, until it breaks or fails.
pub fn in_order<T: Send, R: Send>(
    threads: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(WorkEvent<R>) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    let threads = match items.size_hint() {
        (_, Some(most_items)) => threads.min(most_items),
        (_, None) => threads,
    };
    if threads > 1 {
        return on_workers(threads, items, work, take);
    }
    for item in items {
        if take(WorkEvent::Finished(work(item)))?.is_break() {
            break;
        }
    }
    Ok(())
}

/// An item, and where to send its result.
struct Job<T, R> {
    item: T,
    reply: SyncSender<R>,
}

/// The jobs that no worker has taken yet.
struct JobQueue<T, R> {
    jobs: Mutex<Receiver<Job<T, R>>>,
    /// Set when no more results are wanted.
    is_abandoned: AtomicBool,
}

impl<T, R> JobQueue<T, R> {
    /// Waits for a job. `None` means that the worker should end.
    fn next(&self) -> Option<Job<T, R>> {
        let job = self.jobs.lock().expect("no worker panics while it holds the lock").recv().ok()?;
        if self.is_abandoned.load(Ordering::Relaxed) { None } else { Some(job) }
    }

    fn serve(&self, work: impl Fn(T) -> R) {
        while let Some(job) = self.next() {
            // No one is listening if the caller has stopped early.
            let _ = job.reply.send(work(job.item));
        }
    }
}

fn on_workers<T: Send, R: Send>(
    threads: usize,
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(WorkEvent<R>) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    let (sender, jobs) = mpsc::channel();
    let queue = JobQueue { jobs: Mutex::new(jobs), is_abandoned: AtomicBool::new(false) };
    thread::scope(|scope| {
        // Idle workers end when the sender is dropped, so it has to go before the scope waits for them.
        let sender = sender;
        for _ in 0..threads {
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || queue.serve(&work))?;
        }
        let result = hand_out_and_collect(items, &sender, threads * WAITING_PER_THREAD, take);
        queue.is_abandoned.store(true, Ordering::Relaxed);
        result
    })
}

/// Queues the first `most_waiting` items, and then one more for each result that is taken.
fn hand_out_and_collect<T, R>(
    items: impl Iterator<Item = T>,
    jobs: &Sender<Job<T, R>>,
    most_waiting: usize,
    mut take: impl FnMut(WorkEvent<R>) -> io::Result<ControlFlow<()>>,
) -> io::Result<()> {
    let submit = |item| {
        let (reply, result) = mpsc::sync_channel(1);
        jobs.send(Job { item, reply }).expect("the queue outlives its sender");
        result
    };
    let mut items = items.fuse();
    let mut waiting: VecDeque<Receiver<R>> = items.by_ref().take(most_waiting).map(submit).collect();
    while let Some(oldest) = waiting.front() {
        let event = match oldest.recv_timeout(HEARTBEAT) {
            Ok(result) => {
                waiting.pop_front();
                if let Some(item) = items.next() {
                    waiting.push_back(submit(item));
                }
                WorkEvent::Finished(result)
            }
            Err(RecvTimeoutError::Timeout) => WorkEvent::StillWorking,
            // The worker has panicked, and the scope will pass that on.
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if take(event)?.is_break() {
            break;
        }
    }
    Ok(())
}
