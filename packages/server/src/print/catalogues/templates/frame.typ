// The pages around the products: greeting, contents and closing page.
#import "parts.typ": *

#let doc = json("front.json")
#let margin = 18mm
// Past this the contents list sections alone. The bookmarks always have every product.
#let most-listed = 240

#let prepared-for(fill: ink, label: soft) = if doc.greeting.customer != "" {
  stack(spacing: 2.8mm, caps(doc.words.preparedFor, fill: label), text(12.5pt, fill: fill, doc.greeting.customer))
}

#let greeting-page() = page(margin: (left: 46mm, right: 30mm, y: 34mm), background: place(left, rect(width: 9mm, height: 100%, fill: accent)), {
  let (customer, message, sender) = doc.greeting
  mark(1, doc.words.welcome, listed: false)
  let letter = {
    if customer != "" { caps(doc.words.welcome, fill: accent-ink, size: 7.5pt); v(7mm) }
    block(display(if customer != "" { customer } else { doc.words.welcome }, 32pt, fits: 24))
    v(9mm)
    line(length: 14mm, stroke: 1pt + accent)
    v(9mm)
    block(sticky: true, { set par(leading: 0.95em); text(11pt, message) })
    v(if message == "" { 0mm } else { 13mm })
    block(breakable: false, stack(spacing: 2.6mm, ..if sender != "" { (text(11pt, weight: 600, sender),) }, text(fill: soft, doc.company.name)))
  }
  context v(calc.max(0mm, calc.min(40mm, (paper-height - 68mm - measure(block(width: paper-width - 76mm, letter)).height) / 2)))
  letter
})

#let contents-page() = page(margin: (x: margin, top: 34mm, bottom: 24mm), footer: footer(doc.words.contents), {
  mark(1, doc.words.contents, listed: false)
  block(display(doc.words.contents, 32pt))
  v(16mm)
  context {
    let all = query(heading.where(outlined: true))
    let entries = if all.len() > most-listed { all.filter(entry => entry.level == 1) } else { all }
    let count = if entries.len() > 84 { 3 } else if entries.len() > 26 { 2 } else { 1 }
    let lines = entries.map(entry => {
      let row = grid(columns: (1fr, auto), column-gutter: 3mm, entry.body, str(entry.location().page()))
      set par(leading: 0.5em)
      if entry.level == 1 {
        block(above: 7mm, breakable: false, sticky: true, inset: (top: 3mm, bottom: 1.2mm), stroke: (top: 0.5pt + ink), link(entry.location(), text(11pt, weight: 600, fill: accent-ink, row)))
      } else {
        block(breakable: false, inset: (top: if count == 3 { 2.1mm } else { 2.7mm }), link(entry.location(), text(if count == 3 { 7.5pt } else { 9pt }, row)))
      }
    })
    if count == 1 { pad(left: 28mm, lines.join()) } else { columns(count, gutter: 10mm, lines.join()) }
  }
})

#let closing-page() = page(margin: 0pt, {
  let (name, address, contacts, taxNumber) = doc.company
  mark(1, doc.words.contact)
  place(top + center, block(height: 54%, align(horizon, if look.logo != none { logo(22mm) } else { pad(x: margin, tag(name, fill: accent-ink, size: 13pt)) })))
  place(top, dy: 54%, block(width: 100%, height: 46%, fill: accent, inset: margin, {
    set text(10pt, fill: on-accent)
    fitted(paper-width - 2 * margin, paper-height * 0.46 - 2 * margin - 10mm, {
      if name != "" { caps(doc.words.contact, fill: on-accent, size: 7.5pt); v(7mm) }
      block(display(if name != "" { name } else { doc.title }, 30pt, fill: on-accent))
      v(12mm)
      grid(columns: (1fr, 1fr), column-gutter: 10mm, ..(address, contacts.join("\n")).filter(part => part not in ("", none)))
    })
    place(bottom, text(7pt, (taxNumber, doc.pricesAsOf, doc.validUntil).filter(part => part not in ("", none)).join("   ·   ")))
  }))
})

#let catalogue(cover, section) = base(doc.title, doc.company.name, {
  page(margin: 0pt, cover)
  greeting-page()
  contents-page()
  for (index, each) in json("sections.json").enumerate() { section(each, index + 1) }
  closing-page()
})

#let two-digits(number) = if number < 10 { "0" } + str(number)
