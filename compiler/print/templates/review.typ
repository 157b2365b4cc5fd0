// The verdicts on a player's spells. Praxis draws the cards into the slots that it leaves.

#import "paper.typ": *

#let (setup, title, part: review) = json("data.json")
#show: paper.with(setup, title, size: 10pt)
#let c = paper-colors(setup, "queen")
#let paints = (accept: rgb("#1d7044"), revise: rgb("#96590a"), reject: rgb("#a3211c"))

// Backticks mark clauses.
#let prose(words) = words.split("`").enumerate().map(((at, part)) => if calc.odd(at) { emph(breakable(part)) } else { breakable(part) }).join()
#let aside(body) = text(size: 8.5pt, fill: c.soft, body)

#masthead(setup, [Your spells, reviewed], title)
#align(center, review.tally)

#for (spell, slots) in review.spells.zip(review.cards) {
  let paint = paints.at(spell.verdict)
  let words = {
    heading(level: 2, grid(columns: (1fr, auto), align: horizon, breakable(spell.name, longest: 20), text(size: 9pt, tracking: 0.06em, fill: paint, upper(spell.heading))))
    list(spacing: 0.7em, marker: text(fill: c.trim)[•], ..spell.reasons.map(prose))
    if spell.price != none { block(spell.price) }
    if spell.mend != none {
      block(width: 100%, inset: (left: 2.6mm, y: 0.8mm), stroke: (left: 1.2pt + paint))[*A mend that passes:* #prose(spell.mend.change)]
    }
    for exhibit in spell.exhibits {
      let shown((svg, caption)) = align(center, stack(spacing: 1mm, image(bytes(svg), format: "svg", width: 42mm), aside(caption)))
      block(breakable: false, grid(columns: 2, column-gutter: 5mm, ..exhibit.boards.zip(("The setup", "How it ends")).map(shown)))
      block(aside[#exhibit.armies.map(breakable).join(" ") \ #exhibit.line])
    }
    for note in spell.notes { block(aside(prose(note))) }
    block(aside[*What was tried.* #spell.searched.join(" ")])
  }
  let row = if slots == () { words } else {
    grid(columns: (51mm, 1fr), column-gutter: 7mm, stack(spacing: 1.6mm, ..slots.map(it => card-slot(it, 51mm, c))), words)
  }
  v(8mm, weak: true)
  // An entry stays on one page, unless it is longer than one.
  layout(area => block(breakable: measure(block(width: area.width, row)).height > 200mm, row))
}

#v(8mm, weak: true)
#aside[#review.notes.join(" ") Reviewed by Praxis, with seed #review.seed.]
