//! The real terminal: taking it over, reading and painting it, and always giving it back.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::{Attribute, Color, Print, SetAttribute, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use piecewise_core::Direction;

use crate::canvas::{Canvas, Glyph, Size};
use crate::key::Key;

pub enum Input {
    Key(Key),
    Resize(Size),
}

pub struct Terminal {
    shown: Option<Canvas>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(io::Error::other("the games need a terminal; run them without a pipe or redirection"));
        }
        if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return Err(io::Error::other("the games need a terminal that can move its cursor, and TERM is dumb"));
        }
        restore_on_panic();
        #[cfg(unix)]
        restore_on_signals()?;
        terminal::enable_raw_mode()?;
        let opened = Self { shown: None };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        Ok(opened)
    }

    pub fn size(&self) -> io::Result<Size> {
        terminal::size().map(|(width, height)| size_of(width, height))
    }

    /// Waits for a key or a resize; `None` if neither comes within `patience`.
    pub fn wait(&mut self, patience: Duration) -> io::Result<Option<Input>> {
        if !event::poll(patience)? {
            return Ok(None);
        }
        Ok(match event::read()? {
            Event::Key(event) if event.kind != KeyEventKind::Release => key_of(event).map(Input::Key),
            Event::Resize(width, height) => {
                self.shown = None;
                Some(Input::Resize(size_of(width, height)))
            }
            _ => None,
        })
    }

    /// Sends only the rows that changed, in one write, so that nothing flickers.
    pub fn show(&mut self, canvas: Canvas) -> io::Result<()> {
        let mut bytes = Vec::new();
        let shown: Vec<&[Glyph]> = self.shown.iter().flat_map(Canvas::rows).collect();
        for (y, row) in canvas.rows().enumerate().filter(|(y, row)| shown.get(*y) != Some(row)) {
            queue!(bytes, cursor::MoveTo(0, y as u16))?;
            row.chunk_by(|one, next| one.1 == next.1).try_for_each(|run| paint(&mut bytes, run))?;
        }
        self.shown = Some(canvas);
        let mut screen = io::stdout().lock();
        screen.write_all(&bytes)?;
        screen.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn size_of(width: u16, height: u16) -> Size {
    Size { width: width.into(), height: height.into() }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char('c') if event.modifiers == KeyModifiers::CONTROL => Key::Interrupt,
        KeyCode::Char(typed) if (event.modifiers - KeyModifiers::SHIFT).is_empty() => typed.into(),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace | KeyCode::Delete => Key::Erase,
        _ => return None,
    })
}

/// Paints a run of glyphs that share one style.
fn paint(bytes: &mut Vec<u8>, run: &[Glyph]) -> io::Result<()> {
    let style = run[0].1;
    // Under `NO_COLOR`, setting a colour resets the attributes, so the attributes are set last.
    queue!(
        bytes,
        SetForegroundColor(Color::AnsiValue(style.ink)),
        SetBackgroundColor(Color::AnsiValue(style.paper)),
        SetAttribute(if style.is_bold { Attribute::Bold } else { Attribute::NormalIntensity }),
        SetAttribute(if style.is_reversed { Attribute::Reverse } else { Attribute::NoReverse }),
        Print(run.iter().map(|glyph| glyph.0).collect::<String>()),
    )
}

fn restore() {
    // Leaving the alternate screen twice would put the cursor back over a panic's message.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // These calls fail only when the terminal has gone.
        let _ =
            execute!(io::stdout(), SetAttribute(Attribute::Reset), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// Restores the terminal before a panic's message is printed, or the message would vanish with the alternate screen.
fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            // The lock is held to the end, so that no frame is painted on the restored screen.
            let _screen = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
