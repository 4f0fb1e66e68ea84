format: 1
title: Before the Hail
intro: Aunt Odile has broken her hip, the grapes are ripe, and the pickers are sulking in the village. The vintage is yours.
goal: Pick both slopes, press the grapes, start the ferment and ring the harvest bell.
start: court
carry: 4
vars:
  knows_recipe: false
  knows_safe: false
  paid: false
  fed: false
  sharp: false
  smoked: false
  harnessed: false
  picked_low: false
  picked_high: false
  load: { start: none, one_of: [none, low, high] }
  loads: { start: 0, max: 2 }
  pinned: false
  turns_of_screw: { start: 0, max: 3 }
  scrubbed: false
  hosed: false
  filled: false
  cooled: false
  pitched: false
  bunged: false
  roped: false
  wet: false
verbs:
  sharpen: [sharpen, grind]
  scrub: [scrub]
  harvest: [harvest]
  unload: [unload]
rooms:
  court: { name: Courtyard, description: "The house is north, the press house east, the stable west and the lane south.", exits: { north: kitchen, east: press_house, west: stable, south: lane } }
  kitchen: { name: Kitchen, description: "Cold for once. The pantry is west, the study east, the stairs up and the yard south.", exits: { south: court, west: pantry, east: study, up: landing } }
  pantry: { name: Pantry, description: Mostly hooks. The kitchen is east., exits: { east: kitchen } }
  study: { name: Study, description: Forty years of bills. The kitchen is west., exits: { west: kitchen } }
  landing: { name: Landing, description: "Odile is north, the attic up and the kitchen down.", exits: { down: kitchen, north: bedroom, up: attic } }
  bedroom: { name: Odile's Room, description: The bed has been turned to face the vines. The door is south., exits: { south: landing } }
  attic: { name: Attic, description: Onions and broken chairs. The stairs go down., exits: { down: landing } }
  stable: { name: Stable, description: "Straw and flies. The workshop is west, the yard east.", exits: { east: court, west: workshop } }
  workshop: { name: Workshop, description: A grindstone stands among barrel staves. The stable is east., scenery: { grindstone: Good for sharpening. }, exits: { east: stable } }
  press_house: { name: Press House, description: "The press fills it. The vat room is east, the bell loft up and the yard west.", exits: { west: court, east: vat_room, up: loft } }
  loft: { name: Bell Loft, description: "Pigeons, and a ladder down.", exits: { down: press_house } }
  vat_room: { name: Vat Room, description: "The press is west, and the cellar door is down some steps.", exits: { west: press_house, down: { to: cellar, door: cellar_door } } }
  cellar: { name: Cellar, dark: true, description: "Casks in rows. A passage goes north, and the steps up.", exits: { up: { to: vat_room, door: cellar_door }, north: crypt } }
  crypt: { name: Old Cellar, dark: true, description: Roman at the bottom. The way back is south., exits: { south: cellar } }
  lane: { name: Lane, description: "The yard is north, the vines east, the orchard west and the bridge south.", exits: { north: court, east: low_slope, west: orchard, south: bridge } }
  orchard: { name: Orchard, description: Pear trees. The hives are west and the lane east., exits: { east: lane, west: hives } }
  hives: { name: Hives, description: Six straw skeps. The orchard is east., exits: { east: orchard } }
  low_slope: { name: Low Slope, description: "The lane is west, and a track climbs north.", exits: { west: lane, north: wall } }
  wall:
    name: Gap in the Wall
    description: "The high slope is north, a spring east and the low slope south."
    exits:
      south: low_slope
      east: spring
      north: { to: high_slope, if: smoked, else: Wasps hold the gap. }
  spring: { name: Spring, description: "A sluice here feeds the cooling pipe in the vat room. The wall is west.", exits: { west: wall } }
  high_slope: { name: High Slope, description: You can see the weather coming. The track goes south., exits: { south: wall } }
  bridge: { name: Bridge, description: "The lane is north, the square south and the wash house down.", exits: { north: lane, south: square, down: wash_house } }
  wash_house: { name: Wash House, description: A stone trough full of river. Steps go up., exits: { up: bridge } }
  square: { name: Square, description: "The cafe is east, the bakery west and the bridge north.", exits: { north: bridge, east: cafe, west: bakery } }
  cafe: { name: Cafe, description: Twelve pickers and one carafe. The square is west., exits: { west: square } }
  bakery: { name: Bakery, description: Hot and floury. The square is east., exits: { east: square } }
things:
  odile:
    name: Odile
    proper: true
    pronoun: she
    in: bedroom
    traits: [character]
    greeting: '"Ask me about the wages, or the wine. And I cannot think without my spectacles."'
  spectacles: { in: orchard, plural: true }
  safe: { in: study, traits: [fixed, container, openable, locked], description: It takes a year. }
  wages: { in: safe, plural: true }
  cellar_key: { in: safe }
  cellar_door: { traits: [locked], key: cellar_key }
  lantern: { in: pantry, traits: [light] }
  smoker: { in: attic, description: For calming bees and their relations. }
  rope: { in: attic }
  skep: { in: hives, aka: [hive, skeps], traits: [scenery] }
  honey: { article: some }
  pear: { in: orchard }
  knife: { in: workshop, description: "{if sharp}Keen.{else}Blunt.{end}" }
  brush: { in: stable }
  mule: { in: stable, traits: [character], follows: harnessed, description: "{if load != none}Laden with grapes.{else if harnessed}Her panniers are empty.{else}She works for pears.{end}" }
  baker: { in: bakery, traits: [character], greeting: '"Bread for twelve? Bring me honey."' }
  bread: { article: some }
  foreman: { in: cafe, traits: [character], greeting: '"{if not paid}Last year''s wages first.{else if not fed}And lunch.{else}You cut the first bunch and we do the rest.{end}"' }
  low_vines: { name: vines, aka: [grapes], plural: true, in: low_slope, traits: [fixed] }
  high_vines: { name: old vines, aka: [grapes], plural: true, in: high_slope, traits: [fixed] }
  nest: { name: wasps' nest, aka: [wasps], in: wall, traits: [fixed] }
  trough: { in: wash_house, traits: [scenery] }
  sluice: { in: spring, traits: [scenery] }
  press: { in: press_house, traits: [scenery], description: "It holds {loads} of two loads.{if not pinned} The screw has lost its pin.{end}" }
  pin: { in: cellar }
  hose: { in: cellar }
  yeast: { in: crypt, article: some, description: Odile's own strain. There is no more anywhere. }
  airlock: { in: crypt }
  vat: { in: vat_room, traits: [fixed], description: "{if not scrubbed}Filthy.{else if not filled}Clean and empty.{else if not cooled}Full of must, and hot from the sun.{else}Full of cool must.{end}" }
  bell: { in: loft, traits: [fixed], description: "{if roped}Ready.{else}It has no rope.{end}" }
rules:
  - { on: give spectacles odile, say: '"That is better. Now ask."', do: { move: { spectacles: nowhere } } }
  - { on: ask odile about "wages", if: spectacles in nowhere, say: '"In the safe. The year of the frost, 1956."', do: { set: { knows_safe: true } } }
  - { on: ask odile about "wine", if: spectacles in nowhere, say: '"Clean vat, hose on, three turns of the press. Then my yeast, the airlock and the bell."', do: { set: { knows_recipe: true } } }
  - { on: set safe to "1956", if: knows_safe and safe is locked, say: It opens., do: { mark: { safe: open } } }
  - { on: set safe, refuse: It does not move. }
  - { on: use smoker skep, if: honey in nowhere and bread in nowhere and not fed, say: The bees doze while you rob them., do: { move: { honey: player } } }
  - { on: use smoker nest, say: The wasps leave in disgust., do: [{ set: { smoked: true } }, { move: { nest: nowhere } }] }
  - { on: eat honey, say: You lick your fingers. The bees have more., do: { move: { honey: nowhere } } }
  - { on: give honey baker, say: She loads you with loaves., do: [{ move: { honey: nowhere } }, { move: { bread: player } }] }
  - { on: give wages foreman, say: He counts it twice., do: [{ set: { paid: true } }, { move: { wages: nowhere } }] }
  - { on: give bread foreman, say: It is gone in a minute., do: [{ set: { fed: true } }, { move: { bread: nowhere } }] }
  - { on: [eat pear, eat bread], refuse: That is for the workers. }
  - { on: give pear mule, say: She accepts the pear and the panniers., do: [{ set: { harnessed: true } }, { move: { pear: nowhere } }] }
  - { on: sharpen knife, if: at(workshop) and not sharp, say: Sparks fly., do: { set: { sharp: true } } }
  - { on: [cut low_vines, harvest low_vines, cut high_vines, harvest high_vines], if: not (paid and fed), refuse: Not without the pickers. }
  - { on: [cut low_vines, harvest low_vines, cut high_vines, harvest high_vines], if: not (sharp and has(knife)), refuse: You need a sharp knife. }
  - { on: [cut low_vines, harvest low_vines, cut high_vines, harvest high_vines], if: not here(mule) or load != none, refuse: You need a mule with empty panniers. }
  - { on: [cut low_vines, harvest low_vines], if: not picked_low, say: The pickers strip the slope., do: { set: { picked_low: true, load: low } } }
  - { on: [cut high_vines, harvest high_vines], if: not picked_high, say: The old vines give up their few sweet bunches., do: { set: { picked_high: true, load: high } } }
  - { on: unload mule, if: at(press_house) and load != none, say: The grapes thud into the press., do: [{ set: { load: none } }, { add: { loads: 1 } }] }
  - { on: put brush trough, say: You soak the brush., do: { set: { wet: true } } }
  - { on: [scrub vat, use brush vat], if: has(brush) and wet and not scrubbed, say: Last year comes off in flakes., do: { set: { scrubbed: true } } }
  - { on: [scrub vat, use brush vat], if: not scrubbed, refuse: You need a wet brush. }
  - { on: put pin press, say: It fits., do: [{ set: { pinned: true } }, { move: { pin: nowhere } }] }
  - { on: put hose vat, say: You run the hose from press to vat., do: [{ set: { hosed: true } }, { move: { hose: nowhere } }] }
  - { on: turn press, if: filled, refuse: The skins are dry. }
  - { on: turn press, if: not pinned or loads < 2, refuse: It needs its pin and both loads. }
  - { on: turn press, if: not (hosed and scrubbed), refuse: The juice needs a hose and a clean vat to go to. }
  - { on: turn press, say: The beam groans., do: { add: { turns_of_screw: 1 } } }
  - { after: turn press, if: turns_of_screw == 3, say: The vat is full., do: { set: { filled: true } } }
  - { on: [open sluice, pull sluice], if: filled and not cooled, say: Cold water runs away down the pipe., do: { set: { cooled: true } } }
  - { on: [open sluice, pull sluice], refuse: There is nothing that needs cooling. }
  - { on: put yeast vat, if: not (filled and knows_recipe), refuse: Not until the vat is full and Odile has told you how. }
  - { on: put yeast vat, say: You stir in the yeast., do: [{ set: { pitched: cooled } }, { move: { yeast: nowhere } }] }
  - { on: put airlock vat, if: pitched, say: It begins to tick., do: [{ set: { bunged: true } }, { move: { airlock: nowhere } }] }
  - { on: put airlock vat, refuse: Nothing is fermenting yet. }
  - { on: [tie rope bell, put rope bell], if: has(rope), say: You knot it on., do: [{ set: { roped: true } }, { move: { rope: nowhere } }] }
  - { on: ring bell, if: roped and bunged, do: { win: The first hailstone bounces off an empty vine. Odile says that it will be drinkable. } }
  - { on: ring bell, refuse: "{if roped}Not before the wine is working.{else}It has no rope.{end}" }
  - { on: lock cellar_door, refuse: Not at harvest. }
