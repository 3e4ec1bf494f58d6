# More, fewer and times as many, said in either direction.
more_and_fewer:
  weight: 8
  let: b = count; gap = count; a = b + gap; both = a + b
  also: b = (both - gap) / 2; a = (both + gap) / 2
  facts: |
    {A} <has> #a {x.s}
    {B} <has> #b {x.s}
    {A} {has/had} #a {x.s} (and|while|but|, whereas) {B} {has/had} [only] #b[ {x.s}]
    {A.name} {has/had} (#gap more {x.s}|#gap {x.s} more) than {B.name}[ {does/did}]
    {B.name} {has/had} (#gap <fewer> {x.s}|#gap {x.s} <fewer>) than {A.name}
    * {B.name} would need #gap more {x.s} to match {A.name}
    ({A.name} and {B.name} {have/had} #both {x.s} (<all>|between them)|together ~{A.name} and {B.name} {have/had} #both {x.s})
  questions: |
    a: <many> {x.s} {does/did} {A.name} have
    a: (<many> {does/did} {A.name} have|<find> the number of {x.s} {A.name} {has/had})
    b: <many> {x.s} {does/did} {B.name} have
    b: (<many> {does/did} {B.name} have|<find> the number of {x.s} {B.name} {has/had})
    gap: <many> more {x.s} {does/did} {A.name} have than {B.name}
    gap: <many> <fewer> {x.s} {does/did} {B.name} have than {A.name}
    gap: (<many> more {x.s} does {B.name} need to have (as many as|the same number as) {A.name}|<find> the difference between their numbers of {x.s})
    * gap: by how many {x.s} is {A.name} ahead of {B.name}
    both: <many> {x.s} {do/did} {A.name} and {B.name} have[ <all>]
    both: <find> the total number of {x.s} {A.name} and {B.name} {have/had}
  idle: "<elsewhere>"

did_more:
  weight: 6
  scene: deeds
  let: b = count; gap = count; a = b + gap; both = a + b
  facts: |
    {A} {do.ed} #a {x.s}
    {B} {do.ed} #b {x.s}
    {A} {do.ed} #a {x.s} (and|while|but) {B} {do.ed} #b
    {A.name} {do.ed} (#gap more {x.s}|#gap {x.s} more) than {B.name}[ did]
    {B.name} {do.ed} #gap <fewer> {x.s} than {A.name}[ did]
    {A.name} and {B.name} {do.ed} #both {x.s} <all>
  questions: |
    a: <many> {x.s} did {A.name} {do}
    b: <many> {x.s} did {B.name} {do}
    gap: <many> more {x.s} did {A.name} {do} than {B.name}
    gap: <many> <fewer> {x.s} did {B.name} {do} than {A.name}
    both: <many> {x.s} did ({A.name} and {B.name}|the two of them) {do}[ <all>]
  idle: "({A.name} {do.ed} #n {x2.s}|{B.name} {do.ed} #n {x2.s})"

more_that_day:
  weight: 6
  scene: deeds
  let: b = count; gap = count; a = b + gap; both = a + b; c = count; three = both + c
  facts: |
    ({A} {do.ed} #a {x.s} on {day}|on {day} {A} {do.ed} #a {x.s})
    ({A} {do.ed} #b {x.s} on {day2}|on {day2} {A} {do.ed} #b {x.s})
    {A} {do.ed} (#a {x.s} on {day} and #b [{x.s}] on {day2}|#b {x.s} on {day2} and #a [{x.s}] on {day})
    {A} {do.ed} (#a {x.s} on {day}, #b on {day2} and #c on {day3}|#c {x.s} on {day3}, #a on {day} and #b on {day2}|#b {x.s} on {day2}, #c on {day3} and #a on {day})
    {A} {do.ed} #c {x.s} on {day3}
    (on {day} {A} {do.ed} #gap more {x.s} than on {day2}|{A} {do.ed} #gap <fewer> {x.s} on {day2} than on {day})
    on {day} and {day2} {A} {do.ed} #both {x.s} <all>
  questions: |
    a: <many> {x.s} did {A} {do} on {day}
    b: <many> {x.s} did {A} {do} on {day2}
    gap: <many> more {x.s} did {A} {do} on {day} than on {day2}
    gap: <many> <fewer> {x.s} did {A} {do} on {day2} than on {day}
    both: <many> {x.s} did {A} {do} on ({day} and {day2}|{day2} and {day})[ <all>]
    three: <many> {x.s} did {A} {do} (over|on|in) (the|these|all) three days
  idle: "({D.name} {do.ed} #n {x.s} on {day}|{A} {do.ed} #n {x2.s} on {day2})"

two_items_two_times:
  weight: 5
  scene: deeds
  let: >-
    b = count; gap = count; a = b + gap; c = count; gap2 = count; d = c + gap2; xs = a + b; ys = c + d; early = a + c
  facts: |
    {A} {do.ed} #a {x.s} and #c {x2.s} (in the morning)
    {A} {do.ed} #a {x.s} in the morning
    {A} {do.ed} #b {x.s} and #d {x2.s} in the afternoon
    in the afternoon {A} {do.ed} #b {x.s}
    {A} {do.ed} #a {x.s} in the morning and #b [{x.s}] in the afternoon
    {A} {do.ed} #c {x2.s} in the morning and #d [{x2.s}] in the afternoon
    in the morning {A} {do.ed} #c {x2.s}
    {A} {do.ed} #d {x2.s} in the afternoon
  questions: |
    xs: <many> {x.s} did {A} {do} (<all>|that day|in the whole day)
    ys: <many> {x2.s} did {A} {do} (<all>|that day|in the whole day)
    gap: <many> more {x.s} did {A} {do} in the morning than in the afternoon
    gap2: <many> (more {x2.s} did {A} {do} in the afternoon than in the morning|<fewer> {x2.s} did {A} {do} in the morning than in the afternoon)
    early: <many> {x.s} and {x2.s} did {A} {do} in the morning

more_of_a_kind:
  weight: 6
  let: b = count; gap = count; a = b + gap; both = a + b; c = count
  facts: |
    {A} <has> #a {x.s}
    {A} <has> #b {x2.s}
    {A} <has> (#a {x.s} and #b {x2.s}|#b {x2.s} and #a {x.s})
    {A} <has> (#a {x.s}, #b {x2.s} and #c {x3.s}|#c {x3.s}, #b {x2.s} and #a {x.s}|#b {x2.s}, #c {x3.s} and #a {x.s})
    {A} <has> #c {x3.s}
    {A} {has/had} #gap (more {x.s} than {x2.s}|<fewer> {x2.s} than {x.s})
    * {A.s} {x.s} outnumber {A.his} {x2.s} by #gap
    {A} {has/had} #both {x.s} and {x2.s} <all>
  questions: |
    a: <many> {x.s} <have>
    b: <many> {x2.s} <have>
    gap: <many> more {x.s} than {x2.s} <have>
    gap: <many> (<fewer> {x2.s} than {x.s} <have>|more {x.s} <have> than {x2.s})
    both: <many> ({x.s} and {x2.s}|{x2.s} and {x.s}) <have>[ <all>]
  idle: "<elsewhere>"

more_there:
  weight: 4
  scene: kinds
  let: b = count; gap = count; a = b + gap; both = a + b; c = count
  facts: |
    there {are/were} #a {x.s} {at}
    (there {are/were} #b {x2.s}|#b {x2.s} {are/were}) {at}
    (there {are/were}|{A} saw|{A} counted) (#a {x.s} and #b {x2.s}|#b {x2.s} and #a {x.s}) {at}
    {at} there {are/were} (#a {x.s}, #c {x3.s} and #b {x2.s}|#c {x3.s}, #b {x2.s} and #a {x.s})
    there {are/were} #c {x3.s} {at}
    there {are/were} #gap (more {x.s} than {x2.s}|<fewer> {x2.s} than {x.s})[ {at}]
    the number of ({x.s} {is/was} #gap more than the number of {x2.s}|{x2.s} {is/was} #gap less than the number of {x.s})
  questions: |
    a: <many> {x.s} {are/were} (there|{at})
    b: <many> {x2.s} {are/were} (there|{at})
    gap: <many> (more {x.s} than {x2.s}|<fewer> {x2.s} than {x.s}) {are/were} (there|{at})
    gap: (<many> more {x.s} {are/were} there than {x2.s}|<find> the difference between the number of {x.s} and the number of {x2.s})
    both: <many> {x.s} and {x2.s} {are/were} (there|{at})[ <all>]

three_people:
  weight: 3
  let: b = count; gap = count; a = b + gap; gap2 = count; c = a + gap2; three = a + b + c
  facts: |
    {B} <has> #b {x.s}
    {A} <has> #a {x.s}
    {C} <has> #c {x.s}
    ({A.name} {has/had} #gap more [{x.s}] than {B.name}|{B.name} {has/had} #gap <fewer> {x.s} than {A.name})
    ({C.name} {has/had} #gap2 more [{x.s}] than {A.name}|{A.name} {has/had} #gap2 <fewer> {x.s} than {C.name})
    {A.name} {has/had} #gap more {x.s} than {B.name} (and|but) #gap2 <fewer> than {C.name}
  questions: |
    a: <many> {x.s} {does/did} {A.name} have
    b: <many> {x.s} {does/did} {B.name} have
    c: <many> {x.s} {does/did} {C.name} have
    three: <many> {x.s} {do/did} (the three of them|all three|{A.name}, {B.name} and {C.name}) have[ <all>]

times_as_many:
  weight: 5
  let: b = 2..30; k = 2..9; a = b * k; both = a + b; gap = a - b
  also: b = both / (k + 1); b = gap / (k - 1)
  facts: |
    {B} <has> #b {x.s}
    {A} <has> #a {x.s}
    {A.name} {has/had} #k times as many [{x.s}] as {B.name}
    {A.name} {has/had} #k times (the number of {x.s} that {B.name} {has/had}|more {x.s} than {B.name}|as many {x.s} as {B.name} {does/did})
    * {A.name}'s pile of {x.s} is #k times as big as {B.name}'s
    (together|altogether|between them,) ~{A.name} and {B.name} {have/had} #both {x.s}
  questions: |
    a: <many> {x.s} {does/did} {A.name} have
    a: <many> {does/did} {A.name} have
    b: <many> {x.s} {does/did} {B.name} have
    b: <find> the number of {x.s} {B.name} {has/had}
    k: {A.name} {has/had} how many times as many {x.s} as {B.name}
    both: <many> {x.s} {do/did} {A.name} and {B.name} have[ <all>]
    gap: <many> more {x.s} {does/did} {A.name} have than {B.name}
  idle: "<elsewhere>"

did_times_as_many:
  weight: 2.5
  scene: deeds
  let: b = 2..40; k = 2..6; a = b * k; both = a + b
  facts: |
    {A} {do.ed} #b {x.s} (in {month})
    {A} {do.ed} #a {x.s} in {month2}
    (in {month2} {A} {do.ed} #k times as many [{x.s}] as in {month}|{A} {do.ed} #k times as many {x.s} in {month2} as in {month})
  questions: |
    a: <many> {x.s} did {A} {do} in {month2}
    b: <many> {x.s} did {A} {do} in {month}
    both: <many> {x.s} did {A} {do} (in the two months|in {month} and {month2})[ <all>]
    k: how many times as many {x.s} did {A} {do} in {month2} as in {month}

times_and_more:
  weight: 1.2
  let: b = 2..30; k = 2..6; d = 2..15; a = b * k + d; both = a + b
  facts: |
    {B} <has> #b {x.s}
    {A} <has> #a {x.s}
    {A.name} {has/had} #d more than #k times as many {x.s} as {B.name}
  questions: &whose |
    a: <many> {x.s} {does/did} {A.name} have
    b: <many> {x.s} {does/did} {B.name} have
    both: <many> {x.s} {do/did} {A.name} and {B.name} have <all>

times_and_fewer:
  weight: 0.8
  let: b = 5..30; k = 2..6; d = 2..9; a = b * k - d; both = a + b
  facts: |
    {B} <has> #b {x.s}
    {A} <has> #a {x.s}
    {A.name} {has/had} #d <fewer> than #k times as many {x.s} as {B.name}
  questions: *whose

fraction_as_many:
  weight: 1
  let: b = 6..120..6; f = fraction; a = b * f; both = a + b
  facts: |
    {B} <has> #b {x.s}
    {A} <has> #a {x.s}
    {A.name} {has/had} #f as many {x.s} as {B.name}
  questions: *whose

sizes:
  weight: 4
  scene: sizes
  places: 1
  let: b = measure; gap = measure; a = b + gap; c = measure
  facts: |
    (the {x} {is/was} #a {unit.s} {adj}|the {size} of the {x} {is/was} #a {unit.s})
    (the {x2} {is/was} #b {unit.s} {adj}|the {size} of the {x2} {is/was} #b {unit.s})
    the {x3} {is/was} #c {unit.s} {adj}
    the {x} {is/was} #gap {unit.s} {more} than the {x2}
    the {x2} {is/was} #gap {unit.s} {less} than the {x}
  questions: |
    a: (how {adj} {is/was}|<find> the {size} of) the {x}
    b: (how {adj} {is/was}|<find> the {size} of) the {x2}
    gap: how (much|many {unit.s}) {more} {is/was} the {x} than the {x2}
    gap: (how (much|many {unit.s}) {less} {is/was} the {x2} than the {x}|<find> the difference in {size} between the {x} and the {x2})

times_the_size:
  weight: 1
  scene: sizes
  let: b = 2..30; k = 2..9; a = b * k
  facts: |
    the {x} {is/was} #a {unit.s} {adj}
    the {x2} {is/was} #b {unit.s} {adj}
    the {x} {is/was} #k times as {adj} as the {x2}
  questions: |
    a: how {adj} {is/was} the {x}
    b: how {adj} {is/was} the {x2}
    k: how many times as {adj} as the {x2} {is/was} the {x}

ages:
  weight: 2.5
  let: b = 4..40; gap = 2..30; a = b + gap; both = a + b
  facts: |
    {A} is #a[ years old]
    {B} is #b[ years old]
    ({A.name} is #gap years older than {B.name}|{B.name} is #gap years younger than {A.name})
    * {B.name} was born #gap years after {A.name}
    the ages of {A.name} and {B.name} add up to #both
  questions: |
    a: (how old is {A.name}[ now]|what is {A.name}'s age)
    b: (how old is {B.name}[ now]|what is {B.name}'s age)
    gap: how (much|many years) (older is {A.name} than {B.name}|younger is {B.name} than {A.name})
    both: <find> (the sum of their ages|their combined age)
  idle: "({A.name} has #n {x.s}|{B.name} has #n {x.s})"

age_later:
  weight: 0.7
  let: a = 5..60; t = 2..20; later = a + t
  facts: |
    {A} is #a years old[ now| today]
    {A} will (graduate|move house|visit Japan|buy a boat|go on a cruise) in #t years
    by then {A} will be #later
  ordered: true
  questions: |
    later: how old will {A} be (in #t years|#t years from now)
    later: how old will {A} be then
    a: how old is {A} (now|today)

farther:
  weight: 3
  scene: journeys
  places: 1
  let: b = measure; gap = measure; a = b + gap; both = a + b; c = measure
  facts: |
    {A} {do.ed} #a {unit.s}
    {B} {do.ed} #b {unit.s}
    {C} {do.ed} #c {unit.s}
    {A.name} {do.ed} #gap {unit.s} (farther|more|further) than {B.name}
    {B.name} {do.ed} #gap {unit.s} less than {A.name}
  questions: |
    a: (how far|<many> {unit.s}) did {A.name} {do}
    b: (how far|<many> {unit.s}) did {B.name} {do}
    gap: (how much (farther|further)|<many> more {unit.s}) did {A.name} {do} than {B.name}
    both: (how far|<many> {unit.s}) did {A.name} and {B.name} {do} <all>

costlier:
  weight: 3
  scene: goods
  places: 2
  let: b = price; gap = price; a = b + gap; both = a + b; c = price
  facts: |
    {x.a} <cost> $#a
    {x2.a} <cost> $#b
    {x3.a} <cost> $#c
    at the {shop} ~{x.a} <cost> $#a and {x2.a} <cost> $#b
    the {x} ({costs/cost} $#gap more|{is/was} $#gap more expensive) than the {x2}
    the {x2} ({costs/cost} $#gap less|{is/was} $#gap cheaper) than the {x}
    together ~the {x} and the {x2} cost $#both
  questions: |
    a: (how much {does/did} the {x} cost|<find> the price of the {x})
    b: (how much {does/did} the {x2} cost|<find> the price of the {x2})
    gap: how much (more {does/did} the {x} cost than the {x2}|cheaper {is/was} the {x2} than the {x}|more expensive {is/was} the {x} than the {x2})
    both: (how much (do|would) the {x} and the {x2} cost <all>|<much> does {A} need to buy {x.a} and {x2.a})

heavier:
  weight: 1.5
  scene: weights
  places: 1
  let: b = measure; gap = measure; a = b + gap; both = a + b
  facts: |
    the {x} {weighs/weighed} #a {unit.s}
    the {x2} {weighs/weighed} #b {unit.s}
    the {x} ({is/was} #gap {unit.s} heavier|{weighs/weighed} #gap {unit.s} more) than the {x2}
    the {x2} ({is/was} #gap {unit.s} lighter|{weighs/weighed} #gap {unit.s} less) than the {x}
    the {x} and the {x2} {weigh/weighed} #both {unit.s} together
  questions: |
    a: how (much {does/did} the {x} weigh|heavy {is/was} the {x})
    b: (how much {does/did} the {x2} weigh|<find> the weight of the {x2})
    gap: how much (heavier {is/was} the {x} than the {x2}|lighter {is/was} the {x2} than the {x})
    both: (<find> their (total|combined) weight|how much {do/did} they weigh <all>)

time_spent:
  weight: 2
  scene: pastimes
  let: b = count; gap = count; a = b + gap; both = a + b; c = count
  facts: |
    {A} (spent|spends) #a {unit.s} {x}
    {A} (spent|spends) #b {unit.s} {x2}
    {A} spent (#a {unit.s} {x} and #b {unit.s} {x2}|#b {unit.s} {x2} and #a {unit.s} {x})
    {A} spent #c {unit.s} {x3}
    {A} spent #gap (more {unit.s} {x} than {x2}|{unit.s} less {x2} than {x})
    {A} spent #both {unit.s} <all> {x} and {x2}
  questions: |
    a: (how long|<many> {unit.s}|how much time) did {A} spend {x}
    b: (how long|<many> {unit.s}|how much time) did {A} spend {x2}
    gap: (how much (longer|more time)|<many> more {unit.s}) did {A} spend {x} than {x2}
    both: (how long|<many> {unit.s}|how much time) did {A} spend {x} and {x2}[ <all>]

scores:
  held_out: true
  weight: 1
  let: b = 10..90; gap = 2..30; a = b + gap; both = a + b
  facts: |
    the home team finished on #a points
    the visitors scored #b points
    (the home team (won|beat the visitors)|the visitors lost) by #gap points
  questions: |
    a: what was the home team's score
    b: how many points did the visitors get
    gap: by how many points did the home team win
    both: how many points were scored in the match

ratio:
  weight: 2
  scene: kinds
  let: p = 2..9; q = 2..9; u = 2..20; a = p * u; b = q * u; both = u * (p + q)
  facts: |
    the ratio of {x.s} to {x2.s} {at} is (#p to #q|#p:#q|#p : #q)
    (for every #p {x.s} {at} there are #q {x2.s}|there are #p {x.s} for every #q {x2.s} {at})
    there are #a {x.s}
    there are #b {x2.s}
    there are #both {x.s} and {x2.s} <all>
  questions: |
    a: <many> {x.s} are there
    b: <many> {x2.s} are there
    both: <many> {kind.s} are there <all>
