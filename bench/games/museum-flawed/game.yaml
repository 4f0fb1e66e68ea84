format: 1
title: The Last Auk
intro: You dozed off in the lecture theatre, and the museum has closed. Something small is tapping, far away.
goal:
  - { if: not awake, text: Find out what is tapping. }
  - { if: not hatched, text: Hatch the auk's egg. }
  - { text: Get the auk and her chick to the river. }
start: theatre
carry: 6
player: { description: "Creased.{if coat is worn} In that coat you could be staff.{end}" }

vars:
  awake: false
  staying: false
  hatched: false
  power: false
  warm: false
  drained: false

regions:
  public: [hall, mammals, birds, minerals, fossils, whale]
  cellars: [cellar, boiler_room, spirit_store, culvert]

rooms:
  theatre:
    name: Lecture Theatre
    description: Tiers of hard seats. The way out is east.
    scenery: { "seats, tiers": Not hard enough to keep you awake. }
    exits: { east: hall }
  hall:
    name: Great Hall
    description: A diplodocus fills the hall. Galleries open north and east, the theatre is west, the foyer south, and stairs go up.
    scenery: { "diplodocus, dinosaur": Plaster. }
    exits: { west: theatre, south: foyer, north: fossils, east: mammals, up: landing }
  foyer:
    name: Foyer
    description: The street doors are chained. The cloakroom is west, the shop east and the hall north.
    exits:
      north: hall
      west: cloakroom
      east: shop
      south: { else: The chain is as thick as your wrist. }
  cloakroom:
    name: Cloakroom
    description: Two hundred hooks, and a box of lost property. The foyer is east.
    exits: { east: foyer }
  shop:
    name: Gift Shop
    description: Rubber spiders crowd the counter. The foyer is west and the cafe north-east.
    exits: { west: foyer, northeast: cafe }
  cafe:
    name: Cafe
    description: Chairs on tables. The kitchen is east and the shop south-west.
    exits: { southwest: shop, east: kitchen }
  kitchen:
    name: Kitchen
    description: A fridge hums by the sink. The cafe is west.
    exits: { west: cafe }
  mammals:
    name: Mammal Gallery
    description: Glass eyes follow you. The hall is west, the birds north.
    exits: { west: hall, north: birds }
  birds:
    name: Bird Gallery
    description: Rows of silent songbirds. Mammals are south, fossils west and the whale north.
    exits: { south: mammals, west: fossils, north: whale }
  fossils:
    name: Fossil Gallery
    description: Ammonites, by the ton. The hall is south, birds east, minerals west.
    exits: { south: hall, east: birds, west: minerals }
  minerals:
    name: Mineral Gallery
    description: Everything glitters. Fossils are east, and a staff door is north.
    exits: { east: fossils, north: { to: corridor, door: staff_door } }
  whale:
    name: Whale Room
    description: A blue whale hangs overhead, its jaws ajar. The birds are south.
    exits: { south: birds }
  landing:
    name: Landing
    description: The library is west, the insects east, and the keeper's office north. Stairs go down.
    exits: { down: hall, west: library, east: insects, north: { to: office, door: oak_door } }
  library:
    name: Library
    description: Calf bindings and dust. The landing is east.
    exits: { east: landing }
  insects:
    name: Insect Room
    description: Ten thousand pins. The landing is west.
    exits: { west: landing }
  office:
    name: Keeper's Office
    description: A desk, and a safe with a dial. The landing is south.
    exits: { south: { to: landing, door: oak_door } }
  corridor:
    name: Staff Corridor
    description: Green linoleum. The laboratory is west, the minerals south, and steps go down.
    exits: { south: { to: minerals, door: staff_door }, west: lab, down: cellar }
  lab:
    name: Laboratory
    description: An incubator stands on the bench. The corridor is east.
    exits: { east: corridor }
  cellar:
    name: Cellar
    dark: true
    description: Brick vaults. The boiler is west, the spirit store east, and the steps up.
    exits: { up: corridor, west: boiler_room, east: spirit_store }
  boiler_room:
    name: Boiler Room
    dark: true
    description: A big lever juts from the fuse board. The cellar is east.
    exits: { east: cellar }
  spirit_store:
    name: Spirit Store
    dark: true
    description: Pale things in jars. There is a grate in the floor, and the cellar is west.
    exits: { west: cellar, down: { to: culvert, door: grate } }
  culvert:
    name: Culvert
    dark: true
    description: A brick pipe runs north, and a side drain gurgles. The grate is above.
    scenery: { "drain, side drain": "Auk-sized. The sluice chain hangs far inside." }
    exits:
      up: { to: spirit_store, door: grate }
      north: { to: river, if: drained, else: The pipe is flooded to the roof. }
  river:
    name: River Steps
    description: The tide is going out. The culvert is south.
    exits: { south: culvert }

things:
  lectern: { in: theatre, traits: [fixed, surface] }
  notes: { name: lecture notes, plural: true, in: lectern, description: "'The last great auks were killed in 1844. Our egg has never been blown.'" }
  bench: { in: hall, traits: [surface, enterable], description: In memory of someone who liked it here. }
  box: { name: lost property box, in: cloakroom, traits: [scenery, container, openable] }
  scarf: { name: woollen scarf, in: box, traits: [wearable] }
  umbrella: { in: box }
  coat: { name: lab coat, in: cloakroom, traits: [wearable], description: White and official. }
  counter: { in: shop, traits: [scenery, surface] }
  torch: { name: dinosaur torch, aka: [flashlight], in: counter, traits: [light, switchable] }
  bag: { name: tote bag, in: shop, traits: [container] }
  jug: { in: cafe, traits: [container] }
  fridge: { in: kitchen, traits: [scenery, container, openable] }
  sardines: { aka: [fish], plural: true, in: fridge, traits: [edible] }
  sink: { aka: [tap], in: kitchen, traits: [scenery] }
  water: { in: kitchen, traits: [liquid, scenery] }
  crate: { name: packing crate, in: mammals, traits: [pushable, enterable, surface], description: On castors. }
  jaws: { aka: [whale, mouth, jaw], plural: true, in: whale, traits: [scenery], description: "{if brass_key in nowhere}Something brass is caught in the baleen.{else}Empty.{end}" }
  brass_key: {}
  case: { name: glass case, in: birds, traits: [fixed, container, openable, locked], key: tiny_key, description: "{if not awake}A great auk is tapping on the glass.{else}Vacant.{end}" }
  auk:
    name: great auk
    aka: [bird]
    pronoun: she
    traits: [character]
    follows: awake and not staying
    description: Knee-high, and a little moth-eaten.
  drawer: { name: specimen drawer, in: insects, traits: [fixed, container, openable] }
  tiny_key: { in: drawer }
  moth: { name: atlas moth, in: drawer }
  armchair: { aka: [chair], in: library, traits: [enterable, surface] }
  manual: { aka: [book], in: library, description: "'An egg needs water in the tray, a shut lid and a few minutes of heat. Wrap the chick warmly.'" }
  ghost:
    name: Miss Anning
    aka: [ghost, librarian]
    proper: true
    pronoun: she
    in: library
    conversation: anning
    description: You can read the shelves through her.
  oak_door: { traits: [locked], key: brass_key }
  staff_door: { traits: [locked], key: pass }
  grate: { traits: [locked], key: iron_key }
  desk: { in: office, traits: [scenery, surface] }
  pass: { name: staff pass, aka: [card, lanyard], in: desk, traits: [wearable] }
  safe: { aka: [dial], in: office, traits: [scenery, container, openable, locked], description: It wants a year. }
  egg: { name: speckled egg, in: safe }
  iron_key: { in: guard }
  incubator: { in: lab, traits: [scenery, container, openable], description: "It has a lid and a red button." }
  button: { name: red button, in: lab, traits: [scenery] }
  tray: { name: water tray, in: lab, traits: [fixed, container] }
  chick: { description: Grey fluff with opinions. }
  lever: { in: boiler_room, traits: [scenery] }
  flask: { name: flask of tea, aka: [tea, thermos], in: boiler_room }
  guard:
    name: night guard
    aka: [watchman, man]
    pronoun: he
    route: [fossils, birds, mammals, hall]
    every: 2
    greeting: '"Working late, Doctor?"'
    topics:
      key, grate: '"I might lend it, if anyone found my flask."'
      auk, bird: '"I see no bird. Less paperwork."'
      flask, tea: '"Left it by the boiler."'

conversations:
  anning:
    say: '{first}"We are closed," whispers the ghost.{or}"Yes?"{end}'
    choices:
      - { label: Ask about the tapping, id: tapping, once: true, say: '"The auk. Her key is with the moths."', to: anning }
      - { label: Ask about the egg, id: asked_egg, after: tapping, say: '"In the safe. The year they died."', to: anning }
      - { label: Ask about the office, say: '"A boy threw the key at the whale."', to: anning }
      - { label: Say goodbye, say: She fades a little. }

timers:
  incubation:
    turns: 5
    at:
      2: [{ if: at(lab), then: { say: The incubator ticks. } }]
      0:
        - if: egg in incubator and incubator is not open and water in tray
          then:
            - { swap: [egg, chick] }
            - { set: { hatched: true } }
            - { say: Somewhere a bell pings. Then something cheeps. }
          else:
            - { say: Somewhere a bell pings. Nothing else happens. }
        - { move_all: { tray: nowhere } }

rules:
  - { on: [drop torch, switch off torch], if: at(cellars), refuse: Not down here. }
  - { on: eat sardines, refuse: Someone else may need them more. }
  - { on: put * tray, refuse: The tray is for water. }
  - id: freed
    after: open case
    once: true
    say: The auk steps down, shakes off a century of dust, and looks at you.
    do: [{ move: { auk: here } }, { set: { awake: true } }, { score: 5 }]
  - id: whale_key
    on: [search jaws, use umbrella jaws]
    if: brass_key in nowhere and inside(crate) and has(umbrella)
    say: You hook a brass key out with the umbrella.
    do: [{ move: { brass_key: player } }, { score: 5 }]
    hints: [The whale has something in its mouth., Stand on something and use something long.]
  - { on: [search jaws, use umbrella jaws], if: brass_key in nowhere, refuse: "{if inside(crate)}Still a yard short.{else}Far too high.{end}" }
  - { on: [push crate up], refuse: Not up the stairs. }
  - { id: cracked, on: set safe to "1844", if: safe is locked, say: The safe swings open on a speckled egg., do: [{ mark: { safe: open } }, { score: 5 }] }
  - { on: set safe, refuse: Nothing clicks. }
  - { on: pull lever, if: not power, say: Clunk. Upstairs something hums., do: { set: { power: true } } }
  - { on: push button, if: power, say: The incubator glows., do: { start: incubation } }
  - { on: push button, refuse: No power. }
  - { on: take chick, if: not warm, refuse: It shivers. It needs wrapping first. }
  - id: wrapped
    on: [put scarf on chick, give scarf chick, use scarf chick]
    say: You wind the scarf round the chick and pick it up.
    do: [{ set: { warm: true } }, { move: { scarf: nowhere, chick: player } }, { score: 5 }]
  - id: traded
    on: give flask guard
    say: '"Lifesaver." He hands you an iron key.'
    do: [{ move: { flask: nowhere, iron_key: player } }, { score: 5 }]
  - { on: "auk, wait", say: She sits., do: { set: { staying: true } } }
  - { on: "auk, follow", say: She gets up., do: { set: { staying: false } } }
  - id: sluice
    on: ["auk, enter culvert.drain", "auk, swim"]
    if: at(culvert) and not drained and sardines in auk
    say: She dives. A chain rattles, and the water drains away.
    do: [{ set: { drained: true } }, { score: 5 }]
  - { on: "auk, any", say: "{if sardines in auk}She blinks.{else}She looks too hungry to listen.{end}" }
  - { on: give sardines auk, say: Down in one., do: { move: { sardines: auk } } }
  - after: any
    if: here(guard) and coat is not worn
    say: '"Oi! Closed!" The guard marches you to the foyer, and goes back to his round.'
    do: { move: { player: foyer } }
  - after: any
    if: at(river) and here(auk) and here(chick)
    do: { win: Two shapes slip into the tide. Extinction will have to wait. }
