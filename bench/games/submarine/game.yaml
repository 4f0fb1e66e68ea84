format: 1
title: The Petrel Is Overdue
id: petrel-overdue
deaths: allowed
intro: >-
  The slide came at four in the morning. The other five got away in the rescue sphere, having counted each other twice
  and got six both times. You wake under a mattress, two hundred metres down.
goal: >-
  Surface the Petrel. {if not freed}She is snagged by the stern. {end}{if not shed}The drop weight is still on.
  {end}{if fore + aft > 0}There is water in the tanks. {end}Then pull the blow lever in the control room.
start: bunkroom
player: { description: "Second geologist, first casualty.{if suit is worn} Your gauge shows {air} of 14.{end}" }
directions: { north: [fore, forward], south: [aft, astern], west: [port], east: [starboard] }

vars:
  air: { start: 3, max: 14 }
  fore: { start: 3, max: 4 }
  aft: { start: 2, max: 4 }
  supply: { start: 4, max: 6 }
  flooded: false
  patched: false
  freed: false
  shed: false
  armed: false
  leak_fixed: false
  crab_out: false
  warned: false

conditions:
  wet: at(outside) or (at(airlock) and flooded)
  sealed: suit is worn and helmet is worn

regions:
  outside: [seabed, bow, stern, gully]

rooms:
  bunkroom:
    name: Bunkroom
    description: Six bunks, five of them left in a hurry. The passage is south.
    scenery: { "bunks, bunk": Still tucked in at the bottom., }
    exits: { south: fwd_passage }
  fwd_passage:
    name: Forward Passage
    description: The deck leans. The bunkroom is north, the mess west, the captain's cabin east and the control room south.
    exits: { north: bunkroom, west: mess, east: cabin, south: control }
  mess:
    name: Mess
    description: A jigsaw of a wheatfield has gone everywhere. The galley is north, the sick bay south and the passage east.
    scenery: { "jigsaw, wheatfield": It was nearly finished. }
    exits: { east: fwd_passage, north: galley, south: sickbay }
  galley:
    name: Galley
    description: A cupboard with a cooker in it. The mess is south.
    exits: { south: mess }
  sickbay:
    name: Sick Bay
    description: One cot and an eye chart. The mess is north.
    scenery: { "chart": You can read all of it. That is something., cot: Narrow. }
    exits: { north: mess }
  cabin:
    name: Captain's Cabin
    description: Captain Oyelaran's desk folds out over her safe. The passage is west.
    exits: { west: fwd_passage }
  control:
    name: Control Room
    description: >-
      Amber lamps, all complaining. The trim board shows {fore} tonnes forward and {aft} aft. A keypad sits beside the
      blow lever. Passages go north and south, the sonar shack is east and a ladder goes up.
    exits: { north: fwd_passage, south: aft_passage, east: sonar, up: tower }
  sonar:
    name: Sonar Shack
    description: The screen shows a cliff where yesterday there was none. The control room is west.
    exits: { west: control }
  tower:
    name: Conning Tower
    description: An empty collar shows where the rescue sphere was. There is a hatch overhead and a ladder down.
    exits: { down: control }
  aft_passage:
    name: Aft Passage
    description: >-
      The switchboard fills one wall. The laboratory is west, the dive locker east, the control room north, the engine
      room south, and the battery well down.
    exits: { north: control, west: lab, east: locker, south: engine, down: well }
  lab:
    name: Laboratory
    description: Nine weeks of mud, in labelled jars. The robot bay is south and the passage east.
    scenery: { "jars, mud": Your life's work. There is plenty more outside. }
    exits: { east: aft_passage, south: bay }
  bay:
    name: Robot Bay
    description: >-
      A pilot's chair faces the monitor, from which you can give orders to Crab, the survey robot. The laboratory is north.
    exits: { north: lab }
  well:
    name: Battery Well
    dark: true
    description: Cells stand in a rack like library books. The ladder goes up.
    exits: { up: aft_passage }
  engine:
    name: Engine Room
    description: The motor will not turn again. The compressor might. The passage is north and the pump room down.
    scenery: { motor: The shaft is bent like a hockey stick. }
    exits: { north: aft_passage, down: pumproom }
  pumproom:
    name: Pump Room
    description: >-
      The ballast pump squats between a red valve, for the forward tank, and a green valve, for the aft one.
      A handle works it for one stroke. The ladder goes up.
    exits: { up: engine }
  locker:
    name: Dive Locker
    description: It smells of rubber. A charging hose hangs by the inner door, to the east. The passage is west.
    exits: { west: aft_passage, east: { to: airlock, door: inner_door } }
  airlock:
    name: Airlock
    description: >-
      A steel cupboard, {if flooded}full of sea{else}dripping{end}, with a flood button and a drain button. The inner
      door is west and the outer door east.
    exits: { west: { to: locker, door: inner_door }, east: { to: seabed, door: outer_door } }
  seabed:
    name: Seabed
    description: Grey snow falls through the hull lamps. The bow is north, the stern south and the airlock west.
    exits: { west: { to: airlock, door: outer_door }, north: bow, south: stern }
  bow:
    name: Under the Bow
    description: Two tonnes of drop weight hang from the keel. The way back is south, and a gully opens to the east.
    exits: { south: seabed, east: gully }
  stern:
    name: At the Stern
    description: "The slide has buried the rudder. {if freed}Cut cable lies about.{end} The way back is north."
    exits: { north: seabed }
  gully:
    name: Gully
    dark: true
    description: The deck locker has burst here. To the east the ground simply stops. The bow is west.
    exits: { west: bow }

kinds:
  breaker: { in: aft_passage, traits: [scenery, switchable] }

things:
  mattress: { in: bunkroom, traits: [fixed], description: It saved your skull. Something is wedged under it. }
  torch: { traits: [light, switchable], aka: [flashlight], description: Good to six hundred metres. }
  manual:
    in: mess
    name: emergency manual
    description: >-
      "TO SURFACE. One: clear any fouling. Two: arm the drop weight at the keypad (the captain has the code); if it
      sticks, knock out the pin by hand. Three: pump both tanks dry, one valve at a time, NEVER letting them differ by more than two
      tonnes. Four: blow."
  fridge: { in: galley, traits: [fixed, container, openable] }
  cake: { in: fridge, name: birthday cake, traits: [edible], description: 'The icing says "50 on 14 March, Skipper!"' }
  mallet: { in: galley, name: meat mallet, aka: [hammer] }
  cabinet: { in: sickbay, traits: [fixed, container, openable] }
  tape: { in: cabinet, name: surgical tape, article: some, description: It sticks to anything and holds pressure. }
  desk: { in: cabin, traits: [scenery, surface] }
  diary: { in: desk, description: '"Reset the safe to my birthday, day then month, four figures. Nobody aboard knows it, thank God."' }
  safe: { in: cabin, traits: [scenery, container, locked], description: "Four wheels, as in `set safe to 0101`." }
  card: { in: safe, name: red card, description: '"WEIGHT RELEASE 7291."' }
  brass_key: { in: safe }
  keypad: { in: control, traits: [scenery], description: "{if armed}It says ARMED.{else}Try `type 0000 on keypad`.{end}" }
  lever: { in: control, name: blow lever, traits: [scenery], description: There is air for exactly one try. }
  headphones: { in: sonar, plural: true, traits: [wearable], description: Through them you hear a cable creaking at the stern. }
  hatch: { in: tower, traits: [scenery], description: Twenty atmospheres are sitting on it. }
  switchboard:
    in: aft_passage
    traits: [scenery]
    aka: [board]
    description: >-
      The battery gives {supply} kilowatts. Heater breaker, 2: {if heat_b is on}ON{else}off{end}. Compressor breaker, 3:
      {if comp_b is on}ON{else}off{end}. Robot breaker, 4: {if robot_b is on}ON{else}off{end}. Lock breaker, 2:
      {if lock_b is on}ON{else}off{end}. Pump breaker, 6: {if pump_b is on}ON{else}off{end}.
  heat_b: { kind: breaker, name: heater breaker, traits: [on] }
  comp_b: { kind: breaker, name: compressor breaker }
  robot_b: { kind: breaker, name: robot breaker }
  lock_b: { kind: breaker, name: lock breaker }
  pump_b: { kind: breaker, name: pump breaker }
  chest: { in: lab, name: tool chest, traits: [fixed, container, locked], key: brass_key }
  spanner: { in: chest, aka: [wrench] }
  crab:
    in: bay
    name: Crab
    proper: true
    aka: [robot, monitor]
    traits: [character]
    description: "{if robot_b is not on}The monitor is dead.{else if crab_out}The monitor shows the stern, from knee height.{else}The monitor shows the inside of Crab's garage.{end}"
    greeting: 'A label lists the orders: "crab, launch", "crab, dig", "crab, return".'
  rack: { in: well, traits: [scenery], description: "{if supply == 4}One slot is empty.{else}Full.{end}" }
  cell: { name: spare cell, aka: [battery], description: "Sealed, heavy, and good for two kilowatts." }
  compressor: { in: engine, traits: [scenery], description: "It feeds the hose in the dive locker.{if not leak_fixed} The outlet union has shaken loose.{end}", aka: [union, outlet] }
  red_valve: { in: pumproom, traits: [scenery, openable] }
  green_valve: { in: pumproom, traits: [scenery, openable] }
  handle: { in: pumproom, name: pump handle, traits: [scenery], description: "The gauges say {fore} forward, {aft} aft." }
  suit: { in: locker, name: diving suit, traits: [wearable], description: "The gauge shows {air} of 14.{if not patched} There is a slit in one knee.{end}" }
  helmet: { in: tower, traits: [wearable] }
  hose: { in: locker, name: charging hose, traits: [scenery] }
  inner_door: {}
  outer_door: {}
  flood_button: { in: airlock, traits: [scenery] }
  drain_button: { in: airlock, traits: [scenery] }
  pin: { in: bow, aka: [weight], name: release pin, traits: [fixed], description: It has bent in its hole. }
  cable: { in: stern, traits: [fixed], description: "Your own survey cable, round the screw and under the slide." }
  cutters: { in: gully, name: bolt cutters, plural: true }

verbs:
  launch: [launch]
  return: [return, come back, dock]
  refill: [refill, recharge, charge]

rules:
  - { on: [search mattress, take mattress], if: torch in nowhere, say: Your torch rolls out., do: { move: { torch: here } } }
  - { on: set safe to "1403", if: safe is locked, say: The safe opens on a red card and a brass key., do: { mark: { safe: open } }, hints: [Who would know a birthday? A cook.] }
  - { on: set safe, refuse: The handle stays put. }
  - { on: [type "7291" on keypad, type "7291"], if: at(control) and not armed, say: ARMED. Something clunks under the bow and fails to fall off., do: { set: { armed: true } } }
  - { on: type keypad, refuse: The keypad buzzes. }
  - { on: open hatch, refuse: The sea is leaning on it. }

  - { on: put torch *, refuse: You would rather keep it where you can find it. }
  - { on: ["drop *", switch off torch], if: at(well) or at(gully), refuse: Not in this darkness. }

  # Power
  - on: switch on heat_b
    if: heat_b is not on and (pump_b is on or (robot_b is on and (supply == 4 or lock_b is on)) or (comp_b is on and (supply == 4 or lock_b is on)))
    refuse: It trips. Too much load.
  - on: switch on lock_b
    if: lock_b is not on and (pump_b is on or (robot_b is on and (supply == 4 or heat_b is on)) or (comp_b is on and (supply == 4 or heat_b is on)))
    refuse: It trips. Too much load.
  - on: switch on comp_b
    if: comp_b is not on and (pump_b is on or robot_b is on or (heat_b is on and lock_b is on) or (supply == 4 and (heat_b is on or lock_b is on)))
    refuse: It trips. Too much load.
  - on: switch on robot_b
    if: robot_b is not on and (pump_b is on or comp_b is on or (heat_b is on and lock_b is on) or (supply == 4 and (heat_b is on or lock_b is on)))
    refuse: It trips. Too much load.
  - on: switch on pump_b
    if: pump_b is not on and (supply < 6 or heat_b is on or lock_b is on or comp_b is on or robot_b is on)
    refuse: It trips. Too much load.
  - { on: put cell rack, say: It slides home. Six kilowatts., do: [{ move: { cell: nowhere } }, { set: { supply: 6 } }] }

  # Crab
  - { on: "crab, any", if: robot_b is not on, refuse: The monitor is dead. }
  - { on: "crab, launch", if: not crab_out, say: Crab scuttles out to the stern. A yellow case pokes out of the slide., do: { set: { crab_out: true } } }
  - { on: "crab, dig", if: crab_out and cell in nowhere and supply == 4, say: Crab unearths the spare cell and grips it., do: { move: { cell: crab } } }
  - { on: "crab, return", if: crab_out and cell in crab, say: Crab docks. The spare cell thumps out of the sample chute., do: [{ set: { crab_out: false } }, { move: { cell: here } }] }
  - { on: "crab, return", if: crab_out, say: Crab docks., do: { set: { crab_out: false } } }
  - { on: "crab, any", refuse: Crab waves a claw. It knows LAUNCH and DIG and RETURN and sees no call for that. }

  # The suit
  - { on: [fix compressor, use spanner compressor, turn compressor], if: has(spanner) and not leak_fixed, say: You tighten the union., do: { set: { leak_fixed: true } } }
  - { on: [fix suit, put tape suit, use tape suit], if: has(tape), say: You bandage the knee., do: [{ set: { patched: true } }, { move: { tape: nowhere } }] }
  - { on: [refill suit, fill suit, use hose], if: at(locker) and here(suit) and comp_b is on and leak_fixed, say: The gauge climbs to 14., do: { set: { air: 14 } } }
  - { on: [refill suit, fill suit, use hose], refuse: "{if not at(locker)}The hose is in the dive locker.{else if comp_b is not on}The compressor is off.{else}Air hisses away somewhere in the engine room.{end}" }
  - { on: [remove suit, remove helmet], if: wet, refuse: Not under water. }

  # The airlock
  - { on: open inner_door, if: outer_door is open, refuse: The interlock holds it while the outer door is open. }
  - { on: open inner_door, if: flooded, refuse: Not with the lock full. }
  - { on: open outer_door, if: inner_door is open, refuse: The interlock holds it while the inner door is open. }
  - { on: open outer_door, if: not flooded, refuse: The sea holds it shut. Flood the lock. }
  - { on: [push flood_button, push drain_button], if: lock_b is not on, refuse: No power. }
  - { on: [push flood_button, push drain_button], if: inner_door is open or outer_door is open, refuse: A lamp says SHUT BOTH DOORS. }
  - { on: push flood_button, if: not flooded and not (sealed and patched) and not warned, say: You stop with your thumb on it. Without a sound suit and helmet that would be the end. Press again if you are sure., do: { set: { warned: true } } }
  - { on: push flood_button, if: not flooded, say: The sea climbs over your head., do: { set: { flooded: true } } }
  - { on: push drain_button, if: flooded, say: The water sinks away., do: { set: { flooded: false } } }

  # Outside
  - { on: [cut cable, use cutters cable], if: has(cutters), say: The cable parts and the whole boat sighs., do: [{ set: { freed: true } }, { move: { cable: nowhere } }] }
  - { on: cut cable, refuse: You need something with jaws. }
  - { on: [attack pin, use mallet pin, knock pin], if: has(mallet) and armed, say: One good blow. The weight drops into the ooze., do: [{ set: { shed: true } }, { move: { pin: nowhere } }] }
  - { on: [attack pin, use mallet pin, knock pin, pull pin], refuse: "{if not armed}The safety catch is on until the keypad is armed.{else}It needs a hammer.{end}" }
  - { on: go east, if: at(gully), do: { lose: The ground does simply stop. You have four kilometres in which to admire the accuracy of that. } }

  # Ballast
  - { on: [pull handle, push handle, use handle], if: pump_b is not on, refuse: The pump has no power. }
  - { on: [pull handle, push handle, use handle], if: red_valve is open and green_valve is open, refuse: With both valves open it only churns. }
  - { on: [pull handle, push handle, use handle], if: red_valve is open and fore > 0, do: [{ add: { fore: -1 } }, { say: "Thud. {fore} forward, {aft} aft." }] }
  - { on: [pull handle, push handle, use handle], if: green_valve is open and aft > 0, do: [{ add: { aft: -1 } }, { say: "Thud. {fore} forward, {aft} aft." }] }
  - { on: [pull handle, push handle, use handle], refuse: It sucks on nothing. }
  - { on: pull lever, if: freed and shed and fore + aft == 0, do: { win: "Air roars. The Petrel shrugs off the mud and rises, and in eleven minutes there is rain on the hull." } }
  - { on: pull lever, refuse: There is air for one try and she is not ready. The manual has a list. }

  - { after: any, if: fore - aft > 2 or aft - fore > 2, do: { lose: "The Petrel stands on her nose and goes over the edge. The manual did say NEVER." } }
  - { after: any, if: wet and not (sealed and patched), do: { lose: The sea finds the way in at once. } }
  - after: any
    if: wet
    fatal: true
    do:
      - add: { air: -1 }
      - { if: air == 0, then: { lose: The gauge was right. }, else: { if: air <= 6, then: { say: "Your gauge pings: {air} left." } } }
