// The errata notice. Praxis draws the cards into the slots that it leaves.

#import "paper.typ": *

#let (setup, title, part: notice) = json("data.json")
#show: paper.with(setup, if title == "" { notice.title } else { title }, size: 10.5pt)
#let c = paper-colors(setup, "queen")

#masthead(setup, breakable(notice.title), (title, notice.date).filter(words => words not in (none, "")).join(" · ", default: ""))
#v(2mm)
#for words in notice.preface { block(width: 100%, breakable(words)) }

#let names(kind) = notice.entries.filter(entry => entry.kind == kind).map(entry => entry.name)

#let told(change) = {
  let what = strong(if change.what == "fatigue" { "Fatigue" } else { change.what })
  let (old, new) = (change.old, change.new)
  if old == new [#what changed] else if old == none [#what *gained:* #breakable(new)] else if new == none [#what *lost:* #breakable(old)] else {
    if old.len() + new.len() < 60 [#what #breakable(old) → #breakable(new)] else [#what *was:* #text(fill: c.soft, breakable(old)) \ *now:* #breakable(new)]
    if change.what == "rules mark" [. The spell plays as before.]
  }
}

#let overview = {
  let rows = (("Replace", notice.replace), ("New", names("added")), ("Withdrawn", names("removed")))
  rows = rows.filter(((_, names)) => names != ()).map(((label, names)) => (label, names.map(breakable).join[, ]))
  if notice.general != () { rows.push(("Whole set", notice.general.map(told).join(linebreak()))) }
  if notice.sheets > 0 {
    let pages = if notice.sheets == 1 [The last page has] else [The last #notice.sheets pages have]
    let how = (long-edge: [, on both sides, turning on the long edge], short-edge: [, on both sides, turning on the short edge], fold: [, and fold along the broken line])
    rows.push(("To print", [#pages the new cards. Print at actual size#how.at(notice.backs, default: none).]))
  }
  rows
}

#if overview != () {
  block(width: 100%, above: 1.4em, inset: 3.5mm, radius: 1.2mm, fill: c.panel, stroke: 0.5pt + c.trim, grid(
    columns: (auto, 1fr),
    column-gutter: 4mm,
    row-gutter: 0.85em,
    ..overview.map(((label, words)) => (text(weight: "bold", fill: c.accent, label), words)).flatten(),
  ))
} else if notice.entries == () {
  align(center, emph[Nothing has changed, and there is no card to reprint.])
}

#let card-width = 51mm

#let cards(caption, slots, paint) = if slots != () {
  align(center, stack(spacing: 1.6mm, text(size: 8.5pt, weight: "bold", tracking: 0.08em, fill: paint, upper(caption)), ..slots.map(it => card-slot(it, card-width, c))))
}

#for entry in notice.entries {
  let words = {
    heading(level: 2, align(left, breakable(entry.name, longest: 20)))
    if entry.kind == "added" [A new spell.] else if entry.kind == "removed" [Withdrawn. It may no longer be cast.] else {
      list(spacing: 0.8em, marker: text(fill: c.trim)[•], ..entry.changes.map(told))
    }
    let (was, now) = entry.marks
    if none not in (was, now) and was != now and entry.changes.all(change => change.what != "rules mark") {
      block(above: 1.1em, text(size: 8.5pt, fill: c.soft)[The mark in its corner is now *#now*. A card with #was is out of date.])
    }
    for reason in entry.reasons {
      block(width: 100%, above: 1.2em, inset: (left: 2.6mm, y: 0.6mm), stroke: (left: 1.2pt + c.trim), emph(breakable(reason)))
    }
  }
  let arrow = pad(top: 36mm, align(center, text(size: 13pt, fill: c.soft)[→]))
  v(8mm, weak: true)
  layout(area => {
    let row = if entry.old + entry.new == () { words } else if entry.old == () or entry.new == () {
      grid(columns: (1fr, 6mm, card-width), words, none, cards("Withdrawn", entry.old, c.soft) + cards("New", entry.new, c.accent))
    } else {
      grid(columns: (1fr, 6mm, card-width, 7mm, card-width), words, none, cards("Old", entry.old, c.soft), arrow, cards("New", entry.new, c.accent))
    }
    // An entry stays on one page, unless it is longer than one.
    block(breakable: measure(block(width: area.width, row)).height > 220mm, row)
  })
}
