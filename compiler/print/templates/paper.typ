// What the booklets and sheets share: the page, headings, tables and a spell's sentences.

#import "card.typ": breakable, colors, direction, divider, emblem, picture, star

// Pages are printed on white, so the dark theme gives way to the classic one.
#let paper-colors(setup, figure) = colors(if setup.theme == "ink-saver" { "ink-saver" } else { "classic" }, figure)

#let paper(setup, title, size: 10pt, first-page: 1, body) = {
  let c = paper-colors(setup, "queen")
  set document(title: title)
  set page(width: setup.paper.at(0) * 1mm, height: setup.paper.at(1) * 1mm, margin: (x: 16mm, top: 15mm, bottom: 19mm))
  set page(footer: context {
    set text(size: 8pt, fill: c.soft)
    grid(columns: (1fr, auto), column-gutter: 5mm, align(left, emph(breakable(title))), str(here().page() + first-page - 1))
  })
  set text(font: setup.fonts, size: size, fill: c.ink, lang: "en", hyphenate: false)
  set par(leading: 0.52em, spacing: 0.85em)
  show heading.where(level: 2): it => block(above: 1.25em, below: 0.65em, width: 100%, stroke: (bottom: 0.4pt + c.trim), inset: (bottom: 0.3em), sticky: true, {
    text(size: size * 1.2, fill: c.accent, it.body)
  })
  set table(
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + c.trim } else { 0.25pt + c.trim }),
    inset: (x: 1.6mm, y: 1.6mm),
    align: horizon + left,
  )
  show table.cell.where(y: 0): set text(weight: "bold", fill: c.soft)
  body
}

#let masthead(setup, title, subtitle) = {
  let c = paper-colors(setup, "queen")
  show heading: set text(size: 24pt, fill: c.accent)
  align(center, stack(spacing: 3mm, heading(level: 1, title), text(size: 11pt, style: "italic", fill: c.soft, breakable(subtitle)), divider(70mm, c)))
}

#let sentence(rule, c) = [#text(weight: "bold", fill: if rule.kind == "loss" { c.capture } else { c.accent }, rule.lead) #breakable(rule.rest)]

#let sentences(card, c) = card.rules.map(rule => sentence(rule, c)).join(linebreak())

// A board of a card's diagram, over its caption if it has one.
#let board(card, index, side, c, size: 7pt) = stack(
  picture(card.panels.at(index), c, width: side),
  ..if card.captions != () { (block(width: side, align(center, text(size: size, fill: c.soft, card.captions.at(index)))),) },
)

// A card's diagram in a narrow column, with one board above the other if it has two states or a long text.
#let narrow-diagram(card, width, c) = if card.captions == () and card.rules.len() < 5 { picture(card.diagram, c, width: width) } else {
  stack(spacing: 1mm, ..range(card.panels.len()).map(index => board(card, index, width, c)))
}

// One key to the diagrams of all these cards.
#let legend(cards, c, size: 7pt) = {
  let entries = cards.map(card => card.key).flatten().dedup(key: item => item.label).sorted(key: item => item.squares)
  // The frame of a limit has a label for each kind of limit.
  let is-shared(item) = entries.any(other => other.svg == item.svg and other.label != item.label)
  let entries = entries.map(item => if is-shared(item) { item + (label: "limited: see rules") } else { item }).dedup(key: item => item.label)
  let entry(item) = box(grid(columns: 2, column-gutter: 1mm, align: horizon, picture(item.svg, c, height: size * 1.45), item.label))
  block(width: 100%, align(center, text(size: size, fill: c.soft, entries.map(entry).join(h(2.5mm, weak: true)))))
}

// The place for a finished card, which Praxis draws into it afterwards.
#let card-slot(it, width, c) = {
  let zoom = calc.min(1, width / 1mm / it.width, 72 / it.height)
  let size = (width: it.width * zoom * 1mm, height: it.height * zoom * 1mm)
  box(radius: 2.2mm, clip: true, stroke: 0.3pt + c.soft, [#box(..size)#label("slot-" + str(it.number))])
}

#let capital(word) = upper(word.first()) + word.slice(1)

#let ruling(body) = [#text(font: "DejaVu Sans", size: 0.7em, baseline: -0.1em)[◆]~_Ruling:_ #body]
