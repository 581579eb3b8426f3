//! Aligned Exclusion: two cells cannot take two digits from an almost locked set that both see.

use super::Als;
use crate::board::{Candidate, Cell, CellSet, Digits};
use crate::logic::board::Board;
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

const LARGEST_SET: usize = 4;
const COLOURS: [Role; 4] = [Role::ColourA, Role::ColourB, Role::ColourC, Role::ColourD];

/// A set, and the cells that see all of it.
type Seen<'a, S> = (&'a Als<S>, S);

pub fn find<S: CellSet>(board: &Board<S>, sink: &mut Sink) -> Flow {
    let all = super::all(board);
    let small = all.iter().take_while(|set| set.size <= LARGEST_SET);
    let sets: Vec<Seen<S>> = small.map(|set| (set, board.masks.seen_by_all(set.cells))).collect();
    let undecided = board.open() - board.singles_and_pairs().0;
    let (mut in_sight, mut spared) = (Vec::new(), Vec::new());
    for cell in undecided.iter() {
        in_sight.clear();
        in_sight.extend(sets.iter().copied().filter(|(_, seers)| seers.contains(cell)));
        sink.budget.spend((sets.len() / 32 + in_sight.len()) as u64)?;
        for victim in board.candidates(cell).iter().map(|digit| cell.with(digit)) {
            // For each digit, the cells that can still take it if the victim is true.
            spared.clear();
            spared.extend(board.rules.digits().iter().map(|digit| board.cells_with(digit)));
            spared[victim.digit.index()] -= board.masks.peers(cell);
            for &(set, seers) in in_sight.iter().filter(|(set, _)| set.digits.contains(victim.digit)) {
                set.digits.without(victim.digit).iter().for_each(|digit| spared[digit.index()] -= seers);
            }
            for partner in spared.iter().fold(undecided, |emptied, &cells| emptied - cells).iter() {
                let used = cover(board, &in_sight, victim, partner);
                let cells = used.iter().fold(S::only(partner), |cells, (set, _)| cells | set.cells);
                if used.len() >= 2 && cells.len() <= sink.technique.properties().most_premises {
                    let tell = |effects: &Effects| tell(board, victim, partner, &used, effects);
                    sink.consider(cells.len(), Effects::removing([victim]), tell);
                }
            }
        }
    }
    Ok(())
}

/// Sets that rule out the partner's digits, each with those that it answers for. Those that do most for their size are
/// taken first.
fn cover<'a, S: CellSet>(
    board: &Board<S>,
    in_sight: &[Seen<'a, S>],
    victim: Candidate,
    partner: Cell,
) -> Vec<(&'a Als<S>, Digits)> {
    let (mut used, mut left) = (Vec::new(), board.candidates(partner).without(victim.digit));
    let usable = in_sight.iter().filter(|(set, seers)| set.digits.contains(victim.digit) && seers.contains(partner));
    loop {
        let offers = usable.clone().map(|&(set, _)| (set, set.digits & left)).filter(|(_, it)| !it.is_empty());
        let Some(best) = offers.min_by_key(|(set, digits)| set.size * 60 / digits.len()) else { return used };
        left -= best.1;
        // It also answers for any earlier set that adds nothing to it.
        let taken_over = used.extract_if(.., |(_, digits): &mut (_, Digits)| digits.is_subset(best.0.digits));
        let digits = taken_over.fold(best.1, |all, (_, digits)| all | digits);
        used.push((best.0, digits));
    }
}

fn tell<S: CellSet>(
    board: &Board<S>,
    victim: Candidate,
    partner: Cell,
    used: &[(&Als<S>, Digits)],
    effects: &Effects,
) -> Explanation {
    let Candidate { cell, digit } = victim;
    let coloured = || used.iter().zip(COLOURS.into_iter().cycle()).map(|(&(set, digits), role)| (set, digits, role));
    let two = Frame::default().mark(Role::Pivot, [cell, partner]);
    let pattern = coloured().fold(two.clone(), |picture, (set, _, role)| set.draw(picture, role)).then(say!(
        "{} both see every cell of {} sets: {}. Each set has one digit more than it has cells, so it can spare only one.",
        and([cell, partner]).role(Role::Pivot),
        number(used.len()),
        Text::join(coloured().map(|(set, _, role)| set.described(role)), "; ")
    ));
    let mut gone = board.candidates(partner) & Digits::only(digit);
    let mut supposing = say!(
        "Suppose {}, and look for a digit to go with it in {}, which has {}.",
        say!("{} is {}", cell, digit).role(Role::Assumed),
        partner.role(Role::Pivot),
        and(board.candidates(partner))
    );
    if !gone.is_empty() {
        supposing.push(say!(" The two cells see each other, so {}.", say!("it is not {}", digit).role(Role::Off)));
    }
    let tried = |picture: &Frame, gone| {
        picture.clone().mark(Role::Assumed, [victim]).mark(Role::Off, board.candidates_in(S::only(partner), gone))
    };
    let mut frames = vec![pattern.clone(), tried(&pattern, gone).then(supposing)];
    for (set, digits, role) in coloured() {
        gone |= digits;
        let left = match set.size {
            1 => say!("with nothing"),
            size => say!("with too few digits for {} cells", number(size)),
        };
        let text = say!(
            "If {} were {}, then with the {} that would leave {} {}. {}.",
            partner,
            or(digits),
            digit,
            set.described(role),
            left,
            say!("So it is not {}", or(digits)).role(Role::Off)
        );
        let lost = board.candidates_in(set.cells, digits.with(digit));
        frames.push(tried(&set.draw(two.clone(), role), gone).mark(Role::Conflict, lost).then(text));
    }
    let reason = say!("No digit of {} can go with the {} in {}.", partner.role(Role::Pivot), digit, cell);
    frames.push(conclude(&pattern, reason, effects));
    let home = board.rules.box_of(partner);
    let nudge =
        Frame::new(say!("Take a cell of {} with one more, and try their digits in pairs.", home.role(Role::Focus)));
    let cells = used.iter().flat_map(|(set, _)| set.cells.iter()).chain([partner]);
    Explanation::new(cells.map(Premise::Cell), nudge.mark(Role::Focus, [home]), frames)
}
