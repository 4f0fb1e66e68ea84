format: 1
title: Carriages at Midnight
intro: >-
  The Republic of Varsk is forty years old tonight, and its embassy has hired a band. Somewhere upstairs is the
  passport of Ilka Doren, cellist, who was invited to play and has not been allowed to leave for eleven weeks.


  You tune pianos. You are also her brother-in-law, and nobody else could be got.
goal: Get Ilka her passport and see her out by the mews, or find some way to make the Ambassador open the front door.
start: steps
player:
  description: "{if as_waiter}A waiter, and so invisible.{else if as_officer}A major of the Varskian Lancers, somewhat long in the sleeve.{else}A piano tuner in a hired suit.{end}"

vars:
  admitted: false
  trusted: false
  eloping: false
  knows_code: false
  photographed: false
  briefed: false
  warnings: { start: 0, max: 3 }

verbs:
  photograph: [photograph, snap]
  pick: [pick]
  tune: [tune]

regions:
  party: [hall, ballroom, supper, gallery, conservatory, terrace]
  service: [passage, kitchen, pantry, laundry, cellar, back_stairs]
  upstairs: [landing, corridor, chancery, study, dressing, cipher]
  grounds: [terrace, lawn, pond]

conditions:
  as_waiter: jacket is worn
  as_officer: tunic is worn and cap is worn
  blackout: running(fuse)

rooms:
  steps:
    name: Embassy Steps
    description: A red carpet lies out in the drizzle like a tongue. The door is north.
    exits: { north: vestibule }
  vestibule:
    name: Vestibule
    description: Marble, draughts and a table for searching people on. The hall is north, the cloakroom west, the guardroom east and the street south.
    exits:
      south: steps
      west: cloakroom
      east: { to: guardroom, if: as_officer or blackout, else: '"Officers only," says the porter.' }
      north: { to: hall, if: admitted, else: The porter would like to be shown an invitation. }
  cloakroom:
    name: Cloakroom
    description: Two hundred wet furs are having a party of their own. The vestibule is east.
    scenery: { "furs, fur": Several still have faces. }
    exits: { east: vestibule }
  guardroom:
    name: Guardroom
    description: A stove, a calendar and a game of patience that somebody has been cheating at. The way out is west.
    exits: { west: vestibule }
  hall:
    name: Great Hall
    description: The chandelier has outlasted three constitutions. The ballroom is north, the gallery east, the supper room west and the vestibule south. A roped staircase goes up.
    exits:
      south: vestibule
      north: ballroom
      east: gallery
      west: supper
      up: { to: landing, if: as_officer, else: A footman regrets that the stairs are for the military staff. }
  ballroom:
    name: Ballroom
    description: The diplomatic corps revolves slowly, in order of precedence. The terrace is north, the music room east and the hall south.
    exits: { south: hall, north: terrace, east: music }
  music:
    name: Music Room
    description: Gilt chairs are stacked against the wall. The ballroom is west.
    exits: { west: ballroom }
  supper:
    name: Supper Room
    description: A sturgeon lies in state. The hall is east, and a baize door leads west.
    scenery: { sturgeon: It has more decorations than the attaché. }
    exits: { east: hall, west: passage }
  gallery:
    name: Portrait Gallery
    description: Nine presidents, and four clean oblongs. The hall is west, the library east and the conservatory north.
    scenery: { "presidents, oblongs, portraits": The oblongs have the more honest expressions. }
    exits: { west: hall, east: library, north: conservatory }
  library:
    name: Library
    description: The books were bought by the yard and have been dusted by the year. The gallery is west.
    exits: { west: gallery }
  conservatory:
    name: Conservatory
    description: Palms press their hands to the glass. The gallery is south and the terrace west.
    exits: { south: gallery, west: terrace }
  terrace:
    name: Terrace
    description: People come out here to say what they mean. The ballroom is south, the conservatory east and the lawn north.
    exits: { south: ballroom, east: conservatory, north: lawn }
  lawn:
    name: Lawn
    description: Half an acre of foreign soil. The terrace is south, a pond east and the yard west.
    exits: { south: terrace, east: pond, west: yard }
  pond:
    name: Lily Pond
    description: A stone boy has been wringing out the same fish since 1880. The lawn is west.
    exits: { west: lawn }
  yard:
    name: Stable Yard
    description: Dustbins and chauffeurs' cigarette ends. The mews gate is north, the lawn east and the laundry south.
    exits: { east: lawn, south: laundry, north: { to: mews, door: gate } }
  mews:
    name: The Mews
    description: Cobbles, a gas lamp and England. Your wife is at the wheel of the van. The gate is south.
    scenery: { "van, wife": She has the engine running and one eyebrow raised. }
    exits: { south: { to: yard, door: gate } }
  passage:
    name: Service Passage
    description: The carpet stops at the door, and so does the French. The supper room is east, the kitchen west, the laundry north and the back stairs south.
    exits:
      east: supper
      north: laundry
      west: { to: kitchen, if: as_waiter, else: A ladle points you back to the party. }
      south: { to: back_stairs, if: as_waiter, else: '"Staff only, sir," says someone behind a stack of plates.' }
  laundry:
    name: Laundry
    description: Tablecloths hang like the flags of a great many surrenders. The passage is south and the yard north.
    exits: { south: passage, north: yard }
  kitchen:
    name: Kitchen
    description: Steam and recrimination. The pantry is west, the cellar down and the passage east.
    exits: { east: passage, west: pantry, down: cellar }
  pantry:
    name: Butler's Pantry
    description: The silver has gone to the party and left its shapes in the felt. The kitchen is east.
    exits: { east: kitchen }
  cellar:
    name: Cellar
    description: The good wine is at the back, waiting for a better government. Steps go up.
    exits: { up: kitchen }
  back_stairs:
    name: Back Stairs
    description: Linoleum, worn through in the middle of each tread. The passage is north, and the stairs go up.
    exits: { north: passage, up: corridor }
  landing:
    name: Landing
    description: From here the party is all bald spots and tiaras. A corridor runs west, the chancery is east, and the stairs go down.
    exits: { down: hall, west: corridor, east: chancery }
  corridor:
    name: Upper Corridor
    description: The landing is east, a dressing room north and the study south. Back stairs go down, and a narrower flight up.
    exits: { east: landing, north: dressing, south: { to: study, door: study_door }, down: back_stairs, up: attic }
  dressing:
    name: Attaché's Dressing Room
    description: Three mirrors, all of them overworked. The corridor is south.
    exits: { south: corridor }
  study:
    name: Ambassador's Study
    description: The only untidy room in the house, and the only one with a comfortable chair. The door is north.
    exits: { north: { to: corridor, door: study_door } }
  chancery:
    name: Chancery
    description: Typewriters sleep under their hoods like parrots. The landing is west, and a steel door with an electric lock is east.
    exits:
      west: landing
      east: { to: cipher, if: blackout, else: The lock hums. It will hold as long as the current does. }
  cipher:
    name: Cipher Room
    description: No window, no chair, and a red bulb running off a battery. The door is west.
    exits: { west: chancery }
  attic:
    name: Guest Room
    description: The bars on the window have been painted a cheerful yellow. Stairs go down.
    exits: { down: corridor }

things:
  invitation: { in: player, aka: [card], description: "Admit the tuner. *Not to eat.*" }
  camera: { in: player, traits: [], kind: contraband, description: "Your wife's, and small enough to look guilty." }
  picks: { name: lock picks, plural: true, in: player, kind: contraband, description: You have told yourself that they are for pianos. }
  fork: { name: tuning fork, in: player, description: The only thing in the building that tells the truth when struck. }
  porter: { in: vestibule, pronoun: he, greeting: '"Invitation, please. Anything we keep goes in the guardroom locker."' }
  locker: { in: guardroom, traits: [fixed, container, openable], description: Stencilled with the Varskian for *Temporarily Ours*. }
  cap: { name: officer's cap, in: cloakroom, traits: [wearable], description: It has a plume like a startled hen. }
  umbrella: { in: cloakroom, description: Somebody's second best. }
  jacket: { name: waiter's jacket, in: laundry, traits: [wearable], description: White and still warm from the iron. }
  hamper: { in: laundry, traits: [fixed, container, openable] }
  shawl: { name: maid's shawl, in: hamper, description: Grey. Nobody has ever looked twice at it. }
  tunic: { name: lancer's tunic, in: dressing, traits: [wearable], description: "Sky blue, with frogs." }
  tray: { in: pantry, traits: [surface], description: A passport to most places. }
  brandy: { name: plum brandy, article: some, aka: [bottle], in: cellar, description: The label is a warning in three languages. }
  fusebox: { name: fuse box, aka: [lever], in: cellar, traits: [fixed], description: One lever is marked UPSTAIRS. Pull it and someone will take a few minutes to put it right. }
  caviar: { article: some, in: supper, traits: [edible], description: A saucer of national product. }
  menu: { in: supper, description: "Seven courses, each named for a battle." }
  piano: { in: music, traits: [fixed], description: A Bechstein with a grievance. It wants tuning. }
  bell: { name: handbell, aka: [bell], description: "Ring it in the ballroom and the band will play the anthem." }
  programme: { in: music, description: "Madame Doren *is indisposed*. It was printed a month ago." }
  memoirs: { aka: [book], plural: true, in: library, description: "*My Struggles and Successes*, by Colonel Brask. He was born, he says, in 1887, and so was modern Varsk." }
  globe: { in: library, traits: [fixed], description: Varsk has been enlarged by hand. }
  palm: { name: potted palm, in: conservatory, traits: [fixed], description: People have been putting things in the pot all evening. }
  earring: { name: garnet earring, description: Old and much mended. }
  statue: { aka: [boy, fish], in: pond, traits: [scenery], description: The fish's mouth would make a good hiding place. }
  note: { description: "In pencil: *Colonel, same price for the next dispatches. Keep the accounts in your safe.*" }
  gate: { name: mews gate, traits: [locked], key: gate_key }
  gate_key: { in: cook, description: It smells of onions. }
  study_door: { traits: [locked], key: study_key }
  study_key: { in: countess, description: On a loop of violet ribbon. }
  desk: { in: study, traits: [fixed, container, locked], description: The lock is no more than a request. It could be picked. }
  passport: { in: desk, kind: contraband, description: "Ilka, aged twenty, glaring." }
  cello: { in: study, description: They took it away so that she would have nothing to leave with. }
  safe: { in: cipher, traits: [fixed, container, locked], description: "The Colonel's own. Four figures: `set safe to 1234`." }
  ledger: { in: safe, traits: [fixed], description: "It is chained to the shelf. Dates, dispatches and sums in Swiss francs. It would photograph well." }
  film: { name: roll of film, kind: contraband, description: Twelve views of a career ending. }
  cook: { in: kitchen, pronoun: she, conversation: cook_talk }
  ilka:
    name: Ilka
    proper: true
    pronoun: she
    in: attic
    follows: eloping
    conversation: ilka_talk
    description: She is fingering a sonata on her own forearm.
  colonel:
    name: Colonel Brask
    proper: true
    pronoun: he
    route: [hall, landing, corridor, landing, chancery, landing]
    every: 2
    description: Head of security. He does not see waiters downstairs or officers anywhere, and he sees everyone else.
    greeting: '"Enjoy yourself," he says. It is an instruction.'
  ambassador:
    name: Ambassador
    article: the
    pronoun: he
    route: [ballroom, terrace, conservatory, gallery, hall]
    every: 3
    conversation: amb_talk
    description: A tired man inside a sash.
  countess:
    name: Countess
    article: the
    pronoun: she
    in: ballroom
    wanders: party
    conversation: countess_talk
    description: The Ambassador's mother. She has survived everything and is wearing one earring.
  journalist:
    name: Mr Pym
    aka: [journalist, reporter]
    proper: true
    pronoun: he
    in: terrace
    wanders: grounds
    conversation: pym_talk
    description: Of the *Evening Post*, and of no fixed opinion.

kinds:
  contraband: {}

timers:
  fuse:
    turns: 12
    at:
      3: [{ say: Somewhere below a man with a candle is swearing at a fuse box. }]
      0:
        - say: The current comes back, to ironic applause.
        - { if: at(cipher), then: [{ say: You dive through the steel door as it swings to. }, { move: { player: chancery } }] }
  anthem:
    turns: 14
    at:
      5: [{ say: The band toils into the last verse. }]
      0: [{ say: "The anthem ends, and all over the house people unbend." }]

conversations:
  cook_talk:
    say: '{first}"You are new. You are also no waiter."{or}"Well?"{end}'
    choices:
      - { label: Ask about the guest upstairs, id: asked_guest, once: true, say: '"Sends back everything but the soup. It is a wicked shame."', to: cook_talk }
      - { label: Tell her the truth, id: told_cook, after: asked_guest, once: true, say: '"Then you will want the mews key, and I shall have dropped it."', do: { move: { gate_key: player } } }
      - { label: Ask about the Colonel, say: '"Stands like a post for the anthem. All nine verses. You could steal his boots."', to: cook_talk }
      - { label: Get out of her way }
  countess_talk:
    say: '{first}"You have the look of someone with a purpose. How refreshing."{or}"Again? People will talk."{end}'
    choices:
      - { label: Ask about her earring, id: asked_earring, once: true, say: '"I was hiding from the Belgian behind something leafy."', to: countess_talk }
      - { label: Return the earring, if: has(earring), id: returned, say: '"It was my last honest jewel. What do you want?"', do: [{ move: { earring: nowhere } }, { set: { trusted: true } }], to: countess_favour }
      - { label: Ask a favour, if: trusted, to: countess_favour }
      - { label: Bow and withdraw }
  countess_favour:
    say: She raises her lorgnette.
    choices:
      - { label: Ask for the study key, id: got_key, once: true, say: '"I have always read his letters." She has it in her glove.', do: { move: { study_key: player } } }
      - { label: Ask for an introduction, id: introduced, once: true, say: '"Tell my son that I said he is to stand up straight and listen."' }
      - { label: Think better of it }
  pym_talk:
    say: '"Anything for me? I have four hundred words to find and so far it is all sturgeon."'
    choices:
      - { label: Ask about the Colonel, id: pym_colonel, once: true, say: '"Lives above his pay. And spends a lot of time with that stone fish."', to: pym_talk }
      - { label: Offer him the film, if: has(film), say: '"I cannot print it, old man. But the Ambassador does not know that. Mention my name."', do: { set: { briefed: true } } }
      - { label: No comment }
  amb_talk:
    say: '"So glad you could come," he says, to a point above your head.'
    choices:
      - { label: Praise the sturgeon, say: '"It has travelled more than I have."', to: amb_talk }
      - { label: Mention his mother, if: done(introduced) and not as_waiter and not as_officer, say: He stands up straight., to: amb_private }
      - { label: Move along }
  amb_private:
    say: '"You have one minute."'
    choices:
      - { label: Plead for Ilka, say: '"I would open the door myself. But the Colonel reports on me, and I have nothing to report on him."', to: amb_private }
      - { label: Show him the film, if: has(film) and not briefed, say: '"Dreadful. Still, if nobody else knows, need anything be done?"' }
      - label: Say that the Post has seen the film
        if: has(film) and briefed
        do: { win: "He smiles for the first time since his appointment. At midnight the Colonel is recalled for his health, and Ilka Doren walks down the front steps on the Ambassador's arm, with a footman behind carrying the cello." }
      - { label: Apologise }
  ilka_talk:
    say: '{first}"They sent *you*?" she says, and then, "Thank you."{or}"Well?"{end}'
    choices:
      - { label: Ask what she needs, say: '"My passport, my cello and something to cover my hair. In the study, the first two."', to: ilka_talk }
      - { label: Tell her it is time, if: not eloping and passport in ilka and shawl in ilka and has(cello), say: She is at the door before you., do: { set: { eloping: true } } }
      - { label: Tell her to wait, say: '"I have had practice."', do: { set: { eloping: false } } }

rules:
  - on: [show invitation porter, give invitation porter]
    if: not admitted
    say: He reads it, and then he reads your pockets. "Anything unsuitable will be in the guardroom."
    do:
      - set: { admitted: true }
      - { if: has(camera), then: { move: { camera: locker } } }
      - { if: has(picks), then: { move: { picks: locker } } }
  - { on: wear jacket, if: tunic is worn, refuse: Not over the tunic. }
  - { on: wear tunic, if: jacket is worn, refuse: Not over the jacket. }
  - { on: search palm, id: found_earring, once: true, say: "Three olives, a treaty and a garnet earring. You take the earring.", do: { move: { earring: player } } }
  - { on: search statue, id: found_note, once: true, say: There is a note in the fish., do: { move: { note: player } } }
  - { on: [tune piano, use fork piano], if: has(fork), id: tuned, once: true, say: "Whatever else happens tonight, that is better. The bandmaster looks in and says that he owes you a tune. Just ring.", do: [{ move: { bell: player } }, { score: 5 }] }
  - { on: ring bell, if: at(ballroom) and not running(anthem), say: "The bandmaster nods, and the national anthem begins, all nine verses. Wherever the Colonel is, he is at attention with his eyes shut.", do: { start: anthem } }
  - { on: ring bell, refuse: "The band is busy, or cannot hear you from here." }
  - { on: pull fusebox, say: A groan goes up from the floors above., do: { start: fuse } }
  - { on: [pick desk, unlock desk, use picks desk], if: has(picks) and desk is locked, id: picked, say: It is easier than a Bechstein., do: [{ mark: { desk: open } }, { score: 10 }] }
  - { on: set safe to "1887", if: safe is locked, id: cracked, say: The birth of modern Varsk. The door swings out on a ledger., do: [{ mark: { safe: open } }, { score: 10 }] }
  - { on: set safe, refuse: The safe is unmoved. }
  - { on: [photograph ledger, use camera ledger], if: has(camera) and not photographed, id: shot, say: You use the whole roll and wind it off., do: [{ set: { photographed: true } }, { move: { film: player } }, { score: 10 }] }
  - { on: photograph *, refuse: "You need a camera, some film and a better subject." }
  - { on: give passport ilka, say: She puts it down the front of her dress., do: { move: { passport: ilka } } }
  - { on: give shawl ilka, say: She ties it on and becomes somebody's aunt., do: { move: { shawl: ilka } } }
  - { on: give cello ilka, refuse: '"You carry it. Maids do not have cellos."' }
  - { on: drink brandy, say: For a moment you can speak Varskian., do: { move: { brandy: nowhere } } }
  - { on: give brandy colonel, say: '"Evidence," he says, and forgets that he has seen you before.', do: [{ move: { brandy: nowhere } }, { set: { warnings: 0 } }] }
  - after: any
    if: here(colonel) and eloping and here(ilka) and not running(anthem)
    say: '"Madame has lost her way," says the Colonel, and has her shown back to her room.'
    do: [{ set: { eloping: false } }, { move: { ilka: attic } }]
  - after: any
    if: here(colonel) and at(upstairs) and not as_officer and not (as_waiter and has(tray)) and not running(anthem) and not blackout
    say: '"{if warnings >= 2}You again{else}Lost{end}?" The Colonel walks you down to the vestibule, and has your pockets looked into.'
    do:
      - add: { warnings: 1 }
      - { if: has(camera), then: { move: { camera: locker } } }
      - { if: has(picks), then: { move: { picks: locker } } }
      - { if: has(film), then: { move: { film: locker } } }
      - { if: has(passport), then: { move: { passport: locker } } }
      - { if: has(cello), then: { move: { cello: guardroom } } }
      - move: { player: vestibule }
  - { on: go south, if: at(vestibule) and eloping and here(ilka), refuse: The porter knows her face. It must be the mews. }
  - after: any
    if: at(mews) and here(ilka) and here(cello)
    do: { win: "The cello gets the front seat. You are past Hyde Park Corner before anyone speaks, and then it is Ilka, to say that the band was flat." }
