//! The board as a setter's bench: after each change, it says what the puzzle now is.

use super::TypeIn;
use crate::board::{Cell, Digits, Position};
use crate::game::Game;
use crate::generate::appraisal::{self, Spares, TrueMarks};
use crate::logic::{self, Rating};
use crate::search::{self, Grid, Solutions, Verdict};
use crate::step::phrases::{self, and};
use crate::step::{Frame, Phrase, Role, Text, say};
use crate::store::{Setting, Typed};
use crate::tui::prelude::*;

const MOST_COUNTED: u64 = 1000;
/// The work on counting, once it is known that there are several.
const COUNTING: u64 = 30_000_000;
/// Past this many, what is not needed is counted and not named.
const MOST_NAMED: usize = 5;
const SPARE: Role = Role::Pivot;

/// What has been found out so far. Each part is a job of its own, so that the quick ones show at once.
#[derive(Default)]
pub struct Findings {
    count: Option<u64>,
    pub marks: Option<TrueMarks>,
    rating: Option<Rating>,
    spares: Option<Spares>,
    jobs: Vec<Job>,
}

impl TypeIn {
    pub fn bench(board: Typed) -> Self {
        Self { opening: Some(board), typed_ahead: None, ..Self::new() }
    }

    /// Goes on from the verdict.
    pub(super) fn appraise(&mut self, cx: &mut Context<Self>) {
        let (Ok(puzzle), Some(Ok(verdict))) = (self.puzzle(), self.verdict.clone()) else { return };
        match verdict {
            _ if self.setting.is_none() || self.is_blank() => {}
            Verdict::NoSolution => {}
            Verdict::Several => {
                let count = |puzzle: &_, budget: &_| search::count(puzzle, MOST_COUNTED + 1, budget);
                self.find(COUNTING, &puzzle, count, |it, found: Solutions| it.count = Some(found.count), cx);
                self.find(Budget::SEARCH, &puzzle, appraisal::true_marks, |it, marks| it.marks = Some(marks), cx);
            }
            Verdict::Unique(grid) => {
                self.findings.marks = Some(marks_of(&grid));
                let spares = move |puzzle: &_, budget: &_| appraisal::spares(puzzle, &grid, budget);
                self.find(Budget::LOGIC, &puzzle, logic::rate, |it, rating| it.rating = rating, cx);
                self.find(Budget::SEARCH, &puzzle, spares, |it, spares| it.spares = Some(spares), cx);
            }
        }
    }

    /// What runs out of work is left unsaid.
    fn find<T: Send + 'static>(
        &mut self,
        units: u64,
        puzzle: &Position,
        work: impl FnOnce(&Position, &Budget) -> Result<T, Stopped> + Send + 'static,
        note: fn(&mut Findings, T),
        cx: &mut Context<Self>,
    ) {
        let puzzle = puzzle.clone();
        self.findings.jobs.push(cx.spawn(
            units,
            move |budget| work(&puzzle, budget),
            move |screen, found, _| found.into_iter().for_each(|found| note(&mut screen.findings, found)),
        ));
    }

    /// With its credits and, where it has just one, its solution.
    pub(super) fn as_set(&self, setting: &Setting) -> Option<Game> {
        let solution = if let Some(Ok(Verdict::Unique(grid))) = &self.verdict { Some(&grid[..]) } else { None };
        Some(setting.game(self.puzzle().ok()?, solution).with_level(self.findings.rating.map(|it| it.level)))
    }

    pub(super) fn ask_for_credits(&mut self, cx: &mut Context<Self>) {
        let on_given = cx.reply(|screen, setting, cx| screen.edit(cx, |screen, _| screen.setting = Some(setting)));
        cx.open(Route::Credits(self.setting.clone().unwrap_or_default(), on_given));
    }

    /// In place of "Several solutions".
    pub(super) fn counted(&self) -> Option<String> {
        self.findings.count.map(|count| match count {
            ..=MOST_COUNTED => format!("{count} solutions"),
            _ => format!("Over {MOST_COUNTED} solutions"),
        })
    }

    /// Lights what is not needed, as long as that is little enough to be named.
    pub(super) fn spares_frame(&self) -> Option<Frame> {
        let Spares { givens, clues } = self.findings.spares.as_ref()?;
        let heads = clues.iter().map(|&id| self.rules.clue(id).head());
        Some(Frame::default().mark(SPARE, givens.iter().copied().chain(heads)))
    }

    pub(super) fn findings_told(&self) -> Text {
        let Findings { marks, rating, spares, .. } = &self.findings;
        let level = rating.map(|it| format!("{}: {}. ", it.level.name(), it.hardest.name()));
        let rest = match (&self.verdict, marks, spares) {
            (_, _, Some(spares)) => self.spares_told(spares),
            (Some(Ok(Verdict::Several)), Some(TrueMarks { is_exact: true, .. }), _) => {
                "Each mark is in some solution.".into_text()
            }
            (Some(Ok(Verdict::Several)), Some(_), _) => "Some marks may be in no solution.".into_text(),
            _ => Text::default(),
        };
        say!("{}{}", level.unwrap_or_default(), rest)
    }

    fn spares_told(&self, Spares { givens, clues }: &Spares) -> Text {
        let given = |&cell: &Cell| say!("the given in {}", cell);
        let names = givens.iter().map(given).chain(clues.iter().map(|&id| phrases::clue(self.rules.clue(id))));
        match givens.len() + clues.len() {
            0 => "Every clue is needed.".into_text(),
            1 => say!("Not needed: {}.", and(names).role(SPARE)),
            2..=MOST_NAMED => say!("Any one can go: {}.", phrases::or(names).role(SPARE)),
            many => say!("Any one of the {} can go.", format!("{many} lit clues").role(SPARE)),
        }
    }
}

fn marks_of(solution: &Grid) -> TrueMarks {
    TrueMarks { digits: solution.iter().map(|&digit| Digits::only(digit)).collect(), is_exact: true }
}
