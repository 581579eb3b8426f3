//! Tries the techniques in order.

use super::board::Board;
use super::fish::Species;
use super::sink::{Flow, Found, Halt, Sink, Want};
use super::{
    als, chains, clues, colours, exotic, fireworks, fish, locked, nets, rings, singles, subsets, uniqueness, wings,
};
use crate::board::{CellSet, Position};
use crate::budget::{Budget, Stopped};
use crate::proof;
use crate::step::{Step, Technique, Techniques};

fn run_finder<S: CellSet>(board: &Board<S>, sink: &mut Sink, allowed: Techniques) -> Flow {
    use Technique as T;
    match sink.technique {
        T::FullHouse => singles::full_house(board, sink),
        T::HiddenSingle => singles::hidden(board, sink),
        T::NakedSingle => singles::naked(board, sink),
        T::Pointing | T::Claiming => locked::find(board, sink),
        T::NakedPair => subsets::naked(board, sink, 2),
        T::NakedTriple => subsets::naked(board, sink, 3),
        T::NakedQuad => subsets::naked(board, sink, 4),
        T::HiddenPair => subsets::hidden(board, sink, 2),
        T::HiddenTriple => subsets::hidden(board, sink, 3),
        T::HiddenQuad => subsets::hidden(board, sink, 4),
        T::XWing => fish::find(board, sink, Species::Basic, 2..=2),
        T::Swordfish => fish::find(board, sink, Species::Basic, 3..=3),
        T::Jellyfish => fish::find(board, sink, Species::Basic, 4..=4),
        T::FinnedXWing => fish::find(board, sink, Species::Finned, 2..=2),
        T::FinnedSwordfish => fish::find(board, sink, Species::Finned, 3..=3),
        T::FinnedJellyfish => fish::find(board, sink, Species::Finned, 4..=4),
        T::FrankenFish => fish::find(board, sink, Species::Franken, 2..=4),
        // Past four houses mutants are costly, and a template makes the same removal, so they are only a last resort.
        T::MutantFish if allowed.iter().last() == Some(T::MutantFish) => {
            fish::find(board, sink, Species::Mutant, 2..=6)
        }
        T::MutantFish => fish::find(board, sink, Species::Mutant, 2..=4),
        T::Skyscraper | T::TwoStringKite | T::TurbotFish | T::EmptyRectangle => chains::two_links::find(board, sink),
        T::XyWing => wings::pivoted(board, sink, 2),
        T::XyzWing => wings::pivoted(board, sink, 3),
        T::WWing => wings::w_wing(board, sink),
        T::RemotePair => wings::remote_pair(board, sink),
        T::ColourTrap => colours::trap(board, sink),
        T::ColourWrap => colours::wrap(board, sink),
        T::MultiColours => colours::multi(board, sink),
        T::Medusa => colours::medusa(board, sink),
        T::UniqueRectangle1
        | T::UniqueRectangle2
        | T::UniqueRectangle3
        | T::UniqueRectangle4
        | T::UniqueRectangle5
        | T::UniqueRectangle6
        | T::HiddenRectangle
        | T::AvoidableRectangle => uniqueness::rectangles(board, sink),
        T::Bug => uniqueness::bug::find(board, sink),
        T::UniqueLoop => uniqueness::loops::find(board, sink),
        T::DeadlyChain => uniqueness::chain::find(board, sink),
        T::Guardians => rings::guardians::find(board, sink),
        T::Oddagon => rings::oddagon::find(board, sink),
        T::OddagonChain => rings::chain(board, sink),
        T::Fireworks => fireworks::find(board, sink),
        T::AlignedExclusion => als::aligned::find(board, sink),
        T::WxyzWing => als::xz::wing(board, sink),
        T::AlsXz => als::xz::find(board, sink),
        T::SueDeCoq => als::sue_de_coq::find(board, sink),
        T::DeathBlossom => als::blossom::find(board, sink),
        T::XChain | T::XyChain | T::Aic | T::GroupedAic | T::AlsXyWing | T::AlsChain | T::AlsAic => {
            chains::find(board, sink)
        }
        T::SkLoop if S::IS_NARROW => exotic::sk_loop::find(board, sink),
        T::Msls if S::IS_NARROW => exotic::msls::find(board, sink),
        T::Exocet if S::IS_NARROW => exotic::exocet::find(board, sink),
        T::Tridagon if S::IS_NARROW => exotic::tridagon::find(board, sink),
        T::SkLoop | T::Msls | T::Exocet | T::Tridagon => Ok(()),
        T::Template => nets::template(board, sink),
        T::ForcingChain | T::ForcingNet => nets::forcing(board, sink),
        T::DeadlyNet => nets::deadly(board, sink),
        T::NestedNet => nets::nested(board, sink),
        T::LastInCage => clues::find(board, sink, clues::cages::last_cell),
        T::CageCombinations => clues::find(board, sink, clues::cages::combinations),
        T::CagePermutations => clues::find(board, sink, clues::cages::permutations),
        T::HiddenInCage => clues::find(board, sink, clues::cages::hidden),
        T::CagePointing => clues::find(board, sink, clues::cages::pointing),
        T::CageClaiming => clues::find(board, sink, clues::exclusion::claiming),
        T::CageConflict => clues::find(board, sink, clues::exclusion::conflicts),
        T::Innie | T::Outie | T::SeveralHouses => clues::find(board, sink, clues::forty_five::one_cell),
        T::SplitCage | T::InniesAndOuties => clues::find(board, sink, clues::forty_five::several_cells),
        T::InnieOutieDifference => clues::find(board, sink, clues::forty_five::difference),
        T::Thermo => clues::find(board, sink, clues::thermo),
        T::Kropki | T::Xv => clues::find(board, sink, clues::marks),
        T::Arrow => clues::find(board, sink, clues::arrow),
        T::Whisper => clues::find(board, sink, clues::whisper),
        T::Renban => clues::find(board, sink, clues::renban),
        T::ClueFit => clues::find(board, sink, clues::clue_fit),
        T::Neighbours => clues::find(board, sink, clues::neighbours),
        T::NeededDigit => clues::find(board, sink, clues::needed_digit),
        T::WholeClue => clues::find(board, sink, clues::whole_clue),
        T::ClueConflict => clues::find(board, sink, clues::clue_conflict),
        T::KindColours => clues::find(board, sink, clues::colours_by_kind),
        T::EqualCells => clues::find(board, sink, clues::equal_cells),
        T::SumsTogether => clues::find(board, sink, clues::sums_together),
        T::LeastAndMost => clues::find(board, sink, clues::least_and_most),
        T::SameDigits => clues::find(board, sink, clues::same_digits),
        T::NoRoom => clues::find(board, sink, clues::no_room),
    }
}

pub fn find<S: CellSet>(
    board: &Board<S>,
    technique: Technique,
    allowed: Techniques,
    want: Want,
    budget: &Budget,
) -> Result<Vec<Found>, Stopped> {
    if !board.techniques.contains(technique) {
        return Ok(Vec::new());
    }
    let found = collect(board, Sink::new(technique, board.rules, want, budget), allowed)?;
    // How far the search for mutants goes depends on what else is allowed.
    if found.is_empty() && want.target.is_none() && want.hardest.is_none() && technique != Technique::MutantFish {
        board.note_fruitless(technique);
    }
    Ok(found)
}

/// Finds again, and this time explains, one of the instances that were found here for the same `want`.
pub fn explain<S: CellSet>(
    board: &Board<S>,
    found: &Found,
    want: Want,
    budget: &Budget,
) -> Result<Option<Found>, Stopped> {
    let sink = Sink::new(found.technique, board.rules, want, budget).explaining(found);
    Ok(collect(board, sink, Techniques::ALL)?.into_iter().find(|again| again.step.is_some()))
}

fn collect<S: CellSet>(board: &Board<S>, mut sink: Sink, allowed: Techniques) -> Result<Vec<Found>, Stopped> {
    let budget = sink.budget;
    budget.spend(board.pass_cost())?;
    if let Err(Halt::Stopped(stopped)) = run_finder(board, &mut sink, allowed) {
        return Err(stopped);
    }
    let found = sink.finish();
    for step in found.iter().filter_map(|found| found.step.as_deref()) {
        require_proof(board.position(), step, budget)?;
    }
    Ok(found)
}

/// A step that fails the checker is a finder's fault. It ends the work, since to pass over it would hide the fault
/// behind a harder step or "no step". Tests panic, in any profile, so that no caller can swallow the error.
pub fn require_proof(position: &Position, step: &Step, budget: &Budget) -> Result<(), Stopped> {
    proof::check(position, step, budget)?.map_err(|flaw| {
        if cfg!(any(test, debug_assertions)) {
            panic!("a step is not proven, as {flaw}: {step:?}");
        }
        Stopped::Unproven
    })
}

pub fn simplest<S: CellSet>(
    board: &Board<S>,
    allowed: Techniques,
    want: Want,
    budget: &Budget,
) -> Result<Option<Found>, Stopped> {
    if board.open().is_empty() {
        return Ok(None);
    }
    for technique in (allowed & board.techniques).iter() {
        if let Some(found) = find(board, technique, allowed, want, budget)?.pop() {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

pub fn all<S: CellSet>(board: &Board<S>, allowed: Techniques, budget: &Budget) -> Result<Vec<Found>, Stopped> {
    let mut listed: Vec<Found> = Vec::new();
    for technique in (allowed & board.techniques).iter() {
        if technique.properties().listed_when_stuck && !listed.is_empty() {
            continue;
        }
        let mut found = find(board, technique, allowed, Want::ALL, budget)?;
        found.retain(|new| !listed.iter().any(|simpler| restates(new, simpler)));
        listed.append(&mut found);
    }
    Ok(listed)
}

pub fn towards<S: CellSet>(
    board: &Board<S>,
    allowed: Techniques,
    is_wanted: &dyn Fn(&Position) -> bool,
    budget: &Budget,
) -> Result<Option<Step>, Stopped> {
    let want = Want { all: true, ..Want::UNEXPLAINED };
    for technique in allowed.iter() {
        for found in find(board, technique, allowed, want, budget)? {
            let mut after = board.position().clone();
            found.effects.remove.iter().for_each(|&candidate| after.remove(candidate));
            found.effects.place.iter().for_each(|&candidate| after.place(candidate));
            if is_wanted(&after) {
                return Ok(explain(board, &found, want, budget)?.and_then(Found::into_step));
            }
        }
    }
    Ok(None)
}

/// Whether a step says no more than a simpler one: as a pattern on the same premises or more, or as a longer way round.
fn restates(new: &Found, simpler: &Found) -> bool {
    let (Some(new_proof), Some(simpler_proof)) = (&new.step, &simpler.step) else { return false };
    let (new_premises, simpler_premises) = (&new_proof.premises, &simpler_proof.premises);
    let no_simpler = || match new.size {
        _ if !new.effects.place.is_empty() => true,
        0 => simpler_premises.iter().all(|premise| new_premises.contains(premise)),
        _ => simpler_premises.len() <= new_premises.len(),
    };
    new.effects.conclusions().all(|conclusion| simpler.effects.conclusions().any(|other| other == conclusion))
        && no_simpler()
}

/// Applies the simplest step until there is none, and says whether the board is then full.
pub fn climb<S: CellSet>(
    board: &mut Board<S>,
    allowed: Techniques,
    want: Want,
    budget: &Budget,
    mut each: impl FnMut(Found),
) -> Result<bool, Stopped> {
    while let Some(found) = simplest(board, allowed, want, budget)? {
        board.apply(&found.effects);
        each(found);
    }
    Ok(board.open().is_empty())
}

/// Ends where [`climb`] does, but takes singles and cages by the handful, since their order makes no difference.
pub fn advance<S: CellSet>(board: &mut Board<S>, allowed: Techniques, budget: &Budget) -> Result<(), Stopped> {
    let singles = Techniques::SINGLES;
    let in_bulk = if allowed & singles == singles { singles } else { Techniques::NONE };
    let cages = Techniques::only(Technique::LastInCage).with(Technique::CageCombinations) | singles;
    let sweeps_cages = allowed & board.techniques & cages == cages;
    loop {
        if in_bulk == singles {
            singles::place_all(board, budget)?;
        }
        if S::IS_NARROW
            && sweeps_cages
            && let swept = clues::sweep(board)
            && !swept.is_empty()
        {
            budget.spend(board.pass_cost() * 4)?;
            board.apply(&swept);
            continue;
        }
        match simplest(board, allowed - in_bulk, Want::UNEXPLAINED, budget)? {
            Some(found) => board.apply(&found.effects),
            None => return Ok(()),
        }
    }
}
