format: 1
title: The Fete at Nether Widdle
intro: >-
  The Grand Parade was due at three. But the vicar has lost his speech, the cake judge has lost her
  spectacles and the bandmaster has lost his nerve, and all three are roaming the grounds.
  You are ten, and have two pennies.
goal: >-
  {if ready}Ring the bell on the bandstand.{else}Help these people:{if not vicar_ok} the vicar.{end}{if not judge_ok} Mrs Pomfret.{end}{if not major_ok} Major Tuck.{end}{end}
start: gate
player: { description: "Scabbed knees and a clean collar. Pennies in pocket: {pennies}." }
vars:
  pennies: { start: 2, max: 6 }
  vicar_ok: false
  judge_ok: false
  major_ok: false
  tip: false
  goat_fed: false
  dirty: true
conditions:
  ready: vicar_ok and judge_ok and major_ok
verbs:
  wash: [wash, wash up, rinse]
  dip: [dip, rummage]
  hook: [hook, fish]
regions:
  grounds: [gate, green, stalls, dip_stall, shy, tea_tent, produce, bandstand, pond, lane, churchyard, paddock]
rooms:
  gate:
    name: Field Gate
    description: Bunting sags over the gate. The green is north, and a lane runs east.
    scenery: { "bunting, flags": Left over from two coronations. }
    exits: { north: green, east: lane }
  green:
    name: The Green
    description: The middle of everything. Stalls are west, the tea tent east, the bandstand north and the gate south.
    exits: { south: gate, west: stalls, east: tea_tent, north: bandstand }
  stalls:
    name: Row of Stalls
    description: Jam, mostly. The lucky dip is north, the coconut shy west, a striped booth south and the green east.
    scenery: { "jam, stalls": All of it is marrow. }
    exits: { east: green, north: dip_stall, west: shy, south: booth }
  dip_stall:
    name: Lucky Dip
    description: A bran tub stands under a sign, DIP TUB, ONE PENNY. The stalls are south and the pond northeast.
    exits: { south: stalls, northeast: pond }
  shy:
    name: Coconut Shy
    description: A penny a throw. The coconuts look very settled. The stalls are east.
    exits: { east: stalls }
  booth:
    name: Fortune Teller's Booth
    description: Incense and mothballs. The way out is north.
    exits: { north: stalls }
  tea_tent:
    name: Tea Tent
    description: A card says TEA 1d, and another says WASHER-UP WANTED. The scullery is east, the produce tent north and the green west.
    exits: { west: green, east: scullery, north: produce }
  scullery:
    name: Scullery
    description: A trestle behind the tent, which is west. The pay is two pennies a load.
    exits: { west: tea_tent }
  produce:
    name: Produce Tent
    description: Eleven sponges await judgement. Tea is south, and the bandstand west.
    scenery: { "sponges, cakes": Each is sure that it has won. }
    exits: { south: tea_tent, west: bandstand }
  bandstand:
    name: Bandstand
    description: The band is playing cards. The green is south, produce east, the pond west and a paddock north.
    scenery: { band: The tuba is winning. }
    exits: { south: green, east: produce, west: pond, north: paddock }
  pond:
    name: Duck Pond
    description: Green water. A jetty runs north, the bandstand is east and the lucky dip southwest.
    exits: { east: bandstand, southwest: dip_stall, north: jetty }
  jetty:
    name: Jetty
    description: "Three planks and some optimism. The bank is south.{if spectacles in nowhere and not judge_ok} Steel spectacles glint under the water.{end}"
    exits: { south: pond }
  paddock:
    name: Paddock
    description: Thistles. The goat's shed is north and the bandstand south.
    exits:
      south: bandstand
      north: { to: shed, if: goat_fed, else: The goat lowers her horns. She would need something hard to chew on. }
  shed:
    name: Goat Shed
    description: A library of stolen paper, partly digested. The paddock is south.
    exits: { south: paddock }
  lane:
    name: Church Lane
    description: The gate is west, the churchyard east and the orchard south.
    exits: { west: gate, east: churchyard, south: orchard }
  orchard:
    name: Orchard
    description: One old tree, and a great many wasps. The lane is north.
    exits: { north: lane }
  churchyard:
    name: Churchyard
    description: The quietest people in the village. The vestry is north and the lane west.
    exits: { west: lane, north: { to: vestry, door: vestry_door } }
  vestry:
    name: Vestry
    description: Cassocks and lost umbrellas. The churchyard is south.
    exits: { south: { to: churchyard, door: vestry_door } }
things:
  vicar:
    in: churchyard
    pronoun: he
    wanders: [grounds]
    every: 2
    greeting: '{if vicar_ok}"Bless you."{else}"My speech! I put it down to pat the goat."{end}'
    topics:
      goat, speech: '"She would leave her post for a coconut. It is her one sin."'
      rum, vestry: '"I confiscated a flask from the Major. Find my speech and you may have the key."'
  judge:
    name: Mrs Pomfret
    aka: [judge]
    proper: true
    pronoun: she
    in: produce
    wanders: [grounds]
    every: 2
    greeting: '{if judge_ok}"Oh, it is you."{else}"I leaned off the jetty and my spectacles went in," she tells a pole.{end}'
    topics:
      spectacles, glasses: '"Sheffield steel. Too deep for an arm."'
  major:
    name: Major Tuck
    aka: [bandmaster]
    proper: true
    pronoun: he
    in: bandstand
    wanders: [grounds]
    every: 2
    greeting: '{if major_ok}"Ready for anything."{else}"Cannot face them. Not without a cup of tea with something in it."{end}'
    topics:
      rum, flask: '"The padre has it under lock and key."'
  zara:
    name: Madame Zara
    proper: true
    pronoun: she
    in: booth
    greeting: '"I see all, dear. Cross my palm with fruit, I have had no lunch."'
  goat: { in: paddock, traits: [character], pronoun: she, description: There is ink on her beard. }
  tub: { name: bran tub, in: dip_stall, traits: [scenery], description: The prizes are said to include a magnet. }
  coconuts: { name: row of targets, aka: [coconuts, shy, ball], in: shy, traits: [fixed], description: THROW BALL to have a go. }
  urn: { in: tea_tent, traits: [fixed], description: BUY TEA and it will oblige. }
  tea_card: { name: price card, aka: [tea], in: tea_tent, traits: [scenery], description: TEA 1d. }
  crockery: { aka: [dishes, plates, saucers], article: some, in: scullery, traits: [fixed], description: "{if dirty}It wants washing.{else}Clean, for now.{end}" }
  tree: { in: orchard, traits: [scenery], description: One good shake would do it. }
  water: { aka: [pond, glint], in: jetty, traits: [scenery], description: Four feet deep and mostly duck. }
  bell: { in: bandstand, traits: [fixed], description: It starts the parade. }
  bale: { name: hay bale, in: paddock, traits: [fixed], description: It is tied with string. }
  vestry_door: { traits: [locked], key: vestry_key }
  vestry_key: { in: vicar }
  flask: { name: flask of rum, in: vestry }
  speech: { in: shed, description: Pages four to nine are eaten. It is much improved. }
  string: { article: some, in: bale }
  magnet: {}
  line: { name: magnet on a string }
  whistle: { name: tin whistle }
  mouse: { name: sugar mouse, traits: [edible] }
  coconut: {}
  apple: { traits: [edible] }
  cup: { name: cup of tea }
  grog: { name: cup of fortified tea }
  spectacles: { plural: true, aka: [glasses] }
timers:
  more_cups:
    turns: 4
    at:
      0: [{ set: { dirty: true } }, { if: at(scullery), then: [{ say: Another tray of crockery arrives. }] }]
rules:
  - on: wash crockery
    if: dirty
    do:
      - set: { dirty: false }
      - start: more_cups
      - one_of:
          - [{ add: { pennies: 2 } }, { say: "Spotless. Pennies: {pennies}." }]
          - [{ add: { pennies: 1 } }, { say: "You break a saucer and are docked a penny. Pennies: {pennies}." }]
  - { on: wash crockery, refuse: All clean. There will be more shortly. }
  - { on: [dip tub, search tub, throw coconuts, buy tea_card], if: pennies == 0, refuse: You have no pennies. The tea tent wants a washer-up. }
  - on: [dip tub, search tub]
    do:
      - add: { pennies: -1 }
      - one_of:
          - { if: magnet in nowhere and line in nowhere, then: [{ say: A horseshoe magnet! }, { move: { magnet: player } }] }
          - { if: whistle in nowhere, then: [{ say: A tin whistle. }, { move: { whistle: player } }] }
          - { if: mouse in nowhere, then: [{ say: A sugar mouse. }, { move: { mouse: player } }] }
          - { say: Only bran. }
  - { on: throw coconuts, if: coconut not in nowhere, refuse: One coconut per child. }
  - on: throw coconuts
    do:
      - add: { pennies: -1 }
      - one_of:
          - { say: Wide. , weight: 2 }
          - { say: "You hit the middle one squarely. It does not even wobble." }
          - { if: tip, then: [{ say: You aim at the far left. Down it goes! }, { move: { coconut: player } }], weight: 4 }
  - { on: [shake tree, push tree], if: apple in nowhere, say: An apple drops into your hand., do: { move: { apple: player } } }
  - on: give apple zara
    say: '"I see... my husband gluing them down. All but the far left."'
    do: [{ move: { apple: nowhere } }, { set: { tip: true } }, { score: 5 }]
    id: fortune
  - on: give coconut goat
    say: She takes it off to a corner, to think about.
    do: [{ move: { coconut: goat } }, { set: { goat_fed: true } }]
  - { on: [search bale, untie bale], if: string in bale, say: You work the string loose., do: { move: { string: player } } }
  - on: [tie string magnet, tie magnet string]
    say: A granny knot, but it holds.
    do: [{ move: { string: nowhere } }, { move: { magnet: nowhere } }, { move: { line: player } }]
  - { on: [put magnet water, use magnet water], refuse: Your arm is too short. }
  - on: [put line water, use line water, dip line, hook water]
    if: at(jetty) and has(line) and spectacles in nowhere
    do:
      one_of:
        - { say: You land a bicycle clip and throw it back. }
        - [{ say: Clink. Up come the spectacles. }, { move: { spectacles: player } }]
  - { on: buy tea_card, if: cup not in nowhere or grog not in nowhere, refuse: You have not brought the last cup back. }
  - { on: buy tea_card, say: It is the colour of a wardrobe., do: [{ add: { pennies: -1 } }, { move: { cup: player } }] }
  - { on: drink cup, say: Stewed., do: { move: { cup: nowhere } } }
  - { on: [drink flask, drink grog], refuse: You are ten. }
  - on: [pour flask cup, put flask cup]
    say: The tea sits up straight.
    do: [{ move: { cup: nowhere } }, { move: { flask: nowhere } }, { move: { grog: player } }]
  - { on: give cup major, refuse: '"With something *in* it, I said."' }
  - { on: give flask major, refuse: '"Neat? In front of the Mothers'' Union? Disguise it."' }
  - { on: give grog major, id: major_done, say: His moustache rises., do: [{ move: { grog: major } }, { set: { major_ok: true } }, { score: 10 }] }
  - { on: give spectacles judge, id: judge_done, say: '"Good heavens. Is that what they look like?"', do: [{ move: { spectacles: judge } }, { set: { judge_ok: true } }, { score: 10 }] }
  - on: give speech vicar
    id: vicar_done
    say: He kisses it, regrets that, and lends you the vestry key.
    do: [{ move: { speech: vicar } }, { move: { vestry_key: player } }, { set: { vicar_ok: true } }, { score: 10 }]
  - on: blow whistle
    if: at(grounds) and not major_ok
    say: Major Tuck arrives at the double, out of habit.
    do: { move: { major: here } }
  - { on: ring bell, if: ready, do: { win: "The speech is short, the right sponge wins and the band plays very fast. Then it rains." } }
  - { on: ring bell, refuse: "Not until the vicar, the judge and the Major are all fit for duty." }
