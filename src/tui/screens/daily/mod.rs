//! The daily puzzles: a calendar of the days done, beside the chosen day's levels.

mod calendar;
#[cfg(test)]
mod tests;

use jiff::ToSpan;
use jiff::civil::Date;

use self::calendar::Calendar;
use crate::board::Position;
use crate::formats::puzzle_line;
use crate::game::Game;
use crate::learn::daily::{self, Daily, Diary};
use crate::step::Level;
use crate::store::{Settings, Store};
use crate::tui::prelude::*;
use crate::tui::results;
use crate::tui::widgets::count;

const WIDTH: u16 = 72;
const HEIGHT: u16 = 16;
const GAP: u16 = 4;
const LEVELS_WIDTH: u16 = 30;

pub struct DailyScreen {
    diary: Diary,
    today: Date,
    day: Date,
    levels: Menu,
    calendar: Calendar,
    making: Option<Job>,
}

impl DailyScreen {
    pub fn new(today: Date, settings: &Settings) -> Self {
        let mut levels = Menu::new(Level::ALL.len());
        levels.choose(settings.daily_level as usize);
        Self { diary: Diary::default(), today, day: today, levels, calendar: Calendar::default(), making: None }
    }

    fn level(&self) -> Level {
        Level::ALL[self.levels.chosen()]
    }

    fn chosen(&self) -> Option<&Daily> {
        self.diary.get(self.day, self.level())
    }

    /// Goes on with the puzzle's latest game, if one is saved.
    fn open(&mut self, cx: &mut Context<Self>) {
        let (date, level) = (self.day, self.level());
        cx.change_settings(|settings| settings.daily_level = level);
        let known = self.chosen().and_then(|daily| puzzle_line::read(&daily.puzzle).ok());
        let make = move |budget: &Budget| known.map_or_else(|| daily::puzzle(date, level, budget), Ok);
        self.making = Some(cx.spawn(u64::MAX, make, move |screen, made, cx| {
            screen.making = None;
            match made {
                Ok(puzzle) => play(date, level, puzzle, cx),
                Err(error) => cx.toast(format!("No puzzle was made: {error}.")),
            }
        }));
    }

    fn level_row(&self, level: Level, theme: &Theme) -> Line<'static> {
        let standing = match self.diary.get(self.day, level).map(|daily| daily.solved) {
            Some(Some(solve)) => Span::styled(results::solve(solve), theme.text),
            Some(None) => Span::styled("begun", theme.dim),
            None => Span::default(),
        };
        Line::from(vec![Span::styled(format!("{:9}", level.name()), theme.level(level).bold()), standing])
    }

    fn remark(&self) -> &'static str {
        let is_late = self.chosen().map_or(self.day < self.today, |daily| daily.late);
        match self.diary.of_day(self.today).any(|daily| daily.solved.is_some()) {
            _ if self.making.is_some() => "Making the puzzle... {back} cancels.",
            _ if is_late => "A puzzle begun after its day does not count for the streak.",
            true => "Today is done. There are new puzzles at midnight.",
            false => "Solve today's puzzle at any level to add to your streak.",
        }
    }
}

fn play(date: Date, level: Level, puzzle: Position, cx: &mut Context<DailyScreen>) {
    let line = puzzle_line::write(&puzzle);
    let resume = move |store: &Store| {
        let daily = Daily { date, level, puzzle: line.clone(), late: date < store.today(), solved: None };
        store.amend(|diary: &mut Diary| diary.begin(daily));
        let saved = store.list().unwrap_or_default().games.into_iter().find(|game| game.puzzle == line);
        saved.map(|game| store.resume(&game.id)).transpose()
    };
    cx.try_store(resume, move |_, opened, cx| {
        let mut game = Game::new(puzzle).with_level(Some(level));
        game.title = Some(results::title(date));
        // A second press may have come before the first game opened.
        if cx.is_on_top() {
            cx.open(opened.map_or(Route::Play(game), Route::Resume));
        }
    });
}

impl Screen for DailyScreen {
    const KEYS: &Layer = layers::DAILY;
    const ABOUT: &[&str] = &[
        "Each day has a puzzle at every level, the same for everyone with this release. A day in the calendar takes \
         the colour of the hardest level solved. It has a star if it counts for the streak, and a plus if it was \
         begun late.",
    ];

    fn act(&mut self, command: Command, cx: &mut Context<Self>) {
        let by = command.direction() as i64;
        match command {
            Command::Open => self.open(cx),
            Command::Copy => self.chosen().map_or((), |daily| results::copy(daily, cx)),
            Command::Left | Command::Right => self.day = self.day.saturating_add(by.days()).min(self.today),
            Command::PageUp | Command::PageDown => self.day = self.day.saturating_add(by.months()).min(self.today),
            Command::Last => self.day = self.today,
            _ => self.levels.go(command),
        }
    }

    fn offers(&self, command: Command) -> bool {
        self.making.is_none()
            && match command {
                Command::Copy => self.chosen().is_some_and(|daily| daily.solved.is_some()),
                Command::Right | Command::PageDown | Command::Last => self.day < self.today,
                _ => true,
            }
    }

    fn back(&mut self, cx: &mut Context<Self>) {
        if self.making.take().is_none() {
            cx.close();
        }
    }

    fn mouse(&mut self, mouse: Mouse, cx: &mut Context<Self>) {
        match self.calendar.clicked(mouse) {
            _ if self.making.is_some() => {}
            Some(day) => self.day = day,
            None if self.levels.mouse_twice(mouse) => self.open(cx),
            None => {}
        }
    }

    fn bar(&self) -> Vec<Button> {
        let open = match self.chosen().map(|daily| daily.solved) {
            Some(Some(_)) => "open",
            Some(None) => "go on",
            None => "play",
        };
        buttons![Open = open, Copy = "copy result", Last = "today", Left = "day before", PageUp = "month before"]
    }

    fn shown(&mut self, cx: &mut Context<Self>) {
        cx.read_store(Store::load, Store::today, |screen, diary, today, _| {
            (screen.diary, screen.today, screen.day) = (diary, today, screen.day.min(today));
        });
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let inside = widgets::panel("Daily puzzle", WIDTH, HEIGHT, area, canvas);
        let (top, foot) = split_bottom(inside, if inside.height > calendar::HEIGHT { 2 } else { 0 });
        // In a narrow window the levels matter more than the calendar.
        let taken = if top.width >= calendar::WIDTH + GAP + LEVELS_WIDTH { calendar::WIDTH + GAP } else { 0 };
        self.calendar.draw(self.day, self.today, &self.diary, Rect { width: taken, ..top }, canvas);

        let side = Rect { x: top.x + taken, width: top.width - taken, ..top };
        let name = self.day.strftime(if self.day == self.today { "Today, %-d %B" } else { "%A %-d %B" });
        let rest = after_gap(widgets::write(&name.to_string(), theme.title, side, canvas));
        let rows = Level::ALL.map(|level| self.level_row(level, theme));
        self.levels.draw(split_top(rest, cells(rows.len())).0, canvas, |index| rows[index].clone());

        let streak = Line::from(vec![
            Span::styled(format!("Streak: {}", count(self.diary.streak(self.today), "day")), theme.accent),
            Span::styled(format!("   Longest: {}", count(self.diary.longest_streak(), "day")), theme.text),
        ]);
        let rest = widgets::heading(vec![streak], foot, canvas);
        widgets::write(&canvas.keys.fill(self.remark()), theme.dim, rest, canvas);
    }
}
