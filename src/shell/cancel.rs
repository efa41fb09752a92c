//! Ctrl-C: the first press cancels the running statement, and a second ends the process.

use std::sync::Once;
use std::time::Duration;

use crate::{Error, ErrorKind, Interrupt, Result};
use parking_lot::Mutex;

/// The exit status by which command shells know that Ctrl-C ended a program.
pub const STATUS: u8 = 130;

/// A press just before a statement starts finds nothing to cancel, so it is repeated this often.
const RETRY: Duration = Duration::from_millis(20);

static STATE: Mutex<State> = Mutex::new(State { running: None, pressed: false, prompt: false });

struct State {
    running: Option<Interrupt>,
    pressed: bool,
    /// There is a prompt to return to, so a press never ends the process.
    prompt: bool,
}

/// Does `work`, and cancels it through `interrupt` if Ctrl-C is pressed meanwhile.
pub fn watching<T>(interrupt: Interrupt, work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HANDLER: Once = Once::new();
    // Without a handler Ctrl-C ends the process, which the database survives.
    HANDLER.call_once(|| drop(ctrlc::set_handler(press)));
    if is_pressed() {
        return Err(Error::new(ErrorKind::Interrupted, "the script was cancelled"));
    }
    STATE.lock().running = Some(interrupt);
    let result = work();
    STATE.lock().running = None;
    result
}

fn press() {
    let mut now = STATE.lock();
    if !now.prompt && (now.pressed || now.running.is_none()) {
        std::process::exit(STATUS.into());
    }
    now.pressed = true;
    std::thread::spawn(|| {
        while cancel_running() {
            std::thread::sleep(RETRY);
        }
    });
}

fn cancel_running() -> bool {
    let now = STATE.lock();
    now.running.as_ref().filter(|_| now.pressed).map(Interrupt::cancel).is_some()
}

pub fn is_pressed() -> bool {
    STATE.lock().pressed
}

/// Notes that the shell is at its prompt, where earlier presses no longer count.
pub fn at_prompt() {
    *STATE.lock() = State { running: None, pressed: false, prompt: true };
}

/// A channel that hears of Ctrl-C, for a command that does nothing but wait for it.
#[cfg(feature = "studio")]
pub fn expect_press() -> std::sync::mpsc::Receiver<()> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let unheard = sender.clone();
    if ctrlc::set_handler(move || sender.send(()).unwrap_or_default()).is_err() {
        // The channel stays open, and Ctrl-C ends the process by itself.
        std::mem::forget(unheard);
    }
    receiver
}
