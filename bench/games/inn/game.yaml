format: 1
title: The Drowned Bell
intro: You paid for a night's sleep, and the dead are pacing the corridors.
goal: Lay both ghosts to rest, then go to bed.
start: bedroom
vars: { lit: false, won: false, told: false }
verbs: { light: [light, relight], roll: [roll] }
regions:
  upstairs: [landing, gallery, corridor, nursery, linen]
  downstairs: [hall, parlour, passage, kitchen, scullery]
rooms:
  bedroom: { name: Your Room, description: The landing is east., exits: { east: landing } }
  landing: { name: Landing, description: "Your room is west, a gallery north, a corridor east. Stairs go down.", exits: { west: bedroom, north: gallery, east: corridor, down: hall } }
  gallery: { name: Gallery, description: Portraits of people who did not tip. The landing is south., exits: { south: landing } }
  corridor: { name: Corridor, description: "A nursery north, linen south, the landing west, the attic door above.", exits: { west: landing, north: nursery, south: linen, up: { to: attic, door: attic_door } } }
  nursery: { name: Nursery, description: Cold as a pond. The corridor is south., exits: { south: corridor } }
  linen: { name: Linen Room, description: Some of these sheets are only sheets. Out is north., exits: { north: corridor } }
  attic: { name: Attic, dark: true, description: Draughty rafters. A ladder goes up., exits: { down: { to: corridor, door: attic_door }, up: belfry } }
  belfry: { name: Belfry, description: Moonlight and pigeons., exits: { down: attic } }
  hall: { name: Hall, description: "Taproom west, parlour east, passage north, stairs up.", exits: { up: landing, west: taproom, east: parlour, north: passage } }
  taproom: { name: Taproom, description: A snug is south and the hall east., exits: { east: hall, south: snug } }
  snug: { name: Snug, description: One table. The taproom is north., exits: { north: taproom } }
  parlour: { name: Parlour, description: Kept for best. The hall is west., exits: { west: hall } }
  passage: { name: Passage, description: "Kitchen north, hall south, cellar down.", exits: { south: hall, north: kitchen, down: cellar } }
  kitchen: { name: Kitchen, description: "Scullery east, yard north, passage south.", exits: { south: passage, east: scullery, north: yard } }
  scullery: { name: Scullery, description: A tap drips. The kitchen is west., exits: { west: kitchen } }
  yard: { name: Yard, description: Stable east and kitchen south., exits: { south: kitchen, east: stable } }
  stable: { name: Stable, description: No horse will stay. The yard is west., exits: { west: yard } }
  cellar: { name: Cellar, dark: true, description: Barrels. A vault lies east., exits: { up: passage, east: vault } }
  vault: { name: Vault, dark: true, description: Older than the inn. The cellar is west., exits: { west: cellar } }
kinds:
  loose: {}
  ghost: { traits: [character] }
things:
  bed: { in: bedroom, traits: [fixed] }
  candle: { in: bedroom, description: "{if lit}Burning.{else}Unlit.{end}" }
  fire: { in: [taproom, kitchen], traits: [fixed] }
  tinderbox: { kind: loose, in: stable }
  sixpence: { kind: loose }
  sofa: { in: parlour, traits: [fixed], description: It has swallowed a good deal of change. }
  attic_door: { traits: [locked], key: attic_key }
  attic_key: { kind: loose, in: carter }
  clapper: { kind: loose }
  flagstone: { in: vault, traits: [fixed], description: Loose. It could be pried up. }
  poker: { kind: loose, in: scullery }
  trunk: { in: attic, traits: [fixed, container, openable] }
  doll: { kind: loose, in: trunk }
  bell: { in: belfry, traits: [fixed], description: It was cast with a hook for a clapper. }
  girl: { kind: ghost, name: grey girl, in: nursery, wanders: upstairs, pronoun: she, greeting: '"They put her up in the roof," she weeps.' }
  sexton: { kind: ghost, name: dripping sexton, in: scullery, wanders: downstairs, pronoun: he, greeting: '"Never rung," he gurgles.' }
  landlord:
    route: [taproom, hall, passage, kitchen, passage, hall]
    every: 2
    pronoun: he
    greeting: '"No refunds for ghosts."'
    topics:
      ghosts, girl, sexton: '"She wants her doll. He wants the bell rung, but I buried the clapper in the vault."'
      key, attic: '"Lost it at dice to the carter in the snug."'
  carter: { in: snug, pronoun: he, greeting: '"Show me a sixpence and ROLL DICE for the key."' }
  dice: { in: snug, traits: [fixed], plural: true }
rules:
  - { on: light candle, if: lit, refuse: It is lit. }
  - { on: light candle, if: has(tinderbox) or here(fire), say: The wick catches., do: [{ set: { lit: true } }, { mark: { candle: light } }] }
  - { on: light candle, refuse: You need a fire or a tinderbox. }
  - { on: drop *, if: at(cellar) or at(vault) or at(attic), refuse: You would never find it again. }
  - { on: put * *, if: at(cellar) or at(vault) or at(attic), refuse: You would never find it again. }
  - { on: search sofa, if: sixpence in nowhere and not won, say: A sixpence., do: { move: { sixpence: player } } }
  - { on: [roll dice, play dice, throw dice], if: won, refuse: He has had enough. }
  - on: [roll dice, play dice, throw dice]
    if: has(sixpence)
    do:
      one_of:
        - [{ say: Double six. He slides the key over. }, { move: { attic_key: player } }, { set: { won: true } }]
        - { say: A tie. Roll again. }
        - [{ say: 'He wins your sixpence. "Plenty more in that sofa."' }, { move: { sixpence: nowhere } }]
  - { on: [roll dice, play dice, throw dice], refuse: '"Stake first."' }
  - { on: [pry flagstone, pull flagstone, use poker flagstone], if: has(poker) and not told, say: The poker lifts it. Beneath is the clapper., do: [{ move: { clapper: player } }, { set: { told: true } }] }
  - { on: [pry flagstone, pull flagstone], if: not told, refuse: Not with your fingers. }
  - { on: give doll girl, say: "She hugs it, yawns, and is gone.", do: { move: { doll: nowhere, girl: nowhere } } }
  - { on: [put clapper bell, fix bell], if: has(clapper), say: It hooks on., do: { move: { clapper: bell } } }
  - { on: ring bell, if: clapper in bell, say: One deep note. Far below the dripping stops., do: { move: { sexton: nowhere } } }
  - { on: ring bell, refuse: It has no clapper. }
  - { on: [sleep, enter bed], if: at(bedroom) and girl in nowhere and sexton in nowhere, do: { win: You close your eyes. The cock crows. } }
  - { on: [sleep, enter bed], refuse: Not here and now. }
  - after: any
    if: here(ghost) and count(loose, player) > 0
    do:
      one_of:
        - [{ say: A cold face looms. Something jumps out of your hands. }, { move: { loose: here } }]
        - { say: You keep your nerve., weight: 2 }
  - after: any
    if: lit and has(candle) and (at(yard) or at(attic) or at(cellar) or here(ghost))
    do:
      one_of:
        - [{ say: The candle blows out. }, { set: { lit: false } }, { unmark: { candle: light } }]
        - { say: The flame shivers., weight: 3 }
