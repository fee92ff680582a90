//! Asks the X server for what SDL remembers wrongly.
//!
//! SDL believes that a window has the size that it asked for, even if the window manager refused, and it never learns
//! that a display has changed its resolution. The calls here go through SDL's own connection and the libraries that it
//! has loaded, so the program links with no X library and still starts where there is none.

use crate::ui::{Pos, Rect, Size};
use sdl2::sys::{self, Display, SDL_SYSWM_TYPE, SDL_SysWMinfo, SDL_bool};
use sdl2::video::Window;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::null_mut;

const XLIB: &CStr = c"libX11.so.6";
const XRANDR: &CStr = c"libXrandr.so.2";
/// Xlib's `XA_CARDINAL`, the type of a property that holds numbers.
const CARDINAL: Id = 6;

/// The id of a window or an atom.
type Id = c_ulong;

/// Xrandr's `XRRMonitorInfo`.
#[repr(C)]
struct Monitor {
    name: Id,
    primary: c_int,
    automatic: c_int,
    output_count: c_int,
    x: c_int,
    y: c_int,
    width: c_int,
    height: c_int,
    width_mm: c_int,
    height_mm: c_int,
    outputs: *mut Id,
}

// The signatures of the C functions, as Xlib.h and Xrandr.h declare them.
type DefaultRootWindow = unsafe extern "C" fn(*mut Display) -> Id;
type Flush = unsafe extern "C" fn(*mut Display) -> c_int;
type Free = unsafe extern "C" fn(*mut c_void) -> c_int;
type FreeMonitors = unsafe extern "C" fn(*mut Monitor);
type GetMonitors = unsafe extern "C" fn(*mut Display, Id, c_int, &mut c_int) -> *mut Monitor;
type InternAtom = unsafe extern "C" fn(*mut Display, *const c_char, c_int) -> Id;
type Query = unsafe extern "C" fn(*mut Display, &mut c_int, &mut c_int) -> c_int;
type ResizeWindow = unsafe extern "C" fn(*mut Display, Id, c_uint, c_uint) -> c_int;
type GetGeometry = unsafe extern "C" fn(
    display: *mut Display,
    window: Id,
    root: &mut Id,
    x: &mut c_int,
    y: &mut c_int,
    width: &mut c_uint,
    height: &mut c_uint,
    border_width: &mut c_uint,
    depth: &mut c_uint,
) -> c_int;
type QueryPointer = unsafe extern "C" fn(
    display: *mut Display,
    window: Id,
    root: &mut Id,
    child: &mut Id,
    screen_x: &mut c_int,
    screen_y: &mut c_int,
    window_x: &mut c_int,
    window_y: &mut c_int,
    buttons: &mut c_uint,
) -> c_int;
type GetWindowProperty = unsafe extern "C" fn(
    display: *mut Display,
    window: Id,
    property: Id,
    offset: c_long,
    length: c_long,
    delete: c_int,
    wanted_type: Id,
    actual_type: &mut Id,
    bits_per_item: &mut c_int,
    item_count: &mut c_ulong,
    bytes_left: &mut c_ulong,
    items: &mut *mut c_long,
) -> c_int;

/// Finds a function in a library, which stays loaded from then on.
///
/// # Safety
///
/// `F` is the type of a pointer to that function.
unsafe fn load<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names are C strings, and the caller vouches for the type.
    unsafe {
        let handle = sys::SDL_LoadObject(library.as_ptr());
        if handle.is_null() {
            return None;
        }
        let function = sys::SDL_LoadFunction(handle, name.as_ptr());
        if function.is_null() {
            return None;
        }
        Some(std::mem::transmute_copy(&function))
    }
}

/// One of SDL's windows, as the X server knows it. A question gives `None` if the server or a library cannot answer it.
pub struct X11Window<'a> {
    /// The borrow keeps the connection and the window alive, and keeps this value on SDL's thread.
    _window: &'a Window,
    display: *mut Display,
    id: Id,
}

impl<'a> X11Window<'a> {
    /// Returns `None` under any other video driver.
    pub fn of(window: &'a Window) -> Option<Self> {
        if window.subsystem().current_video_driver() != "x11" {
            return None;
        }
        // SAFETY: the window is alive, zeroes are a valid `SDL_SysWMinfo`, and its subsystem says which field of the
        // union SDL has filled in.
        let x11 = unsafe {
            let mut info: SDL_SysWMinfo = std::mem::zeroed();
            sys::SDL_GetVersion(&mut info.version);
            let is_known = sys::SDL_GetWindowWMInfo(window.raw(), &mut info) == SDL_bool::SDL_TRUE;
            if !is_known || info.subsystem != SDL_SYSWM_TYPE::SDL_SYSWM_X11 {
                return None;
            }
            info.info.x11
        };
        Some(Self {
            _window: window,
            display: x11.display,
            id: x11.window,
        })
    }

    fn root(&self) -> Option<Id> {
        // SAFETY: the signature is Xlib's, and the connection is open.
        unsafe {
            let default_root: DefaultRootWindow = load(XLIB, c"XDefaultRootWindow")?;
            Some(default_root(self.display))
        }
    }

    pub fn size(&self) -> Option<Size> {
        let mut width = 0;
        let mut height = 0;
        // SAFETY: the signature is Xlib's, and the window is alive.
        let status = unsafe {
            let get_geometry: GetGeometry = load(XLIB, c"XGetGeometry")?;
            get_geometry(
                self.display,
                self.id,
                &mut 0,
                &mut 0,
                &mut 0,
                &mut width,
                &mut height,
                &mut 0,
                &mut 0,
            )
        };
        (status != 0).then_some(Size::new(width as i32, height as i32))
    }

    /// Returns how far the window's contents are from the corner of its frame, if the window manager tells.
    pub fn frame_offset(&self) -> Option<Pos> {
        let [left, _right, top, _bottom] = self.four_numbers(self.id, c"_NET_FRAME_EXTENTS")?;
        Some(Pos::new(left, top))
    }

    /// Returns where the pointer is on the screen. SDL's own answer is stale after another program has moved it.
    pub fn pointer_on_screen(&self) -> Option<Pos> {
        let mut pointer = Pos::default();
        // SAFETY: the signature is Xlib's, and the window is alive.
        let is_on_this_screen = unsafe {
            let query_pointer: QueryPointer = load(XLIB, c"XQueryPointer")?;
            query_pointer(
                self.display,
                self.id,
                &mut 0,
                &mut 0,
                &mut pointer.x,
                &mut pointer.y,
                &mut 0,
                &mut 0,
                &mut 0,
            )
        };
        (is_on_this_screen != 0).then_some(pointer)
    }

    /// Asks the window manager for a size, and does not wait for its answer. SDL hears of the size only if it is given.
    pub fn request_size(&self, size: Size) {
        // SAFETY: the signatures are Xlib's, and the window is alive.
        unsafe {
            if let Some(resize) = load::<ResizeWindow>(XLIB, c"XResizeWindow")
                && let Some(flush) = load::<Flush>(XLIB, c"XFlush")
            {
                // A side of zero is an error, for which Xlib would end the process.
                let Size { w, h } = size.max(Size::new(1, 1));
                resize(self.display, self.id, w as c_uint, h as c_uint);
                flush(self.display);
            }
        }
    }

    /// Returns the area that each display has now.
    pub fn displays(&self) -> Option<Vec<Rect>> {
        let only_active = 1;
        let mut count = 0;
        // SAFETY: the signatures are Xrandr's. It returns null, or `count` monitors that are ours to free.
        unsafe {
            let get_monitors: GetMonitors = load(XRANDR, c"XRRGetMonitors")?;
            let free_monitors: FreeMonitors = load(XRANDR, c"XRRFreeMonitors")?;
            if !self.has_monitors()? {
                return None;
            }
            let monitors = get_monitors(self.display, self.root()?, only_active, &mut count);
            if monitors.is_null() {
                return None;
            }
            let areas = std::slice::from_raw_parts(monitors, count as usize)
                .iter()
                .map(|monitor| Rect::new(monitor.x, monitor.y, monitor.width, monitor.height))
                .collect();
            free_monitors(monitors);
            Some(areas)
        }
    }

    /// Returns whether the server has RandR 1.5. Asking an older one for its monitors would end the process.
    fn has_monitors(&self) -> Option<bool> {
        let mut major = 0;
        let mut minor = 0;
        // SAFETY: the signatures are Xrandr's, and the connection is open.
        let has_answered = unsafe {
            let query_extension: Query = load(XRANDR, c"XRRQueryExtension")?;
            let query_version: Query = load(XRANDR, c"XRRQueryVersion")?;
            query_extension(self.display, &mut 0, &mut 0) != 0
                && query_version(self.display, &mut major, &mut minor) != 0
        };
        Some(has_answered && (major, minor) >= (1, 5))
    }

    /// Returns the part of the whole screen that task bars leave free, if the window manager tells.
    pub fn work_area(&self) -> Option<Rect> {
        let [x, y, width, height] = self.four_numbers(self.root()?, c"_NET_WORKAREA")?;
        Some(Rect::new(x, y, width, height))
    }

    /// Reads the first four numbers of a property of this window or of the root.
    fn four_numbers(&self, window: Id, property: &CStr) -> Option<[i32; 4]> {
        let mut bits_per_item = 0;
        let mut count = 0;
        let mut items = null_mut();
        // SAFETY: the signatures are Xlib's. It returns null, or `count` items that are ours to free. It widens items
        // of 32 bits to longs.
        unsafe {
            let intern_atom: InternAtom = load(XLIB, c"XInternAtom")?;
            let get_property: GetWindowProperty = load(XLIB, c"XGetWindowProperty")?;
            let free: Free = load(XLIB, c"XFree")?;
            get_property(
                self.display,
                window,
                intern_atom(self.display, property.as_ptr(), 0),
                0,
                4,
                0,
                CARDINAL,
                &mut 0,
                &mut bits_per_item,
                &mut count,
                &mut 0,
                &mut items,
            );
            if items.is_null() {
                return None;
            }
            let mut numbers = None;
            if bits_per_item == 32 && count == 4 {
                let longs = *items.cast::<[c_long; 4]>();
                numbers = Some(longs.map(|long| long as _));
            }
            free(items.cast());
            numbers
        }
    }
}
