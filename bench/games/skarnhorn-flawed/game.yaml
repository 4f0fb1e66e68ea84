format: 1
title: The Comet over Skarnhorn
intro: Dr Ostler has seen a comet and broken her ankle, in that order. You are the relief assistant, and Vienna will spot it by tomorrow.
goal: Photograph the comet and report it by wireless.
start: halt
carry: 5
vars:
  dug: false
  fuelled: false
  power: false
  stove_lit: false
  hot: false
  thawed: false
  told_code: false
  knows_position: false
  aimed: false
  loaded: false
  mended: false
  measured: false
conditions:
  clear_sky: turns() % 8 >= 4
regions:
  unlit: [cellar, vault]
  outdoors: [halt, hairpin, shrine, tarn, icefield, forecourt, yard, knoll, catwalk, dome]
verbs:
  crank: [crank]
  load: [load]
  expose: [expose]
  develop: [develop]
  aim: [aim]
  measure: [measure]
  transmit: [transmit]
rooms:
  halt: { name: Railway Halt, description: The rack railway ends here. A path climbs north., exits: { north: hairpin } }
  hairpin: { name: Hairpin, description: "Paths go west to a shrine, east to a tarn, south to the halt and up to the ice.", exits: { south: halt, west: shrine, east: tarn, up: icefield } }
  shrine: { name: Wayside Shrine, description: A wooden saint stands a little crooked in his niche. The path is east., exits: { east: hairpin } }
  tarn: { name: Frozen Tarn, description: Stars lie in the ice. A bothy is north and the path west., exits: { west: hairpin, north: bothy } }
  bothy: { name: Bothy, description: It smells of last summer's goats. The door is south., exits: { south: tarn } }
  icefield:
    name: Foot of the Ice
    description: Blue ice slopes up to the summit. The path goes down.
    exits: { down: hairpin, up: { to: forecourt, if: crampons is worn, else: Your boots will not grip. } }
  forecourt:
    name: Forecourt
    description: The observatory door is north, and a yard lies east. The ice falls away below.
    exits: { down: { to: icefield, if: crampons is worn, else: Not without crampons on. }, north: { to: hall, door: oak_door }, east: yard }
  yard:
    name: Yard
    description: "The woodshed is south, the mast east and the forecourt west. {if dug}A trench leads north to{else}A drift buries{end} the engine house."
    exits: { west: forecourt, south: woodshed, east: knoll, north: { to: engine_house, if: dug, else: The drift is in the way. } }
  woodshed: { name: Woodshed, description: Larch is stacked to the rafters. The yard is north., exits: { north: yard } }
  knoll: { name: Mast Knoll, description: "The aerial {if mended}hums{else}hangs in two pieces{end}. The yard is west.", exits: { west: yard } }
  engine_house: { name: Engine House, description: A generator fills most of it. The yard is south., exits: { south: yard } }
  hall:
    name: Hall
    description: The kitchen is west, the library east and the workshop north. Stairs go up and down.
    exits: { south: { to: forecourt, door: oak_door }, west: kitchen, east: library, north: workshop, up: landing, down: cellar }
  kitchen: { name: Kitchen, description: "The stove is {if stove_lit}roaring{else}cold{end}. The pantry is north and the hall east.", exits: { east: hall, north: pantry } }
  pantry: { name: Pantry, description: Two hundred tins of peas. The kitchen is south., exits: { south: kitchen } }
  library: { name: Library, description: Star catalogues bow the shelves. The office is north and the hall west., exits: { west: hall, north: office } }
  office: { name: Director's Office, description: A safe with a number dial holds up one end of the desk. The library is south., exits: { south: library } }
  workshop: { name: Workshop, description: Brass filings glitter on the floor. The hall is south., exits: { south: hall } }
  cellar: { name: Cellar, dark: true, description: "Bare rock. The vault is east, the darkroom west and the stair up.", exits: { up: hall, east: vault, west: { to: darkroom, door: baize_door } } }
  vault: { name: Plate Vault, dark: true, description: Forty years of sky are filed here. The cellar is west., exits: { west: cellar } }
  darkroom: { name: Darkroom, dark: true, description: Trays of developer stand ready. The cellar is east., exits: { east: { to: cellar, door: baize_door } } }
  landing: { name: Landing, description: "A bedroom is west, the wireless room east. Stairs go up and down.", exits: { down: hall, west: bedroom, east: wireless_room, up: spiral } }
  bedroom: { name: Bedroom, description: The bed has been dragged to the window. The landing is east., exits: { east: landing } }
  wireless_room: { name: Wireless Room, description: A cupboard with ambitions. The landing is west., exits: { west: landing } }
  spiral: { name: Spiral Stair, description: Iron steps wind up and down round the telescope's pier., exits: { down: landing, up: dome } }
  dome:
    name: Dome
    description: "The shutter is {if thawed}open on {if clear_sky}stars{else}cloud{end}{else}frozen shut{end}. A hatch leads east, and the stair down."
    exits: { down: spiral, east: catwalk }
  catwalk: { name: Catwalk, description: The shutter's runner is within reach from here. The hatch is west., exits: { west: dome } }
things:
  torch: { in: player, traits: [light, switchable], description: Its red glass is safe for plates. }
  saint: { in: shrine, traits: [scenery], description: He is standing on something. }
  iron_key: {}
  crampons: { in: bothy, plural: true, traits: [wearable] }
  oak_door: { traits: [locked], key: iron_key }
  baize_door: { traits: [locked], key: brass_key }
  shovel: { in: woodshed }
  woodpile: { in: woodshed, aka: [larch], traits: [scenery], description: A search might turn up a dry log. }
  log: {}
  drift: { in: yard, aka: [snow], traits: [scenery] }
  aerial: { in: knoll, aka: [mast], traits: [scenery], description: A yard of wire would fix it. }
  generator: { in: engine_house, traits: [scenery], description: "It takes paraffin, and then you crank it." }
  paraffin: { in: cellar, traits: [liquid], appearance: Paraffin drips from a big tank. }
  can: { in: workshop, traits: [container] }
  wire: { in: workshop, article: some }
  stove: { in: kitchen, traits: [scenery], description: "It needs a log and matches. Once it is lit, put a full kettle on it." }
  water: { in: kitchen, traits: [liquid], appearance: Water stands in a butt. }
  kettle: { in: kitchen, traits: [container] }
  matches: { in: pantry, plural: true }
  brandy: { in: pantry, name: flask of brandy }
  ostler:
    name: Dr Ostler
    aka: [doctor]
    proper: true
    pronoun: she
    in: bedroom
    traits: [character]
    greeting: '"I remember nothing without brandy."'
    topics:
      safe, code: [{ if: told_code, text: '"1758."' }]
      comet: '"Load the telescope, aim it, and expose the plate when the cloud lifts. Then develop it and measure it."'
  safe: { in: office, traits: [scenery, container, openable, locked], description: Set it to four digits. }
  brass_key: { in: safe }
  notebook: { in: safe }
  rack: { in: vault, traits: [fixed], description: Search it for a fresh plate. }
  blank: { name: blank plate }
  exposed: { name: exposed plate }
  negative: {}
  micrometer: { in: library, traits: [fixed], description: For measuring negatives. }
  telescope: { in: dome, traits: [fixed] }
  runner: { in: catwalk, aka: [ice, shutter], traits: [scenery], description: "{if thawed}Wet and free.{else}Iced solid.{end}" }
  wireless: { in: wireless_room, traits: [fixed] }
timers:
  boil:
    turns: 3
    at: { 0: [{ set: { hot: true } }, { start: cool }, { if: here(kettle), then: [{ say: The kettle boils. }] }] }
  cool:
    turns: 12
    at: { 0: [{ set: { hot: false } }, { if: here(kettle), then: [{ say: The kettle has gone cold. }] }] }
  exposure:
    turns: 2
    at:
      0:
        - set: { loaded: false }
        - if: clear_sky
          then: [{ say: The camera clicks and lets down an exposed plate. }, { move: { exposed: dome } }]
          else: [{ say: Cloud has spoiled the plate. You will need another. }]
rules:
  - { on: drop torch, if: at(unlit), refuse: You might never find it again. }
  - { on: put torch *, refuse: You would rather keep it handy. }
  - { on: search saint, if: iron_key in nowhere, say: He was standing on an iron key., do: { move: { iron_key: here } } }
  - { on: [dig drift, use shovel drift], if: has(shovel) and not dug, say: You cut a trench to the door., do: { set: { dug: true } } }
  - { on: pour paraffin generator, if: has(paraffin), say: It gurgles in., do: [{ move: { paraffin: nowhere } }, { set: { fuelled: true } }] }
  - { on: crank generator, if: fuelled and not power, say: It catches., do: { set: { power: true } } }
  - { on: crank generator, refuse: "{if power}It is running.{else}It is dry.{end}" }
  - { on: search woodpile, if: log in nowhere, say: You pull out a dry log., do: { move: { log: here } } }
  - { on: [burn log, put log stove], if: at(kitchen) and has(matches), say: The stove draws., do: [{ move: { log: nowhere } }, { set: { stove_lit: true } }] }
  - { on: put kettle stove, if: stove_lit and water in kettle, say: You set it at the edge of the hob., do: [{ move: { kettle: kitchen } }, { start: boil }] }
  - { on: put kettle stove, refuse: You need a fire and a kettle of water. }
  - { on: take kettle, if: running(boil), refuse: Let it boil. }
  - { after: fill kettle, do: [{ set: { hot: false } }, { stop: cool }, { stop: boil }] }
  - { on: pour water runner, if: hot and water in kettle and has(kettle), say: The ice lets go and the shutter rolls back., do: [{ move: { water: nowhere } }, { set: { thawed: true, hot: false } }, { stop: cool }] }
  - { on: pour water runner, refuse: It would have to be hot. }
  - { on: give brandy ostler, say: '"The safe is 1758. My notes are in it."', do: [{ move: { brandy: nowhere } }, { set: { told_code: true } }] }
  - { on: set safe to "1758", if: safe is locked, say: The safe opens., do: { mark: { safe: open } } }
  - { on: set safe, refuse: Nothing gives. }
  - { on: read notebook, say: The comet is two degrees north of Algol., do: { set: { knows_position: true } } }
  - { on: search rack, if: blank in nowhere and not loaded and exposed in nowhere and negative in nowhere, say: You draw out a blank plate., do: { move: { blank: here } } }
  - { on: aim telescope, if: power and knows_position, say: The motors swing it to Perseus., do: { set: { aimed: true } } }
  - { on: aim telescope, refuse: "{if power}At what?{else}The motors are dead.{end}" }
  - { on: [load telescope, put blank telescope], if: has(blank), say: The plate slides home., do: [{ move: { blank: nowhere } }, { set: { loaded: true } }] }
  - { on: expose telescope, if: loaded and aimed and thawed and not running(exposure), say: You uncap the camera., do: { start: exposure } }
  - { on: expose telescope, refuse: "It must be loaded, aimed and idle, with the shutter open." }
  - { on: develop exposed, if: at(darkroom), say: A smudge with a tail swims up on the negative., do: [{ move: { exposed: nowhere } }, { move: { negative: player } }] }
  - { on: measure negative, if: at(library), say: You have the position to a second of arc., do: { set: { measured: true } } }
  - { on: [fix aerial, tie wire aerial], if: has(wire), say: You splice it., do: [{ move: { wire: nowhere } }, { set: { mended: true } }] }
  - { on: [transmit, use wireless], if: at(wireless_room) and power and mended and measured, do: { win: Comet Ostler beats Vienna by eleven minutes. } }
  - { on: [transmit, use wireless], refuse: "You need the wireless, power, an aerial and a measured position." }
  - { after: any, if: at(outdoors) and turns() % 8 == 4, say: The cloud tears open. }
  - { after: any, if: at(outdoors) and turns() % 8 == 0, say: Cloud closes in. }
