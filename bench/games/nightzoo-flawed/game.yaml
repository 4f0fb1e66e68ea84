format: 1
title: Head Count
intro: Your first evening in charge of the zoo, and the count is two short. One penguin, one red panda.
goal: Get the penguin back to his pool and the panda back to her tree house, then sign the register in the office.
start: plaza
vars:
  charged: false
  powered: false
  rhino_moved: false
  trunk_moved: false
  penguin_home: false
  panda_home: false
verbs:
  wind: [wind, crank, wind up]
  sign: [sign]
  honk: [honk, beep]
regions:
  night: [moonlight, bat_cave]
  track: [yard, stock_gate, savannah, waterhole, far_gate]
rooms:
  plaza:
    name: Entrance Plaza
    scenery: { bin: Something shines among the wrappers. }
    description: A bin stands by the chained turnstiles. The shop is west, the cafe east, and the avenue runs north.
    exits: { west: shop, east: cafe, north: avenue }
  shop:
    name: Gift Shop
    description: Plush tigers stare from every shelf. The plaza is east.
    exits: { east: plaza }
  cafe:
    name: Cafe Terrace
    description: Chairs lean on their tables. The plaza is west and a playground east.
    exits: { west: plaza, east: playground }
  playground:
    name: Playground
    description: A concrete hippo guards a paddling pool. The cafe is west.
    exits: { west: cafe }
  avenue:
    name: Lime Avenue
    scenery: { keypad: "Four digits, as in `set keypad to 1234`." }
    description: The office, with its keypad, is west and the aviary east. The avenue runs north and south.
    exits: { south: plaza, north: crossroads, east: aviary, west: { to: office, door: office_door } }
  office:
    name: Keepers' Office
    description: It smells of wet coats and hay. The way out is east.
    exits: { east: { to: avenue, door: office_door } }
  aviary:
    name: Aviary
    description: Most heads are under wings. The avenue is west and a lawn north.
    exits: { west: avenue, north: lawn }
  lawn:
    name: Flamingo Lawn
    description: Forty birds on forty legs. The aviary is south, the crossroads west and the penguin pool east.
    exits: { south: aviary, west: crossroads, east: pool }
  pool:
    name: Penguin Pool
    description: The penguins stand about as if waiting for a bus. The lawn is west.
    exits: { west: lawn }
  crossroads:
    name: Crossroads
    description: Signs point west to the reptiles, east to the flamingos, north to the monkeys and south to the way out.
    exits: { south: avenue, east: lawn, west: reptiles, north: monkey_walk }
  reptiles:
    name: Reptile House
    description: Nothing moves, as usual. Steps go down to Moonlight World, and the crossroads is east.
    exits: { east: crossroads, down: moonlight }
  moonlight:
    name: Moonlight World
    dark: true
    description: A loris freezes in your beam. The bats are west and the steps go up.
    exits: { up: reptiles, west: bat_cave }
  bat_cave:
    name: Bat Cave
    dark: true
    description: The ceiling rustles. The way back is east.
    exits: { east: moonlight }
  monkey_walk:
    name: Monkey Walk
    description: The service gate is north, the giraffe house east, the panda's home west and the crossroads south.
    exits: { south: crossroads, east: giraffe_house, west: tree_house, north: { to: service_road, door: service_gate } }
  tree_house:
    name: Panda's Tree House
    description: Ropes, ramps and a nest box. The walk is east.
    exits: { east: monkey_walk }
  giraffe_house:
    name: Giraffe House
    description: Four knees, mostly. Stairs go up, and the walk is west.
    exits: { west: monkey_walk, up: gallery }
  gallery:
    name: Feeding Gallery
    description: You are level with a giraffe's eyelashes. Stairs go down.
    exits: { down: giraffe_house }
  service_road:
    name: Service Road
    description: The fish store is west, the boiler house east, the yard north and the gate south.
    exits: { south: { to: monkey_walk, door: service_gate }, west: fish_store, east: boiler_house, north: yard }
  fish_store:
    name: Fish Store
    description: Your breath smokes. The road is east.
    exits: { east: service_road }
  boiler_house:
    name: Boiler House
    description: A fat hot pipe carries the tropics to the reptiles. The road is west.
    exits: { west: service_road }
  yard:
    name: Service Yard
    description: The workshop is west, the lodge east, the stock gate north and the road south.
    exits: { south: service_road, west: workshop, east: lodge, north: stock_gate }
  workshop:
    name: Workshop
    description: Every tool has a painted outline, and few are in it. The yard is east.
    exits: { east: yard }
  lodge:
    name: Watchman's Lodge
    description: A notice reads NO JACKET, NO ENTRY. Under it is chalked "Duchess shifts anything for a bun". The yard is west.
    exits: { west: yard }
  stock_gate:
    name: Stock Gate
    description: A cattle grid leads north to the savannah. The yard is south.
    exits:
      south: yard
      north: { to: savannah, if: inside(buggy) and powered, else: Nobody crosses the savannah except in a working buggy. }
  savannah:
    name: Savannah
    description: Zebras flicker in the dusk. The track runs north and south.
    exits: { south: stock_gate, north: waterhole }
  waterhole:
    name: Waterhole
    description: The track skirts the mud, north and south.
    exits:
      south: savannah
      north: { to: far_gate, if: rhino_moved, else: The rhino is lying across the track. }
  far_gate:
    name: Far Gate
    description: The savannah is south, a nursery west and the elephant paddock north. A one-way turnstile leads east to the public paths.
    exits:
      south: { to: waterhole, if: inside(buggy), else: Not on foot. }
      west: nursery
      north: paddock
      east: lawn
  nursery:
    name: Plant Nursery
    description: Tomorrow's dinners grow in rows. The gate is east.
    exits: { east: far_gate }
  paddock:
    name: Elephant Paddock
    scenery: { log: A whole oak. }
    description: The gate is south and a bamboo grove north.{if not trunk_moved} A fallen log blocks the grove.{end}
    exits:
      south: far_gate
      north: { to: grove, if: trunk_moved, else: The log is taller than you are. }
  grove:
    name: Bamboo Grove
    description: The canes knock together. The paddock is south.
    exits: { south: paddock }
things:
  token: { description: Good for one bag of animal feed. }
  machine: { in: shop, name: feed machine, traits: [fixed], description: It takes a token. }
  peanuts: { plural: true, aka: [nuts] }
  bun: { in: cafe, name: sticky bun }
  macaw:
    in: aviary
    traits: [character]
    greeting: '"Two seven," says the macaw, and waits to be paid.'
  office_door: { traits: [locked] }
  locker: { in: office, traits: [fixed, container, openable] }
  jacket: { in: locker, name: yellow jacket, traits: [wearable] }
  torch: { in: office, name: wind-up torch, description: It has a little crank. }
  register: { in: office, traits: [fixed], description: Sign when all are present. }
  banana: { in: bat_cave }
  capuchin: { in: monkey_walk, aka: [monkey], traits: [character], description: "{if gate_key in capuchin}He has your gate key, and looks hungry.{else}Smug.{end}" }
  gate_key: { in: capuchin }
  service_gate: { traits: [locked], key: gate_key }
  watchman: { pronoun: he, traits: [character], route: [lodge, yard, service_road, yard], every: 3, greeting: '"Evening."' }
  frozen_block: { in: fish_store, description: Sprats in ice. }
  sprats: { plural: true, aka: [fish] }
  pipe: { in: boiler_house, traits: [scenery, surface] }
  battery: { in: workshop, description: "{if charged}Full.{else}Flat.{end}" }
  charger: { in: workshop, traits: [fixed, container] }
  shears: { in: lodge, plural: true }
  buggy: { in: yard, traits: [container, vehicle], travels: track, description: "It has a horn to honk{if not powered}, and no battery{end}." }
  rhino: { in: waterhole, traits: [character], description: She dislikes sudden noises. }
  acacia: { in: nursery, traits: [fixed] }
  branch: { name: leafy branch }
  giraffe: { in: gallery, traits: [character], description: "{if blanket in giraffe}The panda's blanket is hooked on her horns.{else}She chews.{end}" }
  blanket: { in: giraffe }
  elephant: { in: paddock, aka: [duchess], pronoun: she, traits: [character], description: She knows the word "push". }
  penguin: { in: playground, pronoun: he, traits: [character], follows: has(sprats) and not penguin_home, description: He goes where the fish go. }
  panda: { in: grove, name: red panda, pronoun: she, traits: [character], follows: has(blanket) and not panda_home, description: She goes nowhere without her blanket. }
timers:
  spring:
    turns: 10
    at:
      0:
        - { if: here(torch), then: [{ say: The torch runs down. }] }
        - unmark: { torch: light }
  charging:
    turns: 5
    while: battery in charger
    at:
      0:
        - set: { charged: true }
        - { if: at(workshop), then: [{ say: The charger turns green. }] }
rules:
  - { on: search plaza.bin, if: token in nowhere, say: You find a token., do: [{ move: { token: player } }] }
  - { on: put token machine, say: A bag of peanuts drops., do: [{ move: { token: machine } }, { move: { peanuts: player } }] }
  - { on: give peanuts macaw, say: '"Two seven one nine," it says, in the head keeper''s voice.', do: [{ move: { peanuts: nowhere } }] }
  - { on: set avenue.keypad to "2719", if: office_door is locked, say: The door buzzes open., do: [{ mark: { office_door: open } }] }
  - { on: set avenue.keypad, refuse: Nothing happens. }
  - { on: wind torch, say: The torch whirrs and brightens., do: [{ mark: { torch: light } }, { start: spring }] }
  - { on: drop torch, if: at(night), refuse: You would never find it again. }
  - { on: give banana capuchin, say: He needs both hands for it and drops the key., do: [{ move: { banana: nowhere } }, { move: { gate_key: here } }] }
  - { on: lock service_gate, refuse: Not until the count is right. }
  - after: any
    if: here(watchman) and jacket is not worn
    say: '"Staff only," says the watchman, and walks you to the entrance.'
    do: [{ move: { player: plaza } }]
  - { on: put frozen_block pipe, say: The ice hisses away and leaves you the sprats., do: [{ move: { frozen_block: nowhere } }, { move: { sprats: player } }] }
  - { after: put battery charger, if: not charged, say: The charger hums., do: [{ start: charging }] }
  - { on: put battery buggy, if: charged, say: The dashboard lights up., do: [{ move: { battery: nowhere } }, { set: { powered: true } }] }
  - { on: put battery buggy, refuse: It is flat. }
  - { on: enter buggy, if: not powered, refuse: It will go nowhere without a battery. }
  - { on: get out of buggy, if: at(savannah) or at(waterhole), refuse: Not among the animals. }
  - { on: [honk, honk buggy], if: at(waterhole) and not rhino_moved, say: The rhino trots off., do: [{ set: { rhino_moved: true } }, { move: { rhino: nowhere } }] }
  - { on: [cut acacia, cut acacia shears], if: has(shears) and branch in nowhere, say: You snip off a branch., do: [{ move: { branch: player } }] }
  - { on: give branch giraffe, say: She bows to take it and the blanket slides into your arms., do: [{ move: { branch: giraffe } }, { move: { blanket: player } }] }
  - { on: give bun elephant, say: Duchess awaits your orders., do: [{ move: { bun: elephant } }] }
  - { on: "elephant, push paddock.log", if: bun in elephant and not trunk_moved, say: She rolls it aside., do: [{ set: { trunk_moved: true } }] }
  - { on: "elephant, any", say: She inspects your pockets. }
  - { on: give sprats penguin, if: not penguin_home, refuse: Not until he is home. }
  - on: go east
    if: at(far_gate)
    say: The turnstile clanks behind you.
    do:
      - move: { player: lawn }
  - after: any
    if: penguin in pool and not penguin_home
    say: The penguin dives in, and you throw the sprats after him.
    do: [{ set: { penguin_home: true } }, { move: { sprats: nowhere } }]
  - after: any
    if: panda in tree_house and not panda_home
    say: The panda drags her blanket up to bed.
    do: [{ set: { panda_home: true } }, { move: { blanket: nowhere } }]
  - { on: sign register, if: penguin_home and panda_home, do: [{ win: "All present. Under Incidents, you write: none." }] }
  - { on: sign register, refuse: The count is still short. }
