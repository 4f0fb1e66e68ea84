format: 1
title: The Seventh Bed
author: A Visitor
intro: >-
  There is a bed vacant at Gossage's Almshouse, and you are seventy-one, with twopence and a cough.
  The founder's rule is simple. The residents choose who joins them, and the Warden takes sixpence for the ink.
goal:
  - { if: petition in nowhere, text: Ask the Warden how one applies. }
  - { if: not all_signed, text: "Get four marks on your petition. You have {marks}." }
  - { text: "Give the Warden your petition, by daylight, with sixpence." }
start: street
player: { description: "Clean, mended and upright. You have {pence}d." }

vars:
  time: { start: morning, one_of: [morning, afternoon, evening, night] }
  pence: { start: 2, max: 24 }
  marks: { start: 0, max: 4 }
  mangled: false
  swept: false
  tibb_signed: false
  noll_signed: false
  averil_signed: false
  peas_signed: false
  snails_gone: false
  knows_nest: false
  ladder_lent: false

conditions:
  daytime: time == morning or time == afternoon
  all_signed: marks == 4

regions:
  grounds: [court, north_walk, south_walk, hall, garden, orchard]
  outdoors: [street, market, bridge, churchyard, gateway, court, garden, orchard, drying_green]

verbs:
  sweep: [sweep]
  beg: [beg]
  purse: [purse, money]

timers:
  clock:
    turns: 12
    running: true
    repeat: true
    at:
      0:
        - if: time == morning
          then: [{ set: { time: afternoon } }, { say: The chapel bell rings noon. }]
          else:
            - if: time == afternoon
              then: [{ set: { time: evening } }, { say: The bell rings for evensong. In the town the shutters go up. }]
              else:
                - if: time == evening
                  then: [{ set: { time: night } }, { say: The bell rings curfew. Night comes down. }]
                  else: [{ set: { time: morning, mangled: false, swept: false } }, { say: A cock crows. It is morning. }]

rooms:
  street:
    name: Charity Street
    description: It is {time}. The almshouse gate stands north, the market lies east, and a bridge humps away to the west.
    exits: { north: gateway, east: market, west: bridge }
  market:
    name: Market Place
    description: "{if daytime}Carts and cabbage leaves.{else}Cabbage leaves.{end} Dunnock's shop is north, and the street is west."
    exits:
      west: street
      north: { to: shop, if: daytime, else: Dunnock's is shut until morning. }
  shop:
    name: Dunnock's
    description: Chandler, grocer and pawnbroker, in a room the size of a wardrobe. The way out is south.
    scenery: { "shelves, shelf, pledges": "Half the town's Sunday best, each piece with a ticket." }
    exits: { south: market }
  bridge:
    name: Toll Bridge
    description: Nobody has taken a toll here in years. The street is east and the churchyard west.
    scenery: { "river, water": "Brown, and in no hurry." }
    exits: { east: street, west: churchyard }
  churchyard:
    name: Churchyard
    description: The last tenant of the seventh bed is here, under fresh turf. The bridge is east.
    scenery: { "grave, turf": "ENOCH PLUMB. HE SNORED." }
    exits: { east: bridge }
  gateway:
    name: Gateway
    description: A brick arch, with the lodge to the west, the court north and the street south.
    scenery: { "arch": "It is carved with the words REST, YE DESERVING." }
    exits: { south: street, north: court, west: lodge }
  lodge:
    name: Warden's Lodge
    description: Ledgers to the ceiling, and one coal on the fire. The gateway is east.
    scenery: { "ledgers, ledger": Two centuries of candle ends accounted for. }
    exits: { east: gateway }
  court:
    name: Court
    description: A square of cobbles in the {time} air. Covered walks run northwest and northeast, the hall is north, and the gate is south.
    exits: { south: gateway, north: hall, northwest: north_walk, northeast: south_walk }
  north_walk:
    name: Chapel Walk
    description: Worn flags lead west to the chapel. A stair goes up, and the court is southeast.
    exits: { southeast: court, west: chapel, up: gallery }
  south_walk:
    name: Garden Walk
    description: A draught blows through from the garden, to the east. The court is southwest.
    exits: { southwest: court, east: garden }
  chapel:
    name: Chapel
    description: Seven stalls and a stone founder. The vestry is north and the walk east.
    scenery: { "founder, stalls": He made his money in glue and repented of it. }
    exits: { east: north_walk, north: vestry }
  vestry:
    name: Vestry
    description: It smells of mice and surplices. The chapel is south.
    exits: { south: chapel }
  gallery:
    name: Gallery
    description: Miss Averil's door is north, the Captain's is east, and the vacant room is west. The stair goes down.
    exits:
      down: north_walk
      north: { to: sewing_room, if: time != night, else: Miss Averil has retired. }
      east: cabin
      west: seventh_room
  sewing_room:
    name: Miss Averil's Room
    description: Everything that could wear a cover wears one. The gallery is south.
    exits: { south: gallery }
  cabin:
    name: The Captain's Room
    description: A hammock, and a pale patch on the wall where something long used to hang. The gallery is west.
    scenery: { "hammock": Slung above a perfectly good bed., "patch": The shape of a telescope. }
    exits: { west: gallery }
  seventh_room:
    name: The Seventh Room
    description: Whitewash, a window and a bed. You try not to want it too much. The gallery is east.
    scenery: { "bed": It has a real mattress. }
    exits: { east: gallery }
  hall:
    name: Hall
    description: One long table, and a settle where casuals may sleep. The kitchen is north and the court south.
    exits: { south: court, north: kitchen }
  kitchen:
    name: Kitchen
    description: Hot, bright and governed absolutely. The laundry is east and the hall south.
    exits: { south: hall, east: laundry }
  laundry:
    name: Laundry
    description: Steam and wet sheets. A card offers threepence a day to whoever turns the mangle. The kitchen is west, the green east.
    exits: { west: kitchen, east: drying_green }
  drying_green:
    name: Drying Green
    description: Nightshirts wave from the line. The laundry is west and the garden south.
    exits: { west: laundry, south: garden }
  garden:
    name: Kitchen Garden
    description: Rows of lettuces, mostly holes. The shed is south, the orchard east, the green north and the walk west.
    scenery: { "lettuces, lettuce": "Something dines here, and not by day." }
    exits: { west: south_walk, north: drying_green, east: orchard, south: shed }
  shed:
    name: Potting Shed
    description: Pots within pots. The garden is north.
    exits: { north: garden }
  orchard:
    name: Orchard
    description: Five apple trees and one tall pear. The garden is west.
    exits:
      west: garden
      up: { to: treetop, if: ladder in orchard, else: "At your age you would need a ladder, set down here." }
  treetop:
    name: In the Pear Tree
    description: You can see the whole parish, and hope it cannot see you.
    exits: { down: orchard }

things:
  warden:
    name: Warden Crake
    proper: true
    pronoun: he
    description: A long black man-shaped umbrella, forever on his round.
    route: [lodge, gateway, court, north_walk, chapel, north_walk, court, gateway]
    every: 2
    conversation: warden_talk
  noll:
    name: Captain Noll
    proper: true
    pronoun: he
    in: court
    description: He paces the grounds as if they might run aground.
    wanders: grounds
    conversation: noll_talk
  tibb:
    name: Mrs Tibb
    aka: [cook]
    proper: true
    pronoun: she
    in: kitchen
    description: Floured to the elbow.
    conversation: tibb_talk
  averil:
    name: Miss Averil
    proper: true
    pronoun: she
    in: sewing_room
    description: Small, straight and sewing, with a rag round one finger.
    conversation: averil_talk
  peasgood:
    name: Old Peasgood
    aka: [gardener]
    proper: true
    pronoun: he
    in: shed
    description: He appears to have been potted on several times.
    conversation: peas_talk
  dunnock:
    name: Mr Dunnock
    aka: [shopkeeper, pawnbroker]
    proper: true
    pronoun: he
    in: shop
    description: He has already priced your coat.
    conversation: shop_talk

  petition: { aka: [form, paper], description: "It has room for four marks, and bears {marks}." }
  mangle: { in: laundry, traits: [fixed], description: It wants turning. }
  settle: { in: hall, traits: [scenery, enterable], description: Oak. You could sleep here once the day is done. }
  broom: { in: vestry, description: The verger's box pays a penny a day for sweeping the chapel. }
  lantern: { traits: [light], description: Horn and tin. }
  bun: { traits: [edible], description: It contains a currant. }
  snuff: { article: some, description: A twist of best black. }
  pawn_ticket: { description: "One telescope, fivepence to redeem." }
  telescope: { description: Brass and much loved. }
  snails: { plural: true, article: some, description: A hatful. }
  ladder: { in: shed, description: "Light, for a ladder." }
  pear_tree: { in: orchard, traits: [scenery], description: "There is a dark blot near the top.{if knows_nest} That will be the nest.{end}" }
  nest: { in: treetop, traits: [fixed, container], description: A magpie's life savings. }
  thimble: { in: nest, description: "Silver, marked A." }
  shawl: { traits: [wearable], description: "Grey wool, darned so finely that the darns are the best part." }
  torn_shawl: { description: It has met the oven door. }
  rosemary: { in: churchyard, article: some, description: For remembrance or for mutton. }

conversations:
  warden_talk:
    say: '{first}"Yes?" says the Warden, marking time.{or}He consults his watch.{end}'
    choices:
      - { label: Apply for the bed, id: applied, once: true, say: '"Four marks and sixpence. In office hours." He hands you a petition.', do: { move: { petition: player } }, to: warden_talk }
      - { label: Ask about work, say: '"The mangle pays threepence, and sweeping the chapel a penny. Once a day each."', to: warden_talk }
      - { label: Let him get on }
  noll_talk:
    say: '{first}"Ahoy," says the Captain, sadly.{or}He scans the horizon, which is a wall.{end}'
    choices:
      - { label: Ask what troubles him, id: trouble, once: true, say: '"Pawned my glass. Fivepence." He gives you the ticket, unable to look at it.', do: { move: { pawn_ticket: player } }, to: noll_talk }
      - label: Ask for his mark
        if: has(petition) and telescope in noll and not noll_signed
        say: He signs, with an anchor.
        do: [{ set: { noll_signed: true } }, { add: { marks: 1 } }, { score: 10 }]
      - label: Toss him for a penny
        if: pence >= 1
        do:
          one_of:
            - [{ say: Heads. He pays like a gentleman. }, { add: { pence: 1 } }]
            - [{ say: Tails. He pockets it. }, { add: { pence: -1 } }]
      - { label: Say good day }
  tibb_talk:
    say: '{first}"Feet," says Mrs Tibb. You wipe them.{or}She goes on kneading.{end}'
    choices:
      - { label: Offer to help, id: helped, once: true, say: '"Get that mended, then. I am not speaking to Her Upstairs." She throws you a torn shawl.', do: { move: { torn_shawl: player } }, to: tibb_talk }
      - { label: Ask about the Warden, say: '"Round and round, like a spit."', to: tibb_talk }
      - label: Ask for her mark
        if: has(petition) and shawl in tibb and not tibb_signed
        say: She makes a floury cross.
        do: [{ set: { tibb_signed: true } }, { add: { marks: 1 } }, { score: 10 }]
      - { label: Get out of her way }
  averil_talk:
    say: '{first}"Do sit. Not there."{or}Her needle pauses.{end}'
    choices:
      - { label: Ask about her finger, id: finger, once: true, say: '"My thimble went from the sill. I accuse no one. I merely mention the cook."', to: averil_talk }
      - label: Ask her to mend the shawl
        if: has(torn_shawl) and thimble in averil
        say: '"I may have wronged her." It takes her four minutes.'
        do: { move: { torn_shawl: nowhere, shawl: player } }
        to: averil_talk
      - label: Ask for her mark
        if: has(petition) and thimble in averil and rosemary in averil and not averil_signed
        say: She signs in copperplate.
        do: [{ set: { averil_signed: true } }, { add: { marks: 1 } }, { score: 10 }]
      - { label: Ask about the last tenant, say: '"I should like a sprig from where he lies, before I see him replaced."', to: averil_talk }
      - { label: Withdraw }
  peas_talk:
    say: '{first}"Ar," says Peasgood.{or}"Ar?"{end}'
    choices:
      - { label: Ask about the lettuces, say: '"Snails. Come out at night. Want a lantern, and better knees than mine."', to: peas_talk }
      - label: Ask to borrow the ladder
        if: not ladder_lent
        say: '"Might remember where I stand on that, with a pinch of snuff."'
        to: peas_talk
      - label: Ask for his mark
        if: has(petition) and snails_gone and not peas_signed
        say: He applies a thumb. No ink is needed.
        do: [{ set: { peas_signed: true } }, { add: { marks: 1 } }, { score: 10 }]
      - { label: Leave him to it }
  shop_talk:
    say: '"What will it be?" You have {pence}d.'
    choices:
      - { label: "Buy a lantern, 3d", if: pence >= 3 and lantern in nowhere, say: He lights it for nothing., do: [{ add: { pence: -3 } }, { move: { lantern: player } }], to: shop_talk }
      - { label: "Buy snuff, 2d", if: pence >= 2 and snuff in nowhere, say: He weighs it twice., do: [{ add: { pence: -2 } }, { move: { snuff: player } }], to: shop_talk }
      - { label: "Buy a bun, 1d", if: pence >= 1 and bun in nowhere, say: It is yesterday's., do: [{ add: { pence: -1 } }, { move: { bun: player } }], to: shop_talk }
      - { label: "Redeem the telescope, 5d", if: pence >= 5 and has(pawn_ticket), say: He is sorry to see it go., do: [{ add: { pence: -5 } }, { move: { pawn_ticket: nowhere, telescope: player } }], to: shop_talk }
      - { label: Nothing more }

rules:
  - { on: purse, refuse: "You have {pence}d." }
  - { on: turn mangle, if: not daytime, refuse: The washing is done by day. }
  - { on: turn mangle, if: mangled, refuse: There is nothing left to flatten until tomorrow. }
  - on: turn mangle
    say: Forty sheets later you help yourself to threepence from the jar.
    do: [{ set: { mangled: true } }, { add: { pence: 3 } }]
  - on: [sweep, use broom]
    if: at(chapel) and has(broom) and not swept
    say: You move the dust to the other side of the chapel, and take a penny from the box.
    do: [{ set: { swept: true } }, { add: { pence: 1 } }]
  - { on: beg, refuse: You have not come to that. It is the whole point of the bed. }
  - on: sleep
    if: at(hall) and not daytime
    say: You sleep on the settle, and wake the same shape. It is morning.
    do: [{ set: { time: morning, mangled: false, swept: false } }, { start: clock }]
  - { on: sleep, refuse: "Casuals sleep in the hall, and not before evening." }
  - on: give telescope noll
    say: He claps it to his eye. "Magpie's nest, top of the pear! Something shining in it!"
    do: [{ move: { telescope: noll } }, { set: { knows_nest: true } }]
  - on: give snuff peasgood
    say: He sneezes with deep content. "Take the ladder."
    do: [{ move: { snuff: nowhere } }, { set: { ladder_lent: true } }]
  - { on: smell snuff, say: You sneeze the whole twist away., do: { move: { snuff: nowhere } } }
  - { on: take ladder, if: not ladder_lent, refuse: '"Mine," says Peasgood.' }
  - { on: take thimble, if: not knows_nest and thimble in nest, refuse: The magpie stands over it. Someone with a good glass might tell you her blind side. }
  - on: [search garden.lettuces, examine garden.lettuces]
    if: time == night and has(lantern) and snails in nowhere and not snails_gone
    say: The lantern shows a regiment of snails. You take them all prisoner.
    do: { move: { snails: player } }
  - on: give snails peasgood
    say: He counts them, and takes them outside for a word.
    do: [{ move: { snails: nowhere } }, { set: { snails_gone: true } }]
  - { on: give thimble averil, say: '"A *magpie*," she says, and colours slightly.', do: { move: { thimble: averil } } }
  - { on: give rosemary averil, say: She puts it in her prayer book., do: { move: { rosemary: averil } } }
  - { on: give shawl tibb, say: '"She always could darn," says Mrs Tibb, and blows her nose.', do: { move: { shawl: tibb } } }
  - { on: give bun noll, say: He taps it for weevils and eats it., do: { move: { bun: nowhere } } }
  - { on: give petition warden, if: not all_signed, refuse: '"I count {marks}. I require four."' }
  - { on: give petition warden, if: not daytime, refuse: '"Office hours."' }
  - { on: give petition warden, if: pence < 6, refuse: '"And sixpence."' }
  - id: admitted
    on: give petition warden
    do:
      - score: 10
      - win: He blots your name into the ledger. That night you lie on a real mattress, and find that you snore.
