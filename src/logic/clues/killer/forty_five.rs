//! The rule of 45: whole houses have a known total, so what their cages leave over has one too.
//!
//! The board's [leftovers](crate::board::Leftover) say which areas are worth a look. Which cages to count is decided
//! afresh in each position, since a cage whose cells outside the area are filled no longer sticks out of it.

use super::Cage;
use crate::board::{CellSet, House, Narrow, Part, Rules, Sum};
use crate::logic::clues::Scene;
use crate::logic::clues::tally::{Method, Tally};
use crate::logic::clues::words::{self, addition, agreeing, figure};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{self, houses, number};
use crate::step::{Frame, Phrase, Premise, Role, Technique, Text, say};

/// The most open cells in a leftover whose digits all differ, and in any other.
const MOST_LIKE_A_CAGE: usize = 5;
const MOST_LOOSE: usize = 4;

/// Some whole houses, and the cages that reach into them.
pub struct Area {
    houses: Vec<House>,
    cells: Narrow,
    inner: Vec<Cage>,
    /// Its cells that are in no inner cage, and their total.
    rim: Narrow,
    rim_total: i32,
    crossing: Vec<Cage>,
}

/// Which of the cages that cross an area's edge are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Count {
    /// Those with nothing open outside, which leaves innies.
    Fewest,
    /// Those with anything open inside, which leaves outies.
    Most,
    /// Those that are mostly inside, which leaves as few cells as can be.
    Nearest,
}

#[derive(Clone, Copy)]
struct Leftover<'a> {
    area: &'a Area,
    count: Count,
    /// The open innies less the open outies.
    tally: Tally,
}

impl Area {
    /// Single houses first.
    fn all(rules: &Rules, cages: &[Cage]) -> Vec<Self> {
        let mut apart: Vec<Cage> = Vec::new();
        for cage in cages {
            apart.extend(apart.iter().all(|other| !other.cells.meets(cage.cells)).then_some(*cage));
        }
        let mut wide: Vec<_> = rules.leftovers().iter().map(|it| &it.houses).filter(|it| it.len() > 1).collect();
        wide.dedup();
        let each = rules.houses().map(|house| vec![house]).chain(wide.into_iter().cloned());
        each.map(|houses| Self::new(rules, houses, &apart)).collect()
    }

    fn new(rules: &Rules, houses: Vec<House>, cages: &[Cage]) -> Self {
        let cells = houses.iter().fold(Narrow::EMPTY, |cells, &house| cells | Narrow::masks(rules).house(house));
        let touching = cages.iter().filter(|cage| cage.cells.meets(cells));
        let (inner, crossing): (Vec<Cage>, _) = touching.partition(|cage| cage.cells.is_subset(cells));
        let rim = inner.iter().fold(cells, |rim, cage| rim - cage.cells);
        let rim_total = (houses.len() * rules.digits().sum()) as i32 - inner.iter().map(|it| it.total).sum::<i32>();
        Self { houses, cells, inner, rim, rim_total, crossing }
    }

    fn counted(&self, open: Narrow, count: Count) -> impl Iterator<Item = &Cage> {
        self.crossing.iter().filter(move |cage| {
            let (inside, outside) = (cage.cells & open & self.cells, (cage.cells & open) - self.cells);
            match count {
                Count::Fewest => outside.is_empty() && !inside.is_empty(),
                Count::Most => !inside.is_empty(),
                Count::Nearest => inside.len() > outside.len(),
            }
        })
    }

    /// The innies less the outies, filled or not. `None` where no cage is counted.
    fn rest(&self, open: Narrow, count: Count) -> Option<Tally> {
        let (covered, total) =
            self.counted(open, count).fold((Narrow::EMPTY, 0), |all, cage| (all.0 | cage.cells, all.1 + cage.total));
        let rest = Tally { plus: self.rim - covered, minus: covered - self.cells, total: self.rim_total - total };
        (rest.plus != self.cells).then_some(rest)
    }

    fn leftover(&self, scene: &Scene, count: Count, most_cells: usize) -> Option<Leftover<'_>> {
        let Tally { plus, minus, total } = self.rest(scene.open, count)?;
        (1..=most_cells).contains(&((plus | minus) & scene.open).len()).then(|| {
            let total = total - scene.placed_sum(plus) + scene.placed_sum(minus);
            Leftover { area: self, count, tally: Tally { plus: plus & scene.open, minus: minus & scene.open, total } }
        })
    }
}

impl Scene<'_> {
    fn areas(&self) -> &[Area] {
        self.layout.areas.get_or_init(|| Area::all(self.rules, &self.layout.cages))
    }

    /// Those of several cells, the simplest first, each once, and none that only repeats a cage's own sum.
    fn leftovers(&self, counts: &[Count]) -> Vec<Leftover<'_>> {
        let each = |area| counts.iter().filter_map(move |&count| Area::leftover(area, self, count, MOST_LIKE_A_CAGE));
        let mut all: Vec<Leftover> = self.areas().iter().flat_map(each).collect();
        all.retain(|leftover| {
            let (tally, cells) = (leftover.tally.upright(), leftover.tally.cells());
            cells.len() > 1
                && (cells.len() <= MOST_LOOSE || tally.is_like_a_cage(self))
                && self.layout.cages.iter().all(|cage| cage.cells & self.open != cells)
        });
        all.sort_by_key(|leftover| leftover.tally.upright());
        all.dedup_by_key(|leftover| leftover.tally.upright());
        all.sort_by_key(Leftover::size);
        all
    }

    /// The cage that has all the cells of a leftover.
    fn cage_around(&self, tally: Tally) -> Option<&Cage> {
        self.layout.cages.iter().find(|cage| tally.cells().is_subset(cage.cells))
    }
}

/// One innie or one outie: of one house, or of several.
pub fn one_cell(scene: &Scene, sink: &mut Sink) -> Flow {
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
        for leftover in counts.iter().filter_map(|&count| area.leftover(scene, count, 1)) {
            if sink.technique == Technique::Outie && leftover.tally.minus.is_empty() {
                continue;
            }
            has_any = true;
            sink.offer(0, leftover.tally.placement(scene), |effects| {
                leftover.explain(scene, |picture| vec![conclude(picture, Text::default(), effects)])
            })?;
        }
    }
    scene.layout.no_lone_cell.borrow_mut().extend((!has_any).then_some((sink.technique, scene.open)));
    Ok(())
}

/// Innies or outies of several cells: those of one cage, which split it, or those of more.
pub fn several_cells(scene: &Scene, sink: &mut Sink) -> Flow {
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
                let split = cage.map(|cage| tell_split(scene, picture, cage, tally));
                split.into_iter().chain(tally.argue(scene, method, picture, effects)).collect()
            })
        })?;
    }
    Ok(())
}

fn telling(effects: Effects) -> Option<Effects> {
    (!effects.is_empty()).then_some(effects)
}

fn tell_split(scene: &Scene, picture: &Frame, cage: &Cage, part: Tally) -> Frame {
    let whole = cage.tally(scene);
    let (name, other) = (phrases::clue(scene.rules.clue(cage.id)), whole.plus - part.plus);
    let these = say!("{} in {}", figure(part.total), words::cells(part.plus, Role::Pivot));
    let those = say!("{} in {}", figure(whole.total - part.total), words::cells(other, Role::Fin));
    picture.then(say!("That splits {} in two: {}, and {}.", name, these, those)).mark(Role::Fin, other.iter())
}

/// Innies and outies together.
pub fn difference(scene: &Scene, sink: &mut Sink) -> Flow {
    for leftover in scene.leftovers(&[Count::Nearest, Count::Most]) {
        let tally = leftover.tally.upright();
        if !tally.minus.is_empty() {
            sink.offer(0, tally.effects(scene, Method::Fit), |effects| {
                leftover.explain(scene, |picture| tally.argue(scene, Method::Fit, picture, effects))
            })?;
        }
    }
    Ok(())
}

pub fn sums(scene: &Scene) -> Vec<(Premise, Tally)> {
    let has_cages = !scene.layout.cages.is_empty();
    let all = if has_cages { scene.leftovers(&[Count::Fewest, Count::Most, Count::Nearest]) } else { Vec::new() };
    all.iter().map(|leftover| (Premise::Sum(leftover.sum(scene)), leftover.tally.upright())).collect()
}

impl Leftover<'_> {
    fn size(&self) -> usize {
        self.tally.cells().len() + self.area.houses.len()
    }

    fn cages(&self, scene: &Scene) -> Vec<Cage> {
        let mut cages: Vec<Cage> =
            self.area.inner.iter().chain(self.area.counted(scene.open, self.count)).copied().collect();
        cages.sort_by_key(|cage| cage.cells.first());
        cages
    }

    fn sum(&self, scene: &Scene) -> Sum {
        let houses = self.area.houses.iter().map(|&house| (Part::from(house), 1));
        Sum(houses.chain(self.cages(scene).into_iter().map(|cage| (cage.id.into(), -1))).collect())
    }

    /// Works out the total, and then goes on as `rest` does from that picture.
    fn explain(&self, scene: &Scene, rest: impl FnOnce(&Frame) -> Vec<Frame>) -> Explanation {
        let (area, cages) = (self.area, self.cages(scene));
        let covered = cages.iter().fold(Narrow::EMPTY, |cells, cage| cells | cage.cells);
        let (innies, outies) = ((area.cells - covered) - scene.open, (covered - area.cells) - scene.open);
        let (name, whole) =
            (houses(scene.rules, &area.houses), (area.houses.len() * scene.rules.digits().sum()) as i32);
        let mut counted: i32 = cages.iter().map(|cage| cage.total).sum();

        let opening = Frame::new(say!("{} {}", self.tell_houses(scene), self.tell_cages(scene, &cages, covered)))
            .mark(Role::Cover, area.houses.iter().copied())
            .mark(Role::Base, covered.iter());
        let picture = opening.clone().mark(Role::Fin, (innies | outies).iter());
        let mut sentences = Vec::new();
        for (filled, sign, deed) in [
            (outies, -1, say!("Take off {} outside {}", "the caged digits".role(Role::Fin), &name)),
            (innies, 1, say!("Add {} of {}", "the other digits".role(Role::Fin), &name)),
        ] {
            let terms = scene.placed(filled).map(|digit| say!(" {} {}", if sign > 0 { "+" } else { "-" }, digit));
            let after = counted + sign * scene.placed_sum(filled);
            let sentence = say!("{}: {}{} = {}.", deed, figure(counted), Text::join(terms, ""), figure(after));
            sentences.extend((!filled.is_empty()).then_some(sentence));
            counted = after;
        }
        let mut frames = vec![opening];
        frames.extend((!sentences.is_empty()).then(|| picture.then(Text::join(sentences, " "))));
        let picture = picture.mark(Role::Pivot, self.tally.cells().iter());
        frames.push(picture.then(self.tell_gap(whole, counted)));
        frames.extend(rest(&picture));
        let nudge = Frame::new(say!("Look at {}.", name.role(Role::Focus)));
        Explanation::new([Premise::Sum(self.sum(scene))], nudge.mark(Role::Focus, area.houses.iter().copied()), frames)
    }

    fn tell_houses(&self, scene: &Scene) -> Text {
        let (name, each) =
            (houses(scene.rules, &self.area.houses).role(Role::Cover), scene.rules.digits().sum() as i32);
        match self.area.houses.len() as i32 {
            1 => say!("{} adds up to {}.", name, figure(each)),
            count => say!("{} add up to {} x {} = {}.", name, figure(count), figure(each), figure(each * count)),
        }
    }

    fn tell_cages(&self, scene: &Scene, cages: &[Cage], covered: Narrow) -> Text {
        let them = if self.area.houses.len() == 1 { "it" } else { "them" };
        let is_inside = covered.is_subset(self.area.cells);
        if let [only] = cages {
            let place = if is_inside { "lies inside" } else { "reaches into" };
            return say!("{} {} {}.", words::name(scene.rules.clue(only.id)), place, them);
        }
        let counted = say!("{} cages", number(cages.len())).role(Role::Base);
        let place = if is_inside { "inside" } else { "in or partly in" };
        say!("{} {} {} make {}.", counted, place, them, addition(cages.iter().map(|cage| cage.total)))
    }

    fn tell_gap(&self, whole: i32, counted: i32) -> Text {
        let Tally { plus: innies, minus: outies, total } = self.tally;
        let gap = say!("{} - {} = {}", figure(whole.max(counted)), figure(whole.min(counted)), figure(total.abs()));
        let inside = say!("{} {}", agreeing(innies, "the innie", "the innies"), words::cells(innies, Role::Pivot));
        let outside = say!("{} {}", agreeing(outies, "the outie", "the outies"), words::cells(outies, Role::Pivot));
        let make = |cells| agreeing(cells, "is", "make");
        match (innies.is_empty(), outies.is_empty()) {
            (_, true) => say!("That leaves {} for {}.", gap, inside),
            (true, _) => say!("That is {} too much, which is owed to {}.", gap, outside),
            _ if total == 0 => say!("The two totals agree, so {} {} the same as {}.", inside, make(innies), outside),
            _ if total > 0 => say!(
                "The count is {} short, so {} {} {} more than {}.",
                gap,
                inside,
                make(innies),
                figure(total),
                outside
            ),
            _ => say!(
                "The count is {} over, so {} {} {} more than {}.",
                gap,
                outside,
                make(outies),
                figure(-total),
                inside
            ),
        }
    }
}
