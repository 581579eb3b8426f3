//! Colours for the kinds of digit that take turns along clues: low and high, odd and even, or an entropic line's three.

use super::ClueBoard;
use super::words::{self, ending, look_at, removed_digits, sentences};
use crate::board::{Cell, CellSet, ClueId, Digits, House, Narrow, Rule};
use crate::logic::effects::Effects;
use crate::logic::explanation::{Explanation, conclude_saying};
use crate::logic::sink::{Flow, Sink};
use crate::step::phrases::{and, number, or};
use crate::step::{Frame, Phrase, Premise, Role, Text, say};

const COLOURS: [Role; 4] = [Role::ColourA, Role::ColourB, Role::ColourC, Role::ColourD];

/// Open cells that clues join, in as many colours as there are kinds. Each colour is of a kind of its own.
struct Colouring {
    clue: ClueId,
    colours: Vec<Narrow>,
    /// The pairs whose kinds are tied at first hand.
    links: Vec<Narrow>,
}

/// What a house has of one kind for certain.
struct Tally {
    /// Cells with no mark of another kind.
    known: Narrow,
    /// Each has a cell of every colour, and so one digit of the kind. With it come the cells that join them.
    teams: Vec<(Narrow, Narrow, ClueId)>,
}

/// "low", "odd", or else its digits.
pub fn kind_name(kind: Digits, all: Digits) -> Text {
    let values = Vec::from_iter(kind.iter().map(|digit| digit.value()));
    match values.get(1).map(|second| second - values[0]) {
        Some(2) => ["even", "odd"][values[0] % 2].into_text(),
        Some(1) if kind.first() == all.first() => "low".into_text(),
        Some(1) if kind.iter().last() == all.iter().last() => "high".into_text(),
        Some(1) => "middle".into_text(),
        _ => Text::join(kind, "/"),
    }
}

impl Colouring {
    fn all(scene: &ClueBoard, rule: Rule) -> Vec<Self> {
        let (count, mut all) = ((rule.kinds)(scene.rules.size()).len(), Vec::<Self>::new());
        for (clue, line) in scene.rules.clues().filter(|(_, clue)| clue.rule == rule) {
            let is_open = |cell: &Cell| scene.open.contains(*cell);
            for stretch in line.cells.split(|cell| !is_open(cell)).filter(|stretch| stretch.len() > 1) {
                let colour = |first| Narrow::from_cells(stretch.iter().copied().skip(first).step_by(count));
                let links = (1..count.min(2) + usize::from(count > 2) * 2).flat_map(|apart| stretch.windows(apart + 1));
                let links = links.map(|cells| Narrow::only(cells[0]).with(cells[cells.len() - 1])).collect();
                let mut new = Self { clue, colours: (0..count).map(colour).collect(), links };
                // Where two kinds take turns, one shared cell ties two colourings together.
                for old in Vec::from_iter(all.extract_if(.., |old| count == 2 && old.cells().meets(new.cells()))) {
                    let is_turned = old.colours[0].meets(new.colours[1]) || old.colours[1].meets(new.colours[0]);
                    (0..2).for_each(|at| new.colours[at] |= old.colours[at ^ usize::from(is_turned)]);
                    new.links.extend(old.links);
                }
                all.push(new);
            }
        }
        all
    }

    fn cells(&self) -> Narrow {
        self.colours.iter().fold(Narrow::EMPTY, |all, &cells| all | cells)
    }

    /// The cells, and those on the shortest ways between them.
    fn joining(&self, cells: Narrow) -> Narrow {
        let around = |cells: Narrow| self.links.iter().filter(|it| it.meets(cells)).fold(cells, |all, &it| all | it);
        let mut tree = Narrow::from_cells(cells.first());
        for target in cells.iter() {
            let mut rings = vec![tree];
            while let Some(&last) = rings.last().filter(|ring| !ring.contains(target) && around(**ring) != **ring) {
                rings.push(around(last));
            }
            let mut here = Narrow::only(target);
            for ring in rings.into_iter().rev() {
                here = Narrow::from_cells((if ring.meets(here) { here } else { around(here) & ring }).first());
                tree |= here;
            }
        }
        // Three kinds are told apart only by three cells in a row.
        let span = |all: Narrow, link: &Narrow| if link.is_subset(around(tree)) { all | *link } else { all };
        if self.colours.len() > 2 { self.links.iter().fold(tree, span) } else { tree }
    }
}

impl Tally {
    fn of(scene: &ClueBoard, colourings: &[Colouring], cells: Narrow, kind: Digits) -> Self {
        let known = Narrow::from_cells(cells.iter().filter(|&cell| scene.candidates(cell).is_subset(kind)));
        let (mut left, mut teams) = (cells - known, Vec::new());
        for colouring in colourings {
            while let Some(team) = colouring.colours.iter().map(|&it| (it & left).first()).collect::<Option<Vec<_>>>() {
                let team = Narrow::from_cells(team);
                teams.push((team, colouring.joining(team), colouring.clue));
                left -= team;
            }
        }
        Self { known, teams }
    }

    fn count(&self) -> usize {
        self.known.len() + self.teams.len()
    }

    fn cells(&self) -> Narrow {
        self.teams.iter().fold(self.known, |all, team| all | team.0)
    }

    fn premises(&self) -> Narrow {
        self.teams.iter().fold(self.known, |all, team| all | team.1)
    }

    /// `roles` are for the teams.
    fn tell(&self, name: &Text, roles: &[Role], mut picture: Frame) -> Frame {
        for (&(team, ..), &role) in self.teams.iter().zip(roles.iter().cycle()) {
            picture.text =
                sentences([picture.text, say!("{} differ in kind, so one is {}.", words::cells(team, role), name)]);
            picture = picture.mark(role, team.iter());
        }
        let verb = if self.known.len() > 1 { "are" } else { "is" };
        let known =
            (!self.known.is_empty()).then(|| say!("{} {} {}.", words::cells(self.known, Role::Pivot), verb, name));
        picture.text = sentences([picture.text].into_iter().chain(known));
        picture.mark(Role::Pivot, self.known.iter())
    }
}

pub fn colours_by_kind(scene: &ClueBoard, sink: &mut Sink) -> Flow {
    for rule in scene.rules.shape().rules_in_use() {
        let kinds = (rule.kinds)(scene.rules.size());
        let colourings = if kinds.is_empty() { continue } else { Colouring::all(scene, rule) };
        for house in scene.rules.houses() {
            sink.budget.spend(20 * colourings.len() as u64)?;
            let counting = Counting { scene, rule, house, colourings: &colourings };
            for &kind in &kinds {
                counting.offer_all_taken(sink, kind)?;
                colourings.iter().try_for_each(|colouring| counting.offer_too_many(sink, kind, colouring))?;
            }
        }
    }
    Ok(())
}

struct Counting<'a> {
    scene: &'a ClueBoard<'a>,
    rule: Rule,
    house: House,
    colourings: &'a [Colouring],
}

impl Counting<'_> {
    fn open(&self) -> Narrow {
        self.scene.masks.house(self.house) & self.scene.open
    }

    /// "Odd and even take turns along white dots."
    fn opening(&self) -> Frame {
        let (rules, noun) = (self.scene.rules, self.rule.noun);
        let names = (self.rule.kinds)(rules.size()).into_iter().map(|kind| kind_name(kind, rules.digits()));
        Frame::new(say!("Along {}s, {} digits take turns.", noun, and(names))).mark(Role::Cover, [self.house])
    }

    fn offer(
        &self,
        sink: &mut Sink,
        cells: Narrow,
        clue: ClueId,
        lost: Effects,
        frames: impl FnOnce(&Effects) -> Vec<Frame>,
    ) -> Flow {
        let lost = if cells.len() <= sink.technique.properties().most_premises { lost } else { Effects::default() };
        sink.offer(0, lost, |effects| {
            Explanation::new(cells.iter().map(Premise::Cell), look_at(self.scene.rules.clue(clue)), frames(effects))
        })
    }

    /// Whichever way the colours fall, some cells take all of a kind.
    fn offer_all_taken(&self, sink: &mut Sink, kind: Digits) -> Flow {
        let (scene, tally) = (self.scene, Tally::of(self.scene, self.colourings, self.open(), kind));
        let (digits, Some(&(.., clue))) = (scene.digits_in(tally.cells()) & kind, tally.teams.first()) else {
            return Ok(());
        };
        let others = if tally.count() == digits.len() { self.open() - tally.cells() } else { return Ok(()) };
        let lost = scene.keeping(others, std::iter::repeat(scene.rules.digits() - digits));
        self.offer(sink, tally.premises(), clue, lost, |effects| {
            let name = kind_name(kind, scene.rules.digits());
            let (picture, gone) =
                (tally.tell(&name, &COLOURS, self.opening()), and(removed_digits(effects)).role(Role::Remove));
            let reason = match digits.single() {
                Some(digit) => say!("That {} cell can only be {}.", name, digit),
                None => say!(
                    "Those {} {} cells can only be {}, so they use up {}.",
                    number(digits.len()),
                    name,
                    or(digits),
                    and(digits)
                ),
            };
            let last = say!("{} Remove {} from the rest of {}.", reason, gone, self.house.role(Role::Cover));
            // The marks of that kind are what the count rests on.
            let picture = scene.candidates_in(tally.cells()).filter(|it| digits.contains(it.digit)).fold(
                picture,
                |picture, mark| {
                    let role = picture.role_of(mark.cell).unwrap_or(Role::Pivot);
                    picture.mark(role, [mark])
                },
            );
            vec![picture.clone(), conclude_saying(&picture, last, effects)]
        })
    }

    /// If one colour were of a kind, the house would have too many of it.
    fn offer_too_many(&self, sink: &mut Sink, kind: Digits, colouring: &Colouring) -> Flow {
        let scene = self.scene;
        for (index, &colour) in colouring.colours.iter().enumerate() {
            let (own, rest) = (colour & self.open(), self.open() - colouring.cells());
            if own.len() < 2 || scene.digits_in(own).is_subset(kind) {
                continue;
            }
            let tally = Tally::of(scene, self.colourings, rest, kind);
            let (digits, count) = (scene.digits_in(own | tally.cells()) & kind, own.len() + tally.count());
            if count <= digits.len() {
                continue;
            }
            let (tree, lost) =
                (colouring.joining(own), scene.keeping(own, std::iter::repeat(scene.rules.digits() - kind)));
            self.offer(sink, tree | tally.premises(), colouring.clue, lost, |effects| {
                let (name, mut picture) = (kind_name(kind, scene.rules.digits()), self.opening());
                for (&cells, role) in
                    colouring.colours.iter().cycle().skip(index).zip(COLOURS).take(colouring.colours.len())
                {
                    picture = picture.mark(role, (cells & tree).iter());
                }
                picture.text.push(say!(" So {} are of one kind.", words::cells(own, Role::ColourA)));
                let picture = tally.tell(&name, &COLOURS[colouring.colours.len()..], picture);
                let (first, house) =
                    (own.first().unwrap_or_default().role(Role::ColourA), self.house.role(Role::Cover));
                let reason =
                    say!("If {} is {}, {} has {} cells for only {}.", first, name, house, number(count), and(digits));
                vec![picture.clone(), ending(scene, &picture, reason, effects)]
            })?;
        }
        Ok(())
    }
}

/// One cell of a line is known to be low or high, and so are all that the line leads to from it.
pub fn offer_turns(scene: &ClueBoard, sink: &mut Sink, id: ClueId) -> Flow {
    let (line, all) = (scene.rules.clue(id), scene.rules.digits());
    let kinds = (line.rule.kinds)(scene.rules.size());
    let known = |(place, &cell): (usize, &Cell)| {
        Some((place, cell, kinds.iter().position(|&it| scene.position.possible(cell).is_subset(it))?))
    };
    let Some((start, anchor, own)) = line.cells.iter().enumerate().find_map(known) else { return Ok(()) };
    let kind = |place: usize| (own + place + start) % 2;
    let wrong = |(place, &cell): (usize, &Cell)| {
        (scene.candidates(cell) & kinds[1 - kind(place)]).iter().map(move |it| cell.with(it))
    };
    let lost = Effects::removing(line.cells.iter().enumerate().flat_map(wrong));
    if words::removed_from(&lost).len() < 2 {
        return Ok(());
    }
    sink.offer(0, lost, |effects| {
        let of = |wanted| {
            Narrow::from_cells(line.cells.iter().enumerate().filter(|it| kind(it.0) == wanted).map(|it| *it.1))
        };
        let [first, second] =
            [(own, Role::ColourA), (1 - own, Role::ColourB)].map(|(at, role)| kind_name(kinds[at], all).role(role));
        let text =
            say!("Low and high take turns along {}. {} is {}.", crate::step::phrases::clue(line), anchor, &first);
        let picture = Frame::new(text).mark(Role::ColourA, of(own).iter()).mark(Role::ColourB, of(1 - own).iter());
        let reason = say!("So the line goes on {}, {}, {}.", &second, first, &second);
        Explanation::new(
            [Premise::Clue(id)],
            look_at(line),
            vec![picture.clone(), ending(scene, &picture, reason, effects)],
        )
    })
}
