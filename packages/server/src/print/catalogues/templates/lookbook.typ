// Template 1: one or two products a page, under large photographs.
#import "parts.typ": *

#let run = json("run.json")
#let (page-top, page-bottom) = (18mm, 22mm)
#let (width, height) = (paper-width - 2 * margin, paper-height - page-top - page-bottom)

#let title(product, size, fits) = stack(spacing: 3.6mm, tag(product.code, fill: accent-ink, size: 7pt), display(product.name, size, fits: fits))
#let price(product) = if product.price != none {
  if product.price.from != "" { text(8pt, fill: soft, product.price.from + " ") }
  text(12pt, weight: 600, product.price.amount)
}
#let options(product) = if product.types.len() > 0 { swatches(product.types) }

#let alone(product, room) = block(breakable: false, width: width, height: room, {
  mark(item: product.item, at-top: y => true)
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
    mark(item: product.item, at-top: y => not is-flipped)
    grid(columns: if is-flipped { (words, side) } else { (side, words) }, column-gutter: width - side - words, ..if is-flipped { cells.rev() } else { cells })
  })
}

#let section(each) = {
  set page(margin: (x: margin, top: page-top, bottom: page-bottom), footer: footer(each.name, pages-before: run.pagesBefore))
  let opening = 27mm
  if each.skipped == 0 { block(height: opening, width: width, {
    place(top + left, dy: 2mm, fitted(width - 24mm, opening - 8mm, display(each.name, 36pt, fits: 20)))
    place(top + right, dy: 2mm, display(two-digits(each.number), 36pt, fill: accent-ink))
  }) }
  for (index, product) in each.products.enumerate(start: each.skipped) {
    if calc.odd(index) { pagebreak(weak: true) } else if index > 0 { v(13.9mm) }
    if product.isAlone { alone(product, height - 0.1mm - if index == 0 { opening } else { 0mm }) } else { half(product, calc.even(index)) }
  }
}

#base(run.sections.map(section).join())
