rooms:
  yard:
    name: Station Yard
    description: >-
      {if turning}Every twelve seconds the beam goes over, and the wet flagstones shine and go
      out.{else if burning}One stiff beam stands out overhead, in the wrong direction.{else if turns() % 3 == 0}The
      wind crosses the flagstones and leans on everything.{else if turns() % 3 == 1}One of your labels goes by
      over the flagstones, making for Canada.{else}The dusk is coming up out of the flagstones.{end} The
      tower stands to the north, between the cottage on the west and the workshop on the east. A
      path leads south to the sea.
    scenery:
      flagstones, ground, stripe, paint, yard: >-
        A white stripe has been painted across them, from the cottage to the tower. It is in no
        regulation that you know of, and you know them all.
      cottage, house, kitchen: Low, white and built like a safe.
      workshop, shed, chimney, stump: A stone shed, with the stump of a chimney.
      path, cliff, island: &orra Orra is eleven acres, most of them on end.
    exits:
      north: { to: tower_foot, door: tower_door }
      east: workshop
      south: cliff_path
      west: kitchen

  kitchen:
    name: Kitchen
    aka: [cottage, house, window, range]
    description: >-
      The range has the last fire on the island in it. A row of tins stands on the dresser, and
      the table is laid for two. {if told}The chair by the window is empty, and looks
      surprised.{else}Her chair has its back to the window.{end} The yard is east, and the garden west.
    scenery:
      tins, tin, tea, sugar, salt, dresser: >-
        Tea, sugar and salt, each clearly marked. Someone has also put rubber bands round them:
        one, two and three.
      rubber bands, band: One on the tea, two on the sugar, three on the salt. They are meant for fingers, not eyes.
      table, cups, cup: Two cups are set out. She gave you your tea in a third, so neither is yours.
      chair: Lot 14. You had to ask her to lift her feet while you tied the label on.
      window: It has a fine view of the reef, and has not been dusted for some time.
      yard, garden: &near You would see more from there.
    exits:
      east: yard
      west: garden

  garden:
    name: Garden
    aka: [washing line]
    description: >-
      A wall shelters four rows of kale, but not the washing line. The soil came from the
      mainland, a sack at a time. The kitchen is back to the east.
    scenery:
      wall: Drystone, and humming.
      kitchen, cottage: *near
      kale, rows, twine, weeds, garden: >-
        Twine runs down each row at the height of a hand. There are no weeds within reach of it,
        and a great many just beyond.
      washing line, colours: Whatever is pegged here flies above the wall, like a ship's colours.
      soil, ground: The bootprints in it are five sizes larger than Miss Rendall.
    exits:
      east: kitchen

  workshop:
    name: Workshop
    aka: [bench, vice, chimney]
    description: >-
      The tools went ashore today, and have left their painted outlines on the wall. That leaves
      a much-pencilled bench, the vice, and a tobacco tin of brass washers that you could not
      find a column for. The yard is west.
    scenery:
      outlines, wall, tools, crowbar: You can see exactly where the crowbar would be.
      bench, workbench, pencil marks, writing, note: >-
        Among the brass filings, in carpenter's pencil: "Chimney down. For that mark will use
        where she flies her colours."
      vice, vise, jaws: Strong enough to bend iron, and padded to hold something small without marking it.
      yard, chimney: *near
    exits:
      west: yard

  cliff_path:
    name: Cliff Path
    aka: [cliff, postbox, post box]
    description: >-
      The path runs from the yard, north, down to the landing, south, with a rope handrail on
      the side where the island stops. Set into the rock is a small red postbox.
    scenery:
      handrail, rail, rope, knots: It is not the Board's. There is a knot in it one pace before every step.
      rock, cliff, path, island: *orra
      yard, landing, boathouse: *near
    exits:
      north: yard
      south: landing

  landing:
    name: Landing
    aka: [jetty, bollard]
    description: >-
      A concrete jetty with one iron bollard, and the sea trying the edges of it. {if boat_in}The
      boat is alongside, rising and falling by the height of a man.{else if marks == 3}The boat is
      very near, hunting along the shore.{else if turning}The boat is waiting beyond the
      sands.{else}When the wind drops you can hear an engine.{end} The boathouse is east, and the
      path climbs north.
    scenery:
      jetty, landing, shore: The only part of Orra that a boat can touch twice.
      boathouse, shed, door: &shed A tarred shed. The door left in a gale.
      path, cliff, island: *orra
    exits:
      north: cliff_path
      east: boathouse

  boathouse:
    name: Boathouse
    description: >-
      It smells of tar, and there has been no boat in it since the war. Beside the doorway, west
      to the landing, someone has been chalking on the planks.
    scenery:
      chalk, marks, chalking, planks, wall, writing: >-
        High up, and faded: "MARKS IN. Workshop chimney, then the Old Queen, then boathouse door."
        Under that are strokes, in fives, down to the floor. You make it a thousand and ninety-four.
      doorway, door, boathouse: *shed
      landing, jetty: *near
    exits:
      west: landing

things:
  tower:
    aka: [lighthouse, light, beam]
    in: [yard, garden, cliff_path, landing]
    traits: [scenery]
    description:
      - if: turning
        text: One white flash every twelve seconds. You time it, from habit. It is exact.
      - if: burning
        text: The beam points steadily north, where it may be of some help to the Faroes.
      - text: Lot 1. Seventy feet of granite, dark tonight for the first time since the war.
    replies:
      light, switch_on, burn: That is the idea, but it has to be done from the top.

  sea:
    aka: [water, waves, sands]
    in: [yard, cliff_path, landing, gallery]
    traits: [scenery]
    description: The colour of a slate, and getting up.

  weather:
    name: wind
    aka: [sky, dusk, weather]
    in: [yard, garden, cliff_path, landing, lamp_room, gallery]
    traits: [scenery]
    description: Easterly, seven or so. It has already had your hat.

  reef:
    aka: [aunts, rocks, gap]
    in: [yard, kitchen, cliff_path, landing, gallery]
    traits: [scenery]
    description: Seven rocks called the Aunts, who sit in a row and let nothing past. To find the gap, you steer for the light.

  boat:
    aka: [masthead, engine, ship, man, flett, tom]
    in: [yard, kitchen, garden, cliff_path, landing, gallery]
    traits: [scenery]
    description:
      - if: boat_in
        text: The Provider, with a foot of water in her. Tom Flett is long, grey and wearing a tie.
      - if: turning
        text: Inside the reef now, and looking for a light ashore.
      - text: One small lamp at a masthead. It creeps up to the reef, thinks better of it, and goes round again.

  postbox:
    aka: [box, post box, letterbox, mailbox, slot, crown, old queen, victoria]
    in: cliff_path
    traits: [scenery]
    description: >-
      It bears Victoria's crown, and the words NEXT COLLECTION WEATHER PERMITTING. {if fished}It is
      not amused.{else}The key lies a foot below the slot, with its loop of string standing up.{end}
    replies:
      open, unlock, attack, prise: It is cast iron, and opens only to the postman, on alternate Thursdays.

  bollard:
    aka: [groove]
    in: landing
    traits: [scenery]
    description: One groove is worn bright. That is a lot of wear for one official visit a month.

  range:
    aka: [fire, stove, peat]
    in: kitchen
    traits: [scenery]
    description: Lot 11, with a peat fire in it that has not been out since 1930.
    replies:
      take: A burning peat would not get across the yard.

  washers:
    name: brass washers
    aka: [washer, tobacco tin, tin, rings, ring]
    plural: true
    in: workshop
    traits: [scenery]
    description: >-
      Seven of them, polished inside and out, each a little better than the last. They fit
      nothing on the station, though one goes halfway down your little finger. There is a dent
      in the cotton wool where an eighth has been.
    replies:
      take, wear: You have a feeling that they are not the Board's.
