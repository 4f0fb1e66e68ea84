format: 1
title: The Hoard of Harrow Hill
intro: >-
  Professor Vane went down to his cellar in 1891 and did not come up. The County Museum
  would like his eight treasures back in their cabinet, and is paying by the piece.
goal: "Put the eight treasures in the cabinet in the hall. So far: {count(treasure, cabinet)}."
start: gate
carry: 4

vars:
  tied: { start: loose, one_of: [loose, wellhead, brink_post] }
  oiled: false
  lowered: false
  drained: false
  propped: false
  shelf_open: false

verbs:
  lubricate: [oil, lubricate, grease]
  prop: [lean, prop]

regions:
  grounds: [gate, courtyard, garden, orchard, well_yard, hall, terrace]
  below: [cellar, vault, throat, pillars, sluice, shore, island, brink, pit, crater, maze_a, maze_b, maze_c, maze_d, maze_e, grotto, well_bottom, cistern]

kinds:
  treasure: { aka: [valuable] }

conditions:
  lamp_ready: lamp is on

rooms:
  gate:
    name: Rusted Gate
    description: The observatory sits to the north like a cracked egg. A porter's lodge is east.
    exits: { north: courtyard, east: lodge, south: { else: Not until the cabinet is full. } }
  lodge:
    name: Porter's Lodge
    description: 'One chair and one window. Chalked on the wall: BAG ANYTHING SHINY. THAT BIRD. The gate is west.'
    exits: { west: gate }
  courtyard:
    name: Courtyard
    description: Nettles have the run of it. The hall is north, a garden west, a yard east and the gate south.
    exits: { south: gate, north: hall, west: garden, east: well_yard }
  garden:
    name: Sundial Garden
    description: Box hedges slump round a sundial. An orchard is north, a shed west and the courtyard east.
    scenery:
      sundial, dial: 'The motto reads: MY BROTHER INDOORS OPENS HIS HEART AT SEVEN.'
    exits: { east: courtyard, north: orchard, west: shed }
  shed:
    name: Potting Shed
    description: Broken pots, in order of size. The garden is east.
    exits: { east: garden }
  orchard:
    name: Orchard
    description: One pear tree stands over the rest, with a nest at its top.{if propped} The ladder leans against it.{end} The garden is south.
    exits:
      south: garden
      up: { to: treetop, if: propped, else: The lowest branch is ten feet up. }
  treetop:
    name: Top of the Pear Tree
    description: You sway among the pears. The only way is down.
    exits: { down: orchard }
  well_yard:
    name: Well Yard
    description: A stout windlass straddles a dry well.{if tied == wellhead} Your rope hangs from it.{end} The courtyard is west.
    scenery:
      well, shaft: Thirty feet, at a guess.
    exits:
      west: courtyard
      down:
        to: well_bottom
        if: tied == wellhead and lamp_ready
        else: You would want a rope to climb, and a lit lamp.
  hall:
    name: Great Hall
    description: The planets peel from the ceiling. The library is west, the kitchen east, a stair north and the courtyard south.
    exits: { south: courtyard, west: library, east: kitchen, north: stair }
  library:
    name: Library
    description: Damp has eaten every book but a red atlas.{if shelf_open} A gap in the shelves leads west.{end} The clock room is north and the hall east.
    exits:
      east: hall
      north: clock_room
      west: { to: den, if: shelf_open }
  den:
    name: Secret Den
    description: The professor's hiding place from visitors. The library is east.
    exits: { east: library }
  clock_room:
    name: Clock Room
    description: A tall regulator clock stands alone. The library is south.
    exits: { south: library }
  kitchen:
    name: Kitchen
    description: A cold range and a smell of mice. Steps go down, and the hall is west.
    exits:
      west: hall
      down: { to: cellar, if: lamp_ready, else: Not without a lit lamp. }
  stair:
    name: Spiral Stair
    description: Iron steps wind up. A terrace is east and the hall south.
    exits: { south: hall, up: dome, east: terrace }
  terrace:
    name: Terrace
    description: Three counties, all raining. The stair is west.
    exits: { west: stair }
  dome:
    name: The Dome
    description: The great telescope {if lowered}lies level{else}points at the clouds{end}. A crank stands beside it. The stair is down.
    exits: { down: stair }
  cellar:
    name: Cellar
    dark: true
    description: Empty racks. Steps go up, and an iron grille is north.
    exits: { up: kitchen, north: { to: vault, door: grille } }
  vault:
    name: Plate Vault
    dark: true
    description: Ten thousand glass plates of the same star. The floor has fallen in, leaving a slope down. The grille is south.
    exits: { south: { to: cellar, door: grille }, down: throat }
  throat:
    name: The Throat
    dark: true
    description: Ribbed stone slopes up to the vault and opens northward.
    exits: { up: vault, north: pillars }
  pillars:
    name: Hall of Pillars
    dark: true
    description: Water sounds to the east and wind to the north. A crawl leads west, and the Throat is south.
    exits: { south: throat, east: shore, north: brink, west: maze_a }
  shore:
    name: Lake Shore
    dark: true
    description: "{if drained}A causeway runs east over the mud{else}Black water lies between you and an island to the east{end}. A cut passage goes south, and the pillars are west."
    exits:
      west: pillars
      south: sluice
      east: { to: island, if: drained, else: The water is deep and far too cold. }
  sluice:
    name: Sluice Chamber
    dark: true
    description: A sluice gate is set in the wall, worked by a square spindle. The shore is north.
    exits: { north: shore }
  island:
    name: Island
    dark: true
    description: A hump of white stone. The causeway is west.
    exits: { west: shore }
  brink:
    name: Brink of the Pit
    dark: true
    description: A stalagmite stands at the edge of a pit.{if tied == brink_post} Your rope hangs from it.{end} The pillars are south.
    exits:
      south: pillars
      down: { to: pit, if: tied == brink_post, else: It is sheer. }
  pit:
    name: Floor of the Pit
    dark: true
    description: The rope hangs from above. A scorched furrow runs north.
    exits: { up: brink, north: crater }
  crater:
    name: Buried Crater
    dark: true
    description: The furrow ends at a mound of ash. The pit is south.
    exits: { south: pit }
  maze_a:
    name: Wormholes
    dark: true
    description: Smooth tubes wind off, each like the last.
    exits: { east: pillars, north: maze_b, west: maze_a, south: maze_c }
  maze_b:
    name: Wormholes
    dark: true
    description: Smooth tubes wind off, each like the last.
    exits: { west: maze_a, north: maze_c, down: maze_d }
  maze_c:
    name: Wormholes
    dark: true
    description: Smooth tubes wind off, each like the last.
    exits: { east: maze_a, south: maze_b, up: maze_c }
  maze_d:
    name: Wormholes
    dark: true
    description: Smooth tubes wind off, each like the last.
    exits: { up: maze_a, west: maze_e, east: maze_c }
  maze_e:
    name: Wormholes
    dark: true
    description: Smooth tubes wind off, each like the last.
    exits: { north: maze_d, south: grotto, east: maze_b }
  grotto:
    name: Crystal Grotto
    dark: true
    description: Your lamp is answered by a thousand others. The tubes are north.
    exits: { north: maze_e }
  well_bottom:
    name: Bottom of the Well
    dark: true
    description: The rope rises to a coin of sky. A low arch leads east.
    exits: { up: well_yard, east: cistern }
  cistern:
    name: Cistern
    dark: true
    description: A brick tank, long dry. The arch is west.
    exits: { west: well_bottom }

things:
  lamp: { name: miner's lamp, aka: [lantern], in: lodge, traits: [light, switchable] }
  sack: { name: flour sack, aka: [bag], in: kitchen, traits: [container], description: Roomy and beak-proof. }
  rope: { in: terrace, description: Forty feet of flag rope. }
  ladder: { in: shed }
  spade: { in: shed }
  oil_can: { in: vault, aka: [oilcan] }
  iron_key: { in: well_bottom }
  handle: { name: iron handle, in: cistern, description: It has a square socket. }
  notebook:
    in: den
    description: '"Wormholes: north, down, west, south. Home by north, north, up, east. The star came to rest under ash, beyond the pit."'
  grille: { traits: [locked], key: iron_key }
  cabinet: { in: hall, traits: [fixed, container], description: "Eight velvet hollows, behind a flap that no bird could lift." }
  atlas: { name: red atlas, aka: [book], in: library, traits: [scenery], description: Its top edge is worn by pulling. }
  clock: { name: regulator clock, aka: [hands], in: clock_room, traits: [scenery], description: "It has one hand, which you could set to an hour, as in `set clock to 3`." }
  tree: { name: pear tree, in: orchard, traits: [scenery], description: Something glints at the top. }
  nest: { in: treetop, traits: [fixed, container] }
  windlass: { in: well_yard, traits: [scenery], description: It would bear your weight. }
  stalagmite: { in: brink, traits: [scenery], description: Waisted like a bollard. }
  telescope: { in: dome, traits: [scenery], description: "{if lowered}Its mouth is at your elbow.{else}Its lens is twenty feet up.{end}" }
  crank: { in: dome, traits: [scenery], description: "{if oiled}Slick.{else}Red with rust.{end}" }
  spindle: { aka: [sluice, gate], in: sluice, traits: [scenery], description: It lacks a handle. }
  mound: { aka: [ash], in: crater, traits: [scenery], description: "Packed too hard for fingers." }
  magpie:
    in: orchard
    traits: [character]
    wanders: grounds
    description: It is pricing you.
    greeting: '"Chack."'
  astrolabe: { kind: treasure, name: brass astrolabe, in: den }
  watch: { kind: treasure, name: gold watch }
  ring: { kind: treasure, name: sapphire ring, in: nest }
  medal: { kind: treasure, name: platinum medal, in: cistern }
  lens: { kind: treasure, name: crystal lens }
  moon: { kind: treasure, name: silver moon, aka: [globe], in: island }
  opal: { kind: treasure, name: fire opal, in: grotto }
  meteorite: { kind: treasure, aka: [star] }

rules:
  - { on: switch off lamp, if: at(below), refuse: That may be what the professor did. }
  - { on: put ladder sack, refuse: It is a ladder. }
  - { on: [pull atlas, take atlas], if: not shelf_open, say: The shelves swing aside to the west., do: { set: { shelf_open: true } } }
  - { on: [set clock to "7", set clock to "seven"], if: watch in nowhere, say: The clock coughs seven times and drops a gold watch., do: { move: { watch: here } } }
  - { on: set clock, refuse: The hand springs back. }
  - on: [prop ladder, prop ladder tree, put ladder tree, use ladder, use ladder tree]
    if: at(orchard) and not propped
    say: You lean the ladder on the pear tree.
    do: [{ set: { propped: true } }, { move: { ladder: orchard } }]
  - { after: take ladder, do: { set: { propped: false } } }
  - { on: [climb tree, climb ladder], if: propped, do: { move: { player: treetop } } }
  - on: tie rope windlass
    if: tied == loose
    say: You make it fast and drop the end down the well.
    do: [{ set: { tied: wellhead } }, { move: { rope: here } }]
  - on: tie rope stalagmite
    if: tied == loose
    say: You make it fast and kick the coil over the edge.
    do: [{ set: { tied: brink_post } }, { move: { rope: here } }]
  - { on: untie rope, if: tied != loose, say: You untie it and coil it., do: [{ set: { tied: loose } }, { move: { rope: player } }] }
  - { on: climb rope, if: at(brink) and tied == brink_post, do: { move: { player: pit } } }
  - { on: climb rope, if: at(well_yard) and tied == wellhead and lamp_ready, do: { move: { player: well_bottom } } }
  - { on: take rope, if: tied != loose, refuse: Untie it first. }
  - { on: [lubricate crank, use oil_can crank], if: has(oil_can) and not oiled, say: The rust drinks it., do: { set: { oiled: true } } }
  - { on: turn crank, if: not oiled, refuse: Rusted solid. }
  - on: turn crank
    if: not lowered
    say: The telescope bows to you, and its lens slides gently to the floor.
    do: [{ set: { lowered: true } }, { move: { lens: here } }]
  - on: [put handle spindle, use handle spindle, turn spindle]
    if: has(handle)
    say: You fit the handle and heave. The lake leaves, complaining.
    do: [{ set: { drained: true } }, { move: { handle: nowhere } }]
  - on: [dig mound, dig mound spade, dig, use spade]
    if: at(crater) and has(spade) and meteorite in nowhere
    say: The spade rings on a fallen star.
    do: { move: { meteorite: here } }

  - { id: s1, after: put astrolabe cabinet, do: { score: 10 } }
  - { id: s2, after: put watch cabinet, do: { score: 10 } }
  - { id: s3, after: put ring cabinet, do: { score: 10 } }
  - { id: s4, after: put medal cabinet, do: { score: 10 } }
  - { id: s5, after: put lens cabinet, do: { score: 15 } }
  - { id: s6, after: put moon cabinet, do: { score: 15 } }
  - { id: s7, after: put opal cabinet, do: { score: 15 } }
  - { id: s8, after: put meteorite cabinet, do: { score: 15 } }
  - after: any
    if: count(treasure, cabinet) == 8
    do: { win: The eighth hollow is filled. Outside a magpie says something unrepeatable. }
  - after: any
    if: here(magpie) and not running(gloating)
    do:
      - { if: watch in player or watch in here, then: [{ say: The magpie snatches the watch and flaps off to its nest. }, { move: { watch: nest } }, { start: gloating }] }
      - { if: not running(gloating) and (ring in player or ring in here), then: [{ say: The magpie snatches the ring and flaps off to its nest. }, { move: { ring: nest } }, { start: gloating }] }
      - { if: not running(gloating) and (medal in player or medal in here), then: [{ say: The magpie snatches the medal and flaps off to its nest. }, { move: { medal: nest } }, { start: gloating }] }
      - { if: not running(gloating) and (opal in player or opal in here), then: [{ say: The magpie snatches the opal and flaps off to its nest. }, { move: { opal: nest } }, { start: gloating }] }
      - { if: not running(gloating) and (iron_key in player or iron_key in here), then: [{ say: The magpie snatches the key and flaps off to its nest. }, { move: { iron_key: nest } }, { start: gloating }] }
      - { if: running(gloating), then: [{ move: { magpie: orchard } }] }

timers:
  gloating: { turns: 8 }
