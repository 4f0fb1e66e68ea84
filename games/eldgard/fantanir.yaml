# Levels 16 to 19, and the end. Both endings are wins: one is merciful, and the other is too.

rooms:
  fantanir:
    name: The Castle of Fantanir
    icon: evil-tower
    art: |2
          ^v^        |>                 .--.
              /\    /\    ^v^    /\    ( (
             /  \  /  \    /\   /  \    `--'
             |[]|  |[]|   /  \  |[]|
             |  |n_|  |n_n|[]|_n|  |   ^v^
             |  |   _   .--.  _ |  |
             |  |  |_|  |##| |_||  |
            /^^^^\______|##|___/^^^^\
         __/  /   \    /    \    \   \__
    description:
      - if: done(win_count)
        text: >-
          The Count sits on the studio floor beneath forty feet of canvas, with the five jars in a
          row. He is waiting to hear what you have decided.
      - text: >-
          TRADESMEN, says the gate, and opens at the clink of the jars. Inside, three centuries of
          stolen colour are trodden into the stairs and wiped on the curtains. Every wall is hung
          with the same picture, and every one has been slashed. The studio is at the top.
    exits:
      north: laboratory
      east: coach_house
      south: library
      west: salon
    choices:
      - label: Rest in the guest coffin
        say: There is a mint on the pillow.
        do: [{ rest: 100 }]
      - id: win_count
        label: Deliver the order to Alucard Van Gogh
        once: true
        if: level >= 19 and has(morning) and has(brush)
        else: Needs level 19.
        say: >-
          "Ah, Crake's," he says, not turning round. "Put them on the table." You say that there is
          something to pay first. He is halfway to being mist when he sees the light leaking from
          your bag, and finds that he has to stay solid.
        do:
          - fight: alucard
          - say: >-
              He sits down among the rags, and you see the canvas for the first time. It is forty
              feet of hills and clouds, all leaning towards a bare patch in the middle.


              "It is a sunrise," he says. "I saw one, the day before. I was not paying attention. I
              thought that if I only had enough paint, it would come back to me."


              For a while there is no sound but the blackbird in the bottle. You have a brush, a
              morning and a bill.
      - id: lend_brush
        label: Lend him the brush, and uncork the morning
        once: true
        after: win_count
        do:
          - win: >-
              You tell him what it will do to him. He says that he knows what it does, and would you
              stand a little to the left.


              It lasts eleven minutes. He paints with his sleeve smoking, and then with the other
              hand, and you hear him say, "Oh, there was pink in it." The last stroke is put on by a
              brush that is already falling.


              It is so like that it rises. It goes up off the canvas and out through the skylight,
              and all the colour of three hundred years runs down the mountain after it: over the
              lava and the snow, up the willows, through Greimog like a dropped tray. In Kindling, a
              woman screams at a carrot.


              He did promise you the finest morning that anyone ever saw. Hedda hears it out, opens
              the ledger, and after some thought writes PAID.
      - id: present_bill
        label: Present the bill, and seize the goods
        once: true
        after: win_count
        do:
          - win: >-
              He reads all eleven sheets, and turns out his pockets. There is a stick of charcoal
              and an ear.


              So you distrain. The canvas goes down the mountain in the night carrier's cart, and
              you spend nine years putting Eldgard back with a badger brush, beginning with Mother
              Verdigris. Some of it goes back wrong. People have got used to the purple cabbages.


              The Count is working off the balance at Crake's, on nights, grinding. All four hundred
              jars are full. The bottle stands on the top shelf behind a piece of smoked glass, and
              on Fridays, when he has done the dusting, Hedda lets him look at it for as long as he
              can bear.


              He has started a small one, of a jug. It is really not bad.
      - { label: Back, key: b, to: explore }

  laboratory:
    name: The Laboratory
    icon: tesla-coil
    description: >-
      Retorts, cables, and a drain in the floor. This is where colour is got out of things: a
      kingfisher goes in at one end.
    foes: [gargoyle, mummy, werewolf]
    choices:
      - id: beat_dr_franken
        label: Challenge Dr Franken
        once: true
        do:
          - fight: dr_franken
          - say: >-
              "I told him that it was not a question of pigment," says the Doctor, sewing himself
              up. "One cannot tell artists anything."
      - { label: Back, key: b, to: fantanir }

  coach_house:
    name: The Coach House
    icon: old-wagon
    description: You know this cart. Your own string is still on the seat, from three parcels.
    foes: [gargoyle, werewolf, banshee]
    choices:
      - id: beat_mighty_dullahan
        label: Challenge Mighty Dullahan
        once: true
        do:
          - fight: mighty_dullahan
          - say: >-
              "I only ever carried the parcels," says the head, from under the cart. You find that
              you cannot think of an answer.
      - { label: Back, key: b, to: fantanir }

  library:
    name: The Library
    icon: bookshelf
    description: Nine thousand books, each with a marker at the place where the sun comes up.
    foes: [mummy, banshee, self_portrait]
    choices:
      - id: beat_elder_lich
        label: Challenge Elder Lich
        once: true
        do:
          - fight: elder_lich
          - say: >-
              "If he asks what you think," whispers the skull, "say that it has great energy."
      - { label: Back, key: b, to: fantanir }

  salon:
    name: The Salon
    icon: candle-holder
    description: >-
      A party has been waiting here for the unveiling since before Kindling had a drain. The
      sandwiches have elected a leader.
    foes: [werewolf, vampire, self_portrait]
    choices:
      - id: beat_dark_warlock
        label: Challenge the Dark Warlock
        once: true
        do:
          - fight: dark_warlock
          - say: He goes up in a greasy smoke, remarking that this can only be good for prices.
      - { label: Back, key: b, to: fantanir }

enemies:
  gargoyle:
    name: Gargoyle
    family: statues
    icon: gargoyle
    level: 16
    hp: 280
    stats: { might: 6, magic: 6 }
    spells: [take_cover, charge]
    drops: { axe_6: 12, armour_6: 12 }
    say: It has sat for the Count four hundred times, and is glad to stretch.
  mummy:
    name: Mummy
    family: undead
    icon: mummy-head
    level: 16
    hp: 380
    stats: { might: 6, magic: 6 }
    attack: clout
    spells: [hex, entangle]
    drops: { staff_6: 12 }
    say: It has heard what brown paint is made of, and is taking no chances.
  werewolf:
    name: Werewolf
    family: beasts
    icon: werewolf
    level: 17
    hp: 350
    stats: { might: 6, magic: 6 }
    attack: flurry
    spells: [maul, lose_temper]
    drops: { dagger_6: 12 }
    say: Someone has painted a full moon on the ceiling, and the poor man has not had a day off since.
  banshee:
    name: Banshee
    family: undead
    icon: haunting
    level: 17
    hp: 300
    stats: { might: 6, magic: 6 }
    spells: [wail, fade]
    drops: { orb_6: 12 }
    say: She foretells a death in the house. In this house it is steady work.
  vampire:
    name: Vampire
    family: vampires
    icon: female-vampire
    level: 18
    hp: 370
    stats: { might: 6, magic: 6 }
    spells: [drink]
    drops: { sword_6: 12 }
    say: She came for the private view, and has been told that there would be drinks.
  self_portrait:
    name: Self-Portrait
    family: vampires
    icon: portrait
    level: 18
    hp: 335
    stats: { might: 6, magic: 6 }
    spells: [riposte, paint_out]
    drops: { rune_axe_6: 12 }
    say: He had no mirror to go by, so it is mostly teeth and guesswork.

  # --- One champion to a direction ---
  dr_franken:
    name: Dr Franken
    family: scholars
    icon: mad-scientist
    rank: champion
    level: 17
    hp: 670
    stats: { might: 11, magic: 11 }
    attack: slash
    spells: [lightning, patch_up]
    drops: { rare_dagger_6: 50, rare_axe_6: 50 }
    say: >-
      "People always think that I am the monster," he says, and throws the switch.
  mighty_dullahan:
    name: Mighty Dullahan
    family: undead
    icon: cloaked-figure-on-horseback
    rank: champion
    level: 17
    hp: 670
    stats: { might: 11, magic: 11 }
    attack: slash
    spells: [charge, behead]
    drops: { rare_sword_6: 50, rare_armour_6: 50 }
    say: The night carrier takes his head out of the nosebag, and it asks you to sign for something.
  elder_lich:
    name: Elder Lich
    family: undead
    icon: crowned-skull
    rank: champion
    level: 18
    hp: 710
    stats: { might: 11, magic: 11 }
    spells: [raise_bones, frostbite, levy]
    drops: { rare_staff_6: 50, rare_orb_6: 50 }
    say: He is the Count's oldest friend, and has had to look at every one of the pictures.
  dark_warlock:
    name: Dark Warlock
    family: scholars
    icon: warlock-hood
    rank: champion
    level: 18
    hp: 710
    stats: { might: 11, magic: 11 }
    spells: [doom, drink, glaze]
    drops: { rare_rune_axe_6: 50 }
    say: The Count's dealer. He takes sixty per cent, and would like to start with your legs.

  # --- The boss ---
  alucard:
    name: Alucard Van Gogh
    family: vampires
    icon: vampire-dracula
    rank: keeper
    level: 19
    hp: 1440
    stats: { might: 11, magic: 11 }
    spells: [starry_night, drink, sketch_bat]
    say: He has paint in his beard, a bandage over one ear, and the most tired eyes you ever saw.
    phases:
      - below: 60
        say: He opens your yellow, and loads the brush.
        spells: [sunflowers, paint_out, drink]
      - below: 25
        say: He throws down the brush and starts using his hands.
        spells: [starry_night, work_up]
    art: |2
         @   *    .--\/--.    *   @    ________
           |\    / \    / \    /|     |  \ | / |
           | \  |  (o)(o) |#  / |     | - ( ) -|
           |  \ |    /\   |# /  |     |~~~~~~~~|
            \  \ \ ,v--v, / /  /    / |________|
          .--`-.\ \;;;;;;/ /.-'--. /    /  |  \
         /  _.._   `;;;;'        m/    /   |   \
        /  (o o o)   ><    \____/     /    |    \
       /_/\_`--'_/\_/||\_/\_/\_\

  # --- Only ever summoned, at the summoner's level ---
  charcoal_bat:
    name: Charcoal Bat
    family: vampires
    icon: evil-bat
    level: 16
    hp: 5 + level * 5
    stats: { might: 0 - 3 - level, magic: 0 - 3 - level }
