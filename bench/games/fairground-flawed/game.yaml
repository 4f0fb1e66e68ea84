# SLIP: Madame Zora lacks "and not told", so she takes token after token, including those needed for the two rides.
format: 1
title: Last Night at Pobjoy's
intro: >-
  You were told to mind your little brother. He has been won, by mistake, as a prize, and put away in the proprietor's wagon
  with the other unclaimed goods. The fair leaves in the morning.
goal: Get Wilf out of Mr Pobjoy's wagon, and take him home.
start: gate
carry: 5
player: { description: "Twelve years old, and in for it." }

vars:
  pup_friend: false
  shy_won: false
  duck_won: false
  striker_won: false
  ferry_paid: false
  train_paid: false
  told: false
  wilf_free: false

verbs:
  hook: [hook, fish, catch]

kinds:
  costume: { traits: [wearable] }

regions:
  midway: [avenue, crossing, north_row, carousel, shy, duck_stall, striker_pitch]
  lake: [jetty, open_water, island]
  ghost: [platform, web_tunnel, tomb]

conditions:
  clown: nose is worn and wig is worn
  workman: overalls is worn and cap is worn and nose is not worn and wig is not worn

rooms:
  gate: { name: Gate, description: "Bulbs spell POBJ Y'S overhead. The fair is north, and home is south.", exits: { north: avenue, south: { else: Not without Wilf. } } }
  avenue: { name: Avenue, description: "Trodden grass runs north and south, between a coconut shy to the west and a duck stall to the east.", exits: { south: gate, north: crossing, west: shy, east: duck_stall } }
  shy: { name: Coconut Shy, description: The coconuts look very settled. The avenue is east., exits: { east: avenue } }
  duck_stall: { name: Duck Stall, description: Tin ducks go round a trough. The avenue is west., exits: { west: avenue } }
  crossing: { name: Crossing, description: "Four tunes meet here. The carousel is west, the jetty east, a tea tent northeast and a striped booth northwest; the way runs north and south.", exits: { south: avenue, north: north_row, west: carousel, east: jetty, northeast: tea_tent, northwest: booth } }
  carousel: { name: Carousel, description: "The horses have stopped for the night. Mirrors glint to the west, and the crossing is east.", exits: { east: crossing, west: mirrors } }
  mirrors: { name: Hall of Mirrors, description: "Eleven of you look for the way out, which is east. One mirror shows a thumbprint.", exits: { east: carousel, west: { to: den, if: mirror is open } } }
  den: { name: Behind the Mirrors, description: Somebody comes here to be one person for a while. The way back is east., exits: { east: mirrors } }
  tea_tent: { name: Tea Tent, description: Wet canvas and hot fat. The crossing is southwest., exits: { southwest: crossing } }
  booth: { name: Madame Zora's Booth, description: It is darker than it need be. The crossing is southeast., exits: { southeast: crossing } }
  north_row: { name: North Row, description: "The big top is north, the ghost train west, the high striker east, and the crossing south.", exits: { south: crossing, north: big_top, west: platform, east: striker_pitch } }
  striker_pitch: { name: High Striker, description: A pole goes up into the night. The row is west., exits: { west: north_row } }
  platform: { name: Ghost Train Platform, description: "Rails run west into a painted mouth. The row is east.", exits: { east: north_row, west: { to: web_tunnel, if: inside(car), else: Passengers only. } } }
  web_tunnel: { name: Tunnel of Webs, description: Wet string trails over your face. The rails go on north., exits: { north: tomb } }
  tomb: { name: The Tomb, description: A green bulb does its best. The rails curve east to the platform., exits: { east: platform } }
  jetty: { name: Jetty, description: "The boating lake lies east, and the crossing west.", exits: { west: crossing, east: { to: open_water, if: inside(swan), else: You would need the swan. } } }
  open_water: { name: Boating Lake, description: "Two feet deep, and black as ink. The island is east and the jetty west.", exits: { west: jetty, east: island } }
  island: { name: Island, description: A willow and a hut share it. The hut is north; the lake is west., exits: { north: hut, west: { to: open_water, if: inside(swan), else: You would need the swan. } } }
  hut: { name: Pump Hut, description: A pump thumps to itself. The door is south., exits: { south: island } }
  big_top: { name: Big Top, description: "Empty benches ring the sawdust. A curtain to the north says ARTISTES ONLY, and the row is south.", exits: { south: north_row, north: { to: backstage, if: clown or visited(backstage), else: '"Artistes only," says the ringmaster. "Where is your nose? Where is your hair?"' } } }
  backstage: { name: Backstage, description: "Ropes and props. A dressing room is west, the back lot north and the ring south.", exits: { south: big_top, west: dressing_room, north: back_lot } }
  dressing_room: { name: Dressing Room, description: Greasepaint on everything. The way out is east., exits: { east: backstage } }
  back_lot: { name: Back Lot, description: "Cables cross the mud. The compound is east, and the tent south.", exits: { south: backstage, east: { to: compound, if: workman or visited(compound), else: '"Crew only," says the watchman. "Cap and overalls, and no clowns."' } } }
  compound: { name: Compound, description: "Mr Pobjoy's wagon stands here, with its steps taken in and a skylight on top. The back lot is west.", exits: { west: back_lot, up: { to: roof, if: drum in compound, else: The roof is too high without something to stand on. } } }
  roof: { name: Wagon Roof, description: You can see the whole fair from here. The skylight leads in., exits: { down: compound, in: { to: wagon, door: skylight } } }
  wagon: { name: Wagon, description: Shelves of plaster dogs. A ladder leads out by the skylight., exits: { out: { to: roof, door: skylight } } }

things:
  token: { count: 6, in: [player, shy_man, duck_woman, striker_man, horse, den], description: "Brass, and stamped NO CASH VALUE." }
  satchel: { in: player, traits: [container, worn] }
  poster: { in: gate, traits: [fixed], description: "RIDES ONE TOKEN, ALL NIGHT. GAMES FREE ON THE LAST NIGHT." }
  shy_man: { name: barker, in: shy, pronoun: he, greeting: '"Knock one off, win a token. Wooden balls never will, between ourselves."' }
  coconut: { in: shy, traits: [scenery], aka: [coconuts] }
  ball: { name: wooden ball, in: shy }
  horseshoe: { in: carousel, description: Real iron. }
  horse: { in: carousel, traits: [scenery, enterable], aka: [horses], description: Its mouth is open. You could search it. }
  duck_woman: { name: stallholder, in: duck_stall, pronoun: she, greeting: '"Hook a duck, dear. Bring your own hook, mine has been pinched."' }
  ducks: { in: duck_stall, traits: [scenery], plural: true, aka: [duck] }
  umbrella: { in: tea_tent, description: It has a crooked handle. }
  tea_lady: { in: tea_tent, pronoun: she, greeting: '"Sausage is a token."' }
  griddle: { in: tea_tent, traits: [scenery], aka: [sausages] }
  sausage: { in: tea_lady, description: Mostly bread. }
  zora: { name: Madame Zora, proper: true, pronoun: she, in: booth, greeting: '"Cross my palm with brass."' }
  crystal: { in: booth, traits: [fixed], description: It is a goldfish bowl. }
  mirror: { in: mirrors, traits: [scenery], description: The thumbprint is just where you would push. }
  photograph: { in: den, description: "Mr Pobjoy as a boy, with a ticket pinned to him: UNCLAIMED." }
  striker_man: { name: strongman, in: striker_pitch, pronoun: he, greeting: '"Ring the bell, win a token. The dog has buried my mallet."' }
  striker: { in: striker_pitch, traits: [scenery], aka: [pole, bell] }
  mound: { in: north_row, traits: [fixed], description: "Freshly dug, and stamped down hard." }
  mallet: {}
  pup: { in: avenue, aka: [dog, terrier], pronoun: she, traits: [character], follows: pup_friend, description: She is thinking about sausages. }
  stiltwalker: { pronoun: he, in: crossing, traits: [character], wanders: midway, greeting: '"Bring me a coconut and you can have my spare nose. I can never reach them."' }
  prize: { name: hairy nut, aka: [coconut] }
  nose: { name: red nose, kind: costume, in: stiltwalker }
  car: { name: ghost car, in: platform, traits: [vehicle, container], travels: ghost }
  train_slot: { name: slot, in: platform, traits: [fixed] }
  skeleton: { in: tomb, traits: [fixed], description: "{if wig in nowhere}Someone has given it an orange wig.{else}Bald again.{end}" }
  wig: { name: orange wig, kind: costume }
  swan: { name: swan boat, in: jetty, traits: [vehicle, container], travels: lake }
  boatman: { in: jetty, pronoun: he, greeting: '"One token."' }
  overalls: { kind: costume, plural: true, in: hut }
  spanner: { in: hut }
  nest: { in: island, traits: [fixed, container] }
  medal: { in: nest, description: FOR PERFECT ATTENDANCE. }
  ringmaster: { in: big_top, pronoun: he, greeting: '"The show is over."' }
  drum: { name: elephant's drum, in: backstage, traits: [pushable, enterable] }
  trunk: { in: dressing_room, traits: [fixed, container, openable] }
  cap: { name: flat cap, kind: costume, in: trunk }
  watchman: { in: back_lot, pronoun: he, greeting: '"Evening."' }
  skylight: { traits: [locked], description: It is held by a bolt with a square head. }
  wilf: { name: Wilf, proper: true, pronoun: he, in: wagon, aka: [brother], traits: [character], follows: wilf_free, description: He has a ticket pinned to him. }

rules:
  - { on: [throw ball, throw ball coconut], if: at(shy), say: It bounces off and rolls back to you. }
  - on: [throw horseshoe, throw horseshoe coconut]
    id: shy_win
    if: at(shy) and has(horseshoe) and not shy_won
    say: There is a clang, and a coconut comes off, nail and all. The barker hands it over with a token.
    do: [{ set: { shy_won: true } }, { move_all: { shy_man: player } }, { move: { prize: player } }, { score: 5 }]
  - on: [hook ducks, hook ducks umbrella, use umbrella ducks]
    id: duck_win
    if: has(umbrella) and not duck_won
    say: You land number nine, which is worth a token.
    do: [{ set: { duck_won: true } }, { move_all: { duck_woman: player } }, { score: 5 }]
  - on: [attack striker, attack striker mallet, ring striker]
    id: striker_win
    if: has(mallet) and not striker_won
    say: Ding. The strongman pays up.
    do: [{ set: { striker_won: true } }, { move_all: { striker_man: player } }, { score: 5 }]
  - { on: search horse, if: token in horse, say: There is a token under its tongue., do: { move_all: { horse: player } } }
  - { on: [pay tea_lady, give token tea_lady, buy griddle], if: has(token) and sausage in tea_lady, say: She forks one over., do: [{ move: { token: nowhere } }, { move: { sausage: player } }] }
  - { on: eat sausage, refuse: You have seen the griddle. }
  - { on: give sausage pup, id: befriend, say: She is yours., do: [{ move: { sausage: nowhere } }, { set: { pup_friend: true } }, { score: 5 }] }
  - { on: ["pup, dig", "pup, dig mound"], if: pup_friend and at(north_row) and mallet in nowhere, say: Earth flies. Up comes a mallet., do: { move: { mallet: here } } }
  - { on: dig mound, refuse: It is a job for paws. }
  - { on: [pay zora, give token zora], id: fortune, if: has(token), say: '"I see a mirror. I see you pushing it."', do: [{ move: { token: nowhere } }, { set: { told: true } }, { score: 1 }] }
  - { on: push mirror, id: secret_door, secret: true, if: mirror is not open, say: It swings inward., do: [{ mark: { mirror: open } }, { score: 3 }] }
  - { after: take medal, id: medal_found, secret: true, do: { score: 3 } }
  - { after: examine photograph, id: photo_seen, secret: true, do: { score: 3 } }
  - { on: give prize stiltwalker, id: trade, say: A red nose drops out of the sky., do: [{ move: { prize: nowhere, nose: player } }, { score: 5 }] }
  - { on: [put token train_slot, pay train_slot], if: has(token) and not train_paid, say: The bar of the car lifts., do: [{ move: { token: nowhere } }, { set: { train_paid: true } }] }
  - { on: enter car, if: not train_paid, refuse: The bar is down. The slot wants a token. }
  - { on: get out of car, if: not at(platform), refuse: Keep your legs inside the car. }
  - { on: [search skeleton, examine skeleton], id: scalp, if: wig in nowhere, say: It is wearing an orange wig. You snatch it., do: [{ move: { wig: player } }, { score: 5 }] }
  - { on: [pay boatman, give token boatman], if: has(token) and not ferry_paid, say: He unhooks the swan., do: [{ move: { token: nowhere } }, { set: { ferry_paid: true } }] }
  - { on: enter swan, if: not ferry_paid, refuse: '"One token," says the boatman.' }
  - { on: get out of swan, if: at(open_water), refuse: Not in your good shoes. }
  - { on: [unlock skylight, turn skylight, use spanner skylight, open skylight], id: unbolt, if: has(spanner) and skylight is locked, say: The bolt gives., do: [{ mark: { skylight: open } }, { score: 10 }] }
  - { on: talk wilf, id: claim, say: '"I was second prize," says Wilf, and takes your hand.', do: [{ set: { wilf_free: true } }, { score: 10 }] }
  - { on: go south, if: at(gate) and here(wilf), do: { win: '"Did you win anything?" your mother asks. You say that you did.' } }
  - { on: push drum up, refuse: It was made for an elephant. }
