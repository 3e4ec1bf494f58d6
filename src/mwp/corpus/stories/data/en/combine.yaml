# Wholes and their parts.
two_colors:
  weight: 4
  let: b = count; gap = count; a = b + gap; whole = a + b
  facts: |
    ({A} <has> #whole {x.s}[ <all>]|there {are/were} #whole {x.s} {where})
    (#a of the {x.s} {are/were} {color}|{A} {has/had} #a {color} {x.s})
    (#b of the {x.s} {are/were} {color2}|{A} {has/had} #b {color2} {x.s})
    {A} <has> (#a {color} {x.s} and #b {color2} ({x.s}|ones)|#b {color2} and #a {color} {x.s})
  opening: "[all of ]{A.s} {x.s} {are/were} [either] {color} or {color2}"
  questions: |
    whole: <many> {x.s} (<have>|{are/were} there)[ <all>]
    a: <many> ({color} {x.s} <have>|{are/were} {color})
    b: <many> ({color2} {x.s} {are/were} there|of the {x.s} {are/were} {color2})
    gap: <many> more {color} {x.s} than {color2} ones {are/were} there

the_rest:
  weight: 5
  scene: splits
  ordered: true
  let: a = count; b = count; whole = a + b; gap = a - b
  vague: whole
  facts: |
    (there {are/were} #whole {x.s} {at}|#whole {x.s} {are/were} {at}|{A} counted #whole {x.s} {at})
    #a (of them|of the {x.s}|of these) {are/were} {yes}[ and the (rest|others) {are/were} {no}]
    (of the {x.s} {at}, #a {are/were} {yes} and|#a {x.s} {at} {are/were} {yes}, and) #b {are/were} {no}
    #b (of them|of the {x.s}) {are/were} {no}[ and the rest {are/were} {yes}]
  questions: |
    b: <many> [{x.s}|of them|of the {x.s}] {are/were} {no}
    b: <many> [{x.s}|of them] {are/were} not {yes}
    a: <many> [{x.s}|of them] {are/were} {yes}
    whole: <many> {x.s} {are/were} (there|{at})[ <all>]
    gap: <many> more [{x.s}] {are/were} {yes} than {no}

pool_together:
  weight: 4
  let: a = count; b = count; both = a + b
  facts: |
    {A} (<has>|{gain.ed}|brought) #a {x.s}
    {B} (<has>|{gain.ed}|brought) #b {x.s}
    {A} {has/had} #a {x.s} and {B} {has/had} #b
    {A.name} and {B.name} {have/had} #both {x.s} (<all>|between them)
  questions: |
    both: <many> {x.s} {do/did} they have[ <all>]
    both: (<many> {x.s} {are/were} there <all>|<find> the total number of {x.s}|together, how many {x.s} {do/did} they have)
    * both: if they put their {x.s} together, how many will there be
    a: <many> {x.s} ({does/did} {A.name} have|{are/were} {A.name}'s)
    b: <many> {x.s} ({does/did} {B.name} have|belong to {B.name})
  idle: "({A.name} {has/had} #n {x2.s}|{B.name} {has/had} #n {x2.s})"

three_did:
  weight: 3
  scene: deeds
  let: a = count; b = count; c = count; two = a + c; three = a + b + c
  facts: |
    {A} {do.ed} #a {x.s}
    {B} {do.ed} #b {x.s}
    {C} {do.ed} #c {x.s}
    {A} {do.ed} #a {x.s}, {B} {do.ed} #b[,] and {C} {do.ed} #c
    {A.name}, {B.name} and {C.name} {do.ed} #three {x.s} <all>
  questions: |
    three: <many> {x.s} did (they|the three of them|all three) {do}[ <all>]
    three: <find> the total number of {x.s} they {do.ed}
    two: <many> {x.s} did {A.name} and {C.name} {do}[ <all>]
    c: <many> {x.s} did {C.name} {do}

three_kinds:
  weight: 4
  scene: kinds
  let: a = count; b = count; c = count; two = a + b; three = a + b + c
  facts: |
    there {are/were} #three {kind.s} {at}: {x.s}, {x2.s} and {x3.s}
    (there {are/were}|{A} saw|{A} counted) #a {x.s}, #b {x2.s}[,] and #c {x3.s} {at}
    {at} there {are/were} #c {x3.s}, #a {x.s} and #b {x2.s}
    there {are/were} #a {x.s} and #b {x2.s}[ {at}]
    there {are/were} #a {x.s}[ {at}]
    there {are/were} #b {x2.s}
    there {are/were} #c {x3.s}
  questions: |
    three: <many> {kind.s} {are/were} (there|{at})[ <all>]
    three: <find> the total number of {kind.s}
    two: <many> {x.s} and {x2.s} {are/were} there[ <all>]
    c: <many> ({x3.s} {are/were} there|of the {kind.s} {are/were} {x3.s})
  idle: "there {are/were} #n (signs|lamps|gates|posters|bins) (nearby|outside)"

two_kinds:
  weight: 3
  let: a = count; b = count; both = a + b
  facts: |
    {A} {gain.ed} #both {kind.s}[ <all>], some {x.s} and some {x2.s}
    {A} {gain.ed} #a {x.s} and #b {x2.s}[ for the {event}| on {day}| yesterday]
    {A} {gain.ed} #a {x.s}
    {A} {gain.ed} #b {x2.s}
  questions: |
    both: <many> ({kind.s}|{x.s} and {x2.s}) did {A} {gain}[ <all>]
    both: <find> the total number of {kind.s} {A} {gain.ed}
    b: <many> {x2.s} did {A} {gain}
  idle: "{D.name} {gain.ed} #n ({x.s}|{x2.s})"

two_places:
  weight: 3
  let: b = count; gap = count; a = b + gap; both = a + b
  facts: |
    (there {are/were} #a {x.s}|#a {x.s} {are/were}|{A} put #a {x.s}) {where}
    (there {are/were} #b {x.s}|#b {x.s} {are/were}|{A} put #b {x.s}) {where2}
    (there {are/were}|{A} {has/had}|{A} found) #a {x.s} {where} and #b {where2}
    there {are/were} #gap (more {x.s} {where} than {where2}|<fewer> {x.s} {where2} than {where})
    there {are/were} #both {x.s} <all>, some {where} and the rest {where2}
  questions: |
    both: <many> {x.s} {are/were} there <all>
    a: <many> {x.s} {are/were} {where}
    b: <many> {x.s} {are/were} {where2}
    gap: <many> more {x.s} {are/were} {where} than {where2}
  idle: "there {are/were} #n {x2.s} ({where}|{where2})"

boys_and_girls:
  weight: 3
  let: b = count; gap = count; g = b + gap; kids = b + g; t = count; people = kids + t
  opening: "[(a school is holding a {event}|some classes went on a trip|it is sports day at school|the school choir is rehearsing)]"
  facts: |
    there {are/were} #kids (children|students|pupils)[ <all>]
    there {are/were} (#b boys and #g girls|#g girls and #b boys)
    (there {are/were} #b boys|#b of the children {are/were} boys)
    (there {are/were} #g girls|#g of the children {are/were} girls)
    there {are/were} #gap (more girls than boys|<fewer> boys than girls)
    there {are/were} #t (teachers|adults|parents)
  questions: |
    kids: <many> (children|students|pupils) {are/were} there[ <all>]
    b: <many> boys {are/were} there
    g: <many> girls {are/were} there
    gap: <many> more girls than boys {are/were} there
    people: <many> people {are/were} there <all>

firm_periods:
  weight: 3
  scene: firms
  let: b = 20..2500; gap = 10..900; a = b + gap; both = a + b; c = 20..3000
  facts: |
    (a|the) {firm} {do.ed} #a {x.s} (last week)
    the {firm} {do.ed} #b {x.s} this week
    (a|the) {firm} {do.ed} #a {x.s} last week and #b this week
    the {firm} {do.ed} #c {x2.s} this week
    the {firm} {do.ed} #gap (<fewer> {x.s} this week than last week|more {x.s} last week than this week)
    over the two weeks the {firm} {do.ed} #both {x.s}
  questions: |
    both: <many> {x.s} did (it|the {firm}) {do} (<all>|over the two weeks)
    gap: <many> (more {x.s} did it {do} last week than this week|<fewer> {x.s} did it {do} this week)
    a: <many> {x.s} did (it|the {firm}) {do} last week
    b: <many> {x.s} did (it|the {firm}) {do} this week

journey_legs:
  weight: 2.5
  scene: journeys
  ordered: true
  places: 1
  let: a = measure; b = measure; rest = measure; done = a + b; whole = done + rest
  facts: |
    ({A} (plans|wants|has) to {do} #whole {unit.s}[ in all]|{A.s} route is #whole {unit.s} long)
    {A} {do.ed} #a {unit.s} (in the morning and #b {unit.s} in the afternoon|on {day} and #b {unit.s} on {day2}|, took a break, and then {do.ed} #b more {unit.s})
    {A} [already] {do.ed} #done {unit.s}[ so far]
    {A} [still] has #rest {unit.s} (to go|left)
  questions: |
    done: (how far|<many> {unit.s}) did {A} {do} (so far|already)
    rest: (how much (farther|further)|<many> more {unit.s}) (does {A} (have|need) to|must {A}) (go|{do})
    rest: <many> {unit.s} (are left|remain)
    whole: (how long is the whole route|<many> {unit.s} is the whole journey)

stuff_total:
  weight: 2.5
  scene: stuffs
  places: 1
  let: b = measure; gap = measure; a = b + gap; both = a + b
  facts: |
    {A} {lose.ed} #a {unit.s} of {stuff} (yesterday)
    today {A} {lose.ed} #b {unit.s} of {stuff}
    {A} {lose.ed} #a {unit.s} of {stuff} yesterday and #b {unit.s} today
    over the two days {A} {lose.ed} #both {unit.s} of {stuff}
  questions: |
    both: (how much {stuff}|<many> {unit.s} [of {stuff}]) did {A} {lose} <all>
    gap: (how much more {stuff}|<many> more {unit.s} of {stuff}) did {A} {lose} yesterday than today
    b: (how much {stuff}|<many> {unit.s} [of {stuff}]) did {A} {lose} today
  idle: "{A} {lose.ed} #n {unit.s} of {stuff2}"

plain_sum:
  weight: 0.7
  let: a = count; b = count; sum = a + b
  facts: |
    (one number is #a and another is #b|two numbers are #a and #b)
    (the sum of two numbers is #sum and one of them is #a|a number plus #a (is|equals|makes) #sum|when #a is added to a number, the result is #sum)
  questions: |
    sum: <find> their (sum|total)
    b: <find> the (unknown|missing) number

think_of_a_number:
  weight: 0.7
  ordered: true
  let: x = 2..30; k = 2..9; d = 2..30; result = x * k + d
  facts: |
    ({A} thinks of a number, multiplies it by #k and adds #d|a number is multiplied by #k and then increased by #d)
    the (result|answer) is #result
  questions: "x: <find> the number"

average:
  weight: 1.2
  scene: deeds
  places: 1
  let: a = 5..99; b = 5..99; c = 5..99; mean = (a + b + c) / 3; three = a + b + c
  facts: |
    (over three days|in three weeks|on three tries) ~{A} {do.ed} #a, #b and #c {x.s}
    {A} {do.ed} #a {x.s} on {day}, #b on {day2} and #c on {day3}
  questions: |
    mean: <find> the (average|mean)[ number of {x.s}]
    mean: on average, how many {x.s} did {A} {do} each time
    three: <many> {x.s} did {A} {do} <all>

average_marks:
  weight: 0.7
  places: 2
  let: a = 50..100; b = 50..100; c = 50..100; d = 50..100; mean = (a + b + c + d) / 4
  facts: |
    {A} (scored|got) #a, #b, #c and #d (on|in) {A.his} (tests|quizzes|exams|math tests)
    {A.s} (marks|scores|grades) were #a, #b, #c[,] and #d
  questions: "mean: <find> {A.s} (average|mean)[ score]"
