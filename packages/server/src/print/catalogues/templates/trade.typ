// Template 2: as many products a page as fit, each with its table of variations.
#import "frame.typ": *

#let side = 14mm
#let width = paper-width - 2 * side
#let tile = 29mm
// A longer table may start at the foot of one page and end on the next.
#let most-kept-together = 12

#let cover = {
  let (head, band) = (28mm, 72mm)
  let inner = paper-width - 2 * margin
  block(width: 100%, height: head, inset: (x: margin), align(horizon, if look.logo != none { logo(12mm) } else { fitted(inner, 16mm, tag(doc.company.name, fill: accent-ink, size: 11pt)) }))
  block(width: 100%, height: band, fill: accent, inset: (x: margin, y: 12mm), {
    fitted(inner, 27mm, display(doc.title, 40pt, fill: on-accent, fits: 22))
    place(bottom + left, fitted(inner * 0.6, 16mm, prepared-for(fill: on-accent, label: on-accent)))
    if doc.validUntil != none { place(bottom + right, text(8pt, fill: on-accent, doc.validUntil)) }
  })
  let rest = paper-height - head - band
  place(top, dy: head + band, if doc.cover == none { rect(width: 100%, height: rest, fill: wash) } else { photo(doc.cover, paper-width, rest, crop: true) })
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
