format: 1
title: The Last Night of the Corinna
intro: The Countess's pearls are gone, your brother is locked up for it, and the Corinna docks in the morning. You have a third-class ticket.
goal: Find the pearls and proof of who took them, and bring both to the captain.
start: berth
carry: 6
directions:
  fore: [fore, forward]
  aft: [aft, astern]
  port: [port]
  starboard: [starboard]
regions:
  first_class: [staircase, saloon, smoking_room, library, a_corridor, suite, cabin_nine]
vars:
  bells: { start: 1, max: 8 }
  cat_home: false
  wired: false
  knows_code: false
  pearls_shown: false
  proof_shown: false
conditions:
  dinner: bells >= 5
rooms:
  berth: { name: Your Berth, description: Four bunks and no porthole. The alley is to starboard., exits: { starboard: alley } }
  alley: { name: Steerage Alley, description: "Your berth is to port, the common room fore, the laundry aft and the well deck up.", exits: { port: berth, fore: common_room, aft: laundry, up: well_deck } }
  common_room: { name: Common Room, description: "A piano in six languages. The brig is fore, the alley aft.", exits: { aft: alley, fore: brig } }
  brig: { name: Outside the Brig, description: A door with a grating. The way back is aft., exits: { aft: common_room } }
  laundry: { name: Laundry, description: "Steam and starch. The alley is fore, and a ladder goes down.", exits: { fore: alley, down: engine_room } }
  engine_room: { name: Engine Room, description: "Cranks as tall as houses. The stokehold is fore, the shaft tunnel aft and the laundry up.", exits: { up: laundry, fore: stokehold, aft: tunnel } }
  tunnel: { name: Shaft Tunnel, dark: true, description: "Warm, narrow and humming. The way out is fore.", exits: { fore: engine_room } }
  stokehold: { name: Stokehold, description: "Fire doors clang. A hatch leads fore, and the engines are aft.", exits: { aft: engine_room, fore: { to: hold, door: hatch } } }
  hold: { name: Baggage Hold, dark: true, description: Not Wanted On Voyage. The hatch is aft and the strong cage fore., exits: { aft: { to: stokehold, door: hatch }, fore: { to: cage, door: cage_gate } } }
  cage: { name: Strong Cage, dark: true, description: First-class luggage travels behind wire. The gate is aft., exits: { aft: { to: hold, door: cage_gate } } }
  well_deck:
    name: Well Deck
    description: "The poop is aft, the galley to port and the shop to starboard. Stairs go down, and up past a sailor."
    scenery: { sailor: He looks at clothes and not at faces. }
    exits:
      down: alley
      aft: poop
      port: galley
      starboard: shop
      up: { to: promenade, if: jacket is worn, else: '"First class and stewards only."' }
  poop: { name: Poop Deck, description: The wake runs back to Europe. The well deck is fore., exits: { fore: well_deck } }
  galley: { name: Galley, description: Nine hundred dinners are under way. The deck is to starboard., exits: { starboard: well_deck } }
  shop: { name: Barber's Shop, description: "Torches, two shillings. The deck is to port.", exits: { port: well_deck } }
  promenade: { name: Promenade, description: "Rugs and beef tea. The staircase is fore, the boat deck up and the well deck down.", exits: { down: well_deck, fore: staircase, up: boat_deck } }
  staircase: { name: Grand Staircase, description: "The saloon is down, the smoking room to port, the library to starboard, the cabins fore and the promenade aft.", exits: { aft: promenade, down: saloon, port: smoking_room, starboard: library, fore: a_corridor } }
  saloon: { name: Dining Saloon, description: "{if dinner}Dinner is in full cry.{else}The tables wait for five bells.{end} The stairs go up.", exits: { up: staircase } }
  smoking_room: { name: Smoking Room, description: Leather and fog. The door is to starboard., exits: { starboard: staircase } }
  library: { name: Library, description: Nobody comes here. The door is to port., exits: { port: staircase } }
  a_corridor:
    name: A Deck Corridor
    description: The Countess is to port and Major Thrale to starboard. The staircase is aft.
    exits:
      aft: staircase
      port: suite
      starboard: { to: cabin_nine, door: cabin_door, if: dinner, else: The Major is in there. He dines from five bells to eight. }
  suite: { name: The Countess's Suite, description: Lilies and smelling salts. The corridor is to starboard., exits: { starboard: a_corridor } }
  cabin_nine: { name: Cabin Nine, description: Tidy enough to leave in a hurry. The corridor is to port., exits: { port: { to: a_corridor, door: cabin_door } } }
  boat_deck:
    name: Boat Deck
    description: "The wireless room is to port, the kennels aft, the bridge fore and the promenade down."
    exits:
      down: promenade
      port: wireless_room
      aft: kennels
      fore: { to: bridge, if: has(cocoa) or visited(bridge), else: '"Not unless you have the Old Man''s cocoa."' }
  kennels: { name: Kennels, description: Better than your berth. The deck is fore., exits: { fore: boat_deck } }
  wireless_room: { name: Wireless Room, description: It smells of sparks. The deck is to starboard., exits: { starboard: boat_deck } }
  bridge: { name: Bridge, description: Brass and silence. The deck is aft., exits: { aft: boat_deck } }
things:
  shilling: { count: 4, in: [player, piano, deckchair, countess] }
  bunk: { in: berth, traits: [fixed, surface] }
  tobacco: { in: bunk, article: some }
  piano: { in: common_room, traits: [scenery, container, openable], description: One key clinks. The lid lifts. }
  deckchair: { in: poop, traits: [fixed, surface] }
  brother: { name: Anton, proper: true, pronoun: he, in: brig, conversation: anton }
  laundress: { in: laundry, pronoun: she, conversation: wash }
  jacket: { name: steward's jacket, traits: [wearable] }
  barber: { in: shop, traits: [character], pronoun: he, greeting: '"Pay me two shillings and the torch is yours."' }
  torch: { traits: [light] }
  cook: { in: galley, traits: [character], pronoun: he, greeting: '"{if cat_home}Ring the handbell whenever the captain wants cocoa.{else}Not a cup leaves here until my cat is back. She likes warm places, and herring.{end}"' }
  barrel: { in: galley, traits: [fixed], description: Full of herring. Search it and see. }
  handbell: { in: galley, traits: [fixed] }
  herring: { traits: [edible] }
  cocoa: { article: some }
  cat: { in: tunnel, traits: [character], pronoun: she, follows: has(herring) and not cat_home }
  stoker: { in: stokehold, traits: [character], pronoun: he, greeting: '"I would give my spanner for a smoke."' }
  spanner: { in: stoker }
  hatch: { traits: [locked], key: spanner }
  cage_gate: { traits: [locked], key: cage_key }
  cabin_door: { traits: [locked], key: passkey }
  countess: { in: suite, pronoun: she, conversation: lady }
  lapdog: { in: kennels, aka: [dog], description: The collar says that he belongs to the Countess. }
  passkey: {}
  boots: { in: cabin_nine, plural: true, traits: [fixed], description: One of them rattles. }
  cage_key: {}
  atlas: { in: library, traits: [fixed], description: 'The Major has pencilled in the margin: "Trunk, as my regiment."' }
  colonel: { in: smoking_room, pronoun: he, conversation: club }
  brandy: { in: saloon, article: some }
  operator: { in: wireless_room, pronoun: he, conversation: sparks }
  telegram: { description: '"THRALE CASHIERED STOP WANTED FOR JEWEL THEFT STOP YARD"' }
  trunk: { in: cage, traits: [fixed, container, openable, locked], description: It has a dial of two figures. }
  pearls: { in: trunk, plural: true }
  captain: { in: bridge, traits: [character], pronoun: he, greeting: '"The goods and the man, or get off my bridge."' }
  purser: { traits: [character], pronoun: he, route: [library, staircase, smoking_room, staircase, saloon, staircase], every: 3, description: He knows every steward by sight. A tray might get by him. }
timers:
  watch:
    turns: 4
    running: true
    repeat: true
    at:
      0:
        - { if: bells == 8, then: [{ set: { bells: 1 } }], else: [{ add: { bells: 1 } }] }
        - say: "The ship's bell strikes {bells}."
  reply:
    turns: 10
    at: { 0: [{ move: { telegram: wireless_room } }, { say: The aerial crackles overhead. }] }
conversations:
  anton:
    say: '"Get me out of here."'
    choices:
      - { label: Ask what he saw, id: saw, once: true, say: '"A man with a limp, leaving her door. They called him Major."', to: anton }
      - { label: Tell him to sit tight, say: '"I had thought of that."' }
  wash:
    say: She does not stop ironing.
    choices:
      - { label: Tell her about Anton, id: told, once: true, after: saw, say: '"That Major never tips. Here, and you never got it from me."', do: { move: { jacket: player } } }
      - { label: Leave her to it }
  lady:
    say: '"Well, steward?"'
    choices:
      - { label: Hand over the dog, id: dog_back, once: true, if: has(lapdog), say: She weeps on him and tips you a shilling., do: [{ move: { lapdog: nowhere } }, { move_all: { countess: player } }], to: lady }
      - { label: Ask about the theft, id: theft, once: true, if: done(dog_back), else: She can think only of her dog., say: '"I found this on the carpet. Take it away."', do: { move: { passkey: player } } }
      - { label: Withdraw }
  club:
    say: '"Hrrm?"'
    choices:
      - { label: Serve the brandy, id: served, once: true, if: has(brandy), say: '"Good man."', do: { move: { brandy: nowhere } }, to: club }
      - { label: Ask about the Major, id: regiment, if: done(served), else: His glass is empty., say: '"Thrale? Of the 47th. Left under a cloud. Scotland Yard could tell you."', do: { set: { knows_code: true } } }
      - { label: Withdraw }
  sparks:
    say: '"Two shillings a message."'
    choices:
      - { label: Wire Scotland Yard, if: "knows_code and not wired and count(shilling, player) >= 2", say: '"Come back for the answer."', do: [{ move: { shilling: nowhere } }, { move: { shilling: nowhere } }, { set: { wired: true } }, { start: reply }] }
      - { label: Wire Mother, id: mother, once: true, if: "count(shilling, player) >= 2", say: "He taps out ALL WELL, which is cheaper than the truth.", do: [{ move: { shilling: nowhere } }, { move: { shilling: nowhere } }] }
      - { label: Withdraw }
rules:
  - { on: [pay barber, give shilling barber], if: "torch in nowhere and count(shilling, player) >= 2", say: He hands you a torch., do: [{ move: { shilling: nowhere } }, { move: { shilling: nowhere } }, { move: { torch: player } }] }
  - { on: remove jacket, refuse: It is the only disguise you have. }
  - { on: search barrel, if: herring in nowhere, say: You pick a herring., do: { move: { herring: player } } }
  - { on: give herring cat, say: She eats it and looks for the next., do: { move: { herring: nowhere } } }
  - { after: any, if: cat in galley and not cat_home, say: The cook sweeps up his cat. "Ring when you want cocoa.", do: { set: { cat_home: true } } }
  - { on: ring handbell, if: cat_home and cocoa in nowhere, say: A mug is thrust at you., do: { move: { cocoa: player } } }
  - { on: drink cocoa, say: Excellent cocoa., do: { move: { cocoa: nowhere } } }
  - { on: drink brandy, refuse: Not on duty. }
  - { on: give cocoa captain, say: He grunts., do: { move: { cocoa: nowhere } } }
  - { on: give tobacco stoker, say: He trades you the spanner., do: [{ move: { tobacco: nowhere } }, { move: { spanner: player } }] }
  - { on: search boots, if: cage_key in nowhere, say: A key to the baggage cage., do: { move: { cage_key: player } } }
  - { on: set trunk to "47", if: knows_code and trunk is locked, say: The lid rises on a string of pearls., do: { mark: { trunk: open } } }
  - { on: set trunk, refuse: Guessing will not do it. }
  - { on: [give pearls captain, show pearls captain], say: He locks them in the chart drawer., do: [{ set: { pearls_shown: true } }, { move: { pearls: nowhere } }] }
  - { on: [give pearls countess, show pearls countess], refuse: She would scream for the purser. Take them to the captain. }
  - { on: [give telegram captain, show telegram captain], say: He reads it and keeps it., do: [{ set: { proof_shown: true } }, { move: { telegram: nowhere } }] }
  - { after: any, if: here(purser) and not has(brandy) and not has(lapdog), say: '"You are not one of mine." The purser marches you out on deck.', do: { move: { player: promenade } } }
  - { after: any, if: at(cabin_nine) and not dinner, say: You hear a limping step and slip out., do: { move: { player: a_corridor } } }
  - { after: any, if: pearls_shown and proof_shown, do: { win: Anton and the Major change places before breakfast. } }
  - { on: lock *, refuse: You may need to leave in a hurry. }
  - { on: close trunk, refuse: Let it stand open as evidence. }
  - { on: drop *, if: in_dark(), refuse: You would never find it again. }
