#let doc = json("data.json")
#let (soft, accent, rule) = (rgb("#62645f"), rgb("#17695a"), 0.4pt + rgb("#cfcfca"))
#set document(title: doc.title + " " + doc.number)
#set text(..json("fonts.json"), size: 7.5pt, number-width: "tabular", overhang: false)
// A zero-width space marks where a long code may break. As an empty box it stays out of copied text.
#show "\u{200b}": box()
#set page(paper: "a4", flipped: true, margin: (x: 12mm, top: 12mm, bottom: 16mm), footer: context text(fill: soft)[
  #grid(columns: (1fr, auto), column-gutter: 8mm, doc.company.name, [#doc.title #doc.number #h(8mm) #counter(page).display("1 / 1", both: true)])
])

#grid(
  columns: (auto, 1fr, auto), align: horizon,
  if doc.hasLogo { pad(right: 4mm, box(width: calc.min(45, 13 * doc.logoRatio) * 1mm, image("/logo.png"))) },
  [#text(13pt, weight: 600, doc.company.name) \ #text(fill: soft, doc.company.details)],
  pad(left: 8mm, align(right)[#text(17pt, weight: 600, fill: accent, doc.title) \ #text(11pt, doc.number)]),
)
#line(length: 100%, stroke: rule)
#grid(columns: (1fr,) * 4, column-gutter: 6mm, row-gutter: 4mm, ..doc.fields.map(field => [
  #text(6.5pt, fill: soft, upper(field.label)) \ #text(8.5pt, field.text)
]))
#v(3mm)

#let cells(row) = {
  let fill = (heading: rgb("#f0f0ed"), total: rgb("#e3eeeb")).at(row.kind, default: none)
  let weight = if row.kind == "line" { 400 } else { 600 }
  let cell(body, ..rest) = table.cell(fill: fill, breakable: false, ..rest, text(weight: weight, body))
  (cell(row.cells.first(), colspan: row.span), ..row.cells.slice(calc.min(row.span, row.cells.len())).map(cell))
}
#let side(column) = if column.isText { left } else { right }
#text(7.5pt * doc.scale, table(
  columns: doc.columns.map(column => column.width * 1fr),
  align: doc.columns.map(side),
  stroke: (x, y) => (bottom: rule),
  inset: (x, y) => (y: 4pt, right: 3pt * doc.scale, left: doc.columns.at(x).left * 1pt * doc.scale),
  table.header(..doc.columns.map(column => table.cell(fill: accent, align: horizon + side(column), text(7pt * doc.scale, fill: white, weight: 600, column.title)))),
  ..doc.rows.map(cells).flatten(),
))
#for note in doc.notes { par(text(fill: rgb("#b42318"), weight: 600, note)) }
