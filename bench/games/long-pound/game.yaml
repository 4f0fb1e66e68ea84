format: 1
title: A Piano for Summit
intro: >-
  Your aunt has hurt her back, so the narrowboat Patience, a horse called Bishop and one chapel piano
  are now your affair. Summit Basin is three locks east, and all of them uphill.
goal: Bring the boat and the piano to Summit Basin.
start: wharf

vars:
  pence: { start: 2, max: 4 }
  strength: { start: 0, max: 4 }
  friends: false
  hitched: false
  unchained: false
  cleared: false
  lifted: false
  level1: { start: high, one_of: [low, high] }
  level2: { start: low, one_of: [low, high] }
  level3: { start: high, one_of: [low, high] }

regions:
  canal: [wharf, willows, lock1, village_quay, lift_bridge, lock2, long_pound, cutting, lock3, basin]
  indoors: [office, shop, dairy, inn, cottage, chapel, loft]

verbs:
  hitch: [hitch, harness]
  unhitch: [unhitch]
  raise: [raise, wind up]
  lower: [lower, wind down]
  clear: [clear, hook]

rooms:
  wharf:
    name: Coal Wharf
    description: The canal and its towpath begin here and run east. The stable is north, and the wharf office south.
    exits: { north: stable, south: office, east: willows }
  stable:
    name: Stable
    description: Straw and leather. A ladder goes up, the orchard is north and the wharf south.
    exits: { south: wharf, up: loft, north: orchard }
  loft:
    name: Hayloft
    description: Nearly empty, like the firm's bank account.
    exits: { down: stable }
  orchard:
    name: Orchard
    description: One old tree leans over the wall. The stable is south.
    exits: { south: stable }
  office:
    name: Wharf Office
    description: Your aunt has chalked some advice on a slate. The wharf is north.
    scenery:
      slate, advice: >-
        BISHOP: bribe him, then HITCH him. A feed of oats is good for four stretches.
        LOCKS: RAISE the bottom paddle to empty, the top one to fill, and LOWER the other first.
        Gates open only on level water.
    exits: { north: wharf }
  willows:
    name: Willow Reach
    description: Branches trail in the water. The wharf is west, and Bottom Lock east.
    exits: { west: wharf, east: { to: lock1, if: not inside(boat) or bottom_gate1 is open, else: The bottom gate is shut. Go ahead on foot. } }
  lock1:
    name: Bottom Lock
    description: >-
      A plain brick chamber. The water is {level1}.
      The bottom gate is {if bottom_gate1 is open}open{else}shut{end} and its paddle {if bottom_paddle1 is on}up{else}down{end};
      the top gate is {if top_gate1 is open}open{else}shut{end} and its paddle {if top_paddle1 is on}up{else}down{end}.
    exits:
      west: { to: willows, if: not inside(boat) or bottom_gate1 is open, else: The bottom gate is shut. }
      east: { to: village_quay, if: not inside(boat) or top_gate1 is open, else: The top gate is shut. }
  lock2:
    name: Keeper's Lock
    description: >-
      Whitewash and geraniums. The cottage is north. The water is {level2}.
      The bottom gate is {if bottom_gate2 is open}open{else}shut{end} and its paddle {if bottom_paddle2 is on}up{else}down{end};
      the top gate is {if top_gate2 is open}open{else}shut{end} and its paddle {if top_paddle2 is on}up{else}down{end}.
    exits:
      west: { to: lift_bridge, if: not inside(boat) or bottom_gate2 is open, else: The bottom gate is shut. }
      east: { to: long_pound, if: not inside(boat) or top_gate2 is open, else: The top gate is shut. }
      north: cottage
  lock3:
    name: Top Lock
    description: >-
      Deep, green and dripping. The water is {level3}.
      The bottom gate is {if bottom_gate3 is open}open{else}shut{end} and its paddle {if bottom_paddle3 is on}up{else}down{end};
      the top gate is {if top_gate3 is open}open{else}shut{end} and its paddle {if top_paddle3 is on}up{else}down{end}.
    exits:
      west: { to: cutting, if: not inside(boat) or bottom_gate3 is open, else: The bottom gate is shut. }
      east: { to: basin, if: not inside(boat) or top_gate3 is open, else: The top gate is shut. }
  village_quay:
    name: Nether Sallow Quay
    description: Bottom Lock is west and a bridge east. The village green is north.
    exits:
      west: { to: lock1, if: not inside(boat) or top_gate1 is open, else: The top gate is shut. }
      east: lift_bridge
      north: green
  green:
    name: Village Green
    description: The corn shop is west, the dairy east, the inn north and the quay south.
    exits: { south: village_quay, west: shop, east: dairy, north: inn }
  shop:
    name: Corn Shop
    description: A card says BUY OATS, 2d. You have {pence}d. The green is east.
    exits: { east: green }
  dairy:
    name: Dairy
    description: A card says TURN THE CHURN, 1d A GO. The green is west.
    exits: { west: green }
  inn:
    name: The Navigation
    description: A low room with one high-backed settle. The green is south.
    exits: { south: green }
  lift_bridge:
    name: Lift Bridge
    description: "{if lifted}The bridge stands on end.{else}The bridge lies flat across the water. Its chain has been looped up out of reach.{end} The quay is west, a lock east and a meadow south."
    exits:
      west: village_quay
      south: meadow
      east: { to: lock2, if: not inside(boat) or (lifted and bottom_gate2 is open), else: "{if lifted}The bottom gate is shut.{else}The piano will not go under the bridge.{end}" }
  meadow:
    name: Water Meadow
    description: Thistles, and the ribs of an older boat. The bridge is north.
    exits: { north: lift_bridge }
  cottage:
    name: Lock Cottage
    description: Everything that can be polished has been. The lock is south.
    exits: { south: lock2 }
  long_pound:
    name: The Long Pound
    description: A mile of sky, lying down. The lock is west, a cutting east and a farm north.
    exits:
      west: { to: lock2, if: not inside(boat) or top_gate2 is open, else: The top gate is shut. }
      east: cutting
      north: farm
  farm:
    name: Hill Farm
    description: An honesty box says BUY OATS, 2d. You have {pence}d. The canal is south.
    exits: { south: long_pound }
  cutting:
    name: Fern Cutting
    description: Rock rises on both sides. The pound is west, and Top Lock east.
    exits:
      west: long_pound
      east: { to: lock3, if: not inside(boat) or bottom_gate3 is open, else: The bottom gate is shut. }
  basin:
    name: Summit Basin
    description: The end of the water. The chapel is north, and Top Lock west.
    exits: { west: lock3, north: chapel }
  chapel:
    name: Summit Chapel
    description: A choir stands round a piano-shaped gap, going slowly flat. The basin is south.
    exits: { south: basin }

kinds:
  gate: { traits: [scenery, openable] }
  paddle: { traits: [scenery, switchable], description: Raise it or lower it with a windlass. }

things:
  boat: { name: narrowboat, aka: [boat, patience], in: wharf, traits: [container, vehicle], travels: canal, description: Seventy feet of roses and castles. }
  piano: { in: boat, traits: [fixed], replies: { play: A moorhen leaves. } }
  horse:
    name: Bishop
    aka: [horse]
    proper: true
    pronoun: he
    traits: [character]
    in: stable
    follows: friends and not hitched and not at(indoors) or hitched and inside(boat)
    description: "{if not friends}He is looking toward the orchard.{else if strength == 0}He is too hungry to pull.{else}He is good for {strength} more stretches.{end}"
  tree: { in: orchard, traits: [scenery], description: One apple hangs high up. It might be shaken down. }
  apple: {}
  towline: { aka: [rope, line], in: loft }
  oats: { name: feed of oats, aka: [oat], in: loft }
  bin: { name: oat bin, aka: [oats], in: [shop, farm], traits: [scenery], description: Twopence a feed. }
  windlass: { in: office, description: An iron crank for paddles. }
  churn: { in: dairy, traits: [scenery] }
  settle: { in: inn, traits: [scenery, enterable], description: It has a gap at the back that things slide down. }
  spectacles: { aka: [glasses], plural: true, in: settle_gap }
  settle_gap: {}
  boathook: { aka: [pole], in: meadow }
  bridge: { aka: [chain], in: lift_bridge, traits: [scenery], description: Pulling the chain would lift it. }
  branch: { in: lock3, traits: [fixed], appearance: "A branch is wedged in the bottom paddle, a pole's length down." }
  keeper: { name: lock-keeper, aka: [keeper], in: cottage, pronoun: he, conversation: keeper }
  bottom_gate1: { kind: gate, name: bottom gate, in: lock1 }
  bottom_paddle1: { kind: paddle, name: bottom paddle, in: lock1 }
  top_gate1: { kind: gate, name: top gate, in: lock1 }
  top_paddle1: { kind: paddle, name: top paddle, in: lock1, traits: [on] }
  bottom_gate2: { kind: gate, name: bottom gate, in: lock2 }
  bottom_paddle2: { kind: paddle, name: bottom paddle, in: lock2 }
  top_gate2: { kind: gate, name: top gate, in: lock2 }
  top_paddle2: { kind: paddle, name: top paddle, in: lock2 }
  bottom_gate3: { kind: gate, name: bottom gate, in: lock3 }
  bottom_paddle3: { kind: paddle, name: bottom paddle, in: lock3 }
  top_gate3: { kind: gate, name: top gate, in: lock3 }
  top_paddle3: { kind: paddle, name: top paddle, in: lock3 }

conversations:
  keeper:
    say: '{first}"Who is that?" he asks the hatstand.{or}"Anything more?"{end}'
    choices:
      - { label: Ask him to unchain the lock, id: asked, once: true, say: '"Not until you are written in the book, and I cannot see the book."', to: keeper }
      - { label: Ask where he last had his spectacles, id: where, after: asked, if: not done(returned), say: '"At a temperance meeting. Sitting down. Near the bar."', to: keeper }
      - { label: Hand over the spectacles, id: returned, once: true, if: has(spectacles), say: '"Oh. You are not your aunt."', do: { move: { spectacles: nowhere } }, to: keeper }
      - { label: Be written in the book, after: returned, if: not unchained, to: book }
      - { label: Ask about Top Lock, say: '"Full of tree since the gale. Take a pole."', to: keeper }
      - { label: Say good day }
  book:
    say: '"Cargo? Musical instruments are five shillings. Furniture goes free."'
    choices:
      - { label: A piano, say: '"Five shillings." You have {pence}d. "Think again," he says kindly.', to: book }
      - { label: Coal, say: '"I have my spectacles on now, you know."', to: book }
      - { label: A sideboard with teeth, say: '"Furniture." He goes out, and comes back with the chain.', do: { set: { unchained: true } } }
      - { label: Come back later }

rules:
  - { on: [shake tree, push tree], id: shaken, once: true, say: The apple thumps down., do: { move: { apple: here } } }
  - { on: eat apple, refuse: Bishop would smell it on you. }
  - { on: give apple horse, say: Bishop accepts the offering. He will follow you now., do: [{ move: { apple: nowhere } }, { set: { friends: true } }] }
  - { on: [give oats horse, feed horse], if: strength > 1, refuse: He is not hungry yet. }
  - { on: [give oats horse, feed horse], if: has(oats), say: He eats to the bottom of the bag., do: [{ move: { oats: nowhere } }, { set: { strength: 4 } }] }
  - { on: [buy bin, buy oats], if: oats not in nowhere, refuse: You have a feed somewhere already. }
  - { on: buy bin, if: pence < 2, refuse: You need twopence. The dairy pays for churning. }
  - { on: buy bin, say: You buy a feed of oats., do: [{ add: { pence: -2 } }, { move: { oats: player } }] }
  - { on: turn churn, if: pence == 4, refuse: The dairy has run out of cream for now. }
  - { on: turn churn, say: Your arm aches. A penny., do: { add: { pence: 1 } } }
  - { on: search settle, if: spectacles in settle_gap, say: You fish out a pair of spectacles., do: { move: { spectacles: player } } }
  - { on: give spectacles keeper, do: { talk: keeper } }

  - { on: [hitch horse, hitch horse boat, tie towline horse, tie horse boat], if: hitched, refuse: He is hitched already. }
  - on: [hitch horse, hitch horse boat, tie towline horse, tie horse boat]
    if: friends and here(boat) and has(towline)
    say: You run the line from Bishop to the boat.
    do: [{ set: { hitched: true } }, { move: { towline: nowhere } }]
  - { on: [hitch horse, hitch horse boat, tie towline horse, tie horse boat], refuse: "You need a willing horse, a towline and the boat, all in one place." }
  - { on: [unhitch horse, untie horse], if: hitched, say: You coil the line., do: [{ set: { hitched: false } }, { move: { towline: player } }] }
  - { on: [go east, go west], if: inside(boat) and not hitched, refuse: The boat goes nowhere without a horse on the line. }
  - { on: [go east, go west], if: inside(boat) and strength == 0, refuse: Bishop will not stir until he is fed. }
  - { after: [go east, go west], if: inside(boat), do: [{ add: { strength: -1 } }, { if: strength == 0, then: { say: Bishop's stomach rumbles. } }] }

  - { on: [pull bridge, raise bridge, use boathook bridge], if: lifted, refuse: It is up already. }
  - { on: [pull bridge, raise bridge, use boathook bridge], if: has(boathook), say: You hook the chain down and hang on it. The bridge rises., do: { set: { lifted: true } } }
  - { on: [pull bridge, raise bridge], refuse: The chain is out of reach. }
  - { on: [clear branch, pull branch, take branch, use boathook branch], if: has(boathook), say: The branch comes free and sails off., do: [{ set: { cleared: true } }, { move: { branch: nowhere } }] }
  - { on: [clear branch, pull branch, take branch], refuse: Your arm is too short. }

  - { on: [switch on paddle, switch off paddle, use paddle], refuse: Paddles are raised and lowered. }
  - { on: [raise paddle, lower paddle, open gate, close gate], if: inside(boat), refuse: Step ashore first. }
  - { on: [raise paddle, lower paddle], if: not has(windlass), refuse: You need a windlass. }
  - { on: [raise paddle, open gate], if: at(lock2) and not unchained, refuse: The gear is chained. See the keeper. }
  - { on: raise bottom_paddle3, if: not cleared, refuse: The branch has it jammed. }
  - { on: raise paddle, if: it is on, refuse: It is up already. }
  - { on: lower paddle, if: it is not on, refuse: It is down already. }
  - { on: lower paddle, say: The paddle rattles down., do: { unmark: { it: on } } }

  - { on: raise bottom_paddle1, if: top_gate1 is open or top_paddle1 is on, refuse: "Shut the top gate and lower its paddle first, or you will drain the canal." }
  - { on: raise top_paddle1, if: bottom_gate1 is open or bottom_paddle1 is on, refuse: "Shut the bottom gate and lower its paddle first, or you will drain the canal." }
  - { on: raise bottom_paddle1, say: "{if level1 == high}The lock empties with a roar.{else}The paddle goes up.{end}", do: [{ mark: { bottom_paddle1: on } }, { set: { level1: low } }] }
  - { on: raise top_paddle1, say: "{if level1 == low}The lock boils and fills.{else}The paddle goes up.{end}", do: [{ mark: { top_paddle1: on } }, { set: { level1: high } }] }
  - { on: open bottom_gate1, if: level1 == high, refuse: A lockful of water holds it shut. }
  - { on: open top_gate1, if: level1 == low, refuse: The water above holds it shut. }

  - { on: raise bottom_paddle2, if: top_gate2 is open or top_paddle2 is on, refuse: "Shut the top gate and lower its paddle first, or you will drain the canal." }
  - { on: raise top_paddle2, if: bottom_gate2 is open or bottom_paddle2 is on, refuse: "Shut the bottom gate and lower its paddle first, or you will drain the canal." }
  - { on: raise bottom_paddle2, say: "{if level2 == high}The lock empties with a roar.{else}The paddle goes up.{end}", do: [{ mark: { bottom_paddle2: on } }, { set: { level2: low } }] }
  - { on: raise top_paddle2, say: "{if level2 == low}The lock boils and fills.{else}The paddle goes up.{end}", do: [{ mark: { top_paddle2: on } }, { set: { level2: high } }] }
  - { on: open bottom_gate2, if: level2 == high, refuse: A lockful of water holds it shut. }
  - { on: open top_gate2, if: level2 == low, refuse: The water above holds it shut. }

  - { on: raise bottom_paddle3, if: top_gate3 is open or top_paddle3 is on, refuse: "Shut the top gate and lower its paddle first, or you will drain the canal." }
  - { on: raise top_paddle3, if: bottom_gate3 is open or bottom_paddle3 is on, refuse: "Shut the bottom gate and lower its paddle first, or you will drain the canal." }
  - { on: raise bottom_paddle3, say: "{if level3 == high}The lock empties with a roar.{else}The paddle goes up.{end}", do: [{ mark: { bottom_paddle3: on } }, { set: { level3: low } }] }
  - { on: raise top_paddle3, say: "{if level3 == low}The lock boils and fills.{else}The paddle goes up.{end}", do: [{ mark: { top_paddle3: on } }, { set: { level3: high } }] }
  - { on: open bottom_gate3, if: level3 == high, refuse: A lockful of water holds it shut. }
  - { on: open top_gate3, if: level3 == low, refuse: The water above holds it shut. }

  - { after: any, if: boat in basin, do: { win: "The choir carries the piano ashore. It is a semitone flat, and so at last they are all in tune." } }
