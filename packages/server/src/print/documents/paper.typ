// The page and the type of every paper.
#let doc = json("data.json")
#let (soft, accent, rule) = (rgb("#62645f"), rgb("#17695a"), 0.4pt + rgb("#cfcfca"))

#let paper(has-footer: true, body) = {
  set document(title: doc.title + " " + doc.number)
  set text(..json("fonts.json"), size: 7.5pt, number-width: "tabular", overhang: false)
  // A zero-width space marks where a long code may break. As an empty box it stays out of copied text.
  show "\u{200b}": box()
  set page(paper: "a4", fill: none, flipped: not doc.isUpright, margin: (x: 12mm, top: 12mm, bottom: 16mm), footer: if has-footer {
    context text(fill: soft, grid(columns: (1fr, auto), column-gutter: 8mm, doc.company.name, [#doc.title #doc.number #h(8mm) #counter(page).display("1 / 1", both: true)]))
  })
  body
}
