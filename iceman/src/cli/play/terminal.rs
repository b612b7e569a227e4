//! Switches the terminal to raw mode for the game, and restores it however the game ends.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::game::Action;
use crate::Move;

/// How long to wait for a key before checking for a result from the solver.
const TICK: Duration = Duration::from_millis(30);

/// The signals that end the game.
#[cfg(unix)]
const SIGNALS: &[i32] = {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    &[SIGHUP, SIGINT, SIGQUIT, SIGTERM]
};
#[cfg(not(unix))]
const SIGNALS: &[i32] = signal_hook::consts::TERM_SIGNALS;

pub(super) struct Terminal {
    /// The lines that are on the screen now.
    shown: Vec<String>,
    /// Set by one of the [`SIGNALS`].
    told_to_quit: Arc<AtomicBool>,
    events: Receiver<io::Result<Event>>,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        let terminal = Self { shown: Vec::new(), told_to_quit: Arc::default(), events };
        for &signal in SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&terminal.told_to_quit))?;
        }
        // A panic may abort without running `Drop`. So the panic hook restores the terminal, and
        // does so before it prints. Otherwise the message would vanish with the game's screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        // Once the terminal has closed, crossterm's read never returns. So it gets its own thread.
        thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        if lines == self.shown {
            return Ok(());
        }
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(&lines) {
            queue!(frame, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
        }
        // Erase what an earlier, longer frame has left below.
        if lines.len() < height() {
            queue!(frame, MoveTo(0, lines.len() as u16), Clear(ClearType::FromCursorDown))?;
        }
        self.shown = lines;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }

    /// Waits up to [`TICK`] for a key, and returns what the key means.
    pub(super) fn input(&mut self) -> io::Result<Option<Action>> {
        // Quit on a signal, or once the terminal has closed.
        if self.told_to_quit.load(Relaxed) || !io::stdout().is_terminal() {
            return Ok(Some(Action::Quit));
        }
        let Ok(event) = self.events.recv_timeout(TICK) else { return Ok(None) };
        match event? {
            Event::Key(key) if key.kind != KeyEventKind::Release => Ok(action_for(key)),
            Event::Resize(..) => {
                // Make the next `draw` draw everything again.
                self.shown.clear();
                Ok(None)
            }
            _ => Ok(None),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// The window's height in rows.
pub(super) fn height() -> usize {
    const USUAL_HEIGHT: usize = 24;
    terminal::size().map_or(USUAL_HEIGHT, |(_, rows)| rows.into())
}

fn restore() {
    // Ignore errors. If these calls fail, the terminal has been closed, and there is nothing to
    // restore.
    let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

fn action_for(key: KeyEvent) -> Option<Action> {
    use KeyCode::{Backspace, Char, Down, Enter, Esc, Home, Left, Right};
    let code = key.code.as_char().map_or(key.code, |letter| Char(letter.to_ascii_lowercase()));
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return match code {
            Char('c' | 'd' | 'q') | Esc => Some(Action::Quit),
            Char('z') => Some(Action::Undo),
            Char('y') => Some(Action::Redo),
            _ => None,
        };
    }
    Some(match code {
        Char('q') | Esc => Action::Quit,
        Char('u' | 'z') | Backspace => Action::Undo,
        Char('y') => Action::Redo,
        Char('l') | Left => Action::Play(Move::GoLeft),
        Char('r') | Right => Action::Play(Move::GoRight),
        Char('<' | ',') => Action::Play(Move::CastLeft),
        Char('>' | '.') => Action::Play(Move::CastRight),
        Down => Action::Cast,
        Char('s') | Home => Action::Restart,
        Char('h' | '?') => Action::Hint,
        Char('n') => Action::Next,
        Char('p') => Action::Previous,
        Enter => Action::Proceed,
        _ => return None,
    })
}
