format: 1
title: Long Lease
intro: >-
  Tomorrow they pull down Larkfield, unless somebody can prove that your great-grandmother left it
  to the village. Nothing in the house has worked for years, except the clock in the hall.
goal: Find the deed of gift and give it to Ms Okafor.
start: drive_now

vars:
  big: { start: 0, max: 5 }
  small: { start: 0, max: 3 }
  flow: { start: 0, max: 5 }
  weighed: false
  planted: false
  mended: false
  laid_down: false
  allowed_up: false

verbs:
  plant: [plant, sow, bury]
  hide: [hide, stash]
  weigh: [weigh]

regions:
  grounds_then: [drive_then, lawn_then, pond_then, garden_then, shed_then]

rooms:
  drive_now:
    name: Drive, 2026
    description: A yellow digger waits on the gravel. The hall is north and the lawn east.
    scenery: { digger: It looks keen. }
    exits: { north: hall_now, east: lawn_now }
  lawn_now:
    name: Lawn, 2026
    description: "{if planted}A century of oak reaches up to the nursery window.{else}High above the long grass, the nursery window hangs open.{end} The pond is east, the walled garden north and the drive west."
    exits:
      west: drive_now
      east: pond_now
      north: garden_now
      up: { to: nursery_now, if: planted, else: There is nothing to climb. If only someone had planted a tree. }
  pond_now:
    name: Dry Pond, 2026
    description: A dish of cracked mud. The lawn is west.
    exits: { west: lawn_now }
  garden_now:
    name: Walled Garden, 2026
    description: Brambles, and the litter of squirrels. The shed is north and the lawn south.
    exits: { south: lawn_now, north: shed_now }
  shed_now:
    name: Fallen Shed, 2026
    description: More heap than shed. The garden is south.
    exits: { south: garden_now }
  hall_now:
    name: Hall, 2026
    description: The longcase clock ticks on, its case wide enough to enter. The parlour is west, the kitchen north, the stairs up and the drive south.
    exits:
      south: drive_now
      west: parlour_now
      north: kitchen_now
      up: { to: landing_now, if: allowed_up, else: "Site tape bars the stairs. Ms Okafor calls out that nobody goes up without her say." }
  parlour_now:
    name: Parlour, 2026
    description: A site office, with a trestle where the piano was. The hall is east.
    exits: { east: hall_now }
  kitchen_now:
    name: Kitchen, 2026
    description: Ivy has come in to see about dinner. The scullery is east, the cellar down and the hall south.
    exits: { south: hall_now, east: scullery_now, down: cellar_now }
  scullery_now:
    name: Scullery, 2026
    description: Even the tap has been stolen. The kitchen is west.
    exits: { west: kitchen_now }
  cellar_now:
    name: Cellar, 2026
    description: Looters have had the racks, but overlooked a loose brick. Steps go up.
    exits: { up: kitchen_now }
  landing_now:
    name: Landing, 2026
    description: The study is west and the bedroom north. The nursery doorway has been bricked up. Stairs go up and down.
    exits:
      down: hall_now
      up: attic_now
      north: bedroom_now
      west: { to: study_now, if: mended, else: A hundred years of rain from the attic have rotted the study floor clean away. }
  bedroom_now:
    name: Bedroom, 2026
    description: Four dents where a bed stood. The landing is south.
    exits: { south: landing_now }
  study_now:
    name: Study, 2026
    description: Dry as a biscuit. A safe is set in the wall. The landing is east.
    exits: { east: landing_now }
  nursery_now:
    name: Nursery, 2026
    description: Sealed up since the war, with the rocking horse in mid stride. The oak leads down.
    scenery: { "horse, rocking horse": It has waited this long. }
    exits: { down: lawn_now }
  attic_now:
    name: Attic, 2026
    description: "{if mended}One slate is newer than the rest, or older. All is dry.{else}A small leak has grown into a view.{end} The stairs go down."
    exits: { down: landing_now }

  drive_then:
    name: Drive, 1926
    description: Raked gravel, and the tracks of the family motor, gone to Cromer. The hall is north and the lawn east.
    exits: { north: hall_then, east: lawn_then }
  lawn_then:
    name: Lawn, 1926
    description: "Under the nursery window is a round bed{if planted}, newly dug{else} with nothing in it{end}. The pond is east, the walled garden north and the drive west."
    exits: { west: drive_then, east: pond_then, north: garden_then }
  pond_then:
    name: Lily Pond, 1926
    description: Deep, green and full of carp. The lawn is west.
    scenery: { "carp, pond, lilies": The bottom is quite out of sight. }
    exits: { west: lawn_then }
  garden_then:
    name: Walled Garden, 1926
    description: Leeks on parade. The shed is north and the lawn south.
    exits: { south: lawn_then, north: shed_then }
  shed_then:
    name: Tool Shed, 1926
    description: Each tool has its outline painted on the wall. The garden is south.
    exits: { south: garden_then }
  hall_then:
    name: Hall, 1926
    description: Beeswax and lilies. The longcase clock stands ajar. The parlour is west, the kitchen north, the stairs up and the drive south.
    exits: { south: drive_then, west: parlour_then, north: kitchen_then, up: landing_then }
  parlour_then:
    name: Parlour, 1926
    description: A piano sleeps under a shawl. The hall is east.
    scenery: { "piano, shawl": Both are fringed. }
    exits: { east: hall_then }
  kitchen_then:
    name: Kitchen, 1926
    description: Copper pans and a pair of scales. The scullery is east, the cellar down and the hall south.
    exits: { south: hall_then, east: scullery_then, down: { to: cellar_then, door: cellar_door } }
  scullery_then:
    name: Scullery, 1926
    description: A brass tap drips into a stone sink. The kitchen is west.
    exits: { west: kitchen_then }
  cellar_then:
    name: Cellar, 1926
    description: Racks, and behind them a niche with a loose brick to close it. Steps go up.
    exits: { up: { to: kitchen_then, door: cellar_door } }
  landing_then:
    name: Landing, 1926
    description: The study is west, the bedroom north and the nursery east. Stairs go up and down.
    exits: { down: hall_then, up: attic_then, north: bedroom_then, east: nursery_then, west: study_then }
  bedroom_then:
    name: Bedroom, 1926
    description: A brass bed, made with a ruler. The landing is south.
    exits: { south: landing_then }
  study_then:
    name: Study, 1926
    description: A damp patch is starting on the ceiling. A square has been chalked on the wall, and marked SAFE HERE, MONDAY. The landing is east.
    exits: { east: landing_then }
  nursery_then:
    name: Nursery, 1926
    description: A new rocking horse, and no child yet. The landing is west.
    exits: { west: landing_then }
  attic_then:
    name: Attic, 1926
    description: "{if mended}The roof is tight.{else}Rain ticks through a gap in the roof, just over the study.{end} The stairs go down."
    exits: { down: landing_then }

things:
  clock: { name: longcase clock, aka: [case], in: [hall_now, hall_then], traits: [scenery], description: The case has no back that you can see. You could enter it. }
  acorn: { in: garden_now }
  slate: { in: shed_now, description: A sound roof slate. }
  mud: { in: pond_now, traits: [scenery], description: There are lumps in it worth a search. }
  pipe: { name: briar pipe, description: The silver band says E. }
  spade: { in: ellis }
  hammer: { in: shed_then, description: A slater's hammer. }
  nails: { in: bedroom_now, plural: true, name: copper nails }
  bed: { name: round bed, aka: [soil, earth], in: lawn_then, traits: [scenery], description: Good firm loam. }
  roof: { aka: [gap, hole, leak], in: attic_then, traits: [scenery], description: "{if mended}Tight.{else}It wants a slate, nails and a hammer.{end}" }
  oak: { aka: [tree], traits: [scenery], description: You knew it when it was so high. }
  tap: { aka: [water, sink], in: scullery_then, traits: [scenery] }
  jug: { name: big jug, in: scullery_then, description: "It holds five pints, and has {big} in it." }
  can: { name: small can, in: scullery_then, description: "It holds three pints, and has {small} in it." }
  scales: { in: kitchen_then, plural: true, traits: [scenery], description: Set to balance the big jug with four pints in it. }
  cellar_door: { traits: [locked], key: cellar_key }
  cellar_key: { in: pugh }
  port: { name: bottle of new port, aka: [wine], in: cellar_then, description: Bottled this spring and undrinkable for decades. }
  vintage: { name: bottle of vintage port, aka: [wine], description: A hundred years of dust. }
  niche: { aka: [brick], in: cellar_then, traits: [scenery], description: Nobody would look there in a century. }
  brick: { name: loose brick, aka: [niche], in: cellar_now, traits: [scenery], description: It would pull out. }
  letter: { in: parlour_then, description: '"Dear Mr Gadd, I shall sign the deed once the safe is in, and keep it there. I have a head like a sieve, so the number will go in my diary. Ada."' }
  diary: { in: nursery_now, description: '"Safe: the year dear Pugh came to us, backwards."' }
  safe: { in: study_now, traits: [scenery, container, locked], description: "Four wheels, as in `set safe to 1234`." }
  deed: { name: deed of gift, in: safe, description: Larkfield to the village for ever. }
  okafor:
    name: Ms Okafor
    aka: [surveyor]
    proper: true
    pronoun: she
    in: parlour_now
    description: The council's surveyor, with a wine merchant's catalogue under her clipboard.
    greeting: '"Bring me a deed and I will send the digger home."'
    topics:
      stairs, tape: '"I would need a reason to believe that anything here had survived."'
      wine, port, catalogue: '"The cellar was famous. A bottle that had really lain here a century would be a reason."'
      deed: '"In the study safe, they say, if you can reach it."'
  pugh:
    name: Mrs Pugh
    aka: [cook]
    proper: true
    pronoun: she
    in: kitchen_then
    description: Floured to the elbow.
    conversation: cook
  ellis:
    name: Ellis
    aka: [gardener]
    proper: true
    pronoun: he
    in: garden_then
    wanders: grounds_then
    every: 2
    description: The gardener. He keeps patting his pockets.
    greeting: '"Afternoon," says Ellis.'
    topics:
      pipe, pockets:
        - { if: spade in ellis, text: '"Dropped it in the pond. It will be there till that runs dry."' }
        - { text: '"Draws better than ever."' }
      spade: '"I lend to them that do me a turn."'
      bed, tree, oak: '"Madam wants an oak there, and not an acorn to be had in May."'

conversations:
  cook:
    say: '{first}"You will be from the agency."{or}"Well?"{end}'
    choices:
      - { label: Ask how long she has been here, say: '"Thirty-two years this May."', to: cook }
      - { label: Ask about the cellar, if: not weighed, say: '"Put four pints exactly on my scales, in the big jug, and I shall know you can be trusted with a key."', to: cook }
      - { label: Ask about the damp, if: not mended, say: '"One slate off, and nobody sent for. It will be the ruin of that study."', to: cook }
      - { label: Say goodbye, say: She returns to her pastry. }

rules:
  - { on: enter clock, if: at(hall_now), say: The ticking runs backwards., do: { move: { player: hall_then } } }
  - { on: enter clock, say: The ticking races., do: { move: { player: hall_now } } }
  - { on: search mud, if: pipe in nowhere, id: r_pipe, say: One lump is a briar pipe., do: [{ move: { pipe: here } }, { score: 5 }] }
  - id: r_spade
    on: give pipe ellis
    say: '"Looks a hundred years old," he says, and lends you his spade.'
    do: [{ move: { pipe: ellis } }, { move: { spade: player } }, { score: 10 }]
  - id: r_plant
    on: [plant acorn, plant acorn bed, put acorn bed]
    if: at(lawn_then) and has(spade)
    say: You dig it in and wish it luck.
    do: [{ move: { acorn: nowhere } }, { move: { oak: lawn_now } }, { set: { planted: true } }, { score: 15 }]
  - { on: [plant acorn, put acorn bed], if: at(lawn_then), refuse: You need a spade. }
  - { on: plant acorn, refuse: This is not the place for it or not the time. }
  - { on: climb oak, do: { move: { player: nursery_now } } }
  - id: r_roof
    on: [fix roof, put slate roof, use slate roof]
    if: has(slate) and has(hammer) and has(nails)
    say: Two nails and one thumb later, the drip stops.
    do: [{ move: { slate: nowhere } }, { move: { nails: nowhere } }, { set: { mended: true } }, { score: 15 }]
  - { on: [fix roof, put slate roof], if: not mended, refuse: "You need a slate, nails and a hammer." }

  - { on: [fill jug, fill jug tap], if: at(scullery_then), say: The jug holds five pints., do: { set: { big: 5 } } }
  - { on: [fill can, fill can tap], if: at(scullery_then), say: The can holds three pints., do: { set: { small: 3 } } }
  - on: pour jug into can
    do:
      - set: { flow: "min(big, 3 - small)" }
      - set: { big: big - flow, small: small + flow }
      - set: { flow: 0 }
      - say: "Jug {big}, can {small}."
  - on: pour can into jug
    do:
      - set: { flow: "min(small, 5 - big)" }
      - set: { big: big + flow, small: small - flow }
      - set: { flow: 0 }
      - say: "Jug {big}, can {small}."
  - { on: pour jug, say: You empty the jug., do: { set: { big: 0 } } }
  - { on: pour can, say: You empty the can., do: { set: { small: 0 } } }
  - id: r_weigh
    on: [put jug scales, weigh jug, give jug pugh]
    if: at(kitchen_then) and big == 4 and not weighed
    say: The beam lies level. Mrs Pugh sniffs, and hands you the cellar key.
    do: [{ set: { weighed: true } }, { move: { cellar_key: player } }, { score: 15 }]
  - { on: [put jug scales, weigh jug, give jug pugh], if: at(kitchen_then) and not weighed, refuse: '"Four pints, I said."' }

  - id: r_hide
    on: [put port niche, hide port, hide port niche]
    if: at(cellar_then)
    say: You lay it down and push the brick home.
    do: [{ move: { port: nowhere } }, { set: { laid_down: true } }, { score: 10 }]
  - on: [pull brick, search brick, take brick]
    if: laid_down and vintage in nowhere
    say: Just where you left it, five minutes and a century ago.
    do: { move: { vintage: player } }
  - { on: [pull brick, search brick, take brick], refuse: The niche behind it is empty. }
  - { on: [give port okafor, show port okafor], refuse: '"That label is still wet. Nice try."' }
  - id: r_wine
    on: [give vintage okafor, show vintage okafor]
    say: She takes it like a baby. "Go on up. I saw nothing."
    do: [{ move: { vintage: okafor } }, { set: { allowed_up: true } }, { score: 10 }]
  - { id: r_safe, on: set safe to "4981", if: safe is locked, say: The door sighs open on a deed., do: [{ mark: { safe: open } }, { score: 10 }] }
  - { on: set safe, refuse: The handle does not move. }
  - id: r_win
    on: [give deed okafor, show deed okafor]
    do: [{ score: 10 }, { win: "She reads it twice and goes out to disappoint the digger. In the hall, the clock stops." }]
