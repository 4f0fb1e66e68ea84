# Out of doors, and the low buildings.
#
#                        tower
#                          |
#   garden -- kitchen -- yard -- workshop
#                          |
#                      cliff path
#                          |
#                       landing -- boathouse

rooms:
  yard:
    name: Station Yard
    description:
      - if: burning and told
        text: >-
          Every twelve seconds the beam goes over, and the wet flagstones shine and go out.
          The tower stands to the north, between the cottage on the west and the workshop
          on the east. A path leads south to the landing, where someone should be.
      - if: burning
        text: >-
          North of the yard the tower holds out one stiff beam, in the wrong direction. The
          cottage is west across the flagstones and the workshop east. A path leads south
          towards the sea, where the boat is no better off.
      - text: >-
          The tower stands to the north with nothing at the top of it but dusk. The wind
          comes over the workshop from the east, crosses the flagstones and leans on the
          cottage to the west. A path leads south towards the sea, and the boat.
    scenery:
      flagstones, flags, stones, ground, yard, stripe, paint: >-
        A white stripe a foot wide has been painted across them, from the cottage to the
        tower. It is in no regulation that you know of, and you know them all.
      cottage, house, kitchen: Low, white and built like a safe. Miss Rendall has not lit a lamp in it.
      workshop, shed: A stone shed, east of here. It took you most of the morning.
      path, cliff: It goes south, along the cliff and down.
      landing: It is out of sight, at the bottom of the path.
      hat: Gone west.
    exits:
      north: { to: tower_foot, door: tower_door }
      east: workshop
      south: cliff_path
      west: kitchen

  kitchen:
    name: Kitchen
    aka: [cottage, house]
    description:
      - if: told
        text: >-
          The chair by the range is empty, and looks surprised. A row of tins stands on the
          dresser, and the table is laid for two. The yard is east, and the garden west.
      - text: >-
          The range has the last fire on the island in it, and Miss Rendall has not troubled
          with any other light. A row of tins stands on the dresser, and the table is laid
          for two. Her chair has its back to the window. The yard is east, and the garden west.
    scenery:
      tins, tin, row, bands, rubber bands, tea, sugar, salt: >-
        Tea, sugar and salt, in three tins just alike, each clearly marked. Someone has also
        put rubber bands round them: one, two and three.
      dresser, plates, plate: Lot 12. The plates are her own, and she has not packed them.
      table, cups, cup: >-
        Lot 13. Two cups are set out. She gave you your tea in a third, so neither is yours.
      chair, leg: Lot 14. You had to ask her to lift her feet while you tied the label to its leg.
      window, glass: It has a fine view of the reef. On the inside it has not been dusted for some time.
      island: Still out there, by the sound of it.
      yard: It is through the door to the east.
      garden: It is through the door to the west.
      door, doors: Neither has ever been locked. There is nobody to lock them against.
      coal box, scuttle: It is full of peat, and is the only seat here that you would dare to take.
      kettle: It lives at the back of the range, always about a minute from the boil.
    exits:
      east: yard
      west: garden

  garden:
    name: Garden
    description: >-
      A wall as high as your chin shelters four rows of kale and a washing line. The soil
      came from the mainland, a sack at a time. The kitchen is back to the east.
    scenery:
      wall, walls: Drystone, and humming slightly.
      kale, rows, row, cabbages, plants, twine, pegs, peg, weeds: >-
        Twine runs down each row at the height of a hand, with a peg at every plant. There
        are no weeds within reach of the twine, and a great many just beyond it.
      kitchen, cottage: It turns a blank white shoulder to the weather.
      washing line, clothesline: On Orra it is less a way of drying things than of testing them.
      soil, earth, ground, sack, bootprints, prints: >-
        Black and well dug. The bootprints in it are a good five sizes larger than Miss
        Rendall.
    exits:
      east: kitchen

  workshop:
    name: Workshop
    description: >-
      The tools went ashore on today's tender, and have left their painted outlines on the
      wall. That leaves the bench, the vice, and a tobacco tin of brass washers that you
      could not find a column for. The yard is west.
    scenery:
      outlines, outline, wall, tools, crowbar, hammer, screwdriver: >-
        You can see exactly where the crowbar would be. Anything with a flat steel edge and
        a long shaft would have to do instead.
      bench, workbench, filings, dust: Lot 31. There are brass filings in the cracks, still bright.
      yard: It is just outside, being blown about.
      tender: The Board's steamer. It will be back tomorrow for the rest, and for you.
      vice, vise, jaws, leather: >-
        Its jaws have been padded with leather, to hold something small without marking it.
    exits:
      west: yard

  cliff_path:
    name: Cliff Path
    aka: [cliff]
    description: >-
      The path runs from the yard, north, down to the landing, south, with a rope handrail
      on the side where the island stops. Halfway along, set into the rock, is a small red
      postbox. From here you have a better view of the reef than you would like.
    scenery:
      handrail, rail, rope, knots, knot: >-
        It is nearly new, and not the Board's. There is a knot in it one pace before every
        step.
      path, steps, step: Steep, with steps where you least expect them.
      yard: It is above you, to the north.
      landing: It is below you, to the south.
      rock, cliff, island, orra: Orra is eleven acres, most of them on end.
    exits:
      north: yard
      south: landing

  landing:
    name: Landing
    aka: [jetty]
    description:
      - if: boat_in
        text: >-
          The boat is alongside the jetty, rising and falling by the height of a man. There
          is one iron bollard, and you are standing next to it.
      - if: burning and told
        text: >-
          The beam passes high overhead and leaves the jetty and its bollard in the
          dark. The boat is through the reef and hunting along the shore for a place to
          land. The boathouse is east, and the path climbs north.
      - text: >-
          A concrete jetty with one iron bollard, and the sea trying the edges of it. When
          the wind drops you can hear an engine. The boathouse is east, and the path climbs
          north.
    scenery:
      jetty, concrete, landing, edges, shore: Twelve feet wide, and the only part of Orra that a boat can touch twice.
      boathouse, shed: A tarred shed, just to the east.
      path: It climbs north to the yard.
    exits:
      north: cliff_path
      east: boathouse

  boathouse:
    name: Boathouse
    description: >-
      It smells of tar, and there has been no boat in it since the war. The rafters are full
      of old creels. Beside the doorway, west to the landing, someone has been chalking on
      the planks.
    scenery:
      chalk, marks, chalking, planks, tally, wall, strokes: >-
        Strokes, in fives, from as high as a tall man can reach down to the floor. You make it
        a thousand and ninety-four. The last is quite fresh.
      creels, creel, rafters, rafter, pots: Lobster pots, more hole than is strictly needed.
      tar: It is what the boathouse is mainly made of.
      doorway, door, floor, landing: The doorway gives on to the landing. The door itself left in a gale in 1953.
      tender: The Board's steamer. It will be back tomorrow for the rest, and for you.
    exits:
      west: landing

# What can be seen from several places is written once, as a thing in several rooms.
things:
  tower:
    aka: [lighthouse, light, beam, top, granite]
    in: [yard, garden, cliff_path, landing]
    traits: [scenery]
    description:
      - if: burning and told
        text: One white flash every twelve seconds. You time it, from habit. It is exact.
      - if: burning
        text: The beam points steadily north, where it may be of some help to the Faroes.
      - text: Lot 1. Seventy feet of whitewashed granite, dark tonight for the first time since the war.
    replies:
      light, switch_on, burn: That is the idea, but it has to be done from the top.
      climb: There are stairs inside, for the purpose.

  sea:
    aka: [water, waves, swell]
    in: [yard, cliff_path, landing, gallery]
    traits: [scenery]
    description: The colour of a slate, and getting up.
    replies:
      swim, enter: Then there would be two people to rescue, and only Miss Rendall to do it.
      drink, taste: Plenty has been delivered to your face already.

  weather:
    name: wind
    aka: [sky, dusk, gale, weather, dark, night, moon]
    in: [yard, garden, cliff_path, landing, lamp_room, gallery]
    traits: [scenery]
    description: Easterly, seven or so, with no moon to come. It has already had your hat.

  reef:
    aka: [aunts, rocks, gap, channel]
    in: [yard, kitchen, cliff_path, landing, gallery]
    traits: [scenery]
    description: >-
      Seven rocks called the Aunts, who sit in a row and let nothing past. There is one gap,
      and the way to find it is to steer for the light.

  boat:
    aka: [masthead, engine, ship, provider, man, flett, tom, boatman, tie]
    in: [yard, cliff_path, landing, gallery]
    traits: [scenery]
    description:
      - if: boat_in
        text: >-
          The Provider, twenty-two feet, with a foot of water in her. Tom Flett is long, grey
          and wearing a tie.
      - if: burning and told
        text: Inside the reef now, and casting about. He needs a light at the landing to aim for.
      - if: knows
        text: Tom Flett, a thousand and ninety-five nights running. He is standing off until he can see the gap.
      - text: >-
          One small lamp at a masthead. It creeps up to the reef, thinks better of it, and
          goes round again.
    replies:
      talk, ask, shout:
        - if: boat_in
          text: '"The rope," he suggests.'
        - text: The wind takes your voice off towards Canada.
      enter: Not tonight, for any money.

  postbox:
    aka: [box, post box, letterbox, mailbox, slot, plate]
    in: cliff_path
    traits: [scenery]
    description:
      - if: fished
        text: VR, and a plate that says NEXT COLLECTION WEATHER PERMITTING. It has a violated look.
      - text: >-
          VR, and a plate that says NEXT COLLECTION WEATHER PERMITTING. Through the slot you
          can see the tower key, with a loop of string on it, a good foot beyond your
          fingers. Something long and thin might hook it.
    replies:
      open, unlock: Only the postman can do that, and he comes on alternate Thursdays. There is always the slot.
      attack, prise, push, pull: It is cast iron, and has seen off worse than you. There is always the slot.

  bollard:
    aka: [groove, post]
    in: landing
    traits: [scenery]
    description: >-
      Rusty all over, except for one groove worn bright. That is a lot of wear for a station
      with one official visit a month.
    replies:
      sit: It is wet, and this is no time.

  range:
    aka: [fire, stove, oven, peat, embers, firebox]
    in: kitchen
    traits: [scenery]
    description: >-
      Lot 11, with a peat fire in it that has not been out since 1930. You could light
      something at it. The kettle mutters at the back.
    replies:
      take: You would need something to carry a flame in, out of the wind.
      open, close, use: The firebox is open, and obliging. Bring it something with a wick.
      light, burn, switch_on: It is the one thing on Orra that is lit already.
      switch_off, blow: You have put out enough for one day.
      touch: It is hot, as advertised.

  washers:
    name: brass washers
    aka: [washer, tobacco tin, tin, rings, ring, cotton wool, dent]
    plural: true
    in: workshop
    traits: [scenery]
    description: >-
      Seven of them, cut from old lamp brass and polished inside and out. Each is a little
      better than the last. They fit nothing on the station, though one goes halfway down
      your little finger, and there is a dent in the cotton wool where an eighth has been.
    replies:
      take, wear: You have a feeling that they are not the Board's, and you put them back.
