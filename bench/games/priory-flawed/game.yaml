format: 1
title: The Psalter of Skerrow
intro: The monks of Skerrow hid their psalter from the king's men, and hid it rather too well. You have a day off and a theory.
goal: Find the psalter and bring it back to the mainland.
start: car_park
carry: 4
vars:
  hour: { start: 0, max: 24 }
  tide: { start: low, one_of: [low, high] }
  wax: { start: 0, max: 30 }
  grate_up: { start: 0, max: 16 }
  knows_prior: false
  knows_stall: false
  dug: false
  ram_fed: false
  roped: false
  tower_open: false
  prised: false
  bell_whole: false
  crypt_open: false
  oiled: false
  drained: false
verbs:
  prise: [prise, pry, lever]
  grease: [grease, oil]
  kindle: [light, kindle]
conditions:
  unlit: not (wax > 0 and has(lantern))
  below: at(crypt) or at(ossuary) or at(culvert) or at(sanctum)
rooms:
  car_park:
    name: Mainland
    description: The causeway runs east to the island. The tide is {tide}.
    exits: { east: { to: causeway, if: tide == low, else: The causeway is under water. } }
  causeway:
    name: Causeway
    description: Weedy posts mark the way east and west.
    exits: { west: car_park, east: landing }
  landing:
    name: Landing
    description: The causeway is west, the sands south, a harbour north and the village east. The tide is {tide}.
    exits:
      west: { to: causeway, if: tide == low, else: The causeway is under water. }
      south: { to: sands, if: tide == low, else: The sands are covered. }
      north: harbour
      east: village
  sands:
    name: Sands
    description: Worm casts dot the sand. A wreck lies south and the landing north.
    exits: { north: landing, south: wreck }
  wreck:
    name: Wreck
    description: The king's men got this far with their loot. The sands are north.
    exits: { north: sands }
  harbour:
    name: Harbour
    description: One boat and a great many gulls. A shed is east and the landing south.
    exits: { south: landing, east: shed }
  shed:
    name: Net Shed
    description: It is roofed with half a herring boat. The harbour is west.
    exits: { west: harbour }
  village:
    name: Village
    description: The museum is north, a garden south, the landing west and a lane east.
    exits: { west: landing, north: museum, south: garden, east: lane }
  museum:
    name: Museum
    description: One room, mostly buttons. The village is south.
    exits: { south: village }
  garden:
    name: Kitchen Garden
    description: Turnip tops shiver in the wind. The village is north.
    exits: { north: village }
  lane:
    name: Lane
    description: A lime kiln is north, the village west and the priory gatehouse east.
    exits:
      west: village
      north: kiln
      east: { to: gatehouse, if: ram_fed, else: The ram lowers his head. }
  kiln:
    name: Lime Kiln
    description: Old ashes fill the arch. The lane is south.
    scenery: { "ashes, ash": Worth a search. }
    exits: { south: lane }
  gatehouse:
    name: Gatehouse
    description: A gate with no wall left to go through. The nave is east and the lane west.
    exits: { west: lane, east: nave }
  nave:
    name: Nave
    description: Open to the sky. The tower is north, the choir east, the cloister south and the gatehouse west.
    exits:
      west: gatehouse
      east: choir
      south: cloister
      north: { to: tower, if: tower_open, else: The tower door is locked. }
  tower:
    name: Tower
    description: A chain runs from the bell frame down through the floor. Steps go up and the nave is south.
    exits: { south: nave, up: belfry }
  belfry:
    name: Belfry
    description: From here you can see that the tide is {tide}. Steps go down.
    exits: { down: tower }
  choir:
    name: Choir
    description: Stone stalls line the walls. A chapel is north and the nave west.{if crypt_open} Steps lead down.{end}
    exits:
      west: nave
      north: chapel
      down: { to: crypt, if: crypt_open, else: The floor is solid. }
  chapel:
    name: Lady Chapel
    description: Pilgrims still keep a box of candles here. The choir is south.
    exits: { south: choir }
  cloister:
    name: Cloister
    description: A well stands in the grass. The chapter house is east, the refectory south and the nave north.
    exits:
      north: nave
      east: chapter_house
      south: refectory
      down: { to: well_bottom, if: roped, else: Not without a rope. }
  well_bottom:
    name: Bottom of the Well
    description: Dry, and paved with wishes. The rope leads up.
    exits: { up: cloister }
  chapter_house:
    name: Chapter House
    description: Nine priors lie under nine worn tombs. The cloister is west.
    exits: { west: cloister }
  refectory:
    name: Refectory
    description: Nettles sit down to dinner. The cloister is north and the mill south.
    exits: { north: cloister, south: mill }
  mill:
    name: Tide Mill
    description: The sluice wheel survives. The refectory is north and a cove east.
    exits: { north: refectory, east: cove }
  cove:
    name: Cove
    description: A drain gapes in the cliff, out of reach. The mill is west.
    exits: { west: mill }
  crypt:
    name: Crypt
    dark: unlit
    description: Squat pillars. Steps go up, and an arch leads east.
    exits: { up: choir, east: ossuary }
  ossuary:
    name: Ossuary
    dark: unlit
    description: The brothers are sorted by size. The crypt is west and a culvert is down.
    exits:
      west: crypt
      down: { to: culvert, if: drained, else: The culvert is full of water. }
  culvert:
    name: Culvert
    dark: unlit
    description: To the east is a grate on a chain, {if grate_up > 0}raised{else}lowered{end}. The ossuary is up.
    exits:
      up: ossuary
      east: { to: sanctum, if: grate_up > 0, else: The grate is down. }
  sanctum:
    name: Hidden Cell
    dark: unlit
    description: A dry little room. The grate is west, and a drain slopes down towards the sound of waves.
    exits:
      west: { to: culvert, if: grate_up > 0, else: The grate is down. }
      down: cove
things:
  fisherman:
    in: harbour
    traits: [character]
    greeting: '"Bring me bait and you can have a rope."'
  curator:
    in: museum
    pronoun: she
    traits: [character]
    greeting: '"Bring me something to read and I will read it."'
    topics:
      bell: '"The king''s men took the clapper and sank with it. They say that at high water the bell opened doors."'
  ram: { in: lane, traits: [character], description: He is gazing towards the turnips. }
  spade: { in: shed }
  crowbar: { in: shed }
  lard: { in: shed, name: tin of lard }
  lugworm: { aka: [bait, worm] }
  rope: {}
  turnip: { in: garden }
  paper: { in: museum }
  lantern: { in: museum, description: "{if wax > 0}Burning.{else}It wants a candle.{end}" }
  charcoal: {}
  rubbing: {}
  plaque: { in: gatehouse, traits: [fixed] }
  tomb: { in: chapter_house, aka: [tombs], traits: [scenery], description: Too worn to read by eye. }
  well: { in: cloister, traits: [scenery] }
  iron_key: { in: well_bottom }
  tower_door: { in: nave, traits: [scenery] }
  chest: { in: wreck, traits: [fixed], description: "{if prised}Burst open.{else}Rusted shut.{end}" }
  clapper: {}
  bell: { in: belfry, traits: [fixed], description: "{if bell_whole}Ready to ring.{else}It has no clapper.{end}" }
  stall: { in: choir, aka: [stalls], traits: [scenery] }
  candles: { in: chapel, plural: true, aka: [candle, box], traits: [scenery], description: Plenty. You could light a lantern here. }
  wheel: { in: mill, traits: [scenery] }
  psalter: { in: sanctum, aka: [book] }
rules:
  - { on: [dig, use spade], if: at(sands) and has(spade) and not dug, say: You turn up a lugworm., do: [{ set: { dug: true } }, { move: { lugworm: player } }] }
  - { on: give lugworm fisherman, say: He hands you a rope., do: [{ move: { lugworm: nowhere } }, { move: { rope: player } }] }
  - { on: [prise chest, open chest], if: has(crowbar) and not prised, say: Inside is a bell's clapper., do: [{ set: { prised: true } }, { move: { clapper: here } }] }
  - { on: give turnip ram, say: He carries it off to the verge., do: [{ set: { ram_fed: true } }, { move: { turnip: nowhere } }] }
  - { on: search kiln.ashes, if: charcoal in nowhere, say: You find a stick of charcoal., do: [{ move: { charcoal: player } }] }
  - { on: [read plaque, examine plaque], say: "Odo, the last prior, took his secret to the ninth tomb.", do: [{ set: { knows_prior: true } }] }
  - on: rub tomb
    if: knows_prior and has(paper) and has(charcoal)
    say: Latin rises out of Odo's slab.
    do: [{ move: { paper: nowhere } }, { move: { rubbing: player } }]
  - { on: rub tomb, refuse: "You need paper, something black, and to know which tomb." }
  - { on: [show rubbing curator, give rubbing curator], say: '"Push the stall with the otter on it," she reads.', do: [{ set: { knows_stall: true } }] }
  - { on: push stall, if: knows_stall and not crypt_open, say: The otter sinks and a slab swings down., do: [{ set: { crypt_open: true } }] }
  - { on: [tie rope well, tie rope], if: at(cloister), say: You make it fast., do: [{ set: { roped: true } }, { move: { rope: nowhere } }] }
  - { on: [unlock tower_door, open tower_door], if: has(iron_key), say: The key turns and sticks for good., do: [{ set: { tower_open: true } }, { move: { iron_key: nowhere } }] }
  - { on: [fix bell, put clapper bell], if: has(clapper), say: You hook the clapper on., do: [{ set: { bell_whole: true } }, { move: { clapper: nowhere } }] }
  - { on: grease wheel, if: has(lard), say: You work the lard in., do: [{ set: { oiled: true } }, { move: { lard: nowhere } }] }
  - { on: turn wheel, if: not oiled, refuse: It needs grease. }
  - { on: turn wheel, if: tide == high, refuse: The sea is holding the sluice shut. }
  - { on: turn wheel, if: not drained, say: Old water pours out from under the priory., do: [{ set: { drained: true } }] }
  - { on: [kindle lantern, take candles], if: at(chapel) and has(lantern), say: You fit a fresh candle and light it., do: [{ set: { wax: 30 } }] }
  - { on: drop lantern, if: below, refuse: Not down here. }
  - { on: ring bell, if: not bell_whole, refuse: It swings in silence. }
  - { on: ring bell, if: tide == low, say: The bell booms. The chain twitches and hangs slack; its float must be aground. }
  - id: raise_grate
    once: true
    on: ring bell
    if: tide == high
    say: The bell booms, the chain runs, and far below something heavy rises.
    do: [{ set: { grate_up: 16 } }, { score: 10 }]
  - { after: any, if: grate_up > 0, do: [{ add: { grate_up: -1 } }] }
  - { after: any, if: wax == 1 and has(lantern), say: Your candle goes out. }
  - { after: any, if: wax > 0, do: [{ add: { wax: -1 } }] }
  - { after: any, do: [{ set: { hour: (hour + 1) % 24 } }] }
  - { after: any, if: hour == 14, say: The tide comes in., do: [{ set: { tide: high } }] }
  - { after: any, if: hour == 0, say: The tide goes out., do: [{ set: { tide: low } }] }
  - after: any
    if: tide == high and (at(causeway) or at(sands) or at(wreck))
    say: You splash to the landing just in time.
    do: [{ move: { player: landing } }]
  - { after: any, if: at(car_park) and has(psalter), do: [{ win: "Five hundred years overdue, the psalter comes ashore." }] }
