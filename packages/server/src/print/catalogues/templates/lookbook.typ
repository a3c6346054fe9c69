// Template 1: one or two products a page, under large photographs.
#import "frame.typ": *

#let (page-top, page-bottom) = (18mm, 22mm)
#let (width, height) = (paper-width - 2 * margin, paper-height - page-top - page-bottom)

#let cover = {
  let photo-height = paper-height - 96mm
  if doc.cover == none { block(width: 100%, height: photo-height, fill: accent) } else { photo(doc.cover, paper-width, photo-height, crop: true) }
  place(top + left, dx: margin, dy: photo-height, rect(width: 28mm, height: 2mm, fill: accent))
  place(top + left, dx: margin, dy: photo-height + 18mm, fitted(width, 34mm, display(doc.title, 42pt, fits: 22)))
  place(bottom + left, dx: margin, dy: -margin, fitted(width * 0.56, 22mm, stack(spacing: 3mm, prepared-for(), ..if doc.validUntil != none { (text(8pt, fill: soft, doc.validUntil),) })))
  place(bottom + right, dx: -margin, dy: -margin, if look.logo != none { logo(15mm) } else { fitted(width * 0.4, 22mm, align(right, tag(doc.company.name, fill: accent-ink, size: 10pt))) })
}

#let title(product, size, fits) = stack(spacing: 3.6mm, tag(product.code, fill: accent-ink, size: 7pt), display(product.name, size, fits: fits))
#let price(product) = if product.price != none {
  if product.price.from != "" { text(8pt, fill: soft, product.price.from + " ") }
  text(12pt, weight: 600, product.price.amount)
}
#let options(product) = if product.types.len() > 0 { swatches(product.types) }

#let alone(product, room) = block(breakable: false, width: width, height: room, {
  mark(2, product.name)
  let gap = 3mm
  let tile = if product.morePhotos.len() > 0 { (width - 3 * gap) / 4 } else { 0mm }
  let main-width = if tile > 0mm { 3 * tile + 2 * gap } else { width }
  let main-height = if tile > 0mm { main-width } else { room - 84mm }
  // A square or upright photograph stands at the left, in place of floating between two margins.
  let ratio = if product.photo == none { main-width / main-height } else { product.photo.ratio }
  photo(product.photo, if tile > 0mm or ratio * main-height > 0.92 * main-width { main-width } else { ratio * main-height }, main-height)
  for (index, more) in product.morePhotos.enumerate() { place(top + right, dy: index * (tile + gap), photo(more, tile, tile)) }
  v(11mm)
  let rest = room - main-height - 11mm
  grid(
    columns: (width * 0.5, width * 0.41), column-gutter: width * 0.09,
    fitted(width * 0.5, rest, spaced(6mm, title(product, 25pt, 30), if product.description != "" { text(9.5pt, product.description) }, price(product))),
    fitted(width * 0.41, rest, spaced(6mm, options(product), facts(product.facts))),
  )
})

#let half(product, is-flipped) = {
  let room = (height - 14mm) / 2
  let (side, words) = (calc.min(room, width * 0.6), width * 0.35)
  let cells = (
    photo(product.photo, side, side),
    fitted(words, (room + side) / 2, spaced(5mm, title(product, 18pt, 30), if product.description != "" { text(8.5pt, product.description) }, options(product), facts(product.facts), price(product))),
  )
  block(breakable: false, width: width, height: room, {
    v((room - side) / 2)
    mark(2, product.name)
    grid(columns: if is-flipped { (words, side) } else { (side, words) }, column-gutter: width - side - words, ..if is-flipped { cells.rev() } else { cells })
  })
}

#let section(each, number) = {
  set page(margin: (x: margin, top: page-top, bottom: page-bottom), footer: footer(each.name))
  let opening = 27mm
  block(height: opening, width: width, {
    mark(1, each.name)
    place(top + left, dy: 2mm, fitted(width - 24mm, opening - 8mm, display(each.name, 36pt, fits: 20)))
    place(top + right, dy: 2mm, display(two-digits(number), 36pt, fill: accent-ink))
  })
  for (index, product) in each.products.enumerate() {
    if calc.odd(index) { pagebreak() } else if index > 0 { v(13.9mm) }
    if product.isAlone { alone(product, height - 0.1mm - if index == 0 { opening } else { 0mm }) } else { half(product, calc.even(index)) }
  }
}

#catalogue(cover, section)
