# The far bank: a patrol on a route, and a toll paid with count().
rooms:
  quay:
    name: The Quay
    description: Barrels stand in rows. The timber yard is east, a crane north, and the stairs go down to the water.
    scenery:
      barrels, rows: Herring, by the smell.
      timber, yard: Pale stacks.
      crane: Its arm is lost in the fog.
      stairs, water: The ferry is safe down there.
    exits: { down: stairs, east: timber_yard, north: crane_corner }
  timber_yard:
    name: Timber Yard
    description: Beams for the new bridge are stacked here. The coal yard is north, and the quay west.
    scenery:
      beams, timber, bridge: Green oak. It will be two years before anyone walks on them.
      coal, yard: Black heaps.
      quay: Rows of barrels.
    exits: { west: quay, north: coal_yard }
  coal_yard:
    name: Coal Yard
    description: A path runs east between heaps of coal to the gate. The timber yard is south, and the crane west.
    scenery:
      coal, heaps: They glitter with frost.
      path: Swept daily, and black all the same.
      gate: It is off the watchman's round.
      timber, yard: Pale stacks.
      crane: Its arm is lost in the fog.
    exits: { south: timber_yard, west: crane_corner, east: gate }
  crane_corner:
    name: Under the Crane
    description: The crane's hook hangs over your head. The quay is south, and the coal yard east.
    scenery:
      crane, hook: Your father let you swing on it once, and told you not to tell Annie.
      quay: Rows of barrels.
      coal, yard: Black heaps.
    exits: { south: quay, east: coal_yard }
  gate:
    name: Wharf Gate
    description: An iron turnstile is the only way east to the street. The coal yard is west.
    scenery:
      street: Empty, and so near.
      coal, yard: Black heaps.
    exits:
      west: coal_yard
      east: { to: street, if: paid, else: The turnstile will not move until it has had threepence. }
  street:
    name: Market Street
    description: The shops are shuttered, but there is a light under the baker's. A hill rises north. The wharf gate is west.
    scenery:
      shops, shutters: You have never seen them shut.
      baker's, baker, bakery, light: The first loaves are in. It must be three o'clock.
      hill: Mrs Orrin lives at the top.
      gate, wharf, turnstile: It stands open.
    exits: { west: gate, north: hill }
  hill:
    name: Chapel Hill
    description: Up here you are above the fog, and there are stars. Mrs Orrin's garden is east, and the street south.
    scenery:
      stars, sky: All of them, very clear.
      fog: It fills the valley like milk in a dish. Annie is under it somewhere.
      garden: Small and straight.
      street: Roofs, going down.
    exits: { south: street, east: garden }
  garden:
    name: Mrs Orrin's Garden
    description: >-
      A gravel path leads between cabbages to the cottage door, which is north. Above it is
      {if woken}a lit{else}a dark{end} window. The hill is west.
    scenery:
      cabbages: Stiff with frost.
      door, cottage: Painted green, with a card tacked to it.
      card: '"I sleep sound. If knocking fails, try the window."'
      hill: It goes down into the fog.
    exits:
      west: hill
      north: { to: cottage, if: woken, else: The door is bolted. There is a card on it. }
      in: { to: cottage, if: woken, else: The door is bolted. There is a card on it. }
  cottage:
    name: Mrs Orrin's Cottage
    description: One wall is covered in photographs. There is a chair by the cold hearth. The garden is south.
    scenery:
      photographs, photos, wall: Babies, hundreds of them. One is you.
      chair: Hardly worn. She is seldom in it.
      hearth: Laid for the morning.
      garden: Small and straight.
    exits: { south: garden, out: garden }

things:
  watchman:
    kind: person
    name: Mr Dunnock
    aka: [watchman, man]
    proper: true
    pronoun: he
    route: [quay, timber_yard, coal_yard, crane_corner]
    every: 2
    description: The Company's watchman, with a lantern. He is too deaf for explanations, and he never looks behind him.
    greeting: He cups his ear, and shakes his head.
  turnstile:
    aka: [slot, gate, toll]
    in: gate
    traits: [scenery]
    description: "{if paid}It turns freely.{else}The slot takes three pennies together.{end}"
    replies: { "climb, jump": It is twice your height. }
  gravel:
    aka: [path, stone, stones, pebble, pebbles]
    in: garden
    traits: [scenery]
    description: Small stones. There is a bare patch under the window, where other people have helped themselves.
    replies: { take: You need only stoop and throw it. }
  window: { in: garden, traits: [scenery], description: "{if woken}Lit.{else}Her bedroom. It is too high to knock on.{end}" }

rules:
  - after: any
    if: night == fetching and here(watchman)
    say: >-
      {first}The lantern finds you. "Wharf's closed," says Mr Dunnock. You tell him about Annie, but he is very deaf.
      "Seven o'clock," he says kindly, and walks you back to the stairs.{or}"Seven o'clock," says Mr Dunnock, and
      walks you back to the stairs.{end}
    do: [{ move: { moss: stairs } }, { move: { player: stairs } }]
  - after: any
    if: night == fetching and (at(beat) or at(stairs) or at(gate))
    say: >-
      The watchman's lantern is {if watchman in quay}on the quay{else if watchman in timber_yard}in the timber
      yard{else if watchman in coal_yard}in the coal yard{else}under the crane{end}.
  - after: any
    id: cap
    once: true
    if: night == returning and here(watchman)
    say: Mr Dunnock lifts his lantern, sees Mrs Orrin and her bag, and takes off his cap. She brought all five of his.

  - on: [pay, pay turnstile, put coin in turnstile, give coin turnstile]
    if: at(gate) and not paid and count(coin, player) >= 3
    say: The pennies drop, one, two, three, and something lets go inside the turnstile.
    do: [{ move: { coin: nowhere } }, { move: { coin: nowhere } }, { move: { coin: nowhere } }, { set: { paid: true } }]
    hints: [The toll is three pennies., "There is one in the kitchen, one in the church porch and one on the eyot."]
  - on: [pay, pay turnstile, put coin in turnstile, give coin turnstile]
    if: at(gate) and not paid
    refuse: It takes three pennies together, and you are short.
  - { on: [drop coin, put coin *], refuse: You will need every penny for the toll. }

  - on: [throw gravel window, throw gravel]
    if: not woken
    say: The gravel rattles on the glass. A match flares, feet come down the stairs, and the bolt is drawn.
    do: { set: { woken: true } }
    hints: [Read the card on the door., THROW GRAVEL AT WINDOW.]
  - { on: [knock, knock garden.door, shout], if: at(garden) and not woken, refuse: Nobody stirs. There is a card on the door. }
  - { on: knock window, refuse: It is too high to reach. }
