format: 1
title: The Jaguar Temple
goal: Bring the idol back to camp.
start: camp

rooms:
  camp:
    name: Camp
    description: "A fire burns."
    exits:
      north: trail
  trail:
    name: Trail
    description: "Ferns."
    exits:
      south: camp
      west: grove
      east: riverbank
      north: clearing
  grove:
    name: Grove
    description: "Fruit trees."
    exits:
      east: trail
  riverbank:
    name: Riverbank
    description: "Mud."
    exits:
      west: trail
      east: falls
  falls:
    name: Falls
    description: "Spray."
    exits:
      west: riverbank
  clearing:
    name: Clearing
    description: "Parrots."
    exits:
      south: trail
      north: thicket
  thicket:
    name: Thicket
    description: "Vines to the north."
    exits:
      south: clearing
      north: { to: plaza, if: "cleared", else: "Vines." }
  plaza:
    name: Plaza
    description: "Paving."
    exits:
      south: thicket
      west: stele_court
      north: steps
  stele_court:
    name: Stele Court
    description: "Carvings."
    exits:
      east: plaza
  steps:
    name: Steps
    description: "Steep."
    exits:
      south: plaza
      east: terrace
      north: portico
  terrace:
    name: Terrace
    description: "A high ledge."
    exits:
      west: steps
  portico:
    name: Portico
    description: "A round socket."
    exits:
      south: steps
      north: { to: nave, if: "unsealed", else: "Sealed." }
  nave:
    name: Nave
    description: "A brazier."
    exits:
      south: portico
      west: west_aisle
      east: east_aisle
      up: apse
      north: gate_hall
  west_aisle:
    name: West Aisle
    description: "A red lever."
    exits:
      east: nave
  east_aisle:
    name: East Aisle
    description: "A blue lever."
    exits:
      west: nave
  apse:
    name: Apse
    description: "A green lever."
    exits:
      down: nave
  gate_hall:
    name: Gate Hall
    description: "Three bars."
    exits:
      south: nave
      down: { to: stair, if: "bar_a and bar_b and bar_c", else: "Barred." }
  stair:
    name: Stair
    description: "Damp."
    dark: true
    exits:
      up: gate_hall
      down: crypt
  crypt:
    name: Crypt
    description: "Bones."
    dark: true
    exits:
      up: stair
      west: ossuary
      north: pit_edge
  ossuary:
    name: Ossuary
    description: "Skulls."
    dark: true
    exits:
      east: crypt
  pit_edge:
    name: Pit Edge
    description: "A beam over a pit."
    dark: true
    exits:
      south: crypt
      north: { to: far_ledge, if: "roped", else: "Too wide." }
  far_ledge:
    name: Far Ledge
    description: "Narrow."
    dark: true
    exits:
      south: pit_edge
      north: shrine
  shrine:
    name: Shrine
    description: "An altar."
    dark: true
    exits:
      south: far_ledge
      north: { to: sanctum, if: "offered", else: "A stone jaguar blocks the way." }
  sanctum:
    name: Sanctum
    description: "Gold."
    exits:
      south: shrine

carry: 4
vars:
  fuel: { start: 0, max: 12 }
  cleared: false
  tame: false
  unsealed: false
  bar_a: false
  bar_b: false
  bar_c: false
  roped: false
  offered: false
things:
  torch: { in: camp }
  fire: { in: [camp, nave], traits: [fixed], aka: [brazier] }
  machete: { in: riverbank }
  banana: { in: grove, traits: [edible] }
  monkey: { in: clearing, traits: [character] }
  vines: { in: thicket, traits: [fixed], plural: true }
  ledge: { in: terrace, traits: [fixed], description: A disc glints out of reach. }
  disc: {}
  socket: { in: portico, traits: [fixed] }
  rope: { in: falls }
  sandbag: { in: stele_court }
  red_lever: { in: west_aisle, traits: [fixed] }
  blue_lever: { in: east_aisle, traits: [fixed] }
  green_lever: { in: apse, traits: [fixed] }
  urn: { in: ossuary, traits: [fixed, container, openable] }
  jade: { in: urn }
  beam: { in: pit_edge, traits: [fixed] }
  altar: { in: shrine, traits: [fixed] }
  pedestal: { in: sanctum, traits: [fixed], description: The idol's weight holds it down. }
  idol: { in: sanctum }
rules:
  - { on: [burn torch, use torch fire], if: here(fire), say: It flares., do: [{ set: { fuel: 12 } }, { mark: { torch: light } }] }
  - { on: cut vines, if: has(machete), say: Cleared., do: [{ set: { cleared: true } }, { move: { vines: nowhere } }] }
  - { on: give banana monkey, say: A friend for life., do: [{ set: { tame: true } }, { move: { banana: nowhere } }] }
  - { after: eat banana, do: [{ move: { banana: grove } }] }
  - { on: [search ledge, climb ledge], if: tame and disc in nowhere and not unsealed, say: The monkey fetches a disc., do: [{ move: { disc: player } }] }
  - { on: put disc socket, say: The seal rolls back., do: [{ set: { unsealed: true } }, { move: { disc: nowhere } }] }
  - { on: pull red_lever, say: Two bars move., do: [{ set: { bar_a: not bar_a } }, { set: { bar_b: not bar_b } }] }
  - { on: pull blue_lever, say: Two bars move., do: [{ set: { bar_b: not bar_b } }, { set: { bar_c: not bar_c } }] }
  - { on: pull green_lever, say: The middle bar moves., do: [{ set: { bar_b: not bar_b } }] }
  - { on: tie rope beam, if: has(rope), say: Tied., do: [{ set: { roped: true } }, { move: { rope: nowhere } }] }
  - { on: put jade altar, say: The jaguar slides aside., do: [{ set: { offered: true } }, { move: { jade: nowhere } }] }
  - { on: put sandbag pedestal, say: You swap it for the idol., do: [{ move: { sandbag: nowhere } }, { move: { idol: player } }] }
  - { on: take idol, if: not (sandbag in nowhere), refuse: The pedestal needs a counterweight. }
  - { after: any, if: tame, do: [{ move: { monkey: here } }] }
  - { after: any, if: fuel > 0, do: [{ add: { fuel: -1 } }] }
  - { after: any, if: fuel == 0 and torch is light, say: The torch goes out., do: [{ unmark: { torch: light } }] }
  - { after: any, if: tame and fuel == 0 and not has(torch) and in_dark() and not (torch in nave), say: The monkey carries your torch off to the brazier., do: [{ move: { torch: nave } }] }
  - { after: any, if: at(camp) and has(idol), do: [{ win: The idol is yours. }] }
