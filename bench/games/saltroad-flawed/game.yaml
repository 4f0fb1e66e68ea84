format: 1
title: The Salt Road
intro: Forty years ago the monks shut the sea away. Your late aunt has left you a sand yacht and a grievance.
start: square
player: { description: Sunburnt and stubborn. }
goal:
  - { if: act == one, text: Rig the yacht and leave Brinemouth. }
  - { if: act == two, text: Cross the flats to the toll gate. }
  - { text: Decide what becomes of the sea. }

vars:
  act: { start: one, one_of: [one, two, three] }
  rigged: false
  greased: false
  raked: false
  paid: false
  diced: false
  watered: false
  toll_paid: false
  lift_paid: false
  tame: false
  freed: false
  permitted: false

regions:
  town: [square, chapel, belfry, pans, pumphouse, tavern, cellar, chandlery, slip]
  streets: [square, pans, slip, chapel, pumphouse]
  flats: [shallows, white, mirage, wreck, oasis, beacon, tollgate]
  abbey: [court, library, garden, refectory]

kinds:
  coin: { aka: [money], description: A fish on one side and nothing on the other. }
  vessel: { traits: [container] }
  person: { traits: [character], replies: { "attack, kiss": Not on so short an acquaintance. } }

conditions:
  shipshape: rigged and greased
  two_coins: count(coin, player) >= 2
  aboard: inside(yacht)

messages:
  no_exit: "{cycle}Only salt that way.{or}More salt.{end}"

rooms:
  square:
    name: Brinemouth Square
    description: "{first}Home, such as it is.{or}The square bakes.{end} The chapel is north, the tavern west, the chandlery south and the slip east. A lane runs northeast to the pans."
    scenery: { "statue, fisherman": A bronze fisherman with nothing to do. }
    exits: { north: chapel, west: tavern, south: chandlery, east: slip, northeast: pans }
  chapel:
    name: Chapel
    description: Nets hang from the rafters. A ladder goes up; the square is south.
    exits: { south: square, up: belfry }
  belfry:
    name: Belfry
    description: The bell was sold. Far to the east stands the dam.
    exits: { down: chapel }
  pans:
    name: Salt Pans
    description: "{if raked}Neat white heaps.{else}The salt wants raking.{end} The pumphouse is north, the square southwest."
    exits: { southwest: square, north: pumphouse }
  pumphouse:
    name: Pumphouse
    description: The town's last pump drips into a trough. The pans are south.
    exits: { south: pans }
  tavern:
    name: The Dry Mermaid
    description: "{random}Someone coughs.{or}A fly circles.{or}Nobody sings.{end} Steps go down, and the square is east."
    exits: { east: square, down: cellar }
  cellar:
    name: Cellar
    dark: true
    description: Empty barrels, and one that is not.
    exits: { up: tavern }
  chandlery:
    name: Chandlery
    description: Everything for the sailor but water. The square is north.
    exits: { north: square }
  slip:
    name: Slipway
    description: The slip runs east, steeply, to the dead sea bed. The square is west.
    exits:
      west: square
      east: { to: shallows, if: aboard and shipshape, else: "You need to be aboard, with a sail up and the axle oiled." }
  shallows:
    name: The Shallows
    description: Cracked mud. The flats open to the east.
    exits:
      west: { else: The slip is too steep to climb. }
      east: white
  white:
    name: The Great White
    description: "{cycle}Glare.{or}More glare.{or}Wind and glare.{end} A wreck lies north, palms south, a shimmer east and the shallows west."
    exits: { west: shallows, north: wreck, south: oasis, east: mirage }
  wreck:
    name: Wreck of the Patience
    description: A trawler on her side. A hatch leads down. Open salt is south.
    exits: { south: white, down: { to: hold, door: hatch } }
  hold:
    name: Hold
    dark: true
    description: It still smells of herring.
    exits: { up: { to: wreck, door: hatch } }
  oasis:
    name: Three Palms
    description: Two palms and a stump. A hut stands here, and open salt is north.
    exits: { north: white, in: hut }
  hut:
    name: Hermit's Hut
    description: Built of oars.
    exits: { out: oasis }
  mirage:
    name: Mirage
    description: Water everywhere, until you get there. A beacon is north, a gate east, the Great White west.
    exits: { west: white, north: beacon, east: tollgate }
  beacon:
    name: Beacon
    description: An iron buoy, stranded. The mirage is south.
    exits: { south: mirage }
  tollgate:
    name: Toll Gate
    description: A gate in the cliff to the east. The flats are west.
    exits:
      west: mirage
      east: { to: foot, if: toll_paid, else: '"Two coins," says the tollman.' }
  foot:
    name: Foot of the Dam
    description: A wall of stone. A basket hangs from far above, beside a slot.
    exits:
      west: { else: The gate has shut for good. }
      up: { to: court, if: lift_paid, else: The basket wants a coin in the slot. }
  court:
    name: Abbey Court
    description: The library is north, the garden south, the refectory west and the dam walk east.
    exits: { north: library, south: garden, west: refectory, east: walk, down: foot }
  library:
    name: Library
    description: Tide tables, all out of date. The court is south.
    exits: { south: court }
  garden:
    name: Garden
    description: Indecently green. The court is north.
    exits: { north: court }
  refectory:
    name: Refectory
    description: It is fish again. The court is east.
    exits: { east: court }
  walk:
    name: Dam Walk
    description: On one side, the whole sea. An iron door leads down; the court is west.
    exits: { west: court, down: { to: sluice, door: iron_door } }
  sluice:
    name: Sluice Room
    description: The walls hum.
    exits: { up: { to: walk, door: iron_door } }

things:
  shilling: { kind: coin, count: 6, in: [poor_box, foreman, foreman, gambler, strongbox, hermit] }
  letter: { in: player, description: '"Take the crank from the Patience, and let it out. Love, Aunt Bess."' }
  yacht: { name: sand yacht, aka: [boat], in: slip, traits: [container, vehicle], travels: [slip, flats], description: "Three wheels and a mast.{if not rigged} No sail.{end}{if not greased} The axle is dry.{end}" }
  axle: { in: slip, traits: [scenery], description: "{if greased}Glistening.{else}Dry as toast.{end}" }
  poor_box: { in: chapel, traits: [fixed, container, openable], description: For the poor. That is you. }
  lantern: { aka: [lamp], in: belfry, traits: [light, switchable] }
  rake: { in: pumphouse }
  salt: { in: pans, traits: [scenery] }
  flask: { kind: vessel, name: tin flask, in: pumphouse }
  jug: { kind: vessel, name: clay jug, in: tavern }
  water: { in: [pumphouse, garden], traits: [liquid], appearance: There is fresh water here. }
  oil: { name: fish oil, in: [cellar, refectory], traits: [liquid], appearance: Fish oil oozes from a barrel. }
  sail: { in: chandler }
  dice: { in: tavern, plural: true, traits: [fixed] }
  biscuit: { in: chandler, traits: [edible] }
  foreman: { kind: person, in: pans, pronoun: he, greeting: '"Two shillings if you rake the salt."', topics: { "work, job, salt": '"Rake is in the pumphouse."' } }
  gambler: { kind: person, in: tavern, pronoun: she, greeting: '"Roll the dice. A six wins a shilling."' }
  chandler: { kind: person, in: chandlery, pronoun: she, conversation: shop }
  goat: { in: square, traits: [character], pronoun: she, wanders: streets, description: She has a key on her collar. }
  brass_key: { in: goat }
  carrot: { in: chapel, traits: [edible], description: A harvest offering. }
  hatch: { traits: [locked], key: brass_key }
  strongbox: { aka: [box, dial], in: hold, traits: [fixed, container, locked], description: It has a dial of three digits. }
  crank: { in: strongbox }
  buoy: { in: beacon, traits: [scenery], description: 'Painted on it: PATIENCE, No. 417.' }
  hermit: { kind: person, in: hut, pronoun: he, greeting: '{if watered}"Bless you."{else}"Water," he croaks.{end}', topics: { "wreck, patience, code": '"Her number is on the buoy."' } }
  tollman: { kind: person, in: tollgate, pronoun: he, greeting: '"Two coins, and no coming back."' }
  slot: { in: foot, traits: [scenery] }
  basket: { in: foot, traits: [scenery] }
  abbot: { kind: person, in: court, pronoun: he, wanders: abbey, every: 2, conversation: audience }
  ledger: { in: library, description: The abbey has been selling the sea by the bottle. }
  iron_door: { traits: [locked], key: iron_key }
  iron_key: { in: abbot }
  wheel: { name: sluice wheel, aka: [socket], in: sluice, traits: [fixed], description: "{if freed}It wants only a crank.{else}Rusted solid, and missing its crank.{end}" }

conversations:
  shop:
    say: '{first}"A customer!"{or}"Anything else?"{end}'
    choices:
      - { label: Ask about Aunt Bess, id: bess, once: true, say: '"She tied her key to that goat."', to: shop }
      - { label: Buy the sail for two shillings, id: bought, once: true, if: two_coins, else: You need two shillings., say: She hands it over., do: [{ move: { coin: nowhere } }, { move: { coin: nowhere } }, { move: { sail: player } }], to: shop }
      - { label: Buy a biscuit for a shilling, id: snack, once: true, if: has(coin), say: It is older than you., do: [{ move: { coin: nowhere } }, { move: { biscuit: player } }], to: shop }
      - { label: Say goodbye, say: She nods. }
  audience:
    say: '{first}"A pilgrim?"{or}"Yes, child?"{end}'
    choices:
      - { label: Ask about the sea, id: sea, once: true, say: '"It is kept safe."', to: audience }
      - { label: Confront him with the ledger, if: has(ledger) and not permitted, after: sea, to: bargain }
      - { label: Take your leave }
  bargain:
    say: '"Ah. What do you want?"'
    choices:
      - { label: Demand the key, say: He gives it up., do: [{ set: { permitted: true } }, { move: { iron_key: player } }] }
      - { label: Demand a share, to: sure }
  sure:
    say: '"A tenth, for life. Agreed?"'
    choices:
      - { label: Shake hands, do: { win: You grow rich and damp. Brinemouth blows away. } }
      - { label: Think again, to: bargain }

rules:
  - { on: eat carrot, refuse: You hate carrots. }
  - { on: pour oil, if: act != one and not at(sluice), refuse: You are saving it. }
  - { on: go east, if: "at(slip) and aboard and shipshape and not (raked and diced and count(coin, poor_box) == 0)", refuse: There is money still to be had in town. }
  - { on: go east, if: at(slip) and aboard and shipshape and not (has(brass_key) and has(lantern) and has(water) and has(oil)), refuse: "Aunt Bess's list: key, lantern, water, spare oil." }
  - { on: go east, if: at(tollgate) and toll_paid and not (has(crank) and has(oil) and has(coin)), refuse: "You will want the crank, some oil and a coin." }
  - { on: [drop *, put * *], if: at(cellar) or at(hold), refuse: You would never find it again. }
  - { on: [drink water, pour water], if: act == two and not watered, refuse: Somebody may need it more. }
  - id: raking
    on: [rake salt, use rake salt, use rake]
    if: at(pans) and has(rake) and not raked
    say: An hour of it. The foreman pays you two shillings.
    do: [{ set: { raked: true } }, { move_all: { foreman: player } }, { score: 5 }]
    hints: [The foreman has work.]
  - { on: rake salt, if: not raked, refuse: Not with your fingers. }
  - on: [roll dice, play dice]
    if: not diced
    do:
      one_of:
        - [{ say: A six! She pays a shilling. }, { set: { diced: true } }, { move_all: { gambler: player } }]
        - { say: "{random}A two.{or}A four.{or}A one.{end}", weight: 2 }
  - { on: [roll dice, play dice], refuse: '"Once is enough," she says.' }
  - id: goat_fed
    on: give carrot goat
    say: While she chews, you slip the key from her collar.
    do: [{ move: { carrot: nowhere, brass_key: player } }, { set: { tame: true } }, { score: 5 }]
  - id: rigging
    on: [put sail yacht, tie sail yacht, rig yacht, rig sail]
    if: has(sail) and here(yacht)
    say: The sail goes up.
    do: [{ set: { rigged: true } }, { move: { sail: nowhere } }, { score: 5 }]
  - id: oiling
    on: [pour oil axle, pour oil yacht]
    if: has(oil) and not greased
    say: The wheels spin sweetly.
    do: [{ set: { greased: true } }, { move: { oil: nowhere } }, { score: 5 }]
  - { on: drink oil, refuse: You are not that thirsty. }
  - id: launch
    after: go east
    if: at(shallows) and act == one
    say: "**Act Two.** Brinemouth drops behind."
    do: [{ set: { act: two } }, { score: 10 }]
  - { id: safe, on: set strongbox to "417", if: strongbox is locked, say: It clicks open., do: [{ mark: { strongbox: open } }, { score: 10 }] }
  - { on: set strongbox, refuse: Nothing gives. }
  - id: mercy
    on: [give water hermit, pour water hermit]
    if: has(water) and not watered
    say: He drinks, and presses a shilling on you.
    do: [{ set: { watered: true } }, { move: { water: nowhere } }, { move_all: { hermit: player } }, { score: 10 }]
  - on: [pay tollman, give coin tollman]
    if: two_coins and not toll_paid
    say: He lifts the bar.
    do: [{ move: { coin: nowhere } }, { move: { coin: nowhere } }, { set: { toll_paid: true } }]
  - { on: [pay tollman, give coin tollman], if: not toll_paid, refuse: '"Two, I said."' }
  - id: gate
    after: go east
    if: at(foot) and act == two
    say: "**Act Three.** The gate slams."
    do: [{ set: { act: three } }, { score: 10 }]
  - { on: put coin in slot, if: not lift_paid, say: The basket creaks down., do: [{ move: { coin: nowhere } }, { set: { lift_paid: true } }] }
  - { on: enter basket, if: lift_paid, say: Up you go., do: { move: { player: court } } }
  - id: freeing
    on: pour oil wheel
    if: has(oil) and not freed
    say: The rust lets go.
    do: [{ set: { freed: true } }, { move: { oil: nowhere } }, { score: 10 }]
  - id: flood
    on: [turn wheel, put crank wheel, use crank wheel]
    if: has(crank) and freed
    do: [{ score: 30 }, { win: The sea goes home. In Brinemouth they are mending nets. }]
  - { on: turn wheel, refuse: It needs oil and a crank. }

verbs:
  rake: [rake]
  roll: [roll]
  rig: [rig, hoist]
