format: 1
title: The Widow's Dozen
id: widows-dozen
tagline: One night, one oven, and a town that expects bread
intro: >-
  Pell's of Marden Cross has not missed a morning in ninety-one years. It baked through two wars and the winter
  the river froze. At ten past nine last night Mrs Pell fell over the cat.


  You do her accounts. You were the only number she knew by heart.
goal:
  - { if: batch == baked, text: "Put the bread in the shop window, and turn the sign." }
  - { if: briefed, text: "Flour, water, salt and the Mother go in the mixer. Prove it, bake it, and open the shop." }
  - { text: "Go up and see Mrs Pell." }
start: lane
player: { description: "An overcoat, pyjamas, and your second-best shoes." }

vars:
  briefed: false
  power: false
  awake: false
  helping: false
  hooked: false
  has_flour: false
  has_water: false
  has_salt: false
  has_mother: false
  damper_open: false
  laid_paper: false
  laid_wood: false
  fire: false
  brewed: false
  batch: { start: none, one_of: [none, mixed, risen, baking, ready, baked] }

verbs:
  brew: [brew]
  knead: [knead]

conditions:
  all_in: has_flour and has_water and has_salt and has_mother

regions:
  town: [lane, square, porch, hotel_step]
  downstairs: [bakehouse, shop, office, scullery, yard]

messages:
  sleep: If you shut your eyes now you will wake up in a town without toast.
  sing: You manage a verse of something, under your breath, on account of the neighbours.

rooms:
  lane:
    name: Oven Lane
    description: >-
      A slot of wet cobbles between blind walls, lit by one lamp. The gate of the bakery yard stands ajar to the
      east, and the lane lets out north into the square.
    scenery:
      cobbles, cobble: Worn into the shape of small loaves, or perhaps it is on your mind.
      lamp, streetlamp: It has a halo of drizzle.
      gate: "PELL, DELIVERIES. Below, in chalk: AND NO BALL GAMES."
    exits: { east: yard, north: square }
  square:
    name: Market Square
    description: >-
      The stalls are folded and stacked like deckchairs. Every window is dark except one at the side of the Crown
      Hotel, to the west. St Osyth's is north, Oven Lane south, and the front of Pell's southeast.
    scenery:
      stalls, stall: By seven there will be thirty people behind them, all wanting a roll.
      clock, tower: It has said twenty to three since the Coronation. Tonight it is about right.
    exits:
      south: lane
      west: hotel_step
      north: porch
      southeast: { to: shop, door: shop_door }
  porch:
    name: Porch of St Osyth's
    description: >-
      Two stone benches face each other out of the rain. Over one is a shelf, and over the shelf a painted board.
      The square is south.
    scenery:
      board, painted board: >-
        "HANNAH PELL, widow, who lit her oven in 1871, leaves thirteen loaves weekly to the poor of this parish,
        for so long as there are any."
      shelf: Scrubbed white, and thirteen loaves long.
      benches, bench: One has a dry patch the size of a constable.
    exits: { south: square }
  hotel_step:
    name: Kitchen Door of the Crown
    description: >-
      Yellow light falls over a half-door on to a row of bins. Inside, somebody's wireless is murmuring the
      shipping forecast. The square is back to the east.
    scenery:
      bins, bin: The Crown has been serving lamb.
      wireless, radio: Dogger, Fisher, German Bight. It sounds restful out there.
    exits:
      east: square
      west: { else: '"Residents only," says Mr Sabo, with real regret.' }
  yard:
    name: Bakery Yard
    description: >-
      The back of Pell's rises over you, with a hoist beam jutting from the loft like a gallows for something small.
      The bakehouse is east, the woodshed south, and the lane west. An outside stair climbs to the loft.
    scenery:
      beam, hoist: The rope runs over a wheel, and down to the winch.
      stair, stairs: Iron, and greasy with rain.
    exits: { west: lane, east: bakehouse, south: woodshed, up: loft }
  woodshed:
    name: Woodshed
    description: Ash and hornbeam are stacked to the rafters, and it smells like the inside of a violin. The yard is north.
    scenery:
      stack, ash, hornbeam, logs: Next year's, and still green. Only the faggot by the door is fit to burn.
      rafters: Last summer's swallows have left a deposit.
    exits: { north: yard }
  loft:
    name: Flour Loft
    description: >-
      Everything up here has soft edges. A loading door gapes over the yard, and the hoist's hook dangles just
      inside it. The stair goes down.
    scenery:
      loading door: Twelve feet of nothing, then cobbles.
      dust, footprints: Mice have been holding a dance.
    exits: { down: yard }
  bakehouse:
    name: Bakehouse
    description: >-
      A low brick room, built round the oven as a church is round its altar. The mixer stands in one corner, and a
      long table takes up the rest. The shop is north, the proving room east, the scullery south and the yard west.
      Steps go down to the cellar.{if not power} The only light comes from the lane.{end}
    scenery:
      bricks, brick: Black above the oven, and polished at hip height by four generations of Pells.
    exits: { west: yard, north: shop, east: proving_room, south: scullery, down: cellar }
  scullery:
    name: Scullery
    description: >-
      A stone sink, a dripping tap, and more tins than you have ever seen in one place. An electric urn squats on
      the draining board. The bakehouse is north, and the larder door is east.
    scenery:
      sink, tap, draining board: The drip has worn a dimple you could stand an egg in.
      tins: Never washed, on principle.
    exits: { north: bakehouse, east: { to: larder, door: larder_door } }
  larder:
    name: Larder
    description: Slate shelves, and a cold that comes up through your shoes. The scullery is west.
    scenery:
      shelves, slate, shelf: Lard, currants, and candied peel in a jar marked COUNTED.
      salt box, box: Empty. A note inside says "Dob, order salt."
    exits: { west: { to: scullery, door: larder_door } }
  proving_room:
    name: Proving Room
    description: >-
      A cupboard with ambitions, backing on to the oven flue. {if fire}It is as warm as a cow.{else}Tonight it is
      as cold as the street.{end} The bakehouse is west.
    scenery:
      flue: "{if fire}The bricks tick with heat.{else}Stone cold.{end}"
      cloths, linen: Stiff with old flour.
    exits: { west: bakehouse }
  cellar:
    name: Cellar
    dark: not power
    description: >-
      A barrel vault, older than the house and possibly than the town. A fuse box hangs on the wall beside the steps up.
    scenery:
      vault, wall: Somebody has scratched a tally here, and got to four hundred and six.
    exits: { up: bakehouse }
  shop:
    name: The Shop
    description: >-
      Glass, marble and bare wire racks. The window looks on to the square, through the door to the northwest. The
      office is east, the bakehouse south, and a carpeted stair goes up.
    scenery:
      racks, rack, marble: You have never seen them empty. It is like meeting a teacher at the swimming baths.
      till: It still has a key for farthings.
    exits:
      south: bakehouse
      east: office
      up: bedroom
      northwest: { to: square, door: shop_door }
  office:
    name: Office
    description: >-
      You know this room. You spend every April in it, on your knees, looking for receipts. There is a desk, a spike,
      and a small green safe. The shop is west.
    scenery:
      spike, receipts: So that is where they were.
    exits: { west: shop }
  bedroom:
    name: Mrs Pell's Bedroom
    description: >-
      Roses on the wallpaper, roses on the quilt. A photograph of the late Mr Pell looks as if it would like to
      get out of the way. The stair goes down.
    scenery:
      photograph, photo: A mild man, with flour in his eyebrows.
      quilt, roses, wallpaper, bed: It is like being inside a wreath.
      ankle, foot: Up on three pillows, and the colour of a plum.
    exits: { down: shop }

things:
  mrs_pell:
    name: Mrs Pell
    aka: [widow, baker]
    proper: true
    pronoun: she
    in: bedroom
    appearance: Mrs Pell sits up in bed with her foot on three pillows, listening to her bakery.
    description: Seventy-four, with forearms like a stoker's.
    conversation: orders
  dob:
    name: Dob
    aka: [boy, apprentice, lad]
    proper: true
    pronoun: he
    in: proving_room
    follows: helping
    description:
      - { if: not awake, text: "The apprentice is asleep under the rack, with his mouth open." }
      - { text: "Sixteen years old and six feet two, most of it added since Easter." }
    greeting:
      - { if: not awake, text: "He snores." }
      - { text: '"Just say what," says Dob. "I''m good if you say what."' }
    topics:
      winch, hoist, flour, sack:
        - { if: awake, text: '"One hooks on upstairs, and I turn the winch. You''d not hold it. No offence."' }
      oven, damper, fire:
        - { if: awake, text: '"Pull the damper first. I didn''t once, and the fire brigade came from two towns."' }
      salt:
        - { if: awake, text: 'He goes slowly red. "They''ll have some at the Crown," he says.' }
  sabo:
    name: Mr Sabo
    aka: [porter, night porter]
    proper: true
    pronoun: he
    in: hotel_step
    appearance: Mr Sabo, the night porter, leans on the half-door.
    description: He was a judge somewhere, once. He wears the Crown's waistcoat as though it were ermine.
    greeting: '"Another of the sleepless," he says. "Welcome."'
    topics:
      salt:
        - { if: salt in sabo, text: '"Chef counts the salt. But a man who was doing the crossword might not see it go. Alas, nobody has left me a paper."' }
        - { text: '"What salt?"' }
      matches, light, fire: '"I gave up. Try the constable, who has also given up, and so always has matches."'
      pell, bread: '"The first morning I was in this country she gave me a bun and told me to stand up straight."'
      crossword, paper, newspaper: '"It is how I learned English. For years I believed a flower was a river."'
  constable:
    name: Constable Amery
    aka: [policeman, police]
    proper: true
    pronoun: he
    route: [square, porch, square, lane]
    every: 3
    description: A large, damp man under a cape, proceeding.
    greeting: '"Now then," he says, and looks at your pyjamas.'
    topics:
      pell, ankle: '"I carried her upstairs. She told me I was doing it wrong."'
      cat: '"Known to us."'
      bread: '"I have the crust off the first loaf, as a rule. It''s not a bribe. It''s more of a custom."'
  cat:
    name: cat
    aka: [bishop]
    pronoun: he
    in: shop
    traits: [character]
    wanders: downstairs
    every: 2
    description: His name is Bishop. He has no regrets.
    replies:
      touch, rub: He permits it.
      take: He becomes twice as long, and you put him down again.

  shop_door: { name: shop door, traits: [locked], key: door_key, description: "Bevelled glass, with a bell on a spring." }
  larder_door: { name: larder door, traits: [locked], key: larder_key, description: Locked against apprentices. }
  door_key: { name: brass key, description: The key of the shop. It is still warm from her pillow. }
  larder_key: { name: iron key, in: safe, description: The label says LARDER. NOT DOB. }
  desk: { in: office, traits: [scenery, surface], description: "A roll-top that no longer rolls, with one drawer." }
  drawer: { in: office, traits: [scenery, container, openable] }
  torch: { in: drawer, aka: [flashlight], traits: [light, switchable], description: A bicycle lamp with no bicycle. }
  fuse_wire: { name: card of fuse wire, in: drawer, description: "Five amp, fifteen amp, and one marked MIXER." }
  safe:
    in: office
    aka: [dial]
    traits: [scenery, container, openable, locked]
    description: It takes four figures, as in `set safe to 1234`. She has never told you them.
  newspaper: { in: desk, aka: [paper, crossword, gazette], description: "Yesterday's Gazette. The crossword is untouched." }
  bags: { name: paper bags, plural: true, in: shop, description: "A quire of them on a string. PELL'S FOR GOODNESS." }
  window: { in: shop, aka: [display], traits: [scenery, surface], description: "A slope of clean paper, where the bread should be." }
  sign: { in: shop, traits: [scenery], description: It tells the square CLOSED. From this side it tells you OPEN., appearance: A sign hangs on the door. }
  fuse_box:
    name: fuse box
    in: cellar
    traits: [scenery]
    description: "{if power}It hums.{else}One of the china fuses has a scorch where its wire should be.{end}"
  water: { in: scullery, traits: [liquid, scenery], description: "Cold, and hard enough to chip a tooth." }
  jug: { name: enamel jug, in: table, traits: [container], description: "It holds two gallons, and is chipped at the right mark." }
  mug: { in: scullery, traits: [container], description: It says DOB in nail varnish. }
  urn: { in: scullery, traits: [scenery], description: "The leaves are in it already, and may always have been. It has a switch." }
  tea: { traits: [liquid], description: The colour of a saddle. }
  table: { in: bakehouse, traits: [scenery, surface], description: "Sycamore, scraped hollow." }
  peel: { in: bakehouse, aka: [paddle, shovel], appearance: A long wooden peel leans by the oven., description: An oar for rowing through fire. }
  gloves: { name: oven gloves, plural: true, in: table, traits: [wearable], description: "Cut from flour sacks, and mostly scorch." }
  oven:
    in: bakehouse
    aka: [firebox, fire]
    traits: [scenery]
    description: >-
      An iron door in a wall of brick, with a firebox below and a damper on a chain.
      {if fire}The fire is roaring.{else if laid_paper and laid_wood}The fire is laid.{else if laid_wood}There is wood in it, but
      nothing to start it.{else if laid_paper}There is paper in it, but no wood.{else}It is out, for the first time you can remember.{end}
  damper: { in: bakehouse, aka: [chain], traits: [scenery], description: "It is {if damper_open}open{else}shut{end}." }
  mixer:
    in: bakehouse
    aka: [bowl]
    traits: [scenery]
    description: >-
      A cream-coloured monster with one iron arm. {if batch != none}It has done its part.{else if all_in}Everything is in.{else}It still
      wants:{if not has_flour} flour;{end}{if not has_water} water;{end}{if not has_salt} salt;{end}{if not has_mother} the Mother;{end} and switching on.{end}
  rack: { name: proving rack, in: proving_room, traits: [fixed, surface], description: "Slatted, and lined with linen." }
  faggot: { name: faggot of wood, aka: [bundle, sticks, firewood], in: woodshed, description: "Dry as a sermon." }
  hook: { in: loft, aka: [rope], traits: [scenery], description: "{if hooked}It has the sack by the ears.{else}It swings a little.{end}" }
  winch: { in: yard, aka: [handle], traits: [fixed], description: "The ratchet is gone, so it is all done by arm." }
  sack:
    name: sack of flour
    in: loft
    traits: [pushable]
    description: Ten stone of strong white. You might shove it along the level.
  mother:
    name: the Mother
    proper: true
    aka: [crock, starter, leaven, yeast]
    in: larder
    appearance: On the lowest shelf, in a brown crock, the Mother is breathing.
    description: Grey, sour, and older than anyone living. A bubble rises and looks at you.
  salt: { name: bag of salt, in: sabo, description: PROPERTY OF THE CROWN HOTEL. }
  matches: { name: box of matches, in: constable, description: "Confiscated, he says." }
  dough:
    name: tray of dough
    aka: [loaves]
    description: "{if batch == risen}Thirteen domes, tight as drums.{else}Thirteen sullen lumps.{end}"
    replies: { knead: It has been through enough., "eat, taste": Sour and raw. }
  bread:
    name: tray of bread
    aka: [loaves, loaf]
    description: Thirteen loaves, no two alike, crackling faintly as they cool.
    replies: { eat: You would know. And she would know., smell: It is every morning of your life. }

timers:
  proving:
    turns: 6
    while: dough in rack and fire
    at:
      0:
        - set: { batch: risen }
        - { if: here(dough), then: { say: "The dough has doubled. You did not see it move, and yet there it is." } }
  baking:
    turns: 5
    at:
      2: { if: at(downstairs), then: { say: A smell begins that makes you want to forgive people. } }
      0:
        - set: { batch: ready }
        - say: 'A stick thumps on a bedroom floor, loud enough for the whole town. "That''s *done*!"'

conversations:
  orders:
    say: '{first}"You took your time," says Mrs Pell.{or}"Well?"{or}"Still here?"{end}'
    choices:
      - label: Ask what to do
        id: recipe
        say: >-
          "Flour, water, salt and the Mother. Mix it. Prove it on the rack, and it won't prove till the oven's lit. Bake it
          till I say. Never mind the town, just get Hannah's thirteen in the window and we've not missed a day."
        do: { set: { briefed: true } }
        to: orders
      - label: Ask about the Mother
        after: recipe
        say: '"In the larder. Key''s in the safe. The number''s the year we started, and if you don''t know that you should go to church more."'
        to: orders
      - label: Ask about the lights
        if: not power
        say: '"I took the flex with me when I went down. There''s wire in my desk."'
        to: orders
      - label: Ask about Dob
        if: not awake
        say: '"You could drop a tray on him. I have. It''s tea or nothing."'
        to: orders
      - label: Promise to open on time
        id: promise
        once: true
        after: recipe
        say: She looks at you for some while. Then she feels under the pillow, and gives you the key of the shop.
        do: [{ move: { door_key: player } }, { score: 5 }]
        to: orders
      - { label: Leave her to rest, say: '"Rest," she says, as if it were a foreign word.' }

rules:
  - id: fuse
    on: [fix fuse_box, put fuse_wire fuse_box, use fuse_wire fuse_box]
    if: has(fuse_wire)
    say: You wind a new wire round the screws and push the fuse home. Overhead, the whole building clears its throat.
    do: [{ set: { power: true } }, { move: { fuse_wire: nowhere } }, { score: 10 }]
  - { on: fix fuse_box, if: not power, refuse: You need some fuse wire. }
  - { id: cracked, on: set safe to "1871", if: safe is locked, say: The door swings out. There is no money in it at all., do: [{ mark: { safe: open } }, { score: 10 }] }
  - { on: set safe, refuse: The safe keeps its counsel. }

  - { on: switch_on urn, if: not power, refuse: Click. No electricity. }
  - { on: switch_on urn, if: brewed, refuse: It is stewing nicely. }
  - on: switch_on urn
    say: The urn groans, knocks twice, and produces tea.
    do: [{ set: { brewed: true } }, { move: { tea: scullery } }]
  - { on: wake dob, if: not awake, refuse: 'You shake him. "Coming," he says, sincerely, and sleeps on.' }
  - id: woken
    on: [give mug dob, give tea dob]
    if: tea in mug and has(mug) and not awake
    say: His hand wakes first, and takes the mug. The rest follows by stages. "Is it tonight?" he says.
    do: [{ set: { awake: true, helping: true } }, { move: { mug: nowhere } }, { score: 10 }]
  - { on: "dob, any", if: not awake, refuse: He snores. }
  - { on: "dob, wait", say: '"Here?" He stands on the exact spot.', do: { set: { helping: false } } }
  - { on: "dob, follow", say: '"Right."', do: { set: { helping: true } } }

  - on: [tie sack hook, tie hook sack, put sack hook, put hook sack, use hook sack]
    if: not hooked and sack in loft
    say: You work the hook through the ears of the sack.
    do: { set: { hooked: true } }
  - { on: push sack down, refuse: "It would burst, and so would Mrs Pell." }
  - { on: push sack up, refuse: Not in this life. }
  - { on: turn winch, refuse: The handle lifts you gently off your feet. }
  - id: lowered
    on: "dob, turn winch"
    if: hooked
    say: Dob spits on his hands. The sack swings out against the clouds, and comes down like an angel in a pantomime.
    do: [{ set: { hooked: false } }, { move: { sack: yard } }, { score: 10 }]
  - { on: "dob, turn winch", refuse: '"There''s nothing on it," says Dob.' }
  - { on: "dob, any", refuse: '"I''d only do it wrong," says Dob, comfortably.' }

  - id: bartered
    on: give newspaper sabo
    say: '"Seven letters," he murmurs, turning his back. His elbow happens to push a bag of salt into your hands.'
    do: [{ move: { newspaper: nowhere, salt: player } }, { score: 10 }]
  - on: [ask constable about "matches", ask constable about "light", ask constable about "fire"]
    if: matches in constable
    say: '"I don''t smoke," he says, and finds a box in the first pocket he tries.'
    do: { move: { matches: player } }

  - { on: [pull damper, open damper], if: not damper_open, say: "The chain rattles, and the chimney draws a long breath.", do: { set: { damper_open: true } } }
  - { on: [pull damper, close damper], if: fire, refuse: Not with the fire going. }
  - { on: [pull damper, close damper], if: damper_open, say: The damper clanks shut., do: { set: { damper_open: false } } }
  - { on: put bags oven, if: not laid_paper, say: You crumple the bags into the firebox., do: [{ set: { laid_paper: true } }, { move: { bags: nowhere } }] }
  - { on: put newspaper oven, if: not laid_paper, say: You crumple the Gazette into the firebox., do: [{ set: { laid_paper: true } }, { move: { newspaper: nowhere } }] }
  - { on: put faggot oven, say: The faggot goes in with an inch to spare., do: [{ set: { laid_wood: true } }, { move: { faggot: nowhere } }] }
  - { on: [burn oven, use matches oven], if: fire, refuse: It could hardly be more lit. }
  - { on: [burn oven, use matches oven], if: not has(matches), refuse: You have nothing to light it with. }
  - { on: [burn oven, use matches oven], if: not (laid_paper and laid_wood), refuse: It needs both paper and wood. }
  - { on: [burn oven, use matches oven], if: not damper_open, refuse: "A curl of smoke comes out at you, and the flame dies. There is no draught." }
  - id: lit
    on: [burn oven, use matches oven]
    say: The paper flinches, the twigs take, and a low note starts up in the chimney. Upstairs, a bed creaks as somebody lies back.
    do: [{ set: { fire: true } }, { score: 10 }]

  - { on: [put sack mixer, pour sack mixer], say: "You cut the string and scoop until the sack is empty and you are a ghost.", do: [{ set: { has_flour: true } }, { move: { sack: nowhere } }] }
  - { on: [pour water mixer, put water mixer], if: has(water) and not has_water, say: In it goes., do: [{ set: { has_water: true } }, { move: { water: nowhere } }] }
  - { on: pour tea mixer, refuse: This is no night for innovation. }
  - { on: [put salt mixer, pour salt mixer], say: "You add the salt, and hide the bag.", do: [{ set: { has_salt: true } }, { move: { salt: nowhere } }] }
  - { on: [put mother mixer, pour mother mixer], if: not has_mother, say: "You ladle out half, and leave half for the next ninety years.", do: { set: { has_mother: true } } }
  - { on: switch_on mixer, if: not power, refuse: Click. No electricity. }
  - { on: switch_on mixer, if: batch != none, refuse: It has done its part. }
  - { on: switch_on mixer, if: not all_in, refuse: "Something is missing. You had better look in the bowl." }
  - id: mixed
    on: switch_on mixer
    say: The iron arm goes round like a man putting on a coat. When the mess turns to silk you haul it out, and cut it in thirteen.
    do: [{ set: { batch: mixed } }, { move: { dough: table } }, { start: proving }, { score: 10 }]
  - { on: put dough oven, if: batch == mixed, refuse: You would be baking cobbles. It has to prove. }
  - { on: put dough oven, if: not has(peel), refuse: The oven is nine feet deep. You need the peel. }
  - on: put dough oven
    say: Shove, jerk, and draw back. By the thirteenth you are nearly good at it.
    do: [{ set: { batch: baking } }, { move: { dough: nowhere } }, { start: baking }]
  - { on: [open oven, use peel oven], if: batch == baking, refuse: '"*Leave it*," says the ceiling.' }
  - { on: [open oven, use peel oven], if: batch == ready and not (gloves is worn and has(peel)), refuse: "You want the peel in your hands, and gloves on them." }
  - id: drawn
    on: [open oven, use peel oven]
    if: batch == ready
    say: Out they come, brown as violins and all talking at once.
    do: [{ set: { batch: baked } }, { move: { bread: player } }, { score: 15 }]
  - { on: turn sign, if: bread not in window, refuse: Not with an empty window. }
  - { on: turn sign, if: shop_door is locked, refuse: "It would be a lie, with the door locked." }
  - id: opened
    on: turn sign
    do:
      - score: 10
      - win: >-
          The sky over the square has gone the colour of a dishcloth. Constable Amery is on the step, by coincidence. You
          carry the crust of the first loaf upstairs, and Mrs Pell smells it, presses it, and chews for a long time.
          "Tomorrow," she says, "come at one."
