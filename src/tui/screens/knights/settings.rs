//! The row of settings, which edits the question.

use crate::knights::{BoardSize, Piece, Pieces, Question, Topology};
use crate::tui::prelude::*;
use crate::tui::widgets::cycle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Piece,
    Rows,
    Columns,
    Pieces,
    Armies,
    Symmetry,
    Edges,
}

impl Setting {
    const ALL: [Self; 7] =
        [Self::Piece, Self::Rows, Self::Columns, Self::Pieces, Self::Armies, Self::Symmetry, Self::Edges];

    fn label(self) -> &'static str {
        ["Piece", "Rows", "Columns", "Pieces k", "Armies", "Mirrored", "Edges"][self as usize]
    }

    fn value(self, question: &Question) -> String {
        match self {
            Self::Piece => question.piece.id().replace("leaper:", "leap "),
            Self::Edges => question.topology.name().to_owned(),
            Self::Rows => question.board.rows.to_string(),
            Self::Columns => question.board.cols.to_string(),
            Self::Pieces => question.pieces.to_string(),
            Self::Armies => question.pieces.armies().to_string(),
            Self::Symmetry => if question.distinct { "as one" } else { "apart" }.to_owned(),
        }
    }

    fn change(self, question: &mut Question, by: isize) {
        let step = |value: u64, least| value.saturating_add_signed(by as i64).clamp(least, BoardSize::LONGEST);
        let mut sizes = question.pieces.sizes().to_vec();
        match self {
            Self::Piece => question.piece = cycle(&Piece::NAMED, question.piece, by),
            Self::Edges => question.topology = cycle(&Topology::ALL, question.topology, by),
            Self::Rows => question.board.rows = step(question.board.rows, 1),
            Self::Columns => question.board.cols = step(question.board.cols, 1),
            Self::Symmetry => question.distinct ^= true,
            // `all` lies just below 0, and `max` below that.
            Self::Pieces if by < 0 && sizes.is_empty() => question.pieces = Pieces::Most,
            Self::Pieces if by < 0 && sizes == [0] || question.pieces == Pieces::Most => question.pieces = Pieces::All,
            Self::Pieces if sizes.is_empty() => question.pieces = Pieces::Exactly(0),
            Self::Pieces => {
                // Armies stay as level as they can.
                let least = u64::from(sizes.len() > 1);
                let size = if by > 0 { sizes.iter_mut().min() } else { sizes.iter_mut().max() };
                size.into_iter().for_each(|size| *size = step(*size, least));
                question.pieces = Pieces::of_sizes(sizes);
            }
            Self::Armies => Self::divide(question, step(sizes.len().max(1) as u64, 1)),
        }
    }

    /// Shares the pieces out among so many armies.
    fn divide(question: &mut Question, armies: u64) {
        let armies = armies.clamp(1, Pieces::MOST_ARMIES as u64);
        if armies != question.pieces.armies() as u64 {
            let total = question.pieces.total().clamp(armies, BoardSize::LONGEST);
            question.pieces = Pieces::of_sizes((0..armies).rev().map(|army| (total + army) / armies).collect());
        }
    }

    fn read(self, question: &mut Question, text: &str) -> Result<(), String> {
        match self {
            // Until its second part comes, a leap is left as it is.
            Self::Piece
                if text.len() <= 4 && !text.trim_end_matches(',').contains(',') && text.matches(',').count() < 2 => {}
            Self::Piece => question.piece = Piece::leaper(text)?,
            Self::Rows => question.board.rows = BoardSize::read_side(text)?,
            Self::Columns => question.board.cols = BoardSize::read_side(text)?,
            Self::Armies => Self::divide(question, text[text.len() - 1..].parse().unwrap_or(1)),
            _ => question.pieces = text.strip_suffix(',').unwrap_or(text).parse()?,
        }
        Ok(())
    }
}

pub struct SettingsRow {
    focus: Setting,
    /// The number of pieces to go back to from `all` or `max`.
    fixed: Pieces,
    /// What has been typed into the setting, until any other key ends the number.
    typed: Option<String>,
    /// Where each was drawn, for the mouse.
    places: Vec<Rect>,
}

impl SettingsRow {
    pub fn new() -> Self {
        Self { focus: Setting::Pieces, fixed: Question::default().pieces, typed: None, places: Vec::new() }
    }

    /// Any command but typing ends the number that was being typed.
    pub fn act(&mut self, command: Command, question: &mut Question) -> Result<(), String> {
        match command {
            Command::Figure(symbol) => return self.type_in(Some(symbol), question),
            Command::DeleteBack => return self.type_in(None, question),
            Command::NextGroup | Command::PreviousGroup => {
                self.focus = cycle(&Setting::ALL, self.focus, command.direction())
            }
            Command::More | Command::Less => self.focus.change(question, command.direction()),
            Command::EveryCount | Command::MostPieces => {
                let wanted = if command == Command::EveryCount { Pieces::All } else { Pieces::Most };
                if question.pieces.is_fixed() {
                    self.fixed = question.pieces.clone();
                }
                question.pieces = if question.pieces == wanted { self.fixed.clone() } else { wanted };
            }
            Command::SmallerBoard | Command::LargerBoard => {
                for side in [Setting::Rows, Setting::Columns] {
                    side.change(question, if command == Command::LargerBoard { 1 } else { -1 });
                }
            }
            Command::Distinct => question.distinct ^= true,
            _ => {}
        }
        self.typed = None;
        Ok(())
    }

    /// Says whether anything was being typed.
    pub fn stop_typing(&mut self) -> bool {
        self.typed.take().is_some()
    }

    /// Adds a digit or a comma, or with `None` rubs the last one out. A first digit replaces the value.
    fn type_in(&mut self, symbol: Option<char>, question: &mut Question) -> Result<(), String> {
        if matches!(self.focus, Setting::Symmetry | Setting::Edges) {
            self.focus = Setting::Pieces;
        }
        let replaces = symbol.is_some_and(|symbol| symbol != ',')
            || self.focus == Setting::Piece
            || !question.pieces.is_fixed() && self.focus == Setting::Pieces;
        let mut text =
            self.typed.clone().unwrap_or_else(|| if replaces { String::new() } else { self.focus.value(question) });
        match symbol {
            Some(symbol) => text.push(symbol),
            None => drop(text.pop()),
        }
        if !text.is_empty() {
            self.focus.read(question, &text)?;
        }
        self.typed = Some(text).filter(|_| self.focus != Setting::Armies);
        Ok(())
    }

    /// Chooses the setting under the pointer, and changes it as the click or the wheel asks. Says whether it did.
    pub fn mouse(&mut self, mouse: Mouse, question: &mut Question) -> bool {
        let Some(index) = self.places.iter().position(|place| place.contains(mouse.at)) else { return false };
        let place = self.places[index];
        let by = match mouse.gesture {
            Gesture::Scroll(turns) => -turns.signum(),
            Gesture::Click if mouse.at.y == place.y => 0,
            Gesture::Click if mouse.at.x < place.x + 2 => -1,
            Gesture::Click => isize::from(mouse.at.x + 2 >= place.right()),
            _ => return false,
        };
        (self.focus, self.typed) = (Setting::ALL[index], None);
        if by != 0 {
            self.focus.change(question, by);
        }
        true
    }

    pub fn draw(&mut self, question: &Question, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let value = |setting: Setting| match &self.typed {
            Some(typed) if setting == self.focus => format!("{typed}_"),
            _ => setting.value(question),
        };
        let values = Setting::ALL.map(value);
        // Long values are cut, numbers from the left, only as far as the row needs.
        let widths = |longest: usize| {
            Setting::ALL.map(|setting| {
                let least = if setting == Setting::Piece { 6 } else { 2 }.max(setting.label().len() - 4);
                values[setting as usize].len().min(longest).max(least)
            })
        };
        let used = |longest| widths(longest).iter().map(|width| width + 4).sum::<usize>();
        let longest = (5..40).rev().find(|&longest| used(longest) + 6 <= area.width.into()).unwrap_or(5);
        let gap = cells(usize::from(area.width).saturating_sub(used(longest)) / 6).clamp(1, 4);
        let mut x = area.x;
        self.places.clear();
        for ((setting, mut value), width) in Setting::ALL.into_iter().zip(values.clone()).zip(widths(longest)) {
            if value.len() > width && value.starts_with(char::is_alphabetic) {
                value.truncate(width);
            } else if value.len() > width {
                value.replace_range(..value.len() + 2 - width, "..");
            }
            let (label, sign, style) = match setting == self.focus {
                true => (theme.accent, theme.key, theme.selected),
                false => (theme.dim, theme.faint(), theme.title),
            };
            let place = Rect::new(x, area.y, cells(width + 4), 2);
            let spans =
                [(theme.glyph("−", "-").to_owned(), sign), (format!(" {value:^width$} "), style), ("+".into(), sign)];
            canvas.put(Line::styled(setting.label(), label).centered(), Rect { height: 1, ..place });
            let line = Line::from_iter(spans.map(|(text, style)| Span::styled(text, style)));
            canvas.put(line, Rect { y: area.y + 1, height: 1, ..place });
            self.places.push(place);
            x = place.right() + gap;
        }
    }
}
