//! The game's own world, or its level as triangles.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use voxyard::{Point, Result, Up, World};

use crate::boundary::{UserData, guard, input, invalid, slice, terminated};
use crate::database::{connection, voxyard_database};
use crate::error::{voxyard_error, voxyard_status};
use crate::value::voxyard_point;

/// The axis that points away from the ground: one of the `VOXYARD_UP_` codes.
pub type voxyard_up = i32;

/// The ground is the x-y plane.
pub const VOXYARD_UP_Z: voxyard_up = 0;
/// The ground is the x-z plane.
pub const VOXYARD_UP_Y: voxyard_up = 1;

/// The corners that a path has room for at the first attempt.
const USUAL_CORNERS: usize = 64;

/// The game's own answers about sight and walking. Equal calls within one statement must give equal
/// answers. Unless the database has one thread, several threads may call at once.
#[repr(C)]
pub struct voxyard_world {
    /// Which way is up.
    pub up: voxyard_up,
    /// How far above its two points `is_visible` looks. Sight at other heights, `raycast` and
    /// `coverPoints` are worked out from that.
    pub eye: f64,
    /// Anything, for the callbacks.
    pub user: *mut c_void,
    /// Gives 0 unless someone who stands at `from` can see someone who stands at `to`.
    pub is_visible: Option<
        unsafe extern "C" fn(user: *mut c_void, from: voxyard_point, to: voxyard_point) -> i32,
    >,
    /// Gives the number of corners in a shortest walk, or -1 if there is none, and stores up to
    /// `capacity` of them. If there are more, it is called again with room for all. The two ends
    /// may be left out.
    pub path: Option<
        unsafe extern "C" fn(
            user: *mut c_void,
            from: voxyard_point,
            to: voxyard_point,
            corners: *mut voxyard_point,
            capacity: usize,
        ) -> i32,
    >,
    /// Gives the length of that walk, or -1 if there is none. If this is NULL, `path` is measured.
    pub walking_distance: Option<
        unsafe extern "C" fn(user: *mut c_void, from: voxyard_point, to: voxyard_point) -> f64,
    >,
    /// Moves `point` to the ground beneath it, or else to the nearest within `radius`, and gives 0
    /// if there is none. If this is NULL, every point is on the ground.
    pub snap: Option<
        unsafe extern "C" fn(user: *mut c_void, point: *mut voxyard_point, radius: f64) -> i32,
    >,
    /// NULL, or called once when `user` is no longer needed, even if `voxyard_use_world` fails.
    pub release: Option<unsafe extern "C" fn(user: *mut c_void)>,
}

type Between<T> = unsafe extern "C" fn(*mut c_void, voxyard_point, voxyard_point) -> T;

struct Callbacks {
    up: Up,
    eye: f64,
    user: UserData,
    is_visible: Between<i32>,
    path: unsafe extern "C" fn(
        *mut c_void,
        voxyard_point,
        voxyard_point,
        *mut voxyard_point,
        usize,
    ) -> i32,
    walking_distance: Option<Between<f64>>,
    snap: Option<unsafe extern "C" fn(*mut c_void, *mut voxyard_point, f64) -> i32>,
}

impl Callbacks {
    fn new(world: &voxyard_world) -> Result<Self> {
        Ok(Self {
            // This comes first, so that it is released whatever fails.
            user: UserData { pointer: world.user, release: world.release },
            up: match world.up {
                VOXYARD_UP_Z => Up::Z,
                VOXYARD_UP_Y => Up::Y,
                code => return Err(invalid(format!("{code} is no way up"))),
            },
            eye: match world.eye {
                eye @ 0.0..f64::INFINITY => eye,
                eye => return Err(invalid(format!("`eye` must be 0 or more, not {eye}"))),
            },
            is_visible: world.is_visible.ok_or_else(|| invalid("`is_visible` is NULL"))?,
            path: world.path.ok_or_else(|| invalid("`path` is NULL"))?,
            walking_distance: world.walking_distance,
            snap: world.snap,
        })
    }
}

impl World for Callbacks {
    fn is_visible(&self, from: Point, to: Point) -> bool {
        unsafe { (self.is_visible)(self.user.pointer, from.into(), to.into()) != 0 }
    }

    fn path(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let mut capacity = USUAL_CORNERS;
        loop {
            let mut corners = vec![voxyard_point::default(); capacity];
            let (user, room) = (self.user.pointer, corners.as_mut_ptr());
            let count = unsafe { (self.path)(user, from.into(), to.into(), room, capacity) };
            capacity = usize::try_from(count).ok()?;
            if let Some(corners) = corners.get(..capacity) {
                return Some(corners.iter().copied().map(Point::from).collect());
            }
        }
    }

    fn walking_distance(&self, from: Point, to: Point) -> Option<f64> {
        let length = match self.walking_distance {
            Some(measure) => unsafe { measure(self.user.pointer, from.into(), to.into()) },
            None => {
                let corners = [vec![from], self.path(from, to)?, vec![to]].concat();
                corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
            }
        };
        (length >= 0.0).then_some(length)
    }

    fn snap(&self, point: Point, radius: f64) -> Option<Point> {
        let mut point = point.into();
        let is_found = |snap: unsafe extern "C" fn(_, _, _) -> i32| unsafe {
            snap(self.user.pointer, &raw mut point, radius) != 0
        };
        self.snap.is_none_or(is_found).then(|| point.into())
    }

    fn up(&self) -> Up {
        self.up
    }

    fn eye(&self) -> f64 {
        self.eye
    }
}

/// Makes the game's own world the one in use, as `USE WORLD` does for a stored one. Nothing about
/// it is remembered between statements, so it may change between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_use_world(
    database: *const voxyard_database,
    world: *const voxyard_world,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let callbacks = Callbacks::new(input(world, "world")?)?;
            connection(database)?.use_world(Arc::new(callbacks))
        })
    }
}

/// Stores a level as the world `name`, in place of any other of that name, for `USE WORLD` to choose.
/// Each vertex is three floats, and each triangle gives the places of three vertices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn voxyard_create_world(
    database: *const voxyard_database,
    name: *const c_char,
    vertices: *const f32,
    vertex_count: usize,
    triangles: *const u32,
    triangle_count: usize,
    error: *mut *mut voxyard_error,
) -> voxyard_status {
    unsafe {
        guard(error, || {
            let vertices = slice(vertices.cast(), vertex_count, "vertices")?;
            let triangles = slice(triangles.cast(), triangle_count, "triangles")?;
            connection(database)?.create_world(terminated(name, "name")?, vertices, triangles)
        })
    }
}
