# Two-step stories. An opening, which has no weight of its own, finds how many {x} {A} has: `held`.
# Each situation that `follows` it then does something with them.
from_groups:
  let: g = 2..12; e = 2..24; held = g * e
  facts: |
    {A} (had|has|{gain.ed}) #g {box2.s} of {x.s}
    (<each> {box2} {has/had} #e {x.s}|there {are/were} #e {x.s} in each {box2})
    {A} (had|has|{gain.ed}) #g {box2.s} (of #e {x.s}[ each]|with #e {x.s} in each)
  questions: "held: <many> {x.s} did {A} have <atfirst>"

from_two_days:
  let: a = count; b = count; held = a + b
  facts: |
    {A} {gain.ed} #a {x.s} (on {day} and #b [more] on {day2}|in the morning and #b [more] in the afternoon|last week and #b this week)
    {A} (had|has) #a {x.s} and (then {gain.ed}|got|was given) #b more
    {A} (had|has) #a {color} {x.s} and #b {color2} (ones|{x.s})
  questions: ""

from_leftovers:
  let: held = 4..96..2; out = count; start = held + out
  facts: |
    {A} (had|has|{gain.ed}) #start {x.s}
    {A} ({lose2.ed}|set aside|put away) #out[ of them]
    #out of them (were (ruined|no good|missing|damaged)|got lost)
  questions: ""

from_times:
  let: b = 2..20; k = 2..6; held = b * k
  facts: |
    {C.name} {has/had} #b {x.s}
    {A.name} {has/had} #k times as many [{x.s}] as {C.name}
  questions: ""

from_more:
  let: b = count; d = count; held = b + d
  facts: |
    {C.name} {has/had} #b {x.s}
    ({A.name} {has/had} #d more [{x.s}] than {C.name}|{C.name} {has/had} #d <fewer> than {A.name})
  questions: ""

from_days:
  let: e = 2..20; t = 2..12; held = e * t
  facts: "{A} {gain.ed} #e {x.s} <per> {period} for #t {period.s}"
  questions: ""

then_lose:
  follows: from_groups from_two_days from_times from_more from_days
  weight: 4
  ordered: true
  let: gone = 2..30; left = held - gone
  vague: gone
  facts: |
    <then>{A.name} {lose.ed} #gone[ {x.s}| of the {x.s}]
    {A.name} has #left {x.s} left
  questions: |
    left: <many> {x.s} does {A.name} (have left|have now|still have)
    left: <many> does {A.name} have left
    gone: <many> {x.s} did {A.name} {lose}
  idle: "<elsewhere>"

then_gain:
  follows: from_groups from_times from_days
  weight: 1.5
  ordered: true
  let: got = 2..40; end = held + got
  vague: got
  facts: |
    <then>({A.name} (got|found|bought) #got more[ {x.s}]|{B.name} gave {A.name} #got more[ {x.s}])
    now {A.name} has #end {x.s}
  questions: |
    end: <many> {x.s} does {A.name} have (now|<all>)
    end: <many> does {A.name} have now
    got: <many> more {x.s} did {A.name} get
  idle: "<elsewhere>"

then_share:
  follows: from_groups from_two_days from_leftovers
  weight: 3.5
  ordered: true
  let: pals = 2..9; each = held / pals
  facts: |
    <then>{A} (shared|divided|split) (all the {x.s} {A.he} had|the {x.s} {A.he} now had|the {x.s}) <equally> among #pals {pal.s}
    <then>{A} gave away all the {x.s} {A.he} had, #each to each {pal}
  questions: |
    each: <many> [{x.s}] (did|does) each {pal} (get|receive)
    pals: <many> {pal.s} (got {x.s}|were there)
  idle: "<elsewhere>"

then_pack:
  follows: from_two_days from_leftovers from_days
  weight: 3
  ordered: true
  let: size = 2..9; packs = held / size
  facts: |
    <then>{A} (put|packed|sorted) the {x.s} [{A.he} had] into {box.s} (of #size|with #size in each)
    <then>{A} (put|packed|sorted) the {x.s} [{A.he} had] equally into #packs {box.s}
  questions: |
    packs: <many> {box.s} (did {A} (fill|need|use)|could {A} make|were there)
    size: <many> {x.s} (were|went) in each {box}
  idle: "<elsewhere>"

pack_the_rest:
  weight: 2
  ordered: true
  let: size = 2..12; packs = 2..12; out = count; start = size * packs + out
  facts: |
    {A} (had|has|{gain.ed}) #start {x.s}
    {A} ({lose.ed}|kept|set aside) #out[ of them]
    {A} (put|packed|divided) the (rest|remaining {x.s}|others) into {box.s} (of #size|with #size in each)
    {A} (put|packed|divided) the (rest|remaining {x.s}|others) equally into #packs {box.s}
    the rest filled #packs {box.s} of #size[ each]
  questions: |
    packs: <many> {box.s} (did {A} (fill|need|use)|could {A} make)
    size: <many> {x.s} (were|went) in each {box}
    start: <hadfirst>

then_sell:
  follows: from_groups from_two_days from_leftovers
  weight: 2.5
  ordered: true
  places: 2
  let: p = 2..15; takings = held * p
  facts: |
    <then>{A} sold (all the {x.s} {A.he} had|every {x} {A.he} had) (for|at) $#p (each|apiece|per {x})
    {A} (made|earned|took in) $#takings by selling all the {x.s} {A.he} had at one price
  questions: |
    takings: <much> did {A} (make|earn|get|receive)
    p: (how much did {A} charge for each {x}|<find> the price of one {x})

then_fraction:
  follows: from_groups from_two_days
  weight: 1
  ordered: true
  let: f = fraction; gone = held * f; left = held - gone
  facts: "<then>{A} {lose.ed} #f of (them|the {x.s}|all {A.his} {x.s})"
  questions: |
    gone: <many> {x.s} did {A} {lose}
    left: <hasleft>

give_each:
  weight: 2.5
  ordered: true
  let: g = 2..12; e = 2..12; left = count; gone = g * e; start = gone + left
  vague: start
  facts: |
    {A} (had|has|{gain.ed}) #start {x.s}
    {A} gave #e[ {x.s}] (to each of|each to) [{A.his}] #g {pal.s}
    {A} gave each of #g {pal.s} #e {x.s}
    {A} gave the same number to each of #g {pal.s}
    {A} gave #e to each {pal}
    {A} (had #left [{x.s}] left[ over]|kept the last #left)
  questions: |
    left: <hasleft>
    gone: <many> {x.s} did {A} give away[ <all>]
    start: <hadfirst>
    e: <many> {x.s} did each {pal} get
    g: <many> {pal.s} got {x.s}

finish_at_a_rate:
  weight: 2
  scene: deeds
  ordered: true
  let: e = 2..20; t = 2..12; done = count; rest = e * t; goal = done + rest
  facts: |
    {A} (has|needs|wants) to {do} #goal {x.s}
    {A} already {do.ed} #done[ of them]
    from now on ~{A} will {do} #e {x.s} <per> day
    {A} (has #t days to finish the rest|will finish the rest in #t days)
  questions: |
    t: <many> [more] days (will it take to finish|does {A} need[ for the rest])
    e: <many> {x.s} (must|should) {A} {do} <per> day
    rest: <many> {x.s} does {A} still have to {do}

shared_cost_of_a_gift:
  held_out: true
  weight: 1
  scene: goods
  places: 2
  ordered: true
  let: a = price; b = price; g = 2..6; bill = a + b; each = bill / g
  facts: |
    #g {pal.s} club together to buy presents
    they choose {x.a} at $#a and {x2.a} at $#b
  questions: |
    each: how much does each of them pay if they split the cost evenly
    bill: what do the presents come to
