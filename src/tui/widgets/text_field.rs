//! Typed text with a caret, on one line or several.

use tui_input::{Input, InputRequest};

use crate::tui::prelude::*;

#[derive(Default)]
pub struct TextField(Input);

impl TextField {
    /// With the caret at the end.
    pub fn new(text: String) -> Self {
        Self(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn act(&mut self, command: Command) {
        self.0.handle(match command {
            Command::Letter(letter) => InputRequest::InsertChar(letter),
            Command::NewLine => InputRequest::InsertChar('\n'),
            Command::TypeTab => InputRequest::InsertChar('\t'),
            Command::Left => InputRequest::GoToPrevChar,
            Command::Right => InputRequest::GoToNextChar,
            Command::First => InputRequest::GoToStart,
            Command::Last => InputRequest::GoToEnd,
            Command::DeleteBack => InputRequest::DeletePrevChar,
            Command::DeleteAhead => InputRequest::DeleteNextChar,
            Command::DeleteWord => InputRequest::DeletePrevWord,
            Command::ClearText => InputRequest::DeleteLine,
            _ => return,
        });
    }

    pub fn paste(&mut self, text: &str) {
        let (before, after) = self.halves();
        self.0 = Input::new([before, text, after].concat()).with_cursor(self.0.cursor() + text.chars().count());
    }

    /// What lies before the caret, and the rest.
    fn halves(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Scrolled so that the caret shows, after a label such as `Path  `.
    pub fn draw(&self, label: &str, area: Rect, canvas: &mut Canvas) {
        let (theme, (before, after)) = (canvas.theme, self.halves());
        canvas.put(Span::styled(label, theme.dim), area);
        let area = Rect { x: area.x + cells(label.len()), ..area }.intersection(area);
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let shown =
            |text: &str| text.chars().take(width).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>();
        let (mut above, mut below) = (before.rsplit('\n'), after.split('\n'));
        let mut lead: Vec<char> = above.next().unwrap_or_default().chars().rev().take(width).collect();
        while Span::raw(String::from_iter(&lead)).width() >= width && lead.pop().is_some() {}
        let tail = shown(below.next().unwrap_or_default()) + " ";
        let (caret, tail) = tail.split_at(tail.chars().next().map_or(0, char::len_utf8));
        let mut lines: Vec<Line> = above.take(height.saturating_sub(1)).map(|line| shown(line).into()).collect();
        lines.reverse();
        let lead = shown(&String::from_iter(lead.into_iter().rev()));
        let (x, y) = (area.x + cells(Span::raw(&lead).width()), area.y + cells(lines.len()));
        canvas.rest_caret(Rect::new(x, y, 1, 1));
        lines.push(Line::from(vec![lead.into(), Span::styled(caret, theme.text.reversed()), tail.into()]));
        lines.extend(below.take(height).map(|line| shown(line).into()));
        canvas.put(Paragraph::new(lines).style(theme.text), area);
    }
}
