# Shapes and units.
rectangle:
  weight: 3.5
  scene: plots
  let: w = 2..20; d = 2..20; l = w + d; area = l * w; around = (l + w) * 2
  facts: |
    (a|the) [rectangular] {x} (is #l {unit.s} long and #w {unit.s} wide|measures #l {unit.s} by #w {unit.s}|has a length of #l {unit.s} and a width of #w {unit.s})
    (a rectangle has a length of #l {unit.s} and a width of #w {unit.s}|the sides of a rectangle are #l {unit.s} and #w {unit.s})
    (a rectangular {x} is #l {unit.s} long|the length of the {x} is #l {unit.s})
    (the {x} is #w {unit.s} wide|the width of the {x} is #w {unit.s})
    the area of the [rectangular] {x} is #area square {unit.s}
    the perimeter of the [rectangular] {x} is #around {unit.s}
  questions: |
    area: <find> (its area|the area)
    area: <many> square {unit.s} does it cover
    around: <find> (its|the) perimeter
    around: (how far is it all the way around|<many> {unit.s} of (fence|border|edging|tape) are needed to go [all the way] around it)
    w: (how wide is (it|the {x})|<find> (its|the) width)
    l: (how long is (it|the {x})|<find> (its|the) length)

square:
  weight: 1
  scene: plots
  let: s = 2..30; area = s * s; around = s * 4
  facts: |
    (a square {x} has sides of|each side of a square [{x}] (is|measures)) #s {unit.s}
    a square [{x}] has a perimeter of #around {unit.s}
  questions: |
    area: <find> (its|the) area
    around: <find> (its|the) perimeter
    s: how long is (each|one) side

triangle:
  weight: 0.6
  scene: plots
  places: 1
  let: b = 2..30; h = 2..20; area = b * h / 2
  facts: |
    a triangle has a base of #b {unit.s} and a height of #h {unit.s}
    the base of a triangle is #b {unit.s}
    the height of the triangle is #h {unit.s}
    the area of the triangle is #area square {unit.s}
  questions: |
    area: <find> (its|the) area
    h: <find> (its|the) height

angles:
  weight: 0.3
  let: a = 20..80; b = 20..90; c = 180 - a - b
  facts: "two angles of a triangle (are|measure) #a degrees and #b degrees"
  questions: "c: <find> the third angle"

circle:
  weight: 0.5
  scene: plots
  places: 2
  let: r = 2..20; across = r * 2; area = 3.14 * r * r; around = 3.14 * across
  facts: |
    (a circle|a round pond|a wheel|a circular rug) has a radius of #r {unit.s}
    (a circle|a round table|a wheel) has a diameter of #across {unit.s}
  questions: |
    area: <find> its area
    around: <find> its circumference

cuboid:
  weight: 0.6
  scene: plots
  let: l = 5..20; w = 2..12; h = 2..12; volume = l * w * h
  facts: "(a box|a tank|a rectangular prism|a crate) (is #l {unit.s} long, #w {unit.s} wide and #h {unit.s} (high|tall|deep)|measures #l by #w by #h {unit.s})"
  questions: "volume: (<find> (its|the) volume|<many> cubic {unit.s} does it hold)"

minutes:
  weight: 1
  let: h = 2..12; m = h * 60
  facts: |
    (the (film|trip|flight|concert|game|lesson|hike) (lasts|takes|took)|{A} (slept|worked|studied|practiced) for) #h hours
    (the (film|trip|flight|concert|game) (lasts|takes|took)|{A} (worked|studied|practiced) for) #m minutes
  questions: |
    m: (<many> minutes (is|was) that|how long is that in minutes)
    h: (<many> hours (is|was) that|how long is that in hours)

hours_and_minutes:
  weight: 0.4
  let: h = 2..6; m = 5..55..5; total = h * 60 + m
  facts: "(the (film|trip|race|show) (lasts|took)|{A} (worked|drove|read) for) #h hours [and] #m minutes"
  questions: "total: <many> minutes (is|was) that[ <all>]"

seconds:
  weight: 0.3
  let: m = 2..15; s = m * 60
  facts: "(the (song|video|race|advert) (lasts|took)|{A} (ran|waited) for) #m minutes"
  questions: "s: <many> seconds (is|was) that"

days:
  weight: 0.8
  let: w = 2..12; d = w * 7; h = d * 24
  facts: |
    (the (holiday|camp|course|voyage) (lasts|is)|{A} was away for) #w weeks
    (the (holiday|camp|course|voyage) (lasts|is)|{A} was away for) #d days
  questions: |
    d: <many> days (is|was) that
    w: <many> weeks (is|was) that
    h: <many> hours (is|was) that

every_day_for_weeks:
  weight: 1.2
  scene: deeds
  let: e = 2..30; week = e * 7; w = 2..8; total = e * 7 * w
  ordered: true
  facts: |
    {A} (will|plans to|tries to) {do} #e {x.s} (every|each|a) day
    {A} keeps this up for #w weeks
  questions: |
    week: <many> {x.s} (is that|will {A} {do}) (in a|in one|per) week
    total: <many> {x.s} will {A} {do} in those weeks

monthly:
  weight: 0.6
  let: e = 5..200..5; year = e * 12
  facts: |
    {A} (saves|pays|spends|donates) $#e (a|per|each|every) month
    {A} (saves|pays|spends|donates) $#year (a|per) year
  questions: |
    year: how much is that (in a|per|over one) year
    e: how much is that (per|each) month

twelves:
  weight: 0.8
  scene: twelves
  let: big = 2..15; small = big * 12
  facts: &units |
    {x} #big {big.s}
    {x} #small {small.s}
  questions: &convert |
    small: (<many> {small.s} is (that|this)|what is that in {small.s})
    big: (<many> {big.s} is (that|this)|what is that in {big.s})

hundreds:
  weight: 0.7
  scene: hundreds
  let: big = measure; small = big * 100
  facts: *units
  questions: *convert

thousands:
  weight: 1
  scene: thousands
  let: big = measure; small = big * 1000
  facts: *units
  questions: *convert

coins:
  weight: 0.5
  let: d = 2..15; k = 2..15; cents = d * 10 + k * 5; coins = d + k
  facts: "{A} has (#d dimes and #k nickels|#k nickels and #d dimes)"
  questions: |
    cents: <many> cents does {A} have
    coins: <many> coins does {A} have
