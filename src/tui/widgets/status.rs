//! Passing remarks, and writes that have failed.

use ratatui::widgets::Clear;

use crate::tui::prelude::*;

const TOAST_TIME: Duration = Duration::from_secs(5);
const LEAST_TOAST: u16 = 20;

#[derive(Default)]
pub struct Status {
    /// With the time at which it goes.
    toast: Option<(String, Duration)>,
    /// Why something is unsaved, for as long as anything is.
    pub failure: Option<String>,
}

impl Status {
    pub fn toast(&mut self, text: String, now: Duration) {
        self.toast = Some((text, now + TOAST_TIME));
    }

    pub fn dismiss(&mut self) {
        self.toast = None;
    }

    pub fn tick(&mut self, now: Duration) {
        self.toast.take_if(|(_, expiry)| *expiry <= now);
    }

    pub fn expiry(&self) -> Option<Duration> {
        self.toast.as_ref().map(|&(_, expiry)| expiry)
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        if let Some((text, _)) = &self.toast {
            // A picture has no border for it to lie on, so it keeps beside one.
            let beside =
                canvas.overlay.as_ref().map(|it| it.slot.area.right() + 1).filter(|x| x + LEAST_TOAST <= area.right());
            let area = beside.map_or(area, |x| Rect { x, width: area.right() - x, ..area });
            let style = theme.selected.not_bold();
            let lines = paragraph(text, Style::new(), area.width.saturating_sub(2));
            let width = cells(lines.iter().map(|line| line.width()).max().unwrap_or(0) + 2);
            let place = Rect { width, ..split_bottom(area, height(&lines)).1 };
            canvas.put(Clear, place);
            canvas.put(Paragraph::new(lines).centered().style(style), place);
        }
        if let Some(cause) = &self.failure {
            // It stays, so it keeps to the top row, where it hides only the board's labels.
            let text = format!(" Not saved: {}", shorten(cause, usize::from(area.width).saturating_sub(13)));
            let place = Rect { height: 1, ..area };
            canvas.put(Clear, place);
            canvas.put(Paragraph::new(text).style(theme.chip(theme.palette.red)), place);
        }
    }
}

/// Cuts from the middle, where a long path lies, and keeps the cause at the end.
fn shorten(text: &str, width: usize) -> String {
    let letters: Vec<char> = text.chars().filter(|letter| !letter.is_control()).collect();
    if letters.len() <= width {
        return letters.into_iter().collect();
    }
    let (head, tail) = (width / 3, (width - width / 3).saturating_sub(3));
    letters[..head].iter().chain(&['.'; 3]).chain(&letters[letters.len() - tail..]).collect()
}
