# Prices, change, wages, percentages and fractions.
unit_price:
  weight: 5
  scene: goods
  places: 2
  let: p = price; g = 2..15; bill = p * g
  facts: |
    ((each|one|a single) {x} <cost> $#p|{x.a} <cost> $#p|{x.s} (cost|are|sell for) $#p (each|apiece))
    the price of {x.a} {is/was} $#p
    {A} (bought|buys|wants to buy|ordered|needs) #g {x.s}[ at the {shop}| for the {event}]
    {A} (bought|buys|ordered) #g {x.s} (at|for) $#p (each|apiece)
    {A} (spent $#bill on|paid $#bill for) #g [identical] {x.s}
    #g {x.s} cost $#bill[ <all>]
    {A} (spent $#bill on {x.s}|has $#bill to spend on {x.s}|paid $#bill <all>)
  questions: |
    bill: (how much (do|would|will) #g {x.s} cost|<find> the (cost|price) of #g {x.s}|how much would it cost to buy #g {x.s})
    g: <many> {x.s} can ({A}|you) buy (with|for) $#bill
    bill: <much> (did|does|will) {A} <paid>[ <all>| on the {x.s}]
    bill: (<find> the total (cost|price)[ of the {x.s}]|how much (do|will) the {x.s} cost[ <all>])
    * bill: what does the bill come to
    p: (how much (does|did) (each|one) {x} cost|<find> the (price|cost) (of one|of each|per) {x})
    g: <many> {x.s} (did|can|could) {A} (buy|get)
  idle: |
    {x2.a} <cost> $#n
    {D.name} bought #2-15 {x2.s}

price_in_cents:
  weight: 1.2
  scene: goods
  places: 2
  let: p = 5..95..5; g = 2..40; cents = p * g; dollars = cents / 100
  facts: |
    ((each|one) {x} <cost> #p cents|{x.a} <cost> #p cents|{x.s} (cost|are) #p cents (each|apiece))
    {A} (bought|buys|wants|needs) #g {x.s}[ at the {shop}]
    {A} (bought|buys|ordered) #g {x.s} (at|for) #p cents each
  questions: |
    dollars: (<many> dollars (did|does|will) {A} <paid>|how much (did|does|will) {A} <paid>[,] in dollars)
    dollars: (<find> the (total|cost|total cost) in dollars|<many> dollars (is that|do the {x.s} cost)[ <all>])
    dollars: (how much (do|will) #g {x.s} cost[,] in dollars|<many> dollars do #g {x.s} cost)
    cents: (<many> cents (did|does|will) {A} <paid>|<find> the (total|cost|total cost) in cents)
    cents: (how much (do|will) #g {x.s} cost[,] in cents|<many> cents do #g {x.s} cost)

change_due:
  weight: 2.5
  scene: goods
  places: 2
  ordered: true
  let: p = price; paid = 10..100..10; back = paid - p
  facts: |
    {A} (bought|buys) {x.a} (for|that costs|priced at) $#p
    {A} (paid with|gave the cashier|handed over|hands the clerk) $#paid
    {A} (got|received) $#back (in change|back|change)
  questions: |
    back: how much change (does|should|will) {A} get from $#paid
    back: how much (change (did|does|should|will) {A} (get|receive)[ back]|money (did|should) {A} get back)
    back: <find> {A.s} change
    p: how much did the {x} cost
    paid: <much> did {A} give the cashier

change_for_several:
  weight: 2.5
  scene: goods
  places: 2
  ordered: true
  let: p = price; g = 2..8; bill = p * g; paid = 20..100..10; back = paid - bill
  facts: |
    {A} (bought|buys) #g {x.s} (at|for) $#p each
    {A} (bought|buys) #g {x.s}
    each {x} <cost> $#p
    {A} (paid with|had|has|gave the cashier|brought) $#paid
    {A} (got $#back back|was left with $#back)
  questions: |
    back: (how much change (did|does|should) {A} get|<much> (does {A} have|is) left)
    back: <much> did {A} have (left|afterwards)
    bill: (<much> did {A} spend|how much did the {x.s} cost <all>)
    p: how much did each {x} cost
    g: <many> {x.s} did {A} buy

basket:
  weight: 3
  scene: goods
  places: 2
  let: p = price; g = 2..9; q = price; h = 2..9; xs = p * g; ys = q * h; bill = xs + ys; items = g + h
  facts: |
    ({x.s} cost $#p each and {x2.s} cost $#q each|{x.a} costs $#p and {x2.a} costs $#q)
    {A} (bought|buys|orders) #g {x.s} and #h {x2.s}
    {A} bought #g {x.s} (at|for) $#p each
    {A} bought #h {x2.s} (at|for) $#q each
    each {x} costs $#p
    {A} bought #g {x.s}
    each {x2} costs $#q
    {A} bought #h {x2.s}
  questions: |
    bill: (how much (do|would) #g {x.s} and #h {x2.s} cost|<find> the cost of #g {x.s} and #h {x2.s})
    bill: <much> did {A} <paid> <all>
    bill: <find> the total (cost|bill)
    xs: <much> did {A} spend on [the] {x.s}
    ys: how much did the {x2.s} cost[ <all>]
    items: <many> (items|things) did {A} buy

several_and_one:
  weight: 2
  scene: goods
  places: 2
  let: p = price; g = 2..9; q = price; bill = p * g + q
  facts: |
    {A} bought #g {x.s} (at|for) $#p each
    {A} bought #g {x.s}
    each {x} cost $#p
    {A} bought {x2.a} for $#q
    {A} (spent|paid) $#bill <all>
  questions: |
    bill: <much> did {A} <paid>[ <all>]
    bill: <find> the total cost
    p: how much did each {x} cost
    g: <many> {x.s} did {A} buy

same_price:
  weight: 1.5
  scene: goods
  places: 2
  ordered: true
  let: p = price; g = 2..9; h = 2..20; some = p * g; bill = p * h
  facts: |
    (#g {x.s} cost $#some|a {shop} sells #g {x.s} for $#some)
    {A} (wants|buys|needs) #h {x.s}
  questions: |
    bill: how much (do|would|will) #h {x.s} cost
    bill: how much (will {A} pay|will they cost)[ at that price]
    p: how much does one {x} cost

wages:
  weight: 2.5
  places: 2
  let: p = 5..40; t = 2..40; pay = p * t
  scene: jobs
  facts: |
    {A} (earns|makes|is paid|charges|gets) $#p (per|for each|for every) {x}
    {A} {do} #t {x.s}[ last week| this month| on {day}]
    {A} (earned|made|was paid) $#pay
  questions: |
    pay: <much> (will|does|would) {A} (earn|make|get) for #t {x.s}
    pay: <much> did {A} (earn|make|get)
    p: how much (does {A} (earn|make|get)|is {A} paid) (per|for each) {x}
    t: <many> {x.s} was {A} paid for
  idle: "{A} spent #n minutes on the bus"

saving:
  weight: 2
  scene: goods
  let: has = count; e = 2..20; t = 2..15; short = e * t; price = has + short
  facts: |
    {A} wants [to buy] {x.a} that costs $#price
    {A} (already has|has|has saved) $#has
    {A} (saves|puts aside|can save) $#e <per> week
  questions: |
    short: how much more [money] does {A} need
    t: (<many> weeks|how long) (will it take {A.him} to save enough|until {A} can buy the {x})

split_bill:
  weight: 1.2
  places: 2
  let: g = 2..9; each = price; bill = g * each
  facts: |
    #g (friends|people|coworkers|classmates|neighbors) (split|share) the (cost of|bill for) (a meal|a taxi|dinner|a gift|lunch|a cabin) equally
    (the bill (is|comes to)|the total is|it costs) $#bill
    each [person] pays $#each
  questions: |
    each: how much (does|should) each [person|one] pay
    bill: <find> the (total bill|whole cost)

profit:
  weight: 1
  scene: goods
  places: 2
  ordered: true
  let: cost = price; gain = price; sold = cost + gain
  facts: |
    {A} bought {x.a} for $#cost
    {A} sold the {x} for $#sold
    {A} made a profit of $#gain on the {x}
  questions: |
    gain: (how much profit did {A} make|<find> the profit)
    sold: (how much did {A} sell it for|<find> the selling price)
    cost: how much did {A} pay for it

money_off:
  weight: 1
  scene: goods
  places: 2
  let: sale = price; off = price; full = sale + off
  facts: |
    {x.a} (usually|normally|originally) costs $#full
    (there is $#off off the {x}|{A} has a coupon for $#off off|the price is (cut|reduced) by $#off)
    (the sale price of the {x} is|{A} pays only) $#sale
  questions: |
    sale: how much does (the {x} cost now|{A} pay)
    off: (how much does {A} save|how big is the discount)
    full: <find> the (original|regular) price

discount:
  weight: 2.5
  scene: goods
  places: 2
  ordered: true
  let: full = 10..400..5; r = percent; off = full * r; sale = full - off
  also: sale = full * (1 - r)
  facts: |
    ({x.a} (costs|usually costs|is priced at|normally sells for)|the (regular|original|list) price of {x.a} is) $#full
    the {x} is (#r off|on sale for #r off|discounted by #r|marked down [by] #r|reduced by #r)
    (the {shop} (gives|offers)|{A} gets) a #r discount on the {x}
    (the sale price of the {x} is|{A} buys the {x} on sale for) $#sale
  questions: |
    sale: (<find> the (sale|new|discounted|final) price|how much does (it cost now|{A} pay))
    sale: how much does the {x} cost after the discount
    off: (how much (money |)(is saved|does {A} save)|how many {money.s} are taken off)
    full: <find> the (original|regular) price
    r: (what (percent|percentage) (is the discount|was taken off)|<find> the percent discount)

tax:
  weight: 1.5
  scene: goods
  places: 2
  ordered: true
  let: net = 10..400..5; r = percent; extra = net * r; gross = net + extra
  facts: |
    {A} (buys|orders) {x.a} (for|that costs) $#net
    (the {fee} is #r[ of the price]|a #r {fee} is added|there is a #r {fee})
  questions: |
    extra: how much is the {fee}[ in {money.s}]
    gross: (<find> the total (cost|price)[ with the {fee}]|how much does {A} pay <all>)

percent_rise:
  weight: 1.5
  scene: figures
  ordered: true
  let: old = 20..1000..20; r = percent; up = old * r; new = old + up
  also: new = old * (1 + r)
  facts: |
    last year ~the {x} was #old
    (this year|since then) ~the {x} (rose|increased|went up|grew) by #r
    now the {x} is #new
  questions: |
    new: what is the {x} now
    up: by how (much|many) did it (rise|increase)
    old: what was the {x} (last year|before)
    r: (by what percent did it (increase|rise|grow)|<find> the percent[age] increase)

percent_of:
  weight: 3.5
  scene: splits
  ordered: true
  let: whole = 20..600..10; r = percent; a = whole * r; b = whole - a
  also: b = whole * (1 - r)
  facts: |
    there {are/were} #whole {x.s} {at}
    #r of the {x.s} {are/were} {yes}
    #a [of the] {x.s} {are/were} {yes}
    (out of|of) [the] #whole {x.s} {at}, #a {are/were} {yes}
    #r of the #whole {x.s} {at} {are/were} {yes}
  questions: |
    a: <many> [{x.s}|of them] {are/were} {yes}
    b: <many> [{x.s}|of them] {are/were} ({no}|not {yes})
    r: what (percent|percentage) of the {x.s} {are/were} {yes}
    whole: <many> {x.s} {are/were} (there|{at}) <all>

percent_done:
  weight: 1.5
  scene: deeds
  ordered: true
  let: whole = 20..400..10; r = percent; a = whole * r; b = whole - a
  facts: |
    {A} had #whole {x.s} to {do}
    {A} {do.ed} #r of the {x.s}
    {A} {do.ed} #a {x.s}
  questions: |
    a: <many> {x.s} did {A} {do}
    b: <many> {x.s} (are left|does {A} still have to {do})
    r: what (percent|percentage) of the {x.s} did {A} {do}

interest:
  held_out: true
  weight: 1
  places: 2
  let: sum = 100..5000..100; r = percent; t = 2..8; earned = sum * r * t
  facts: |
    {A} puts $#sum in a savings account
    the account pays #r simple interest a year
    the money stays there for #t years
  questions: "earned: how much interest does {A} earn"

fraction_of:
  weight: 2.5
  scene: splits
  ordered: true
  let: whole = 12..240..2; f = fraction; a = whole * f; b = whole - a
  facts: |
    there {are/were} #whole {x.s} {at}
    #f of the {x.s} {are/were} {yes}
    #f of the #whole {x.s} {at} {are/were} {yes}
    #a {x.s} {are/were} {yes}
  questions: |
    a: <many> [{x.s}|of them] {are/were} {yes}
    b: <many> [{x.s}|of them] {are/were} ({no}|not {yes})
    whole: <many> {x.s} {are/were} there <all>
    f: what fraction of the {x.s} {are/were} {yes}

fraction_lost:
  weight: 2
  ordered: true
  let: start = 8..120..2; f = fraction; out = start * f; left = start - out
  also: left = start * (1 - f)
  facts: |
    {A} (had|has|{gain.ed}) #start {x.s}
    {A} {lose.ed} #f of {A.his} {x.s}
    {A} has #left {x.s} left
  questions: |
    out: <many> {x.s} did {A} {lose}
    left: <hasleft>
    start: <hadfirst>
  idle: "<elsewhere>"

fraction_sums:
  weight: 1
  scene: stuffs
  places: 9
  let: a = fraction; b = fraction; both = a + b; gap = a - b
  facts: |
    {A} {lose.ed} #a {unit} of {stuff}
    {B} {lose.ed} #b {unit} of {stuff}
  questions: |
    both: how much {stuff} did they {lose} <all>
    gap: how much more {stuff} did {A.name} {lose} than {B.name}
