rooms:
  cellar:
    name: Oil Cellar
    aka: [tank]
    dark: true
    description: >-
      A round vault, reeking of paraffin. The tank takes up one side. On the other the clock
      weight {if wound}hangs in its shaft, well clear of the floor{else}sits at the bottom of its
      shaft, where you let it down this afternoon, rather fast{end}. Steps lead up.
    scenery:
      steps, stairs, vault: Nine steps, going up.
    exits:
      up: tower_foot

  tower_foot:
    name: Foot of the Tower
    aka: [lighthouse]
    description: >-
      A stone stair winds up, and a meaner one goes down to the oil cellar, where it is always
      midnight. The Board's motto is painted on the wall. The door to the yard is south.
    scenery:
      stair, stairs, steps: Eighty-eight steps. Someone with large boots has been taking them two at a time.
      motto, wall: WE ARE SEEN. Underneath, smaller, is NO SPITTING.
      cellar, yard: &near You would see more from there.
    exits:
      south: { to: yard, door: tower_door }
      up: watch_room
      down: cellar

  watch_room:
    name: Watch Room
    aka: [winch]
    description: >-
      A room like the inside of a drum, with a desk and a stool. Of the clockwork that turned
      the lens only the winch is left, its chain {if wound}wound tight{else}hanging down the
      shaft{end}. A ladder goes up to the lamp room, and the stair down.
    scenery:
      desk, pencil: A chewed pencil, and a pale oblong where the log should lie. The dust is swiped towards the shaft.
      shaft: The chain goes down it to the cellar.
      stool: Its legs have been sawn short, to get somebody's knees under the desk.
      ladder: Eight brass rungs.
    exits:
      up: lamp_room
      down: tower_foot

  lamp_room:
    name: Lamp Room
    aka: [lens]
    description: >-
      {if turning}Miss Rendall walks the lens round, counting, and spokes of light go with her,
      out to the edge of the world.{else if burning}The burner roars softly, and every pane is full
      of gold. But the lens is standing still.{else}The lens fills the room, like a beehive made of
      ice{if fitted}, with the burner back at the heart of it{end}. {if keeper in lamp_room}Miss Rendall
      stands at the bar, like someone waiting for a band to strike up. {end}{if patched}The air is
      still.{else}The wind is coming in through a broken pane, which is where you put the end of the
      clockwork.{end}{end} The gallery is south and the ladder goes down.
    scenery:
      ladder, gallery: *near
      floor, track: A track is worn all round the lens, by thirty-one years of small shoes.
    exits:
      south: gallery
      down: watch_room

  gallery:
    name: Gallery
    aka: [balcony]
    description: >-
      An iron balcony, with a worn railing between you and a great deal of wind. The whole
      problem is laid out below: the island, the reef, the boat. {if not patched}The gale leans on the broken pane. {end}The lamp room is north.
    scenery:
      railing, rail, paint, elbows: >-
        In one place the paint has been worn through by a pair of elbows. You try it. It is a
        poor spot for watching the sea, but you can see straight in at the kitchen window.
      island, cottage, kitchen window, garden, washing line, yard, workshop, postbox, landing, boathouse: >-
        Cottage, washing line, postbox, boathouse: you could cover it all with one label.
    exits:
      north: lamp_room

things:
  tower_door:
    name: tower door
    aka: [lock]
    traits: [locked, scenery]
    key: key
    description: Green oak, and {if tower_door is locked}locked by you at four o'clock{else}open for business{end}.
    replies:
      knock: Nobody is in. You made sure of that, and initialled it.
      attack, prise: It was built to keep out the Atlantic.

  tank:
    name: paraffin tank
    aka: [oil, fuel, tap, stub]
    in: cellar
    traits: [scenery]
    description: &tank "{if filled}You have drawn enough for one night.{else}Forty gallons, and a tap. You sent the tap's handle ashore, leaving a square stub.{end}"
    replies:
      light, burn: That would be visible from the boat, but only once.
      use, open, turn, switch_on, take: *tank

  weight:
    name: clock weight
    aka: [shaft, chain]
    in: cellar
    traits: [scenery]
    description: Three hundredweight of iron, on a chain that goes up the tower.
    replies:
      take, push, pull, prise, wind: It was never lifted from below.

  winch:
    aka: [chain, spindle, spokes, wheel, pawl, clockwork]
    in: watch_room
    traits: [scenery]
    description: &winch "{if wound}Fully wound, and jammed.{else}A spoked iron wheel on a bare square spindle.{end}"
    replies:
      wind, turn, use: *winch
      pull: You might as well pull the tower. It wants winding.

  lens:
    aka: [prisms, lighthouse, light, beam, bar, seat]
    in: lamp_room
    traits: [scenery]
    description:
      - if: turning
        text: Three tons of glass, going round at the pace of a woman who knows the way.
      - text: Three tons of prisms, with a brass bar for pushing them round.{if not fitted} The burner's seat is empty.{end}
    replies:
      push, turn, pull, use:
        - if: told
          text: '"Hands," says Miss Rendall, and you take them off it.'
        - text: It goes too fast, and then too slow. A light is known by its count, and yours would tell the boat that it was in Norway.

  pane:
    name: broken pane
    aka: [hole, window, glass]
    in: [lamp_room, gallery]
    traits: [scenery]
    description:
      - if: patched
        text: The notice is announcing to the open sea that this light is discontinued.
      - text: The hole is two feet by one, and faces straight into the weather.
    replies:
      cover, close: "{if patched}It is covered.{else}You will have to say with what.{end}"

  paraffin:
    aka: [oil, fuel]
    article: some
    in: lamp_room
    traits: [scenery]
    description: "{if fuelled}Enough to last until morning.{else if filled}It is in the can.{else}There is only the smell of it up here.{end}"

  crate:
    aka: [lid, nails, tacks, box, crack, bottom, upside down]
    in: boathouse
    traits: [fixed]
    appearance: "{if not prised}A crate marked THIS WAY UP is {if upended}not{else}waiting for the Board's steamer{end}.{end}"
    description: &crate
      - if: prised
        text: Splinters. The lid is still on.
      - if: upended
        text: The bottom is matchwood, with a crack too thin for fingers.
      - text: The lid is your own work, with twenty-four nails. The rest was by the lowest tender.
    replies:
      open, prise, attack, search: *crate
