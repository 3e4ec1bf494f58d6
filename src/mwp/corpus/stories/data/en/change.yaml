# Amounts that grow and shrink.
lose:
  weight: 5
  ordered: true
  let: out = count; left = count; start = out + left; gap = start - left
  vague: start out
  facts: |
    <first>{A} (had|had|has|had|{gain.ed}|started with) #start {x.s}
    there were #start {x.s} (in {A.s} {box}|{where})
    {A} (had|has|kept) #start {x.s} (in {A.his} {box}|{where}|for the {event})
    * {A.s} {box} (held|contained) #start {x.s}
    <then>{A} {lose.ed} #out[ of them| {x.s}| of the {x.s}| of {A.his} {x.s}]
    <then>{A} gave #out[ of them| {x.s}] to ({B.name}|{A.his} {kin}|{A.his} friends)
    <then><away> #out {x.s}
    <then>({B.name}|{A.s} {kin}) (took|borrowed|took away) #out (of them|of the {x.s}|{x.s} from {A.him})
    <then>#out (of them|of the {x.s}|{x.s}) (were lost|went missing|got ruined|were given away|were stolen|were taken|were sold|were thrown out)
    <then>{A} (gives away|loses|sells|uses|shares) #out[ of them| {x.s}]
    * <then>{A} (parted with|got rid of|handed over) #out[ of them| {x.s}]
    (<nowhas> [only] #left {x.s}|{A} {has/had} #left {x.s} left)
    (now ~|)(there {are/were} |there {are/were} only |only |)#left {x.s} (left|remaining)
    {A} (still {has/had} #left[ {x.s}]|{is/was} left with #left {x.s}|{has/had} #left left)
    * #left of the {x.s} remain
  questions: |
    left: <hasleft>
    left: <many> ({are/were} left|<have> left|remain|{x.s} does {A} have now)
    * left: <find> the number of {x.s} (remaining|that {A} has left)
    start: <hadfirst>
    start: (<find> the number of {x.s} {A} had|how many did {A} have) <atfirst>
    gap: <many> (fewer|less) {x.s} does {A} have now than <atfirst>
    gap: <many> {x.s} (are gone|does {A} no longer have)
  idle: "<elsewhere>"

lose_asked:
  weight: 3
  ordered: true
  let: out = count; left = count; start = out + left
  vague: start out
  facts: |
    <first>{A} (had|had|has|{gain.ed}) #start {x.s}[ {where}]
    <then>{A} {lose.ed} #out[ of them| {x.s}]
    (<nowhas>|{A} still has) #left[ {x.s}][ left]
    (now ~|)(there {are/were}|only) #left {x.s} (left|remaining)
    * {A} counted what was left and found #left {x.s}
  questions: |
    out: <many> {x.s} did {A} {lose}
    out: <many> (did {A} {lose}|of the {x.s} did {A} {lose})
    out: <find> the number of {x.s} [that] {A} {lose.ed}
    start: <many> {x.s} did {A} have (<atfirst>|before {A} {lose.ed} any)
    left: <hasleft>
  idle: "<elsewhere>"

give:
  weight: 3
  ordered: true
  let: out = count; left = count; start = out + left; his = count; after = his + out
  vague: start out
  facts: |
    <first>{A} (had|has) #start {x.s}
    {B} (had|has|already had) #his {x.s}
    {A} (had #start {x.s} (and|while) {B} had #his|has #start {x.s} (and|while) {B} has #his)[ {x.s}]
    <then>{A.name} (gave|gives|handed|passed|lent|sold|sent) (#out {x.s} to {B.name}|{B.name} #out[ {x.s}])
    <then>{B.name} (got|received|took|borrowed|bought|won) #out {x.s} from {A.name}
    * <then>{B.name} was given #out {x.s} by {A.name}
    {A.name} ((now has|has) #left {x.s} left|is left with #left {x.s})
    now {B.name} has #after {x.s}
  questions: |
    left: <many> {x.s} does {A.name} have (now|left)
    after: <many> {x.s} does {B.name} (have now|end up with|have <all> now)
    out: <many> {x.s} did ({A.name} give [to] {B.name}|{B.name} (get|receive) from {A.name})
    start: <many> {x.s} did {A.name} have <atfirst>
    his: <many> {x.s} did {B.name} have <atfirst>
  idle: "<elsewhere>"

gain:
  weight: 5
  ordered: true
  let: start = count; more = count; end = start + more
  vague: start more
  facts: |
    <first>{A} (had|had|has|already had|started with) #start {x.s}[ {where}| at home]
    * {A} began the week with #start {x.s}
    <then>{A} {gain.ed} #more (more|more {x.s}|{x.s}|new {x.s}|extra {x.s}|more {x.s} (on {day}|for the {event}))
    <then>({B.name}|{A.s} {kin}) (gave|gives|brought|bought|sent|handed) {A.him} #more (more|more {x.s}|{x.s})
    <then>{A} (got|received|gets|took|borrowed) #more [more] {x.s} from ({B.name}|{A.his} {kin})
    <then>{A} (buys|finds|gets|adds|was given) #more more[ {x.s}]
    * for {A.s} birthday ~{A} was given #more more {x.s}
    <nowhas> [a total of] #end[ {x.s}]
    (this|that) brought {A.s} total to #end[ {x.s}]
  questions: |
    end: <hasnow>
    end: (<find> the total number of {x.s} {A} has now|how many does {A} have (now|<all>))
    start: <hadfirst>
    start: <many> {x.s} did {A} (already have|have before)
    more: <many> [more|new] {x.s} did {A} (get|gain|add)
    more: <many> {x.s} (were added|did {A} get)
    * more: by how many did the number of {A.s} {x.s} (grow|go up)
  idle: "<elsewhere>"

gain_and_lose:
  weight: 6
  ordered: true
  let: out = count; kept = count; more = count; start = out + kept; end = start + more - out
  vague: start more out
  facts: &gain_and_lose |
    <first>{A} (had|has|had|started with) #start {x.s}[ {where}]
    <then>{A} {lose.ed} #out[ of them| {x.s}| of the old ones]
    <then>{A} {gain.ed} #more (more|more {x.s}|new {x.s}|new ones|{x.s})
    {A} {gain.ed} #more more (and|but|and then|but later) {lose.ed} #out[ {x.s}]
    {A} {lose.ed} #out[ {x.s}] (and|but|and then) {gain.ed} #more (more|new ones)
    <nowhas> #end {x.s}
  questions: |
    end: <hasnow>
    end: <hasleft>
    * end: <find> the number of {x.s} {A} has after all this
    start: <hadfirst>
    out: <many> {x.s} did {A} {lose}
    more: <many> [new] {x.s} did {A} {gain}
  idle: "<elsewhere>"

gained_more_than_lost:
  weight: 2
  ordered: true
  let: kept = count; out = count; gap = count; start = kept + out; more = out + gap; end = start + more - out
  also: end = start + gap
  vague: start more out
  facts: *gain_and_lose
  questions: |
    gap: <many> more {x.s} did {A} {gain} than ({A.he} {lose.ed}|{lose})
    gap: <many> <fewer> {x.s} did {A} {lose} than ({A.he} {gain.ed}|{gain})
    gap: <many> more {x.s} does {A} have now than <atfirst>
    end: <hasnow>

lost_more_than_gained:
  weight: 2
  ordered: true
  let: more = count; gap = count; kept = count; out = more + gap; start = kept + out; end = start + more - out
  also: start = end + gap
  vague: start more out
  facts: *gain_and_lose
  questions: |
    gap: <many> more {x.s} did {A} {lose} than ({A.he} {gain.ed}|{gain})
    gap: <many> <fewer> {x.s} did {A} {gain} than ({A.he} {lose.ed}|{lose})
    gap: <many> <fewer> {x.s} does {A} have now than <atfirst>
    end: <hasleft>

lose_twice:
  weight: 5
  ordered: true
  let: b = count; gap = count; a = b + gap; left = count; gone = a + b; start = left + gone
  vague: start a b
  facts: |
    <first>{A} (had|has|{gain.ed}) #start {x.s}
    {A} {lose.ed} #a[ {x.s}| of them] on {day}
    on {day} {A} {lose.ed} #a[ {x.s}]
    {A} {lose.ed} #b [more|{x.s}] on {day2}
    on {day2} {A} {lose.ed} #b [more|{x.s}]
    {A} {lose.ed} #a[ {x.s}] on {day} and #b[ more] on {day2}
    ({A} has|{A} still has|now {A} has) #left {x.s} left
  questions: |
    left: <hasleft>
    left: <many> {x.s} does {A} have (now|after that)
    gone: <many> {x.s} did {A} {lose} (<all>|on the two days|on {day} and {day2})
    * gone: <find> the total number of {x.s} {A} {lose.ed}
    start: <hadfirst>
    b: <many> {x.s} did {A} {lose} on {day2}
    gap: <many> (more {x.s} did {A} {lose} on {day} than on {day2}|<fewer> {x.s} did {A} {lose} on {day2} than on {day})
  idle: "<elsewhere>"

give_to_two:
  weight: 3
  ordered: true
  let: a = count; gap = count; b = a + gap; left = count; gone = a + b; start = left + gone
  vague: start a b
  facts: |
    <first>{A} (had|has|{gain.ed}) #start {x.s}
    {A} gave (#a[ {x.s}| of them] to {B.name}|{B.name} #a[ {x.s}])
    <then>{A} gave (#b[ {x.s}] to {C.name}|{C.name} #b[ {x.s}])
    {A} (gave|gives|handed) #a[ {x.s}] to {B.name} and #b to {C.name}
    * {B.name} got #a of them and {C.name} got #b
    {A} (kept the remaining #left|had #left left|now has #left {x.s}|was left with #left)
  questions: |
    left: <many> {x.s} (does {A.name} (have left|still have|have now)|did {A.name} keep)
    gone: <many> {x.s} did {A.name} give (away|away <all>|to {B.name} and {C.name})
    start: <many> {x.s} did {A.name} have <atfirst>
    a: <many> {x.s} did ({B.name} (get|receive)|{A.name} give [to] {B.name})
    gap: <many> more {x.s} did ({C.name} get than {B.name}|{A.name} give to {C.name} than to {B.name})
  idle: "<elsewhere>"

lose_two_ways:
  weight: 2.5
  ordered: true
  let: b = count; gap = count; a = b + gap; left = count; start = left + a + b
  vague: start a b
  facts: |
    <first>{A} (had|has|{gain.ed}) #start {x.s}
    {A} {lose.ed} #a[ {x.s}| of them]
    <then>{A} {lose2.ed} #b[ {x.s}| of them]
    {A} {lose.ed} #a[ {x.s}| of them] and {lose2.ed} #b
    {A} (has|had) #left {x.s} left
  questions: |
    left: <hasleft>
    start: <hadfirst>
    b: <many> {x.s} did {A} {lose2}
    gap: <many> more {x.s} did {A} {lose} than ({lose2}|{A.he} {lose2.ed})

gain_twice:
  weight: 3
  ordered: true
  let: start = count; b = count; gap = count; a = b + gap; got = a + b; end = start + got
  vague: start a b
  facts: |
    <first>{A} (had|has|already had) #start {x.s}
    ({B.name} gave {A.him} #a [more] {x.s}|{A} (got|received) #a[ {x.s}] from {B.name})
    <then>({C.name} gave {A.him} #b[ more| {x.s}]|{A} (got|received) #b [more] from {C.name})
    {A} (got|received|bought) #a {x.s} from {B.name} and #b from {C.name}
    now {A.name} has #end {x.s}
  questions: |
    end: <many> {x.s} does {A.name} have (now|<all>|in the end)
    got: <many> {x.s} (did {A.name} (get|receive)|was {A.name} given|did {B.name} and {C.name} give {A.name})[ <all>]
    start: <many> {x.s} did {A.name} have <atfirst>
    b: <many> {x.s} (did {C.name} give {A.name}|came from {C.name})
    gap: <many> more {x.s} did {A.name} get from {B.name} than from {C.name}
  idle: "<elsewhere>"

two_items_change:
  weight: 5
  ordered: true
  let: >-
    out2 = count; gap = count; out = out2 + gap; left = count; left2 = count; a = out + left; b = out2 + left2;
    gone = out + out2; both = left + left2; had = a + b
  vague: out out2
  facts: |
    <first>{A} (had|has|{gain.ed}) #a {x.s} and #b {x2.s}
    {A} had #a {x.s}[ {where}]
    {A} had #b {x2.s}
    <then>{A} {lose.ed} #out {x.s} and #out2 {x2.s}
    <then>{A} {lose.ed} #out2 {x2.s} and #out {x.s}
    {A} {lose.ed} #out (of the {x.s}|{x.s})
    {A} [also] {lose.ed} #out2 (of the {x2.s}|{x2.s})
    now {A} has #left {x.s} and #left2 {x2.s}[ left]
    {A} has #left {x.s} left
    {A} has #left2 {x2.s} left
  questions: |
    left: <hasleft>
    left2: <many> {x2.s} (<have> (left|now)|{are/were} left|does {A} still have)
    out: <many> {x.s} did {A} {lose}
    out2: <many> {x2.s} did {A} {lose}
    gone: <many> ({kind.s}|{x.s} and {x2.s}) did {A} {lose}[ <all>]
    both: <many> ({kind.s}|{x.s} and {x2.s}) <have> left[ <all>]
    gap: <many> more {x.s} than {x2.s} did {A} {lose}
    had: <many> ({kind.s}|{x.s} and {x2.s}) did {A} have <atfirst>
    b: <many> {x2.s} did {A} have <atfirst>

two_items_one_grows:
  weight: 3
  ordered: true
  let: a = count; b = count; more = count; end = a + more; gap = end - b; both = end + b
  vague: more
  facts: |
    <first>{A} (had|has) (#a {x.s} and #b {x2.s}|#b {x2.s} and #a {x.s})
    {A} had #a {x.s}
    {A} {has/had} #b {x2.s}
    <then>{A} {gain.ed} #more (more|new) {x.s}
    <then>{A.s} {kin} gave {A.him} #more more {x.s}
    now {A} has #end {x.s}
  questions: |
    end: <hasnow>
    gap: <many> (more {x.s} than {x2.s}|<fewer> {x2.s} than {x.s}) does {A} have now
    both: <many> ({kind.s}|{x.s} and {x2.s}) does {A} have (now|<all> now)
    more: <many> [new] {x.s} did {A} get

two_items_one_shrinks:
  weight: 2
  ordered: true
  let: left = count; gap = count; b = left + gap; out = count; a = left + out; both = left + b
  vague: out
  facts: |
    <first>{A} (had|has) (#a {x.s} and #b {x2.s}|#b {x2.s} and #a {x.s})
    {A} had #a {x.s}
    {A} {has/had} #b {x2.s}
    <then>{A} {lose.ed} #out [of the] {x.s}
    now {A} has #left {x.s}
  questions: |
    left: <hasleft>
    gap: <many> (more {x2.s} than {x.s}|<fewer> {x.s} than {x2.s}) does {A} have (now|left)
    both: <many> ({kind.s}|{x.s} and {x2.s}) does {A} have (now|left)
    out: <many> {x.s} (are gone|does {A} no longer have)

put_and_take:
  weight: 3
  ordered: true
  let: start = count; more = count; end = start + more; b = count; more2 = count; end2 = b + more2; added = more + more2
  vague: start more
  facts: |
    there (were|are) #start {x.s} {where}
    there (were|are) #start {x.s} and #b {x2.s} {where}
    #start {x.s} (were|are) [already] {where}
    there were #b {x2.s} {where}
    {A} (put|placed|puts) #more more {x.s} (there|{where})
    {A} added #more[ more] {x.s}
    {A} added #more {x.s} and #more2 {x2.s}
    {A} put #more2 more {x2.s} {where}
    (now there are #end {x.s}|there are now #end {x.s})[ {where}]
    now there are #end {x.s} and #end2 {x2.s} {where}
  questions: |
    end: <many> {x.s} are (there now|{where} now|now {where}|there <all>)
    more: <many> {x.s} (did {A} (add|put {where})|were added)
    start: <many> {x.s} were (there|{where}) <atfirst>
    added: <many> ({kind.s}|{x.s} and {x2.s}) did {A} add <all>

arrive:
  weight: 3
  scene: crowds
  ordered: true
  let: start = count; more = count; end = start + more; gap = start - more
  vague: start more
  facts: |
    <first>there were #start {x.s} {at}
    #start {x.s} (were|are) (already|waiting|resting|) {at}
    * {A} counted #start {x.s} {at}
    <then>#more (more|more {x.s}|other {x.s}|new {x.s}) {come.ed}
    (soon|a little later|at noon|after a while) ~#more more {x.s} {come.ed}
    <then>they were joined by #more more[ {x.s}]
    (now there are|there are now|that made|in the end there were) #end {x.s}[ {at}]
  questions: |
    end: <many> {x.s} (are|were) (there now|{at} now|{at} <all>|there <all>)
    end: <find> the [total] number of {x.s} {at} now
    more: <many> [more] {x.s} {come.ed}
    start: <many> {x.s} were (there|{at}) <atfirst>
    gap: <many> more {x.s} were {at} <atfirst> than {come.ed} later
  idle: "#n {x2.s} (passed by|were nearby|were somewhere else)"

depart:
  weight: 3
  scene: crowds
  ordered: true
  let: out = count; left = count; start = out + left
  vague: start out
  facts: |
    <first>there were #start {x.s} {at}
    #start {x.s} (were|are) {at}
    <then>#out (of them|{x.s}|of the {x.s}) {go.ed}
    * (before long|by evening) ~#out of them had gone
    (#left {x.s} (stayed|remained|are still {at})|now there are #left {x.s}[ left| {at}])
  questions: |
    left: <many> {x.s} (are left|are still {at}|remain|stayed|are {at} now|were left {at}|did not {go})
    left: <many> (are left|are there now|remained {at})
    out: <many> {x.s} {go.ed}
    start: <many> {x.s} were (there|{at}) <atfirst>
  idle: "#n {x2.s} (passed by|were nearby|were somewhere else)"

come_and_go:
  weight: 3
  scene: crowds
  ordered: true
  let: out = count; stay = count; start = stay + out; more = count; end = start - out + more
  vague: start out more
  facts: &come_and_go |
    <first>there were #start {x.s} {at}
    #start {x.s} were {at}
    <then>#out (of them|{x.s}) {go.ed}
    <then>#more (more|new|other) {x.s} {come.ed}
    <then>#out {x.s} {go.ed} (and|while) #more [others|more] {come.ed}
    <then>#more [more] {x.s} {come.ed} (and|while|but) #out {go.ed}
    (now there are|there are now|then there were) #end {x.s} {at}
  questions: |
    end: <many> {x.s} are (there now|{at} now)
    end: <many> {x.s} (were {at} (after that|in the end)|are now {at})
    out: <many> {x.s} {go.ed}
    more: <many> {x.s} {come.ed}
    start: <many> {x.s} were {at} <atfirst>

more_went_than_came:
  weight: 1
  scene: crowds
  ordered: true
  let: more = count; gap = count; kept = count; out = more + gap; start = kept + out; end = start + more - out
  also: start = end + gap
  vague: start out more
  facts: *come_and_go
  questions: |
    gap: <many> more {x.s} {go.ed} than {come.ed}
    gap: <many> <fewer> {x.s} are {at} now than (before|<atfirst>)

more_came_than_went:
  held_out: true
  weight: 1
  scene: crowds
  ordered: true
  let: kept = count; out = count; gap = count; start = kept + out; more = out + gap; end = start + more - out
  also: end = start + gap
  vague: start out more
  facts: *come_and_go
  questions: |
    gap: <many> more {x.s} {come.ed} than {go.ed}
    gap: <many> more {x.s} are {at} now than (before|<atfirst>)

money_change:
  weight: 4
  scene: goods
  ordered: true
  places: 2
  let: a = price; b = price; left = price; spent = a + b; start = left + spent
  vague: start a b
  facts: |
    <first>{A} (had|has|saved|saved up|was given|earned) $#start[ in {A.his} (wallet|purse|piggy bank|pocket)]
    {A} (went to the {shop} with|took|brought) $#start
    {A} (spent $#a on|paid $#a for) {x.a}
    {A} bought {x.a} for $#a
    <then>{A} ((spent $#b on|paid $#b for) {x2.a}|bought {x2.a} for $#b)
    {A} (bought {x.a} for $#a and {x2.a} for $#b|spent $#a on {x.a} and $#b on {x2.a})
    * {x.a} set {A.him} back $#a
    {A} ({has/had} $#left left|came home with $#left|was left with $#left)
  questions: |
    left: <much> (<have> left|{is/was} left|does {A} have now|does {A} still have)
    left: <much> (remains|did {A} have after shopping)
    spent: <much> did {A} <paid>[ <all>]
    spent: <find> the total (cost|amount {A} spent)
    start: <much> did {A} (have <atfirst>|start with)
    b: how much did (the {x2} cost|{A} (pay for|spend on) the {x2})
  idle: |
    {D.name} (spent $#n on {x3.a}|{has/had} $#n)
    {A} (looked at|did not buy|decided against) {x3.a} that cost $#n

earn_and_spend:
  weight: 3
  scene: goods
  ordered: true
  places: 2
  let: start = price; more = price; out = price; end = start + more - out
  vague: start more out
  facts: |
    <first>{A} (had|has|had saved) $#start[ in (the bank|{A.his} account|{A.his} piggy bank)]
    {A} (earned|made|got|received) $#more (mowing lawns|babysitting|for {A.his} birthday|doing chores|washing cars|from {A.his} {kin}|as an allowance|walking dogs)
    {A.s} {kin} gave {A.him} $#more
    <then>{A} (spent $#out[ on {x.a}| at the {shop}]|bought {x.a} for $#out|paid $#out for {x.a})
    <nowhas> $#end
  questions: |
    end: <much> (does {A} have (now|left)|did {A} end up with)
    end: how much does {A} have now
    start: <much> did {A} have <atfirst>
    out: <much> did {A} spend
    more: <much> did {A} (get|receive)

use_stuff:
  weight: 3
  scene: stuffs
  ordered: true
  places: 1
  let: out = measure; left = measure; start = out + left
  vague: out
  facts: |
    <first>{A} (had|has|{gain.ed}) #start {unit.s} of {stuff}
    {A.s} {box} (held|contained|had) #start {unit.s} of {stuff}
    <then>{A} {lose.ed} #out {unit.s}[ of it| of {stuff}| of the {stuff}]
    (there {are/were}|{A} {has/had}) #left {unit.s} [of {stuff}] (left|remaining)
  questions: |
    left: (how much {stuff} {is/was}|<many> {unit.s} [of {stuff}] {are/were}) (left|remaining|left over)
    left: (how much {stuff}|<many> {unit.s} of {stuff}) <have> (now|left)
    out: (how much {stuff}|<many> {unit.s} [of {stuff}]) did {A} {lose}
    start: (how much {stuff}|<many> {unit.s} of {stuff}) did {A} have <atfirst>
  idle: "({A}|{D.name}) ({has/had}|bought) #n {unit.s} of {stuff2}"

need_more:
  weight: 3
  let: has = count; more = count; short = count; got = has + more; goal = got + short
  facts: |
    {A} (needs|wants|must have|is trying to collect) #goal {x.s}[ for the {event}| in all]
    * {A.s} (goal|target) is #goal {x.s}
    {A} (already has|has|has only) #has {x.s}[ at home], and {A.his} {kin} gives {A.him} #more[ more]
    {A} (got|collected|bought) #has {x.s} (last week and #more this week|on {day} and #more on {day2})
    {A} (already has|has|has only|has collected) #got[ {x.s}| so far]
    {A} (still needs #short more|is #short short|needs #short more to have enough)
  questions: |
    short: <many> more [{x.s}] does {A} need to (have|reach|get to) #goal
    short: <many> more [{x.s}] (does {A} (need|still need|have to get|need to buy)|must {A} get|are needed)
    short: <many> {x.s} (is {A} short|does {A} still need|is {A} missing)
    goal: <many> {x.s} does {A} (need|want) <all>
    got: <many> {x.s} does {A} (already have|have so far)
  idle: "<elsewhere>"

to_do:
  weight: 4
  scene: deeds
  ordered: true
  let: rest = count; gap = count; done = rest + gap; goal = done + rest
  facts: |
    {A} (has|had|needs|wants|plans|is supposed) to {do} #goal {x.s}[ this week| today| in all]
    {A} {has/had} #goal {x.s} to {do}
    {A} [already] {do.ed} #done[ of them| {x.s}][ so far| before lunch| yesterday]
    {A} (still has #rest [{x.s}] to {do}|has #rest [{x.s}] (to go|left to {do}))
  questions: |
    rest: <many> [more] {x.s} (does {A} (still have|need|still need|have left) to {do}|must {A} still {do})
    rest: <many> {x.s} (are left|remain)[ to {do}]
    done: <many> {x.s} did {A} [already] {do}
    goal: <many> {x.s} did {A} have to {do} <all>
    gap: <many> more {x.s} did {A} already {do} than {A.he} still has to {do}
  idle: "({D.name} {do.ed} #n {x.s}|{A} also {do.ed} #n {x2.s})"

recipe:
  weight: 2
  ordered: true
  let: put = 2..9; rest = 2..9; a = put + rest; b = 2..12; gap = a - b; both = a + b; c = 2..9
  opening: "[{A} is (making|baking|preparing) (bread|pancakes|muffins|a pie|biscuits|dessert)]"
  scene: baking
  facts: |
    the recipe (needs|uses|takes|asks for|calls for) (#a {unit.s} of {x} and #b {unit.s} of {x2}|#b {unit.s} of {x2} and #a {unit.s} of {x})
    the recipe (needs|uses|takes|calls for) #a {unit.s} of {x}, #b {unit.s} of {x2} and #c {unit.s} of {x3}
    {A} needs #a {unit.s} of {x}[ in all]
    {A} needs #b {unit.s} of {x2}
    it also takes #c {unit.s} of {x3}
    {A} has (already added|already mixed in|poured in|measured out) #put {unit.s} of {x}
  questions: |
    rest: <many> more {unit.s} of {x} (does {A} need[ to add]|must {A} add|are needed)
    gap: <many> more {unit.s} of {x} than {x2} (does the recipe need|are needed)
    both: <many> {unit.s} of {x} and {x2} (does the recipe use|are needed)[ <all>]

level:
  weight: 1.5
  scene: levels
  ordered: true
  places: 1
  let: start = measure; up = measure; end = start + up
  facts: |
    (last week|last month|at first|earlier|before) ~the {x} was #start {unit.s}
    <then>the {x} (rose|went up|increased|grew) by #up {unit.s}
    (now it is|it is now|today it is|it reached) #end {unit.s}
  questions: |
    end: what is the {x} now
    up: (by how (much|many {unit.s}) did the {x} (rise|increase|go up)|<find> the (increase|change) in the {x})
    start: what was the {x} <atfirst>

level_falls:
  weight: 1
  scene: levels
  ordered: true
  places: 1
  let: end = measure; down = measure; start = end + down
  facts: |
    (last week|last month|at first|earlier|before) ~the {x} was #start {unit.s}
    <then>the {x} (fell|went down|decreased|dropped) by #down {unit.s}
    (now it is|it is now|today it is) #end {unit.s}
  questions: |
    end: what is the {x} now
    down: by how (much|many {unit.s}) did the {x} (fall|drop|decrease)
    start: what was the {x} <atfirst>

game_points:
  weight: 1.5
  ordered: true
  let: start = count; more = count; out = count; end = start + more - out
  vague: start more out
  scene: games
  facts: |
    in a (game|video game|quiz|board game) ~{A} (had|started with) #start {x.s}
    {A} (won|gained|earned|got) #more more[ {x.s}][ in the next round| on the next level| as a bonus]
    <then>{A} (lost|used|dropped) #out[ {x.s}][ in a hard level| for a mistake| in the last round]
    {A} finished with #end {x.s}
  questions: |
    end: <many> {x.s} (does {A} have now|did {A} finish with|would {A} have)
    out: <many> {x.s} did {A} lose
    more: <many> {x.s} did {A} (win|gain)
    start: <hadfirst>
