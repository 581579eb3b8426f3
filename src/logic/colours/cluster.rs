//! Clusters: candidates joined by strong links, in two colours of which exactly one is true.

use crate::board::{Candidate, CellSet, Digit, Digits};
use crate::logic::board::Board;
use crate::step::Premise;

pub struct Member {
    pub candidate: Candidate,
    /// 0 or 1.
    pub colour: usize,
    /// The earlier member that it took its colour from, and the cell or house that joins them.
    pub from: Option<(usize, Premise)>,
}

/// The members in the order that they were coloured.
pub struct Cluster {
    pub members: Vec<Member>,
}

/// Which strong links to follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColourLinks {
    /// A digit with two places in a house.
    Houses,
    /// Those, and a cell with two candidates.
    HousesAndCells,
}

fn partners<S: CellSet>(
    board: &Board<S>,
    links: ColourLinks,
    of: Candidate,
) -> impl Iterator<Item = (Candidate, Premise)> {
    let Candidate { cell, digit } = of;
    let in_houses = board.rules.houses_of(cell).iter().filter_map(move |&house| {
        let other = board.spots(house, digit).without(cell).single()?;
        Some((other.with(digit), Premise::House(house, digit)))
    });
    let in_cell = board.candidates(cell).without(digit).single().filter(|_| links == ColourLinks::HousesAndCells);
    in_houses.chain(in_cell.map(|other| (cell.with(other), Premise::Cell(cell))))
}

impl Cluster {
    /// Every cluster among the candidates of `digits`.
    pub fn all<S: CellSet>(board: &Board<S>, links: ColourLinks, digits: Digits) -> Vec<Self> {
        let mut coloured = vec![S::EMPTY; board.rules.size()];
        let mut clusters = Vec::new();
        for digit in digits {
            for cell in board.cells_with(digit).iter() {
                let start = cell.with(digit);
                if !coloured[digit.index()].contains(cell) && partners(board, links, start).next().is_some() {
                    clusters.push(Self::spread(board, links, start, &mut coloured));
                }
            }
        }
        clusters
    }

    /// Colours outwards, breadth first, so that each member's line back to the start is a shortest one.
    fn spread<S: CellSet>(board: &Board<S>, links: ColourLinks, start: Candidate, coloured: &mut [S]) -> Self {
        let (mut members, mut done) = (Vec::with_capacity(16), 0);
        members.push(Member { candidate: start, colour: 0, from: None });
        coloured[start.digit.index()] |= S::only(start.cell);
        while let Some(&Member { candidate, colour, .. }) = members.get(done) {
            partners(board, links, candidate).for_each(|(candidate, premise)| {
                let spots = &mut coloured[candidate.digit.index()];
                if !spots.contains(candidate.cell) {
                    *spots |= S::only(candidate.cell);
                    members.push(Member { candidate, colour: 1 - colour, from: Some((done, premise)) });
                }
            });
            done += 1;
        }
        Self { members }
    }

    /// The shortest run of two links or more from one of `starts`, which share a colour, to a candidate of the other
    /// colour for which `is_end` holds.
    pub fn shortest_run<S: CellSet>(
        board: &Board<S>,
        links: ColourLinks,
        starts: &[Candidate],
        is_end: impl Fn(Candidate) -> bool,
    ) -> Option<Self> {
        let runs = starts.iter().filter_map(|&start| {
            let whole = Self::around(board, links, start);
            let far_enough = |member: &Member| member.from.as_ref().is_some_and(|(from, _)| *from != 0);
            let end = whole.members.iter().find(|m| m.colour == 1 && far_enough(m) && is_end(m.candidate))?;
            Some(whole.branches_to(|member| member.candidate == end.candidate))
        });
        runs.min_by_key(|run| run.members.len())
    }

    /// The cluster coloured afresh from one of its members, which takes colour 0.
    pub fn around<S: CellSet>(board: &Board<S>, links: ColourLinks, start: Candidate) -> Self {
        Self::spread(board, links, start, &mut vec![S::EMPTY; board.rules.size()])
    }

    /// Only the branches that lead to the members for which `is_wanted` holds.
    pub fn branches_to(&self, is_wanted: impl Fn(&Member) -> bool) -> Self {
        let mut kept: Vec<bool> = self.members.iter().map(is_wanted).collect();
        for (index, member) in self.members.iter().enumerate().rev() {
            if let Some((from, _)) = member.from {
                kept[from] |= kept[index];
            }
        }
        let renumbered = |index: usize| kept[..index].iter().filter(|&&kept| kept).count();
        let members = self.members.iter().zip(&kept).filter(|(_, kept)| **kept).map(|(member, _)| Member {
            from: member.from.as_ref().map(|(from, premise)| (renumbered(*from), premise.clone())),
            ..*member
        });
        Self { members: members.collect() }
    }

    pub fn of_colour(&self, colour: usize) -> impl Iterator<Item = Candidate> + Clone {
        self.members.iter().filter(move |member| member.colour == colour).map(|member| member.candidate)
    }

    pub fn premises(&self) -> impl Iterator<Item = Premise> {
        self.members.iter().filter_map(|member| Some(member.from.as_ref()?.1.clone()))
    }

    /// The digit of every member, if they have but one.
    pub fn only_digit(&self) -> Option<Digit> {
        let digit = self.members[0].candidate.digit;
        self.members.iter().all(|member| member.candidate.digit == digit).then_some(digit)
    }

    pub fn link_count(&self) -> usize {
        self.members.len() - 1
    }

    /// For each digit, the cells that lose it if `colour` is true.
    pub fn ruled_out<S: CellSet>(&self, board: &Board<S>, colour: usize) -> Vec<S> {
        let mut by_digit = vec![S::EMPTY; board.rules.size()];
        for Candidate { cell, digit } in self.of_colour(colour) {
            by_digit[digit.index()] |= board.masks.peers(cell) & board.cells_with(digit);
            board.candidates(cell).without(digit).iter().for_each(|other| by_digit[other.index()] |= S::only(cell));
        }
        by_digit
    }

    /// The candidates that are false whichever colour is true.
    pub fn trapped<S: CellSet>(&self, board: &Board<S>, digits: Digits) -> Vec<Candidate> {
        let [first, second] = [0, 1].map(|colour| self.ruled_out(board, colour));
        let in_both = |digit: Digit| (first[digit.index()] & second[digit.index()]).iter().map(move |c| c.with(digit));
        digits.iter().flat_map(in_both).filter(|&c| self.members.iter().all(|member| member.candidate != c)).collect()
    }

    /// Each two candidates of `colour` that cannot both be true.
    pub fn clashes<S: CellSet>(&self, board: &Board<S>, colour: usize) -> impl Iterator<Item = [Candidate; 2]> {
        let ruled_out = self.ruled_out(board, colour);
        self.of_colour(colour).filter(move |c| ruled_out[c.digit.index()].contains(c.cell)).flat_map(move |first| {
            let clashing =
                self.of_colour(colour).filter(move |&other| first < other && board.rules.clash(first, other));
            clashing.map(move |other| [first, other])
        })
    }
}
