//! Taking a puzzle out: shown as text, copied to the clipboard, or saved to a file.

use std::fs::File;
use std::io::{self, Write};

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::import::expand;
use crate::board::Position;
use crate::budget::Budget;
use crate::formats::pdf::{self, Printed};
use crate::formats::{TextFormat, printable};
use crate::game::Game;
use crate::logic;
use crate::search::Verdict;
use crate::tui::context::Context;
use crate::tui::keys::{Key, KeyTable, bind};
use crate::tui::message::Mouse;
use crate::tui::screen::{Canvas, Screen};
use crate::tui::theme::Theme;
use crate::tui::widgets::{self, Confirm, Edit, Movement, OptionRow, Options, TextPanel, cycle, split_top};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text(TextFormat),
    Pdf { solution: bool },
}

#[derive(Clone)]
struct Choice {
    format: Format,
    with_progress: bool,
    puzzle: Position,
    /// `None` while two digits clash.
    position: Option<Position>,
}

impl Format {
    fn all() -> Vec<Self> {
        TextFormat::ALL
            .map(Self::Text)
            .into_iter()
            .chain([false, true].map(|solution| Self::Pdf { solution }))
            .collect()
    }

    /// The name, the usual extension, and what it is for.
    fn about(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Text(TextFormat::Line) => ("line", "txt", "One line, which nearly every Sudoku program reads."),
            Self::Text(TextFormat::Grid) => ("grid", "txt", "Rows and borders, for people and for programs."),
            Self::Text(TextFormat::Marks) => ("pencil marks", "txt", "Every candidate, for asking on a forum."),
            Self::Text(TextFormat::Library) => ("library line", "txt", "The whole position in one line."),
            Self::Text(TextFormat::Csv) => ("CSV", "csv", "Rows for a spreadsheet, with 0 for a blank."),
            Self::Pdf { solution: false } => ("PDF", "pdf", "A page for printing."),
            Self::Pdf { solution: true } => ("PDF + answer", "pdf", "A page for printing, and one with the solution."),
        }
    }
}

impl Choice {
    fn position(&self) -> Result<&Position, String> {
        let clash = || "Two digits on the board clash. Mend that, or export the puzzle alone.".to_owned();
        if self.with_progress { self.position.as_ref().ok_or_else(clash) } else { Ok(&self.puzzle) }
    }

    fn text(&self) -> Result<String, String> {
        let Format::Text(format) = self.format else { return Err("Press s to save the PDF.".to_owned()) };
        format.write(self.position()?).map_err(|fault| format!("Not in this format: {fault}."))
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        let Format::Pdf { solution } = self.format else { return self.text().map(|text| (text + "\n").into_bytes()) };
        let solution = match solution.then(|| logic::verdict(&self.puzzle, &Budget::new(Budget::SEARCH))) {
            Some(Ok(Verdict::Unique(grid))) => Some(grid),
            Some(_) => return Err("No single solution was found to print.".to_owned()),
            None => None,
        };
        Ok(pdf::write(&[Printed { caption: "Sudoku".to_owned(), position: self.position()?.clone(), solution }], 1))
    }
}

const ROWS: &[OptionRow<Choice>] = &[
    OptionRow {
        label: "Format",
        show: |choice| choice.format.about().0.to_owned(),
        step: |choice, by| choice.format = cycle(&Format::all(), choice.format, by),
        help: |choice| choice.format.about().2,
    },
    OptionRow {
        label: "Contents",
        show: |choice| if choice.with_progress { "as it stands" } else { "puzzle alone" }.to_owned(),
        step: |choice, _| choice.with_progress ^= true,
        help: |_| "The givens alone, or with your entries and what you have struck out.",
    },
];

pub struct Export {
    choice: Choice,
    options: Options<Choice>,
    preview: TextPanel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Go(Movement),
    Step(isize),
    Scroll(Movement),
    Copy,
    Save,
}

impl Export {
    pub fn new(game: &Game) -> Self {
        let (puzzle, position) = (game.start().puzzle(), game.sheet().position());
        let choice =
            Choice { format: Format::Text(TextFormat::Line), with_progress: position.is_some(), puzzle, position };
        Self { choice, options: Options::new(ROWS), preview: TextPanel::default() }
    }
}

fn preview(choice: &Choice, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let text = match choice.text() {
        Ok(text) => text,
        Err(reason) => return widgets::paragraph(&reason, theme.dim, width),
    };
    let mut lines = Vec::new();
    if let (Format::Text(format), Ok(position)) = (choice.format, choice.position()) {
        let notes = format.omits(position).into_iter();
        lines.extend(notes.flat_map(|note| widgets::paragraph(&format!("Note: {note}."), theme.warning, width)));
    }
    // Broken after six rows, a puzzle line that is copied off the screen still reads back.
    let piece = usize::from(if text.len() == 81 && width < 81 { width.min(54) } else { width }).max(1);
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(piece));
    lines.extend(pieces.map(|piece| Line::styled(String::from_utf8_lossy(piece).into_owned(), theme.text)));
    lines
}

impl Screen for Export {
    type Action = Action;

    const KEYS: KeyTable<Action> = KeyTable {
        title: "Export",
        bindings: &[
            bind(Action::Go(Movement::Up), &["Up", "k"], "up", "Choose an option"),
            bind(Action::Go(Movement::Down), &["Down", "j"], "down", ""),
            bind(Action::Step(-1), &["Left", "h"], "previous", "Change it"),
            bind(Action::Step(1), &["Right", "l"], "change", ""),
            bind(Action::Scroll(Movement::PageUp), &["PageUp"], "up", "Scroll the text"),
            bind(Action::Scroll(Movement::PageDown), &["PageDown"], "read on", ""),
            bind(Action::Copy, &["c"], "copy", "Copy the text to the clipboard"),
            bind(Action::Save, &["s"], "save to a file", "Save to a file"),
        ],
    };

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Go(movement) => self.options.go(movement),
            Action::Step(by) => self.options.step(&mut self.choice, by),
            Action::Scroll(movement) => self.preview.go(movement),
            Action::Copy => {
                self.choice.text().into_iter().for_each(|text| cx.copy(text));
                cx.toast("Sent to the clipboard. If your terminal ignores that, select with Shift held.");
            }
            Action::Save => {
                let name = format!("sudoku.{}", self.choice.format.about().1);
                cx.open(SaveAs { choice: self.choice.clone(), name, failure: String::new() });
            }
        }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Copy => self.choice.text().is_ok(),
            Action::Save if matches!(self.choice.format, Format::Text(_)) => self.choice.text().is_ok(),
            Action::Scroll(_) => self.preview.overflows(),
            _ => true,
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        self.preview.mouse(mouse);
        if let Some(by) = self.options.mouse(mouse) {
            self.act(Action::Step(by), cx);
        }
    }

    fn bar(&self) -> Vec<Action> {
        vec![Action::Step(1), Action::Copy, Action::Save, Action::Scroll(Movement::PageDown)]
    }

    fn least_size(&self) -> Size {
        Size::new(40, 14)
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (heading, rest) = split_top(widgets::centred(area, 104, area.height).inner(Margin::new(1, 0)), 2);
        canvas.put(Line::styled("Export", theme.title), heading);
        let (options, text) = split_top(rest, self.options.height());
        self.options.draw(&self.choice, Rect { width: options.width.min(72), ..options }, canvas);
        self.preview.draw(text, canvas, |width| preview(&self.choice, width, theme));
    }
}

pub struct SaveAs {
    choice: Choice,
    name: String,
    failure: String,
}

enum Saved {
    At(String),
    WouldReplace,
}

fn save(choice: &Choice, name: &str, replace: bool) -> Result<Saved, String> {
    let (bytes, path) = (choice.bytes()?, expand(name));
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "Not saved: there is no such folder.".to_owned(),
        io::ErrorKind::PermissionDenied => "Not saved: you may not write there.".to_owned(),
        _ => format!("Not saved: {error}."),
    };
    if path.exists() && !path.is_file() {
        return Err("Not saved: that is a folder or a device, not a file.".to_owned());
    }
    match if replace { File::create(&path) } else { File::create_new(&path) } {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(Saved::WouldReplace),
        file => file.and_then(|mut file| file.write_all(&bytes)).map_err(failed)?,
    }
    Ok(Saved::At(printable(&std::path::absolute(&path).unwrap_or(path).to_string_lossy(), 200)))
}

impl SaveAs {
    fn save(&mut self, replace: bool, cx: &mut Context<Self>) {
        let (choice, name) = (self.choice.clone(), self.name.clone());
        cx.ask_store(
            move |_| save(&choice, &name, replace),
            |dialog, saved, cx| match saved {
                Ok(Saved::At(path)) => {
                    cx.close();
                    cx.toast(format!("Saved to {path}"));
                }
                Ok(Saved::WouldReplace) => {
                    let question = format!("{} is already there. Replace it?", printable(&dialog.name, 200));
                    cx.open(Confirm::new("Replace", question, cx.reply(|dialog, (), cx| dialog.save(true, cx))));
                }
                Err(failure) => dialog.failure = failure,
            },
        );
    }
}

impl Screen for SaveAs {
    /// `None` saves.
    type Action = Option<Edit>;

    const DIALOG: bool = true;
    const KEYS: KeyTable<Option<Edit>> = KeyTable {
        title: "Save to a file",
        bindings: &[
            bind(None, &["Enter"], "save", "Save; a file that is already there is replaced only if you agree"),
            bind(Some(Edit::Backspace), &["Backspace"], "erase", "Erase a letter, or all"),
            bind(Some(Edit::Clear), &["Ctrl+U"], "clear", ""),
        ],
    };

    fn act(&mut self, edit: Option<Edit>, cx: &mut Context<Self>) {
        self.failure.clear();
        match edit {
            Some(edit) => edit.apply(&mut self.name),
            None => self.save(false, cx),
        }
    }

    fn read_key(&self, key: &Key) -> Option<Option<Edit>> {
        Edit::from_key(key).map(Some)
    }

    fn paste(&mut self, text: &str, _: &mut Context<Self>) {
        self.name.extend(text.trim().chars().filter(|letter| !letter.is_control()));
    }

    fn bar(&self) -> Vec<Option<Edit>> {
        vec![None, Some(Edit::Clear)]
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let (top, rest) = split_top(widgets::panel("Save to a file", 64, 8, area, canvas), 2);
        let mut field = widgets::field(&self.name, top.width.saturating_sub(6), theme);
        field.spans.insert(0, Span::styled("Path  ", theme.dim));
        canvas.put(field, top);
        let advice = ("A name alone goes in the folder that you started from.", theme.dim);
        let (words, style) = if self.failure.is_empty() { advice } else { (self.failure.as_str(), theme.error) };
        canvas.put(Paragraph::new(widgets::paragraph(words, style, rest.width)), rest);
    }
}
