format: 1
title: Goosemas Fair
intro: Gran's sow Duchess has bolted, on the one day of the year when there is a cup to be won.
goal: Find Duchess, get her washed, ribboned and entered, and show her to the judge.
start: town_gate
vars:
  sacks: { start: 4, max: 4 }
  pence: { start: 3, max: 9 }
  hour: { start: trading, one_of: [trading, judging] }
  knows_pound: false
  knows_knack: false
  released: false
  haltered: false
  washed: false
  ribboned: false
  entered: false
  bell_fixed: false
player: { description: "You have {pence}d." }
regions:
  indoors: [inn, bakery, drapery, town_hall, church, belfry, crypt, tent, mill, smithy]
verbs:
  wash: [wash, scrub]
rooms:
  town_gate: { name: Town Gate, description: Carts queue under the arch. The town is north and an orchard west., exits: { north: high_street, west: orchard } }
  orchard: { name: Orchard, description: Windfalls hide in the grass. The gate is east., exits: { east: town_gate } }
  high_street: { name: High Street, description: "The baker is west, the draper east, the market north and the gate south.", exits: { south: town_gate, west: bakery, east: drapery, north: market } }
  bakery: { name: Bakery, description: Gingerbread is a penny. The street is east., exits: { east: high_street } }
  drapery: { name: Draper's, description: Ribbon is twopence. The street is west., exits: { west: high_street } }
  market: { name: Market Cross, description: "Ways lead north to the church, east to the fair, west to Mill Lane, northeast to the hall, northwest to the inn, and south.", exits: { south: high_street, north: churchyard, east: fairground, west: mill_lane, northeast: town_hall, northwest: inn } }
  town_hall: { name: Town Hall, description: Entries are threepence. The market is southwest., exits: { southwest: market } }
  inn: { name: The Goose, description: Elbows everywhere. The yard is north and the market southeast., exits: { southeast: market, north: inn_yard } }
  inn_yard: { name: Inn Yard, description: The stable is west and the inn south., exits: { south: inn, west: stable } }
  stable: { name: Stable, description: A chest stands under the hay rack. The yard is east., exits: { east: inn_yard } }
  churchyard: { name: Churchyard, description: The church is north and the market south., exits: { south: market, north: church } }
  church: { name: Church, description: Marrows line the aisle. Steps go up and down; the door is south., exits: { south: churchyard, up: belfry, down: crypt } }
  belfry: { name: Belfry, description: The fair bell hangs over the steps down., exits: { down: church } }
  crypt: { name: Crypt, dark: true, description: Old aldermen and broken chairs. Steps go up., exits: { up: church } }
  mill_lane: { name: Mill Lane, description: "The smithy is north, the bridge west, Pound Lane south and the market east.", exits: { east: market, north: smithy, west: bridge, south: pound_lane } }
  smithy: { name: Smithy, description: The forge is banked for the holiday. The lane is south., exits: { south: mill_lane } }
  bridge: { name: Bridge, description: "The mill is west, the lane east and the washing steps down.", exits: { east: mill_lane, west: mill, down: steps } }
  mill: { name: Mill, description: A sack hoist stands idle. The bridge is east., exits: { east: bridge } }
  steps: { name: Washing Steps, description: The river slides by. The bridge is up., exits: { up: bridge } }
  pound_lane: { name: Pound Lane, description: The parish pound is south and Mill Lane north., exits: { north: mill_lane, south: { to: pound, if: released, else: The pinder bars the way. } } }
  pound: { name: Pound, description: Four walls and a great deal of mud. The gate is north., exits: { north: pound_lane } }
  fairground: { name: Fairground, description: "The shy is north, a striped tent south, the pens east and the market west.", exits: { west: market, north: shy, south: tent, east: pens } }
  shy: { name: Coconut Shy, description: A penny a throw. The fair is south., exits: { south: fairground } }
  tent: { name: Fortune Tent, description: Incense and damp canvas. The fair is north., exits: { north: fairground } }
  pens: { name: Pens, description: Rival pigs look you over. The ring is east and the fair west., exits: { west: fairground, east: { to: show_ring, if: entered, else: Exhibitors only. } } }
  show_ring: { name: Show Ring, description: "Sawdust and ropes. {if hour == judging}Judging is under way.{else}Judging waits for the bell.{end} The pens are west.", exits: { west: pens } }
things:
  grass: { in: orchard, aka: [windfalls], traits: [scenery], description: Worth a search. }
  apple: { traits: [edible] }
  baker: { in: bakery, pronoun: she, traits: [character], greeting: '"Pay me a penny and it is yours."' }
  gingerbread: { article: some, traits: [edible] }
  draper: { in: drapery, pronoun: he, traits: [character], greeting: '"Twopence the ribbon, if you care to pay."' }
  ribbon: {}
  clerk: { in: town_hall, pronoun: he, traits: [character], greeting: '"Threepence, and the pedigree."' }
  pedigree: { in: player }
  urchin: { pronoun: she, traits: [character], in: market, greeting: '"I know where your pig is. I like gingerbread."' }
  goose: { in: fairground, traits: [character], wanders: [fairground, pens], every: 3, greeting: It hisses. }
  ostler: { in: inn_yard, pronoun: he, traits: [character], greeting: '"A halter is in the chest. The key is yours for a coconut."' }
  chest_key: { in: ostler }
  chest: { in: stable, traits: [fixed, container, openable, locked], key: chest_key }
  halter: { in: chest }
  lantern: { in: smithy, traits: [light] }
  clapper: { in: crypt }
  bell: { in: belfry, traits: [scenery], description: "{if bell_fixed}Ready to ring.{else}It has no clapper.{end}" }
  hat: { name: beadle's hat, in: belfry }
  beadle: { pronoun: he, traits: [character], route: [churchyard, market, fairground, market], every: 4, greeting: '"Twopence for whoever finds my hat."' }
  miller: { in: mill, pronoun: he, traits: [character], greeting: '"My lad is at the fair. Twopence a sack if you will pull the hoist."' }
  hoist: { in: mill, traits: [scenery] }
  soap: { in: inn, article: some }
  pinder: { in: pound_lane, pronoun: he, traits: [character], conversation: pinder_talk }
  duchess: { name: Duchess, proper: true, aka: [pig, sow], pronoun: she, in: pound, traits: [character], follows: haltered and not at(indoors) }
  showman: { in: shy, pronoun: he, traits: [character], greeting: '"Pay a penny, have a throw."' }
  coconut: { in: showman }
  seer: { name: fortune teller, in: tent, pronoun: she, traits: [character], conversation: fortune }
  judge: { in: show_ring, pronoun: she, traits: [character] }
conversations:
  fortune:
    say: '"A penny a question."'
    choices:
      - { label: Ask about coconuts, if: pence >= 1, else: You have no penny., say: '"The left one is not nailed down."', do: [{ add: { pence: -1 } }, { set: { knows_knack: true } }] }
      - { label: Ask about love, if: pence >= 1, else: You have no penny., say: '"I see someone stout and pink."', do: { add: { pence: -1 } } }
      - { label: Leave }
  pinder_talk:
    say: '"I do not say what I have in here, nor what I have not."'
    choices:
      - { label: Claim Duchess and pay the fine, if: knows_pound and not released and pence >= 2, else: "You must know she is here, and owe and have twopence.", say: He stands aside., do: [{ add: { pence: -2 } }, { set: { released: true } }] }
      - { label: Leave }
timers:
  session:
    turns: 9
    at: { 0: [{ set: { hour: trading } }, { say: A horn sounds. The judge has broken off until the next bell. }] }
rules:
  - { on: search grass, if: apple in nowhere, say: You find a sound apple., do: { move: { apple: player } } }
  - { on: pull hoist, if: pence <= 7 and sacks > 0, say: Up goes a sack. The miller pays twopence., do: { add: { pence: 2, sacks: -1 } } }
  - { on: pull hoist, refuse: '{if sacks > 0}"Go and spend some first."{else}"That was the last sack."{end}' }
  - { on: give hat beadle, say: He pays twopence and looks a foot taller., do: [{ move: { hat: nowhere } }, { add: { pence: 2 } }] }
  - { on: pay baker, if: pence >= 1 and gingerbread in nowhere, say: She wraps a slab., do: [{ add: { pence: -1 } }, { move: { gingerbread: player } }] }
  - { on: give gingerbread urchin, say: '"Pinder has her. She ate the mayor''s dahlias."', do: [{ move: { gingerbread: nowhere } }, { set: { knows_pound: true } }] }
  - { on: pay draper, if: pence >= 2 and ribbon in nowhere and not ribboned, say: He cuts a yard of blue., do: [{ add: { pence: -2 } }, { move: { ribbon: player } }] }
  - { on: pay clerk, if: pence >= 3 and has(pedigree) and not entered, say: Duchess is number nine., do: [{ add: { pence: -3 } }, { set: { entered: true } }, { move: { pedigree: nowhere } }] }
  - { on: pay showman, if: pence >= 1 and knows_knack and coconut in showman, say: You aim left. Down it comes., do: [{ add: { pence: -1 } }, { move: { coconut: player } }] }
  - { on: pay showman, if: pence >= 1, say: Your ball bounces off., do: { add: { pence: -1 } } }
  - { on: pay *, refuse: "No sale. You have {pence}d." }
  - { on: give coconut ostler, say: He hands you the key., do: [{ move: { coconut: nowhere } }, { move: { chest_key: player } }] }
  - { on: [close chest, lock chest], refuse: The hinge has stuck. }
  - { on: give apple duchess, if: has(halter), say: You slip the halter on while she chews., do: [{ move: { apple: nowhere } }, { move: { halter: nowhere } }, { set: { haltered: true } }] }
  - { on: give apple duchess, say: It is gone in one bite., do: { move: { apple: nowhere } } }
  - { on: wash duchess, if: at(steps) and has(soap), say: She turns out to be pink., do: { set: { washed: true } } }
  - { on: wash duchess, refuse: You need soap and a river. }
  - { on: [tie ribbon duchess, put ribbon duchess], if: washed, say: It suits her., do: [{ move: { ribbon: nowhere } }, { set: { ribboned: true } }] }
  - { after: any, if: washed and duchess in pound, say: Duchess has a good roll in the mud., do: { set: { washed: false } } }
  - { on: [fix bell, put clapper bell], if: has(clapper), say: You hang the clapper., do: [{ move: { clapper: nowhere } }, { set: { bell_fixed: true } }] }
  - { on: ring bell, if: bell_fixed, say: The bell calls the judge to her work., do: [{ set: { hour: judging } }, { start: session }] }
  - { on: [show duchess judge, talk judge], if: here(duchess) and washed and ribboned and hour == judging, do: { win: Best in show. Duchess eats the rosette. } }
  - { on: [show duchess judge, talk judge], refuse: '"A clean pig, in a ribbon, after the bell."' }
