//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::event::{KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags};
use crossterm::style::Print;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::colours::FrameWriter;
use crate::tui::theme::Depth;

/// Whether the terminal is ours. The panic hook needs it, on whichever thread panics.
static TAKEN: AtomicBool = AtomicBool::new(false);
/// Whether it has been asked to report all keys.
static REPORTS_ALL_KEYS: AtomicBool = AtomicBool::new(false);

/// Whether it tells a click by its pixel, and not by its character.
static POINTS_BY_PIXELS: AtomicBool = AtomicBool::new(false);

/// In kitty's keyboard protocol: every key as a sequence (1 and 8), with its other forms (4) and its text (16).
const ALL_KEYS: KeyboardEnhancementFlags = KeyboardEnhancementFlags::from_bits_retain(1 | 4 | 8 | 16);

pub struct Guard {
    /// Never dropped, because its drop reports failure with `eprintln!`, which panics after a hang-up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter<Stdout>>>>,
    mouse: bool,
    /// The window as it was last drawn, unless it has been cleared since.
    drawn: Option<Rect>,
}

impl Guard {
    /// `on_panic` runs after the terminal is restored and the panic's message printed.
    pub fn take(mouse: bool, depth: Depth, on_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
            on_panic();
        }));
        // The theme answers NO_COLOR. Left to crossterm, it would also wipe bold and reverse.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(FrameWriter::new(io::stdout(), depth == Depth::Basic));
        let mut guard = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), mouse, drawn: None };
        guard.enter()?;
        Ok(guard)
    }

    fn enter(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        TAKEN.store(true, SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Some Windows consoles refuse these, and all else works without them.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse {
            let _ = execute!(io::stdout(), EnableMouseCapture);
        }
        self.repaint()
    }

    pub fn capture_mouse(&mut self, mouse: bool) {
        point_by_pixels(false);
        let _ = match (std::mem::replace(&mut self.mouse, mouse), mouse) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        };
    }

    pub fn point_by_pixels(&mut self, wanted: bool) {
        point_by_pixels(wanted && self.mouse);
    }

    /// A terminal without the protocol ignores the request.
    pub fn report_all_keys(&mut self, wanted: bool) {
        report_all_keys(wanted && !self.is_lost());
    }

    /// Whether a panic on another thread has taken the terminal away.
    pub fn is_lost(&self) -> bool {
        !TAKEN.load(SeqCst)
    }

    /// `draw` says where the cursor rests. It goes there even when it is hidden, for a magnifier to follow.
    /// Says whether the screen was cleared first.
    pub fn draw(&mut self, shows_cursor: bool, draw: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<bool> {
        let (mut hidden_at, before) = (None, self.drawn);
        if !self.is_lost() {
            let frame = self.terminal.draw(|frame| match draw(frame.buffer_mut()) {
                Some(at) if shows_cursor => frame.set_cursor_position(at),
                at => hidden_at = at,
            })?;
            self.drawn = Some(frame.area);
        }
        hidden_at.map_or(Ok(()), |at| self.terminal.set_cursor_position(at))?;
        Ok(self.drawn != before)
    }

    /// `Terminal::clear` would ask where the cursor is, and the input thread would take the answer.
    pub fn repaint(&mut self) -> io::Result<()> {
        self.drawn = None;
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Returns when the shell continues the program.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        let reported_all_keys = REPORTS_ALL_KEYS.load(SeqCst);
        restore();
        // The shell takes the terminal back only when the whole job stops, with any script or `make` that started us.
        // SIGTSTP would come back to our own handler.
        let _ = nix::sys::signal::kill(nix::unistd::Pid::from_raw(0), nix::sys::signal::SIGSTOP);
        self.enter().inspect(|()| report_all_keys(reported_all_keys))
    }

    /// Only Unix has job control.
    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// The pixels of a character, if the system knows those of the window.
pub fn character() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    let size = Size::new(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?);
    (size.width > 0 && size.height > 0).then_some(size)
}

pub fn points_by_pixels() -> bool {
    POINTS_BY_PIXELS.load(SeqCst)
}

fn point_by_pixels(wanted: bool) {
    if POINTS_BY_PIXELS.swap(wanted, SeqCst) != wanted {
        let _ = execute!(io::stdout(), Print(if wanted { "\x1b[?1016h" } else { "\x1b[?1016l\x1b[?1006h" }));
    }
}

/// Whether a shell could continue us. A job that leads its session was started by the terminal itself, or by `ssh`.
#[cfg(unix)]
pub fn has_job_control() -> bool {
    let job = nix::unistd::getpgrp();
    // Inside a sandbox, the ids of processes outside it all read as 0.
    job.as_raw() == 0 || nix::unistd::getsid(None) != Ok(job)
}

#[cfg(not(unix))]
pub fn has_job_control() -> bool {
    false
}

fn report_all_keys(wanted: bool) {
    let _ = match (REPORTS_ALL_KEYS.swap(wanted, SeqCst), wanted) {
        (false, true) => execute!(io::stdout(), PushKeyboardEnhancementFlags(ALL_KEYS)),
        (true, false) => execute!(io::stdout(), PopKeyboardEnhancementFlags),
        _ => Ok(()),
    };
}

/// Each part is tried whatever became of the last, since the terminal may be gone.
fn restore() {
    if TAKEN.swap(false, SeqCst) {
        point_by_pixels(false);
        report_all_keys(false);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::{env, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_PTY: &str = "PENCILMARK_TEST_PANIC";

    /// The test runs itself again in a pty, and there a job's thread panics while the guard lives on.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if env::var_os(IN_PTY).is_some() {
            let _guard = Guard::take(true, Depth::default(), || {}).unwrap();
            _ = thread::spawn(|| panic!("a fault on purpose")).join();
            std::process::exit(0);
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || format!("{:?}", pair.master.get_termios().map(|termios| termios.local_flags));
        let before = modes();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(IN_PTY, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, mut parser) = (pair.master.try_clone_reader().unwrap(), vt100::Parser::default());
        let (mut byte, mut was_taken) = ([0], false);
        drop(pair.slave);
        while !parser.screen().contents().contains("a fault on purpose") {
            reader.read_exact(&mut byte).unwrap();
            parser.process(&byte);
            was_taken |= parser.screen().alternate_screen();
        }
        let screen = parser.screen();
        assert!(was_taken && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!((screen.mouse_protocol_mode(), modes()), (vt100::MouseProtocolMode::None, before));
        assert!(child.wait().unwrap().success());
    }
}
