// A run of a paper's rows. The first has the letterhead, and the last what follows the table.
#import "paper.typ": *

#let run = json("run.json")
#show: paper.with(has-footer: run.isFirst and run.isLast)

#let fields(all, count) = grid(columns: (1fr,) * count, column-gutter: 6mm, row-gutter: 4mm, ..all.map(field => [
  #block(sticky: true, below: 2mm, text(6.5pt, fill: soft, upper(field.label))) #text(8.5pt, field.text)
]))

#if run.isFirst [
  #grid(
    columns: (auto, 1fr, auto), align: horizon,
    if doc.hasLogo { pad(right: 4mm, box(width: calc.min(45, 13 * doc.logoRatio) * 1mm, image("/logo.png"))) },
    [#text(13pt, weight: 600, doc.company.name) \ #text(fill: soft, doc.company.details)],
    pad(left: 8mm, align(right)[#text(17pt, weight: 600, fill: accent, doc.title) \ #text(11pt, doc.number)]),
  )
  #line(length: 100%, stroke: rule)
  #fields(doc.fields, doc.fieldsARow)
  #v(3mm)
]

#let cells(row) = {
  let fill = (heading: rgb("#f0f0ed"), total: rgb("#e3eeeb")).at(row.kind, default: none)
  let weight = if row.kind == "line" { 400 } else { 600 }
  let cell(body, ..rest) = table.cell(fill: fill, breakable: false, ..rest, text(weight: weight, body))
  let bodies = row.cells.enumerate().map(((place, body)) => {
    if place == 0 and row.photo != none { image("/" + row.photo, width: 100%, height: 15mm, fit: "contain") }
    else if row.detail != none and row.detail.column == place [#body \ #text(0.92em, fill: soft, row.detail.text)]
    else { body }
  })
  let mark = if not run.isLast [#metadata(none)<start>]
  (cell(mark + bodies.first(), colspan: row.span), ..bodies.slice(calc.min(row.span, bodies.len())).map(cell))
}
#let side(column) = if column.isText { left } else { right }
#text(7.5pt * doc.scale, table(
  columns: doc.columns.map(column => column.width * 1fr),
  align: doc.columns.map(side),
  stroke: (x, y) => (bottom: rule),
  inset: (x, y) => (y: 4pt, right: 3pt * doc.scale, left: doc.columns.at(x).left * 1pt * doc.scale),
  table.header(..doc.columns.map(column => table.cell(fill: accent, align: horizon + side(column), text(7pt * doc.scale, fill: white, weight: 600, column.title)))),
  ..run.rows.map(cells).flatten(),
))
#if run.isLast [
  #for note in doc.notes { par(text(fill: rgb("#b42318"), weight: 600, note)) }
  #v(2mm)
  #fields(doc.closing, 2)
  #if doc.signatures.len() > 0 {
    block(breakable: false, above: 8mm, grid(columns: (1fr,) * doc.fieldsARow, row-gutter: (16mm, 1.5mm), ..for part in ("party", "label") {
      let boxes = doc.signatures.map(each => if part == "party" { text(8.5pt, weight: 600, each.party) } else {
        block(width: 100%, stroke: (top: 0.6pt + soft), inset: (top: 1.5mm), text(fill: soft, each.label))
      })
      (..boxes.slice(0, -1), ..([],) * (doc.fieldsARow - boxes.len()), boxes.last())
    }))
  }
] else {
  place(context [#metadata(query(<start>).map(row => row.location().page()))<pages>])
}
