//! Taking a puzzle out: shown as text, copied to the clipboard, or saved to a file.

mod choice;

use self::choice::{Choice, Format};
use crate::board::Position;
use crate::game::Game;
use crate::picture::Telling;
use crate::tui::prelude::*;
use crate::tui::widgets::{OptionRow, Options, cycle};

const ROWS: &[OptionRow<Choice>] = &[
    OptionRow {
        label: "Format",
        show: |choice| choice.format.about().0.to_owned(),
        step: |choice, by| choice.format = cycle(&Format::all(choice.with_telling), choice.format, by),
        help: |choice| choice.format.about().2,
    },
    OptionRow {
        label: "Contents",
        show: |choice| match choice.told() {
            Some((_, telling)) => telling.title.clone(),
            None => if choice.with_progress { "as it stands" } else { "puzzle alone" }.to_owned(),
        },
        step: |choice, by| {
            let contents = [(true, true), (false, true), (false, false)];
            let now = (choice.with_telling, choice.with_progress);
            (choice.with_telling, choice.with_progress) =
                cycle(&contents[usize::from(choice.told.is_none())..], now, by);
            let formats = Format::all(choice.with_telling);
            choice.format = if formats.contains(&choice.format) { choice.format } else { formats[0] };
        },
        help: |choice| match choice.with_telling {
            true => "What was on show, with its explanation.",
            false => "The givens alone, or with your entries and all that your marks rule out.",
        },
    },
];

pub struct Export {
    choice: Choice,
    options: Options<Choice>,
    preview: TextPanel,
}

impl Export {
    pub fn new(game: &Game, told: Option<(Position, Telling)>) -> Self {
        Self { choice: Choice::new(game, told), options: Options::new(ROWS), preview: TextPanel::default() }
    }

    pub fn for_paper(game: &Game) -> Self {
        let mut export = Self::new(game, None);
        (export.choice.format, export.choice.with_progress) = (Format::Pdf { solution: false }, false);
        export
    }
}

fn preview(choice: &Choice, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let text = match choice.text() {
        Ok(text) => text,
        Err(reason) => return widgets::paragraph(&reason, theme.dim, width),
    };
    let note = choice.note().map(|note| widgets::paragraph(&format!("Note: {note}."), theme.warning, width));
    let mut lines = note.unwrap_or_default();
    if choice.format == Format::Post {
        let set = |line: &str| match line.ends_with('.') {
            true => widgets::paragraph(line, theme.text, width),
            false => vec![Line::styled(line.to_owned(), theme.text)],
        };
        return text.lines().flat_map(set).collect();
    }
    let piece = usize::from(width).max(1);
    let lines_shown = text.lines().map(|line| if line.is_empty() { " " } else { line });
    let pieces = lines_shown.flat_map(|line| broken(line, piece));
    lines.extend(pieces.map(|piece| Line::styled(piece.to_owned(), theme.text)));
    lines
}

/// Between the words of its rules where it can be, so that they read back too. The text is ASCII.
fn broken(mut line: &str, width: usize) -> Vec<&str> {
    let (mut pieces, has_words) = (Vec::new(), line.contains('='));
    // Broken after six rows, a puzzle line that is copied off the screen still reads back.
    if line.split(' ').next().is_some_and(|cells| cells.len() == 81 && !cells.contains('='))
        && (54..81).contains(&width)
    {
        pieces.push(&line[..54]);
        line = &line[54..];
    }
    while line.len() > width {
        let after_mark = |mark| line[..width].rfind(mark).filter(|_| has_words).map(|at| at + 1);
        let (piece, rest) = line.split_at(after_mark(' ').or(after_mark(',')).unwrap_or(width));
        pieces.push(piece);
        line = rest;
    }
    pieces.push(line);
    pieces
}

impl Screen for Export {
    const KEYS: &Layer = layers::EXPORT;
    const BAR: &[Button] = &bar![Right = "change", Copy, SaveFile, PageDown = "read on"];
    const LEAST_SIZE: Size = Size::new(40, 14);

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::PageUp | Command::PageDown => self.preview.go(command),
            Command::Copy => {
                self.choice.text().into_iter().for_each(|text| cx.copy(text));
                cx.toast("Sent to the clipboard. If your terminal ignores that, select with Shift held.");
            }
            Command::SaveFile => {
                let (choice, name) = (self.choice.clone(), format!("sudoku.{}", self.choice.format.about().1));
                cx.ask_store(
                    move |_| choice.bytes(),
                    |_, bytes, cx| match bytes {
                        Ok(bytes) => cx.open(Route::SaveAs(name, bytes)),
                        Err(reason) => cx.toast(reason),
                    },
                );
            }
            _ => self.options.act(command, &mut self.choice),
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Copy => self.choice.text().is_ok(),
            Command::SaveFile if matches!(self.choice.format, Format::Text(_)) => self.choice.text().is_ok(),
            Command::PageUp | Command::PageDown => self.preview.overflows(),
            _ => true,
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        self.preview.mouse(mouse);
        if let Some(command) = self.options.mouse(mouse) {
            self.act(command, cx);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (heading, rest) = split_top(widgets::centred(area, 104, area.height).inner(Margin::new(1, 0)), 2);
        canvas.put(Line::styled("Export", theme.title), heading);
        let (options, text) = split_top(rest, self.options.height());
        self.options.draw(&self.choice, Rect { width: options.width.min(72), ..options }, canvas);
        self.preview.draw(text, canvas, |width, _| preview(&self.choice, width, theme));
    }
}
