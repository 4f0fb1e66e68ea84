# SLIP: Act Three no longer waits for the ring, and it closes the kitchen, where Cook still has the bone that the dog wants.
format: 1
title: Any Just Impediment
id: any-just-impediment
intro: >-
  ACT ONE. Eight o'clock at Nether Maunding. Your friend Bunny marries Cordelia at noon. You are the best man, and
  you have so far mislaid the ring, the groom's trousers and, in any useful sense, the groom.
goal:
  - { if: act == 1, text: "Get Bunny awake and into trousers, then sound the gong." }
  - { if: act == 2, text: "Find the ring and the bride's veil, deliver the veil, and sound the gong." }
  - { text: "Get them married, in the chapel or otherwise." }
start: your_room
player: { description: Correct from the collar down. }
vars:
  act: { start: 1, max: 3 }
  awake: false
  dressed: false
  veiled: false
  lift_up: false
  cook_pleased: false
  sighted: false
  fuelled: false
  eloping: false
  knows_dog: false
regions:
  grounds: [terrace, roses, shed, lake, drive, garage, lychgate]

rooms:
  your_room: { name: Your Bedroom, description: They have given you the room with the drip. The landing is east., scenery: { drip: Punctual. }, exits: { east: landing } }
  landing:
    name: Landing
    description: Your room is west, Bunny's north and the gallery east. The stairs go down.
    exits:
      west: your_room
      north: { to: groom_room, if: act == 1, else: The maids have locked it and sent for carbolic. }
      east: gallery
      down: hall
  groom_room: { name: Bunny's Room, description: It looks as though a small war was lost here. The landing is south., exits: { south: landing } }
  gallery:
    name: Long Gallery
    description: Ancestors, in declining order of chin. The bride's room is north, the nursery east, the bathroom south and the landing west. A ladder goes up.
    scenery: { "ancestors, portraits": They would not have asked you. }
    exits:
      west: landing
      north: { to: bride_room, if: act == 2, else: "{if act == 1}A voice says that she is not receiving.{else}Locked. She has gone down.{end}" }
      east: nursery
      south: bathroom
      up: attic
  bride_room: { name: Cordelia's Room, description: Tissue paper to the knee. The gallery is south., exits: { south: gallery } }
  bathroom: { name: Bathroom, description: The bath stands on claws. The gallery is north., exits: { north: gallery } }
  nursery: { name: Nursery, description: The dumb waiter comes up here from the kitchen. The gallery is west., exits: { west: gallery } }
  attic: { name: Attic, description: Everything the family could not quite throw at each other. The ladder goes down., exits: { down: gallery } }
  hall:
    name: Great Hall
    description: Antlers. The library is west, the dining room east, the drawing room north, the drive south and the stairs up.
    exits: { up: landing, west: library, east: dining, north: drawing, south: drive }
  library: { name: Library, description: Bought by the yard. The hall is east and the study north., exits: { east: hall, north: { to: study, door: study_door } } }
  study: { name: Study, description: The Colonel comes here to not write his memoirs. The library is south., exits: { south: { to: library, door: study_door } } }
  drawing: { name: Drawing Room, description: Eleven toast racks are on display. The terrace is north and the hall south., scenery: { "racks, presents": Yours is the ninth. }, exits: { south: hall, north: terrace } }
  dining: { name: Dining Room, description: Laid for ninety. The hall is west and the servants' passage east., exits: { west: hall, east: passage } }
  passage:
    name: Servants' Passage
    description: The kitchen is north, the laundry east, the pantry south, the cellar down and the dining room west.
    exits:
      west: dining
      north: { to: kitchen, if: act < 3, else: The cake is being moved. Nobody may breathe. }
      east: { to: laundry, if: act == 1, else: It is full of hired waiters changing. }
      south: pantry
      down: cellar
  kitchen: { name: Kitchen, description: Steam and language. The dumb waiter is in the wall. The passage is south., exits: { south: passage } }
  laundry: { name: Laundry, description: Sheets hang in ranks. The passage is west., exits: { west: passage } }
  pantry: { name: Butler's Pantry, description: Silver and silence. The passage is north., exits: { north: passage } }
  cellar: { name: Cellar, description: Cooler than anyone upstairs. The steps go up., exits: { up: passage } }
  terrace: { name: Terrace, description: "The roses are east, the lake north and the drawing room south.", exits: { south: drawing, east: roses, north: lake } }
  roses: { name: Rose Garden, description: Every bloom has been counted. The shed is east and the terrace west., exits: { west: terrace, east: shed } }
  shed: { name: Potting Shed, description: Twine and tobacco. The roses are west., exits: { west: roses } }
  lake: { name: Lakeside, description: A swan is waiting to be offended. The terrace is south., scenery: { swan: That did it. }, exits: { south: terrace } }
  drive: { name: Drive, description: "Raked gravel. The hall is north, the garage west and the lychgate south.", exits: { north: hall, west: garage, south: lychgate } }
  garage: { name: Garage, description: It was a stable and still thinks so. The drive is east., exits: { east: drive } }
  lychgate:
    name: Lychgate
    description: The chapel is south and the drive north.
    exits: { north: drive, south: { to: chapel, if: act == 3, else: The flower ladies have it until noon. } }
  chapel: { name: Chapel, description: Ninety people are not looking at their watches. The lychgate is north., exits: { north: lychgate } }

things:
  # People
  bunny:
    name: Bunny
    proper: true
    pronoun: he
    aka: [groom]
    in: groom_room
    greeting: '{if not awake}He moans. It will take one of Cook''s revivers.{else if not dressed}"Draughty," he says.{else}"Is it too late to be a monk?"{end}'
    topics:
      ring: [{ if: awake, text: '"I showed it to the dog. He seemed to like it."' }]
      trousers: [{ if: awake, text: '"The lake came into it. I think Elsie took them away."' }]
  cordelia: { name: Cordelia, proper: true, pronoun: she, aka: [bride], in: bride_room, conversation: bride_talk }
  cook:
    name: Cook
    proper: true
    pronoun: she
    in: kitchen
    greeting: '"Not now."'
    topics:
      reviver, bunny: '"I''ll mix one when I have my sherry, which that Mr Grieve has locked up."'
      bone, dog: '"There''s a bone for whoever gets Nanny''s tray up to her. By the dumb waiter, mind."'
  grieve:
    name: Grieve
    proper: true
    pronoun: he
    aka: [butler]
    route: [pantry, passage, dining, hall, dining, passage]
    every: 2
    greeting: '"Sir."'
    topics:
      sherry: '"I could overlook a bottle, sir, were my corkscrew returned. The gentlemen had it in the drawing room."'
      gong: '"The house moves when it is struck, sir. The beater was last seen in the bathroom."'
  aunt:
    name: Aunt Honoria
    proper: true
    pronoun: she
    route: [drawing, terrace, roses, terrace]
    every: 3
    greeting: '"Stand up straight."'
    topics:
      spectacles, vicar: '"I have confiscated the vicar''s spectacles. Mine are lost and my need is greater. I had my lorgnette at dinner."'
  elsie:
    name: Elsie
    proper: true
    pronoun: she
    aka: [maid]
    in: laundry
    greeting: She sniffs into a pillowcase.
    topics:
      trousers: '"Dried and pressed, and I can''t think where, for worrying. Alf in the shed hasn''t written."'
  alf:
    name: Alf
    proper: true
    pronoun: he
    aka: [gardener]
    in: shed
    greeting: '"Ar."'
    topics:
      elsie, letter: '"I''d write, if I had a poem to copy."'
      petrol, car: '"I''ve a can put by. I''d part with it for a good cigar."'
  nanny:
    name: Nanny
    proper: true
    pronoun: she
    in: nursery
    greeting: '"Have you washed?"'
    topics:
      veil, trunk, key: '"In the attic trunk. Nobody gets the key until I''ve had my tray and my knitting."'
  colonel: { name: Colonel, article: the, pronoun: he, in: library, conversation: colonel_talk }
  vicar: { pronoun: he, greeting: '"Is that the bride? I am lost without my spectacles, and I have put down my prayer book."', topics: { book: '"I had it by the lake, on the bench."' } }
  dog: { name: Haig, proper: true, pronoun: he, aka: [dog, spaniel], in: terrace, traits: [character], description: He has something in his cheek. }

  # Furniture
  bed: { in: your_room, traits: [fixed, surface, enterable] }
  wardrobe: { in: groom_room, traits: [fixed, container, openable] }
  bath: { in: bathroom, traits: [scenery, container] }
  trunk: { in: attic, traits: [fixed, container, locked], key: trunk_key }
  horse: { name: rocking horse, in: nursery, traits: [fixed, enterable] }
  gong: { in: hall, traits: [fixed] }
  shelves: { in: library, plural: true, traits: [fixed], aka: [books] }
  study_door: { traits: [locked], key: study_key }
  desk: { in: study, traits: [fixed, container, openable] }
  sofa: { in: drawing, traits: [fixed, surface, enterable] }
  table: { in: dining, traits: [fixed, surface] }
  bench: { in: lake, traits: [fixed, surface, enterable] }
  barrel: { in: cellar, traits: [fixed] }
  car: { in: garage, traits: [fixed], aka: [tank], description: "{if fuelled}Ready for Scotland.{else}The tank is dry.{end}" }
  waiter: { name: dumb waiter, in: kitchen, traits: [fixed, container] }
  rope: { in: [kitchen, nursery], traits: [fixed], description: It works the dumb waiter. }

  # Portables
  speech: { in: player, description: So far it says "Well." }
  hat: { name: top hat, in: wardrobe, traits: [wearable] }
  beater: { in: bath }
  corkscrew: {}
  sherry: { in: grieve, article: some }
  reviver: { in: cook, description: It is looking back at you. }
  poems: { name: volume of poems, aka: [poem, poetry] }
  letter: { in: alf, description: He has copied the page number too. }
  trousers: { in: elsie, plural: true }
  tray: { name: breakfast tray }
  bone: { in: cook }
  knitting: { article: some }
  trunk_key: { in: nanny }
  veil: { in: trunk }
  ring: { in: dog }
  lorgnette: {}
  spectacles: { in: aunt, plural: true, aka: [glasses] }
  prayer_book: {}
  study_key: { in: colonel }
  cigar: { in: desk }
  petrol: { name: can of petrol, in: alf }
  port: { name: bottle of port }
  kipper: { in: table, traits: [edible] }

conversations:
  colonel_talk:
    say: '{first}"Ha," says the Colonel, from behind The Times.{or}The Times rustles.{end}'
    choices:
      - { label: Ask about the war, id: war, once: true, say: Some time passes. You are now on his side., to: colonel_talk }
      - { label: Ask for a cigar, id: cig, after: war, say: '"In the study. Key''s yours if you find the port I hid from Honoria. Cellar, behind something."', to: colonel_talk }
      - { label: Withdraw }
  bride_talk:
    say: '{first}"Oh, it''s you," says Cordelia.{or}She waits.{end}'
    choices:
      - { label: Ask what is wrong, if: not veiled, say: '"No veil. Nanny has it under lock and key."', to: bride_talk }
      - { label: Ask what she really wants, id: wants, once: true, say: '"Bunny, a fast car and no aunts."', to: bride_talk }
      - { label: Suggest Scotland, after: wants, if: act == 3 and not eloping, say: '"Get it fuelled and give Bunny the ring. We''ll be in the garage."', do: [{ set: { eloping: true } }, { move: { cordelia: garage, bunny: garage } }] }
      - { label: Suggest the chapel after all, if: eloping, say: '"Oh, very well."', do: [{ set: { eloping: false } }, { move: { cordelia: chapel, bunny: chapel } }] }
      - { label: Take your leave }

rules:
  - { id: r_cork, on: search sofa, if: corkscrew in nowhere and sherry in grieve, say: Down the back is a corkscrew., do: [{ move: { corkscrew: player } }, { score: 2 }] }
  - { id: r_poems, on: search shelves, if: poems in nowhere and letter in alf, say: One book is real. It is poems., do: [{ move: { poems: player } }, { score: 2 }] }
  - { id: r_knit, on: look under bed, if: knitting in nowhere and trunk_key in nanny, say: Somebody's knitting., do: [{ move: { knitting: player } }, { score: 2 }] }
  - { id: r_lorg, on: look under table, if: lorgnette in nowhere and spectacles in aunt, say: A lorgnette., do: [{ move: { lorgnette: player } }, { score: 2 }] }
  - { id: r_port, on: look behind barrel, if: port in nowhere and study_key in colonel, say: The '96., do: [{ move: { port: player } }, { score: 2 }] }
  - { id: r_book, on: look under bench, if: act == 3 and prayer_book in nowhere, say: A damp prayer book., do: [{ move: { prayer_book: player } }, { score: 2 }] }

  - { id: g1, on: give corkscrew grieve, say: A bottle of sherry occurs in your hand., do: [{ move: { corkscrew: nowhere, sherry: player } }, { score: 5 }] }
  - { id: g2, on: give sherry cook, say: She mixes something with an egg in it., do: [{ move: { sherry: nowhere, reviver: player } }, { score: 5 }] }
  - { id: g3, on: give reviver bunny, say: Bunny's eyes open one at a time., do: [{ move: { reviver: nowhere } }, { set: { awake: true } }, { score: 5 }] }
  - { id: g4, on: give poems alf, say: Alf copies one out and hands you the letter., do: [{ move: { poems: nowhere, letter: player } }, { score: 5 }] }
  - { id: g5, on: give letter elsie, say: She reads it twice and remembers that she is sitting on the trousers., do: [{ move: { letter: nowhere, trousers: player } }, { score: 5 }] }
  - { id: g6, on: give trousers bunny, if: awake, say: He gets in at the second attempt., do: [{ move: { trousers: nowhere } }, { set: { dressed: true } }, { score: 5 }] }
  - { on: give trousers bunny, refuse: He is in no state to tell one leg from another. }

  - { on: take tray, if: tray in kitchen, say: '"Not by the stairs," says Cook. You pick it up under supervision.', do: { move: { tray: player } } }
  - { on: go south, if: at(kitchen) and has(tray), refuse: '"Not by the stairs!"' }
  - { on: enter waiter, refuse: You did that in 1921 and there was a fire brigade. }
  - on: pull rope
    say: The dumb waiter rumbles {if lift_up}down{else}up{end}.
    do:
      - if: lift_up
        then: [{ move: { waiter: kitchen } }, { set: { lift_up: false } }]
        else: [{ move: { waiter: nursery } }, { set: { lift_up: true } }]
  - { id: g7, on: give tray nanny, say: '"Cold," says Nanny, with satisfaction.', do: [{ move: { tray: nowhere } }, { set: { cook_pleased: true } }, { score: 5 }] }
  - { id: g8, on: give knitting nanny, if: cook_pleased, say: She produces the trunk key from a sleeve., do: [{ move: { knitting: nowhere, trunk_key: player } }, { score: 5 }] }
  - { on: give knitting nanny, refuse: '"Not on an empty stomach."' }
  - { id: g9, on: [talk cook, ask cook about "bone"], if: cook_pleased and bone in cook, say: '"You''ve earned it." She hands you a bone.', do: [{ move: { bone: player } }, { score: 5 }] }
  - { id: g10, on: give bone dog, say: Haig has only one mouth. Out drops the ring., do: [{ move: { bone: nowhere, ring: here } }, { score: 10 }] }
  - { on: give kipper dog, say: He takes it in sideways and keeps the ring., do: { move: { kipper: nowhere } } }
  - { id: g11, on: give veil cordelia, say: '"Now I can make faces," she says.', do: [{ move: { veil: nowhere } }, { set: { veiled: true } }, { score: 10 }] }

  - { id: g12, on: give lorgnette aunt, say: She inspects you through it and surrenders the spectacles., do: [{ move: { lorgnette: nowhere, spectacles: player } }, { score: 5 }] }
  - { id: g13, on: give spectacles vicar, say: '"Good heavens, what a lot of people."', do: [{ move: { spectacles: nowhere } }, { set: { sighted: true } }, { score: 5 }] }
  - { id: g14, on: give prayer_book vicar, say: He wrings it out., do: [{ move: { prayer_book: vicar } }, { score: 5 }] }
  - { id: g15, on: give port colonel, say: A key comes round the side of The Times., do: [{ move: { port: nowhere, study_key: player } }, { score: 5 }] }
  - { id: g16, on: give cigar alf, say: '"Ar," says Alf, and fetches the can.', do: [{ move: { cigar: nowhere, petrol: player } }, { score: 5 }] }
  - { id: g17, on: [put petrol car, pour petrol car, fill car], if: has(petrol), say: The car drinks it., do: [{ move: { petrol: nowhere } }, { set: { fuelled: true } }, { score: 5 }] }

  - { on: [ring gong, attack gong, use beater gong], if: not has(beater), refuse: Your knuckle makes no impression. }
  - id: act2
    on: [ring gong, attack gong, use beater gong]
    if: act == 1 and dressed
    say: "ACT TWO. Ten o'clock. Bunny is put in the library to dry, and a cry from upstairs announces that there is no veil."
    do: [{ set: { act: 2 } }, { move: { bunny: library, elsie: roses, tray: kitchen } }, { move_all: { groom_room: landing, wardrobe: landing, laundry: passage } }, { score: 10 }]
  - id: act3
    on: [ring gong, attack gong, use beater gong]
    if: act == 2 and veiled
    say: "ACT THREE. Noon. The house empties towards the chapel, where the vicar is addressing the font."
    do: [{ set: { act: 3 } }, { move: { bunny: chapel, cordelia: chapel, vicar: chapel, nanny: chapel, colonel: lychgate } }, { move_all: { bride_room: gallery, kitchen: passage } }, { score: 10 }]
  - { on: [ring gong, attack gong, use beater gong], refuse: It is not the moment. }
  - { on: give ring bunny, if: act == 3 and eloping and fuelled, do: { win: They leave in a spray of gravel. You are left to tell Aunt Honoria and eat ninety lunches. } }
  - { on: give ring bunny, if: act == 3 and not eloping and sighted and prayer_book in vicar, do: { win: Nobody knows of any just impediment. Haig is sick during the hymn. } }
  - { on: give ring bunny, refuse: '"Not until the last moment, old man. I should only lose it."' }
