//! The game's own functions as evaluators.

use std::ffi::{CStr, c_char, c_void};

use voxyard::{BatchCall, Column, Cost, Error, ErrorKind, Evaluator, Result, Signature, Value};

use crate::boundary::{UserData, check_flags, guard, input, invalid, slice, terminated};
use crate::database::{connection, voxyard_database};
use crate::error::{voxyard_error, voxyard_status};
use crate::value::{Arena, declared, voxyard_type, voxyard_value};

/// Roughly how long one call takes: one of the `VOXYARD_COST_` codes.
pub type voxyard_cost = i32;

/// A microsecond or less. It is called wherever it is written.
pub const VOXYARD_COST_CHEAP: voxyard_cost = 0;
/// Some microseconds, such as a ray cast. It is called after cheaper conditions, once for the same
/// arguments, and under LIMIT only for the leaders. A search can pause after it.
pub const VOXYARD_COST_MODERATE: voxyard_cost = 1;
/// A hundred microseconds or more, such as a path search. As moderate, and called last.
pub const VOXYARD_COST_EXPENSIVE: voxyard_cost = 2;

/// It answers many calls at once. Its cost is then at least moderate.
pub const VOXYARD_EVALUATOR_BATCH: u32 = 1;
/// voxyard's worker threads may call it, several at once. Otherwise, and for a batch, only the
/// thread that runs the query does.
pub const VOXYARD_EVALUATOR_ANY_THREAD: u32 = 2;
/// It is also called with arguments that are NULL. Otherwise those give NULL without a call.
pub const VOXYARD_EVALUATOR_TAKES_NULL: u32 = 4;
/// It draws random numbers, from the seed of each call alone.
pub const VOXYARD_EVALUATOR_RANDOM: u32 = 8;
/// It has effects, or may answer differently each time. Every call is then made, in order.
pub const VOXYARD_EVALUATOR_IMPURE: u32 = 16;

/// Calls for an evaluator to answer. All of this lasts until the callback returns.
#[repr(C)]
pub struct voxyard_calls {
    /// How many there are, which is 1 without `VOXYARD_EVALUATOR_BATCH`.
    pub count: usize,
    /// The arguments of the first call, then those of the second, and so on. Each has its
    /// parameter's type, except that a list may come as a vector.
    pub arguments: *const voxyard_value,
    /// A seed for each call of a random evaluator, which follows from the database's.
    pub seeds: *const u64,
    /// A place for each result, which holds NULL at first. A result's `data` is copied just after
    /// the callback returns, so it may not lie on the callback's stack.
    pub results: *mut voxyard_value,
}

/// A function of the game's, and what the planner is told of it.
#[repr(C)]
pub struct voxyard_evaluator {
    /// What queries call it.
    pub name: *const c_char,
    /// The type of each parameter. Where that is a point, a row or a shape stands for its centre.
    pub parameters: *const voxyard_type,
    /// How many parameters there are.
    pub parameter_count: usize,
    /// The type of its results, which are checked.
    pub returns: voxyard_type,
    /// How long a call takes.
    pub cost: voxyard_cost,
    /// Any of the `VOXYARD_EVALUATOR_` flags.
    pub flags: u32,
    /// NULL, or an evaluator such as "distance" that the result is never below. ORDER BY with a
    /// LIMIT can then stop early.
    pub lower_bound: *const c_char,
    /// Anything, for the callbacks.
    pub user: *mut c_void,
    /// Stores the results and gives NULL. Or it gives a message, which is copied as a result's data
    /// is, and fails the statement.
    pub call: Option<
        unsafe extern "C" fn(user: *mut c_void, calls: *const voxyard_calls) -> *const c_char,
    >,
    /// NULL, or called once when `user` is no longer needed, even if registering fails.
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

struct Callback {
    call: unsafe extern "C" fn(*mut c_void, *const voxyard_calls) -> *const c_char,
    user: UserData,
}

impl Callback {
    /// The results of a call for each of the `seeds`.
    fn answer(&self, arguments: &[Value], seeds: &[u64]) -> Result<Vec<Value>> {
        let (mut arena, mut results) =
            (Arena::default(), vec![voxyard_value::default(); seeds.len()]);
        let arguments: Vec<_> = arguments.iter().map(|argument| arena.lend(argument)).collect();
        let calls = voxyard_calls {
            count: seeds.len(),
            arguments: arguments.as_ptr(),
            seeds: seeds.as_ptr(),
            results: results.as_mut_ptr(),
        };
        let failure = unsafe { (self.call)(self.user.pointer, &calls) };
        if !failure.is_null() {
            let message = unsafe { CStr::from_ptr(failure) }.to_string_lossy();
            return Err(Error::new(ErrorKind::Evaluator, message));
        }
        // The arena is still there, for a result that points into an argument.
        results.iter().map(|result| unsafe { result.read() }).collect()
    }

    fn answer_batch(&self, BatchCall { columns, seeds, .. }: BatchCall) -> Result<Column> {
        let of_call = |call| columns.iter().filter_map(move |column| column.get(call));
        let arguments: Vec<Value> = (0..seeds.len()).flat_map(of_call).collect();
        self.answer(&arguments, &seeds).map(Column::Values)
    }
}

impl voxyard_evaluator {
    fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    unsafe fn signature(&self) -> Result<Signature> {
        let is_nullable = self.has(VOXYARD_EVALUATOR_TAKES_NULL);
        let takes = if is_nullable { Signature::takes_nullable } else { Signature::takes };
        let types = unsafe { slice(self.parameters, self.parameter_count, "parameters") }?;
        let mut signature = Signature::new(declared(self.returns)?);
        for (ty, number) in types.iter().zip(1..) {
            signature = takes(signature, format!("argument{number}"), declared(*ty)?);
        }
        Ok(signature)
    }

    unsafe fn evaluator(&self) -> Result<Evaluator> {
        let user = UserData { pointer: self.user, release: self.release };
        let callback = Callback { call: self.call.ok_or_else(|| invalid("`call` is NULL"))?, user };
        check_flags(self.flags, 2 * VOXYARD_EVALUATOR_IMPURE - 1)?;
        let (name, signature) = unsafe { (terminated(self.name, "name")?, self.signature()?) };
        let cost = match self.cost {
            VOXYARD_COST_CHEAP => Cost::Cheap,
            VOXYARD_COST_MODERATE => Cost::Moderate,
            VOXYARD_COST_EXPENSIVE => Cost::Expensive,
            code => return Err(invalid(format!("{code} is no cost"))),
        };
        let mut evaluator = if self.has(VOXYARD_EVALUATOR_BATCH) {
            Evaluator::by_batch(name.to_owned(), signature, move |call| callback.answer_batch(call))
                .cost(cost.max(Cost::Moderate))
        } else {
            Evaluator::by_row(name.to_owned(), signature, move |call| {
                Ok(callback.answer(call.arguments, &[call.seed])?.remove(0))
            })
            .cost(cost)
        };
        if !self.has(VOXYARD_EVALUATOR_ANY_THREAD) {
            evaluator = evaluator.on_calling_thread();
        }
        if self.has(VOXYARD_EVALUATOR_RANDOM) {
            evaluator = evaluator.random();
        }
        if self.has(VOXYARD_EVALUATOR_IMPURE) {
            evaluator = evaluator.impure();
        }
        if !self.lower_bound.is_null() {
            let bound = unsafe { terminated(self.lower_bound, "lower_bound") }?;
            evaluator = evaluator.lower_bound(bound.to_owned());
        }
        Ok(evaluator)
    }
}

/// Lets queries call an evaluator, in place of any other of its name, even a built-in one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_register(
    database: *const voxyard_database,
    evaluator: *const voxyard_evaluator,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            // This comes first, so that `user` is released whatever fails.
            let evaluator = input(evaluator, "evaluator")?.evaluator()?;
            connection(database)?.register(evaluator)
        })
    }
}
