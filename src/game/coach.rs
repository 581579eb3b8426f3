//! Chooses a hint for this player: one that leads somewhere, and that their own marks show if any does.

use std::collections::BTreeSet;

use super::{Action, Advice, Game, Sheet, SoundPosition};
use crate::board::{Candidate, Cell, Digits, Position};
use crate::budget::{Budget, Stopped};
use crate::logic;
use crate::step::phrases::{and, removals};
use crate::step::{Level, Premise, Step, Technique, Techniques, Text, say};

/// The most work on looking for a step that the player's marks show. It must not make a hint slow.
const WORK_ON_MARKS: u64 = 3_000_000;
/// Past this many cells, it is quicker to fill in all the candidates than to read a list.
const MOST_CELLS_NAMED: usize = 6;

/// What kind of hint the player wants.
#[derive(Clone, Copy, Debug)]
pub struct Preferences {
    pub allowed: Techniques,
    pub known: Techniques,
    /// The simplest step, whether or not it leads anywhere.
    pub simplest: bool,
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    /// The sheet's position, less what its corner marks rule out with good reason.
    pub position: Position,
    pub step: Step,
    /// How many cells then follow by easy and medium steps.
    pub unlocks: usize,
    /// The removals that it takes from the player, and does not show itself.
    pub taken_over: Vec<Candidate>,
}

pub fn suggest(game: &Game, wanted: Preferences, budget: &Budget) -> Result<Suggestion, Box<Advice>> {
    let (sheet, mut sound) = (game.sheet(), SoundPosition::of(game, wanted.allowed, budget)?);
    // A hint need not repeat the step behind some corner marks, but it must not build on those that are a guess.
    let cornered = sheet.corner_removals();
    let guessed = prove(&mut sound.position, cornered.clone(), sound.allowed, budget)?;
    let mut step = match wanted.simplest {
        true => sound.next_step(budget)?,
        false => {
            logic::short_step(&sound.position, sound.allowed, wanted.known, budget)?.ok_or_else(|| sound.stuck())?
        }
    };
    if !is_on_show(sheet, &sound.position, &step) && sheet.rules().cells().any(|cell| !sheet[cell].noted().is_empty()) {
        let top = step.technique.level().min(Level::Expert);
        step =
            budget.at_most(WORK_ON_MARKS, |budget| best_on_show(sheet, &sound, top, budget))?.flatten().unwrap_or(step);
    }
    let unlocks = logic::unlocks(&sound.position, &step, budget)?;
    let used: BTreeSet<_> = step.premises.iter().flat_map(|premise| premise.candidates(sheet.rules())).collect();
    let own = &(&cornered - &guessed) | &unproved_strikes(game, &sound, &used, budget)?;
    let taken_over = own.intersection(&used).copied().collect();
    Ok(Suggestion { position: sound.position, step, unlocks, taken_over })
}

/// Makes those of the removals that easy and medium steps show, one upon another, and gives the rest.
fn prove(
    position: &mut Position,
    mut claimed: BTreeSet<Candidate>,
    allowed: Techniques,
    budget: &Budget,
) -> Result<BTreeSet<Candidate>, Stopped> {
    let removing = (allowed & Techniques::up_to(Level::Medium)).filter(|it| !it.properties().places);
    budget.at_most(WORK_ON_MARKS, |budget| {
        while !claimed.is_empty() {
            let steps = logic::all_steps(position, removing, budget)?;
            let shown: Vec<_> = steps.iter().flat_map(|step| &step.remove).filter(|it| claimed.remove(it)).collect();
            if shown.is_empty() {
                break;
            }
            shown.into_iter().for_each(|&gone| position.remove(gone));
        }
        Ok(())
    })?;
    Ok(claimed)
}

/// What the player has struck out with no plain reason. It is worked out only if some of it could be `used`.
fn unproved_strikes(
    game: &Game,
    sound: &SoundPosition,
    used: &BTreeSet<Candidate>,
    budget: &Budget,
) -> Result<BTreeSet<Candidate>, Stopped> {
    let by_steps = game.played_moves().flat_map(|made| match &made.action {
        Action::Hint { remove, .. } | Action::Narrow { remove, .. } => &remove[..],
        _ => &[],
    });
    let by_steps: BTreeSet<_> = by_steps.collect();
    let is_own = |gone: &Candidate| {
        game.sheet()[gone.cell].struck_out().contains(gone.digit) && game.start().has(*gone) && !by_steps.contains(gone)
    };
    let (own, others): (BTreeSet<_>, _) = sound.position.struck_out().into_iter().partition(is_own);
    if own.is_disjoint(used) {
        return Ok(BTreeSet::new());
    }
    let mut position = sound.position.unmarked();
    others.into_iter().for_each(|gone| position.remove(gone));
    prove(&mut position, own, sound.allowed, budget)
}

/// Whether the technique is on the board now, and nothing simpler would fill a cell.
pub fn is_the_moment(game: &Game, technique: Technique, budget: &Budget) -> Result<bool, Box<Advice>> {
    let sound = SoundPosition::of(game, Techniques::ALL, budget)?;
    let stalled = logic::advance(&sound.position, sound.allowed & Techniques::below(technique.level()), budget)?;
    Ok(stalled.values().eq(sound.position.values())
        && logic::next_technique(&stalled, sound.allowed & Techniques::only(technique), budget)?.is_some())
}

/// Of the lowest level that the marks show any step of, the one that opens up most.
fn best_on_show(sheet: &Sheet, sound: &SoundPosition, top: Level, budget: &Budget) -> Result<Option<Step>, Stopped> {
    for level in Level::ALL.into_iter().filter(|level| (Level::Medium..=top).contains(level)) {
        let mut best: Option<(usize, Step)> = None;
        for step in logic::all_steps(&sound.position, sound.allowed & Techniques::of_level(level), budget)? {
            if is_on_show(sheet, &sound.position, &step) {
                let unlocks = logic::unlocks(&sound.position, &step, budget)?;
                best = best.filter(|(most, _)| *most >= unlocks).or(Some((unlocks, step)));
            }
        }
        if let Some((_, step)) = best {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// The marks that a step is read from, premise by premise. Easy steps and lone innies are found without any.
fn evidence<'a>(position: &'a Position, step: &'a Step) -> impl Iterator<Item = (&'a Premise, Candidate)> {
    let is_scanned = step.technique.level() == Level::Easy || step.technique == Technique::SeveralHouses;
    let premises = step.premises.iter().filter(move |_| !is_scanned);
    premises.flat_map(move |premise| {
        let mut named = premise.candidates(position.rules());
        if let Premise::Deadly(pattern) = premise {
            named.extend(pattern.iter().flat_map(|&(cell, pair)| pair.map(|digit| cell.with(digit))));
        }
        named.into_iter().filter(|&candidate| position.has(candidate)).map(move |candidate| (premise, candidate))
    })
}

/// A digit's places can be read from marks of either kind, but what a cell can be only from its centre marks.
fn is_marked(sheet: &Sheet, premise: &Premise, Candidate { cell, digit }: Candidate) -> bool {
    if matches!(premise, Premise::House(..)) { sheet[cell].noted() } else { sheet[cell].marks() }.contains(digit)
}

fn is_on_show(sheet: &Sheet, position: &Position, step: &Step) -> bool {
    evidence(position, step).all(|(premise, candidate)| is_marked(sheet, premise, candidate))
}

impl Suggestion {
    /// Says what it takes from the player. Empty if that is nothing.
    pub fn credit(&self) -> Text {
        match self.taken_over.len() {
            0 => Text::default(),
            1..=MOST_CELLS_NAMED => say!("This builds on your own marks, which take {}.", removals(&self.taken_over)),
            _ => say!("This builds on what your own marks rule out."),
        }
    }

    /// The marks that the step needs and the sheet lacks.
    pub fn unmarked(&self, sheet: &Sheet) -> Vec<Candidate> {
        let lacking = evidence(&self.position, &self.step).filter(|&(premise, mark)| !is_marked(sheet, premise, mark));
        lacking.map(|(_, mark)| mark).collect()
    }

    /// Says which digits or cells to mark. Empty if the sheet shows enough.
    pub fn what_to_mark(&self, sheet: &Sheet) -> Text {
        let (mut digits, mut cells) = (Digits::NONE, Vec::<Cell>::new());
        for (premise, mark) in evidence(&self.position, &self.step) {
            match premise {
                _ if is_marked(sheet, premise, mark) => {}
                Premise::House(..) => digits.insert(mark.digit),
                _ => cells.push(mark.cell),
            }
        }
        cells.sort_unstable();
        cells.dedup();
        let places = (!digits.is_empty()).then(|| say!("where {} can go", and(digits.iter())));
        let candidates = (!cells.is_empty()).then(|| say!("the candidates of {}", and(cells.iter().copied())));
        match (places, candidates) {
            (None, None) => Text::default(),
            _ if cells.len() > MOST_CELLS_NAMED || digits.len() > 4 => say!("To see it, fill in the candidates."),
            (places, candidates) => {
                say!("To see it, mark {}.", Text::join(places.into_iter().chain(candidates), ", and "))
            }
        }
    }
}
