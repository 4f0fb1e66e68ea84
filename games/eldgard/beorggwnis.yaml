# Levels 13 to 16, and the red. Nearly everything resists fire, so a mage has to change habits.

rooms:
  beorggwnis:
    name: Beorggwnis
    icon: volcano
    art: |2
                   (  ~  )   ( ~ )
                ( ~    ~   ~    )
                   `. \ | / .'
                     \~~~~~/
                    /  ) (  \       _||_
               _||_/  ( ( \  \_    |    |
              | n /    ) ) \   \___| nn |
         _____|__/   _/ /\  \_    \_____|____
        ~~~~~~~~~~~~~__/  \___~~~~~~~~~~~~~~~~~
    description:
      - if: done(win_red)
        text: >-
          The furnace door is open, and a long grey snout rests on the sill, trying to remember what
          it was angry about.
      - text: >-
          A burning mountain with a foundry built up its sides. The lava is as grey as gravy, which
          makes it hard to tell from the path; the locals go by the smell of their boots. Near the
          top is a furnace door, bolted from within.
    exits:
      north: casting_floor
      east: hatchery
      south: deep_seam
      west: quench
    choices:
      - label: Rest in the cooling shed
        say: You lie on a rack among the ingots, ticking gently.
        do: [{ rest: 100 }]
      - id: win_red
        label: Face Old Cinnabar
        once: true
        if: level >= 16
        else: Needs level 16.
        say: >-
          You explain the plan through the furnace door. "The other four were keeping theirs safe,"
          says the dragon. "I should like it understood that I am a miser." The bolt slides back.
        do:
          - fight: old_cinnabar
          - say: >-
              It takes all afternoon, scale by scale. "I met him once," says Cinnabar, with his eyes
              shut. "He asked me what a sunrise looked like. He said that he had had it perfectly,
              and then one year he went to think of it and it had worn through."


              The order is complete. Fantanir will open.
          - gain: { last_red: 1 }
      - { label: Back, key: b, to: explore }

  casting_floor:
    name: The Casting Floor
    icon: foundry-bucket
    description: >-
      Channels of hot iron cross the sand. The moulds are for frying pans, but not everything that
      climbs out is one.
    foes: [cinder_imp, slag_drake, pig_iron_golem]
    choices:
      - id: beat_foreman_clinker
        label: Challenge Foreman Clinker
        once: true
        do:
          - fight: foreman_clinker
          - say: He enters himself in the accident book, and has you sign as the cause.
      - { label: Back, key: b, to: beorggwnis }

  hatchery:
    name: The Hatchery
    icon: dinosaur-egg
    description: >-
      Eggs sit in rows along a vent, each with a date chalked on it. Several are overdue, and
      ticking.
    foes: [cinder_imp, slag_drake, salamander]
    choices:
      - id: beat_broody_wyvern
        label: Challenge the Broody Wyvern
        once: true
        do:
          - fight: broody_wyvern
          - say: She settles for sitting on your bag for a minute, and then lets you go.
      - { label: Back, key: b, to: beorggwnis }

  deep_seam:
    name: The Deep Seam
    icon: mine-wagon
    description: The canary left some time ago, and took its things.
    foes: [firedamp, pig_iron_golem, bellows_wight]
    choices:
      - id: beat_blue_billy
        label: Challenge Blue Billy
        once: true
        do:
          - fight: blue_billy
          - say: He goes out with a pop, and your eyebrows go with him.
      - { label: Back, key: b, to: beorggwnis }

  quench:
    name: The Quench
    icon: steam
    description: A lake where blades are cooled. It has been on the boil so long that the fish come ready.
    foes: [firedamp, salamander, bellows_wight]
    choices:
      - id: beat_unfinished_sword
        label: Challenge the Unfinished Sword
        once: true
        do:
          - fight: unfinished_sword
          - say: You back it into the lake. The hiss sounds very like relief.
      - { label: Back, key: b, to: beorggwnis }

enemies:
  cinder_imp:
    name: Cinder Imp
    family: flames
    icon: imp
    level: 13
    hp: 250
    stats: { might: 4, magic: 4 }
    spells: [kindle]
    drops: { dagger_5: 12 }
    say: It wants to know whether you are the sort that catches.
  slag_drake:
    name: Slag Drake
    family: drakes
    icon: horned-reptile
    level: 13
    hp: 275
    stats: { might: 4, magic: 4 }
    spells: [flame_breath]
    drops: { axe_5: 12 }
    say: It takes two breaths in for every one out. Mind the third.
  firedamp:
    name: Firedamp
    family: flames
    icon: burning-blobs
    level: 14
    hp: 265
    stats: { might: 4, magic: 4 }
    spells: [blow_up]
    drops: { orb_5: 12 }
    say: It is swelling. You have about three rounds.
  pig_iron_golem:
    name: Pig-Iron Golem
    family: statues
    icon: metal-golem-head
    level: 14
    hp: 295
    stats: { might: 4, magic: 4 }
    spells: [dent, take_cover]
    takes: { fire: 50 }
    drops: { armour_5: 12, rune_axe_5: 12 }
    say: It was poured this morning, and has not been told what for.
  salamander:
    name: Salamander
    family: drakes
    icon: salamander
    level: 15
    hp: 265
    stats: { might: 4, magic: 4 }
    attack: flurry
    effects: [regrowing]
    drops: { staff_5: 12 }
    say: It sheds its tail, looks at it, and grows a better one.
  bellows_wight:
    name: Bellows Wight
    family: flames
    icon: bellows
    level: 15
    hp: 315
    stats: { might: 4, magic: 4 }
    spells: [work_up]
    effects: [prickly]
    drops: { sword_5: 12 }
    say: Every breath makes it bigger, and it hurts to touch.

  # --- One champion to a direction ---
  foreman_clinker:
    name: Foreman Clinker
    family: statues
    icon: anvil-impact
    rank: champion
    level: 14
    hp: 510
    stats: { might: 8, magic: 8 }
    spells: [dent, topple]
    takes: { fire: 50 }
    drops: { rare_axe_5: 50, rare_rune_axe_5: 50 }
    say: The board behind him says DAYS WITHOUT AN ACCIDENT. He picks up the duster.
  broody_wyvern:
    name: Broody Wyvern
    family: drakes
    icon: wyvern
    rank: champion
    level: 14
    hp: 510
    stats: { might: 8, magic: 8 }
    spells: [flame_breath, venom, lose_temper]
    drops: { rare_dagger_5: 50, rare_armour_5: 50 }
    say: She counts the eggs, counts you, and decides that there is one too many.
  blue_billy:
    name: Blue Billy
    family: flames
    icon: burning-skull
    rank: champion
    level: 15
    hp: 600
    stats: { might: 8, magic: 8 }
    spells: [blow_up, hex]
    drops: { rare_orb_5: 50, rare_staff_5: 50 }
    say: He keeps the name out of sentiment. He is forty years of bad air with a face on.
  unfinished_sword:
    name: Unfinished Sword
    family: flames
    icon: shard-sword
    rank: champion
    level: 15
    hp: 600
    stats: { might: 8, magic: 8 }
    attack: flurry
    spells: [riposte, behead]
    drops: { rare_sword_5: 50 }
    say: Its smith went to lunch. It has been white hot, and livid, ever since.

  # --- The boss ---
  old_cinnabar:
    name: Old Cinnabar
    family: drakes
    icon: dragon-head
    rank: keeper
    level: 16
    hp: 965
    stats: { might: 5, magic: 5 }
    spells: [vermilion, maul]
    drops: { charm_5: 100 }
    say: So that is red. Your heart, which has been making the stuff in the dark, gives a thump.
    phases:
      - below: 45
        say: He sees red. He is the only one who can.
        spells: [vermilion, lose_temper, dent]
    art: |2
                       /|  /|      /\__/\__/\
                ______/ |_/ |     /  |   |   \
           __.-'   _        \    /   |   |    \
          (oo     <o>     >  \__/____|___|_____\
        ( `VvVvVv-.      >  ^  ^  ^  ^  ^  \
       ( ) .^^^^^-'   ) )  )  )  )  )  )    \   /|
        (  `-------.__________     ____      \_/ |
                     /  /     \   /    \   ,____/
                $$$$(vvv)$$$$$(vvv)$$$$(vvv)$$$

items:
  last_red: { name: The Last Red, kind: key, icon: mason-jar, description: "It beats, slightly." }
