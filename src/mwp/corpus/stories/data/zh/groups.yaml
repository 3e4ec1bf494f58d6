# Equal groups, prices, rounding, shares and units.
equal_groups:
  weight: 5
  let: g = 2..12; e = 2..40; total = g * e
  facts: |
    {A}(有|买了)#g{box}{x}
    (每|一){box}[{x}][有]#e{x.m}
    {x}<all>有#total{x.m}
  questions: |
    total: #g{box}[<all>]有<many>{x.m}[{x}]
    total: <all>有<many>{x.m}[{x}]
    total: {A}<all>有<many>{x.m}{x}
    e: [平均]每{box}有<many>{x.m}[{x}]
    g: (可以装|有)<many>{box}
  idle: "(<elsewhere>|每{box}#2-30元)"

share:
  weight: 4
  ordered: true
  let: g = 2..9; e = 2..20; total = g * e
  facts: |
    ({A}有|有|{A}买了)#total{x.m}{x}
    [把{x}]平均分给#g个{pal}
    * 由#g个{pal}平分
    每(人|个{pal})(分|分到|分得)#e{x.m}[{x}]
  questions: |
    e: 每(人|个{pal})(分|分到|能分到|分得)<many>{x.m}[{x}]
    g: 可以分给<many>个{pal}
    total: <all>(有|需要)<many>{x.m}{x}
  idle: "<elsewhere>"

daily:
  weight: 3
  scene: deeds
  ordered: true
  let: e = count; t = 2..15; total = e * t
  facts: |
    {A}每天{do}#e{x.m}{x}
    [{A}]{do}了#t天
    {A}<all>(要{do}|{do}了)#total{x.m}{x}
  questions: |
    total: #t天(能|可以){do}<many>{x.m}[{x}]
    total: <all>{do}了<many>{x.m}[{x}]
    e: 平均每天{do}<many>{x.m}
    t: (需要|要{do})<many>天
  idle: "{D.name}每天{do}#n{x2.m}{x2}"

from_groups:
  let: g = 2..9; e = 2..24; held = g * e
  facts: "{A}(有|买了)#g{box2}{x}，每{box2}#e{x.m}"
  questions: "held: 原来<all>有<many>{x.m}{x}"

from_two_days:
  let: a = count; b = count; held = a + b
  facts: "{A}(上午{gain}了#a{x.m}{x}，下午又{gain}了#b{x.m}|有#a{x.m}{x}，又{gain}了#b{x.m})"
  questions: ""

from_leftovers:
  let: held = 4..96..2; out = count; start = held + out
  facts: "{A}有#start{x.m}{x}，{lose}了#out{x.m}"
  questions: ""

then_lose:
  follows: from_groups from_two_days
  weight: 2
  ordered: true
  let: gone = 2..30; left = held - gone
  vague: gone
  facts: |
    <then>{lose}了#gone{x.m}[{x}]
    <left>#left{x.m}
  questions: |
    left: <left><many>{x.m}[{x}]
    gone: {lose}了<many>{x.m}{x}

then_share:
  follows: from_groups from_two_days from_leftovers
  weight: 3
  ordered: true
  let: pals = 2..9; each = held / pals
  facts: |
    把现有的{x}平均分给#pals个{pal}
    把现有的{x}分给{pal}，每人#each{x.m}
  questions: |
    each: 每人(分到|分得)<many>{x.m}
    pals: 可以分给<many>人

unit_price:
  weight: 4
  scene: goods
  places: 2
  let: p = price; g = 2..12; bill = p * g
  facts: |
    ((每|一){x.m}{x}|{x}每{x.m})#p元
    {A}(买了|要买)#g{x.m}{x}
    {A}买{x}<all>(花了|用了|付了)#bill元
  questions: |
    bill: 买#g{x.m}[{x}](要|需要)多少(元|钱)
    bill: [<all>](要花|花了|需要|应付)多少(元|钱)
    p: (每|一){x.m}{x}多少(元|钱)
    g: (买了|可以买)<many>{x.m}{x}
  idle: "(每|一){x2.m}{x2}#n元"

change_due:
  weight: 3
  scene: goods
  places: 2
  ordered: true
  let: p = price; g = 2..8; bill = p * g; paid = 20..100..10; back = paid - bill
  facts: |
    {A}买了#g{x.m}{x}
    每{x.m}{x}#p元
    (付给售货员|付了|带了)#paid元
    (找回|还剩)#back元
  questions: |
    back: (应找回|还剩)多少(元|钱)
    bill: 买{x}花了多少元
    p: 每{x.m}{x}多少元
  idle: "每{x2.m}{x2}#n元"

two_prices:
  weight: 2
  scene: goods
  places: 2
  let: b = price; gap = price; a = b + gap; both = a + b; c = price
  facts: |
    一{x.m}{x}#a元
    一{x2.m}{x2}#b元
    一{x3.m}{x3}#c元
    ({x}比{x2}贵|{x2}比{x}便宜)#gap元
  questions: |
    both: 买一{x.m}{x}和一{x2.m}{x2}<all>[要]多少(元|钱)
    gap: ({x}比{x2}贵|{x2}比{x}便宜)多少元
    a: 一{x.m}{x}多少元
    b: 一{x2.m}{x2}多少元

round_up:
  weight: 6
  scene: carriers
  let: total = 13..200; e = 3..12; need = ceil(total / e); full = floor(total / e); over = total - full * e
  facts: |
    (有|<all>有|现有)#total{x.m}{x}
    每{box.m}{box}(最多|最多能|只能|能|可以|限){hold}#e{x.m}
  questions: |
    need: #total{x.m}{x}(至少|)需要<many>{box.m}{box}
    need: (至少|最少)(需要|要|要准备)<many>{box.m}{box}
    need: (需要|要)<many>{box.m}{box}[才够|才能全部{hold}下]
    * need: 全部安排好得用多少{box.m}{box}
    full: (最多|)(可以|能){hold}满<many>{box.m}{box}

afford:
  weight: 2
  scene: goods
  let: total = 13..150; p = 3..15; most = floor(total / p); over = total - most * p
  facts: |
    {A}(有|带了)#total元[钱]
    每{x.m}{x}#p元
  questions: "most: 最多(能|可以)买<many>{x.m}[{x}]"

cloth:
  held_out: true
  weight: 1
  let: total = 13..90; e = 2..7; most = floor(total / e); over = total - most * e
  facts: |
    一块布长#total米
    做一套衣服要用#e米
  questions: "most: 这块布最多能做几套衣服"

speed:
  weight: 1.5
  let: v = 30..120; t = 2..9; d = v * t
  facts: |
    一辆(汽车|客车|货车)每小时(行|行驶)#v千米
    (汽车行驶了|路上用了)#t小时
    (两地相距|全程)#d千米
  questions: |
    d: <all>行了多少千米
    t: 需要<many>小时
    v: 平均每小时行多少千米

discount:
  weight: 1.5
  scene: goods
  places: 2
  ordered: true
  let: full = 20..400..10; r = tenths; sale = full * r; off = full - sale
  facts: |
    一{x.m}{x}原价#full元
    (现在|商店促销，){x}(打#r|按#r)[出售]
    {x}的现价是#sale元
  questions: |
    sale: (现价|现在售价)[是]多少元
    off: (便宜了|可以节省)多少元
    full: 原价是多少元

percent_done:
  weight: 1.5
  scene: deeds
  ordered: true
  let: whole = 20..400..10; r = percent; a = whole * r; b = whole - a
  facts: |
    {A}要{do}#whole{x.m}{x}
    已经{do}了[全部{x}的]#r
    已经{do}了#a{x.m}{x}
  questions: |
    a: {do}了多少{x.m}
    b: 还剩多少{x.m}没{do}
    r: 完成了百分之几

fraction_lost:
  weight: 1.5
  ordered: true
  let: start = 8..120..2; f = fraction; out = start * f; left = start - out
  also: left = start * (1 - f)
  facts: |
    {A}有#start{x.m}{x}
    {lose}了(其中的|全部{x}的)#f
    <left>#left{x.m}{x}
  questions: |
    out: {lose}了<many>{x.m}{x}
    left: <left><many>{x.m}{x}
    start: 原来有<many>{x.m}{x}

rectangle:
  weight: 1.5
  let: w = 2..20; d = 2..20; l = w + d; area = l * w; around = (l + w) * 2
  facts: |
    (一个长方形|一块长方形菜地|一个长方形花坛)长#l米
    (长方形的宽是|宽)#w米
    长方形的面积是#area平方米
  questions: |
    area: [它的]面积是多少[平方米]
    around: [它的]周长是多少[米]
    w: 宽是多少米

tens:
  weight: 0.7
  scene: tens
  let: big = 2..30; small = big * 10
  facts: &units |
    {x}#big{big}
    {x}#small{small}
  questions: &convert |
    small: (是|合|等于|也就是)多少{small}
    big: (是|合|等于|也就是)多少{big}

sixties:
  weight: 1
  scene: sixties
  let: big = 2..9; small = big * 60
  facts: *units
  questions: *convert

hundreds:
  weight: 0.7
  scene: hundreds
  let: big = measure; small = big * 100
  facts: *units
  questions: *convert

thousands:
  weight: 1.5
  scene: thousands
  let: big = measure; small = big * 1000
  facts: *units
  questions: *convert

weeks:
  weight: 0.7
  scene: deeds
  let: e = 2..40; week = e * 7
  facts: "{A}每天{do}#e{x.m}{x}"
  questions: "week: (一周|一个星期)[<all>]{do}多少{x.m}"
