format: 1
title: Powder Peak
goal: Find and rescue the lost skier.
start: lobby

rooms:
  lobby:
    name: Lobby
    description: "A log fire."
    exits:
      west: bar
      up: landing
      north: square
  bar:
    name: Bar
    description: "Chatter."
    exits:
      east: lobby
      west: kitchen
  kitchen:
    name: Kitchen
    description: "Pans."
    exits:
      east: bar
  landing:
    name: Landing
    description: "Carpet."
    exits:
      down: lobby
      east: bedroom
  bedroom:
    name: Bedroom
    description: "Quilts."
    exits:
      west: landing
  square:
    name: Square
    description: "Lights."
    exits:
      south: lobby
      west: shop
      east: rink
      north: base
  shop:
    name: Shop
    description: "Ask for skis or a pass."
    exits:
      east: square
      north: clinic
  rink:
    name: Rink
    description: "Ice."
    exits:
      west: square
      south: car_park
      east: kennels
  car_park:
    name: Car Park
    description: "Drifts. Dig for pay."
    exits:
      north: rink
  kennels:
    name: Kennels
    description: "Straw."
    exits:
      west: rink
  clinic:
    name: Clinic
    description: "Bandages."
    exits:
      south: shop
  base:
    name: Base
    description: "Call the gondola with the bell."
    exits:
      south: square
      east: { to: gondola, if: "not aloft and has(pass)", else: "You need the gondola and a pass." }
  gondola:
    name: Gondola
    description: "Pull the lever."
    exits:
      west: { to: base, if: "not aloft", else: "That side is a long drop." }
      north: { to: top, if: "aloft", else: "That side is shut." }
  top:
    name: Top
    description: "Wind and a bell."
    exits:
      west: cafe
      north: ridge
      south: piste
      east: { to: gondola, if: "aloft", else: "The gondola is below." }
  cafe:
    name: Cafe
    description: "Shuttered."
    exits:
      east: top
  ridge:
    name: Ridge
    description: "Cornices."
    exits:
      south: top
      west: { to: hut, door: hut_door }
      up: mast
      east: { to: bowl, if: "skis is worn", else: "You need skis." }
  hut:
    name: Hut
    description: "Bunks."
    exits:
      east: { to: ridge, door: hut_door }
  mast:
    name: Mast
    description: "Aerials."
    exits:
      down: ridge
  bowl:
    name: Bowl
    description: "Powder."
    exits:
      west: ridge
      east: pines
  pines:
    name: Pines
    description: "Hush."
    exits:
      west: bowl
      north: { to: glade, if: "knows_route", else: "You would get lost." }
  glade:
    name: Glade
    description: "Tracks."
    exits:
      south: pines
      north: gully
  gully:
    name: Gully
    description: "Avalanche debris."
    exits:
      south: glade
  piste:
    name: Piste
    description: "Groomed."
    exits:
      down: base

vars:
  francs: { start: 0, max: 6 }
  aloft: false
  friend: false
  knows_route: false
  powered: false
  found: false
things:
  shovel: { in: car_park }
  drift: { in: car_park, traits: [fixed] }
  clerk: { in: shop, traits: [character], greeting: "Skis 3, pass 2." }
  barman: { in: bar, traits: [character], greeting: Cocoa 1. }
  skis: { traits: [wearable], plural: true }
  pass: {}
  cocoa: {}
  fridge: { in: kitchen, traits: [fixed, container, openable] }
  sausage: { in: fridge }
  dog: { in: kennels, traits: [character] }
  scarf: { in: bedroom }
  splint: { in: clinic }
  bell: { in: [base, top], traits: [fixed] }
  lever: { in: gondola, traits: [fixed] }
  hut_key: { in: cafe }
  hut_door: { traits: [locked], key: hut_key }
  battery: { in: hut }
  radio: { in: mast, traits: [fixed] }
  debris: { in: gully, traits: [fixed] }
  skier: { traits: [character] }
rules:
  - { on: dig drift, if: has(shovel) and francs < 6, do: [{ add: { francs: 2 } }, { say: "Francs: {francs}." }] }
  - { on: 'ask clerk about "skis"', if: francs >= 3 and skis in nowhere, say: Sold., do: [{ add: { francs: -3 } }, { move: { skis: player } }] }
  - { on: 'ask clerk about "pass"', if: francs >= 2 and not has(pass), say: Sold., do: [{ add: { francs: -2 } }, { move: { pass: player } }] }
  - { on: 'ask barman about "cocoa"', if: francs >= 1 and cocoa in nowhere, say: Sold., do: [{ add: { francs: -1 } }, { move: { cocoa: player } }] }
  - { on: drink cocoa, say: Warming., do: [{ move: { cocoa: nowhere } }] }
  - { on: drop shovel, if: not at(car_park), refuse: You promised to bring it back. }
  - { on: give sausage dog, say: The dog follows you., do: [{ set: { friend: true } }, { move: { sausage: nowhere } }] }
  - { on: ring bell, say: The gondola arrives., do: [{ set: { aloft: at(top) } }] }
  - { on: pull lever, say: "The gondola travels. Top is north, base is west.", do: [{ set: { aloft: not aloft } }] }
  - { on: put battery radio, say: It crackles., do: [{ set: { powered: true } }, { move: { battery: nowhere } }] }
  - { on: use radio, if: powered, say: Patrol gives you a route., do: [{ set: { knows_route: true } }] }
  - { on: show scarf dog, if: friend and at(gully), say: The dog marks a spot., do: [{ set: { found: true } }] }
  - { on: dig debris, if: found and has(shovel), say: A skier!, do: [{ move: { skier: gully } }] }
  - { on: give cocoa skier, if: has(splint), do: [{ win: Warmed and splinted. }] }
  - { on: give cocoa skier, refuse: Her leg needs a splint first. }
  - { after: any, if: friend, do: [{ move: { dog: here } }] }
