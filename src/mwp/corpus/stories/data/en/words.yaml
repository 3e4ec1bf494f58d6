# The English lexicon. docs/data.md explains the notation.
people:
  he him his: >-
    Tom, Sam, Ben, Jack, Liam, Noah, Ethan, Mason, Lucas, Oliver, James, Henry, Leo, Max, Adam, Alan, Andy, Brian, Carl,
    Chris, Dan, David, Dave, Eric, Frank, Fred, Gary, George, Greg, Harry, Ian, Jake, Jason, Jerry, Jim, Joe, John, Josh,
    Keith, Ken, Kevin, Kyle, Larry, Luke, Mark, Matt, Mike, Nick, Oscar, Paul, Peter, Ray, Rob, Ron, Ryan, Scott, Steve,
    Ted, Tim, Tony, Victor, Zach, Omar, Ali, Ravi, Raj, Arjun, Wei, Kenji, Diego, Carlos, Juan, Mateo, Kofi, Jamal, Ivan,
    Marco, Felix, Hugo, Edward, Robert, Daniel, Michael, Billy, Bobby, Danny, Isaac, Owen, Tyler, Aaron, Caleb, Dylan,
    Mr. Brown, Mr. Lee, Mr. Garcia, Mr. Patel, Grandpa, Dad, Uncle Joe, Coach Davis, the farmer, my brother, the boy
  she her her: >-
    Amy, Anna, Beth, Carol, Chloe, Clara, Daisy, Diana, Ella, Emily, Emma, Eva, Faye, Fiona, Grace, Hannah, Helen, Holly,
    Iris, Isabel, Jane, Janet, Jenny, Jessica, Jill, Joan, Julia, Karen, Kate, Katie, Kelly, Laura, Lily, Linda, Lisa,
    Lucy, Maria, Mary, Maya, Megan, Mia, Molly, Nancy, Nina, Nora, Olivia, Paige, Pam, Rachel, Rita, Ruby, Ruth, Sally,
    Sara, Sarah, Sophie, Sue, Susan, Tara, Tina, Vera, Wendy, Zoe, Aisha, Fatima, Priya, Anika, Mei, Yuki, Sofia, Elena,
    Amara, Layla, Ava, Alice, Rebecca, Melissa, Debbie, Sandy, Gwen, Haley, Bella, Naomi, Leah, Tessa, Carmen, Ingrid,
    Mrs. Smith, Mrs. Chen, Ms. Lopez, Miss Taylor, Grandma, Mom, Aunt Rosa, the teacher, my sister, the girl

anywhere:
  money: $/dollars, $/dollars, $/dollars, $/dollars, $/dollars, $/dollars, $/dollars, $/dollars, £/pounds, €/euros
  day: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  month: January, February, March, April, June, July, August, September, October, November, December
  color: red, blue, green, yellow, white, black, purple, pink, brown, gray, silver, striped, spotted
  kin: brother, sister, cousin, friend, neighbor, mother, father, uncle, aunt, grandmother, classmate, teacher, mom, dad
  pal: friend, classmate, cousin, student, child/children, kid, guest, neighbor, teammate, person/people, grandchild/grandchildren
  shop: store, shop, market, mall, supermarket, fair, school sale, yard sale, corner shop
  event: party, picnic, birthday party, school fair, fundraiser, class project, holiday, festival, trip, sleepover
  period: week, month, day, day, year
  span: hour, day, minute, week
  fee: tax, sales tax, service charge, delivery fee
  other: >-
    hat, umbrella, lamp, towel, pillow, key, spoon, mug, magnet, whistle, scarf/scarves, ladder, blanket, mirror, helmet,
    flashlight, calendar, cushion, clock, bucket
  pet: cat, dog, rabbit, hamster, turtle, parrot, puppy, kitten
  box: box, bag, pack, packet, case, carton, set, bundle, pile, group, container
  gain: buy/bought, get/got, find/found, receive, collect
  lose: lose/lost, give away/gave away, sell/sold, donate, use
  where: in the box, on the table, in the drawer, on the shelf, in the bag, in the closet, in the cupboard, on the desk

phrases:
  then: "||then ~|later ~|after that, ~|next, ~|then ~|later on, ~|afterwards ~|the next day ~"
  first: "|||at first, ~|initially ~|originally ~|this morning ~|to begin with, ~|yesterday ~|at the start, ~"
  atfirst: at first|to begin with|at the start|in the beginning|originally|initially|to start with|at the beginning|before that
  all: in all|altogether|in total|all together|in all|altogether|in total|combined
  many: how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|how many|exactly how many
  fewer: fewer|fewer|less
  has: "{has/had}|{has/had}|{has/had}|{has/had}|{owns/owned}|{keeps/kept}"
  have: "{does/did} {A} have"
  each: each|each|every
  per: each|every|per|a
  now: "now|now|left|left now|remaining|in the end|left over"
  find: what is|what is|what was|find|work out|calculate
  equally: equally|evenly|equally|fairly
  cost: "{costs/cost}|{costs/cost}|{is/was}|{sells/sold} for|{is/was} priced at"
  paid: spend|spend|pay
  much: how much|how much money|how much money|how much|how many {money.s}
  away: "{A} gave {B.name}|{A} handed {B.name}|{A} lent {B.name}|{A} gave {A.his} {kin}|{A} sold {B.name}"
  nowhas: "(now {A} has|{A} now has|{A} has|{A} ends up with|{A} ended up with|in the end ~{A} had|now {A} has)"
  hasleft: <many> {x.s} (<have> (left|left|now|remaining|left over|in the end)|{are/were} left|(is|was) {A} left with|{does/did} {A} still have|remain)
  hasnow: <many> {x.s} (<have> (now|now|<all>|in the end)|does {A} have now|(does|did) {A} end up with|will {A} have)
  hadfirst: <many> {x.s} (did {A} have <atfirst>|did {A} have <atfirst>|did {A} (start|begin) with|were there <atfirst>)
  elsewhere: >-
    {D.name} {has/had} #n {x.s}|{A} {has/had} #n {x4.s}|{A} {gain.ed} #n {x4.s}|{D.name} {gain.ed} #n {x4.s}|{D.name} {lose.ed} #n {x4.s}|{A} {lose.ed} #n {x4.s}|{D.name} {has/had} #n {x4.s}

scenes:
  # Things that people own. x: the item; kind: what they all are; gain, lose: verbs; box: holders; where: places.
  things:
    - x: apple, pear, orange, peach, plum, banana, mango/mangoes, lemon, cherry, strawberry, apricot, melon, lime, kiwi, fig, grape, watermelon, coconut, pineapple
      kind: fruit, piece of fruit
      gain: pick, buy/bought, get/got, gather, harvest, receive
      lose: eat/ate, sell/sold, give away/gave away, use, throw away/threw away, slice
      box: basket, crate, bag, box, bowl, bucket, sack
      where: in the basket, in the bowl, in the fridge, on the table, in the kitchen, in the crate, on the counter
    - x: cookie, cupcake, muffin, brownie, cake, pie, donut, biscuit, pastry, roll, bagel, pancake, tart, waffle, scone, bun, loaf/loaves, croissant
      kind: treat, baked good
      gain: bake, make/made, buy/bought, get/got, prepare, order
      lose: eat/ate, sell/sold, give away/gave away, serve, burn, hand out
      box: box, tray, bag, tin, batch, package, pan, plate
      where: on the tray, in the jar, on the plate, in the oven, in the bakery, on the counter, in the pantry
    - x: candy, piece of candy, lollipop, chocolate, gumball, jelly bean, sweet, toffee, mint, piece of gum, chocolate bar, marshmallow, cracker, pretzel, peanut, gummy bear
      kind: snack, treat
      gain: buy/bought, get/got, receive, win/won, collect
      lose: eat/ate, give away/gave away, hand out, drop/dropped, sell/sold
      box: bag, jar, packet, box, pack, tub, bowl
    - x: marble, balloon, toy car, block, ball, doll, action figure, kite, robot, puzzle, yo-yo, teddy bear, toy, toy soldier, video game, stuffed animal, board game, domino/dominoes
      kind: toy, item
      gain: buy/bought, get/got, find/found, win/won, receive
      lose: lose/lost, give away/gave away, sell/sold, donate, misplace, throw away/threw away
    - x: sticker, stamp, baseball card, trading card, coin, bottle cap, badge, postcard, seashell, rock, button, bead, feather, pebble, key chain, token, ticket, medal, eraser
      kind: item, object
      gain: collect, find/found, buy/bought, get/got, receive, win/won
      lose: lose/lost, give away/gave away, sell/sold, trade away, throw away/threw away
      box: box, bag, album, jar, pack, envelope, tin, pile, group
    - x: pencil, pen, crayon, marker, notebook, ruler, folder, paper clip, sheet of paper, glue stick, paintbrush, envelope, piece of chalk, highlighter, card, binder
      kind: item, school supply
      lose: lose/lost, use, give away/gave away, use up, lend out/lent out, throw away/threw away
    - x: book, comic, magazine, novel, storybook, DVD, CD, newspaper, picture book, dictionary, cookbook, poster, map, textbook
      kind: item
      gain: buy/bought, borrow, get/got, receive, order
      lose: sell/sold, donate, give away/gave away, lend out/lent out, return, recycle
      box: box, stack, crate, bag, pile, carton, bookcase
      where: on the shelf, in the library, on the desk, in the bookcase, on the cart, in the classroom
    - x: rose, tulip, daisy, lily, sunflower, orchid, carnation, daffodil, violet, poppy
      kind: flower
      gain: pick, grow/grew, buy/bought, cut/cut, gather
      lose: sell/sold, give away/gave away, throw away/threw away, use
      box: vase, bunch, bouquet, basket, pot, bucket
      where: in the vase, in the garden, in the greenhouse, in the basket, by the window, in the yard
    - x: carrot, tomato/tomatoes, potato/potatoes, onion, pumpkin, cucumber, pepper, turnip, cabbage, radish, bean, ear of corn, mushroom, beet
      kind: vegetable
      gain: grow/grew, pick, harvest, buy/bought, gather
      lose: sell/sold, cook, eat/ate, use, chop/chopped, throw out/threw out
      box: crate, sack, basket, bag, bin, box
      where: in the garden, in the field, in the pantry, in the cellar, in the basket, in the barn
    - x: shirt, sock, dress, sweater, T-shirt, cap, jacket, bracelet, necklace, ribbon, ring, tie, skirt, pair of shoes, hair clip, coat
      kind: item
      gain: buy/bought, make/made, get/got, order, receive
      lose: sell/sold, donate, give away/gave away, return, lose/lost
    - x: nail, screw, brick, tile, plank, bolt, battery, light bulb, candle, plate, cup, glass, bottle, can, napkin, straw, fork, seed
      kind: item, object
      lose: use, sell/sold, throw away/threw away, give away/gave away, lose/lost, use up
    - x: egg, sandwich, hot dog, burger, taco, dumpling, pizza, sausage, slice of pizza, meatball, ice cream cone, popsicle, sushi roll
      kind: food item
      gain: buy/bought, make/made, order, get/got, prepare
      lose: eat/ate, sell/sold, serve, give away/gave away, drop/dropped
      box: box, carton, tray, pack, bag, cooler
      where: in the fridge, on the table, in the cooler, on the tray, in the kitchen, in the cafeteria
    - x: photo, song, file, app, video, email, message, picture, document, recipe
      kind: item
      gain: download, save, add, receive, get/got
      lose: delete, remove, erase, lose/lost
      box: folder, album, collection, group
      where: on the phone, on the computer, on the tablet, in the folder, on the laptop, on the drive
    - x: goldfish/goldfish, chicken, cow, sheep/sheep, goat, horse, pig, duck, hen, pony, lamb, turkey, goose/geese, guinea pig
      kind: animal
      gain: buy/bought, get/got, adopt, take in/took in
      lose: sell/sold, give away/gave away, lose/lost
      box: group, enclosure, lot
      where: on the farm, in the yard, at the ranch, at the shelter, in the pet shop
  # Those who come and go. at: the place; come, go: verbs; box: what they are grouped in.
  crowds:
    - x: passenger, child/children, person/people, student, tourist, rider, commuter
      at: on the bus, on the train, on the ferry, on the tram, on the subway, on the plane
      come: get on/got on, board, climb on, come aboard/came aboard
      go: get off/got off, leave/left, step off/stepped off
      box: row, section, group
    - x: bird, sparrow, crow, pigeon, robin, parrot, owl, butterfly, bee, stork, seagull, ladybug
      at: in the tree, on the fence, on the roof, on a branch, in the garden, on the wall
      come: land, arrive, fly in/flew in, join them, come/came
      go: fly away/flew away, leave/left, fly off/flew off
      box: group, cluster, row
    - x: duck, frog, fish/fish, swan, turtle, goose/geese, otter, tadpole, beaver, alligator
      at: in the pond, in the lake, in the river, near the shore, in the stream
      come: arrive, swim over/swam over, join them, come/came
      go: swim away/swam away, leave/left, go away/went away
      box: group, family
    - x: child/children, kid, student, person/people, visitor, guest, boy, girl, camper, pupil, player, fan, customer, dancer
      at: in the park, at the party, in the hall, in the library, on the playground, at the museum, in the gym, at the pool, in the restaurant, at the zoo, in line, in the classroom, at the camp
      come: arrive, come in/came in, show up, join, come/came, turn up, walk in
      go: leave/left, go home/went home, walk out, go away/went away
      box: team, group, row, line, circle
    - x: car, truck, van, taxi, motorcycle, bus, bike, scooter
      at: in the parking lot, in the garage, at the depot, in the car park, on the street
      come: arrive, pull in, drive in/drove in, enter
      go: leave/left, drive away/drove away, pull out
      box: row, section, lane
    - x: deer/deer, rabbit, squirrel, monkey, zebra, elephant, cow, sheep/sheep, wolf/wolves, ant, mouse/mice, dog, lion, giraffe
      at: in the field, in the meadow, by the river, on the hill, in the clearing, under the trees
      come: arrive, come/came, join them, wander in
      go: run away/ran away, leave/left, wander off
      box: group, family
  # What people do, that can be counted. do: the verb; x: what is counted.
  deeds:
    - {do: "read/read, finish, write/wrote, type, edit", x: "page, chapter, poem, story, article, letter, essay, report"}
    - {do: "solve, finish, complete, answer, check, grade", x: "problem, question, puzzle, worksheet, riddle, sum, quiz/quizzes"}
    - {do: "do/did, complete", x: "push-up, sit-up, jumping jack, squat, pull-up, lap, cartwheel, crunch"}
    - {do: "score, get/got, make/made", x: "point, goal, basket, run, touchdown, home run"}
    - {do: "sell/sold, deliver, pack, wrap/wrapped, ship/shipped", x: "parcel, pizza, newspaper, gift, order, box, cake, ticket, package"}
    - {do: "plant, water, trim/trimmed", x: "tree, bush, seedling, shrub, sapling, flower, hedge"}
    - {do: "catch/caught, see/saw, count, spot/spotted", x: "fish/fish, butterfly, crab, frog, firefly, beetle, bird, lizard, snail, spider"}
    - {do: "wash, fix, paint, clean, repair", x: "car, window, bike, chair, table, door, fence, room, wall"}
    - {do: "make/made, draw/drew, sell/sold, design", x: "bracelet, card, poster, paper plane, mask, bookmark, ornament, picture"}
    - {do: "watch, review, download, record", x: "movie, episode, video, cartoon, show, game, clip"}
    - {do: "bake, make/made, eat/ate, sell/sold, decorate", x: "cookie, muffin, cupcake, pie, pancake, cake, brownie, donut"}
    - {do: "pick, collect, gather, sort, find/found", x: "apple, shell, acorn, berry, can, egg, leaf/leaves, pine cone, bottle"}
    - {do: "win/won, earn, spend/spent, use", x: "ticket, token, star, coupon, credit, gold coin"}
  # Distances covered. unit: of length.
  journeys:
    - {do: "walk, run/ran, hike, jog/jogged, cycle, ride/rode, drive/drove, travel, row, bike", unit: "mile, kilometer, km/km, mile, kilometre"}
    - {do: "swim/swam, run/ran, crawl, sprint, climb, skate", unit: "meter, yard, foot/feet, m/m, metre"}
  # What is measured. stuff: a mass noun; unit: its measure; box: its holders.
  stuffs:
    - {stuff: "flour, sugar, rice, butter, oats, cocoa, cheese, salt", unit: "cup, gram, ounce, pound, kilogram, spoonful, kg/kg", box: "bag, jar, bowl, tub, sack", lose: "use, spill, use up, give away/gave away", gain: "buy/bought, get/got"}
    - {stuff: "water, milk, juice, lemonade, soda, tea, soup, cider", unit: "liter, gallon, cup, pint, quart, ounce, litre, ml/ml", box: "jug, bottle, pitcher, pot, container", lose: "drink/drank, spill, use, pour out, sell/sold", gain: "buy/bought, get/got, bring/brought"}
    - {stuff: "paint, oil, fuel, gas, glue, syrup", unit: "liter, gallon, quart, litre", box: "can, barrel, tank, drum, bucket", lose: "use, spill, use up, sell/sold", gain: "buy/bought, get/got, order"}
    - {stuff: "ribbon, rope, string, wire, fabric, yarn, tape, cloth, lace", unit: "meter, foot/feet, inch, yard, centimeter, cm/cm, m/m", box: "roll, piece, spool, length", lose: "use, cut off/cut off, sell/sold, give away/gave away", gain: "buy/bought, get/got, find/found"}
    - {stuff: "sand, soil, gravel, cement, hay, coal, wheat, dog food, birdseed, clay", unit: "pound, kilogram, kg/kg", box: "bag, sack, bin, load, crate", lose: "use, sell/sold, use up", gain: "buy/bought, order, get/got"}
    - {stuff: "apples, potatoes, beef, grapes, coffee, nuts, cherries, honey, fish", unit: "pound, kilogram, kg/kg, ounce", box: "bag, box, crate, tub", lose: "sell/sold, use, cook, give away/gave away", gain: "buy/bought, get/got, order"}
  # Things compared by size. adj, more, less: the adjective and its comparatives.
  sizes:
    - {x: "oak tree, pine tree, tower, flagpole, lighthouse, statue, building, crane, chimney, mast", adj: tall, more: "taller, higher", less: "shorter, lower", size: height, unit: "foot/feet, meter, m/m, yard"}
    - {x: "sunflower, cactus, bean plant, fern, snowman, bookcase, stool, vase, candle", adj: tall, more: taller, less: shorter, size: height, unit: "inch, centimeter, cm/cm"}
    - {x: "rope, ribbon, wire, stick, board, pipe, chain, hose, snake, cable, rug", adj: long, more: longer, less: shorter, size: length, unit: "inch, centimeter, foot/feet, meter, cm/cm"}
    - {x: "river, trail, road, canal, railway, highway, bike path", adj: long, more: longer, less: shorter, size: length, unit: "mile, kilometer, km/km"}
    - {x: "movie, concert, play, lesson, match, flight, meeting, speech", adj: long, more: longer, less: shorter, size: length, unit: minute}
    - {x: "lake, well, pool, pond, cave, pit, harbor", adj: deep, more: deeper, less: shallower, size: depth, unit: "foot/feet, meter"}
    - {x: "desk, window, door, painting, screen, shelf/shelves", adj: wide, more: wider, less: narrower, size: width, unit: "inch, centimeter, cm/cm"}
    - {x: "tortoise, elephant, whale, parrot, oak, piano, bridge", adj: old, more: older, less: younger, size: age, unit: year}
  # What shops sell.
  goods:
    - x: book, notebook, pen, magazine, backpack, calculator, pencil case, dictionary, poster, comic, diary, lunch box
    - x: shirt, jacket, cap, sweater, belt, dress, pair of shoes, pair of jeans, watch, coat, wallet, pair of gloves, necklace
    - x: sandwich, pizza, burger, salad, smoothie, coffee, cake, ice cream, hot dog, drink, candy bar, pie, taco, soda, chocolate
    - x: toy car, doll, puzzle, kite, football, basketball, video game, skateboard, board game, teddy bear, robot, racket, ball
    - x: chair, table, rug, vase, fan, kettle, toaster, radio, speaker, plant, picture frame, camera, keyboard, CD
  # What carries or seats people, or holds things.
  carriers:
    - {x: "student, child/children, tourist, camper, player, person/people, passenger, pupil, scout, hiker", box: "van, bus, car, boat, minibus, canoe, cable car, tent, cabin, taxi, raft"}
    - {x: "guest, person/people, diner, student, visitor, parent, child/children", box: "table, bench, room, row, booth"}
    - {x: "egg, apple, cupcake, bottle, book, can, orange, jar, toy, candle, muffin, tennis ball", box: "box, carton, crate, bag, tray, case, basket"}
    - {x: "photo, stamp, sticker, card, postcard, picture", box: "page, album, sheet, folder, envelope"}
    - {x: "book, DVD, trophy, magazine, plate, game, shoe box", box: "shelf/shelves, rack, cabinet, cart"}
  # Wholes with named parts. x: the parts; kind: the whole; at: the place.
  kinds:
    - {x: "cow, sheep/sheep, goat, pig, horse, chicken, duck, donkey", kind: animal, at: "on the farm, in the barn, in the field, at the ranch"}
    - {x: "lion, tiger, monkey, zebra, bear, penguin, giraffe, elephant, seal", kind: animal, at: "at the zoo, in the safari park, in the reserve"}
    - {x: "oak, maple, pine, birch, willow, elm, palm, walnut tree", kind: tree, at: "in the park, in the forest, along the road, on the hill"}
    - {x: "rose, tulip, daisy, lily, orchid, sunflower, daffodil", kind: flower, at: "in the garden, in the vase, in the shop, in the bouquet"}
    - {x: "car, truck, van, bus, motorcycle, taxi, jeep", kind: vehicle, at: "in the parking lot, on the ferry, in the garage, on the bridge"}
    - {x: "apple, pear, orange, banana, peach, plum, mango/mangoes", kind: "fruit, piece of fruit", at: "in the basket, on the stall, in the bowl, in the crate"}
    - {x: "teacher, student, parent, coach, nurse, reporter", kind: person/people, at: "in the hall, at the meeting, on the trip, at the game"}
    - {x: "novel, cookbook, atlas, dictionary, biography, textbook", kind: book, at: "on the shelf, in the library, in the bookstore"}
    - {x: "football, basketball, tennis ball, baseball, volleyball, golf ball", kind: ball, at: "in the gym, in the shed, in the store room"}
    - {x: "robin, sparrow, crow, pigeon, finch, blue jay, dove", kind: bird, at: "in the tree, on the roof, at the feeder, in the aviary"}
    - {x: "ant, beetle, ladybug, cricket, bee, moth, grasshopper", kind: insect, at: "in the garden, on the log, in the jar"}
    - {x: "violin, flute, drum, trumpet, guitar, cello", kind: instrument, at: "in the music room, on the stage, in the shop"}
  baking:
    - {x: "flour, sugar, milk, oats, water, cocoa, raisins, cream, cornmeal", unit: "cup, spoonful, ounce, tablespoon, scoop"}
  levels:
    - {x: "temperature, temperature of the water", unit: degree}
    - {x: "water level, depth of the snow, height of the grass", unit: "inch, centimeter, cm/cm"}
    - {x: "weight of the puppy, weight of the load, weight of the calf", unit: "pound, kilogram"}
  games:
    - {x: "point, life/lives, coin, gem, star, token, chip"}
  weights:
    - {x: "dog, suitcase, parcel, pumpkin, crate, backpack, lamb, watermelon, barrel, rock", unit: "pound, kilogram, kg/kg"}
  pastimes:
    - {x: "reading, swimming, cooking, studying, cleaning, drawing, running, gardening, shopping, watching TV, playing outside, doing homework, practicing piano", unit: "minute, minute, hour"}
  plots:
    - {x: "garden, field, room, playground, lawn, pool, patio, yard, floor", unit: "meter, foot/feet, yard, m/m"}
    - {x: "poster, card, tile, picture, tray, mat, mirror", unit: "inch, centimeter, cm/cm"}
  vehicles:
    - {x: "car, train, bus, truck, boat, cyclist, van, ship, motorcycle", unit: "mile, kilometer, km/km", time: hour}
    - {x: "snail, robot, runner, swimmer, drone, toy train, turtle", unit: "meter, foot/feet, yard", time: "minute, second"}
  lengths:
    - {x: "rope, ribbon, wire, string, pipe, board, cable", unit: "inch, foot/feet, meter, centimeter, cm/cm, yard"}
  # A whole that falls into exactly two parts, `yes` and `no`.
  splits:
    - {x: "student, child/children, pupil, kid, camper", at: "in the class, at the school, in the club, on the trip, in the choir", "yes": girls, "no": boys}
    - {x: "student, worker, member, player", at: "on the list, on the register, in the club", "yes": present, "no": absent}
    - {x: "person/people, visitor, passenger, guest", at: "at the show, on the ferry, at the zoo, at the wedding", "yes": adults, "no": children}
    - {x: "apple, peach, banana, tomato/tomatoes, plum, mango/mangoes", at: "in the basket, on the tree, in the crate", "yes": ripe, "no": unripe}
    - {x: "egg, orange, potato/potatoes, pear", at: "in the box, in the sack, in the delivery", "yes": "rotten, bad, spoiled", "no": "good, fresh"}
    - {x: "seat, table, room, locker, parking space", at: "in the building, at the hotel, at the station", "yes": "taken, occupied, in use", "no": "empty, free"}
    - {x: "bulb, toy, computer, radio, calculator", at: "in the store room, in the shipment, in the workshop", "yes": "broken, faulty", "no": working}
    - {x: "book, novel, title", at: "in the library, on the shelf, in the sale", "yes": fiction, "no": nonfiction}
    - {x: "ticket, cake, painting, house", at: "on offer, in the sale", "yes": sold, "no": unsold}
    - {x: "shirt, plate, towel, cup", at: "in the pile, in the house", "yes": clean, "no": dirty}
    - {x: "answer, sum, spelling", at: "on the test, on the page", "yes": "correct, right", "no": "wrong, incorrect"}
    - {x: "cat, puppy, lion, lamb", at: "in the shelter, in the enclosure", "yes": "asleep, sleeping", "no": awake}
  arrays:
    - {at: "hall, theater, classroom, cinema, stadium", box: row, x: "seat, chair"}
    - {at: "garden, orchard, field, greenhouse", box: "row, bed", x: "tree, plant, cabbage, flower, bush"}
    - {at: "hotel, building, tower, hospital", box: floor, x: "room, window, office, apartment"}
    - {at: "library, bookcase, shop, pantry", box: shelf/shelves, x: "book, jar, can, box"}
    - {at: "school, academy", box: "class, classroom, grade", x: "student, desk, pupil"}
    - {at: "book, novel, manual", box: chapter, x: "page, picture"}
    - {at: "album, scrapbook", box: page, x: "photo, stamp, sticker"}
    - {at: "train, tram", box: "carriage, car", x: "seat, passenger"}
    - {at: "league, tournament, camp", box: team, x: "player, member"}
    - {at: "restaurant, cafe, canteen", box: table, x: "chair, customer, plate"}
    - {at: "zoo, pet shop", box: "cage, tank", x: "parrot, lizard, hamster, snake"}
  crafts:
    - {x: "necklace, bracelet, key ring", part: "bead, shell, charm"}
    - {x: "cake, omelet, pie, pudding", part: "egg, apple, cup of flour, spoon of sugar"}
    - {x: "birdhouse, shelf/shelves, stool, table", part: "nail, screw, plank"}
    - {x: "shirt, coat, puppet", part: "button, yard of cloth"}
    - {x: "bouquet, wreath, garland", part: "rose, flower, ribbon"}
  prizes:
    - {x: "goal, basket, touchdown", do: "scored, made"}
    - {x: "treasure, gem, key, star", do: "found, collected"}
    - {x: "correct answer, right guess", do: "had, gave"}
    - {x: "target, skittle", do: hit}
  jobs:
    - {x: "hour, day, shift", do: worked}
    - {x: "lawn, yard", do: "mowed, raked"}
    - {x: "car, window, dog", do: washed}
    - {x: "parcel, pizza", do: delivered}
  figures:
    - {x: "population of the village, number of members, number of students, number of visitors, number of orders, attendance"}
  twelves:
    - {x: "a board measures, a fence has a length of, a ladder reaches", big: foot/feet, small: inch}
    - {x: "a lease runs for, a project took, a tree has been growing for", big: year, small: month}
  hundreds:
    - {x: "a rope measures, a corridor has a length of, a kite flies at a height of", big: "meter, metre", small: "centimeter, cm/cm"}
    - {x: "a toy costs, a ticket costs, a jar of coins is worth", big: dollar, small: cent}
  thousands:
    - {x: "a trail measures, a race covers, a road runs for", big: "kilometer, km/km", small: "meter, metre"}
    - {x: "a parcel weighs, a bag of rice weighs, a dog weighs", big: "kilogram, kg/kg", small: gram}
    - {x: "a jug holds, a tank contains, a bucket holds", big: "liter, litre", small: "milliliter, ml/ml"}
  # A whole in ordered parts: the first, the second, the third.
  series:
    - {whole: "book, novel, report", x: "chapter, part, section", unit: page}
    - {whole: "trip, hike, race, tour", x: "stage, leg, part", unit: "mile, kilometer"}
    - {whole: "concert, show, film, lesson", x: "part, act, section", unit: minute}
    - {whole: "school, camp", x: "class, group, team", unit: "student, child/children"}
    - {whole: "delivery, order, harvest", x: "box, crate, bag, basket", unit: "apple, orange, egg, potato/potatoes"}
    - {whole: "hotel, building", x: floor, unit: "room, window"}
    - {whole: "test, quiz", x: "section, round, page", unit: question}
    - {whole: "train, convoy", x: "wagon, truck", unit: "passenger, barrel"}
  contests:
    - {x: "rabbit, kangaroo, cat, cricket, toad, squirrel, flea, fox", do: "jump, hop/hopped, leap/leapt", unit: "inch, centimeter, foot/feet"}
    - {x: "snail, ant, beetle, worm, caterpillar, spider", do: "crawl, climb, move", unit: "inch, centimeter"}
    - {x: "eagle, kite, drone, paper plane, pigeon, balloon", do: "fly/flew, travel, glide", unit: "meter, foot/feet, yard"}
  tasks:
    - {x: "tree, bush, rose bush, oak", at: "in the park, along the street, in the orchard", who: "the gardeners, the volunteers, the workers", do: plant, undo: "cut down/cut down, remove, dig up/dug up"}
    - {x: "bale of hay, sack of grain, barrel", at: "in the barn, in the shed", who: "the farmers, the workers", do: "stack, store, add", undo: "take out/took out, sell/sold, use"}
    - {x: "house, shop, cabin", at: "in the town, in the village, by the lake", who: "the builders, the workers", do: build/built, undo: "knock down, demolish"}
    - {x: "book, magazine, DVD", at: "in the library, on the shelves", who: "the librarians, the helpers", do: "add, shelve", undo: "lend out/lent out, remove"}
    - {x: "fish/fish, snail, shrimp/shrimp", at: "in the tank, in the pond", who: "the keepers, the children", do: "add, put in/put in", undo: "take out/took out, catch/caught"}
  # Organisations that make or handle things.
  firms:
    - {firm: "factory, workshop, company, plant, machine", do: "make/made, produce, assemble, pack", x: "toy, bottle, chair, bicycle, shirt, phone, part, tire, computer, pencil"}
    - {firm: "bakery, cafe, restaurant, cafeteria, diner, food truck", do: "sell/sold, make/made, serve, prepare", x: "sandwich, cake, pizza, muffin, salad, burger, pie, meal, loaf/loaves"}
    - {firm: "store, shop, company, warehouse, dealer", do: "sell/sold, order, ship/shipped, receive", x: "television, laptop, bike, sofa, book, game, camera, jacket"}
    - {firm: "school, club, class, charity, team, scout troop", do: "collect, donate, recycle, gather", x: "can, book, bottle, coat, toy, newspaper, battery"}
    - {firm: "farm, orchard, market stall", do: "sell/sold, harvest, ship/shipped, pack", x: "apple, pumpkin, melon, cabbage, peach, pear"}

lines:
  statement: FACT.
  gap: _
  pair: |
    FACT and FACT.
    FACT, and FACT.
    FACT(,|;| and) FACT.
  question: QUESTION?
  condition: |
    if FACT, QUESTION?
    if FACT(,|,|, then|) QUESTION?
    QUESTION if FACT?
    (if|given that|suppose|since|if|if) FACT, QUESTION?
    QUESTION(, if| if|, given that| when) FACT?
  some: (some|some|some|some|some|several|a few)
  some_money: some money
  idle: |
    {D.name} (is|just turned) #6-14 years old
    {D.name} (lives|lived) #2-20 (miles|blocks|kilometers) (away|from school|from the {shop2})
    it {is/was} #15-35 degrees (outside|that day)
    the {shop2} (opens|closes) at #6-11 o'clock
    {D.name} {has/had} #2-9 {pet.s}
    {D.name} ({has/had}|bought|found|owns) #n {other.s}
    there {are/were} #n {other.s} (in the attic|in the hallway|next door|in the basement)
    {other.a} {costs/cost} $#n
    {D.name} (waited|watched|napped|talked on the phone) for #10-55 minutes
    {D.name} (lives at number|wears number|takes bus number|is in room) #n
    {D.name} (gets up|has lunch|goes to bed) at #5-11
    {D.name} (weighs #30-90 pounds|is #40-70 inches tall|is in grade #2-8|wears size #3-12 shoes)
    (the trip to the {shop2}|the walk home|the bus ride) {takes/took} #5-50 minutes
    * the building next door has #3-30 floors
    * {D.name} has been learning the violin for #2-9 years
    * #3-40 people were queuing at the post office
    * {D.name} parked in bay #n
  aside: |
    () {is/was} #5-16[ years old] and
    (, who {is/was} #5-16[ years old],|, aged #5-16,|, #5-16,)
    () ({is/was} in (grade|class|year) #2-9|{lives/lived} at number #n) and
    * () turned #5-16 last week and
  beside_the_point: |
    how old (is|was) (the bus driver|the principal|the captain|the shopkeeper|{E.name})
    what (color|brand|size|shape) (is|was) (the {other2}|{E.s} {other2}|the biggest one)
    how many {other2.s} ({does/did} {E.name} have|{are/were} there|did {E.name} buy|are left)
    how much (does|did) {other2.a} (cost|weigh)
    what (time|day|month|year) (is|was) it
    how (tall|heavy|old) is {E.name}
    how much money (does|did) {E.name} (have|have left|spend|earn|save)
    (why|when|where) did (that happen|it start|{E.name} leave)
    how many {pet2.s} (does|did) {E.name} have[ <all>]
    how far (is it to the (station|airport|beach)|did {E.name} (walk|drive))
    what is (the teacher's name|the name of the town|the weather like|{E.s} favorite (color|food|number))
    how many more {other2.s} than {other3.s} {are/were} there
    * who (won the race|is the tallest|came first|is right)
  notes: |
    (call|text|meet|ring|email) me (at #2-11|after #2-9 pm|before #7-11 am) (about|in|near) room #n
    the (meeting|class|lesson|concert|match|show|exam|interview) (starts|begins|ends|is) at #2-11[ o'clock| pm| am] (on {day}|in room #n|at gate #2-40)
    (my|our|the|your) (order|ticket|invoice|booking|flight|account|seat|locker) number is #100-9999
    (please|remember to|don't forget to|can you) (buy|bring|order|pick up) #2-12 {x.s} and #2-12 {other.s}
    {A} (was born|moved here|started school|got married|retired) in #1950-2020
    (we|I|they) (live|work|stayed|met) at #n (Oak|Main|High|Park|Church|Maple) (Street|Road|Avenue|Lane)
    (today|yesterday|last night|on {day}) I (walked #2-12 miles|slept for #4-10 hours|read #n pages|woke up at #5-9) [and felt (great|tired|fine)]
    (the office|the library|the pool|our {shop}) (is|will be) (closed|open) (on {month} #2-28|from #7-11 to #2-6|for #2-9 days)
    (read|see|review|turn to|finish) (chapter|page|section|exercise|unit) #n (by {day}|for homework|before class|tonight)
    (bus|train|flight|route) #n (is delayed by #5-55 minutes|leaves from platform #2-12|has been cancelled|is on time)
    happy birthday {A.name}, #6-60 (today|already|years young)
    (preheat the oven to #150-450 degrees|bake for #10-55 minutes|add #2-6 eggs and stir|serves #2-8)
    (our team|the visitors|the home side) (won|lost) (by #2-20 points|#2-9 games in a row|in round #2-9)
    (version|update|build|release) #n (is out|fixes #2-30 bugs|needs a restart)
    (tomorrow|{day}) will be (sunny|cloudy|wet|windy) with a high of #10-35 degrees
    (for sale|on offer|reduced): {other.a}, only $#n
    (hello|hi there|good morning|thanks for your help|see you soon|I like math|this is a test|sorry I am late)
    (I have|she has|we have) (been here|worked here|known them) for #2-30 years
    * your (parcel|table|prescription) will be ready in #2-45 minutes at counter #2-12
  chat: |
    (can|could|will) you (make it|come|call me back|let me know|help|confirm)
    (is that okay|does that work|does that sound good)[ for you]
    (what|where|who) (do you think|should we eat|is coming|are you)
    (how are you|how was your day|what is your name|are you free on {day2}|what is the capital of (France|Peru|Kenya))
    how (many people are coming|much does it cost|long will it take|many do you need)
    * shall we go together

rewrites:
  - [1, ' +([,.?;])', '\1']
  - [1, '((?:^|[.,] |then )(?:[Ff]ind|[Ww]ork out|[Cc]alculate) [^?]*)\?', '\1.']
  - [0.7, '\b(one[ -]half|1/2) (of|as) ', 'half \2 ']
  - [0.85, '\b(2|two) times as', 'twice as']
  - [0.03, '([$£€])(\d)', '\1 \2']
  - [0.04, '[?.]$', '']
  - [0.02, '\?$', '.']
  - [0.02, '(?<=[a-z])([.,?])', ' \1']
  - [0.015, '(?<=[a-z]{4})[.,](?= [A-Za-z])', '']
  - [0.02, '\b[Hh]ow many\b', 'how many']
