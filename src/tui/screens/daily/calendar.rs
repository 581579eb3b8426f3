//! A month, with the days whose puzzles are done.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::learn::daily::Diary;
use crate::tui::prelude::*;

const DAY_WIDTH: u16 = 4;
pub const WIDTH: u16 = 7 * DAY_WIDTH;
/// The month's name, a gap, the days' names and six weeks.
pub const HEIGHT: u16 = 9;

#[derive(Default)]
pub struct Calendar {
    /// From the last frame: the days that can be chosen.
    days: Vec<(Rect, Date)>,
}

impl Calendar {
    pub fn clicked(&self, mouse: Mouse) -> Option<Date> {
        let under = self.days.iter().find(|(place, _)| place.contains(mouse.at));
        under.filter(|_| mouse.gesture == Gesture::Click).map(|&(_, day)| day)
    }

    pub fn draw(&mut self, chosen: Date, today: Date, diary: &Diary, area: Rect, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme, Rect { width: area.width.min(WIDTH), ..area });
        self.days.clear();
        let month = Line::styled(chosen.strftime("%B %Y").to_string(), theme.title).centered();
        let names = Line::styled(" Mo  Tu  We  Th  Fr  Sa  Su", theme.dim);
        let weeks = widgets::heading(vec![month, Line::default(), names], area, canvas);
        let arrows = [
            (area.x, theme.glyph(" ‹ ", " < "), Command::PageUp),
            (area.x + WIDTH - 3, theme.glyph(" › ", " > "), Command::PageDown),
        ];
        for (x, arrow, command) in arrows {
            let place = Rect::new(x, area.y, 3, 1).intersection(area);
            canvas.put(Span::styled(arrow, theme.dim), place);
            canvas.clickable(place, command);
        }
        let first = chosen.first_of_month();
        let days = first.series(1.day()).take_while(|day| day.month() == first.month());
        for (slot, day) in (first.weekday().to_monday_zero_offset() as u16..).zip(days) {
            let place = Rect::new(weeks.x + slot % 7 * DAY_WIDTH, weeks.y + slot / 7, DAY_WIDTH, 1).intersection(weeks);
            canvas.put(label(day, today, diary, theme), place);
            if day == chosen {
                canvas.buffer.set_style(place, theme.selected);
                canvas.rest_caret(place);
            }
            self.days.extend((day <= today).then_some((place, day)));
        }
    }
}

fn label(day: Date, today: Date, diary: &Diary, theme: &Theme) -> Span<'static> {
    let solved = || diary.of_day(day).filter(|daily| daily.solved.is_some());
    let (sign, style) = match solved().map(|daily| daily.level).max() {
        Some(level) => (if solved().all(|daily| daily.late) { '+' } else { '*' }, theme.level(level).bold()),
        None if day > today => (' ', theme.faint()),
        None => (' ', theme.text),
    };
    Span::styled(format!(" {:>2}{sign}", day.day()), style)
}
