# Change, comparison and wholes.
lose:
  weight: 5
  ordered: true
  let: out = count; left = count; start = out + left
  vague: start out
  facts: |
    {A}(<first>有|{gain}了)#start{x.m}{x}
    * {A}家里放着#start{x.m}{x}
    <then>[{A}]{lose}了#out{x.m}[{x}]
    <then>(送给{B.name}|给了{B.name}|被{B.name}拿走了)#out{x.m}
    [现在]<left>#left{x.m}[{x}]
  questions: |
    left: [{A.name}]<left><many>{x.m}[{x}]
    left: {A.name}现在[还]有<many>{x.m}{x}
    * left: 剩下的{x}有多少{x.m}
    start: [{A.name}]原来有<many>{x.m}[{x}]
    out: {A.name}的{x}少了<many>{x.m}
  idle: "<elsewhere>"

gain:
  weight: 4
  ordered: true
  let: start = count; more = count; end = start + more
  vague: start more
  facts: |
    {A}<first>有#start{x.m}{x}
    <then>[{A}]又{gain}了#more{x.m}[{x}]
    <then>{B.name}又(给了|送给){A.him}#more{x.m}
    现在[{A.name}][一共]有#end{x.m}[{x}]
  questions: |
    end: 现在[{A.name}][<all>]有<many>{x.m}[{x}]
    end: {A.name}<all>有<many>{x.m}{x}
    start: {A.name}原来有<many>{x.m}[{x}]
    more: {A.name}的{x}增加了<many>{x.m}
  idle: "<elsewhere>"

gain_and_lose:
  weight: 4
  ordered: true
  let: out = count; kept = count; more = count; start = out + kept; end = start - out + more
  vague: start out more
  facts: |
    {A}<first>有#start{x.m}{x}
    <then>{lose}了#out{x.m}[{x}]
    <then>又{gain}了#more{x.m}[{x}]
    现在有#end{x.m}[{x}]
  questions: |
    end: 现在[{A.name}]有<many>{x.m}[{x}]
    end: {A.name}现在还有<many>{x.m}{x}
    start: {A.name}原来有<many>{x.m}{x}
    out: {A.name}{lose}了<many>{x.m}{x}
    more: {A.name}又{gain}了<many>{x.m}{x}
  idle: "<elsewhere>"

lose_twice:
  weight: 4
  ordered: true
  let: b = count; gap = count; a = b + gap; left = count; gone = a + b; start = left + gone
  vague: start a b
  facts: |
    {A}<first>有#start{x.m}{x}
    {day}{lose}了#a{x.m}
    {day2}[又]{lose}了#b{x.m}
    <left>#left{x.m}
  questions: |
    left: <left><many>{x.m}[{x}]
    gone: (两天<all>{lose}了<many>{x.m}[{x}]|{x}比原来少了<many>{x.m})
    start: 原来有<many>{x.m}{x}
    b: {day2}{lose}了<many>{x.m}
    gap: {day}比{day2}多{lose}了<many>{x.m}
  idle: "{D.name}有#n{x2.m}{x2}"

come_and_go:
  weight: 4
  scene: crowds
  ordered: true
  let: out = count; stay = count; more = count; start = out + stay; end = start - out + more
  vague: start out more
  facts: |
    {at}<first>有#start{x.m}{x}
    <then>{go}了#out{x.m}
    <then>又{come}了#more{x.m}
    (现在|这时)[{at}]有#end{x.m}[{x}]
  questions: |
    end: (现在|这时)[{at}]有<many>{x.m}[{x}]
    end: {at}现在有<many>{x.m}{x}
    start: [{at}]原来有<many>{x.m}{x}
    out: {go}了<many>{x.m}[{x}]
    more: 又{come}了<many>{x.m}[{x}]

depart:
  weight: 2
  scene: crowds
  ordered: true
  let: out = count; left = count; start = out + left
  vague: start out
  facts: |
    {at}<first>有#start{x.m}{x}
    <then>{go}了#out{x.m}
    <left>#left{x.m}
  questions: |
    left: [{at}]<left><many>{x.m}[{x}]
    start: 原来有<many>{x.m}{x}
    out: {go}了<many>{x.m}

use_stuff:
  weight: 2
  scene: stuffs
  ordered: true
  places: 1
  let: out = measure; left = measure; start = out + left
  facts: |
    (仓库里|商店|{A}家)<first>有(#start{unit}{stuff}|{stuff}#start{unit})
    {lose}了#out{unit}
    <left>#left{unit}
  questions: |
    left: <left>多少{unit}[{stuff}]
    out: {lose}了多少{unit}
    start: 原来有多少{unit}{stuff}
  idle: "另有#n{unit}{stuff2}"

to_do:
  weight: 2
  scene: deeds
  ordered: true
  let: done = count; rest = count; goal = done + rest
  facts: |
    {A}(要|计划|一共要){do}#goal{x.m}{x}
    [{A}]已经{do}了#done{x.m}[{x}]
    还有#rest{x.m}[{x}]没{do}
  questions: |
    rest: (还要{do}<many>{x.m}|还剩<many>{x.m}没{do})
    done: 已经{do}了<many>{x.m}
    goal: 一共要{do}<many>{x.m}{x}
  idle: "{D.name}{do}了#n{x2.m}{x2}"

more_and_fewer:
  weight: 6
  let: b = count; gap = count; a = b + gap; both = a + b
  facts: |
    {A.name}有#a{x.m}{x}
    {B.name}有#b{x.m}{x}
    ({A.name}比{B.name}多|{B.name}比{A.name}少)#gap{x.m}[{x}]
    ({A.name}的{x}比{B.name}多|{B.name}的{x}比{A.name}少)#gap{x.m}
    * {B.name}再添#gap{x.m}{x}就和{A.name}同样多
    {A.name}和{B.name}<all>有#both{x.m}{x}
  questions: |
    a: {A.name}有<many>{x.m}[{x}]
    b: {B.name}有<many>{x.m}[{x}]
    gap: ({A.name}比{B.name}多|{B.name}比{A.name}少)<many>{x.m}[{x}]
    both: (两人|{A.name}和{B.name})<all>有<many>{x.m}{x}
  idle: "({A.name}|{B.name})有#n{x2.m}{x2}"

did_more:
  weight: 3
  scene: deeds
  let: b = count; gap = count; a = b + gap; both = a + b; c = count
  facts: |
    {A.name}{do}了#a{x.m}{x}
    {B.name}{do}了#b{x.m}{x}
    {C.name}{do}了#c{x.m}{x}
    ({A.name}比{B.name}多|{B.name}比{A.name}少){do}了#gap{x.m}
  questions: |
    a: {A.name}{do}了<many>{x.m}[{x}]
    b: {B.name}{do}了<many>{x.m}[{x}]
    gap: ({A.name}比{B.name}多|{B.name}比{A.name}少){do}了<many>{x.m}
    both: {A.name}和{B.name}<all>{do}了<many>{x.m}[{x}]

kinds:
  weight: 5
  scene: kinds
  let: b = count; gap = count; a = b + gap; both = a + b; c = count
  facts: |
    ({at}有#a{x.m}{x}|{x}有#a{x.m})
    ({at}有#b{x2.m}{x2}|{x2}有#b{x2.m})
    {at}有(#a{x.m}{x}和#b{x2.m}{x2}|{x2}#b{x2.m}，{x}#a{x.m})
    {x3}有#c{x3.m}
    ({x}比{x2}多|{x2}比{x}少)#gap{x.m}
    {x}和{x2}<all>有#both{x.m}
  questions: |
    a: {x}有<many>{x.m}
    b: {x2}有<many>{x2.m}
    gap: ({x}比{x2}多|{x2}比{x}少)<many>{x.m}
    both: {x}和{x2}<all>有<many>{x.m}

times:
  weight: 4
  scene: kinds
  let: b = 2..40; k = 2..9; a = b * k; both = a + b; gap = a - b; c = count
  also: b = both / (k + 1)
  facts: |
    {at}有#b{x2.m}{x2}
    {x}有#a{x.m}
    {x}[的数量]是{x2}的#k倍
    {x3}有#c{x3.m}
    {x}和{x2}<all>有#both{x.m}
  questions: |
    a: {x}有<many>{x.m}
    b: {x2}有<many>{x2.m}
    k: {x}[的数量]是{x2}的(几|多少)倍
    both: {x}和{x2}<all>有<many>{x.m}
    gap: {x}比{x2}多<many>{x.m}

sizes:
  weight: 1.5
  scene: sizes
  places: 1
  let: b = measure; gap = measure; a = b + gap; c = measure
  facts: |
    {x}{adj}#a{unit}
    {x2}{adj}#b{unit}
    {x3}{adj}#c{unit}
    ({x}比{x2}{adj}|{x2}比{x}{less})#gap{unit}
  questions: |
    a: {x}{adj}多少{unit}
    b: {x2}{adj}多少{unit}
    gap: ({x}比{x2}{adj}|{x2}比{x}{less})多少{unit}

class_size:
  weight: 1.5
  let: b = 10..30; gap = 2..9; g = b + gap; kids = b + g; t = 2..9
  facts: |
    (班里|合唱队|兴趣小组)有男生#b人
    女生有#g人
    (女生比男生多|男生比女生少)#gap人
    <all>有#kids名学生
    老师有#t人
  questions: |
    kids: <all>有多少名学生
    b: 男生有多少人
    g: 女生有多少人
    gap: 女生比男生多<many>人

ages:
  held_out: true
  weight: 1
  let: b = 4..30; gap = 2..30; a = b + gap
  facts: |
    表哥今年#a岁
    表妹今年#b岁
    (表哥比表妹大|表妹比表哥小)#gap岁
  questions: |
    a: 表哥今年多少岁
    b: 表妹今年多少岁
    gap: 两人相差几岁
