// A dossier: typewritten labels and hard black rules. The front and back hold a whole game.
#import "parts.typ": *

#set document(title: title-words, date: none)
#set page(sheet.paper, margin: margin, footer: footer)
#set text(8pt, font: fallbacks, fallback: false, ligatures: false)
#set par(leading: 0.5em, spacing: 0pt)
#set block(spacing: 0pt)

#let typed = text.with(font: ("DejaVu Sans Mono", ..fallbacks))
// Only the typewriter face has a bold weight.
#show strong: typed
#let caption(words) = typed(6.5pt, fill: quiet, upper(words))
#let gap = 4mm

#show heading: it => block(
  width: 100%, height: 5.5mm, spacing: 0pt, fill: black, inset: (x: 2mm),
  align(horizon, typed(8.5pt, fill: white, weight: "bold", tracking: 0.8pt, upper(it.body))),
)

// The two zeros, as a pair of sights.
#let sight = box(width: 11mm, height: 11mm, {
  place(center + horizon, circle(radius: 4.5mm, stroke: 1.5mm))
  for angle in (0deg, 90deg) {
    place(center + horizon, rotate(angle, line(length: 11mm, stroke: 1.2pt + white)))
  }
  place(center + horizon, circle(radius: 0.7mm, fill: black))
})

#let masthead(caption-words, body) = block(stroke: (bottom: 2pt), inset: (bottom: 3mm), grid(
  columns: (auto, auto, 1fr), column-gutter: (2.5mm, 7mm), align: horizon,
  stack(dir: ltr, spacing: 0.4mm, sight, sight),
  stack(
    spacing: 2mm,
    typed(17pt, weight: "bold", tracking: -0.4pt)[#sheet.game],
    typed(7pt, tracking: 1.6pt, upper(caption-words)),
  ),
  body,
))

#let name-field = block(width: 100%, stroke: (left: hair), inset: (left: 3mm), grid(
  columns: 1fr, rows: (2.5mm, 9.5mm),
  caption[Name],
  align(horizon, typed(weight: "bold", fitted(sheet.name, 9.5mm, (17pt, 14pt, 11pt, 9pt, 7pt)))),
))

#let attributes = {
  heading[Attributes]
  grid(
    columns: (1fr,) * 5, align: center + horizon, inset: (x: 1.5mm, y: 1.6mm),
    stroke: (x, y) => (x: 0.8pt, bottom: if y == 2 { 0.8pt }),
    ..sheet.attributes.map(it => grid.cell(
      fill: tint,
      typed(weight: "bold", fitted(it.name, 7mm, (8.5pt, 7.5pt, 6.5pt))),
    )),
    ..sheet.attributes.map(it => block(height: 7mm, typed(20pt, weight: "bold")[#it.rating])),
    ..sheet.attributes.map(it => grid.cell(inset: (bottom: 1.6mm, top: 0mm), caption(it.band))),
  )
}

#let steps = grid(
  columns: (1fr, 1fr, 1.25fr, 1fr), column-gutter: gap,
  ..sheet.steps.enumerate(start: 1).map(((number, (title, words))) => block(
    width: 100%, stroke: (top: 2pt), inset: (top: 2mm),
    stack(spacing: 2mm, typed(8.5pt, weight: "bold")[#number #upper(title)], text(7.5pt, words)),
  )),
)

#let skill-line = 6mm
#let skill-columns = (1fr, 20mm, 11mm, 12mm)
#let skill-row(skill, height: skill-line) = block(breakable: false, grid(
  columns: skill-columns, inset: (x: 1.2mm, y: 1.5mm),
  align: (x, _) => horizon + if x < 2 { left } else { center },
  stroke: (x, _) => (y: hair, left: if x > 0 { hair }),
  fitted(skill.name, 7mm, (8.5pt, 7.5pt, 7pt)),
  fitted(skill.attribute, 3mm, (7.5pt, 6.5pt)),
  [#skill.rating],
  grid.cell(fill: tint, block(height: height - 3mm, typed(10pt, weight: "bold")[#skill.base])),
))
#let blank-skills(heights) = for height in heights {
  skill-row((name: "", attribute: "", rating: "", base: ""), height: height)
}
#let skills-head(title) = {
  heading(title)
  grid(
    columns: skill-columns, rows: 8mm, inset: (x: 1.2mm), stroke: (bottom: 0.8pt),
    align: (x, _) => horizon + if x < 2 { left } else { center },
    caption[Skill], caption[Attribute], caption[Rating], caption[Base \ Chance],
  )
}

#let targets = grid(
  rows: (auto, 1fr),
  heading[Target],
  table(
    columns: (11mm,) + (1fr,) * 10, rows: (4mm, 4mm) + (1fr,) * sheet.targets.len(),
    inset: 0pt, align: center + horizon,
    fill: (_, y) => if y > 1 and calc.odd(y) { tint },
    stroke: (x, y) => (
      left: if y > 0 and x in (1, 5, 6) { 0.8pt },
      bottom: if y == 1 or y == sheet.targets.len() + 1 { 0.8pt },
    ),
    table.header(
      table.cell(rowspan: 2, stroke: (bottom: 0.8pt), caption[Base \ Chance]),
      table.cell(colspan: 10, caption[Edge Factor: 1 hard, 5 average, 10 easy]),
      ..range(1, 11).map(edge => strong[#edge]),
    ),
    ..sheet.targets.map(((base, ..row)) => (strong[#base], ..row.map(str))).flatten(),
  ),
)

#let quality-block(rows) = table(
  columns: (10mm,) + (1fr,) * 4, rows: (6mm,) + (1fr,) * rows.len(),
  inset: 0pt, align: center + horizon,
  fill: (_, y) => if y > 0 and calc.even(y) { tint },
  stroke: (x, y) => (
    left: if x == 1 and y > 0 { 0.8pt },
    bottom: if y in (0, rows.len()) { 0.8pt },
  ),
  table.header(..("Target", ..sheet.qualities).map(text.with(6.5pt, tracking: -0.1pt))),
  ..rows.map(((target, ..spans)) => (text(8.5pt, strong[#target]), ..spans)).flatten(),
)

#context {
  let (width, height) = body-size()
  let top = stack(spacing: gap, masthead("Character file", name-field), attributes)
  let middle = height - 2 * gap - (top, steps).map(it => measure(it, width: width).height).sum()
  let column = (width - gap) / 2
  let rows = sheet.skills.map(skill-row)
  let room = middle - measure(skills-head[Skills], width: column).height
  let ((shown, blanks),) = share((rows,), column, room, skill-line)
  let rest = rows.slice(shown)

  grid(
    columns: (column, 1fr), rows: (auto, middle, auto), gutter: gap,
    grid.cell(colspan: 2, top),
    {
      skills-head(if rest.len() > 0 [Skills · #rest.len() more from page 3] else [Skills])
      rows.slice(0, shown).join()
      blank-skills(blanks)
    },
    targets,
    grid.cell(colspan: 2, steps),
  )

  page(grid(
    columns: (1fr,) * 3, rows: (auto, auto, 1fr), column-gutter: gap, row-gutter: (gap, 0mm),
    grid.cell(colspan: 3, masthead("Results table", block(
      stroke: (left: hair), inset: (left: 3mm, y: 1mm), text(7.5pt, sheet.bands),
    ))),
    grid.cell(colspan: 3, heading[Quality Results · find your Target, then your roll · any higher roll fails]),
    ..sheet.ranges.chunks(calc.ceil(sheet.ranges.len() / 3)).map(quality-block),
  ))

  let head = masthead("More Skills", name-field)
  let room = height - gap - (
    measure(head, width: width).height + measure(skills-head[Skills], width: column).height
  )
  while rest.len() > 0 {
    let halves = ()
    for _ in range(2) {
      let ((shown, blanks),) = share((rest,), column, room, skill-line)
      halves.push(skills-head[Skills] + rest.slice(0, shown).join() + blank-skills(blanks))
      rest = rest.slice(shown)
    }
    page(grid(columns: (1fr, 1fr), gutter: gap, grid.cell(colspan: 2, head), ..halves))
  }
}
