// Template 2: as many products a page as fit, each with its table of variations.
#import "frame.typ": *

#let side = 14mm
#let width = paper-width - 2 * side
#let tile = 29mm
// A longer table may start at the foot of one page and end on the next.
#let most-kept-together = 12

#let cover = {
  let band = 118mm
  let inner = paper-width - 2 * margin
  block(width: 100%, height: band, fill: accent, inset: margin, {
    fitted(inner, 10mm, caps(doc.company.name, fill: on-accent, size: 9pt))
    place(top + left, dy: 26mm, fitted(inner, 32mm, display(doc.title, 42pt, fill: on-accent, fits: 22)))
    place(bottom + left, fitted(inner * 0.6, 18mm, prepared-for(fill: on-accent, label: on-accent)))
    if doc.validUntil != none { place(bottom + right, text(8pt, fill: on-accent, doc.validUntil)) }
  })
  let foot = if look.logo == none { 0mm } else { 30mm }
  place(top, dy: band, if doc.cover == none { rect(width: 100%, height: paper-height - band - foot, fill: wash) } else { photo(doc.cover, paper-width, paper-height - band - foot, crop: true) })
  place(bottom + right, dx: -margin, dy: -9mm, logo(12mm))
}

#let entry(product) = block(width: 100%, above: 6.5mm, breakable: product.table.rows.len() > most-kept-together, {
  let name = {
    text(10pt, weight: 600, product.name)
    h(2.5mm)
    text(7pt, weight: 600, fill: accent-ink, product.code)
    h(1fr)
    text(6.8pt, fill: soft, "   " + product.details)
  }
  grid(
    columns: (tile, 1fr), column-gutter: 4.5mm,
    block(breakable: false, mark(2, product.name) + photo(product.photo, tile, tile)),
    variations(product.table, above: name),
  )
})

#let section(each, number) = {
  set page(margin: (x: side, top: 15mm, bottom: 19mm), footer: footer(each.name))
  block(width: 100%, fill: accent, inset: (x: 4.5mm, y: 5mm), sticky: true, {
    mark(1, each.name)
    grid(columns: (1fr, auto), column-gutter: 6mm, display(each.name, 20pt, fill: on-accent, fits: 44), display(two-digits(number), 20pt, fill: on-accent))
  })
  each.products.map(entry).join()
}

#catalogue(cover, section)
