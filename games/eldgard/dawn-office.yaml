# The parser puzzle in the Ruin of Asvangald. These rooms have no choices, so they are played by
# typing. Two chains, the cockerel and the mirror, can be done in either order and meet at the
# bottle. Every flag goes from false to true and never back, so nothing here can be spoilt.

vars:
  jug_mended: false
  jug_full: false
  uncorked: false
  crowed: false
  plate_bright: false
  plate_set: false
  bottled: false

verbs:
  repair: [mend, repair, fix, patch, seal, plug, stop, stopper, bung, cork]
  rub: [rub, polish, clean, scrape, wipe, wash]
  give: [give, feed, offer]
  fill: [fill, water, top up]
  lick: [let goat lick, let the goat lick, make goat lick, make the goat lick]
  pull: [pull, pull out, uncork, unplug]

items:
  morning:
    name: Bottled Morning
    kind: key
    icon: sunrise
    description: The first hour of a day in spring. It is warm through the glass.

rooms:
  porch:
    name: Porch of the Dawn House
    aka: [porch]
    icon: ancient-columns
    description: >-
      The priests of Asvangald let in the sun here every day, and did not believe that it would
      come otherwise. Nothing within will fight you: look, take and try.
      Their rite is cut in the wall. The nave is north, and the ruin is back to the south.
    scenery:
      wall, walls, porch, office: Worn smooth at shoulder height, by priests feeling their way in the dark.
      sun, sky: Out here it is a paler patch in the grey, like a thumbprint.
      nave: It is to the north.
      ruin: It is to the south, and goes on for miles.
    exits:
      north: nave
      south: asvangald

  nave:
    name: Nave
    icon: stone-bust
    description:
      - if: crowed and plate_set
        text: >-
          Sunlight drops down the shaft, strikes the plate in the statue's hands, and goes off
          east into the sanctuary like a thrown spear. The cloister is west, the porch south,
          and a stair goes up.
      - if: crowed
        text: >-
          Sunlight drops down the shaft, passes between the statue's empty hands, and is wasted
          on the floor. The sanctuary is east, the cloister west and the porch south. A stair
          goes up.
      - text: >-
          A statue of a priestess stands under a shaft in the ceiling, facing east into the
          sanctuary. The cloister is west and the porch south. A stair goes up.
    scenery:
      shaft, ceiling: It comes straight down from the roof, and is aimed at the statue's hands.
      sunlight, light, beam, sun: There is only ever as much as the shutter on the roof lets in.
      floor: One flagstone is bleached, by ten thousand mornings.
      stair, stairs, steps: They go up to the roof.
      sanctuary: It is to the east.
      cloister: It is to the west, and something in it is chewing.
      porch: It is to the south.
    exits:
      south: porch
      west: cloister
      east: sanctuary
      up: roof

  cloister:
    name: Cloister
    icon: well
    description: >-
      Four rows of pillars stand round a cistern of rainwater. Salt has sweated out of the walls,
      and has been licked off them to exactly the height of a goat. The nave is east.
    scenery:
      pillars, pillar, rows: The roof that they held is long gone.
      walls, wall, salt: Up to your waist, the stone has been licked as smooth as ice.
      nave: It is to the east.
    exits:
      east: nave

  roof:
    name: Roof
    icon: rooster
    description:
      - if: crowed
        text: >-
          The shutter stands open, and above it there is a hole in the clouds of just the same
          shape. The bronze cockerel drips, with its throat to the sky. The stair goes down.
      - text: >-
          A bronze cockerel as big as a pony stands on the leads, with a funnel in its back. A
          rod runs from its tail to a shutter, which is closed over the shaft. The stair goes
          down.
    scenery:
      rod: When the cockerel throws back its head to crow, the rod pulls the shutter.
      shaft: It goes down to the nave.
      water, rainwater: The only water up here is what you bring from the cloister.
      clouds, cloud, hole, sky, sun: The priests were right.
      leads, roof: Someone has scratched here, FORGIVE ME. ASVAN.
      stair, stairs, steps: They go down to the nave.
    exits:
      down: nave

  sanctuary:
    name: Sanctuary
    icon: star-altar
    description:
      - if: bottled
        text: The altar is bare, and pleasantly warm. The nave is west.
      - if: crowed and plate_set
        text: >-
          The beam comes in from the nave, to the west, and lands on the altar. The whole room
          smells of wet grass.
      - text: A small, cold room, with an altar that faces west into the nave. The shelves are empty.
    scenery:
      altar: It is level with the hands of the statue in the nave.
      shelves, shelf, room: They are marked by year. The good summers went first.
      beam, light, sunlight, morning: It has to come from the roof, by way of the statue.
      nave: It is to the west.
    exits:
      west: nave

things:
  notice:
    name: rite
    icon: rune-stone
    aka: [order, service, notice, runes]
    in: porch
    traits: [scenery]
    description: >-
      FIRST the Bird is watered, and crows. THEN the Lady holds up the Plate. THEN the Morning is
      bottled for the King. THEN all who watched may sleep.
  candle:
    name: candle end
    icon: candle-light
    aka: [wax, beeswax, stub]
    in: sanctuary
    appearance: A candle end has rolled against the foot of the altar.
    description: Beeswax, with no wick left. It goes soft in your hand, and would squeeze into anything.
    replies:
      burn, switch_on: There is no wick. It is only wax now.
      eat: It might have a better use.
  jug:
    icon: jug
    aka: [crack, pitcher]
    in: porch
    appearance: A jug stands on the step, where the last priest set it down.
    description:
      - if: jug_full
        text: Full of rainwater. The wax is holding.
      - if: jug_mended
        text: Empty, with a neat seam of wax down one side.
      - text: It has a cockerel on the front, and a crack down the side that wants stopping with something soft.
  plate:
    name: offering plate
    icon: metal-disc
    aka: [dish, crust, mirror, silver]
    in: nave
    appearance:
      - if: plate_set
        text: The plate shines in the statue's hands.
      - text: An offering plate lies at the statue's feet.
    description:
      - if: plate_bright
        text: Bright as a mirror, and slightly damp.
      - text: Silver. The people gave salt, and it has set in a thick, dull crust.
    replies:
      take:
        - { if: plate_set, text: She has waited a long time to have it back. }
  cork:
    icon: champagne-cork
    aka: [bung, stopper]
    in: roof
    appearance:
      - if: uncorked
        text: The cork lies on the leads.
      - text: Somebody has rammed a cork into the cockerel's beak.
    description: A bottle cork, with the King's own seal on it. So small a thing ended Asvangald.
  statue:
    icon: stone-bust
    aka: [priestess, lady, hands, hand, feet]
    in: nave
    traits: [scenery]
    description:
      - if: plate_set
        text: She holds the plate at a slant, ready to pour light into the next room.
      - text: Her hands are a plate's width apart, and tilted, so as to throw whatever falls on them to the east.
  cistern:
    icon: well
    aka: [water, rainwater, rain]
    in: cloister
    traits: [scenery]
    description: Brim full, and within easy reach of a jug.
    replies:
      drink, taste: It tastes of slate and old rain.
      swim, enter: It is deep, and bitterly cold.
  goat:
    icon: goat
    aka: [nanny, tongue]
    in: cloister
    traits: [character]
    appearance: A goat is straining after a patch of salt just out of reach.
    description: It has a tongue like a farrier's rasp, and would do anything for salt.
    greeting: The goat looks at your hands, to see whether they are salty.
    replies:
      attack: It is the only living thing in Asvangald. Let it be.
  cockerel:
    name: bronze cockerel
    icon: rooster
    aka: [cock, bird, rooster, funnel, beak, tail, back]
    in: roof
    traits: [scenery]
    description: Water poured into the funnel would drive the air out through a whistle in its beak.
  shutter:
    icon: floor-hatch
    aka: [hatch]
    in: roof
    traits: [scenery]
    description: Half a ton of bronze, worked by the cockerel.
    replies:
      open, close, pull, push: Only the cockerel can move it.
  bottle:
    icon: square-bottle
    aka: [neck, flask]
    in: sanctuary
    traits: [fixed]
    appearance:
      - if: crowed and plate_set
        text: On the altar a bottle is filling with morning, which slops out of its open neck as fast as it comes.
      - text: An empty bottle stands on the altar, with no cork.
    description: Thick glass, marked with a crown. Its cork is gone.
    replies:
      take:
        - if: crowed and plate_set
          text: The morning would be all over the floor before you reached the door. It needs a cork.
        - text: It is standing just where the light should land. Fill it first.
      fill: Only a sunbeam from the nave will fill it, and only a cork will keep it full.
  # Stands in for the Bottled Morning, which is an item, so that "bottle" still means something at the altar.
  corked_bottle:
    name: corked bottle
    aka: [flask]
    traits: [scenery]
    description: It is in your bag, with the morning in it, and warm through the glass.
    replies:
      take: You have it already. The Bottled Morning is in your bag.
      open, pull, drink, pour, use: Not until you are at the King's keyhole.
      close, repair, fill: It is full, and well corked.
      drop: Not after three hundred years.

rules:
  - on: go out
    if: at(porch)
    do: [{ move: { player: asvangald } }]

  # --- The cockerel ---

  - id: mend_jug
    on: [use candle jug, use jug candle, use candle, put candle jug, repair jug, repair jug candle, rub candle jug, rub jug candle]
    if: here(candle) and here(jug) and not jug_mended
    say: You thumb the wax into the crack until there is no more of either.
    do: [{ set: { jug_mended: true } }, { move: { candle: nowhere } }]
    hints:
      - The jug from the porch is cracked. Something soft would stop it.
      - Take the candle end from the sanctuary, and use it on the jug.
  - on: [use cork jug, put cork jug, repair jug cork]
    refuse: The cork is the wrong shape for a crack, and much too small for the top. It came out of a bottle.
  - on: repair jug
    if: not jug_mended
    refuse: You need something soft to press into the crack.

  - id: fill_jug
    on: &fill [fill jug, fill jug cistern, use jug cistern, use cistern jug, put jug cistern, use jug, use cistern, take cistern]
    if: at(cloister) and has(jug) and jug_mended and not jug_full and not crowed
    say: The jug gulps, and stays full.
    do: [{ set: { jug_full: true } }]
    hints: [The cockerel runs on water., Fill the mended jug at the cistern in the cloister.]
  - on: *fill
    if: at(cloister)
    refuse:
      - { if: crowed, text: The cockerel has had all it needs. }
      - { if: jug_full, text: The jug is full already. }
      - { if: not has(jug), text: You need to be holding something to carry it in. }
      - text: The water runs out of the crack and into your boot. The jug needs mending.

  - id: draw_cork
    on: [take cork, pull cork, pull cockerel]
    if: at(roof) and not uncorked
    say: It comes out with a pop. The cockerel lets go of a very old breath.
    do: [{ set: { uncorked: true } }, { move: { cork: player } }]
    hints: [Nothing could crow with that in its beak., Take the cork from the cockerel on the roof.]
  - on: [put cork cockerel, use cork cockerel]
    refuse: It has been silent long enough.

  - id: water_cockerel
    on: &pour
      - pour jug
      - pour jug cockerel
      - use jug cockerel
      - use jug
      - put jug cockerel
      - give jug cockerel
      - fill cockerel
      - fill cockerel jug
      - fill cockerel roof.water
      - pour roof.water
      - pour roof.water cockerel
      - put roof.water cockerel
    if: at(roof) and has(jug) and jug_full and uncorked and not crowed
    say: >-
      The water goes down. The cockerel throws back its head and cries, and all over the city the
      dead look up. The shutter crashes open. Overhead, three hundred years late, the sun comes
      out. You leave the jug in the funnel.
    do: [{ set: { crowed: true } }, { move: { jug: nowhere } }]
    hints: [The rite says that the Bird is watered., Carry the full jug to the roof and use it on the cockerel.]
  - on: *pour
    if: at(roof) and not crowed
    refuse:
      - { if: not has(jug), text: You have no water with you. }
      - { if: not jug_full, text: The jug is empty. }
      - text: With that cork in its beak, it would only burst.
  - on: pour jug
    refuse:
      - { if: jug_full, text: Save it for the cockerel. }
      - text: The jug is empty.

  # --- The mirror ---

  - id: lick_plate
    on: [give plate goat, show plate goat, use plate goat, use goat plate, rub plate goat, give goat plate, lick plate]
    if: at(cloister) and not plate_bright
    say: >-
      The goat shuts its eyes and goes over the plate twice, front and back. When it has done,
      the silver is as bright as a mirror.
    do: [{ set: { plate_bright: true } }]
    hints:
      - The plate in the nave is crusted with salt. Who likes salt?
      - Take the plate to the cloister and give it to the goat.
  - on: give goat
    refuse: It is hoping for something salty.
  - on: [give * goat, use * goat]
    refuse: The goat tries it for salt, and gives it back.
  - on: [rub plate, rub plate *, use plate cistern, put plate cistern, use jug plate, pour jug plate, taste plate]
    if: not plate_bright
    refuse: The salt has set like mortar. It needs something wet, rough and patient.

  - id: set_plate
    on: &hold [put plate statue, give plate statue, use plate statue, use plate]
    if: at(nave) and plate_bright and not plate_set
    say:
      - if: crowed
        text: The plate clicks into her hands, and the sunbeam turns a corner and goes east.
      - text: The plate clicks into her hands. All she needs now is something to reflect.
    do: [{ set: { plate_set: true } }, { move: { plate: nave } }, { mark: { plate: fixed } }]
    hints: [The rite says that the Lady holds up the Plate., Use the bright plate on the statue in the nave.]
  - on: *hold
    if: at(nave) and not plate_bright
    refuse: It would fit, but under all that salt it would throw no light.

  # --- The bottle ---

  - id: bottle_morning
    on: &stop [use cork bottle, put cork bottle, use cork, repair bottle, repair bottle cork, close bottle, close bottle cork]
    if: at(sanctuary) and has(cork) and crowed and plate_set and not bottled
    say: >-
      You wait until it is full to the shoulder, and press the cork home. Somewhere inside, very
      small, a blackbird starts up. Now to find the King; the way out is west, then south.
    do:
      - set: { bottled: true }
      - move: { cork: nowhere, bottle: nowhere, corked_bottle: sanctuary }
      - gain: { morning: 1, xp: 75 }
    hints: [The morning is running out of the bottle., Use the cork on the bottle in the sanctuary.]
  - on: *stop
    if: at(sanctuary) and not bottled
    refuse:
      - { if: not has(cork), text: You need its cork. }
      - text: You would have a bottle of nothing. Get the sunlight in here first.
  - on: [use candle bottle, put candle bottle, repair bottle candle]
    refuse: Sunshine would melt it. The bottle wants its own cork.
  - on: [use jug bottle, pour jug bottle]
    refuse: The King will not rise for water.
