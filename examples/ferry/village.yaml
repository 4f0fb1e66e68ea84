# The village: identical coins, each in a place of its own.
rooms:
  lane:
    name: Ferry Lane
    description: The lane climbs north between bare hedges to the green. Your yard is south.
    scenery:
      hedges, hedge: Hawthorn. The birds have had the berries.
      lane: The ruts have frozen hard.
      green: A paler patch of the dark.
      yard: You can see the lamp from here.
    exits: { south: yard, north: green }
  green:
    name: The Green
    description: Six dark cottages stand round an oak. The churchyard is west, the bridge east, and the lane south.
    scenery:
      cottages: Old people, all asleep. There is not a rower among them.
      oak, tree: The flood left straw in its lowest fork.
      churchyard: A low wall, and a gap where the gate was.
      bridge: What is left of it.
      lane: It goes down to your house.
    exits: { south: lane, west: churchyard, east: bridge_end }
  bridge_end:
    name: Bridge End
    description: The road goes out over one arch and stops. A notice is nailed to the rail. The green is west.
    scenery:
      road, arch, bridge: The other four arches are in the river.
      rail: Put up in a hurry.
      notice: >-
        "Persons crossing by water must land at the Company's wharf. Toll, threepence. Wharf closed from dusk
        until seven."
      green: You can make out the oak.
    exits:
      west: green
      east: { else: There is no more bridge. }
  churchyard:
    name: Churchyard
    description: Your father's grave is by the wall, under the yew. The church porch is north, and the green east.
    scenery:
      grave, father, grass: There is no stone yet. The grass beside it is worn to the shape of a dog.
      wall: Low enough to see the river over. Annie chose the place.
      yew, tree: It keeps off most of the rain.
      church, porch: Small, and squat against the wind.
      green: You can make out the oak.
    exits: { east: green, north: porch }
  porch:
    name: Church Porch
    description: A stone ledge runs beside the locked door, with a note pinned above it. The churchyard is south.
    scenery:
      note: '"Owed to the ferry since harvest, and I never got to pay him. Will one of the family please take it."'
      door: The sexton has the key, and is asleep.
      churchyard: Frost on every mound.
    exits: { south: churchyard, out: churchyard }

things:
  ledge: { name: stone ledge, in: porch, traits: [scenery, surface], description: People leave things here for each other. }
  penny: { kind: coin, count: 3, plural_name: pennies, in: [table, ledge, tin] }
