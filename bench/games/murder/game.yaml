format: 1
title: The Last of Sir Hector
intro: >-
  Sir Hector Vane was found at midnight in his study, under a bust of himself. Four people were in the house,
  and none of them will sit still. Sergeant Mole is waiting in the hall for a name.
goal: Show each suspect the clue that concerns them, find what the killer dropped, and ACCUSE the right one.
start: drive
vars:
  culprit: { one_of: [unpicked, lady, colonel, doctor, butler] }
  widow_told: false
  soldier_told: false
  medic_told: false
  servant_told: false
  disgraced: false
verbs:
  accuse: [accuse, arrest]
  apologise: [apologise, apologize, apologise to, apologize to]
kinds:
  suspect: { traits: [character], wanders: [house], every: 3 }
regions:
  house: [hall, drawing, dining, library, billiard, conservatory, kitchen, landing, gallery, terrace]
rooms:
  drive: { name: Drive, description: Wet gravel. The house is north., exits: { north: hall } }
  hall:
    name: Hall
    description: Antlers. The drawing room is west, the dining room east, the library north and the drive south. Stairs go up.
    exits: { south: drive, west: drawing, east: dining, north: library, up: landing }
  drawing: { name: Drawing Room, description: Chintz. The hall is east and the conservatory west., exits: { east: hall, west: conservatory } }
  conservatory: { name: Conservatory, description: Ferns drip. The terrace is north and the drawing room east., exits: { east: drawing, north: terrace } }
  terrace: { name: Terrace, description: "The conservatory is south, the billiard room east and the garden north.", exits: { south: conservatory, east: billiard, north: garden } }
  garden: { name: Rose Garden, description: Pruned to stumps. A shed is west and the terrace south., exits: { south: terrace, west: shed } }
  shed: { name: Potting Shed, description: Twine and weedkiller. The garden is east., exits: { east: garden } }
  billiard: { name: Billiard Room, description: A game was left half played. The terrace is west and the library east., exits: { west: terrace, east: library } }
  library:
    name: Library
    description: Books by the yard. The study is north, the billiard room west and the hall south.
    exits: { south: hall, west: billiard, north: { to: study, door: study_door } }
  study:
    name: Study
    description: A chalk outline, with a generous waist. The library is south.
    exits:
      south: { to: library, door: study_door }
      down: { to: passage, if: panel is open }
  passage: { name: Priest's Hole, dark: true, description: Someone has stood here lately. Steps go up., exits: { up: study } }
  dining: { name: Dining Room, description: Laid for five. The hall is west and the kitchen east., exits: { west: hall, east: kitchen } }
  kitchen: { name: Kitchen, description: The range is out. The cellar is down and the dining room west., exits: { west: dining, down: cellar } }
  cellar: { name: Cellar, dark: true, description: More racks than bottles. Steps go up., exits: { up: kitchen } }
  landing: { name: Landing, description: "A bedroom is west, the bathroom east, the gallery north and the hall down.", exits: { down: hall, west: bedroom, east: bathroom, north: gallery } }
  bedroom: { name: Master Bedroom, description: Two beds a long way apart. The landing is east., exits: { east: landing } }
  bathroom: { name: Bathroom, description: Mahogany and draughts. The landing is west., exits: { west: landing } }
  gallery:
    name: Long Gallery
    description: Nine Vanes in portraits, and one chin among them. The landing is south.
    scenery: { "portraits, portrait, vanes": "The first baronet, whom Sir Hector worshipped, is dated 1688." }
    exits: { south: landing }
things:
  mole: { name: Sergeant Mole, proper: true, pronoun: he, in: hall, greeting: '"Four statements and one solid clue, sir, and I will cuff whoever you like. If you get it wrong, come and apologise to me."' }
  widow: { kind: suspect, name: Lady Vane, aka: [widow], proper: true, pronoun: she, in: drawing, greeting: '"I was devoted to Hector. Prove otherwise."' }
  soldier: { kind: suspect, name: Colonel Rudd, proper: true, pronoun: he, in: billiard, greeting: '"Never owed the man a farthing."' }
  medic: { kind: suspect, name: Doctor Ames, proper: true, pronoun: she, in: gallery, greeting: '"I prescribed him nothing but fresh air."' }
  servant: { kind: suspect, name: Finch, aka: [butler], proper: true, pronoun: he, in: kitchen, greeting: '"The cellar is in perfect order, sir."' }
  study_door: { traits: [locked], key: brass_key }
  brass_key: { in: servant }
  lamp: { name: storm lamp, in: shed, traits: [light] }
  ledger: { name: wine ledger, in: cellar, description: Forty bottles of port are marked "evaporated". }
  pillow: { in: bedroom, traits: [fixed], description: It crackles. }
  letter: { name: love letter, description: 'To Lady Vane, from a tango instructor.' }
  cabinet: { in: bathroom, traits: [fixed, container, openable] }
  bottle: { name: pill bottle, in: cabinet, description: "Chalk, at ten guineas a bottle. Dispensed by Dr Ames." }
  safe: { in: study, traits: [fixed, container, locked], description: 'Four digits, as in SET SAFE TO 1234.' }
  iou: { name: IOU, in: safe, description: "Nine hundred pounds. Signed, Rudd." }
  panel: { name: oak panel, in: study, traits: [fixed, locked], description: Carved with roses. }
  glove:
    in: passage
    description: >-
      One of the gardener's, borrowed for the job. It smells strongly of
      {if culprit == lady}violets{else if culprit == colonel}cheroots{else if culprit == doctor}carbolic{else}silver polish{end}.
rules:
  - after: any
    if: culprit == unpicked
    do:
      one_of:
        - set: { culprit: lady }
        - set: { culprit: colonel }
        - set: { culprit: doctor }
        - set: { culprit: butler }
  - { on: search pillow, if: letter in nowhere, say: You draw out a letter., do: { move: { letter: player } } }
  - { on: set safe to "1688", if: safe is locked, say: It opens on a single IOU., do: { mark: { safe: open } } }
  - { on: set safe, refuse: Nothing gives. }
  - on: show ledger servant
    if: not servant_told
    say: Finch wrings his hands, which reek of silver polish. "I drank it, sir. You had better have the study key."
    do: [{ set: { servant_told: true } }, { move: { brass_key: player } }]
  - on: show letter widow
    if: not widow_told
    say: She waves a handkerchief soaked in violets. "Very well. Hector kept his secrets in the safe. The number is something to do with that first baronet."
    do: { set: { widow_told: true } }
  - on: show bottle medic
    if: not medic_told
    say: She comes close, in a cloud of carbolic. "It did him no harm. And ask yourself how anyone got into a locked study. The Colonel knows."
    do: { set: { medic_told: true } }
  - on: show iou soldier
    if: not soldier_told
    say: He bites through his cheroot. "Dash it. There is a priest's hole. Push the panel, third rose along. We all knew."
    do: { set: { soldier_told: true } }
  - { on: show glove suspect, say: '"Never seen it before."' }
  - { on: show * suspect, refuse: '"I cannot see what that has to do with me."' }
  - { on: push panel, if: soldier_told and panel is not open, say: The third rose sinks. Steps lead down., do: { mark: { panel: open } } }
  - { on: push panel, if: not soldier_told, refuse: There are two hundred roses. You would need to know which. }
  - { on: smell glove, say: "{if culprit == lady}Violets{else if culprit == colonel}Cheroots{else if culprit == doctor}Carbolic{else}Silver polish{end}." }
  - { on: accuse suspect, if: disgraced, refuse: The sergeant will not come until you have apologised to him. }
  - { on: accuse suspect, if: not (widow_told and soldier_told and medic_told and servant_told), refuse: You need all four statements first. }
  - { on: accuse suspect, if: not has(glove), refuse: You need something in your hand that ties them to the spot. }
  - on: accuse suspect
    if: (it == widow and culprit == lady) or (it == soldier and culprit == colonel) or (it == medic and culprit == doctor) or (it == servant and culprit == butler)
    do: { win: "You hold out the glove. {it} sniffs it, sighs, and asks whether there is time to pack. The bust is expected to recover." }
  - on: accuse suspect
    say: Sergeant Mole trots in, sniffs the glove, sniffs {it}, and goes back to the hall without a word.
    do: { set: { disgraced: true } }
  - { on: [apologise mole, talk mole], if: disgraced, say: '"Happens to us all, sir. Have another go."', do: { set: { disgraced: false } } }
