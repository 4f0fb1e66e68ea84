format: 1
title: Blackgate
goal: Escape the prison.
start: cell

rooms:
  cell:
    name: Cell
    description: "Your bunk."
    exits:
      east: landing
  landing:
    name: Landing
    description: "Iron rails."
    exits:
      west: cell
      east: old_cell
      north: showers
      down: hall
  old_cell:
    name: Old Cell
    description: "A smoker lives here."
    exits:
      west: landing
  showers:
    name: Showers
    description: "Drips."
    exits:
      south: landing
  hall:
    name: Hall
    description: "Echoes."
    exits:
      up: landing
      west: canteen
      south: laundry
      east: { to: yard, if: "not night", else: "The yard is shut at night." }
      north: corridor
  canteen:
    name: Canteen
    description: "Gruel."
    exits:
      east: hall
      west: kitchen
      north: chapel
  kitchen:
    name: Kitchen
    description: "Steam."
    exits:
      east: canteen
      north: { to: pantry, door: pantry_door }
  pantry:
    name: Pantry
    description: "Sacks."
    exits:
      south: { to: kitchen, door: pantry_door }
  laundry:
    name: Laundry
    description: "Scrub sheets for pay."
    exits:
      north: hall
      south: linen_room
      down: boiler_room
  linen_room:
    name: Linen Room
    description: "Shelves."
    exits:
      north: laundry
  yard:
    name: Yard
    description: "Mud."
    exits:
      west: hall
      east: shed
      south: workshop
  shed:
    name: Shed
    description: "A trader lurks."
    exits:
      west: yard
  chapel:
    name: Chapel
    description: "Pews and a lost property box."
    exits:
      south: canteen
      north: vestry
  vestry:
    name: Vestry
    description: "Dust."
    exits:
      south: chapel
  workshop:
    name: Workshop
    description: "Benches."
    exits:
      north: yard
  corridor:
    name: Corridor
    description: "Staff only."
    exits:
      south: hall
      east: guardroom
      north: { to: office, door: office_door }
  guardroom:
    name: Guardroom
    description: "Lockers."
    exits:
      west: corridor
  office:
    name: Office
    description: "Ledgers."
    exits:
      south: { to: corridor, door: office_door }
      east: archive
  archive:
    name: Archive
    description: "Files."
    exits:
      west: office
  boiler_room:
    name: Boiler Room
    description: "A grate in the floor."
    exits:
      up: laundry
      down: { to: drain, if: "cut_through", else: "The grate is whole." }
  drain:
    name: Drain
    description: "Slime."
    exits:
      up: boiler_room
      east: cistern
  cistern:
    name: Cistern
    description: "A sluice wheel."
    exits:
      west: drain
      east: { to: culvert, if: "drained", else: "Flooded." }
  culvert:
    name: Culvert
    description: "Fresh air."
    exits:
      west: cistern
      up: outer_wall
  outer_wall:
    name: Outer Wall
    description: "Sheer stone."
    exits:
      down: culvert

vars:
  cash: { start: 0, max: 5 }
  cut_through: false
  drained: false
  greased: false
  hooked: false
conditions:
  night: "turns() % 16 >= 10"
verbs:
  scrub: [scrub]
things:
  guard: { in: corridor, traits: [character] }
  trader: { in: shed, traits: [character], greeting: "File 3, tobacco 2, soap 1." }
  lifer: { in: old_cell, traits: [character], greeting: Got a smoke? }
  cook: { in: kitchen, traits: [character], greeting: I lost my ladle. }
  sheets: { in: laundry, traits: [fixed], plural: true }
  file: {}
  tobacco: {}
  soap: {}
  ladle: { in: showers }
  brass_key: {}
  iron_key: {}
  pantry_door: { traits: [locked], key: brass_key }
  office_door: { traits: [locked], key: iron_key }
  lard: { in: pantry }
  locker: { in: guardroom, traits: [fixed, container, openable] }
  uniform: { in: locker, traits: [wearable] }
  box: { in: chapel, traits: [fixed, container] }
  hook: { in: archive }
  rope: { in: linen_room }
  grate: { in: boiler_room, traits: [fixed] }
  wheel: { in: cistern, traits: [fixed] }
  wall: { in: outer_wall, traits: [fixed] }
rules:
  - { on: scrub sheets, if: cash < 5, do: [{ add: { cash: 1 } }, { say: "Cash: {cash}." }] }
  - { on: pay trader, refuse: "Ask him for a file, tobacco or soap." }
  - { on: 'ask trader about "file"', if: cash >= 3 and file in nowhere, say: Sold., do: [{ add: { cash: -3 } }, { move: { file: player } }] }
  - { on: 'ask trader about "tobacco"', if: cash >= 2 and tobacco in nowhere, say: Sold., do: [{ add: { cash: -2 } }, { move: { tobacco: player } }] }
  - { on: 'ask trader about "soap"', if: cash >= 1 and soap in nowhere, say: Sold., do: [{ add: { cash: -1 } }, { move: { soap: player } }] }
  - { on: give tobacco lifer, if: iron_key in nowhere, say: He slips you a key., do: [{ move: { tobacco: nowhere } }, { move: { iron_key: player } }] }
  - { on: give ladle cook, say: She lends you a key., do: [{ move: { ladle: nowhere } }, { move: { brass_key: player } }] }
  - { on: cut grate, if: has(file) and night and not cut_through, say: The night boiler hides the noise., do: [{ set: { cut_through: true } }] }
  - { on: cut grate, refuse: You need a file and the night boiler's roar. }
  - { on: use lard wheel, say: Greased., do: [{ set: { greased: true } }, { move: { lard: nowhere } }] }
  - { on: turn wheel, if: greased, say: The water falls., do: [{ set: { drained: true } }] }
  - { on: tie rope hook, if: has(rope) and has(hook), say: A grapnel., do: [{ set: { hooked: true } }, { move: { hook: nowhere } }] }
  - { on: climb wall, if: hooked and has(rope) and night and uniform is worn, do: [{ win: You are free. }] }
  - { on: climb wall, refuse: "You need a grapnel, a disguise and the night." }
  - { after: any, if: turns() % 16 == 10, say: Night falls. }
  - { after: any, if: turns() % 16 == 0, say: Dawn. }
  - { after: any, if: turns() % 8 == 0, do: [{ move: { guard: corridor } }] }
  - { after: any, if: turns() % 8 == 1, do: [{ move: { guard: hall } }] }
  - { after: any, if: turns() % 8 == 3, do: [{ move: { guard: yard } }] }
  - { after: any, if: turns() % 8 == 6, do: [{ move: { guard: hall } }] }
  - after: any
    if: here(guard) and at(corridor) and uniform is not worn
    say: The guard frisks you and marches you to your cell.
    do:
      - { if: has(file), then: [{ move: { file: box } }] }
      - move: { player: cell }
