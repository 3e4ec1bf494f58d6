# The same few structures in other grammatical dress: subordinate clauses, the future, ordinals, bare sums.
after_losing:
  weight: 2.5
  ordered: true
  let: out = count; left = count; start = out + left
  vague: start
  facts: |
    {A} (had|{gain.ed}) #start {x.s}
    after {A} {lose.ed} #out[ of them| {x.s}], {A} had #left [{x.s}] (left|remaining)
    {A} (has|had) #left {x.s} left after (giving away|selling|losing|using|donating) #out
    {A} {lose.ed} (a few|some|several), (leaving|which left) {A.him} with #left
    {A} (decides to|is going to|wants to|will) {lose} #out[ of them]
  questions: |
    start: (<hadfirst>|<many> {x.s} did {A} have before)
    out: <many> {x.s} did {A} {lose}
    left: <many> {x.s} will {A} have (left|then)
    left: <many> {x.s} (will|would) {A} have (after (giving away|selling|losing|using)|if {A.he} {lose.ed}) #out[ of them]
  idle: <elsewhere>

after_gaining:
  weight: 2
  ordered: true
  let: start = count; more = count; end = start + more
  vague: start
  facts: |
    {A} (had|has|starts with) #start {x.s}
    after {A} {gain.ed} #more more, {A} had #end[ {x.s}]
    {A} has #end {x.s} after (buying|finding|getting|receiving) #more more
    {A} {gain.ed} (a few|some|several) more, (bringing the total to|which made|and ended up with) #end
    {A} (is going to|will|plans to) {gain} #more more
  questions: |
    start: (<hadfirst>|<many> {x.s} did {A} have before)
    more: <many> {x.s} did {A} {gain}
    end: <many> {x.s} will {A} have (then|<all>)
    end: <many> {x.s} (will|would) {A} have (after (buying|finding|getting)|if {A.he} {gain.ed}) #more more
  idle: <elsewhere>

work_adds:
  weight: 2
  scene: tasks
  ordered: true
  let: start = count; a = count; b = count; added = a + b; end = start + added
  vague: start
  facts: |
    there are [currently] #start {x.s} {at}
    {who} (will|are going to) {do} #a [more] {x.s} today and #b [more] tomorrow
    {who} (will|are going to|have to) {do} #added more {x.s}[ this week]
    (when they are done|afterwards|in the end) there will be #end {x.s}[ {at}]
  questions: |
    end: <many> {x.s} will (there be|be {at}) (when they (finish|are done)|in the end|then)
    added: <many> {x.s} will {who} {do}[ <all>]
    start: <many> {x.s} are {at} (now|at the moment)
  idle: "there are #n (benches|signs|lamps) nearby"

work_removes:
  weight: 1.5
  scene: tasks
  ordered: true
  let: out = count; left = count; start = out + left
  vague: start out
  facts: |
    there were #start {x.s} {at}
    <then>{who} {undo.ed} #out[ of them| {x.s}]
    (now there are|there are now) #left {x.s}[ {at}]
  questions: |
    left: <many> {x.s} (are left|remain|are {at} now)
    out: <many> {x.s} did {who} {undo}
    start: <many> {x.s} were {at} <atfirst>

first_and_second:
  weight: 3.5
  scene: series
  let: b = count; gap = count; a = b + gap; both = a + b; c = count
  facts: |
    the first {x} [of the {whole}] {has/had} #a {unit.s}
    the second {x} {has/had} #b {unit.s}
    the first {x} of (a|the) {whole} {has/had} #a {unit.s} and the second {has/had} #b
    the third {x} {has/had} #c {unit.s}
    (the first {x} {has/had} #gap more {unit.s} than the second|the second {x} {has/had} #gap <fewer> {unit.s} than the first)
    the first and second {x.s} {have/had} #both {unit.s} <all>
  questions: |
    a: <many> {unit.s} ({does/did} the first {x} have|{are/were} in the first {x})
    b: <many> {unit.s} ({does/did} the second {x} have|{are/were} in the second {x})
    gap: <many> (more {unit.s} {does/did} the first {x} have than the second|<fewer> {unit.s} {does/did} the second {x} have than the first)
    both: <many> {unit.s} {do/did} the first and second {x.s} have[ <all>]

contest:
  weight: 2
  scene: contests
  let: b = count; gap = count; a = b + gap; gap2 = count; c = a + gap2; both = a + b
  facts: |
    (a|the) {x} {do.ed} #a {unit.s}
    the {x2} {do.ed} #b {unit.s}
    the {x3} {do.ed} #c {unit.s}
    (the {x} {do.ed} #gap {unit.s} (farther|more) than the {x2}|the {x2} {do.ed} #gap {unit.s} less than the {x})
    (the {x3} {do.ed} #gap2 {unit.s} (farther|more) than the {x}|the {x} {do.ed} #gap2 {unit.s} less than the {x3})
  questions: |
    a: how far did the {x} {do}
    b: how far did the {x2} {do}
    c: how far did the {x3} {do}
    gap: how much (farther|further) did the {x} {do} than the {x2}
    gap2: how much (farther|further) did the {x3} {do} than the {x}
    both: how far did the {x} and the {x2} {do} <all>

did_and_did:
  weight: 3
  let: out = count; gap = count; got = out + gap; got2 = count; out2 = count; gone = out + out2; new = got + got2
  ordered: true
  facts: |
    {A} {gain.ed} #got {x.s} and #got2 {x2.s}
    {A} {gain.ed} #got {x.s}
    {A} {gain.ed} #got2 {x2.s}
    {A} {lose.ed} (#out {x.s} and #out2 {x2.s}|#out2 {x2.s} and #out {x.s})
    {A} {lose.ed} #out {x.s}
    {A} {lose.ed} #out2 {x2.s}
  questions: |
    gap: <many> more {x.s} did {A} {gain} than ({lose}|{A.he} {lose.ed})
    gap: <many> of (the|these) {x.s} does {A} still have
    gone: <many> {kind.s} did {A} {lose}[ <all>]
    new: <many> {kind.s} did {A} {gain}[ <all>]

both_lose:
  weight: 2
  ordered: true
  let: out = count; left = count; a = out + left; b = count; both = left + b; gap = b - left; had = a + b
  facts: |
    {A} (had|{gain.ed}) #a {x.s} (and|while) {B} (had|{gain.ed}) #b[ {x.s}]
    {A} had #a {x.s}
    {B} had #b {x.s}
    <then>{A.name} {lose.ed} #out[ {x.s}| of {A.his} {x.s}]
  questions: |
    left: <many> {x.s} does {A.name} have (left|now)
    both: <many> {x.s} do (they|{A.name} and {B.name}) have (left|now)[ <all>]
    gap: <many> more {x.s} does {B.name} have than {A.name} now
    had: <many> {x.s} did they have <all> <atfirst>

three_events:
  weight: 1.5
  ordered: true
  let: a = count; kept = count; start = a + kept; b = count; c = count; end = start - a + b + c
  vague: start a b c
  facts: |
    {A} (had|has) #start {x.s}
    {A} {lose.ed} #a[ of them]
    <then>{A} {gain.ed} #b more
    <then>{A.s} {kin} gave {A.him} (#c more|#c {x.s})
    now {A.name} has #end[ {x.s}]
  questions: |
    end: <many> {x.s} does {A.name} have (now|in the end)
    start: <many> {x.s} did {A.name} have <atfirst>
    a: <many> {x.s} did {A.name} {lose}

two_daily_amounts:
  weight: 2.5
  scene: deeds
  let: b = 2..20; gap = 2..15; a = b + gap; t = 2..12; xs = a * t; ys = b * t; both = (a + b) * t; day = a + b
  facts: |
    <each> day {A} (will|has to|likes to) {do} (#a {x.s} and #b {x2.s}|#b {x2.s} and #a {x.s})
    {A} {do.ed} #a {x.s} (a|per|each) day
    {A} {do.ed} #b {x2.s} (a|per|each) day
    {A} (does|did) this for #t days
  questions: |
    xs: <many> {x.s} (will|did) {A} {do} (in|over) #t days
    ys: <many> {x2.s} (will|did) {A} {do} (in|over) #t days
    xs: <many> {x.s} is that over all those days
    both: <many> {x.s} and {x2.s} will {A} {do} in #t days
    gap: <many> more {x.s} than {x2.s} is that (each|per) day
    t: <many> days (does|will) it take {A.him} to {do} #xs {x.s}

rides:
  weight: 1.5
  let: a = 2..9; b = 2..9; e = 2..12; goes = a + b; total = goes * e
  facts: |
    at the (fair|carnival|theme park) ~{A} (rode|went on) the (carousel|roller coaster|big wheel) #a times and the (ghost train|water slide|swings) #b times
    {A} went on #goes rides
    (each|every) ride (cost|costs|took) #e (tickets)
    {A} used #total tickets[ <all>]
  questions: |
    total: <many> tickets did {A} (use|need|spend)
    goes: <many> (rides did {A} go on|times did {A} ride)[ <all>]
    e: <many> tickets did each ride cost

all_but:
  weight: 2
  ordered: true
  let: out = 2..12; good = 2..15; whole = out + good; p = 2..15; takings = good * p
  facts: |
    {A} (had|has) #whole {x.s} to sell
    (#out of them (did not sell|were unsold|were damaged and could not be sold, but the rest were bought)|{A} sold all but #out[ of them])
    (each {x} sold for|{A} charged) $#p[ apiece]
  questions: |
    takings: <much> did {A} (make|earn)
    good: <many> {x.s} did {A} sell

points_each:
  weight: 1.5
  scene: prizes
  let: e = 2..15; a = 2..12; b = 2..12; g = a + b; total = g * e
  facts: |
    (each {x} (is worth|earns|gives)|for every {x} {A} gets) #e points
    {A} {do} #a {x.s} in the first (round|half|game) and #b in the second
    {A} {do} #g {x.s}
    {A} (scored|got|finished with) #total points
  questions: |
    total: (<many> points did {A} (score|get|earn)|what is {A.s} [total] score)
    g: <many> {x.s} (was that|does that take)
    e: <many> points is each {x} worth

free_places:
  weight: 1.5
  scene: arrays
  ordered: true
  let: g = 2..15; e = 4..30; total = g * e; taken = count; free = total - taken
  facts: |
    the {at} has room for #total {x.s}
    the {at} has #g {box.s}, each with room for #e {x.s}
    (it already has|so far there are) #taken {x.s}
  questions: "free: <many> more {x.s} (can it take|will fit|is there room for)"

grouped_after_change:
  weight: 1.5
  scene: crowds
  ordered: true
  let: e = 2..9; g = 2..12; out = 2..20; start = e * g + out
  facts: |
    there were #start {x.s} {at}
    <then>#out [of them] {go.ed}
    the (rest|others) (formed|split into|were put into) groups of #e
    the (rest|others) (formed|split into) #g equal groups
  questions: |
    g: <many> groups were there
    e: <many> {x.s} were in each group
    start: <many> {x.s} were there <atfirst>

price_list:
  weight: 1.5
  scene: goods
  places: 2
  let: a = price; b = price; c = price; two = a + c; three = a + b + c
  facts: |
    {A} (bought {x.a} for $#a, {x2.a} for $#b[,] and {x3.a} for $#c|spent $#a on {x.a}, $#b on {x2.a} and $#c on {x3.a})
    {A} bought {x.a} for $#a
    {A} paid $#b for {x2.a}
    {A} spent $#c on {x3.a}
    the {x}, the {x2} and the {x3} came to $#three
  questions: |
    three: (<much> did {A} <paid> <all>|<find> the total cost)
    two: <much> did {A} spend on the {x} and the {x3}
    b: how much did the {x2} cost

bare_sums:
  weight: 0.6
  let: b = count; gap = count; a = b + gap; sum = a + b; product = a * b
  questions: |
    sum: what is (#a plus #b|the sum of #a and #b|#b more than #a|#b added to #a)
    gap: what is (#a minus #b|the difference between #a and #b|#b less than #a|#b subtracted from #a|#a take away #b)
    gap: what must be added to #b to (get|make) #a
    product: what is (#a times #b|the product of #a and #b|#a multiplied by #b)
    a: (what is #product divided by #b|how many times does #b go into #product|what number times #b is #product)

bare_shares:
  weight: 0.6
  places: 1
  let: whole = 10..400..10; r = percent; f = fraction; part = whole * r; piece = whole * f
  questions: |
    part: (what is|find|calculate) #r of #whole
    piece: (what is|find|calculate) #f of #whole
    r: (what (percent|percentage) of #whole is #part|#part is what percent of #whole)
    whole: (#part is #r of what number|#r of what number is #part)

bare_units:
  weight: 0.6
  let: big = 2..20; m = big * 60; h = big * 24; d = big * 7; i = big * 12; c = big * 100; k = big * 1000
  questions: |
    m: how many (minutes are [there] in #big hours|seconds are [there] in #big minutes)
    h: how many hours are [there] in #big days
    d: how many days are [there] in #big weeks
    i: how many (inches are [there] in #big feet|months are [there] in #big years)
    c: how many (centimeters are [there] in #big meters|cents are [there] in #big dollars)
    k: how many (meters are [there] in #big kilometers|grams are [there] in #big kilograms|milliliters are [there] in #big liters)
