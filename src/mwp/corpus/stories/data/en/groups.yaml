# Equal groups, sharing, rates and rounding.
equal_groups:
  weight: 7
  let: g = 2..15; e = count; total = g * e
  facts: |
    {A} (<has>|{gain.ed}|filled) #g {box.s} of {x.s}
    there {are/were} #g {box.s}[ of {x.s}]
    <each> {box} ({has/had}|{holds/held}|{contains/contained}) #e {x.s}
    there {are/were} #e {x.s} (in each|per|in every|in a|in one) {box}
    {x.s} (come|are sold|are packed) in {box.s} of #e
    {A} (<has>|{gain.ed}) #g {box.s} (of #e {x.s}[ each]|with #e {x.s} in each|of {x.s}, each (holding|with|containing) #e)
    * #e {x.s} (fit in|fill|make up) one {box}
    ({A} {has/had}|there {are/were}) (#total {x.s} <all>|a total of #total {x.s}|#total {x.s})[, the same number in each {box}]
  questions: |
    total: <many> {x.s} (are|will there be|are there) in #g {box.s}
    g: <many> {box.s} (are needed for|does it take to hold|can be filled with) #total {x.s}
    total: <many> {x.s} (<have>|{are/were} there)[ <all>]
    total: (<find> the total number of {x.s}|<many> {x.s} {are/were} in [all] the {box.s})
    * total: how many {x.s} does that make
    g: <many> {box.s} ({are/were} there|<have>|do the {x.s} fill)
    e: <many> {x.s} {are/were} (in each|there in each|in one|there per) {box}
    e: <many> {x.s} {does/did} each {box} (hold|contain|have)
  idle: |
    <elsewhere>
    each {box} {costs/cost} $#2-20
    {A} {has/had} #2-12 {box2.s} of {x2.s}

pack:
  weight: 4
  ordered: true
  let: g = 2..20; e = 2..15; total = g * e
  facts: |
    {A} (<has>|{gain.ed}|wants to pack|needs to sort) #total {x.s}
    {A} (puts|put|packs|packed|places|can fit) #e {x.s} (in|into) each {box}
    {A} (packs|sorts|divides|arranged|put) (them|the {x.s}) into {box.s} of #e
    {A} (divides|divided|splits|puts|packed|sorted) (them|the {x.s}) (equally into #g|into #g equal|evenly into #g) {box.s}
    * the {x.s} are spread evenly over #g {box.s}
  questions: |
    g: <many> {box.s} of #e can {A} make
    g: <many> {box.s} (does {A} (need|fill|use|make)|will {A} (need|have|fill)|can {A} (fill|make)|are needed|will there be)
    g: <find> the number of {box.s}[ {A} needs]
    e: <many> [{x.s}] (go|are|will be|should {A} put) in each {box}
    e: how (big|large) is each {box}
    total: <many> {x.s} (did {A} (pack|have)|are there)[ <all>]
  idle: "<elsewhere>"

share:
  weight: 5
  ordered: true
  let: g = 2..12; e = 2..25; total = g * e
  facts: |
    {A} (<has>|{gain.ed}|brought) #total {x.s}[ to share| to give away| for the {event}]
    {A} (shares|shared|divides|divided|splits|distributed|hands out) (them|the {x.s}) <equally> (among|between) #g {pal.s}
    {A} (gives|gave) the same number of {x.s} to each of #g {pal.s}
    #g {pal.s} (share|split|shared) (them|the {x.s}) <equally>
    {A} (gives|gave|hands) (#e {x.s} to <each> {pal}|<each> {pal} #e[ {x.s}])
    <each> {pal} (gets|got|receives|received|takes) #e {x.s}
    {A} (gave|gives) #e {x.s} (to each of|each to) #g {pal.s}
  questions: |
    total: <many> {x.s} does {A} need for #g {pal.s}
    e: <many> [{x.s}] (does|did|will|would) each {pal} (get|receive|have)
    e: <many> {x.s} (does each [one] get|go to each {pal}|is that per {pal})
    * e: <find> each {pal}'s share
    g: <many> {pal.s} (get|got|can have|received|can {A} give) {x.s}
    g: <many> {pal.s} (are|were) there
    total: <many> {x.s} (did {A} (give away|hand out|share)|does {A} need|were shared)[ <all>]
  idle: "<elsewhere>"

each_person:
  weight: 3
  scene: deeds
  let: g = 2..20; e = count; total = g * e
  facts: |
    (there {are/were} #g {pal.s}[ in the club| on the team| at the {event}]|#g {pal.s} took part)
    <each> {pal} {do.ed} #e {x.s}
    #g {pal.s} (each {do.ed} #e {x.s}|{do.ed} #e {x.s} (each|apiece))
    the {pal.s} {do.ed} #total {x.s} <all>, each the same number
  questions: |
    total: <many> {x.s} did (they|the {pal.s}) {do}[ <all>]
    e: <many> {x.s} did each {pal} {do}
    g: <many> {pal.s} (were there|took part)
  idle: "<each> {pal} {do.ed} #n {x2.s}"

arrays:
  weight: 3
  scene: arrays
  let: g = 2..25; e = 2..30; total = g * e
  facts: |
    the {at} {has/had} #g {box.s}[ of {x.s}]
    (<each> {box} {has/had} #e {x.s}|there {are/were} #e {x.s} (per|to a|for each) {box})
    the {at} {has/had} #g {box.s} (with #e {x.s} each|of #e {x.s})
    (there {are/were} #total {x.s} in the {at}|the {at} {has/had} #total {x.s})[, the same number per {box}]
  questions: |
    total: <many> {x.s} do #g {box.s} have
    total: <many> {x.s} ({are/were} there|{does/did} the {at} have)[ <all>]
    g: <many> {box.s} ({are/were} there|{does/did} the {at} have)
    e: <many> {x.s} ({does/did} each {box} have|{are/were} there per {box})
  idle: "the {at} (is #n years old|has #2-9 (doors|exits|signs))"

two_per_group:
  weight: 3
  let: g = 2..12; b = 2..15; d = 2..12; a = b + d; xs = g * a; ys = g * b; both = g * (a + b); gap = g * (a - b)
  facts: |
    {A} (<has>|made up|prepared) #g {box.s}
    <each> {box} {has/had} (#a {x.s} and #b {x2.s}|#b {x2.s} and #a {x.s})
    there {are/were} #a {x.s} in each {box}
    there {are/were} #b {x2.s} in each {box}
    there {are/were} #xs {x.s} <all>
  questions: |
    xs: <many> {x.s} {are/were} there[ <all>]
    ys: <many> {x2.s} {are/were} there[ <all>]
    both: <many> ({kind.s}|{x.s} and {x2.s}) {are/were} there[ <all>]
    gap: <many> more {x.s} than {x2.s} {are/were} there <all>
    g: <many> {box.s} {are/were} there

two_sets_of_groups:
  weight: 3
  let: g = 2..12; h = 2..12; e = 2..20; xs = g * e; ys = h * e; both = (g + h) * e; boxes = g + h
  facts: |
    {A} {gain.ed} #g {box.s} of {x.s} and #h {box.s} of {x2.s}
    {A} {has/had} #g {box.s} of {x.s}
    {A} {has/had} #h {box.s} of {x2.s}
    (<each> {box} {holds/held} #e|there {are/were} #e {kind.s} in each {box})
  questions: |
    both: <many> ({kind.s}|{x.s} and {x2.s}) <have>[ <all>]
    both: <find> the total number of {kind.s}
    xs: <many> {x.s} <have>
    ys: <many> {x2.s} <have>
    boxes: <many> {box.s} <have>[ <all>]

unlike_groups:
  weight: 2
  let: g = 2..9; e = 2..20; h = 2..9; f = 2..20; xs = g * e; ys = h * f; both = xs + ys; gap = xs - ys
  facts: |
    {A} {has/had} #g {box.s} (of {x.s} with #e in each|of #e {x.s}|with #e {x.s} each)
    {A} {has/had} #h {box2.s} (of {x2.s} with #f in each|of #f {x2.s}|with #f {x2.s} each)
    {A} {has/had} #ys {x2.s}
  questions: |
    both: <many> ({kind.s}|{x.s} and {x2.s}) <have> <all>
    xs: <many> {x.s} <have>
    gap: <many> more {x.s} than {x2.s} <have>

groups_and_loose:
  weight: 1.5
  let: g = 2..12; e = 3..24; d = 2..15; total = g * e + d
  facts: |
    {A} {has/had} #g [full] {box.s} of {x.s} and #d (loose|extra|single|spare) {x.s}
    (<each> {box} {holds/held}|a full {box} has) #e {x.s}
    {A} {has/had} #total {x.s} <all>
  questions: |
    total: <many> {x.s} <have>[ <all>]
    e: <many> {x.s} {are/were} in each {box}

nested_groups:
  weight: 1.5
  let: g = 2..9; h = 2..12; e = 2..20; inner = g * h; total = inner * e
  facts: |
    (a store|a school|{A}) (ordered|has|received) #g (shipments|deliveries)
    each one (has|contains) #h {box.s}
    each {box} (holds|has|contains) #e {x.s}
    there are #total {x.s} <all>
  questions: |
    total: <many> {x.s} are there[ <all>]
    inner: <many> {box.s} are there[ <all>]
    e: <many> {x.s} are in each {box}

daily:
  weight: 5
  scene: deeds
  let: e = count; t = 2..15; total = e * t
  facts: |
    {A} (can {do}|{do.ed}|will {do}|plans to {do}) #e {x.s} <per> {period}
    <each> {period} {A} {do.ed} #e {x.s}
    {A} (kept at it|did this|worked|keeps going) for #t {period.s}
    {A} {do.ed} #e {x.s} <per> {period} for #t {period.s}
    {A} ({do.ed}|has to {do}|wants to {do}) #total {x.s} <all>
    {A} {do.ed} #total {x.s} in #t {period.s}[, the same number each {period}]
  questions: |
    total: <many> {x.s} (will|can|would|did) {A} {do} in #t {period.s}
    total: (after|in|over) #t {period.s}, how many {x.s} will {A} {do}
    t: (<many> {period.s}|how long) (will|does|would) it take {A.him} to {do} #total {x.s}
    total: <many> {x.s} (did|will) {A} {do}[ <all>| in that time]
    t: <many> {period.s} (did|will|does) it take[ {A.him}]
    t: (how long (did|will) it take|<many> {period.s} does {A} need)
    e: <many> {x.s} did {A} {do} <per> {period}
    e: on average, how many {x.s} did {A} {do} <per> {period}
  idle: "({A} {do.ed} #n {x2.s} <per> {period}|{D.name} {do.ed} #n {x.s} <per> {period})"

output:
  weight: 3
  scene: firms
  let: e = count; t = 2..9; made = e * t; s = 2..20; total = e * s
  ordered: true
  facts: |
    (a|the) {firm} can {do} #made {x.s} in #t {span.s}
    it takes the {firm} #t {span.s} to {do} #made {x.s}
    (a|the) {firm} can {do} #e {x.s} (per|each|every) {span}
    it (works|runs|keeps going) [at the same rate] for #s {span.s}
    (it gets an order for|it needs to {do}) #total {x.s}
  questions: |
    total: [at this rate, ]<many> {x.s} (can|will) it {do} in #s {span.s}
    s: (how long|<many> {span.s}) (will|would) it take to {do} #total {x.s}
    total: <many> {x.s} (can|will) it {do} in that time
    s: <many> {span.s} will (that|it) take
    e: <many> {x.s} can it {do} (per|in one|each) {span}

time_each:
  weight: 2
  scene: deeds
  let: e = 2..20; g = 2..20; total = e * g
  facts: |
    (it takes {A.him} #e minutes to {do} (one|each|a single) {x}|{A} (needs|spends) #e minutes (per|on each|for every) {x})
    {A} (has to|wants to|needs to|will) {do} #g {x.s}
    {A} (has|worked for|spent) #total minutes[ in all]
  questions: |
    total: (how long|<many> minutes) (will|would) it take to {do} #g {x.s}
    g: <many> {x.s} can {A} {do} in #total minutes
    total: (how long|<many> minutes) (will|does) it take[ <all>]
    g: <many> {x.s} can {A} {do}[ in that time]
    e: (how long|<many> minutes) (does each {x} take|can {A} spend on each {x})

needed_each:
  weight: 2
  scene: crafts
  let: e = 2..15; g = 2..25; total = e * g
  facts: |
    (<each> {x} (needs|takes|uses|requires) #e {part.s}|it takes #e {part.s} to make (one {x}|{x.a})|{A} uses #e {part.s} (for each|per) {x})
    {A} (wants to make|is making|made|plans to make) #g {x.s}
    {A} (has|used|bought) #total {part.s}
  questions: |
    total: <many> {part.s} (are needed for|does it take to make|does {A} need for) #g {x.s}
    g: <many> {x.s} can (be made|{A} make) (with|from) #total {part.s}
    total: <many> {part.s} (does {A} need|will {A} use|are needed)[ <all>]
    g: <many> {x.s} can {A} make
    e: <many> {part.s} (go into|are used for) each {x}

speed:
  weight: 3
  scene: vehicles
  let: v = 5..90; t = 2..12; d = v * t
  facts: |
    (a|the) {x} (travels|moves|goes|is going) (at|at a speed of|at a steady|at an average speed of) #v {unit.s} (per|every|each) {time}
    (a|the) {x} (travels|covers|went|traveled) #d {unit.s} in #t {time.s}
    (the {x} (travels|keeps going) for|the trip (takes|lasts)) #t {time.s}
    (the {x} has to (cover|go|travel)|the distance is|the trip is) #d {unit.s}
  questions: |
    d: how far (will|does|can) it (go|travel) in #t {time.s}
    t: (how long|<many> {time.s}) (will|does) it take to (go|travel|cover) #d {unit.s}
    d: (how far|<many> {unit.s}|what distance) (does|will) (it|the {x}) (go|travel|cover)
    t: (how long|<many> {time.s}) (does|will) (it|the trip) take
    v: (<find> (its|the) [average] speed[ in {unit.s} per {time}]|how fast is it going|<many> {unit.s} does it (go|cover) per {time})

fuel:
  held_out: true
  weight: 1
  let: v = 8..45; g = 2..20; d = v * g
  facts: |
    {A.s} car (goes|gets|does) #v miles (on each|per|to the) gallon
    the tank has #g gallons in it
    {A} drives #d miles
  questions: |
    d: how far can {A} drive
    g: how many gallons (does {A} use|are needed)

stuff_each:
  weight: 2.5
  scene: stuffs
  places: 1
  let: e = measure; g = 2..15; total = e * g
  facts: |
    {A} (<has>|bought) #g [equal] {box.s} of {stuff}
    <each> {box} ({has/had}|{contains/contained}) #e {unit.s}[ of {stuff}]
    {A} {has/had} #total {unit.s} of {stuff}[ <all>]
    {A} (divides|split) #total {unit.s} of {stuff} equally into #g {box.s}
  questions: |
    total: (how much {stuff} is|<many> {unit.s} are) in #g {box.s}
    total: (how much {stuff}|<many> {unit.s} [of {stuff}]) <have>[ <all>]
    e: (how much {stuff} is|<many> {unit.s} are) in each {box}
    g: <many> {box.s} (does that make|are there)

cut:
  weight: 1.5
  scene: lengths
  places: 1
  ordered: true
  let: e = measure; g = 2..12; total = e * g
  facts: |
    ({x.a} is #total {unit.s} long|{A} has #total {unit.s} of {x})
    {A} cuts (the {x}) into #g (equal pieces|pieces of the same length|equal parts)
    ({A} cuts the {x} into pieces [that are] #e {unit.s} long|each piece is #e {unit.s} long)
  questions: |
    e: (how long is|<find> the length of) each piece
    g: <many> pieces (does {A} get|are there|can {A} cut)
    total: how long was the {x} <atfirst>

legs:
  weight: 0.7
  let: g = 2..20; h = 2..20; legs = g * 4 + h * 2; heads = g + h
  facts: "a (farm|yard|barn) has #g (cows|dogs|horses|pigs|goats|cats) and #h (chickens|ducks|hens|geese)"
  questions: |
    legs: <many> legs (are there|do they have)[ <all>]
    heads: <many> animals are there

round_up:
  weight: 3
  scene: carriers
  let: total = 13..200; e = 3..12; need = ceil(total / e); full = floor(total / e); over = total - full * e
  facts: |
    (there are|{A} has to find room for|{A} is in charge of) #total {x.s}
    (each|one|a single) {box} (holds|can hold|takes|has room for|fits) [at most|up to|only] #e[ {x.s}]
    (no more than #e|#e) {x.s} (fit|can go) (to a|in each|per) {box}
    #total {x.s}, #e to (a|each) {box}
  questions: |
    need: <many> {box.s} (are|will be) needed for #total {x.s}
    need: <many> {box.s} (are needed|will be needed|are required|does it take)[ for all the {x.s}| so that none is left out]
    need: <find> the (least|smallest|minimum|fewest) number of {box.s} needed
    need: at least how many {box.s} (are needed|must be used)
    * need: how many {box.s} will be enough for all of them
    full: <many> (full {box.s} (are|will) there[ be]|{box.s} can be (completely filled|filled completely))
    full: <many> {box.s} will be full

share_with_remainder:
  weight: 1.2
  let: total = 13..150; g = 3..12; each = floor(total / g); over = total - each * g
  ordered: true
  facts: |
    {A} <has> #total {x.s}
    {A} (shares them <equally> among|gives as many as possible, equally, to) #g {pal.s}(, and keeps the rest|, without splitting any| and has a few left over)
  questions: |
    each: <many> [whole] {x.s} does each {pal} get

afford:
  weight: 1.2
  scene: goods
  let: total = 13..150; p = 3..15; most = floor(total / p); over = total - most * p
  facts: |
    {A} has $#total
    (each {x} costs $#p|{x.s} cost $#p each)
  questions: |
    most: (<many> {x.s} can {A} (buy|afford)[ at most]|what is the (greatest|largest|most) number of {x.s} {A} can buy)
    most: at most how many {x.s} can {A} buy

days_to_finish:
  weight: 0.7
  scene: deeds
  let: total = 20..300; e = 6..25; days = ceil(total / e); over = days * e - total
  facts: |
    {A} has #total {x.s} to {do}
    {A} can {do} (at most|up to|no more than) #e a day
  questions: "days: (at least how many|how many whole) days does {A} need[ to finish]"
