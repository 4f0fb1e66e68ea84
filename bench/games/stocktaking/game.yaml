format: 1
title: Closed for Stocktaking
intro: >-
  You only meant to test the mattress. Now it is midnight, Pargeter's is shut for the annual count,
  there is a stock label on your ankle, and somebody has inventoried your bag.
goal:
  - { if: not has(bag), text: Find your bag. Your house keys are in it. }
  - { text: Get your bag out past the staff lodge. }
start: beds
carry: 4
player: { description: "{if disguised}Every inch a stocktaker.{else}Obviously a customer.{end}" }

vars:
  floor: { start: second, one_of: [basement, ground, first, second, third] }
  credit: { start: 0, max: 3 }
  mattress_searched: false
  fished: false
  fed: false
  stamped: false

conditions:
  disguised: coat is worn and badge is worn and has(clipboard)

regions:
  dark_stock: [stockroom, high_racks]

verbs:
  stamp: [stamp]
  fish: [fish, scoop]

rooms:
  lift:
    name: Lift
    description: >-
      Walnut and brass. There are five buttons (basement, ground, first, second, third), and a keyhole
      beside the lowest. The needle points to {floor}. The way out is south.
    scenery:
      needle: It points to {floor}.
  second_lobby:
    name: Second Floor Landing
    description: The lift is north. Beds are west, Toys east and the Palm Cafe south.
    exits: { north: lift, west: beds, east: toys, south: cafe }
  beds:
    name: Beds
    description: Thirty beds, one of them warm. The landing is east and Lighting is south.
    exits: { east: second_lobby, south: lighting }
  lighting:
    name: Lighting
    description: Two hundred lamps, all off. Beds are north and the cafe is east.
    scenery: { "lamps, lamp": "Counted, and unplugged." }
    exits: { north: beds, east: cafe }
  toys:
    name: Toys
    description: The bears have been lined up in tens. The landing is west.
    scenery: { "bears, bear": They are taking it well. }
    exits: { west: second_lobby }
  cafe:
    name: Palm Cafe
    description: The chairs are on the tables. A vending machine hums. The landing is north, and Lighting west.
    exits: { north: second_lobby, west: lighting }
  first_lobby:
    name: First Floor Landing
    description: The lift is north, Menswear west and Ladies' Fashions east.
    exits: { north: lift, west: menswear, east: fashions }
  menswear:
    name: Menswear
    description: A dummy models the dignity of labour. The landing is east, and the fitting rooms south.
    exits: { east: first_lobby, south: fitting }
  fitting:
    name: Fitting Rooms
    description: Mirrors, and a bench where trousers are turned upside down. Menswear is north and Shoes east.
    exits: { north: menswear, east: shoes }
  shoes:
    name: Shoes
    description: The left ones have been counted. The fitting rooms are west, and Fashions north.
    exits: { west: fitting, north: fashions }
  fashions:
    name: Ladies' Fashions
    description: Next spring waits under dust sheets. The landing is west, and Shoes south.
    exits: { west: first_lobby, south: shoes }
  ground_lobby:
    name: Ground Floor Landing
    description: The lift is north. Southward lies Perfumery, and the guard's round.
    exits: { north: lift, south: perfumery }
  perfumery:
    name: Perfumery
    description: The air could be sliced. The landing is north, Stationery east and the Fountain Court south.
    exits: { north: ground_lobby, east: stationery, south: court }
  stationery:
    name: Stationery
    description: Everything is at right angles. Perfumery is west, and the Food Hall south.
    exits: { west: perfumery, south: food_hall }
  food_hall:
    name: Food Hall
    description: Bare marble. Stationery is north and the court west. To the east is a passage marked STAFF.
    exits:
      north: stationery
      west: court
      east: { to: lodge, if: disguised, else: "The porter is along there, and you do not look like staff." }
  court:
    name: Fountain Court
    description: A fountain stands idle behind railings. Perfumery is north, the Food Hall east and the main entrance south.
    exits: { north: perfumery, east: food_hall, south: entrance }
  entrance:
    name: Main Entrance
    description: A deep doorway where the guard never comes. The revolving door is chained. The court is north.
    exits: { north: court, south: { else: "Chained, and the chain has been counted." } }
  lodge:
    name: Staff Lodge
    description: The street door is east, beyond the porter's hatch. The Food Hall is west.
    exits:
      west: food_hall
      east: { to: street, if: has(bag) and has(chit) and stamped, else: '{if not has(bag)}Not without your bag.{else}"Nothing leaves without a stamped chit," says the porter.{end}' }
  street:
    name: Corporation Street
    description: Rain, and nobody counting it.
  third_lobby:
    name: Third Floor Landing
    description: The carpet stops here. The lift is north, the locker room west and Accounts east.
    exits:
      north: lift
      west: lockers
      east: { to: accounts, if: disguised, else: '"Stocktakers only!" calls a voice. "Coat, badge and clipboard!"' }
  lockers:
    name: Locker Room
    description: One locker has a dial. There is a notice on the wall. The landing is east.
    scenery:
      notice: "TEMPS: your badge is in the locker. The number is the year we were founded, which you walk over every day."
    exits: { east: third_lobby }
  accounts:
    name: Accounts
    description: Ledgers to the ceiling. The landing is west, and the manager's office north.
    exits: { west: third_lobby, north: { to: office, door: office_door } }
  office:
    name: Manager's Office
    description: A desk the size of a double bed. Accounts is south.
    scenery: { desk: Nothing has ever been done on it. }
    exits: { south: { to: accounts, door: office_door } }
  basement_lobby:
    name: Basement Landing
    description: Pipes knock. The lift is north, Hardware west and the stockroom south.
    exits: { north: lift, west: hardware, south: stockroom }
  hardware:
    name: Hardware
    description: Somebody has got as far as nail 11,204. The landing is east.
    exits: { east: basement_lobby }
  stockroom:
    name: Stockroom
    dark: true
    description: Aisles of cartons. An overall hangs on a nail. The landing is north, and the high racks east.
    exits: { north: basement_lobby, east: high_racks }
  high_racks:
    name: High Racks
    dark: true
    description: The shelves climb out of the torchlight. The way back is west.
    exits: { west: stockroom }

kinds:
  coin: { aka: [change, money], description: Twenty pence. }
  button: { in: lift, traits: [scenery] }

things:
  b_button: { kind: button, name: basement button, aka: [b] }
  g_button: { kind: button, name: ground button }
  first_button: { kind: button, name: first button, aka: ["1"] }
  second_button: { kind: button, name: second button, aka: ["2"] }
  third_button: { kind: button, name: third button, aka: ["3"] }
  keyhole: { in: lift, traits: [scenery], description: For the goods key. }
  mattress: { in: beds, aka: [bed], traits: [scenery, enterable], description: "Lovely, but for one small hard lump underneath." }
  warm_coin: { kind: coin }
  dusty_coin: { kind: coin, in: bench }
  wet_coin: { kind: coin }
  bench: { in: fitting, traits: [scenery], description: Things roll under it. }
  fountain: { in: court, aka: [water, railings, wish], traits: [scenery], description: "{if fished}Only water.{else}One coin lies in it, well beyond arm's reach.{end}" }
  mosaic: { in: entrance, aka: [floor], traits: [fixed], appearance: There is a mosaic underfoot., description: "PARGETER & DAUGHTERS, EST. 1887." }
  net: { name: shrimping net, in: toys }
  robot: { name: tin robot, in: toys, traits: [container, openable], description: There is a hatch in its back. }
  battery: { in: robot }
  torch: { in: lighting, traits: [light, switchable, container], description: "{if battery in torch}Ready for use.{else}Battery not included.{end}" }
  machine: { name: vending machine, aka: [slot], in: cafe, traits: [scenery], description: "One bar of toffee is left, at three coins. It has had {credit}." }
  toffee: { article: some, aka: [bar], traits: [edible] }
  dummy: { in: menswear, traits: [scenery, surface] }
  coat: { name: brown coat, in: dummy, traits: [wearable], description: Just what the stocktakers wear. }
  hat: { name: wedding hat, in: fashions, traits: [wearable], description: Visible from other floors. }
  slippers: { in: shoes, plural: true, traits: [wearable], description: Felt soles. Quite silent. }
  clipboard: { in: stationery, description: It confers authority. }
  locker: { in: lockers, aka: [dial], traits: [scenery, container, locked], description: "Four digits, as in `set locker to 1234`." }
  badge: { in: locker, traits: [wearable], description: TEMPORARY PERSON. }
  goods_key: {}
  office_key: { in: overall }
  overall: { in: stockroom, traits: [scenery], description: One pocket sags. }
  office_door: { traits: [locked], key: office_key }
  rubber_stamp: { in: office, description: NOT STOCK. }
  chit: { description: "A pass for one bag. {if stamped}It is stamped.{else}It wants the manager's stamp.{end}" }
  steps: { name: wheeled steps, aka: [ladder], plural: true, in: hardware, traits: [pushable, enterable] }
  shelf: { name: top shelf, aka: [shelves], in: high_racks, traits: [fixed, surface] }
  bag: { in: shelf, description: "Labelled BAG, SHOP-SOILED, 1." }
  guard:
    name: security guard
    pronoun: he
    route: [perfumery, stationery, food_hall, court]
    every: 2
    greeting: '"Evening. Lost count?"'
  clerk:
    name: Miss Oddy
    aka: [clerk]
    proper: true
    pronoun: she
    in: accounts
    greeting: '{if fed}She nods, with her teeth stuck together.{else}"No supper, and no change for the machine. I do no favours until I have had toffee."{end}'
    topics:
      bag: '"Basement, high racks. It will need a stamped chit."'
      office, stamp, manager: '"The storeman had the office key last. He leaves everything in his overall."'
  porter: { in: lodge, pronoun: he, greeting: '"Bags out need a chit. Chits need a stamp."' }

rules:
  - { on: [go south, go out], if: at(lift) and floor == basement, do: { move: { player: basement_lobby } } }
  - { on: [go south, go out], if: at(lift) and floor == ground, do: { move: { player: ground_lobby } } }
  - { on: [go south, go out], if: at(lift) and floor == first, do: { move: { player: first_lobby } } }
  - { on: [go south, go out], if: at(lift) and floor == second, do: { move: { player: second_lobby } } }
  - { on: [go south, go out], if: at(lift) and floor == third, do: { move: { player: third_lobby } } }
  - { after: any, if: at(second_lobby), do: { set: { floor: second } } }
  - { on: push b_button, if: goods_key in keyhole, say: The lift sinks to the basement., do: { set: { floor: basement } } }
  - { on: push b_button, refuse: It will not go in while the keyhole is empty. }
  - { on: push g_button, say: '"Ground floor," says the lift.', do: { set: { floor: ground } } }
  - { on: push first_button, say: '"First floor," says the lift.', do: { set: { floor: first } } }
  - { on: push second_button, say: '"Second floor," says the lift.', do: { set: { floor: second } } }
  - { on: push third_button, say: '"Staff only," says the lift, but goes.', do: { set: { floor: third } } }
  - { on: [put goods_key keyhole, use goods_key, unlock keyhole], if: at(lift) and has(goods_key), say: The key clicks home and stays there. The basement button lights., do: { move: { goods_key: keyhole } } }

  - on: search mattress
    if: not mattress_searched
    say: The lump was a coin. You must be royalty.
    do: [{ set: { mattress_searched: true } }, { move: { warm_coin: here } }]
  - { on: search bench, if: dusty_coin in bench, say: "Pins, fluff and a coin.", do: { move: { dusty_coin: here } } }
  - on: [use net fountain, put net fountain, fish fountain, use net]
    if: at(court) and has(net) and not fished
    say: You land somebody's wish.
    do: [{ set: { fished: true } }, { move: { wet_coin: player } }]
  - { on: [search fountain, fish fountain], if: not fished, refuse: The coin needs something with a handle. }
  - on: put coin machine
    say: Clunk.
    do:
      - move: { it: nowhere }
      - add: { credit: 1 }
      - { if: credit == 3, then: [{ say: A bar of toffee drops out. }, { move: { toffee: here } }] }
  - { on: eat toffee, refuse: "With your fillings? Somebody else may want it more." }
  - on: give toffee clerk
    say: '"Bless you. The goods key for the lift, and a chit for whatever you are not stealing."'
    do: [{ move: { toffee: nowhere } }, { set: { fed: true } }, { move: { goods_key: player } }, { move: { chit: player } }]

  - { on: set locker to "1887", if: locker is locked, say: The locker opens on a badge., do: { mark: { locker: open } } }
  - { on: set locker, refuse: Nothing gives. }

  - { on: switch on torch, if: battery not in torch, refuse: It has no battery. }
  - { on: put battery torch, say: The battery goes in and the cap jams behind it., do: { move: { battery: torch } } }
  - { on: put * torch, refuse: Only a battery fits. }
  - { on: [take battery, put battery *], if: battery in torch, refuse: The cap is jammed. }
  - { on: [drop torch, switch off torch, put torch *], if: at(dark_stock), refuse: "Not in here, with the cartons listening." }
  - { on: [drop *, put * *], if: in_dark(), refuse: You would never find it again. }
  - { on: search overall, if: office_key in overall, say: The pocket holds the office key., do: { move: { office_key: player } } }
  - { on: [take bag, put * shelf], if: at(high_racks) and not inside(steps) and (bag in shelf or has(bag)), refuse: The shelf is nine feet up. }
  - { on: push steps north, if: at(basement_lobby), refuse: They are too tall for the lift. }
  - on: [stamp chit, use rubber_stamp chit]
    if: here(rubber_stamp)
    say: Thump. Your bag is officially not stock.
    do: { set: { stamped: true } }
  - { on: stamp chit, refuse: You have nothing to stamp it with. }

  - after: any
    if: here(guard) and not disguised and (slippers is not worn or hat is worn)
    say: >-
      {if hat is worn}The guard can hardly miss the hat.{else}Your shoes squeak, and the guard swings round.{end}
      He reads the label on your ankle. "You belong in Beds," he says, and puts you back.
    do: { move: { player: beds } }
  - { after: any, if: at(street), do: { win: "Pargeter's will be one short in Beds, and will never know why." } }
