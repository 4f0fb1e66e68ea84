format: 1
title: Old Gudrun
intro: >-
  The bell of St Wystan's has been in pieces since Lent, and this morning you told the Abbot that anybody could put it together.
  He agreed, and said that vespers would begin when you had rung it. Forty monks are waiting for their supper.
goal: "Ring the bell for vespers.{if not hung} She needs her clapper.{end}{if not roped} She needs a rope.{end}{if not oiled} Her bearings are dry.{end}"
start: dormitory
player: { description: "A novice, in a habit cut for somebody who ate more." }

vars:
  hung: false
  roped: false
  oiled: false
  odo_friend: false
  odo_follows: false
  slab_up: false
  cured: false

verbs:
  lift: [lift, raise, heave]
  hang: [hang, fit, attach]
  stay: [stay, halt]

regions:
  cloister: [north_walk, east_walk, south_walk, west_walk]
  below: [cellar, crypt, ossuary]

conditions:
  cruet_empty: count(any, cruet) == 0

rooms:
  dormitory:
    name: Dormitory
    description: Forty pallets lie in two rows. Yours is the one under the leak. The day stair goes down.
    exits: { down: east_walk }
  east_walk:
    name: East Walk
    description: The cloister bends away northwest and southwest. The chapter house is east, the garth west, and a stair goes up.
    exits: { up: dormitory, east: chapter_house, west: garth, northwest: north_walk, southwest: south_walk }
  north_walk:
    name: North Walk
    description: The sunny side, where the old monks doze. The church is north and the garth south; the cloister runs southeast and southwest.
    exits: { north: nave, south: garth, southeast: east_walk, southwest: west_walk }
  west_walk:
    name: West Walk
    description: A passage leads west to the yard, and a stair up to the scriptorium. The garth is east; the cloister runs northeast and southeast.
    exits: { west: yard, up: scriptorium, east: garth, northeast: north_walk, southeast: south_walk }
  south_walk:
    name: South Walk
    description: It smells of lentils from the refectory, south. The garth is north; the cloister runs northeast and northwest.
    exits: { south: refectory, north: garth, northeast: east_walk, northwest: west_walk }
  garth:
    name: Garth
    description: A square of grass that the Prior never treads on, with a walk on each of its four sides.
    exits: { north: north_walk, south: south_walk, east: east_walk, west: west_walk }
  chapter_house:
    name: Chapter House
    description: Faults are confessed here daily, and you know the floor well. The way out is west.
    exits: { west: east_walk }
  scriptorium:
    name: Scriptorium
    description: Sloping desks face the light. The library is north, and the stair goes down.
    scenery: { "desks, desk": Someone has drawn a snail jousting with the Prior. }
    exits: { down: west_walk, north: { to: library, if: done(leave), else: Brother Jerome bars the way with a ruler. } }
  library:
    name: Library
    description: Ninety books, all chained but one. The scriptorium is south.
    exits: { south: scriptorium }
  refectory:
    name: Refectory
    description: The long table is laid for a supper that waits on you. The kitchen is west, and the cloister north.
    exits: { north: south_walk, west: kitchen }
  kitchen:
    name: Kitchen
    description: A hearth fills one wall. Steps go down, the garden is south, and the refectory east.
    exits: { east: refectory, down: cellar, south: garden }
  cellar:
    name: Cellar
    dark: true
    description: Barrels sweat under a low vault. Steps go up.
    exits: { up: kitchen }
  garden:
    name: Physic Garden
    description: Each bed is good for a different complaint. The infirmary is east, and the kitchen north.
    exits: { north: kitchen, east: infirmary }
  infirmary:
    name: Infirmary
    description: The only other warm room in the abbey. The garden is west.
    exits: { west: garden }
  yard:
    name: Outer Yard
    description: Mud and hens. The stable is south, the gatehouse west, and the cloister east.
    scenery: { "hens, hen": They keep their own hours. }
    exits: { east: west_walk, south: stable, west: gatehouse }
  stable:
    name: Stable
    description: Straw, harness and a smell of mule. The yard is north.
    exits: { north: yard }
  gatehouse:
    name: Gatehouse
    description: Beyond the wicket is the world. The yard is east.
    exits: { east: yard, west: { else: You have thought about it. } }
  nave:
    name: Nave
    description: Pillars go up into the gloom. The choir is east, the tower west, and the cloister south.
    exits: { south: north_walk, east: choir, west: { to: ringing_chamber, door: tower_door } }
  choir:
    name: Choir
    description: The stalls face each other. The sacristy is north, the nave west, and worn steps go down.
    exits: { west: nave, north: sacristy, down: crypt }
  sacristy:
    name: Sacristy
    description: Everything here has been counted twice. The choir is south.
    exits: { south: choir }
  crypt:
    name: Crypt
    dark: true
    description: "Abbots lie in rows. Steps go up.{if slab_up} A hole goes down.{end}"
    exits: { up: choir, down: { to: ossuary, if: slab_up } }
  ossuary:
    name: Ossuary
    dark: true
    description: The brethren of six centuries, sorted by size. The only way is up.
    exits: { up: crypt }
  ringing_chamber:
    name: Ringing Chamber
    description: "A ladder goes up, and the nave is east.{if not roped} Nothing hangs from the hole in the ceiling.{end}"
    exits: { east: { to: nave, door: tower_door }, up: belfry }
  belfry:
    name: Belfry
    description: Wind, louvres and pigeons. The ladder goes down.
    exits: { down: ringing_chamber }

things:
  pallet: { in: dormitory, traits: [scenery, surface, enterable], description: Something is hidden under it. }
  honeycake: { name: honey cake, traits: [edible], description: Contraband. }
  water: { in: garth, traits: [liquid], article: some, appearance: Water runs into a stone lavabo. }
  table: { name: forfeit table, in: chapter_house, traits: [fixed, surface], description: What the Prior takes ends up here. }
  horarium: { in: chapter_house, traits: [fixed], aka: [timetable], description: "It says that whenever the handbell rings, the sacristan shall trim the choir lamps until it rings again." }
  prior:
    name: Prior Anselm
    proper: true
    pronoun: he
    traits: [character]
    route: [north_walk, west_walk, south_walk, east_walk]
    every: 2
    greeting: He points to his closed lips, and then to yours.
  jerome: { name: Brother Jerome, proper: true, pronoun: he, in: scriptorium, conversation: jerome_chat }
  spectacles: { plural: true, aka: [glasses], description: Two thick lenses in horn. }
  customary: { aka: [book], in: library, description: "Of the bell: let her be oiled, tongued and roped, and let two pull. The key of the aumbry marks the page." }
  small_key: {}
  mug: { in: refectory, traits: [container] }
  loaf: { in: refectory, traits: [edible], aka: [bread] }
  hearth: { in: kitchen, aka: [fire], traits: [scenery, surface], description: A pot would soon boil on it. }
  pot: { in: kitchen, traits: [container] }
  tisane: { traits: [liquid], article: some, aka: [tea] }
  ale: { in: cellar, traits: [liquid], article: some, aka: [beer, barrel], appearance: Ale drips from a spigot. }
  horehound: { in: garden, article: some, aka: [herb], description: "Boiled in water, it is good for a cough." }
  bede:
    name: Brother Bede
    proper: true
    pronoun: he
    in: infirmary
    greeting: '{if cured}"Go and ring her, boy."{else}The old bellringer coughs at you.{end}'
    topics:
      cough, horehound: '"Horehound, boiled in water."'
      clapper: '"In the sacristy chest. I have a key somewhere, if I could stop coughing."'
      rope: '"They lowered Abbot Hugh with it, and shut the slab."'
  chest_key: { name: brass key, in: bede }
  odo: { name: Brother Odo, proper: true, pronoun: he, in: stable, follows: odo_follows, description: A lay brother the size of a door., greeting: '{if odo_friend}"Tell me to follow, or stay, or lift."{else}"Thirsty work, mules."{end}' }
  mule: { in: stable, traits: [character], description: She is standing over a manger. }
  manger: { in: stable, traits: [scenery], description: Something glints in the hay. }
  lantern: { in: gatehouse, aka: [lamp], traits: [light], description: It is kept burning for travellers. }
  porter: { in: gatehouse, pronoun: he, greeting: '"Tower key? I might remember, for something sweet."' }
  tower_key: { name: iron key, in: porter }
  tower_door: { traits: [locked], key: tower_key }
  sacristan: { in: sacristy, pronoun: he, greeting: '"Touch nothing."' }
  chest: { in: sacristy, traits: [fixed, container, locked], key: chest_key }
  clapper: { in: chest, aka: [tongue] }
  aumbry: { in: choir, aka: [cupboard], traits: [fixed, container, locked], key: small_key }
  cruet: { in: aumbry, traits: [container] }
  oil: { in: cruet, traits: [liquid], article: some }
  lamp_oil: { name: oil jar, in: cellar, traits: [fixed], description: It would refill a cruet. }
  slab: { in: crypt, traits: [fixed], description: "{if slab_up}It leans on the wall.{else}It has a ring in it, and is far too heavy for you.{end}" }
  rope: { in: ossuary }
  sally: { name: bell rope, traits: [fixed] }
  bell: { in: belfry, aka: [gudrun], traits: [fixed], description: "Old Gudrun hangs from two bearings, beside her wheel.{if not hung} She has no clapper.{end}" }
  bearings: { in: belfry, plural: true, traits: [scenery], description: "{if oiled}They gleam.{else}Red with rust.{end}" }

timers:
  glass:
    turns: 14
    running: true
    repeat: true
    at:
      5: [{ say: A handbell rings in the church. }, { move: { sacristan: choir } }]
      0: [{ say: The handbell rings twice. }, { move: { sacristan: sacristy } }]
  boil:
    turns: 3
    while: pot in hearth
    at:
      0:
        - if: water in pot and horehound in pot
          then:
            - { move: { horehound: garden } }
            - { move: { tisane: pot } }
            - { if: at(kitchen), then: { say: "The pot boils, and the water turns a healthy brown." } }

conversations:
  jerome_chat:
    say: '{first}Jerome squints at you. "Is that a novice or a lectern?"{or}"Well?"{end}'
    choices:
      - { label: Ask why he is squinting, id: squint, once: true, say: '"I had my spectacles when I went to bless the mule."', to: jerome_chat }
      - { label: Ask to use the library, if: not done(leave), say: '"Not while I cannot see what you are touching."', to: jerome_chat }
      - { label: Return his spectacles, id: leave, once: true, if: has(spectacles), say: '"A novice. Oh well. Go in."', do: [{ move: { spectacles: jerome } }, { score: 5 }] }
      - { label: Bow and withdraw }

rules:
  - { on: search pallet, if: honeycake in nowhere, say: Your honey cake is still there., do: { move: { honeycake: player } } }
  - { on: eat honeycake, refuse: You are saving it for an emergency. }
  - { on: give honeycake porter, id: bribe, say: He remembers that he is sitting on it., do: [{ move: { honeycake: porter, tower_key: player } }, { score: 5 }] }
  - { on: [give loaf mule], say: She takes it and wanders to the far wall., do: { move: { loaf: mule } } }
  - { on: search manger, if: loaf in mule and spectacles in nowhere, say: You find a pair of spectacles., do: { move: { spectacles: player } } }
  - { on: search manger, if: loaf not in mule, refuse: The mule shows you her teeth. She looks hungry. }
  - { on: give spectacles jerome, do: { talk: jerome_chat } }
  - { after: [read customary, examine customary], if: small_key in nowhere, say: A small key slides out., do: { move: { small_key: player } } }
  - { after: [put * *, fill pot], if: pot in hearth and water in pot and horehound in pot, say: The pot begins to mutter., do: { start: boil } }
  - on: [give tisane bede, give pot bede, give mug bede]
    id: cure
    if: has(tisane) and not cured
    say: He drinks, breathes, and fishes a brass key from his sock.
    do: [{ move: { tisane: nowhere } }, { move: { chest_key: player } }, { set: { cured: true } }, { score: 10 }]
  - on: [give ale odo, give mug odo]
    id: stand_drink
    if: has(ale)
    say: '"Now then," says Odo. "Anything you want doing, just tell me."'
    do: [{ move: { ale: nowhere } }, { set: { odo_friend: true } }, { score: 10 }]
  - { on: "odo, any", if: not odo_friend, refuse: '"Too dry to think," says Odo.' }
  - { on: "odo, follow", if: odo_friend, say: He falls in behind you., do: { set: { odo_follows: true } } }
  - { on: ["odo, stay", "odo, wait"], if: odo_friend, say: He stops like a cart., do: { set: { odo_follows: false } } }
  - { on: "odo, lift slab", id: lift, if: odo_friend and not slab_up, say: He lifts it like a pie crust., do: [{ set: { slab_up: true } }, { score: 10 }] }
  - { on: "odo, pull sally", say: '"On your word. You pull, I pull."' }
  - { on: [lift slab, pull slab], refuse: It would take someone twice your size. }
  - { on: [open chest, unlock chest, take clapper], if: at(sacristy) and here(sacristan), refuse: '"Touch nothing," says the sacristan.' }
  - { on: [hang clapper, put clapper bell, hang clapper bell], id: hang, if: at(belfry) and has(clapper), say: The pin drops home., do: [{ move: { clapper: nowhere } }, { set: { hung: true } }, { score: 10 }] }
  - { on: [tie rope, tie rope bell, hang rope], id: rope_up, if: at(belfry) and has(rope), say: You tie it to the wheel and feed it through the floor., do: [{ move: { rope: nowhere, sally: ringing_chamber } }, { set: { roped: true } }, { score: 10 }] }
  - { on: [pour oil bearings, pour oil bell], id: grease, if: has(oil), say: The rust drinks it., do: [{ move: { oil: nowhere } }, { set: { oiled: true } }, { score: 10 }] }
  - { on: fill cruet, if: at(cellar) and here(lantern) and cruet_empty, say: You fill it from the jar., do: { move: { oil: cruet } } }
  - { on: [pull sally, ring sally], if: not oiled, refuse: The bearings shriek and do not turn. }
  - { on: [pull sally, ring sally], if: not hung, refuse: She would swing in perfect silence. }
  - { on: [pull sally, ring sally], if: not here(odo), refuse: You hang from the rope like a spider. It needs two. }
  - { on: [pull sally, ring sally], do: { win: "Old Gudrun speaks, and every pigeon in the county leaves. Vespers is sung at remarkable speed." } }
  - { on: put lantern *, refuse: It would scorch. }
  - { on: drop lantern, if: at(below), refuse: Not down here. }
  - { after: any, if: here(prior) and has(ale), say: "The Prior sniffs, and empties your ale down the drain.", do: { move: { ale: nowhere } } }
  - { after: any, if: here(prior) and has(clapper), say: The Prior holds out his hand for the clapper. It will be on the forfeit table., do: { move: { clapper: table } } }
  - { on: eat loaf, refuse: Not before vespers. }
  - { on: lock *, refuse: Novices do not lock things. }
