# The main menu and the map. The engine adds Inventory, Character, Save and Quit.

rooms:
  yard:
    name: Crake's Yard
    icon: shop
    description:
      - if: done(win_red)
        text: >-
          Hedda has written out the bill, on eleven calfskins. She has set a lamp in the window that
          faces Fantanir, and will not say why.
      - if: late == 2
        text: >-
          The forge has half a roof. Hedda has strapped the hammer to her left hand, and is learning
          her trade again from the beginning. She will not hear a word about it.
      - if: late == 1
        text: >-
          Snow comes in through the burnt end of the roof. Hedda is piecing jars together, and
          matching the halves of the words.
      - if: done(win_white)
        text: >-
          You uncover the white, and the whole forge has shadows. Hedda has sewn a pocket for
          it inside your coat, with three rows of stitches.
      - if: done(read_ledger)
        text: >-
          The hook where the night carrier hung his lantern has been torn out of the doorpost. Hedda
          works late at the grindstone, and every edge is for you.
      - if: done(win_blue)
        text: >-
          The shutters are barred at noon. Hedda sits on the floor among her mothers' ledgers, with
          the letter in her hand.
      - if: done(win_yellow)
        text: >-
          {first}Hedda warms her hands at your bag, where the morning is. "Two jars gone," she says,
          "and not a word of thanks from your Friend."{or}Hedda has taken to counting the cart tracks
          in the lane. They all turn the same way.{end}
      - if: done(win_green)
        text: >-
          {first}A little green is caught under your thumbnail. Hedda holds your hand to the window
          until it fades.{or}The grindstone is turning. Outside, the grass is as grey as it was.{end}
      - text: >-
          A turf-roofed forge at the edge of Kindling. Axes hang along one wall. Along the other
          stand four hundred clean, empty jars, each marked with a word that no one has a use for.
    choices:
      - { label: Explore, to: explore }
      - label: Shop
        do:
          - { if: level < 4, then: [{ shop: crakes }] }
          - { if: level >= 4 and level < 7, then: [{ shop: crakes_2 }] }
          - { if: level >= 7 and level < 10, then: [{ shop: crakes_3 }] }
          - { if: level >= 10 and level < 13, then: [{ shop: crakes_4 }] }
          - { if: level >= 13 and level < 16, then: [{ shop: crakes_5 }] }
          - { if: level >= 16, then: [{ shop: crakes_6 }] }
      - label: Rest
        say: "{cycle}You sleep by the forge. Someone lays a second fleece over you in the night.{or}You wake to find your boots greased.{or}You fall asleep to the sound of jars being dusted.{end}"
        do: [{ rest: 100 }]
      - id: leaf_for_hedda
        label: Give Hedda the last green leaf
        once: true
        if: done(win_green) and not done(leaf_for_goblins)
        say: >-
          She finds the jar by touch, third shelf, ninth along, and drops it in. "So that is what the
          word was for." That night she fetches her own mother's arm-ring from under the hearthstone.
        do: [{ gain: { crake_ring: 1 } }]
      - id: truffle_for_hedda
        label: Give Hedda a truffle
        once: true
        if: done(hunt_brock)
        say: >-
          You fish it out of your cap. She smells it with her eyes shut, for a long time. "Black," she says. "My mother used to say
          that it was the one thing he had not spoilt." You ask who. She does not know; it was only a
          thing that was said. She eats half, and bakes the rest into something for your pocket.
        do: [{ gain: { bannock: 1 } }]
      - id: read_ledger
        label: Ask Hedda what she has found
        once: true
        if: done(win_blue)
        hints: [Hedda has been going through the old ledgers., Go back to Crake's Yard and ask her.]
        say: >-
          She lays the letter beside a page three hundred winters old. The hand is the same. "To
          Count Alucard Van Gogh, at Fantanir, colours on trust. Never paid. We refused him more,
          and that autumn the hills went grey."


          "He is one of the blood-drinkers, {hero}. He may take whatever lies under the open sky,
          but he cannot cross a threshold unasked. So five people each carried a colour indoors, and
          shut the door, and gave up their lives to sitting by it. And I called them misers, and
          sent you to knock."


          She is quiet a while. "His gate will open for the last two, and for nothing else. Fetch
          them. Carry them up in your own hands, and carry him the bill."
        do: [{ gain: { gold: 60 } }]

  explore:
    name: The Waystone
    icon: direction-signs
    description: Six roads part at a stone as tall as a mast. Six names are cut in it, and the last has been struck through.
    choices:
      - { label: Greimog Forest, to: greimog }
      - label: The Ruin of Asvangald
        if: level >= 4 and done(win_green)
        else: Reach level 4 and win the green.
        to: asvangald
      - label: Niddrulenn
        if: level >= 7 and done(win_yellow)
        else: Reach level 7 and win the yellow.
        to: niddrulenn
      - label: Etterfrost
        if: level >= 10 and done(read_ledger)
        else: Reach level 10, win the blue, and speak to Hedda.
        to: etterfrost
      - label: Beorggwnis
        if: level >= 13 and has(last_white)
        else: Reach level 13 and win the white.
        to: beorggwnis
      - label: The Castle of Fantanir
        if: level >= 16 and has(last_red)
        else: Reach level 16 and win the red.
        to: fantanir
      - label: Trade with Orm the pedlar
        if: done(cut_bundle) and done(win_green)
        do:
          - { if: level < 9, then: [{ shop: pedlar }] }
          - { if: level >= 9 and level < 14, then: [{ shop: pedlar_2 }] }
          - { if: level >= 14, then: [{ shop: pedlar_3 }] }
      - { label: Back, key: b, to: yard }

items:
  bannock:
    name: Hedda's Bannock
    kind: food
    icon: potato
    description: Eaten between fights, it gives back half your health and mana. It will keep until you need it.
    do: [{ heal: max_hp / 2 }, { restore: max_mp / 2 }]
  crake_ring: { name: Grinder's Arm-Ring, type: bear_ring, level: 4, quality: rare, description: Nine Crakes wore it at the stone. }
