//! Statistics: mastery of the techniques on one page, and times by level on the other.

mod techniques;
#[cfg(test)]
mod tests;
mod times;
mod trend;

use crate::learn::progress::Standing;
use crate::step::{Level, Technique, Techniques};
use crate::tui::prelude::*;
use crate::tui::standings::Standings;

const WIDTH: u16 = 78;
const HEIGHT: u16 = 32;

#[derive(Default)]
pub struct Statistics {
    /// `None` until the first reading arrives.
    standings: Option<Standings>,
    on_times: bool,
    /// Those that the learner has used.
    techniques: Vec<Technique>,
    technique_menu: Menu,
    level_menu: Menu,
}

impl Statistics {
    fn menu(&mut self) -> &mut Menu {
        if self.on_times { &mut self.level_menu } else { &mut self.technique_menu }
    }

    fn take(&mut self, standings: Standings) {
        let progress = &standings.progress;
        self.techniques = Techniques::ALL.iter().filter(|&one| progress.standing(one) > Standing::New).collect();
        self.technique_menu.set_len(self.techniques.len());
        if self.standings.is_none() {
            self.level_menu.set_len(Level::ALL.len());
            let latest = progress.games().iter().rev().find_map(|game| Level::from_id(game.level.as_deref()?));
            self.level_menu.choose(latest.map_or(0, |level| level as usize));
        }
        self.standings = Some(standings);
    }

    fn draw_tabs(&self, area: Rect, canvas: &mut Canvas) {
        let (theme, mut x) = (canvas.theme, area.x + 14);
        canvas.put(Span::styled("  Statistics", theme.title), area);
        for (is_shown, name) in [(!self.on_times, " Mastery "), (self.on_times, " Times ")] {
            let place = Rect { x, width: cells(name.len()), height: 1, ..area };
            canvas.put(Span::styled(name, if is_shown { theme.selected } else { theme.dim }), place);
            if !is_shown {
                canvas.clickable(place, Command::NextGroup);
            }
            x = place.right() + 1;
        }
    }
}

/// What a page says before there is anything to chart.
fn draw_empty(title: &str, words: &str, area: Rect, canvas: &mut Canvas) {
    let width = area.width.min(52);
    let mut lines = paragraph(title, canvas.theme.accent, width);
    lines.push(Default::default());
    lines.extend(paragraph(&canvas.keys.fill(words), canvas.theme.text, width));
    let place = centred(area, width, widgets::height(&lines));
    canvas.put(Paragraph::new(lines).centered(), place);
}

impl Screen for Statistics {
    const KEYS: &Layer = layers::STATISTICS;
    const BAR: &[Button] = &bar![NextGroup = "other page", Open = "drill", Practise, NewGame];
    const LEAST_SIZE: Size = Size::new(60, 18);
    const ABOUT: &[&str] = &[
        "Mastery follows your recent answers: a technique is practised from 50% and mastered from 80%, \
         which takes unaided success on three days, and in a game. \
         Drills shows the positions that you got right unaided, out of those you answered. \
         Games shows the moves that you found without a hint. Each is followed by your mean time.",
        "Times are those of finished 9x9 games under the classic rules, of which you filled half or more. \
         A puzzle counts once.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        match command {
            Command::NextGroup | Command::Left | Command::Right => self.on_times ^= true,
            Command::Open => cx.open(Route::drill(self.techniques[self.technique_menu.chosen()])),
            Command::Practise => Standings::open_practice(cx),
            Command::NewGame => cx.open(Route::NewGame),
            _ => self.menu().go(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        command != Command::Open || !self.on_times && !self.techniques.is_empty()
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        if self.menu().mouse_twice(mouse) && self.offers(Command::Open) {
            self.act(Command::Open, cx);
        }
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        Standings::read(cx, |statistics, standings, _| statistics.take(standings));
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let (tabs, body) = split_top(centred(area, WIDTH, HEIGHT), 2);
        self.draw_tabs(tabs, canvas);
        let Some(standings) = &self.standings else { return };
        match self.on_times {
            false => techniques::draw(standings, &self.techniques, &mut self.technique_menu, body, canvas),
            true => times::draw(&standings.progress, &mut self.level_menu, body, canvas),
        }
    }
}
