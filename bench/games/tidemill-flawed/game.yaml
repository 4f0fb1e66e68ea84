# SLIP: for atmosphere, high water sweeps the wreck's hold of loose things once the player has seen it, so a player who looks in with full hands and comes back next tide has lost the only plank.
format: 1
title: The Tide Mill
author: A. Tester
intro: >-
  Your aunt has left you a tide mill, a horse, two pennies and an order for three sacks of flour,
  which the baker wants before the wedding. The mill has not turned since spring.
goal: "Bring the baker three sacks of flour, and pay the reeve his fourpence for the lease."
start: yard
carry: 4

vars:
  tide: { start: low, one_of: [low, rising, high, falling] }
  wheel_mended: false
  pond_full: false
  sluice_shut: false
  hitched: false
  shod: false
  friend: false
  delivered: { start: 0, max: 3 }
  lease_paid: false

verbs:
  hitch: [hitch, harness, hitch up]
  grind: [grind, mill]
  sell: [sell]
  hire: [hire]

regions:
  roads: [yard, lane, cross, market, bakery_yard, forge, farm_gate, barn, hard, causeway, holm_landing, quay]
  waters: [quay, creek, channel, wreck, skerry]
  shore: [yard, sluice_walk, quay, creek, channel, wreck, skerry, hard, causeway, flats, cockle_bed, holm_landing, sea_wall]

conditions:
  dry: tide == low or tide == falling
  afloat: tide != low
  laden: count(grain, player) + count(flour, player) > 0

timers:
  tides:
    turns: 24
    running: true
    repeat: true
    at:
      18:
        - set: { tide: rising }
        - { if: at(shore), then: { say: The tide has turned and is making. } }
        - if: at(causeway) or at(flats) or at(cockle_bed)
          then:
            - say: Water comes over the mud faster than a walk. You run for the hard.
            - { if: inside(cart), then: { move: { cart: hard } }, else: { move: { player: hard } } }
      12:
        - set: { tide: high }
        - { if: visited(hold), then: { move_all: { hold: nowhere } } }
        - { if: at(shore), then: { say: It is high water. } }
        - { if: not sluice_shut, then: { set: { pond_full: true } } }
      6:
        - set: { tide: falling }
        - { if: at(shore), then: { say: The ebb has begun. } }
        - { if: not sluice_shut, then: { set: { pond_full: false } } }
      0:
        - set: { tide: low }
        - { if: at(shore), then: { say: It is low water. The mud ticks and shines. } }

rooms:
  yard:
    name: Mill Yard
    description: "Cobbles and gull feathers. The mill is north, the stable west, the quay east and the lane south. The tide is {tide}."
    exits: { north: mill, west: stable, east: quay, south: lane }
  stable:
    name: Stable
    description: One stall, much leaned on. The yard is east.
    exits: { east: yard }
  mill:
    name: Stone Floor
    description: The millstones wait under their hopper. A ladder goes up, steps go down to the wheel, the sluice is north and the yard south.
    exits:
      south: yard
      up: loft
      north: sluice_walk
      down: { to: wheel_pit, if: dry, else: The steps go down into green water. }
  loft:
    name: Loft
    description: Your aunt slept here among the ropes. A ladder goes down.
    exits: { down: mill }
  wheel_pit:
    name: Wheel Pit
    description: Weed hangs from the great wheel. The steps go up.
    exits: { up: mill }
  sluice_walk:
    name: Sluice Walk
    description: "A plank above the sluice. The pond is {if pond_full}brim full{else}a dish of mud{end}. The mill is south and the sea wall east."
    exits: { south: mill, east: sea_wall }
  sea_wall:
    name: Sea Wall
    description: A grass bank between two kinds of wet. The sluice is west and the quay south.
    exits: { west: sluice_walk, south: quay }
  quay:
    name: Mill Quay
    description: "Three stone steps and a ring. The creek is east, the yard west and the sea wall north. The tide is {tide}."
    exits:
      west: yard
      north: sea_wall
      east: { to: creek, if: inside(boat) and afloat, else: "You need a boat, and water to put under it." }
  creek:
    name: The Creek
    description: Reeds on both hands. The quay is west and the channel east.
    exits:
      west: { to: quay, if: afloat, else: There is only mud that way until the flood. }
      east: channel
  channel:
    name: The Channel
    description: Deep water at any tide. A wreck lies north, a skerry east and the creek west.
    exits:
      west: creek
      north: wreck
      east: { to: skerry, if: tide == high, else: The reef is showing. It needs the top of the tide. }
  wreck:
    name: Alongside the Wreck
    description: A timber brig, on her side. At low water you could climb down into her hold. The channel is south.
    exits:
      south: { to: channel, if: inside(boat), else: Not without the boat. }
      down: { to: hold, if: tide == low, else: The hold is flooded. }
  hold:
    name: The Hold
    description: Ribs, crabs and dripping. Daylight is up.
    exits: { up: wreck }
  skerry:
    name: Gull Skerry
    description: A rock with opinions. The channel is west.
    exits:
      west: { to: channel, if: inside(boat), else: Not without the boat. }
  lane:
    name: Samphire Lane
    description: Ruts lead north to the mill and south to the cross.
    exits: { north: yard, south: cross }
  cross:
    name: The Cross
    description: A fingerpost offers Mill, north; Market, south; Forge, west; and Holm, east, Tide Permitting.
    exits: { north: lane, south: market, west: forge, east: hard }
  forge:
    name: Forge
    description: Open to the road, which is east. A slate says SHOES 2d, NAILS 1d.
    exits: { east: cross }
  market:
    name: Market Place
    description: Four stalls and a pump. The bakery is east, the inn west, the reeve's house south and the cross north.
    exits: { north: cross, east: bakery_yard, west: inn, south: reeves }
  inn:
    name: The Eel and Basket
    description: Low beams, and a sign that says COCKLES BOUGHT, 1d. The market is east.
    exits: { east: market }
  reeves:
    name: Reeve's Parlour
    description: Everything here has been counted. The market is north.
    exits: { north: market }
  bakery_yard:
    name: Bakery Yard
    description: A hot oven with nothing in it. The market is west.
    exits: { west: market }
  hard:
    name: The Hard
    description: "Shingle slopes to the causeway, east, and the flats, north. The cross is west. The tide is {tide}."
    exits:
      west: cross
      east: { to: causeway, if: dry, else: The causeway is under water. }
      north: { to: flats, if: tide == low, else: The flats show only at low water. }
  flats:
    name: The Flats
    description: A mile of shining mud. The hard is south, and somewhere north are the cockles.
    exits:
      south: hard
      north: { to: cockle_bed, if: here(girl) and friend, else: You would sink without someone who knows the way. }
  cockle_bed:
    name: Cockle Bed
    description: The sand is pricked all over with little holes. The way back is south.
    exits: { south: flats }
  causeway:
    name: Causeway
    description: Weedy stones between withies, west to the hard and east to the Holm.
    exits: { west: hard, east: holm_landing }
  holm_landing:
    name: Holm Landing
    description: The island begins with a gate, east, and a chapel, north. The causeway is west.
    exits:
      west: { to: causeway, if: dry, else: The causeway is under water. }
      east: farm_gate
      north: chapel
  chapel:
    name: Chapel
    description: Room for twelve, if they are friends. The landing is south.
    exits: { south: holm_landing }
  farm_gate:
    name: Holm Farm
    description: Geese patrol the yard. The barn is north and the landing west.
    scenery: { "geese, goose": They have your measure. }
    exits: { west: holm_landing, north: barn }
  barn:
    name: Barn
    description: Dust turns in the light from the door, which is south.
    exits: { south: farm_gate }

things:
  penny: { count: 9, plural_name: pennies, aka: [coin, coins, money], in: [purse, purse, nowhere, nowhere, nowhere, nowhere, nowhere, nowhere, nowhere] }
  purse: { in: player, traits: [container], description: It was your aunt's. }
  grain: { name: sack of grain, plural_name: sacks of grain, aka: [wheat], count: 3, in: farmer, description: Holm wheat. }
  flour: { name: sack of flour, plural_name: sacks of flour, count: 3, description: Still warm from the stones. }
  horse:
    name: Parson
    aka: [horse]
    proper: true
    pronoun: he
    in: yard
    traits: [character]
    follows: hitched and here(cart)
    description: "A long grey face.{if not shod} He has cast a shoe.{end}"
  cart: { in: yard, traits: [container, vehicle], travels: roads, description: "Blue once.{if hitched} Parson is between the shafts.{end}" }
  boat: { name: skiff, aka: [boat], in: quay, traits: [container, vehicle], travels: waters, description: She leaks only a little. }
  collar: { name: horse collar, in: stable }
  rake: { name: cockle rake, in: stable }
  oars: { plural: true, in: loft }
  daybook: { in: loft, description: '"Shut sluice at high water. Grind on the ebb. Wheel wants a plank and nails. Wren will do anything for a bun."' }
  hopper: { aka: [stones, millstones], in: mill, traits: [scenery], description: It takes a sack at a time. }
  wheel: { in: wheel_pit, traits: [scenery], description: "{if wheel_mended}Whole again.{else}One paddle is gone.{end}" }
  sluice: { aka: [gate], in: sluice_walk, traits: [scenery], description: "It is {if sluice_shut}shut{else}open{end}." }
  plank: { name: oak plank, in: hold }
  nails: { plural: true, in: smith }
  shoe: { name: horseshoe, aka: [shoe, shoes], in: smith }
  ironwork: { name: slate, aka: [nails], in: forge, traits: [scenery], description: "SHOES 2d, NAILS 1d." }
  shoes: { name: rack of horseshoes, aka: [shoe, shoes, horseshoe], in: forge, traits: [scenery] }
  tray: { name: tray of buns, aka: [bun], in: market, traits: [scenery], description: "Yesterday's, a penny each." }
  bun: { traits: [edible] }
  cockles: { name: pail of cockles }
  sand: { aka: [holes], in: cockle_bed, traits: [scenery] }
  bell: { name: handbell, aka: [bell], in: skerry, description: Engraved HOLM CHAPEL. }
  girl:
    name: Wren
    aka: [girl]
    proper: true
    pronoun: she
    in: sea_wall
    follows: friend
    greeting: '{if friend}"Where now?"{else}"I know where the cockles are. I am too hungry to say."{end}'
    topics:
      tide: '"Six of everything. Low, making, high, ebb."'
      bell: '"The flood took it out to the skerry."'
  smith: { pronoun: she, in: forge, greeting: '"Prices are on the slate."' }
  landlord: { pronoun: he, in: inn, greeting: '"A penny a pail, as many as you can bring."' }
  reeve: { pronoun: he, in: reeves, greeting: '{if lease_paid}"Until next year."{else}"Fourpence."{end}' }
  baker: { pronoun: she, in: bakery_yard, greeting: '"{3 - delivered} more, at a penny a sack."' }
  farmer: { pronoun: he, in: barn, greeting: '"No wheat leaves the Holm until the chapel has its bell back. I have vowed it."' }

rules:
  - { on: go east, if: at(quay) and inside(boat) and not here(oars), refuse: You have no oars. }
  - { on: get out of boat, if: at(creek) or at(channel), refuse: You would get very wet. }
  - { on: [drop oars, put oars *], if: at(wreck) or at(skerry) or at(hold), refuse: Not so far from home. }
  - { on: enter cart, if: not hitched, refuse: It will go nowhere without the horse. }
  - { on: [hitch horse, hitch horse cart, put collar on horse], if: not shod, refuse: Not with a shoe off. }
  - on: [hitch horse, hitch horse cart, put collar on horse]
    if: has(collar) and not hitched
    say: Parson backs into the shafts with a sigh.
    do: [{ set: { hitched: true } }, { move: { collar: nowhere } }]
  - on: [give shoe horse, put shoe on horse, fix horse]
    if: has(shoe)
    say: He holds up the hoof himself.
    do: [{ set: { shod: true } }, { move: { shoe: nowhere } }]
  - { on: [take grain, take flour], if: laden, refuse: One sack at a time is all that your back will stand. }
  - { on: [put grain purse, put flour purse, put oars purse, put plank purse, put rake purse, put collar purse, put cockles purse], refuse: It is a purse. }
  - { on: go west, if: at(holm_landing) and laden and not inside(cart), refuse: You would never beat the tide with that on your back. }
  - on: buy tray
    if: has(penny) and bun in nowhere
    say: A penny buys a bun.
    do: { move: { penny: nowhere, bun: player } }
  - { on: eat bun, if: not friend, refuse: Somebody else needs it more. }
  - { on: give bun girl, say: '"Right," says Wren, through it. "I am with you."', do: [{ set: { friend: true } }, { move: { bun: nowhere } }] }
  - { on: [buy ironwork, buy shoes], if: not friend, refuse: '"Keep your last pennies until you have a way to earn more," says the smith.' }
  - on: buy ironwork
    if: has(penny) and nails in smith
    say: She twists a dozen nails into a paper.
    do: { move: { penny: nowhere, nails: player } }
  - on: buy shoes
    if: count(penny, purse) + count(penny, player) >= 2 and shoe in smith
    say: '"Parson''s size. He knows how it goes on."'
    do: [{ move: { penny: nowhere } }, { move: { penny: nowhere } }, { move: { shoe: player } }]
  - { on: buy *, refuse: "Either you cannot afford it or you do not need it." }
  - on: [dig sand, dig, use rake]
    if: at(cockle_bed) and has(rake) and cockles in nowhere
    say: You rake, Wren picks, and soon there is a pailful.
    do: { move: { cockles: player } }
  - on: [give cockles landlord, sell cockles]
    if: here(landlord)
    say: He drops a penny in your purse.
    do: { move: { cockles: nowhere, penny: purse } }
  - on: [fix wheel, put plank on wheel]
    if: has(plank) and has(nails)
    say: You nail on a new paddle, with a stone for a hammer.
    do: [{ set: { wheel_mended: true } }, { move: { plank: nowhere, nails: nowhere } }]
  - { on: fix wheel, if: not wheel_mended, refuse: It wants a plank and nails. }
  - { on: close sluice, if: not sluice_shut, say: The gate drops., do: { set: { sluice_shut: true } } }
  - on: open sluice
    if: sluice_shut
    say: The gate groans up.
    do: [{ set: { sluice_shut: false } }, { set: { pond_full: tide == high } }]
  - on: give bell farmer
    say: He rings it, weeps a little, and drags out three sacks.
    do: [{ move: { bell: nowhere } }, { move_all: { farmer: here } }]
  - { on: [grind grain, put grain in hopper], if: at(mill) and here(flour), refuse: Clear the last sack of flour out of the mill first. }
  - on: [grind grain, put grain in hopper]
    if: at(mill) and has(grain) and wheel_mended and pond_full and dry
    say: The wheel takes the water, the floor shakes, and the sack fills white.
    do: { move: { grain: nowhere, flour: player } }
  - { on: [grind grain, put grain in hopper], refuse: "You need the sack in your arms at the mill, a sound wheel, a full pond and the tide out." }
  - on: give flour baker
    say: She weighs it by eye, and puts a penny in your purse.
    do: [{ move: { flour: nowhere, penny: purse } }, { add: { delivered: 1 } }]
  - on: [pay reeve, give penny reeve]
    if: count(penny, purse) + count(penny, player) >= 4 and not lease_paid
    say: He bites all four, and writes your name under your aunt's.
    do: [{ move: { penny: nowhere } }, { move: { penny: nowhere } }, { move: { penny: nowhere } }, { move: { penny: nowhere } }, { set: { lease_paid: true } }]
  - { on: [pay reeve, give penny reeve], refuse: '"Fourpence, once, and all together."' }
  - after: any
    if: delivered == 3 and lease_paid
    do: { win: "There is cake at the wedding, and you are pointed out as the miller. Behind you the pond is filling again." }
