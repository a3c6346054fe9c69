// What every template is made of. All text comes from the data, and is never read as markup.
#let look = json("look.json")

#let margin = 18mm
#let (paper-width, paper-height) = if look.paper == "A4" { (210mm, 297mm) } else { (8.5in, 11in) }
#let (ink, soft, wash) = (rgb("#1c1d1f"), rgb("#66685f"), rgb("#f3f2ee"))
#let rule = 0.35pt + rgb("#d6d5cf")
#let accent = rgb(look.accent)
// A pale accent can fill a panel, but is no colour to write in or to put white on.
#let (lightness, chroma, hue, _) = oklch(accent).components()
#let on-accent = if lightness > 66% { ink } else { white }
#let accent-ink = if lightness > 56% { rgb(oklch(50%, calc.min(chroma, 0.11), hue)) } else { accent }

#let base(body) = {
  // A zero-width space marks where a long code may break. As an empty box it stays out of copied text.
  show "\u{200b}": box()
  set page(width: paper-width, height: paper-height, fill: none)
  set text(..json("fonts.json"), size: 9pt, fill: ink, lang: look.language, hyphenate: false, overhang: false)
  set par(leading: 0.75em, spacing: 0pt)
  set block(spacing: 0pt)
  body
}

// With wider tracking, viewers would copy and search it letter by letter.
#let tag(body, fill: soft, size: 6.5pt) = text(size, fill: fill, weight: 600, tracking: 0.06em, body)
#let caps(body, ..style) = tag(upper(body), ..style)

// In large light type, which gets smaller as the text gets longer.
#let display(name, size, fill: ink, fits: 28) = {
  let length = name.clusters().map(letter => if letter > "\u{2e80}" { 2 } else { 1 }).sum(default: 0)
  set par(leading: 0.5em)
  text(calc.max(11pt, size * calc.min(1, calc.sqrt(fits / calc.max(1, length)))), weight: 300, fill: fill, tracking: -0.012em, name)
}

// Shrinks what would not fit, so that nothing runs off its place.
#let fitted(width, height, body) = context {
  let needed = measure(block(width: width, body)).height
  if needed <= height { return block(width: width, body) }
  let wider = calc.sqrt(needed / height)
  let inner = block(width: width * wider, body)
  scale(calc.min(1 / wider, height / measure(inner).height) * 100%, origin: top + left, reflow: true, inner)
}

// A photograph fills its place if that crops little, and otherwise stands whole in it. A preview only says where it goes.
#let photo(picture, width, height, crop: auto) = block(width: width, height: height, {
  if picture == none {
    let side = calc.min(width, height) * 0.16
    place(rect(width: 100%, height: 100%, fill: wash))
    place(center + horizon, square(size: side, radius: side / 8, stroke: rule.paint + 0.6pt))
    place(center + horizon, circle(radius: side / 5, stroke: rule.paint + 0.6pt))
    return
  }
  let mismatch = picture.ratio / (width / height)
  let is-cropped = if crop == auto { 0.92 < mismatch and mismatch < 1.09 } else { crop }
  if look.isPreview {
    place(top + left, context {
      let (page, x, y) = here().position()
      [#metadata((file: picture.file, page: page, x: x.pt(), y: y.pt(), width: width.pt(), height: height.pt(), isCropped: is-cropped))<photo>]
    })
  } else {
    place(top + left, image(picture.file, width: width, height: height, fit: if is-cropped { "cover" } else { "contain" }))
  }
})

#let logo(height) = if look.logo != none {
  let width = calc.min(height * look.logo.ratio, height * 4)
  photo(look.logo, width, width / look.logo.ratio, crop: false)
}

#let swatches(types, size: 8pt) = stack(spacing: 4mm, ..types.map(type => stack(spacing: 2.2mm, caps(type.name), {
  set text(size)
  set par(leading: 0.7em)
  let has-colours = type.values.any(value => value.swatch != none)
  let chips = type.values.map(value => {
    let dot = if value.swatch != none { box(baseline: 0.85mm, circle(radius: 1.9mm, fill: rgb(value.swatch), stroke: 0.3pt + rgb("#0000002a"))) + h(1.4mm) }
    box(dot + value.name)
  })
  if type.more > 0 { chips.push(text(fill: soft, "+" + str(type.more))) }
  chips.join(if has-colours { h(3.6mm, weak: true) + " " } else { text(fill: soft)[ #h(0.6mm)·#h(0.6mm) ] })
})))

#let facts(pairs, size: 8pt) = if pairs.len() > 0 {
  set text(size)
  set par(leading: 0.55em)
  grid(columns: (2fr, 3fr), inset: (y: 1.9mm), column-gutter: 0mm, stroke: (top: rule), ..pairs.map(((name, value)) => (text(fill: soft, name), value)).flatten())
}

// `above` is repeated with the headings when the table runs on to another page.
#let variations(data, above: none, size: 6.8pt) = {
  let count = data.head.len()
  set text(size, number-width: "tabular")
  set par(leading: 0.5em)
  grid(
    columns: data.widths.map(width => width * 1fr),
    // Measuring rows is most of the work, so those that surely take one line are given their height.
    rows: (auto,) * (if above == none { 1 } else { 2 }) + data.areShort.map(short => if short { size * 0.714 + 2.5mm } else { auto }),
    align: (left, left, left, left, right, right, right).slice(0, count),
    inset: ((y: 1.25mm, right: 1.5mm),) * 4 + ((y: 1.25mm),) * 3,
    stroke: (bottom: rule),
    grid.header(
      ..if above != none { (grid.cell(colspan: count, stroke: none, inset: (bottom: 1.6mm, top: 0pt, right: 0pt), above),) },
      ..data.head.map(((name, unit)) => grid.cell(stroke: (bottom: 0.5pt + ink), text(size - 1pt, fill: soft)[#text(weight: 600, name) #unit])),
    ),
    ..data.rows.flatten(),
  )
}

#let footer(section, pages-before: 0) = context {
  set text(6.5pt, fill: soft)
  let short(name) = if name.clusters().len() > 60 { name.clusters().slice(0, 60).join() + "…" } else { name }
  grid(columns: (1fr, 1fr, 10mm), align: (left, right, right), short(look.companyName), short(section), text(fill: ink, weight: 600, str(pages-before + here().page())))
}

// Tells the server where a product stands, and whether its page begins with it.
#let mark(item: none, at-top: y => true) = place(top, context {
  let (page, y) = here().position()
  [#metadata((item: item, page: page, y: y.pt(), isAtTop: at-top(y)))<mark>]
})

#let two-digits(number) = if number < 10 { "0" } + str(number)

#let spaced(gap, ..parts) = stack(spacing: gap, ..parts.pos().filter(part => part not in (none, "")))
