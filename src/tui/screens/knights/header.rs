//! What stands above every view: the count, and the tabs.

use super::Knights;
use super::text::{self, marked};
use super::view::View;
use super::work::Work;
use crate::tui::prelude::*;
use crate::tui::widgets::{cells, paragraph};

impl Knights {
    /// Two lines at least, with the digits on up to `most`.
    pub(super) fn count_lines(&self, canvas: &Canvas, width: u16, most: usize) -> Vec<Line<'static>> {
        let (theme, key) = (canvas.theme, canvas.keys.name(Command::Accept));
        let answer = match &self.answer {
            Work::Done(answer) => answer,
            Work::Failed(error) => {
                let mut lines = paragraph(&text::sentence(error), theme.warning, width);
                let offer = error.nearest().first().map(|nearest| format!("{{{key}}} counts {nearest} instead."));
                lines.extend(marked(&offer.unwrap_or_default(), theme, width));
                return lines;
            }
            work => return vec![work.waiting(self.slow, theme), Line::default()],
        };
        let digits = text::number_lines(&answer.count, width, most);
        let mut lines: Vec<Line> = digits.into_iter().map(|part| Line::from(Span::styled(part, theme.good))).collect();
        let noun = if answer.count.bits() == 1 { "peaceful placement" } else { "peaceful placements" };
        let share = self.question.share(&answer.count).map(|share| format!(" · {{{share}}} of all"));
        let beside = marked(&format!("{noun}{}", share.unwrap_or_default()), theme, width);
        match (&mut lines[..], &beside[..]) {
            ([number], [words]) if number.width() + 1 + words.width() <= width.into() => {
                number.extend([Span::raw(" ")].into_iter().chain(words.spans.clone()));
            }
            _ => lines.extend(beside),
        }
        let fit = answer.by_k.len().checked_sub(1).map_or(String::new(), |most| format!(" At most {most} fit."));
        let classes = if self.question.distinct { "Up to rotation and reflection, by" } else { "Counted by" };
        lines.extend(paragraph(&format!("{classes} {}.{fit}", answer.method.name()), theme.dim, width));
        lines
    }

    pub(super) fn draw_tabs(&self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.put(Span::styled(theme.glyph("─", "-").repeat(area.width.into()), theme.border), area);
        let mut x = area.x + 1;
        for view in View::ALL {
            let name = text::capitalised(view.id());
            let (first, rest) =
                if view == self.view { (theme.selected, theme.selected) } else { (theme.key, theme.dim) };
            let tab =
                vec![Span::styled(format!(" {}", &name[..1]), first), Span::styled(format!("{} ", &name[1..]), rest)];
            let place = Rect { x, width: cells(name.len() + 2), ..area };
            canvas.put(Line::from(tab), place);
            canvas.clickable(place, view.command());
            x = place.right() + 1;
        }
    }
}
