// Template 2: as many products a page as fit, each with its table of variations.
#import "parts.typ": *

#let run = json("run.json")
#let (side, page-top) = (14mm, 15mm)
#let width = paper-width - 2 * side
#let tile = 29mm
// A longer table may start at the foot of one page and end on the next.
#let most-kept-together = 12

#let entry(product, opens-section) = block(width: 100%, above: 6.5mm, breakable: product.table.rows.len() > most-kept-together, {
  let name = {
    text(10pt, weight: 600, product.name)
    h(2.5mm)
    text(7pt, weight: 600, fill: accent-ink, product.code)
    h(1fr)
    text(6.8pt, fill: soft, "   " + product.details)
  }
  grid(
    columns: (tile, 1fr), column-gutter: 4.5mm,
    block(breakable: false, mark(item: product.item, at-top: y => opens-section or y < page-top + 1mm) + photo(product.photo, tile, tile)),
    variations(product.table, above: name),
  )
})

#let section(each) = {
  set page(margin: (x: side, top: page-top, bottom: 19mm), footer: footer(each.name, pages-before: run.pagesBefore))
  if each.skipped == 0 {
    block(width: 100%, fill: accent, inset: (x: 4.5mm, y: 5mm), sticky: true, {
      grid(columns: (1fr, auto), column-gutter: 6mm, display(each.name, 20pt, fill: on-accent, fits: 44), display(two-digits(each.number), 20pt, fill: on-accent))
    })
  }
  for (index, product) in each.products.enumerate(start: each.skipped) { entry(product, index == 0) }
}

#base(run.sections.map(section).join())
