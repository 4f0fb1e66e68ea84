# Levels 10 to 13, and the white. Trolls heal and ice shields itself, so fights here reward a burst
# of damage.

rooms:
  etterfrost:
    name: Etterfrost
    icon: snowing
    art: |2
         *     .    /\      *      .      /\    *
             /\    /  \  .      /\       /  \
        .   /  \  /\/\/\       /  \  *  /\/\/\  .
           /\/\/\/      \     /\/\/\   /      \
          /   |--v---v----v---v----v---v--|    \
         /    |  |___|    |___|    |___|  |  *  \
        /  *  |                           |      \
       _..--..|__..--""--..___..--""--..__|..--.._
    description:
      - if: done(win_white)
        text: >-
          The wash-house chimney is cold. The Laundress has put her feet up on a foothill, and says
          that you are to mind how you carry it.
      - text: >-
          Snow like wet ash, up to the thigh. Once it was taken in every night and washed, and you
          can still see the lines strung between the peaks. Steam leaks from a wash-house as big as
          a cathedral.
    exits:
      north: drying_green
      east: frozen_ferry
      south: starch_works
      west: lost_property
    choices:
      - label: Rest in the airing cupboard
        say: It is the size of a barn, and you sleep in a sock.
        do: [{ rest: 100 }]
      - id: win_white
        label: Face the Laundress
        once: true
        if: level >= 13
        else: Needs level 13.
        say: >-
          You explain everything through the wash-house door, including the part that was your
          fault. "It's a fair plan," says the Laundress. "But if you can't get it off me, you'll not
          keep it off him. Wipe your feet."
        do:
          - fight: laundress
          - say: >-
              "You'll do," she says, and holds the pillowcase taut while you brush. At dusk the
              night carrier draws up and puts out his hand. You tell him that this one is being
              delivered in person. The road to Beorggwnis is open.
          - gain: { last_white: 1 }
      - { label: Back, key: b, to: explore }

  drying_green:
    name: The Drying Green
    icon: clothespin
    description: Old blizzards hang in rows, frozen stiff. Paw prints go in and out between them.
    foes: [frost_wolf, sleet_hag, icicle_knight]
    choices:
      - id: beat_nine_tooth
        label: Challenge Nine-Tooth
        once: true
        do:
          - fight: nine_tooth
          - say: Eight-Tooth limps away over the snow.
      - { label: Back, key: b, to: etterfrost }

  frozen_ferry:
    name: The Frozen Ferry
    icon: ship-wreck
    description: >-
      The ferry is stuck in mid-river, and has been since your grandmother's day. It still keeps to
      the timetable.
    foes: [frost_wolf, snow_troll, northern_light]
    choices:
      - id: beat_ferry_troll
        label: Challenge the Ferry Troll
        once: true
        do:
          - fight: ferry_troll
          - say: >-
              "Cart came by," he says, feeling for his ear. "No head on the driver. Sat outside the
              wash-house three nights, and couldn't get in."
      - { label: Back, key: b, to: etterfrost }

  starch_works:
    name: The Starch Works
    icon: ice-cubes
    description: >-
      Everything that falls in the tanks comes out able to stand by itself. Some of it has walked
      off.
    foes: [sleet_hag, icicle_knight, avalanche_calf]
    choices:
      - id: beat_sir_stiffneck
        label: Challenge Sir Stiffneck
        once: true
        do:
          - fight: sir_stiffneck
          - say: >-
              Something cracks, and he sees his feet. He thanks you, with tears running down inside
              the ice.
      - { label: Back, key: b, to: etterfrost }

  lost_property:
    name: The Lost Property
    icon: person-in-blizzard
    description: A valley full of single gloves. The wind goes through them, trying each one on.
    foes: [snow_troll, avalanche_calf, northern_light]
    choices:
      - id: beat_widow_whiteout
        label: Challenge Widow Whiteout
        once: true
        do:
          - fight: widow_whiteout
          - say: The air clears. You are four feet from where you started, and holding somebody's mitten.
      - { label: Back, key: b, to: etterfrost }

enemies:
  frost_wolf:
    name: Frost Wolf
    family: beasts
    icon: direwolf
    level: 10
    hp: 195
    stats: { might: 3, magic: 3 }
    spells: [ambush, maul]
    takes: { frost: 50 }
    drops: { dagger_4: 12 }
    say: It has been following you since the signpost.
  sleet_hag:
    name: Sleet Hag
    family: rimeborn
    icon: witch-flight
    level: 10
    hp: 220
    stats: { might: 3, magic: 3 }
    spells: [frostbite]
    drops: { staff_4: 12 }
    say: She gets down your neck.
  snow_troll:
    name: Snow Troll
    family: trolls
    icon: troll
    level: 11
    hp: 215
    stats: { might: 3, magic: 3 }
    spells: [dent]
    drops: { axe_4: 12, armour_4: 12 }
    say: Its cuts close as you watch. It watches too, with interest.
  icicle_knight:
    name: Icicle Knight
    family: rimeborn
    icon: ice-spear
    level: 11
    hp: 190
    stats: { might: 3, magic: 3 }
    attack: slash
    spells: [glaze, riposte]
    drops: { sword_4: 12 }
    say: He puts on a fresh coat of ice whenever he has a moment.
  avalanche_calf:
    name: Avalanche Calf
    family: rimeborn
    icon: falling-rocks
    level: 12
    hp: 255
    stats: { might: 3, magic: 3 }
    attack: clout
    spells: [work_up, topple]
    drops: { rune_axe_4: 12 }
    say: It is only a small one, but it gathers speed.
  northern_light:
    name: Northern Light
    family: rimeborn
    icon: spark-spirit
    level: 12
    hp: 190
    stats: { speed: 7, might: 3, magic: 3 }
    spells: [lightning]
    drops: { orb_4: 12 }
    say: With no colours left to be, it has nothing but the voltage.

  # --- One champion to a direction ---
  nine_tooth:
    name: Nine-Tooth
    family: beasts
    icon: wolf-howl
    rank: champion
    level: 11
    hp: 455
    stats: { might: 6, magic: 6 }
    spells: [ambush, maul, lose_temper]
    takes: { frost: 50 }
    drops: { rare_dagger_4: 50, rare_armour_4: 50 }
    say: She has outlived the rest of her teeth, and everyone who counted them.
  ferry_troll:
    name: Ferry Troll
    family: trolls
    icon: ogre
    rank: champion
    level: 11
    hp: 390
    stats: { might: 6, magic: 6 }
    spells: [charge, levy]
    drops: { rare_axe_4: 50, rare_rune_axe_4: 50 }
    say: He could not get a bridge.
  sir_stiffneck:
    name: Sir Stiffneck
    family: rimeborn
    icon: frozen-block
    rank: champion
    level: 12
    hp: 420
    stats: { might: 6, magic: 6 }
    attack: slash
    spells: [glaze, behead]
    drops: { rare_sword_4: 50 }
    say: He fell in wearing full armour, and has not been able to look down since.
  widow_whiteout:
    name: Widow Whiteout
    family: rimeborn
    icon: icicles-aura
    rank: champion
    level: 12
    hp: 420
    stats: { might: 6, magic: 6 }
    spells: [fade, frostbite, wail]
    drops: { rare_staff_4: 50, rare_orb_4: 50 }
    say: You cannot see her. You cannot see your own hand, and then something takes it.

  # --- The boss ---
  laundress:
    name: Laundress
    family: trolls
    icon: giant
    rank: keeper
    level: 13
    hp: 710
    stats: { might: 5, magic: 5 }
    spells: [mangle, frostbite]
    drops: { charm_4: 100 }
    say: Over her arm is one white pillowcase. It is so clean that it rings.
    phases:
      - below: 45
        say: >-
          "That was the soak," she says, and rolls up her sleeves.
        spells: [mangle, dent, work_up]
    art: |2
              o    _.--&--._    O
            O     /_________\      o
               o  |  o   o  |  .
              .---|   (_)   |---.
             /     \ .---. /     \
            (  (|   `-----'   |)  )
             \__\_|#########|_/__/
           o oO(m)|#########|(m)Oo o
            \~~~~~~~~~~~~~~~~~~~~~/
             \_|___|___|___|___|_/

items:
  last_white: { name: The Last White, kind: key, icon: covered-jar, description: It makes the rest of your bag look filthy. }
