// A rulebook: each section's title stands in the margin, and the reference has the last page.
#import "parts.typ": fallbacks, sheet, wrapped

#let dossier = sheet.game == "doublezero"
#let accent = rgb(if dossier { "#9c1f1c" } else { "#046673" })
#let tint = rgb(if dossier { "#f6eedd" } else { "#e6f1f3" })
#let quiet = luma(80)
#let face = if dossier { "DejaVu Sans Mono" } else { "Libertinus Serif" }
#let display(size, words) = text(
  size * if dossier { 0.8 } else { 1 }, font: (face, ..fallbacks), weight: "bold", words,
)

// A user's word may be wider than the page, so a long one may break between any two letters.
#let flowing(words) = (words
  .split(" ")
  .map(word => if word.clusters().len() > 24 { word.clusters().join(h(0.001pt)) } else { word })
  .join(" "))

#set document(title: sheet.title, author: sheet.by, date: none)
#set text(10pt, font: ("Libertinus Serif", ..fallbacks), fallback: false, ligatures: false)
#set par(leading: 0.55em, spacing: 0.8em)
#set block(spacing: 0.9em)
#set page(sheet.paper, margin: (x: 16mm, top: 15mm, bottom: 17mm), footer: context {
  set text(8pt, fill: quiet)
  grid(columns: (1fr, auto), gutter: 5mm, wrapped(sheet.title), counter(page).display())
})
#show heading: it => text(fill: accent, display(13pt, it.body))

#let die(face, size: 8mm, fill: accent, ink: white) = box(width: size, height: size, {
  let at(..points) = points.pos().map(((x, y)) => (x * size, y * size))
  place(polygon(fill: fill, ..at((0.5, 0), (1, 0.4), (1, 0.63), (0.5, 1), (0, 0.63), (0, 0.4))))
  place(polygon(
    stroke: 0.4pt + ink.transparentize(55%), ..at((0.5, 0), (0.86, 0.65), (0.5, 0.83), (0.14, 0.65)),
  ))
  place(center + horizon, dy: size * 0.01, text(size * if face.len() > 1 { 0.42 } else { 0.52 }, fill: ink, weight: "bold", face))
})

#let draw-table(it, dense) = {
  set text(if dense { 7.5pt } else { 9pt }, number-type: "lining", number-width: "tabular")
  if it.caption != "" { block(below: 1.5mm, width: 100%, align(center, strong(it.caption))) }
  let columns = it.head.len()
  table(
    columns: if it.figures or columns > 3 { (1fr,) * columns } else { (auto,) * (columns - 1) + (1fr,) },
    align: if it.figures { center + horizon } else { left },
    inset: if dense { (x: 0.4mm, y: 1.05mm) } else { (x: if it.figures { 0.5mm } else { 2mm }, y: 1.4mm) },
    stroke: (_, y) => if y == it.rows.len() { (bottom: 0.6pt + accent) },
    fill: (_, y) => if y == 0 { accent } else if calc.even(y) { tint },
    table.header(..it.head.map(cell => text(if dense { 0.8em } else { 1em }, fill: white, strong(cell)))),
    ..it.rows.map(((first, ..rest)) => (strong(flowing(first)), ..rest)).flatten(),
  )
}

#let draw(it, dense: false) = if it.kind == "text" {
  par(flowing(it.text))
} else if it.kind == "terms" {
  let line((term, words)) = [#strong(flowing(term + ":")) #flowing(words)]
  let mark(number) = if it.numbered { box(width: 5.6mm, place(dy: -1.6mm, die(str(number), size: 5.6mm))) } else [•]
  grid(
    columns: (auto, 1fr), column-gutter: 2.5mm, row-gutter: if it.numbered { 3.8mm } else { 2.4mm },
    ..it.terms.enumerate(start: 1).map(((number, term)) => (mark(number), line(term))).flatten(),
  )
} else if it.kind == "dice" {
  block(it.piles.map(pile => box(inset: (y: 1mm), grid(
    align: center, row-gutter: 1.2mm,
    pile.faces.map(die.with(fill: if pile.discarded { luma(150) } else { accent })).join(h(0.4mm)),
    text(8.5pt, fill: quiet, style: "italic", pile.caption),
  ))).join(h(4mm, weak: true)))
} else {
  block(breakable: false, above: 3.5mm, {
    if it.title != "" { block(below: 2mm, text(fill: accent, strong(it.title))) }
    grid(
      columns: (1fr,) * it.tables.len(), column-gutter: if dense { 2.5mm } else { 4mm },
      ..it.tables.map(one => draw-table(one, dense)),
    )
  })
}

#block(width: 100%, fill: accent, inset: 7mm, radius: if dossier { 0mm } else { 2.5mm }, {
  set text(fill: white)
  let faces = if dossier { ("00", "7") } else { ("10",) }
  grid(
    columns: (auto, 1fr), column-gutter: 6mm, align: horizon,
    faces.map(die.with(size: 18mm, fill: white, ink: accent)).join(h(1mm)),
    stack(
      spacing: 3.5mm,
      display(if sheet.title.clusters().len() > 24 { 20pt } else { 30pt }, wrapped(sheet.title)),
      text(12pt, wrapped(sheet.subtitle + if sheet.by != "" { " · by " + sheet.by })),
    ),
  )
})

#if sheet.notes.len() > 0 {
  block(width: 100%, fill: tint, inset: 4mm, emph(
    sheet.notes.filter(line => line != "").map(flowing).join(linebreak()),
  ))
}

#for section in sheet.sections {
  block(above: 4mm, breakable: false, stroke: (top: 0.6pt + accent), inset: (top: 2.5mm), grid(
    columns: (30mm, 1fr), column-gutter: 4mm,
    heading(section.title), section.blocks.map(draw).join(),
  ))
}

#block(above: 5mm, text(9pt, fill: quiet, style: "italic", sheet.credit))

#pagebreak()
#block(width: 100%, stroke: (bottom: 1.5pt + accent), inset: (bottom: 2.5mm), {
  heading(sheet.name + ": " + lower(sheet.reference.title))
})
#for it in sheet.reference.blocks {
  block(above: if dossier { 3.5mm } else { 7mm }, width: 100%, draw(it, dense: dossier))
}
