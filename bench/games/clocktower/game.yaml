format: 1
title: Nine Minutes to Four
author: A Visitor
intro: >-
  The town clock of Upper Marl has said nine minutes to four since February, and the town has grown
  fond of being nearly at tea. The council has sent for you anyway.
goal: Get the clock going. It needs its pinion, its bob, a wound weight, and exactly four pints in the governor.
start: square
carry: 4
player: { description: "Overalls, and two hands that between them can manage four things." }

vars:
  sluice: { start: drain, one_of: [drain, wheel] }
  gearing: { start: hoist, one_of: [hoist, winder] }
  floor: { start: 1, max: 3 }
  bridge: { start: north, one_of: [north, east, west] }
  big: { start: 0, max: 5 }
  small: { start: 0, max: 3 }
  tmp: { start: 0, max: 5 }
  governed: false
  wound: false
  shutters: false

conditions:
  powered: sluice == wheel
  ready: governed and wound and pinion in movement and bob in pendulum

regions:
  below: [cellar, oil_vault, pit, culvert, sump]

rooms:
  square:
    name: Market Square
    description: The tower rises to the north. A lane goes east towards the sound of water.
    scenery: { "tower, clock": Nine minutes to four. }
    exits: { north: lobby, east: lane }
  lane:
    name: Leat Lane
    description: A stone channel runs beside the lane. The sluice house is north and the square west.
    exits: { west: square, north: sluice_house }
  sluice_house:
    name: Sluice House
    description: "The leat {if powered}thunders onto the wheel{else}slides away down a drain, under the tower{end}. The wheel room is west and the lane south."
    exits: { south: lane, west: wheel_room }
  wheel_room:
    name: Wheel Room
    description: "The great wheel {if powered}turns{else}drips{end}. Its shaft is geared to the {gearing}. The sluice is east and the lobby west."
    scenery: { "wheel, shaft": Elm and iron. }
    exits: { east: sluice_house, west: lobby }
  lobby:
    name: Tower Lobby
    description: The lift gate is north. The workshop is west, the wheel room east and the square south. Steps go down, and what is left of a stair goes up.
    exits:
      south: square
      east: wheel_room
      west: workshop
      down: cellar
      up: { else: The stair stops after six steps. }
      north: { to: lift, if: floor == 1, else: The lift is somewhere overhead. }
  workshop:
    name: Workshop
    description: A bench, scarred by generations. The store is north, the keeper's office west and the lobby east.
    exits: { east: lobby, north: store, west: office }
  office:
    name: Keeper's Office
    description: A chair still holds the last keeper's shape. The workshop is east.
    exits: { east: workshop }
  store:
    name: Store
    description: Racks of things that might come in. The workshop is south.
    exits: { south: workshop }
  cellar:
    name: Cellar
    dark: true
    description: Brick vaults, sweating. The oil vault is west, the weight pit north and a culvert east. Steps go up.
    exits:
      up: lobby
      west: oil_vault
      north: pit
      east: { to: culvert, if: powered, else: The whole leat is pouring through the culvert. }
  oil_vault:
    name: Oil Vault
    dark: true
    description: The floor shines. The cellar is east.
    exits: { east: cellar }
  pit:
    name: Weight Pit
    dark: true
    description: "{if wound}The weight has gone up into the dark.{else}Half a ton of iron sits on the floor, its rope slack.{end} The cellar is south."
    exits: { south: cellar }
  culvert:
    name: Culvert
    dark: true
    description: A dripping tunnel from the cellar, west, to a sump, east.
    exits: { west: cellar, east: sump }
  sump:
    name: Sump
    dark: true
    description: Whatever falls in the tower ends up here. The culvert is west.
    exits: { west: culvert }
  lift:
    name: Lift
    description: An iron cage, standing at floor {floor}. Its dial can be set to 1, 2 or 3. The gate is south.
    exits: { south: lobby }
  ringing_room:
    name: Ringing Room
    description: Bell ropes hang in loops. The lift is north, the pendulum case east and a loft west.
    scenery: { "ropes, rope": Moth has had the sallies. }
    exits:
      north: { to: lift, if: floor == 2, else: The lift is not here. }
      east: pendulum_room
      west: loft
  pendulum_room:
    name: Pendulum Case
    description: A tall, narrow, expectant room. The way out is west.
    exits: { west: ringing_room }
  loft:
    name: Lumber Loft
    description: Bunting and dead wasps. There is a hatch in the ceiling, and the ringing room is east.
    scenery: { hatch: Well out of reach from the floor. }
    exits:
      east: ringing_room
      up: { to: crawlway, if: crate in loft, else: The hatch is too high. You need something to stand on. }
  crawlway:
    name: Crawlway
    description: A plank between two floors. The hatch is below.
    exits: { down: loft }
  landing:
    name: Top Landing
    description: The lift is north. To the south a swing bridge stands on a pivot over the drop.
    exits:
      north: { to: lift, if: floor == 3, else: The lift is not here. }
      south: { to: pivot, if: bridge == north, else: The bridge is swung away. }
  pivot:
    name: Swing Bridge
    description: One span on a pivot, at present reaching {bridge}. The landing is north, the clock room east and the governor room west.
    exits:
      north: { to: landing, if: bridge == north, else: That way is ninety feet of air. }
      east: { to: clock_room, if: bridge == east, else: That way is ninety feet of air. }
      west: { to: governor_room, if: bridge == west, else: That way is ninety feet of air. }
  governor_room:
    name: Governor Room
    description: Brass pipes meet in a glass cylinder. The bridge is east.
    exits: { east: pivot }
  clock_room:
    name: Clock Room
    description: The movement fills the room like a bedstead for giants. The bridge is west, the dial east, and a ladder goes up.
    exits:
      west: pivot
      east: dial_room
      up: { to: belfry, if: shutters, else: The trap to the belfry is held by a rod that runs to the dial room. }
  dial_room:
    name: Behind the Dial
    description: Milky light, and the numerals backwards. The clock room is west.
    exits: { west: clock_room }
  belfry:
    name: Belfry
    description: One great bell and a good deal of pigeon. The ladder goes down.
    scenery: { bell: Her name is Patience. }
    exits: { down: clock_room }

things:
  sluice_lever: { in: sluice_house, traits: [fixed], description: It sends the water to the wheel or to the drain. }
  gear_lever: { in: wheel_room, traits: [fixed], description: "Two notches, HOIST and WINDER. It is at {gearing}." }
  lift_dial: { in: lift, traits: [scenery], description: "Try `set dial to 2`." }
  capstan: { in: pivot, traits: [fixed], description: "It takes a crank. Each turn swings the bridge to its next station." }
  trap_lever: { in: dial_room, traits: [fixed], description: It works the belfry trap. }
  start_lever: { name: starting lever, in: belfry, traits: [fixed], description: "Put up here, the last keeper said, so that he would be the first to hear." }
  bench: { in: workshop, traits: [scenery, surface] }
  lamp: { in: bench, aka: [lantern], traits: [light, switchable], description: A good electric hand lamp. }
  notebook:
    in: office
    aka: [book, notes]
    description: '"Governor takes FOUR pints, at one pouring. Dropped the bob again. Unhook the pawl before winding. Crank is where the boy cannot get it."'
  can: { name: five-pint can, aka: [big, five], in: store, description: "It holds five pints, and has {big} in it." }
  jug: { name: three-pint jug, aka: [small, three], in: office, description: "It holds three pints, and has {small} in it." }
  crate: { in: store, traits: [pushable, enterable], description: "Stout, and on castors." }
  toolbox: { in: workshop, traits: [container, openable, fixed] }
  spanner: { in: toolbox }
  barrel: { name: oil barrel, in: oil_vault, traits: [fixed], description: Clock oil enough for a century. }
  pawl: { in: pit, traits: [fixed, openable], description: "A catch on the winding rope. It is {if pawl is open}free{else}bolted down{end}." }
  bob: { name: pendulum bob, in: sump, description: A brass lentil as big as a plate. }
  crank: { in: crawlway, aka: [handle], description: It has a square socket. }
  cabinet: { in: store, traits: [fixed, container, locked], key: small_key }
  small_key: { name: brass key, in: pendulum_room }
  pinion: { in: cabinet, aka: [cog], description: "Eight leaves, never used." }
  pendulum: { name: pendulum rod, in: pendulum_room, traits: [fixed, surface], description: "{if bob in pendulum}Complete.{else}It ends in a bare hook.{end}" }
  movement: { in: clock_room, traits: [scenery, container], description: "{if pinion in movement}Every tooth has its fellow.{else}There is a gap where a pinion should be.{end}" }
  governor: { aka: [cylinder], in: governor_room, traits: [fixed], description: "{if governed}Full to the line.{else}Dry. A line is etched at four pints.{end}" }

rules:
  - { on: drop *, if: at(below) and not here(lamp), refuse: Not in the dark. You would never find it again. }
  - { on: [drop lamp, switch off lamp], if: at(below), refuse: Not down here. You would never find it again. }
  - on: [pull sluice_lever, push sluice_lever]
    do:
      - if: powered
        then: [{ set: { sluice: drain } }, { say: The wheel slows. Water booms away under the tower. }]
        else: [{ set: { sluice: wheel } }, { say: "The leat swings onto the wheel, and the drain falls quiet." }]
  - on: [pull gear_lever, push gear_lever]
    if: powered
    refuse: Not while the wheel is turning. You would strip every tooth.
  - on: [pull gear_lever, push gear_lever]
    do:
      - { if: gearing == hoist, then: { set: { gearing: winder } }, else: { set: { gearing: hoist } } }
      - say: The lever drops into the notch for the {gearing}.
  - id: winding
    after: any
    if: powered and gearing == winder and pawl is open and not wound
    say: Rope creaks all through the tower. The weight is going up.
    do: [{ set: { wound: true } }, { score: 10 }]
  - on: [open pawl, use spanner pawl, turn pawl]
    if: has(spanner) and pawl is not open
    say: The bolt gives, and the pawl swings free.
    do: { mark: { pawl: open } }
  - { on: open pawl, if: pawl is not open, refuse: It is bolted. }
  - { on: set lift_dial, if: not powered or gearing != hoist, refuse: Nothing stirs. The hoist has no power. }
  - { on: set lift_dial to "1", say: The cage clanks to the ground floor., do: { set: { floor: 1 } } }
  - { on: set lift_dial to "2", say: The cage clanks to the second floor., do: { set: { floor: 2 } } }
  - { on: set lift_dial to "3", if: crate in lift, refuse: The rope groans. It will not take you and the crate so high. }
  - { on: set lift_dial to "3", say: The cage clanks to the top., do: { set: { floor: 3 } } }
  - { on: set lift_dial, refuse: "It goes to 1, 2 or 3." }
  - { on: push crate south, if: at(lift) and floor == 2, say: You trundle the crate out., do: { move: { crate: ringing_room, player: ringing_room } } }
  - { on: go south, if: at(lift) and floor == 2, do: { move: { player: ringing_room } } }
  - { on: go south, if: at(lift) and floor == 3, do: { move: { player: landing } } }
  - { on: [push crate down, push crate up], refuse: Castors and steps do not agree. }
  - on: [turn capstan, use crank capstan, turn crank]
    if: has(crank) and at(pivot)
    do:
      - if: bridge == north
        then: { set: { bridge: east } }
        else: { if: bridge == east, then: { set: { bridge: west } }, else: { set: { bridge: north } } }
      - say: The bridge grinds round to the {bridge}.
  - { on: turn capstan, refuse: It needs a crank. }
  - on: [pull trap_lever, push trap_lever]
    do:
      - set: { shutters: not shutters }
      - say: "Next door the trap bangs {if shutters}open{else}shut{end}."
  - { on: fill can, if: at(oil_vault) and not in_dark(), say: You fill the can to five pints., do: { set: { big: 5 } } }
  - { on: fill jug, if: at(oil_vault) and not in_dark(), say: You fill the jug to three pints., do: { set: { small: 3 } } }
  - { on: [fill can, fill jug], refuse: You can see no oil to fill it from. }
  - on: pour can into jug
    do:
      - set: { tmp: "min(big, 3 - small)", big: big - tmp, small: small + tmp }
      - set: { tmp: 0 }
      - say: The can now has {big} and the jug {small}.
  - on: pour jug into can
    do:
      - set: { tmp: "min(small, 5 - big)", small: small - tmp, big: big + tmp }
      - set: { tmp: 0 }
      - say: The can now has {big} and the jug {small}.
  - { on: [pour can into governor, pour jug into governor], if: governed, refuse: It has had enough. }
  - id: measured
    on: pour can into governor
    if: big == 4
    say: The oil climbs to the line, and stops.
    do: [{ set: { big: 0, governed: true } }, { score: 10 }]
  - { on: pour can into governor, if: big > 0, say: "Wrong measure. A valve sneers, and lets it all out.", do: { set: { big: 0 } } }
  - { on: pour jug into governor, if: small > 0, say: "Wrong measure. A valve sneers, and lets it all out.", do: { set: { small: 0 } } }
  - { on: [pour can, pour can into barrel], say: You empty the can., do: { set: { big: 0 } } }
  - { on: [pour jug, pour jug into barrel], say: You empty the jug., do: { set: { small: 0 } } }
  - { id: hung, after: put bob on pendulum, say: It hangs true., do: { score: 10 } }
  - { id: meshed, after: put pinion in movement, say: It meshes sweetly., do: { score: 10 } }
  - on: [pull start_lever, push start_lever]
    if: ready
    do: { win: "Tick. Nine minutes later Patience strikes four, and all over Upper Marl the kettles go on." }
  - on: [pull start_lever, push start_lever]
    refuse: "Nothing. {if not wound}The weight is down.{else if not governed}The governor is dry.{else}A part is missing.{end}"
