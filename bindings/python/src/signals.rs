//! Ctrl-C while the GIL is released.
//!
//! Python's own handler only sets a flag, which nobody reads until the statement has ended. So for
//! as long as the main thread runs a statement, a handler in front of it also cancels that.

use pyo3::prelude::*;
use voxyard::Interrupt;

use crate::imported;

/// Does `work` without the GIL. Ctrl-C cancels it through `interrupt`, and Python hears of that too.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    interrupt: &Interrupt,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    let main_thread = imported!(py, "threading", "main_thread")?.call0()?;
    let is_main = imported!(py, "threading", "current_thread")?.call0()?.is(main_thread);
    Ok(watching(is_main.then_some(interrupt), || py.detach(work)))
}

#[cfg(unix)]
use unix::watching;

#[cfg(not(unix))]
fn watching<T>(_: Option<&Interrupt>, work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no library chains a handler for a while and then takes it away")]
mod unix {
    use std::ffi::{c_int, c_void};
    use std::sync::atomic::Ordering::SeqCst;
    use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
    use std::{mem, ptr};

    use voxyard::Interrupt;

    /// What a press cancels, or null.
    static WATCHED: AtomicPtr<Interrupt> = AtomicPtr::new(ptr::null_mut());
    /// The handlers that are reading [`WATCHED`], on whichever threads.
    static READERS: AtomicUsize = AtomicUsize::new(0);
    /// The address of the handler behind ours: Python's, or that of a library such as Polars.
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    static NEXT_TAKES_INFO: AtomicBool = AtomicBool::new(false);

    type Handler = extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);

    pub fn watching<T>(interrupt: Option<&Interrupt>, work: impl FnOnce() -> T) -> T {
        let _watch = interrupt.map(Watch::start);
        work()
    }

    extern "C" fn on_press(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
        READERS.fetch_add(1, SeqCst);
        // SAFETY: a `Watch` outlasts every reader of its interrupt. Cancelling is one atomic store.
        if let Some(interrupt) = unsafe { WATCHED.load(SeqCst).as_ref() } {
            interrupt.cancel();
        }
        READERS.fetch_sub(1, SeqCst);
        let next = NEXT.load(SeqCst);
        // SAFETY: that is a handler, whose flags said which arguments it takes.
        unsafe {
            match NEXT_TAKES_INFO.load(SeqCst) {
                true => mem::transmute::<usize, Handler>(next)(signal, info, context),
                false => mem::transmute::<usize, extern "C" fn(c_int)>(next)(signal),
            }
        }
    }

    fn is_handled(action: &libc::sigaction) -> bool {
        ![libc::SIG_DFL, libc::SIG_IGN].contains(&action.sa_sigaction)
    }

    /// Gives the action for SIGINT, and replaces it if there is a `new` one.
    fn exchange(new: Option<&libc::sigaction>) -> libc::sigaction {
        // SAFETY: an action is plain data, and both pointers are valid or null.
        unsafe {
            let mut old = mem::zeroed();
            libc::sigaction(libc::SIGINT, new.map_or(ptr::null(), ptr::from_ref), &mut old);
            old
        }
    }

    struct Watch {
        /// The interrupt of a statement whose evaluator has started this one.
        outer: *mut Interrupt,
        replaced: Option<libc::sigaction>,
    }

    impl Watch {
        fn start(interrupt: &Interrupt) -> Self {
            let outer = WATCHED.swap(ptr::from_ref(interrupt).cast_mut(), SeqCst);
            let (action, ours) = (exchange(None), on_press as Handler as usize);
            let replace = || {
                NEXT.store(action.sa_sigaction, SeqCst);
                NEXT_TAKES_INFO.store(action.sa_flags & libc::SA_SIGINFO != 0, SeqCst);
                let sa_flags = action.sa_flags | libc::SA_SIGINFO;
                exchange(Some(&libc::sigaction { sa_sigaction: ours, sa_flags, ..action }))
            };
            Self { outer, replaced: (outer.is_null() && is_handled(&action)).then(replace) }
        }
    }

    impl Drop for Watch {
        fn drop(&mut self) {
            // This also removes a handler that an evaluator has put in front of ours. The next
            // watch would put ours in front of that, and the two would call each other for ever.
            if self.replaced.is_some() && is_handled(&exchange(None)) {
                exchange(self.replaced.as_ref());
            }
            WATCHED.store(self.outer, SeqCst);
            while READERS.load(SeqCst) > 0 {
                std::thread::yield_now();
            }
        }
    }
}
