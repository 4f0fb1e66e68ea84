format: 1
title: The Grimoire
goal: Free the wizard from his mirror.
start: foyer

rooms:
  foyer:
    name: Foyer
    description: "Marble."
    exits:
      west: cloakroom
      north: desk_hall
  cloakroom:
    name: Cloakroom
    description: "Robes."
    exits:
      east: foyer
  desk_hall:
    name: Desk Hall
    description: "Quills."
    exits:
      south: foyer
      east: reading_room
      west: hearth_room
      north: { to: stacks, if: "admitted", else: "Readers only." }
  reading_room:
    name: Reading Room
    description: "Lecterns."
    exits:
      west: desk_hall
      east: scriptorium
  hearth_room:
    name: Hearth Room
    description: "A fire."
    exits:
      east: desk_hall
      west: herbary
  scriptorium:
    name: Scriptorium
    description: "Vellum."
    exits:
      west: reading_room
      south: ink_room
  ink_room:
    name: Ink Room
    description: "Stains."
    exits:
      north: scriptorium
  herbary:
    name: Herbary
    description: "Pots."
    exits:
      east: hearth_room
  stacks:
    name: Stacks
    description: "Shelves."
    exits:
      south: desk_hall
      east: east_stacks
      west: west_stacks
      north: stairs
      down: cellar
  east_stacks:
    name: East Stacks
    description: "More shelves."
    exits:
      west: stacks
  west_stacks:
    name: West Stacks
    description: "Still more."
    exits:
      east: stacks
      north: map_room
  map_room:
    name: Map Room
    description: "Globes."
    exits:
      south: west_stacks
  stairs:
    name: Stairs
    description: "Spiral."
    exits:
      south: stacks
      up: gallery
  gallery:
    name: Gallery
    description: "Portraits."
    exits:
      down: stairs
      west: aviary
      up: observatory
      east: { to: bridge, if: "knows_float", else: "You cannot float." }
  aviary:
    name: Aviary
    description: "Feathers."
    exits:
      east: gallery
  observatory:
    name: Observatory
    description: "Stars."
    exits:
      down: gallery
  cellar:
    name: Cellar
    description: "Cobwebs."
    dark: true
    exits:
      up: stacks
      north: catacomb
  catacomb:
    name: Catacomb
    description: "Niches."
    dark: true
    exits:
      south: cellar
      east: well_room
      north: { to: vault, door: vault_door }
  well_room:
    name: Well Room
    description: "Frost."
    dark: true
    exits:
      west: catacomb
  vault:
    name: Vault
    description: "Chains."
    dark: true
    exits:
      south: { to: catacomb, door: vault_door }
  bridge:
    name: Bridge
    description: "Thin air."
    exits:
      west: gallery
      east: turret
  turret:
    name: Turret
    description: "Wind."
    exits:
      west: bridge
      up: study
  study:
    name: Study
    description: "A mirror."
    exits:
      down: turret

carry: 3
vars:
  wax: { start: 0, max: 10 }
  signed: false
  admitted: false
  knows_thaw: false
  knows_float: false
  knows_name: false
  knows_release: false
things:
  librarian: { in: desk_hall, traits: [character], greeting: Bring a signed card. }
  card: { in: cloakroom }
  quill: { in: ink_room }
  candle: { in: reading_room }
  fire: { in: hearth_room, traits: [fixed] }
  primer: { in: east_stacks }
  scroll: { in: map_room, description: Its ink shows only by starlight. }
  seeds: { in: herbary, plural: true }
  raven: { in: aviary, traits: [character] }
  lens: {}
  telescope: { in: observatory, traits: [fixed] }
  ice: { in: well_room, traits: [fixed] }
  silver_key: {}
  vault_door: { traits: [locked], key: silver_key }
  grimoire: { in: vault, traits: [fixed] }
  mirror: { in: study, traits: [fixed] }
verbs:
  thaw: [thaw]
rules:
  - { on: use quill card, say: Signed., do: [{ set: { signed: true } }] }
  - { on: give card librarian, if: signed, say: Admitted., do: [{ set: { admitted: true } }, { move: { card: nowhere } }] }
  - { on: burn candle, if: here(fire), say: It regrows and lights., do: [{ set: { wax: 10 } }, { mark: { candle: light } }] }
  - { on: read primer, say: You learn to thaw., do: [{ set: { knows_thaw: true } }] }
  - { on: read scroll, if: at(observatory), say: You learn to float., do: [{ set: { knows_float: true } }] }
  - { on: read scroll, say: Blank without starlight. }
  - { on: give seeds raven, say: It drops a lens., do: [{ move: { seeds: nowhere } }, { move: { lens: player } }] }
  - { on: put lens telescope, say: The stars spell the wizard's name., do: [{ set: { knows_name: true } }, { move: { lens: nowhere } }] }
  - { on: thaw ice, if: knows_thaw, say: A key melts free., do: [{ move: { ice: nowhere } }, { move: { silver_key: player } }] }
  - { on: read grimoire, say: You learn the release., do: [{ set: { knows_release: true } }] }
  - { on: touch mirror, if: knows_name and knows_release, do: [{ win: The wizard steps out. }] }
  - { after: any, if: wax > 0, do: [{ add: { wax: -1 } }] }
  - after: any
    if: wax == 0 and candle is light
    say: The candle gutters.
    do:
      - unmark: { candle: light }
  - { after: drop candle, if: wax == 0, say: It flies home to the reading room., do: [{ move: { candle: reading_room } }] }
