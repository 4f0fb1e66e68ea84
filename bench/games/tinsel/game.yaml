format: 1
title: The Last Train at Harbottle's
intro: It is Christmas Eve. You promised your niece a clockwork train, and Harbottle's has one left, somewhere.
goal: Get the train, have it wrapped, and leave by the front doors.
start: foyer
carry: 5
vars:
  santa_fed: false
  lights_on: false
  child_home: false
  child_trusts: false
  stamped: false
  paid: false
kinds:
  coin: { aka: [money], description: A bright shilling. }
regions:
  ground: [foyer, perfume, gloves, food_hall, stationery]
rooms:
  foyer:
    name: Foyer
    description: The street doors are south. Perfume is north, enquiries west and the window display east.
    exits: { north: perfume, west: enquiries, east: window }
  enquiries:
    name: Enquiries
    description: A counter, a queue rope and a shelf of lost umbrellas. The foyer is east.
    exits: { east: foyer }
  window:
    name: Window Display
    description: You are in a winter wonderland, and people are pointing. The foyer is west.
    exits: { west: foyer }
  perfume:
    name: Perfume
    description: Your eyes water. Gloves are west, food east, the stairs north and the foyer south.
    exits: { south: foyer, west: gloves, east: food_hall, north: stairs }
  gloves:
    name: Gloves
    description: Plaster hands wave from every side. Perfume is east.
    exits: { east: perfume }
  food_hall:
    name: Food Hall
    description: Mince pies are a shilling. Perfume is west and stationery north.
    exits: { west: perfume, north: stationery }
  stationery:
    name: Stationery
    description: Ribbon is a shilling a length. Food is south and the stairs west.
    exits: { south: food_hall, west: stairs }
  stairs:
    name: Grand Staircase
    description: It sweeps up, and slinks down. Perfume is south and stationery east.
    exits: { south: perfume, east: stationery, up: first_floor, down: bargains }
  bargains:
    name: Bargain Basement
    description: Everything is nearly right. Hardware is west, the post room east and the stairs up.
    exits: { up: stairs, west: hardware, east: post_room }
  hardware:
    name: Hardware
    description: Nobody is getting any of this for Christmas. Bargains are east and the switch room north.
    exits: { east: bargains, north: switch_room }
  switch_room:
    name: Switch Room
    description: Cables climb into the gloom. Hardware is south.
    exits: { south: hardware }
  post_room:
    name: Post Room
    description: Misdirected things drop here from the tubes. Bargains are west and the loading bay north.
    exits: { west: bargains, north: loading_bay }
  loading_bay:
    name: Loading Bay
    description: Snow blows under the shutter. The post room is south and the stockroom east.
    exits: { south: post_room, east: { to: stockroom, door: stock_door } }
  stockroom:
    name: Stockroom
    dark: not lights_on
    description: Bare racks run east. The bay is west.
    exits: { west: { to: loading_bay, door: stock_door }, east: back_racks }
  back_racks:
    name: Back Racks
    dark: not lights_on
    description: The highest shelf has not been cleared. The stockroom is west.
    exits: { west: stockroom }
  first_floor:
    name: First Floor
    description: Coats are west, furniture east and the tea room north. Stairs go up and down.
    exits: { down: stairs, up: second_floor, west: coats, east: furniture, north: tea_room }
  coats:
    name: Coats
    description: A forest of tweed. Fitting rooms are north and the landing east.
    exits: { east: first_floor, north: fitting_room }
  fitting_room:
    name: Fitting Room
    description: Three of you look tired. Coats are south.
    exits: { south: coats }
  furniture:
    name: Furniture
    description: Six sitting rooms with no walls. The landing is west.
    exits: { west: first_floor }
  tea_room:
    name: Tea Room
    description: A trio is playing carols at the cakes. The landing is south.
    exits: { south: first_floor }
  second_floor:
    name: Second Floor
    description: Toys are east and gift wrapping west. Staff stairs go up and the grand ones down.
    exits:
      down: first_floor
      east: toys
      west: wrapping
      up: { to: corridor, if: hat is worn, else: '"Staff and elves only," says a commissionaire.' }
  wrapping:
    name: Gift Wrapping
    description: Paper is free, but you bring your own ribbon. The landing is east.
    exits: { east: second_floor }
  toys:
    name: Toys
    description: The shelves have been stripped. A brass message tube stands by the till; the grotto is north and the landing west.
    exits: { west: second_floor, north: grotto }
  grotto:
    name: Grotto
    description: Cotton wool as far as the eye can see. Toys are south.
    exits: { south: toys }
  corridor:
    name: Staff Corridor
    description: The carpet stops here. The cash office is east, the canteen west and the stairs down.
    exits: { down: second_floor, west: canteen, east: { to: cash_office, door: office_door } }
  canteen:
    name: Canteen
    description: A paper chain has fallen in the custard. The corridor is east.
    exits: { east: corridor }
  cash_office:
    name: Cash Office
    description: A dozen tubes end over one desk. The corridor is west.
    exits: { west: { to: corridor, door: office_door } }
things:
  bag: { in: player, name: string bag, traits: [container] }
  shilling: { kind: coin, count: 2, in: [player, fitting_room] }
  sofa: { in: furniture, traits: [fixed], description: Deep enough to lose things in. }
  teddy: { aka: [bear] }
  child: { in: window, aka: [boy], pronoun: he, traits: [character], follows: child_trusts and not child_home, greeting: '"I''m not going anywhere without Teddy. We were bouncing."' }
  mother: { in: enquiries, pronoun: she, traits: [character], greeting: "{if child_home}She thanks you again.{else}She is the chief cashier, and has lost her boy.{end}" }
  office_key: { in: mother, name: brass key }
  office_door: { traits: [locked], key: office_key }
  floorwalker: { in: gloves, pronoun: he, traits: [character], wanders: ground, every: 2, greeting: '"Toys are on the second floor."' }
  baker: { in: food_hall, conversation: pie_talk }
  pie: { name: mince pie }
  stationer: { in: stationery, conversation: ribbon_talk }
  ribbon: {}
  santa: { in: grotto, name: Father Christmas, proper: true, aka: [santa], traits: [character], greeting: '"Nine hours, and not one mince pie."' }
  hat: { name: elf hat, traits: [wearable] }
  assistant: { in: toys, pronoun: she, conversation: toy_talk }
  docket: { description: "One train, paid for in November. {if stamped}Stamped.{else}It needs the cash office stamp.{end}" }
  tube: { in: toys, traits: [scenery], description: Things put in it go off with a gulp. }
  stamp: { in: cash_office, traits: [fixed], description: Chained to the desk. Use it on a docket. }
  tea: { in: tea_room, traits: [liquid], appearance: Tea dribbles from an urn. }
  mug: { in: canteen, traits: [container] }
  storeman: { in: loading_bay, pronoun: he, traits: [character], greeting: '"A stamped docket, and not before I''ve had my tea."' }
  stock_door: { traits: [locked] }
  drawer: { in: hardware, traits: [fixed, container, openable] }
  fuse: { in: drawer }
  fusebox: { in: switch_room, traits: [fixed], description: "{if lights_on}Humming.{else}The stockroom fuse is missing.{end}" }
  steps: { in: post_room, name: wheeled steps, plural: true, traits: [pushable, enterable] }
  train: { in: back_racks, name: clockwork train }
  wrapper: { in: wrapping, name: wrapping lady, pronoun: she, traits: [character], greeting: '"Give me the present, dear, when you have a ribbon."' }
  parcel: {}
timers:
  brew:
    turns: 12
    at: { 0: [{ if: has(tea), then: [{ say: The tea has gone cold. }] }] }
conversations:
  pie_talk:
    say: '"One left."'
    choices:
      - { label: Buy the pie, id: bought_pie, once: true, if: has(shilling), else: You need a shilling., say: He hands it over., do: [{ move: { shilling: nowhere } }, { move: { pie: player } }] }
      - { label: Leave it }
  ribbon_talk:
    say: '"Red or red?"'
    choices:
      - { label: Buy a ribbon, id: bought_ribbon, once: true, if: has(shilling), else: You need a shilling., say: Snip., do: [{ move: { shilling: nowhere } }, { move: { ribbon: player } }] }
      - { label: Leave it }
  toy_talk:
    say: '"Yes?"'
    choices:
      - { label: Ask for a train, id: asked, once: true, say: '"Sold out, unless you ordered."', to: toy_talk }
      - { label: Say that you ordered, id: ordered, once: true, after: asked, say: She finds your docket., do: [{ move: { docket: player } }] }
      - { label: Say goodbye }
rules:
  - { on: search sofa, if: teddy in nowhere, say: You pull out a teddy., do: [{ move: { teddy: player } }] }
  - { on: give teddy child, say: He takes your sleeve., do: [{ move: { teddy: child } }, { set: { child_trusts: true } }] }
  - after: any
    if: child in enquiries and not child_home
    say: His mother weeps. "Stamp whatever you like," she says, and gives you the cash office key.
    do: [{ set: { child_home: true } }, { move: { office_key: player } }]
  - { on: eat pie, refuse: Somebody here needs it more. }
  - { on: "drop *", if: in_dark(), refuse: You would never find it again. }
  - { on: give pie santa, say: He makes you an elf on the spot., do: [{ move: { pie: nowhere } }, { move: { hat: player } }, { set: { santa_fed: true } }] }
  - { on: [drop hat, remove hat, put hat *], if: at(corridor) or at(canteen) or at(cash_office), refuse: You would be found out. }
  - { on: lock office_door, refuse: Leave that to the cashier. }
  - { on: [use stamp, use stamp docket], if: has(docket), say: Thump., do: [{ set: { stamped: true } }] }
  - on: put * tube
    if: has(it) and not (it == tea)
    say: The tube gulps down the {it}.
    do:
      - move: { it: post_room }
  - { after: [fill mug, fill mug tea], do: [{ start: brew }] }
  - { on: [give mug storeman, give tea storeman], if: tea in mug and has(mug) and running(brew), say: '"That''s better. Docket?"', do: [{ move: { tea: nowhere } }, { set: { paid: true } }] }
  - { on: [give mug storeman, give tea storeman], refuse: '"Full, and hot."' }
  - { on: [give docket storeman, show docket storeman], if: paid and stamped, say: '"Help yourself. Light''s gone, mind."', do: [{ move: { docket: nowhere } }, { mark: { stock_door: open } }] }
  - { on: [give docket storeman, show docket storeman], refuse: '"Tea first, and it wants a stamp."' }
  - { on: put fuse fusebox, say: Something hums., do: [{ move: { fuse: nowhere } }, { set: { lights_on: true } }] }
  - { on: [push steps up, push steps west], if: at(post_room), refuse: The steps are too tall for the shop door. }
  - { on: take train, if: train in back_racks and not inside(steps), refuse: It is out of reach. }
  - { on: give train wrapper, if: has(ribbon), say: Her hands blur., do: [{ move: { train: nowhere } }, { move: { ribbon: nowhere } }, { move: { parcel: player } }] }
  - { on: give train wrapper, refuse: '"Ribbon, dear."' }
  - { on: go south, if: at(foyer) and has(parcel), do: [{ win: You step out into the snow. She will prefer the box. }] }
  - { on: go south, if: at(foyer), refuse: You promised. }
