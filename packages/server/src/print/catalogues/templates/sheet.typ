// A product's specification, always on one page.
#import "parts.typ": *

#let doc = json("sheet.json")
#set document(title: doc.name, author: doc.company.name, date: none)
#show: base
#let margin = 16mm
#let (width, height) = (paper-width - 2 * margin, paper-height - margin - 20mm)
#set page(
  margin: (x: margin, top: margin, bottom: 20mm),
  footer: fitted(width, 8mm, text(6.5pt, fill: soft, (doc.company.name, ..doc.company.contacts).filter(part => part != "").join("   ·   "))),
)

#fitted(width, height, {
  let side = 84mm
  grid(
    columns: (1fr, auto), align: horizon, inset: (bottom: 4mm), stroke: (bottom: 1pt + accent),
    if look.logo != none { logo(10mm) } else { text(11pt, weight: 600, doc.company.name) },
    caps(doc.kind, fill: accent-ink, size: 7.5pt),
  )
  v(9mm)
  spaced(3.6mm, tag(size: 7.5pt, (doc.code, doc.category).filter(part => part != "").join("   ·   ")), display(doc.name, 27pt, fits: 36))
  v(9mm)
  grid(
    columns: (side, 1fr), column-gutter: 9mm,
    photo(doc.photo, side, side),
    spaced(5mm, if doc.description != "" { text(8.5pt, doc.description) }, if doc.types.len() > 0 { swatches(doc.types) }, facts(doc.facts)),
  )
  v(8mm)
  variations(doc.table, size: 7.6pt)
  if doc.more != none { v(2.5mm); text(7pt, fill: soft, doc.more) }
})
