//! The report as one self-contained page.

use maud::{Markup, html};

use super::chart::{Chart, Mark};
use super::report::{Finding, Interval, Rating, Report, ReserveCurve, Trouble};
use crate::page::page;

const HEADINGS: [&str; 7] = [
    "Spell",
    "Figure",
    "Fatigue",
    "Suggested",
    "Value",
    "Likely range",
    "Quick model",
];

/// A page that plots value against cost, and the score against extra Fatigue.
pub fn html(report: &Report) -> String {
    let title = format!("Balance of {}", report.title);
    let body = html! {
        p { (report.basis()) }
        @for note in &report.notes { p.note { (note) } }
        @if let Some(duel) = &report.duel {
            h2 { "The duel" }
            table.facts { @for (label, fact) in duel.facts() { tr { th { (label) } td { (fact) } } } }
        }
        h2 { "Value against cost" }
        (value_chart(report))
        p.aside {
            "A fair spell lies on the dashed line, and a bargain above it. Bars are 95% intervals from self-play. "
            "A hollow mark is a spell whose cost is named under Trouble. Spells of one cost are spread a little."
        }
        @if let Some(curve) = &report.reserve_curve {
            h2 { "Extra Fatigue" }
            (reserve_chart(curve))
            p.aside {
                "The score of a wizard with more Fatigue, against one with a reserve of " (curve.reserve)
                ". A draw counts as half a win."
            }
        }
        h2 { "Trouble" }
        @if report.findings.is_empty() {
            p { "None found." }
        } @else {
            ul { @for found in &report.findings { (finding(found)) } }
        }
        h2 { "Spells" }
        table {
            tr { @for heading in HEADINGS { th { (heading) } } }
            @for rating in &report.spells { "\n" (row(rating)) }
        }
    };
    page(&title, body)
}

fn value_chart(report: &Report) -> Markup {
    let mark = |rating: &Rating| Mark {
        x: rating.fatigue.into(),
        y: rating.value,
        interval: rating.interval,
        name: rating.name.clone(),
        tip: format!(
            "{}: {} Fatigue, {:.1} pawns",
            rating.name, rating.fatigue, rating.value
        ),
        flagged: report.findings.iter().any(|found| {
            !matches!(found.kind, Trouble::ForcedWin | Trouble::OneSided)
                && found.spell.as_ref() == Some(&rating.name)
        }),
    };
    let chart = Chart {
        titles: ["Cost in Fatigue", "Value in pawns"],
        height: 560.0,
        marks: report.spells.iter().map(mark).collect(),
        guide: (0.0, 1.0 / report.fatigue_per_pawn),
        top: None,
        joined: false,
    };
    chart.svg()
}

fn reserve_chart(curve: &ReserveCurve) -> Markup {
    let marks = curve.points.iter().map(|point| Mark {
        x: point.extra_fatigue.into(),
        y: 100.0 * point.score.score,
        interval: Some(Interval(
            100.0 * point.score.interval.0,
            100.0 * point.score.interval.1,
        )),
        name: format!("{:.0}%", 100.0 * point.score.score),
        tip: point.summary(),
        flagged: false,
    });
    let chart = Chart {
        titles: ["Extra Fatigue in reserve", "Score, %"],
        height: 320.0,
        marks: marks.collect(),
        guide: (50.0, 0.0),
        top: Some(100.0),
        joined: true,
    };
    chart.svg()
}

fn finding(finding: &Finding) -> Markup {
    html! {
        li {
            (finding.message)
            @if !finding.line.is_empty() { " " code { (finding.line.join(" ")) } }
            @if let Some(setup) = &finding.setup { details { summary { "The setup" } pre { (setup) } } }
        }
    }
}

fn row(rating: &Rating) -> Markup {
    let (range, remark) = rating.range();
    html! {
        tr {
            td { details { summary { (rating.name) } ul { @for reason in &rating.reasons { li { (reason) } } } } }
            td { (rating.figure) }
            td { (rating.fatigue) }
            td { (rating.suggestion()) }
            td { (format!("{:.1}", rating.value)) }
            td { (range) @if !remark.is_empty() { br; small { (remark) } } }
            td { (format!("{:.1}", rating.model_value)) }
        }
    }
}
