//! Puts off Ctrl-C and its like for the moment that a write takes, so that no draft is left behind.
//!
//! The first write installs handlers, so a command that writes nothing pays nothing. Between writes, a handler ends
//! the process at once. During one, it only records the signal, and the writer ends the process when it has finished.
//! Either way the process is killed by the signal itself, as shells expect.
//!
//! A handler may run on another thread, just as a write begins or ends. It sets `RECEIVED` and then reads `IS_IDLE`,
//! while the writer sets `IS_IDLE` and then reads `RECEIVED`, so at least one of them sees what the other did.

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// Whether no write is under way.
static IS_IDLE: AtomicBool = AtomicBool::new(true);
/// The number of the last signal that came, or 0, which no signal has.
static RECEIVED: AtomicUsize = AtomicUsize::new(0);

/// While this lives, SIGINT, SIGTERM and SIGHUP wait. They take effect when it is dropped.
pub struct Postponement {
    /// Threads take turns to write, so that one cannot end the process while another has a draft.
    _turn: MutexGuard<'static, ()>,
}

impl Postponement {
    pub fn begin() -> Postponement {
        static INSTALLED: Once = Once::new();
        static TURN: Mutex<()> = Mutex::new(());
        INSTALLED.call_once(install_handlers);
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        IS_IDLE.store(false, Ordering::SeqCst);
        end_if_signalled();
        Postponement { _turn: turn }
    }
}

impl Drop for Postponement {
    fn drop(&mut self) {
        IS_IDLE.store(true, Ordering::SeqCst);
        end_if_signalled();
    }
}

fn end_if_signalled() {
    let signal = RECEIVED.load(Ordering::SeqCst);
    if signal != 0 {
        low_level::emulate_default_handler(signal as c_int).expect("only well-known signals are recorded");
    }
}

fn install_handlers() {
    let ignored = ignored_signals();
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        if ignored & bit(signal) == 0 {
            // If the system refuses a handler, the signal keeps its usual effect, and the file can still be written.
            let _ = install_handler(signal);
        }
    }
}

/// The two actions run in the order in which they are registered.
fn install_handler(signal: c_int) -> io::Result<()> {
    flag::register_usize(signal, &RECEIVED, signal as usize)?;
    flag::register_conditional_default(signal, &IS_IDLE)?;
    Ok(())
}

/// The signals that this process was told to ignore, as by `nohup`. A handler would make them fatal again.
fn ignored_signals() -> u128 {
    match ignored_signals_on_linux() {
        Some(ignored) => ignored,
        // Other systems do not tell without `unsafe`. But `nohup` never leaves the output on a terminal.
        None if io::stdout().is_terminal() => 0,
        None => bit(SIGHUP),
    }
}

fn ignored_signals_on_linux() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(digits.trim(), 16).ok()
}

/// A signal's place in a set of signals, as Linux writes them.
fn bit(signal: c_int) -> u128 {
    1 << (signal - 1)
}
