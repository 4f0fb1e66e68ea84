# The tower, from the bottom up.

rooms:
  cellar:
    name: Oil Cellar
    dark: true
    description:
      - if: wound
        text: >-
          A round vault, cut in the rock and reeking of paraffin. The tank takes up one side.
          On the other the clock weight hangs in its shaft, well clear of the floor. Steps
          lead up.
      - text: >-
          A round vault, cut in the rock and reeking of paraffin. The tank takes up one side.
          On the other the clock weight sits at the bottom of its shaft, where you let it
          down this afternoon, rather fast. Steps lead up.
    scenery:
      vault, rock, floor, walls, wall: Dry, cold and blasted out by hand in 1858.
      shaft, chain: The chain goes up the shaft, through the middle of the tower, to the winch in the watch room.
      steps, stairs, stair: Nine of them, going up.
    exits:
      up: tower_foot

  tower_foot:
    name: Foot of the Tower
    aka: [lighthouse]
    description: >-
      A stone stair winds up round an iron shaft, and a meaner one goes down to the oil
      cellar, where it is always midnight. The Board's motto is painted on the wall. The
      door to the yard is south.
    scenery:
      stair, stairs, staircase, steps, treads: >-
        Eighty-eight steps, each worn to a shallow dish. Lately someone with large boots has
        been taking them two at a time.
      shaft, iron shaft, weight: The clock weight travels up and down inside it, between the watch room and the cellar.
      motto, wall: WE ARE SEEN. Underneath, smaller, is NO SPITTING.
      yard: It is outside, to the south.
      cellar, oil cellar: You will want a light down there.
    exits:
      south: { to: yard, door: tower_door }
      up: watch_room
      down: cellar

  watch_room:
    name: Watch Room
    description:
      - if: wound
        text: >-
          A room like the inside of a drum, with a desk and a stool. The winch stands over
          the shaft with its chain wound tight and the crank stuck in it. A ladder goes up to
          the lamp room, and the stair down.
      - text: >-
          A room like the inside of a drum, with a desk and a stool. Of the clockwork that
          turned the lens only the winch is left, its chain hanging down the shaft. A ladder
          goes up to the lamp room, and the stair down.
    scenery:
      desk, pencil, string, oblong: >-
        A chewed pencil on a string, and a pale oblong where the log should lie. You hunted
        for that book for an hour. Miss Rendall did not help you look.
      stool: Its legs have been sawn short, to get somebody's knees under the desk. Miss Rendall is five foot one.
      shaft, ledge, dust, lip: >-
        Just inside the lip is a ledge, where a person might hide a book from a clerk. The
        dust on it has been swiped downwards. Come to think of it, something did fall, just
        before you let the weight go.
      clockwork, bolts, holes: It has gone ashore, in three boxes. Nothing will turn the lens tonight but a person.
      lens: It is overhead, in the lamp room.
      room, walls, wall: Round, bare and booming. The desk and the shaft are all there is to look into.
      weight: It is somewhere down the shaft, on the end of the chain.
      ladder, rungs: Eight brass rungs, going up.
      stair, stairs, steps: Eighty-eight, and no fewer going down.
    exits:
      up: lamp_room
      down: tower_foot

  lamp_room:
    name: Lamp Room
    description:
      - if: burning and told
        text: >-
          Miss Rendall walks the lens round, counting, and spokes of light go with her, through
          the panes and out to the edge of the world. It is warm, and very quiet. The gallery
          is south and the ladder goes down.
      - if: told and patched
        text: >-
          Miss Rendall stands by the unlit lens with her hands on the bar, like someone waiting
          for a band to strike up. The notice is holding in the broken pane. The gallery is
          south and the ladder goes down.
      - if: told
        text: >-
          Miss Rendall stands by the unlit lens with her hands on the bar. The wind from the
          broken pane is taking her hair down, pin by pin. The gallery is south and the ladder
          goes down.
      - if: burning
        text: >-
          The burner roars softly inside the lens, and every pane is full of gold. But the
          lens is standing still, and so is its beam. The gallery is south and the ladder
          goes down.
      - if: fitted and patched
        text: >-
          The lens fills the room, like a beehive made of ice, with the burner back at the
          heart of it. With the notice wedged over the broken pane, the air is still. The
          gallery is south and the ladder goes down.
      - if: fitted
        text: >-
          The lens fills the room, like a beehive made of ice, with the burner back at the
          heart of it. The wind is still coming in through the broken pane. The gallery is
          south and the ladder goes down.
      - if: patched
        text: >-
          The lens fills the room, twice your height, like a beehive made of ice. With the
          notice wedged over the broken pane, the air is still. The gallery is south and the
          ladder goes down.
      - text: >-
          The lens fills the room, twice your height, like a beehive made of ice. The wind is
          coming in through a broken pane, which is where you put the end of the clockwork.
          The gallery is south and the ladder goes down.
    scenery:
      ladder, rungs: Eight brass rungs, going down.
      gallery, balcony: It is outside, to the south.
      clockwork: On its way to Edinburgh, with some glass in it.
      floor, track, plates: A track is worn in the iron plates all round the lens, by thirty-one years of small shoes.
    exits:
      south: gallery
      down: watch_room

  gallery:
    name: Gallery
    aka: [balcony]
    description:
      - if: burning and told
        text: >-
          An iron balcony, with the beam swinging over it like a boom. Beyond the railing and
          far below, the boat has come through the reef. The lamp room is north.
      - text: >-
          An iron balcony, with a railing between you and a great deal of wind. The whole
          problem is laid out below: the island, the reef, the boat. The lamp room is north.
    scenery:
      railing, rail, balcony, paint, patches, elbows: >-
        In one place the paint has been worn through by a pair of elbows. You try it. It is a
        poor spot for watching the sea, but you can see straight in at the kitchen window.
      glass, panes, salt: The salt is back on the glass already.
      island, orra, cottage, kitchen, window, garden, yard: From here you could cover it all with one label.
    exits:
      north: lamp_room
      down: { else: "There is a slower way, through the lamp room to the north." }

things:
  tower_door:
    name: tower door
    aka: [lock, keyhole]
    traits: [locked, scenery]
    key: key
    description:
      - if: tower_door is not locked
        text: Green oak. The key has stuck in the lock, and is now part of the door.
      - if: fished
        text: Green oak, and locked, but you have dealt with the Post Office.
      - text: >-
          Green oak. You locked it at four o'clock and, as the regulations require, posted the
          key to Edinburgh. The postbox is on the cliff path.
    replies:
      knock: Nobody is in. You made sure of that, and initialled it.
      attack, prise: It was built to keep out the Atlantic. You will need the key.

  tank:
    name: paraffin tank
    aka: [oil, fuel, tap, gauge, kerosene]
    in: cellar
    traits: [scenery]
    description:
      - if: filled
        text: Lot 52, with a brass tap and thirty-eight gallons on the gauge. You will have to amend the figure.
      - if: here(can)
        text: Lot 52, with a brass tap and forty gallons on the gauge. The watering can would just go under the tap.
      - text: >-
          Lot 52, with a brass tap and forty gallons on the gauge. The oil cans all went ashore.
          You need something else that holds a couple of gallons and has a spout.
    replies:
      light, burn: That would be visible from the boat, but only once.
      drink, taste: It has not come to that.
      close, switch_off: The tap is shut.

  weight:
    name: clock weight
    in: cellar
    traits: [scenery]
    description:
      - if: wound
        text: Three hundredweight of iron, turning slowly on its chain.
      - text: Three hundredweight of iron. Its chain runs up the shaft to the winch in the watch room.
    replies:
      take, push, pull, prise, wind, turn:
        - if: wound
          text: It is best left where it hangs.
        - text: It weighs as much as two of you. The winch in the watch room was made to lift it.

  winch:
    aka: [drum, chain, spindle, ratchet, socket]
    in: watch_room
    traits: [scenery]
    description:
      - if: wound
        text: Fully wound, with the ratchet holding. It drives nothing now, but it has done you a good turn.
      - text: >-
          It lifts the clock weight from the cellar. The square spindle is bare, because you
          filed the crank under Tools and took it to the workshop.
    replies:
      wind, turn, use, pull, push:
        - if: wound
          text: It is wound as far as it goes.
        - text: Your fingers slip on the spindle. It needs its crank, which you left in the workshop.

  lens:
    aka: [prisms, prism, lighthouse, light, beam, spokes, bar, seat, mount, diamond, beehive]
    in: lamp_room
    traits: [scenery]
    description:
      - if: burning and told
        text: Three tons of glass, going round at the pace of a woman who knows the way.
      - if: fitted
        text: >-
          Three tons of prisms, with the burner back in its seat at the centre. There is a
          brass bar for pushing it round, should the clockwork ever fail or be sent to
          Edinburgh.
      - if: prised
        text: Three tons of prisms, with a brass bar for pushing them round. The seat at the centre is waiting for its burner.
      - text: >-
          Three tons of prisms, with a brass bar for pushing them round. The seat at the centre
          is empty. The burner that belongs there is in a crate in the boathouse, beautifully
          packed.
    replies:
      push, turn, pull, use, wind:
        - if: told
          text: '"Hands," says Miss Rendall, and you take them off it.'
        - text: >-
            It moves at a touch, too fast, and then too slow. A light is known by its count,
            and a wrong one would tell the boat that it was somewhere else. This needs
            Miss Rendall.
      rub: It is the cleanest thing you have ever seen.
      attack: You have broken your glass for today.

  pane:
    name: broken pane
    aka: [hole, window, windows, panes, glass, frame, draught]
    in: lamp_room
    traits: [scenery]
    description:
      - if: patched
        text: The notice holds. It is announcing to the open sea that this light is discontinued.
      - text: >-
          The hole is the size of a tea tray, and faces straight into the wind. Something
          flat and stiff would wedge in the frame.
    replies:
      cover, close:
        - if: patched
          text: It is as mended as it is going to be.
        - text: You need something flat, stiff and weatherproof, about the size of a tea tray.
      attack, open: Once was enough.

  # The word has to mean something up here, for "pour paraffin into burner".
  paraffin:
    aka: [oil, fuel, kerosene]
    article: some
    in: lamp_room
    traits: [scenery]
    description:
      - if: fuelled
        text: It is in the burner, and there is enough to last until morning.
      - if: filled
        text: It is in the watering can, and needs to be in the burner.
      - text: There is only the smell of it up here. The rest is in the cellar.
    replies:
      take, pour, use:
        - if: fuelled
          text: It is where it should be.
        - text: It has to come up from the cellar in a can, and the burner has to be in the lens to receive it.

  crate:
    aka: [lid, nails, nail, straw, box, crack]
    in: boathouse
    traits: [fixed]
    appearance:
      - if: prised
        text: What is left of the crate lies in its straw.
      - text: A crate marked THIS WAY UP stands waiting for tomorrow's tender.
    description:
      - if: prised
        text: Straw, splinters and twenty-four bent nails.
      - text: >-
          Lot 40. You were pleased with the nailing at the time. There is a crack
          under the lid that would take a flat steel edge.
    replies:
      take, push: It took two men to get it here. You only need what it was built for.
      pull:
        - if: prised
          text: There is nothing left in it but straw.
        - text: Your fingers are no match for your nailing. You need a lever.
      open, prise, attack, search:
        - if: prised
          text: There is nothing left in it but straw.
        - text: The lid is nailed down. You need a lever, and with the tools gone you may have to try the garden.
      close: It will never be a crate again.
