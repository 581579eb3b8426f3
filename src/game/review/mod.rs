//! A game gone through again: what justified each move, and where the time went.

mod coach;
mod judge;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::coach::{Worth, coached};
use self::judge::Judge;
use super::{Action, Game, HintRequest, Sheet, Stage, Why};
use crate::board::Position;
use crate::budget::{Budget, Stopped};
use crate::formats::Understood;
use crate::step::{Claim, Step, Technique, Techniques};

/// Thought of this length is shown with what there was to find.
const LONG_PAUSE: Duration = Duration::from_secs(30);

/// What a review makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// It follows in a few steps, or is the next digit that any would show. Of its steps, this is the hardest.
    Justified(Technique),
    /// The program made it: a hint applied, or steps played on. This is the hardest of them.
    Given(Technique),
    /// Right, but nothing simple showed that yet.
    Leap,
    Mistake,
    /// Wrong, but only because an earlier mistake was still on the board.
    KnockOn,
    /// Made in a what-if, where being wrong is the point.
    Trial,
    /// Right, and the search for its reason reached its limit.
    Undecided,
    /// No move: the game stands here, after a hint or a long pause.
    Unplayed,
}

/// One deduction: a move, or a run of removals that one step makes. Pencilling and colouring count as thought.
#[derive(Clone, Debug)]
pub struct Moment {
    /// How many moves stood before it.
    pub played: usize,
    /// The game's clock when it was done.
    pub at: Duration,
    /// The time since the moment before.
    pub thought: Duration,
    pub claims: Vec<Claim>,
    pub label: Label,
    /// Its removals were not struck out, but implied by corner marks.
    pub by_corners: bool,
    /// It was undone afterwards. Only mistakes are kept so.
    pub taken_back: bool,
    /// The furthest hint seen since the moment before.
    pub hint: Option<HintRequest>,
    /// The board before it, with every candidate and without the player's mistakes.
    pub position: Position,
    /// The steps from `position` that justify it. Those of a leap are many, and wait for [`long_way`].
    pub reasons: Vec<Step>,
    /// The simplest step that there was, after a long pause or a hint, or in place of a leap or a mistake.
    pub available: Option<Step>,
    /// Why a mistake was one. It is sought by [`coached`], and then stands in place of `available`.
    pub refutation: Option<Why>,
}

impl Moment {
    pub fn is_long_pause(&self) -> bool {
        self.thought >= LONG_PAUSE
    }

    /// Whether a step had been shown. The list of all steps shows them without naming one.
    fn was_helped(&self) -> bool {
        self.hint.is_some_and(|hint| hint.technique.is_some() || hint.stage == Stage::Conclusion)
    }

    /// How many cells it fills.
    pub fn entries(&self) -> usize {
        self.claims.iter().filter(|claim| claim.places()).count()
    }

    /// Whether there is more to say of it than the name of a technique.
    pub fn is_notable(&self) -> bool {
        matches!(self.label, Label::Leap | Label::Mistake | Label::Given(_))
            || self.hint.is_some()
            || self.is_long_pause()
    }

    /// The technique that it used, or the hardest that shows it to be wrong, or else the one that was there to be used.
    pub fn technique(&self) -> Option<Technique> {
        match (self.label, &self.refutation) {
            (Label::Justified(technique) | Label::Given(technique), _) => Some(technique),
            (_, Some(Why::Steps(_, steps))) => steps.iter().map(|step| step.technique).max(),
            _ => self.available.as_ref().map(|step| step.technique),
        }
    }
}

/// How one technique went in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TechniqueTally {
    /// Used with no hint.
    pub found: usize,
    /// Used after a hint, or applied from one.
    pub helped: usize,
    /// It was the simplest step when the player leapt or made a mistake.
    pub missed: usize,
    /// The thought before all of those.
    pub time: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// In the order of the clock.
    pub moments: Vec<Moment>,
    /// No move was judged, since the setter has a rule that we cannot read.
    pub lacks_a_rule: bool,
}

impl Review {
    pub fn count(&self, label: Label) -> usize {
        self.moments.iter().filter(|moment| moment.label == label).count()
    }

    /// Simplest first.
    pub fn tallies(&self) -> BTreeMap<Technique, TechniqueTally> {
        let mut tallies = BTreeMap::<_, TechniqueTally>::new();
        for moment in &self.moments {
            let count: fn(&mut TechniqueTally) -> &mut usize = match moment.label {
                Label::Justified(_) if !moment.was_helped() => |it| &mut it.found,
                // Steps that were played on were not tried, and say nothing of the player.
                Label::Given(_) if moment.entries() > 1 => continue,
                Label::Justified(_) | Label::Given(_) => |it| &mut it.helped,
                Label::Leap | Label::Mistake => |it| &mut it.missed,
                _ => continue,
            };
            if let Some(technique) = moment.technique() {
                let tally = tallies.entry(technique).or_default();
                *count(tally) += 1;
                tally.time = tally.time.saturating_add(moment.thought);
            }
        }
        tallies
    }
}

/// Judges the moves that stand, and the mistakes that were undone. It reports its progress to the budget.
/// The work on each move has a limit of its own, so the budget may be unlimited.
pub fn review(game: &Game, allowed: Techniques, budget: &Budget) -> Result<Review, Stopped> {
    let judge = Judge::new(game, allowed, budget)?;
    // A move that follows from a rule which we cannot read would be called a leap, or a mistake.
    if game.understood(budget)? != Understood::Fully {
        return Ok(Review { lacks_a_rule: true, ..Review::default() });
    }
    let mut replay = Replay { judge, moments: Vec::new(), sound: game.start().puzzle() };
    let taken_back = game.taken_back();
    let mut sheet = game.sheet_after(0);
    let mut moves = game.played_moves().peekable();
    for played in 0..=game.played() {
        budget.report(played as f32 / (game.played() + 1) as f32);
        budget.spend(1)?;
        for undone in taken_back.iter().filter(|undone| undone.after == played) {
            replay.taken_back(&sheet, played, undone.at, undone.claim)?;
        }
        let Some(made) = moves.next() else { break };
        let before = sheet.clone();
        let mut claims = sheet.apply_claiming(&made.action);
        claims.extend(sheet.corner_claims(&made.action, moves.peek().map(|next| &next.action)));
        if !claims.is_empty() {
            replay.made(&before, played, made.at, &made.action, claims)?;
        }
    }
    if !game.is_solved() {
        replay.stand_at(&sheet)?;
        replay.moments.push(replay.moment(game.played(), game.elapsed(), Vec::new(), Label::Unplayed));
    }
    replay.finish(game.hint_requests())
}

/// The steps that show a leap.
pub fn long_way(game: &Game, leap: &Moment, allowed: Techniques, budget: &Budget) -> Result<Vec<Step>, Stopped> {
    Judge::new(game, allowed, budget)?.long_way(&leap.position, &leap.claims)
}

struct Replay<'a> {
    judge: Judge<'a>,
    moments: Vec<Moment>,
    /// The latest position that leads to a solution.
    sound: Position,
}

impl Replay<'_> {
    /// Says whether the sheet, less its mistakes, leads to a solution.
    fn stand_at(&mut self, sheet: &Sheet) -> Result<bool, Stopped> {
        Ok(self.judge.sound_position(sheet)?.map(|position| self.sound = position).is_some())
    }

    fn moment(&self, played: usize, at: Duration, claims: Vec<Claim>, label: Label) -> Moment {
        Moment {
            played,
            at,
            thought: Duration::ZERO,
            claims,
            label,
            by_corners: false,
            taken_back: false,
            hint: None,
            position: self.sound.clone(),
            reasons: Vec::new(),
            available: None,
            refutation: None,
        }
    }

    fn taken_back(&mut self, sheet: &Sheet, played: usize, at: Duration, claim: Claim) -> Result<(), Stopped> {
        if self.stand_at(sheet)? && self.judge.is_wrong(&self.sound, claim)? {
            // What came after the first mistake of a line that was given up may well have followed from it.
            let follows = self.moments.last().is_some_and(|last| last.taken_back && last.played == played);
            let label = if follows && self.follows_from_taken_back(claim) { Label::KnockOn } else { Label::Mistake };
            self.moments.push(Moment { taken_back: true, ..self.moment(played, at, vec![claim], label) });
        }
        Ok(())
    }

    fn follows_from_taken_back(&self, claim: Claim) -> bool {
        let mut position = self.sound.clone();
        let earlier = self.moments.iter().rev().take_while(|moment| moment.taken_back);
        earlier.flat_map(|moment| &moment.claims).for_each(|earlier| earlier.apply(&mut position));
        judge::is_single(&position, claim)
    }

    fn made(
        &mut self,
        before: &Sheet,
        played: usize,
        at: Duration,
        action: &Action,
        mut claims: Vec<Claim>,
    ) -> Result<(), Stopped> {
        let is_open = self.stand_at(before)?;
        let kept = *action == Action::KeepWhatIf;
        let mut wrong = Vec::new();
        for &claim in &claims {
            if !is_open || self.judge.is_wrong(&self.sound, claim)? {
                wrong.push(claim);
            }
        }
        let (label, reasons) = match action {
            Action::Hint { technique, own: false, .. } => (Label::Given(*technique), Vec::new()),
            _ if kept && wrong.is_empty() => return Ok(()),
            _ if before.in_what_if() && !kept => (Label::Trial, Vec::new()),
            _ if !wrong.is_empty() => {
                claims = wrong;
                let misled = |position: Position| judge::is_single(&position, claims[0]);
                let misled = !is_open || before.position().is_some_and(misled);
                (if misled { Label::KnockOn } else { Label::Mistake }, Vec::new())
            }
            Action::Hint { technique, .. } => (Label::Justified(*technique), Vec::new()),
            _ if self.join_last(at, &claims) => return Ok(()),
            _ => self.judge.justify_all(&self.sound, &claims)?,
        };
        let by_corners = matches!(action, Action::Corners { .. });
        self.moments.push(Moment { by_corners, reasons, ..self.moment(played, at, claims, label) });
        Ok(())
    }

    /// Adds removals to the last moment, if its step makes them too: one X-Wing is one find.
    fn join_last(&mut self, at: Duration, claims: &[Claim]) -> bool {
        let Some(last) = self.moments.last_mut().filter(|last| matches!(last.label, Label::Justified(_))) else {
            return false;
        };
        let removes = |claim: &Claim| match (claim, last.reasons.last()) {
            (Claim::Remove(candidate), Some(step)) => step.remove.contains(candidate),
            _ => false,
        };
        let joins = claims.iter().all(removes);
        if joins {
            last.claims.extend(claims);
            last.at = at;
        }
        joins
    }

    /// Shares out the time and the hints, and finds what there was to be found.
    fn finish(mut self, hints: &[HintRequest]) -> Result<Review, Stopped> {
        for &hint in hints {
            let next = |moment: &&mut Moment| moment.played >= hint.after && moment.at >= hint.at && !moment.taken_back;
            if let Some(moment) = self.moments.iter_mut().find(next) {
                let both = moment.hint.into_iter().chain([hint]);
                moment.hint = both.max_by_key(|hint| (hint.technique.is_some(), hint.stage));
            }
        }
        let mut clock = Duration::ZERO;
        for moment in &mut self.moments {
            moment.at = moment.at.max(clock);
            moment.thought = moment.at - std::mem::replace(&mut clock, moment.at);
            if moment.is_notable() {
                moment.available = self.judge.simplest(&moment.position)?;
            }
        }
        self.moments.pop_if(|last| last.label == Label::Unplayed && !last.is_notable());
        Ok(Review { lacks_a_rule: false, moments: self.moments })
    }
}
