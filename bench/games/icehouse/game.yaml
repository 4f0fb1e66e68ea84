format: 1
title: Ice for the Wedding
author: A Visitor
intro: >-
  It is the hottest day anyone remembers, the bride has been promised a lemon ice, and the icehouse is
  on the far side of the lake. You are the under-footman. It has been explained that this is your fault.
goal: Get lemons, salt and ice into the churn in the kitchen, and turn it.
start: kitchen
player: { description: "Wool livery, in this." }

vars:
  friends: false
  packed: false
  swan_fed: { start: 0, max: 1 }

regions:
  water: [boathouse, near_reach, far_reach, island, north_bank]
  park: [lawn, rose_walk, paddock, avenue]

verbs:
  whistle: [whistle]
  shake: [shake]
  heel: [heel]

timers:
  melt:
    turns: 14
    while: not packed or turns() % 2 == 0
    at:
      8: { if: here(ice), then: { say: The ice has lost its corners. } }
      3: { if: here(ice), then: { say: The ice is going fast. } }
      0:
        - { if: here(ice), then: { say: The last of the ice runs away. There is more where it came from. } }
        - move: { ice: nowhere }
        - set: { packed: false }
  burn:
    turns: 8
    at:
      2: { if: here(candle), then: { say: The candle gutters. } }
      0:
        - { if: here(candle), then: { say: The candle goes out. } }
        - unmark: { candle: light }
  swan_busy:
    turns: 20
    at: { 0: { set: { swan_fed: 0 } } }

rooms:
  kitchen:
    name: Kitchen
    description: Eleven people are shouting. The pantry is west, the passage north and the yard east.
    exits: { west: pantry, north: passage, east: yard }
  pantry:
    name: Pantry
    description: The butter has given up. The kitchen is east.
    exits: { east: kitchen }
  passage:
    name: Servants' Passage
    description: Bells jangle on their springs. The terrace is north and the kitchen south.
    exits: { south: kitchen, north: terrace }
  yard:
    name: Stable Yard
    description: The cobbles shimmer. The stable is east, the paddock north and the kitchen west.
    exits: { west: kitchen, east: stable, north: paddock }
  stable:
    name: Stable
    description: Shade, and flies. A ladder goes up, and the yard is west.
    exits: { west: yard, up: hayloft }
  hayloft:
    name: Hayloft
    description: Like the inside of a loaf. The ladder goes down.
    exits: { down: stable }
  paddock:
    name: Paddock
    description: Yellow grass. The lawn is west and the yard south.
    exits: { south: yard, west: lawn }
  terrace:
    name: Terrace
    description: Guests wilt along the balustrade. The lawn is north, the orangery west and the passage south.
    scenery: { "guests, guest": They are being brave. }
    exits: { south: passage, north: lawn, west: orangery }
  orangery:
    name: Orangery
    description: Glass on every side, today of all days. The terrace is east.
    exits: { east: terrace }
  lawn:
    name: Great Lawn
    description: It slopes north to the boathouse. The rose walk is west, the paddock east and the terrace south.
    exits: { south: terrace, north: boathouse, west: rose_walk, east: paddock }
  rose_walk:
    name: Rose Walk
    description: Petals drop as you watch. The lawn is east and the avenue west.
    exits: { east: lawn, west: avenue }
  avenue:
    name: Lime Avenue
    description: It leads west to the keeper's cottage, and east to the roses.
    exits: { east: rose_walk, west: cottage }
  cottage:
    name: Keeper's Cottage
    description: The keeper is at the wedding. A note on the door says ICEHOUSE KEY WENT DOWN RABBIT HOLE ON ISLAND, DO NOT ASK. The avenue is east.
    exits: { east: avenue }
  boathouse:
    name: Boathouse
    description: Green light wobbles on the rafters. The lake is north and the lawn south.
    exits:
      south: lawn
      north: { to: near_reach, if: inside(skiff), else: Not in livery. }
  near_reach:
    name: Near Reach
    description: Flat, blinding water. The island is west, the far reach north and the boathouse south.
    exits:
      south: boathouse
      west: island
      north: { to: far_reach, if: swan_fed == 1, else: "The swan rises in your way, hissing. It looks hungry." }
  island:
    name: Island
    description: Willows and nettles. A path goes west to a temple, and the lake is east.
    exits:
      west: temple
      east: { to: near_reach, if: inside(skiff), else: Not in livery. }
  temple:
    name: Temple of Repose
    description: Six columns, undermined by rabbits. The landing is east.
    exits: { east: island }
  far_reach:
    name: Far Reach
    description: Lilies drag at the oars. The bank is north and the near reach south.
    exits: { south: near_reach, north: north_bank }
  north_bank:
    name: North Bank
    description: A rotten stage. A path climbs north into the yews, and the lake is south.
    exits:
      north: yews
      south: { to: far_reach, if: inside(skiff), else: Not in livery. }
  yews:
    name: Yew Grove
    description: A brick mound with a low door, to the north. The bank is south.
    exits:
      south: north_bank
      north: { to: tunnel, door: oak_door }
  tunnel:
    name: Icehouse Tunnel
    description: Blessed cold. Steps go down into blackness, and the door is south.
    exits:
      south: { to: yews, door: oak_door }
      down: ice_well
  ice_well:
    name: Ice Well
    dark: true
    description: Last January is stacked here to the roof. Steps go up.
    exits: { up: tunnel }

things:
  churn: { in: kitchen, aka: [freezer], traits: [fixed, container], description: A pail within a pail. It has a handle to turn. }
  cook:
    in: kitchen
    article: the
    pronoun: she
    greeting: '"Why are you *here*?"'
    topics:
      ice: '"Wrap it in straw, or you will bring me a wet sleeve."'
      biscuits, biscuit: '"Tin in the pantry. When they are gone, ask."'
      lemons, lemon: '"Shake the tree."'
  salt: { in: pantry, article: some, description: A grey lump. }
  tin: { name: biscuit tin, in: pantry, traits: [fixed, container] }
  biscuit: { count: 5, in: tin, traits: [edible], description: Caraway. }
  straw: { in: hayloft, article: some, description: An armful. }
  hatchet: { in: cottage, aka: [axe], description: Small and keen. }
  lemon_tree: { in: orangery, traits: [fixed], description: The fruit is all at the top. }
  lemons: { plural: true, article: some, description: Three good ones. }
  dog:
    name: terrier
    aka: [dog, pickle]
    in: stable
    pronoun: she
    traits: [character]
    follows: friends
    description: Her name is Pickle. She can dig, stay and heel, if told.
  gander: { in: paddock, traits: [character], wanders: park, description: He has a mugger's eye. }
  swan: { in: near_reach, traits: [character], description: "{if swan_fed == 1}Busy with crumbs.{else}It owns the lake.{end}" }
  skiff: { aka: [boat], in: boathouse, traits: [vehicle, container], travels: water, description: Varnished and nearly watertight. }
  burrow: { aka: [hole, rabbit], in: temple, traits: [fixed], description: About the width of a terrier. }
  iron_key: { description: Cold even today. }
  oak_door: { traits: [locked], key: iron_key }
  candle: { in: tunnel, description: "A fat stub, which the draught blows out every few minutes." }
  tinderbox: { in: tunnel, traits: [fixed], description: Chained to the wall. }
  stack: { name: frozen stack, aka: [stacks], in: ice_well, traits: [fixed], description: You could cut a block from it. }
  ice: { name: block of ice, description: "{if packed}Snug in its straw.{else}Dripping.{end}" }

rules:
  - { on: drop *, if: at(ice_well), refuse: It would slide down the drain and be lost. }
  - on: [give biscuit dog, feed dog]
    if: has(biscuit)
    say: It vanishes. She is now your dog.
    do: [{ move: { biscuit: nowhere } }, { set: { friends: true } }]
  - { on: "dog, any", if: not friends and at(stable), refuse: She looks at your pockets. }
  - { on: "dog, stay", say: She sits under protest., do: { set: { friends: false } } }
  - { on: ["dog, heel", "dog, follow"], say: She falls in., do: { set: { friends: true } } }
  - id: dug
    on: ["dog, dig", "dog, dig burrow", "dog, search burrow"]
    if: at(temple) and iron_key in nowhere
    do:
      one_of:
        - [{ say: She backs out with an iron key. }, { move: { iron_key: here } }, { score: 10 }]
        - { say: She backs out with a mouthful of root. }
        - { say: A rabbit leaves by another door. }
  - on: "dog, attack gander"
    say: The gander is last seen crossing the county boundary.
    do: [{ move: { gander: nowhere } }]
  - { on: "dog, any", say: "{random}She wags.{or}She sneezes.{end}" }
  - { on: [dig burrow, search burrow], refuse: Your arm is too short and your cuffs too white. }
  - after: any
    if: here(gander) and has(biscuit)
    do:
      one_of:
        - [{ say: The gander has a biscuit out of your pocket. }, { move: { biscuit: nowhere } }]
        - { say: The gander sizes you up., weight: 2 }
  - on: ask cook about "biscuits"
    if: not has(biscuit)
    say: She slams three more into your hand.
    do: [{ move: { biscuit: player } }, { move: { biscuit: player } }, { move: { biscuit: player } }]
  - on: [give biscuit swan, throw biscuit swan, feed swan]
    if: has(biscuit)
    say: You skim it into the reeds, and the swan goes after it.
    do: [{ move: { biscuit: nowhere } }, { set: { swan_fed: 1 } }, { start: swan_busy }]
  - { on: get out of skiff, if: at(near_reach) or at(far_reach), refuse: Not in livery. }
  - on: shake lemon_tree
    if: lemons in nowhere
    do:
      one_of:
        - [{ say: Three lemons thump down. }, { move: { lemons: here } }]
        - { say: Leaves and an earwig. }
  - on: [burn candle, use tinderbox, use tinderbox candle]
    if: here(tinderbox) and here(candle)
    say: The wick catches.
    do: [{ mark: { candle: light } }, { start: burn }]
  - id: cut_ice
    on: [cut stack, use hatchet stack]
    if: has(hatchet) and ice in nowhere
    say: A block comes away, and you gather it up.
    do: [{ move: { ice: player } }, { start: melt }, { score: 10 }]
  - { on: cut stack, refuse: "{if has(hatchet)}One block at a time.{else}You need an edge.{end}" }
  - on: [put ice in straw, put straw on ice, use straw ice]
    if: not packed
    say: You bundle the ice in straw.
    do: { set: { packed: true } }
  - id: churned
    on: turn churn
    if: ice in churn and salt in churn and lemons in churn
    do:
      - score: 10
      - win: The bride takes one spoonful and says that it is rather cold. You are forgiven.
  - { on: turn churn, refuse: "It needs lemons, salt and ice." }
