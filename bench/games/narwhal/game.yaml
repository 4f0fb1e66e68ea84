format: 1
title: Narwhal
goal: Surface the submarine.
start: bunks

rooms:
  bunks:
    name: Bunks
    description: "Hammocks."
    exits:
      east: passage
  passage:
    name: Passage
    description: "Pipes."
    exits:
      west: bunks
      south: mess
      north: control
      east: aft_passage
  mess:
    name: Mess
    description: "Tables."
    exits:
      north: passage
      south: galley
      east: sickbay
  galley:
    name: Galley
    description: "A tap and a drain."
    exits:
      north: mess
      east: cold_store
  cold_store:
    name: Cold Store
    description: "Frost."
    exits:
      west: galley
  sickbay:
    name: Sickbay
    description: "Iodine."
    exits:
      west: mess
  control:
    name: Control
    description: "Dials."
    exits:
      south: passage
      west: sonar
      east: radio
      up: tower
      north: fore_passage
  sonar:
    name: Sonar
    description: "Pings."
    exits:
      east: control
  radio:
    name: Radio
    description: "Static."
    exits:
      west: control
      east: { to: cabin, door: cabin_door }
  cabin:
    name: Cabin
    description: "Teak."
    exits:
      west: { to: radio, door: cabin_door }
  tower:
    name: Tower
    description: "A ladder."
    exits:
      down: control
  fore_passage:
    name: Fore Passage
    description: "Narrow."
    exits:
      south: control
      north: torpedo_room
      east: stores
  torpedo_room:
    name: Torpedo Room
    description: "Racks."
    exits:
      south: fore_passage
  stores:
    name: Stores
    description: "Crates."
    exits:
      west: fore_passage
  aft_passage:
    name: Aft Passage
    description: "Oil."
    exits:
      west: passage
      down: pump_room
      east: battery_room
  pump_room:
    name: Pump Room
    description: "A pump button."
    exits:
      up: aft_passage
      down: { to: bilge, if: "dry > 0", else: "Flooded." }
  battery_room:
    name: Battery Room
    description: "The cells need four litres."
    exits:
      west: aft_passage
      east: engine_room
  engine_room:
    name: Engine Room
    description: "Diesel."
    exits:
      west: battery_room
      south: workshop
  workshop:
    name: Workshop
    description: "Tools."
    exits:
      north: engine_room
  bilge:
    name: Bilge
    description: "Wet."
    exits:
      up: pump_room
      east: shaft_alley
  shaft_alley:
    name: Shaft Alley
    description: "Low."
    exits:
      west: bilge
      east: ballast_room
  ballast_room:
    name: Ballast Room
    description: "A valve."
    exits:
      west: shaft_alley

vars:
  small: { start: 0, max: 3 }
  big: { start: 0, max: 5 }
  flow: { start: 0, max: 5 }
  dry: { start: 0, max: 7 }
  charged: false
  fused: false
  knows_code: false
  freed: false
  running_engine: false
conditions:
  below: at(bilge) or at(shaft_alley) or at(ballast_room)
verbs:
  tip: [tip]
things:
  jug: { in: galley, description: "{small} of 3 litres." }
  can: { in: stores, description: "{big} of 5 litres." }
  tap: { in: galley, traits: [fixed] }
  cells: { in: battery_room, traits: [fixed], plural: true }
  cabinet: { in: sickbay, traits: [fixed, container, openable] }
  cabin_key: { in: cabinet }
  cabin_door: { traits: [locked], key: cabin_key }
  logbook: { in: sonar }
  safe: { in: cabin, traits: [fixed, container, openable, locked] }
  fuse: { in: safe }
  panel: { in: pump_room, traits: [fixed] }
  button: { in: pump_room, traits: [fixed] }
  toolbox: { in: workshop, traits: [fixed, container, openable] }
  wrench: { in: toolbox }
  crank: { in: torpedo_room }
  engine: { in: engine_room, traits: [fixed] }
  valve: { in: ballast_room, traits: [fixed] }
  helm: { in: control, traits: [fixed] }
rules:
  - { on: fill jug, if: here(tap), say: Full., do: [{ set: { small: 3 } }] }
  - { on: fill can, if: here(tap), say: Full., do: [{ set: { big: 5 } }] }
  - { on: tip jug, say: Empty., do: [{ set: { small: 0 } }] }
  - { on: tip can, say: Empty., do: [{ set: { big: 0 } }] }
  - { on: pour can jug, do: [{ set: { flow: 3 - small } }, { add: { small: big } }, { set: { big: big - flow } }, { set: { flow: 0 } }, { say: "Can {big}, jug {small}." }] }
  - { on: pour jug can, do: [{ set: { flow: 5 - big } }, { add: { big: small } }, { set: { small: small - flow } }, { set: { flow: 0 } }, { say: "Can {big}, jug {small}." }] }
  - { on: pour can cells, if: big == 4, say: The cells hum., do: [{ set: { charged: true, big: 0 } }] }
  - { on: pour can cells, refuse: Exactly four litres. }
  - { on: read logbook, say: You learn the safe's code., do: [{ set: { knows_code: true } }] }
  - { on: open safe, if: knows_code and safe is locked, say: It opens on a fuse., do: [{ mark: { safe: open } }] }
  - { on: put fuse panel, say: Fitted., do: [{ set: { fused: true } }, { move: { fuse: nowhere } }] }
  - { on: push button, if: charged and fused, say: The bilge drains for a while., do: [{ set: { dry: 7 } }] }
  - { on: turn valve, if: has(wrench), say: The tanks blow., do: [{ set: { freed: true } }] }
  - { on: use crank engine, if: charged, say: It catches., do: [{ set: { running_engine: true } }] }
  - { on: pull helm, if: freed and running_engine, do: [{ win: Daylight. }] }
  - { after: any, if: dry > 0, do: [{ add: { dry: -1 } }] }
  - { after: any, if: dry == 0 and below, say: The flood washes you up the hatch., do: [{ move: { player: pump_room } }] }
