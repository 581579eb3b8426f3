//! The rule of 45: whole houses have a known total, so what their cages leave over has one too.
//!
//! The board's [areas](Area) do the counting, afresh in each position.

use super::Cage;
use crate::board::{Area, CellSet, Count, HouseKind, Narrow, Part, Rules, Sum};
use crate::logic::clues::ClueBoard;
use crate::logic::clues::tally::{CellSum, Method};
use crate::logic::clues::words::{self, addition, figure, sentences};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, houses, number, same_kind};
use crate::step::{Frame, Phrase, Premise, Role, Technique, Text, say};

/// The most open cells in a leftover whose digits all differ, and in any other.
const MOST_LIKE_A_CAGE: usize = 5;
const MOST_LOOSE: usize = 4;
/// Where placed digits and more arithmetic are to follow, more cages than this are given only their total.
const MOST_ADDED: usize = 4;
/// More totals than this would not fit on a line, and would be cut in the midst of a number.
const MOST_ON_A_LINE: usize = 7;

#[derive(Clone, Copy)]
struct LeftoverSum<'a> {
    area: &'a Area,
    count: Count,
    /// The open innies less the open outies.
    tally: CellSum,
}

/// Single houses first, and then the wider areas that leave few cells.
fn areas(rules: &Rules, cages: &[Cage]) -> Vec<Area> {
    let apart = Cage::apart(cages.iter().copied());
    let mut wide: Vec<_> = rules.leftovers().iter().map(|(houses, _)| houses).filter(|it| it.len() > 1).collect();
    wide.dedup();
    let each = rules.houses().map(|house| vec![house]).chain(wide.into_iter().cloned());
    each.map(|houses| Area::new(rules, houses, &apart)).collect()
}

impl<'a> LeftoverSum<'a> {
    fn new(area: &'a Area, scene: &ClueBoard, count: Count, most_cells: usize) -> Option<Self> {
        let rest = area.rest(scene.open, count)?;
        let (plus, minus) = (rest.innies & scene.open, rest.outies & scene.open);
        (1..=most_cells).contains(&(plus | minus).len()).then(|| {
            let total = rest.total - scene.placed_sum(rest.innies) + scene.placed_sum(rest.outies);
            Self { area, count, tally: CellSum { plus, minus, total } }
        })
    }
}

impl ClueBoard<'_> {
    fn areas(&self) -> &[Area] {
        self.layout.areas.get_or_init(|| areas(self.rules, &self.layout.cages))
    }

    /// Those of several cells, the simplest first, each once, and none that only repeats a cage's own sum.
    fn leftovers(&self, counts: &[Count]) -> Vec<LeftoverSum<'_>> {
        let each = |area| counts.iter().filter_map(move |&count| LeftoverSum::new(area, self, count, MOST_LIKE_A_CAGE));
        let mut all: Vec<LeftoverSum> = self.areas().iter().flat_map(each).collect();
        all.retain(|leftover| {
            let (tally, cells) = (leftover.tally.upright(), leftover.tally.cells());
            cells.len() > 1
                && (cells.len() <= MOST_LOOSE || tally.is_like_a_cage(self))
                && self.layout.cages.iter().all(|cage| cage.cells & self.open != cells)
        });
        all.sort_by_key(|leftover| leftover.tally.upright());
        all.dedup_by_key(|leftover| leftover.tally.upright());
        all.sort_by_key(LeftoverSum::size);
        all
    }

    /// The cage that has all the cells of a leftover.
    fn cage_around(&self, tally: CellSum) -> Option<&Cage> {
        self.layout.cages.iter().find(|cage| tally.cells().is_subset(cage.cells))
    }
}

/// One innie or one outie: of one house, or of several.
pub fn one_cell(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    if scene.layout.no_lone_cell.borrow().get(&sink.technique) == Some(&scene.open) {
        return Ok(());
    }
    let mut has_any = false;
    let (single, wide) = scene.areas().split_at(scene.rules.house_count());
    let (areas, counts): (_, &[Count]) = match sink.technique {
        Technique::Innie => (single, &[Count::Fewest]),
        Technique::Outie => (single, &[Count::Most]),
        _ => (wide, &[Count::Fewest, Count::Most]),
    };
    for area in areas {
        for leftover in counts.iter().filter_map(|&count| LeftoverSum::new(area, scene, count, 1)) {
            if sink.technique == Technique::Outie && leftover.tally.minus.is_empty() {
                continue;
            }
            has_any = true;
            sink.offer(0, leftover.tally.placement(scene), |effects| {
                leftover.explain(scene, |picture| vec![conclude_saying(picture, leftover.tell_gap(scene), effects)])
            })?;
        }
    }
    scene.layout.no_lone_cell.borrow_mut().extend((!has_any).then_some((sink.technique, scene.open)));
    Ok(())
}

/// Innies or outies of several cells: those of one cage, which split it, or those of more.
pub fn several_cells(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    let splits = sink.technique == Technique::SplitCage;
    for leftover in scene.leftovers(&[Count::Fewest, Count::Most]) {
        let (tally, cage) = (leftover.tally.upright(), scene.cage_around(leftover.tally));
        if !tally.minus.is_empty() || cage.is_some() != splits {
            continue;
        }
        let mut methods = [Method::Combinations, Method::Fit, Method::Pointing].into_iter();
        let Some((method, effects)) =
            methods.find_map(|it| telling(tally.effects(scene, it)).map(|effects| (it, effects)))
        else {
            continue;
        };
        sink.offer(0, effects, |effects| {
            leftover.explain(scene, |picture| {
                let differ = match cage {
                    Some(_) => say!("They share a cage, so they differ."),
                    None => leftover.tell_house(scene),
                };
                let total = picture.then(sentences([leftover.tell_gap(scene), differ]));
                [vec![total], tally.argue(scene, method, picture, effects)].concat()
            })
        })?;
    }
    Ok(())
}

fn telling(effects: Effects) -> Option<Effects> {
    (!effects.is_empty()).then_some(effects)
}

/// Innies and outies together.
pub fn difference(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for leftover in scene.leftovers(&[Count::Nearest, Count::Most]) {
        let tally = leftover.tally.upright();
        if !tally.minus.is_empty() {
            sink.offer(0, tally.effects(scene, Method::Fit), |effects| {
                leftover.explain(scene, |picture| {
                    [vec![picture.then(leftover.tell_gap(scene))], tally.argue(scene, Method::Fit, picture, effects)]
                        .concat()
                })
            })?;
        }
    }
    Ok(())
}

pub fn sums(scene: &ClueBoard) -> Vec<(Premise, CellSum)> {
    let has_cages = !scene.layout.cages.is_empty();
    let all = if has_cages { scene.leftovers(&[Count::Fewest, Count::Most, Count::Nearest]) } else { Vec::new() };
    all.iter().map(|leftover| (Premise::Sum(leftover.sum(scene)), leftover.tally.upright())).collect()
}

impl LeftoverSum<'_> {
    fn size(&self) -> usize {
        self.tally.cells().len() + self.area.houses.len()
    }

    fn cages(&self, scene: &ClueBoard) -> Vec<Cage> {
        let mut cages: Vec<Cage> = self.area.counted(scene.open, self.count).copied().collect();
        cages.sort_by_key(|cage| cage.cells.first());
        cages
    }

    /// The cells of those cages.
    fn covered(&self, scene: &ClueBoard) -> Narrow {
        self.area.counted(scene.open, self.count).fold(Narrow::EMPTY, |cells, cage| cells | cage.cells)
    }

    fn sum(&self, scene: &ClueBoard) -> Sum {
        let houses = self.area.houses.iter().map(|&house| (Part::from(house), 1));
        Sum(houses.chain(self.cages(scene).into_iter().map(|cage| (cage.id.into(), -1))).collect())
    }

    /// Cells that are taken off differ from those that are added.
    fn outside_role(&self) -> Role {
        if self.tally.plus.is_empty() { Role::Pivot } else { Role::ColourC }
    }

    /// What its houses add up to.
    fn whole(&self, scene: &ClueBoard) -> i32 {
        (self.area.houses.len() * scene.rules.digits().sum()) as i32
    }

    /// Counts the cages and says which cells that is, and then goes on as `rest` does from that picture.
    fn explain(&self, scene: &ClueBoard, rest: impl FnOnce(&Frame) -> Vec<Frame>) -> Explanation {
        let (area, cages) = (self.area, self.cages(scene));
        let covered = self.covered(scene);
        let (innies, outies) = ((area.cells - covered) - scene.open, (covered - area.cells) - scene.open);
        let (name, count) = (houses(scene.rules, &area.houses), area.houses.len());
        let (each, whole) = (figure(scene.rules.digits().sum() as i32), figure(self.whole(scene)));
        let (total, again) = match (count, same_kind(scene.rules, &area.houses)) {
            (1, _) => (say!("adds up to {}", whole), name.clone()),
            (_, kind) => (
                say!("add up to {} x {} = {}", figure(count as i32), each, whole),
                kind.map_or(name.clone(), |kind| say!("the {} {}", number(count), kind.plural())),
            ),
        };
        // The cages cover a box's own colour, where a line has its label in the margin.
        let is_boxes = same_kind(scene.rules, &area.houses) == Some(HouseKind::Box);
        let mut told = vec![
            say!("{} {}.", if is_boxes { name.clone() } else { name.clone().role(Role::Cover) }, total),
            self.tell_cages(scene, &cages, innies | outies),
        ];
        let mut counted: i32 = cages.iter().map(|cage| cage.total).sum();
        for (filled, sign) in [(outies, -1), (innies, 1)].into_iter().filter(|it| !it.0.is_empty()) {
            let (before, placed) = (figure(counted), scene.placed_sum(filled));
            counted += sign * placed;
            let which = match filled.single() {
                Some(cell) => say!("the {} in {}", and(scene.placed(filled)), cell),
                None if filled.len() <= 3 => say!("the placed {}", and(scene.placed(filled))),
                None => say!("the {} lit digits, which make {}", number(filled.len()), figure(placed)),
            };
            // There is room to take the digits one by one where they are few.
            let mark = if sign > 0 { " + " } else { " - " };
            let terms = if filled.len() <= 3 { Text::join(scene.placed(filled), mark) } else { figure(placed) };
            let (which, sum) = (which.role(Role::Yellow), say!("{}{}{} = {}", before, mark, terms, figure(counted)));
            told.push(match sign > 0 {
                true if outies.is_empty() && count == 1 => say!("{} also has {}: {}.", &again, which, sum),
                // Only where one cell is left is there room for the reason.
                true if self.tally.cells().len() == 1 => {
                    say!("Add {}, in {} but not in those cages: {}.", which, &again, sum)
                }
                true => say!("Add {}: {}.", which, sum),
                false if innies.is_empty() => say!("That includes {}, outside {}: {}.", which, &again, sum),
                false => say!("Subtract {}, outside {}: {}.", which, &again, sum),
            });
        }
        let (inside, outside) =
            (words::cells(self.tally.plus, Role::Pivot), words::cells(self.tally.minus, self.outside_role()));
        told.push(match (inside.is_empty(), outside.is_empty()) {
            (_, true) => say!("That {} covers all of {} except {}.", figure(counted), again, inside),
            // After two corrections there is no room for more.
            (true, _) if !innies.is_empty() && !outies.is_empty() => {
                say!("That {} covers {}, plus {}.", figure(counted), again, outside)
            }
            (true, _) => {
                let sticks = if self.tally.minus.len() == 1 { "sticks" } else { "stick" };
                say!("That {} covers {}, plus {}, which {} out.", figure(counted), again, outside, sticks)
            }
            _ => say!("To get {}, add {} and take off {}.", again, inside, outside),
        });
        // A cage is easier to count while it keeps one shade, so only digits and open cells stand out from it.
        let filled = (innies | outies).iter().filter_map(|cell| Some(cell.with(scene.position.value(cell)?)));
        let picture = Frame::new(sentences(told))
            .mark(Role::Cover, area.houses.iter().copied())
            .mark(Role::Base, covered.iter())
            .mark(Role::Yellow, filled)
            .mark(Role::Pivot, self.tally.plus.iter())
            .mark(self.outside_role(), self.tally.minus.iter());
        let nudge = Frame::new(say!("Add up the cages of {}.", name.role(Role::Focus)));
        let frames = [vec![picture.clone()], rest(&picture)].concat();
        Explanation::new([Premise::Sum(self.sum(scene))], nudge.mark(Role::Focus, area.houses.iter().copied()), frames)
    }

    fn tell_cages(&self, scene: &ClueBoard, cages: &[Cage], filled: Narrow) -> Text {
        let totals = || cages.iter().map(|cage| cage.total);
        let is_long = !filled.is_empty() && cages.len() > MOST_ADDED && self.tally.cells().len() > 1;
        let sum = if is_long || cages.len() > MOST_ON_A_LINE { figure(totals().sum()) } else { addition(totals()) };
        match cages {
            [only] => say!("Start with {}.", words::name(scene.rules.clue(only.id))),
            _ => say!("The {} make {}.", say!("{} lit cages", number(cages.len())).role(Role::Base), sum),
        }
    }

    /// Why its cells differ. Within the house that was counted that goes without saying, and after placed digits there
    /// is no room.
    fn tell_house(&self, scene: &ClueBoard) -> Text {
        let covered = self.covered(scene);
        let is_short = ((covered - self.area.cells) | (self.area.cells - covered)).is_subset(scene.open);
        let is_plain = self.area.houses.len() == 1 && self.tally.minus.is_empty();
        let house = scene.house_holding(self.tally.cells()).filter(|_| is_short && !is_plain);
        house.map(|it| say!("They share {}.", it)).unwrap_or_default()
    }

    /// What the gap between the houses and the count says of its cells.
    fn tell_gap(&self, scene: &ClueBoard) -> Text {
        let (whole, upright) = (self.whole(scene), self.tally.upright());
        let counted = whole - self.tally.total;
        let gap = say!("{} - {} = {}", figure(whole.max(counted)), figure(whole.min(counted)), figure(upright.total));
        match upright.cells().single() {
            Some(cell) => say!("So {}.", say!("{} is {}", cell, gap).role(Role::Place)),
            None if upright.minus.is_empty() => {
                say!("So {} make {}.", say!("those {} cells", number(upright.plus.len())).role(Role::Pivot), gap)
            }
            None => {
                let (missed, extra) =
                    (Text::join(self.tally.plus.iter(), " + "), Text::join(self.tally.minus.iter(), " - "));
                let sum = say!("{} + {} - {} = {}", figure(counted), missed, extra, figure(whole));
                say!("{}. So {}.", sum, upright.equation().role(Role::Pivot))
            }
        }
    }
}
