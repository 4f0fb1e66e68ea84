format: 1
title: Line Clear
id: line-clear
tagline: The river is out, and the night mail does not know
intro: >-
  It has rained for nine days on the Ennis valley. At dusk the river came over the water meadows, and at eleven, from the
  window of Harrow Junction box, you heard something large and made of stone sit down in the dark.


  Then the block bells went dead. The night mail is somewhere north of you, coming on.
goal:
  - { if: not seen_gap, text: Find out what has happened to the viaduct. }
  - { if: not rescued, text: "Make the line safe, and see who is showing a light at Low Farm." }
  - { text: "Set the points for the quarry, put a red light on the signal and a detonator on the rail. Then wait in the box." }
start: box
carry: 6
player: { description: "Relief signalman, third week. Your mackintosh gave up on Tuesday." }

vars:
  seen_gap: false
  friends: false
  heel: true
  bailed: false
  ewes_moved: false
  persuaded: false
  rescued: false
  cleared: false
  points_set: false
  danger: false
  filled: false
  signal_lit: false
  det_laid: false

verbs:
  bail: [bail, bale, bail out]
  herd: [herd, round up, gather, fetch]
  lever: [prise, pry]
  row: [row]

regions:
  flood: [crossing, meadow, farmyard, knoll]
  railway: [box_foot, junction, cutting, viaduct, crossing]
  outdoors: [box_foot, junction, cutting, viaduct, crossing, meadow, farmyard, knoll, gantry]

conditions:
  safe_line: points_set and danger and signal_lit and det_laid

messages:
  swim: There are gates and drowned trees going by in that.
  listen: Water, at several distances.
  shout: The rain takes it out of your mouth.

rooms:
  box:
    name: Harrow Junction Box
    description: >-
      A glasshouse on stilts, smelling of coal and metal polish. Of the twelve levers in the frame only two matter tonight,
      the red and the black. The block instruments sit dumb on their shelf. Steps go down.
    scenery:
      instruments, bells, block, shelf: Every needle hangs at LINE CLEAR. It is what they say when they are dead.
      windows, window, glass: "{if rescued}Low Farm is dark now.{else}Out east, where there ought to be fields, one candle shows at Low Farm.{end}"
      stove: Your supper is on it, and has been since ten.
      frame: You hold the levers with a duster. It was the first thing they taught you.
    exits: { down: box_foot }
  box_foot:
    name: Foot of the Box
    description: >-
      Rods and wires come out from under the box and run off along the embankment, north to the junction and south to the
      viaduct. The lamp hut is west. A ramp drops east to the farm crossing, and the steps go up.
    scenery:
      rods, wires, rodding: They twitch in the wind like something dreaming.
      embankment, ramp: For the present, the only land in the parish.
    exits:
      up: box
      north: junction
      south: viaduct
      east: crossing
      west: { to: hut, door: hut_door }
  hut:
    name: Lamp Hut
    description: >-
      Corrugated iron, set well away from everything else in case it should explode. The rain on the roof is like applause.
      The door is east.
    scenery:
      roof, iron: It leaks in only one place, which is over you.
      wicks, rags: Graded by size. Your predecessor had few interests.
    exits: { east: { to: box_foot, door: hut_door } }
  viaduct:
    name: End of the Viaduct
    description: >-
      Ennis Viaduct has seven arches. You count them again, and it has four. The rails go on across the gap by themselves,
      with the sleepers hanging from them like teeth on a string. The box is back to the north.
    scenery:
      gap, arches, arch, viaduct: Sixty feet of air, where the mail is due to be doing fifty.
      rails, sleepers: They hum.
    exits:
      north: box_foot
      south: { else: "You put one foot on the first hanging sleeper, and it goes without you." }
  junction:
    name: The Junction
    description: >-
      Here the quarry branch leaves the main line and climbs away west, steep enough to stop anything. The cutting is
      north, and the box south.
    scenery:
      main line, branch, line: One bright pair of rails, and one rusty.
    exits: { south: box_foot, north: cutting, west: quarry }
  quarry:
    name: Quarry Siding
    description: >-
      The branch ends in two hundred yards of sand, under a wet grey cliff. An old brake van without wheels serves the gangers
      for a cabin; its door is to the north. The junction is east.
    scenery:
      sand, drag: Laid to catch runaway stone wagons. It has never been offered an express.
      cliff: Half of Birmingham's kerbs came out of it.
      van, cabin: Somebody has given it curtains.
    exits: { east: junction, north: van, in: van }
  van:
    name: Gangers' Van
    description: A bench, a calendar, and forty years of pipe smoke. The way out is south.
    scenery:
      calendar: Miss October is holding a spanner the wrong way round.
      curtains: They were flags.
      bench: Carved with the initials of men who were meant to be out in the rain.
    exits: { south: quarry, out: quarry }
  cutting:
    name: Harrow Cutting
    description: >-
      Rock walls, streaming. The line curves in from the north, and a driver gets his first sight of the home signal just
      here. A ladder goes up the post. The junction is south.
    scenery:
      walls, rock, ferns: Every crack has its own waterfall.
      ladder, post: Twenty-six rungs, twenty-five of them present.
    exits:
      south: junction
      up: gantry
      north: { else: "It is five miles to the next box. You would meet the mail about halfway." }
  gantry:
    name: Top of the Signal
    description: >-
      A platform the size of a tea tray, swaying. The arm is {if danger}level, with the red glass before the lamp{else}lowered,
      with the green glass before the lamp{end}. The ladder goes down.
    scenery:
      arm, glass, spectacle: Five feet long. From the box it looks like a matchstick.
    exits: { down: cutting }
  crossing:
    name: Farm Crossing
    description: >-
      The lane to Low Farm goes through a white gate and straight under water. The tops of the hedges mark its way east.
      The ramp climbs west to the box.
    scenery:
      gate: PENALTY FOR NOT SHUTTING, FORTY SHILLINGS.
      hedges, hedge, lane: Full of hay, and of small things sitting very still.
    exits:
      west: box_foot
      east: { to: meadow, if: inside(punt), else: It is over your head within ten yards. You need a boat. }
  meadow:
    name: Over Long Meadow
    description: >-
      You are afloat, six feet above the best grazing in the county. The farm is east and the railway west. To the north a
      knoll still shows its back.
    scenery:
      willows, trees, current: The willows are in up to their necks, and all pointing the same way.
    exits: { west: crossing, east: farmyard, north: knoll }
  knoll:
    name: Gallows Knoll
    description: >-
      A quarter-acre of wet turf, getting smaller. A stone causeway, just awash, runs off toward the high pasture; it would
      bear a sheep. Open water lies south.
    scenery:
      causeway, pasture: "Six inches under, and perfectly safe. Try telling them."
      turf, grass: Trodden to soup.
    exits:
      south: { to: meadow, if: inside(punt), else: Not without the punt. }
  farmyard:
    name: Low Farm Yard
    description: >-
      The yard is a harbour, knee deep, with a bucket-and-churn navy. The house is east and the barn south. The flood
      opens out to the west.
    scenery:
      churns, churn: They nudge one another and boom.
      house, farmhouse: "Long and low. It has been named with some accuracy."
    exits:
      west: { to: meadow, if: inside(punt), else: Not without the punt. }
      east: kitchen
      south: barn
  barn:
    name: Barn
    dark: true
    description: >-
      Black water slaps among the stalls. A row of hens looks down from the tie-beam like a bench of magistrates. The yard is north.
    scenery:
      hens, hen, beam: They have reached a verdict.
      stalls, stall: Empty. The cows went up the hill on Sunday, having more sense.
    exits: { north: farmyard }
  kitchen:
    name: Farm Kitchen
    description: >-
      The chairs are on the table and the rug is on the chairs. A loaf sails slowly round the room. Stairs go up beside the
      dresser, and the yard is west.
    scenery:
      chairs, table, rug: Stacked by someone who has done this before.
      loaf: On its third lap.
      marks, doorpost: "Pencilled up the doorpost: 1886, 1912, 1931. The water has just passed 1912."
    exits: { west: farmyard, up: attic }
  attic:
    name: Apple Loft
    description: >-
      Dry, astonishingly, and sweet with stored fruit. A candle stands in the gable window. The stairs go down.
    scenery:
      apples, fruit, apple: Each in its own twist of newspaper, not touching.
      candle, window: Not a distress signal, she would have you know.
    exits: { down: kitchen }

things:
  river: { in: flood, aka: [flood, water], traits: [scenery], description: "Brown, quick, and very quiet.", replies: { drink: You know what is upstream. } }
  rain: { in: outdoors, traits: [scenery], description: It has settled in. }
  red_lever: { name: red lever, in: box, traits: [scenery], description: "HOME SIGNAL. It stands at {if danger}danger{else}clear{end}." }
  black_lever: { name: black lever, in: box, traits: [scenery], description: "POINTS. They lie for the {if points_set}quarry{else}viaduct{end}." }
  rule_book:
    name: rule book
    in: box
    description: >-
      It falls open at Obstruction Danger. The signalman shall *set the road away from the obstruction*, and only then *place
      the signal at danger*, the levers being so interlocked; he shall *see that its lamp is burning*; and he shall *fix a detonator to the rail*.
      He shall remain calm.
  handlamp: { name: hand lamp, aka: [torch], in: box, traits: [light, switchable], description: "Electric, and the property of the Company." }
  locker: { in: box, traits: [fixed, container, openable], description: "It has the last man's name on it." }
  sandwich: { name: bacon sandwich, in: locker, traits: [edible], description: Your breakfast. }
  hut_key: { name: hut key, in: locker, description: It is tied to a block of wood too big for any pocket. }
  hut_door: { name: hut door, traits: [locked], key: hut_key, description: NO NAKED LIGHTS. }
  can: { name: can of paraffin, aka: [oil], in: hut, description: Half full. }
  bucket: { name: fire bucket, in: hut, traits: [container], description: It is hard to imagine a fire. }
  tin: { name: red tin, in: van, traits: [container, locked], key: tin_key, description: DETONATORS. KEY WITH GANGER. }
  tin_key: { name: small key, in: tapp }
  detonator: { in: tin, description: "Like a tin of boot polish, with two lead straps for the rail." }
  rail: { in: cutting, aka: [rails, track, line], traits: [scenery], description: "{if det_laid}The detonator sits on it like a limpet.{else}Wet and bright. It is not singing yet.{end}" }
  points:
    in: junction
    aka: [blades, stone, boulder]
    plural: true
    traits: [fixed]
    description: "{if cleared}The blades are free.{else}The flood has rolled a stone between the blades. It would take a bar, and a man who knew where to put it.{end}"
  signal_lamp:
    name: signal lamp
    in: gantry
    traits: [fixed]
    description: "{if signal_lit}It burns steadily.{else if filled}Full, but out.{else}Out, and bone dry: the only dry thing in the valley.{end}"
  punt:
    in: crossing
    aka: [boat]
    traits: [container, vehicle]
    travels: flood
    description: "An eel-catcher's punt, come from goodness knows where.{if not bailed} It is full to the thwarts.{end}"
  pole: { name: shunting pole, in: quarry, description: "Six feet of ash, with a curl of iron on the end." }
  crowbar: { aka: [bar], in: barn, appearance: A crowbar hangs on two nails above the water., description: "Stamped with the Company's initials, oddly enough." }
  dresser: { in: kitchen, traits: [scenery, surface], description: "The willow pattern has never looked so much at home. There is a jar on the top shelf." }
  jar: { name: toffee jar, in: kitchen, traits: [container, openable], description: It has a screw lid. }
  matches: { in: jar, plural: true, description: Dry! }
  ewes:
    in: knoll
    aka: [sheep, flock, ewe]
    plural: true
    traits: [fixed]
    appearance: Thirty ewes stand on the highest part, waiting to drown.
    description: They have considered the causeway, and do not care for it.
    replies: { "herd, push": They flow round you and re-form. It is a job for a professional. }
  dog:
    name: Fly
    aka: [dog, collie, sheepdog]
    proper: true
    pronoun: she
    in: farmyard
    traits: [character]
    follows: friends and heel
    appearance: A collie stands on the mounting block, shivering. Her collar says FLY.
    description: "{if friends}She watches you for instructions.{else}Thin, soaked, and not sure of you.{end}"
    replies: { "touch, rub": It is like stroking a mop. }
  tapp:
    name: Ganger Tapp
    aka: [ganger, man]
    proper: true
    pronoun: he
    in: van
    follows: rescued and not cleared
    description: He has walked this length for thirty-eight years, and tonight he has walked it twice. He keeps looking east.
    greeting:
      - { if: not rescued, text: '"My sister''s at Low Farm," he says, "and I can''t swim, and I can''t think. You fetch her off and I''m your man."' }
      - { text: '"Say the word, signalman."' }
    topics:
      sister, hester, farm: '"Hester won''t leave while there''s a beast on the place. There''s a punt fetched up at the crossing."'
      points, stone: '"I''d shift that with my bar. I lent Hester my bar. In 1946."'
      viaduct, bridge: '"I reported that pier in the spring. They sent me a form."'
      mail, train: '"She''s held at Corve for the slip, or she''d be here by now. They won''t hold her for ever."'
      detonators, detonator, tin, key:
        - { if: tin_key in tapp, text: 'He pats his pockets, looking east, and forgets what he is patting them for.' }
        - { text: '"On the rail in the cutting, and don''t stand by to watch."' }
  hester:
    name: Hester Tapp
    aka: [sister, woman, farmer]
    proper: true
    pronoun: she
    in: attic
    follows: persuaded and not rescued
    description: A small woman in a man's coat, tied with twine.
    conversation: hester_talk

timers:
  mail:
    turns: 8
    at:
      6: { say: "Far to the north, a whistle." }
      3: { say: The rails have begun to sing. }
      1: { say: A flat bang from the cutting; then a scream of brakes that goes on and on. }
      0:
        - win: >-
                She comes through the junction with fire streaming from every wheel, lurches, and takes the quarry road. Two hundred
                yards of sand go up in the air and come down again. In the quiet, a sorter lets down a window and asks if this is
                Shrewsbury. You open the train register, dip the pen, and write *Mail detained*.

conversations:
  hester_talk:
    say:
      - { if: rescued, text: '"Haven''t you a train to see to?"' }
      - { text: '{first}"If you''ve come about the eggs," she says, "it''s not a good time."{or}She folds her arms.{end}' }
    choices:
      - label: Ask her to come away
        if: not ewes_moved
        say: '"I''ve thirty ewes on the knoll, in lamb. When they go, I''ll go."'
        to: hester_talk
      - label: Ask about the dog
        say: '"Fly''ll work for anyone who feeds her. Tell her to herd the sheep, and then keep out of her road."'
        to: hester_talk
      - label: Ask about the crowbar
        say: '"In the barn. He never asked for it back, so I took it he was managing."'
        to: hester_talk
      - label: Tell her the ewes are safe
        id: told
        once: true
        if: ewes_moved
        say: '"All thirty?" She pockets one apple and stands up. "Well, what are we waiting for?"'
        do: [{ set: { persuaded: true } }, { score: 10 }]
      - { label: Say no more }

rules:
  - { on: put pole *, if: it != punt, refuse: It is six feet long. }
  - { on: eat sandwich, refuse: You have no stomach for it. Somebody else may. }
  - { on: drop *, if: at(barn), refuse: It would go straight under the water. }
  - { on: put * jar, if: it != matches, refuse: The neck is too narrow. }
  - { on: lock tin, refuse: This is no night to be locking up the detonators. }
  - { on: [drop pole, put pole *], if: at(flood) and not at(crossing) or at(kitchen) or at(attic), refuse: It is your only way home. You keep hold of it. }
  - { on: [pull red_lever, push red_lever], if: running(mail), refuse: The road is set and she is coming. You put your hands in your pockets. }
  - { after: any, if: at(viaduct) and not seen_gap, do: { set: { seen_gap: true } } }
  - { on: [pull black_lever, push black_lever], if: not cleared, refuse: "It comes an inch, and stops with a gritty feel. Something is in the points." }
  - { on: [pull black_lever, push black_lever], if: danger, refuse: The red lever has it locked. }
  - { on: [pull black_lever, push black_lever], if: points_set, say: The points go back for the viaduct., do: { set: { points_set: false } } }
  - { id: road, on: [pull black_lever, push black_lever], say: "You throw your weight back, and feel the blades go over for the quarry.", do: [{ set: { points_set: true } }, { score: 10 }] }
  - { on: [pull red_lever, push red_lever], if: danger, say: The signal drops to clear., do: { set: { danger: false } } }
  - { on: [pull red_lever, push red_lever], say: "A quarter-mile of wire sighs, and the signal goes to danger.", do: { set: { danger: true } } }

  - id: baled
    on: [bail punt, use bucket punt]
    if: has(bucket) and not bailed
    say: You return the river to the river, a bucket at a time, until the punt sits up.
    do: [{ set: { bailed: true } }, { score: 5 }]
  - { on: bail punt, if: not bailed, refuse: Not with your cap. }
  - { on: enter punt, if: not bailed, refuse: It is as wet inside as out. It needs bailing. }
  - { on: get out of punt, if: at(meadow), refuse: There is nothing to get out on to. }
  - { on: go east, if: at(crossing) and inside(punt) and not here(pole), refuse: With nothing to push with you would be in the Bristol Channel by breakfast. }
  - { on: row punt, refuse: Just say which way. }

  - id: fed
    on: give sandwich dog
    say: It goes in one movement. She looks at you, and you have been taken on.
    do: [{ set: { friends: true } }, { move: { sandwich: nowhere } }, { score: 5 }]
  - { on: "dog, any", if: not friends, refuse: She shows you one tooth. }
  - id: herded
    on: "dog, herd ewes"
    say: >-
      Fly pours herself along the ground. She does not bark; she merely puts it to them. One ewe tries the causeway, and then it
      was everybody's idea, and they go away over the water in single file like something from the Old Testament.
    do: [{ set: { ewes_moved: true } }, { move: { ewes: nowhere } }, { score: 15 }]
  - { on: "dog, wait", say: She drops as if shot., do: { set: { heel: false } } }
  - { on: "dog, follow", say: She is at your knee., do: { set: { heel: true } } }
  - { on: "dog, any", refuse: She tilts her head. It is not in her vocabulary. }

  - id: reunion
    after: any
    if: at(van) and here(hester) and not rescued
    say: >-
      "You're wet," says Tapp. "You've let that stove out," says Hester. He blows his nose at some length, hands you a small key,
      and puts on his hat.
    do: [{ set: { rescued: true } }, { move: { tin_key: player } }, { score: 15 }]
  - { on: [lever points, use crowbar points, take points, fix points], if: not cleared, refuse: "You heave till you see stars. It is a matter of knowing where, and Tapp knows." }
  - id: unjammed
    on: ["tapp, lever points", "tapp, fix points", "tapp, take points", "tapp, push points"]
    if: (here(crowbar) or crowbar in tapp) and not cleared
    say: He takes the bar, walks once round the stone, and leans on it as if it were a gate. The stone hops out.
    do: [{ set: { cleared: true } }, { move: { crowbar: nowhere } }, { score: 10 }]
  - { on: ["tapp, lever points", "tapp, fix points"], if: not cleared, refuse: '"Not without my bar."' }
  - { on: give crowbar tapp, say: '"She''s let it rust," he says, tenderly.', do: { move: { crowbar: tapp } } }

  - on: [fill signal_lamp, pour can signal_lamp, use can signal_lamp, put can signal_lamp]
    if: has(can) and not filled
    say: "With one arm through the ladder, you get most of it in."
    do: { set: { filled: true } }
  - { on: [burn signal_lamp, use matches signal_lamp], if: signal_lit, refuse: It is burning. }
  - { on: [burn signal_lamp, use matches signal_lamp], if: not filled, refuse: The wick is dry. }
  - { on: [burn signal_lamp, use matches signal_lamp], if: not has(matches), refuse: Your own matches turned to porridge hours ago. }
  - id: lamp_lit
    on: [burn signal_lamp, use matches signal_lamp]
    say: The fourth match lives. You shut the little door on it, and the rain lights up for fifty yards.
    do: [{ set: { signal_lit: true } }, { score: 10 }]
  - id: laid
    on: [put detonator rail, tie detonator rail, use detonator rail, fix detonator rail]
    say: You bend the lead straps round the head of the rail, very politely.
    do: [{ set: { det_laid: true } }, { move: { detonator: nowhere } }, { score: 10 }]
  - { on: attack detonator, refuse: You are fond of that hand. }
  - id: coming
    once: true
    after: any
    if: safe_line and at(box)
    say: That is everything in the book. There remains the part about keeping calm.
    do: [{ start: mail }, { score: 10 }]
