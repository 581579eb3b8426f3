//! Formulas, and their derivation.

use serde_json::{Map, json};

use super::*;
use crate::knights::{Error, Formula, InN, Scheme, Script, Survey, Term};

const POLYNOMIALS: [&str; 3] = ["p1", "p2", "pE"];

fn script(output: &Output) -> Script {
    if output.style == Style::Pipe { Script::Bare } else { Script::Unicode }
}

fn fields(formula: &Formula) -> Value {
    let mut fields = json!({
        "board": formula.family.to_string(),
        "valid_from": formula.valid_from,
        "valid_from_is_least": formula.is_least,
        "denominator": formula.denominator.to_string(),
        "smaller_boards": strings(&formula.smaller),
        "period": formula.cases.len(),
    });
    match &formula.cases[..] {
        [only] if formula.family == Family::Rectangle => {
            fields["terms"] =
                only.terms().into_iter().map(|(m, n, factor)| json!([m, n, factor.to_string()])).collect();
        }
        [only] => fields["numerator"] = strings(only.coefficients()),
        cases => fields["numerators"] = cases.iter().map(|case| strings(case.coefficients())).collect(),
    }
    fields
}

/// The formula, and then what it counts.
fn statement(question: &Question, formula: &Formula, script: Script) -> String {
    let pieces = question.pieces.describe(question.piece);
    let boards = question.topology.describe(formula.family.to_string().replace('x', " x "));
    let sides = if formula.family == Family::Rectangle { "m and n" } else { "n" };
    let mut text = formula.written(script);
    text += &format!("\nPeaceful placements of {pieces} on {boards}, for every {sides} from {}.", formula.valid_from);
    if !formula.is_least {
        text += " It was not tried on the size below.";
    }
    for (count, n) in formula.smaller.iter().zip(1..) {
        text += &format!("\n  n = {n}: {}", grouped(count));
    }
    text
}

pub fn formula(
    output: &Output,
    question: &Question,
    family: Family,
    latex: bool,
    effort: Effort,
) -> Result<Record, Error> {
    let formula = with_progress(|budget| knights::formula(question, family, effort, budget))?;
    if output.is_json() {
        let mut fields = fields(&formula);
        if latex {
            fields["latex"] = formula.written(Script::Latex).into();
        }
        return Ok(record(question, fields));
    }
    Ok(Record::text(if latex { formula.written(Script::Latex) } else { statement(question, &formula, script(output)) }))
}

/// With each term's value, its factor, and the divisor.
fn derivation(question: &Question, scheme: &Scheme, mut fields: Value, value: impl Fn(&Term) -> Value) -> Record {
    let by_id = |value: &dyn Fn(&Term) -> Value| {
        Map::from_iter(scheme.terms.iter().map(|term| (term.shape.id.into(), value(term))))
    };
    fields["terms"] = by_id(&value).into();
    fields["factors"] = by_id(&|term| term.factor.into()).into();
    fields["divisor"] = scheme.divisor.into();
    record(question, fields)
}

fn table(what: String, scheme: &Scheme, value: impl Fn(&Term) -> String) -> Vec<String> {
    let row =
        |term: &Term| format!("  {:5} {:22} {:+3} x {}", term.shape.id, term.shape.name, term.factor, value(term));
    let title = format!("Inclusion-exclusion for {what}, by the shape of the pairs that attack:\n");
    [title].into_iter().chain(scheme.terms.iter().map(row)).collect()
}

pub fn derive(output: &Output, question: &Question) -> Result<Record, Error> {
    let scheme = Scheme::of(question)?;
    let survey = Survey::new(question.piece, question.board);
    let value = |term: &Term| scheme.value(term, &survey);
    if output.is_json() {
        let fields = json!({"board": question.board.to_string(), "count": scheme.count(&survey).to_string()});
        return Ok(derivation(question, &scheme, fields, |term| value(term).to_string().into()));
    }
    let product = |term: &Term| grouped(&(value(term) * term.factor));
    let width = scheme.terms.iter().map(|term| product(term).len()).max().unwrap_or(0);
    let mut lines = table(question.to_string(), &scheme, |term| {
        format!("{:>width$} = {:>width$}", grouped(&value(term)), product(term))
    });
    let (sum, count) = (grouped(&scheme.sum(&survey)), grouped(&scheme.count(&survey)));
    lines.push(format!("\n  count = {sum} / {} = {count}\n", scheme.divisor));
    for (name, terms) in POLYNOMIALS.into_iter().zip(survey.polynomials(script(output))) {
        lines.push(format!("  {name} = {}", terms.join(" ")));
    }
    lines.push(format!("  {} edges and {} 4-cycles", grouped(&survey.edges), grouped(&survey.cycles())));
    Ok(Record::text(lines.join("\n")))
}

pub fn derive_in_n(output: &Output, question: &Question) -> Result<Record, Error> {
    let (scheme, script) = (Scheme::of(question)?, script(output));
    let in_n = InN::new(question.piece);
    let value = |term: &Term| in_n.formula(|survey| scheme.value(term, survey));
    let count = in_n.formula(|survey| scheme.count(survey));
    if output.is_json() {
        return Ok(derivation(question, &scheme, fields(&count), |term| {
            let value = value(term);
            json!({"valid_from": value.valid_from, "coefficients": strings(value.cases[0].coefficients())})
        }));
    }
    let what = format!("{} on n x n", question.pieces.describe(question.piece));
    let mut lines = table(what, &scheme, |term| {
        let value = value(term);
        format!("({}), from n = {}", value.written(script), value.valid_from)
    });
    lines.push(format!("\nTheir sum, divided by {}:\n{}", scheme.divisor, statement(question, &count, script)));
    lines.extend(count.through_smaller().map(|fit| format!("Those counts lie on {}", fit.written(script))));
    for (name, (terms, from)) in POLYNOMIALS.into_iter().zip(in_n.polynomials(script)) {
        lines.push(format!("\n{name} = {}, from n = {from}", terms.join(" ")));
    }
    Ok(Record::text(lines.join("\n")))
}
