# Levels 7 to 10, and the blue. Elves dodge and answer back, so hitting hardest is not always best.

rooms:
  niddrulenn:
    name: Niddrulenn
    icon: elven-castle
    art: |2
           .-~~~-.    .-~~~~~~-.      .-~~~~-.
         (~   /\  ~)(~    /\    ~)  (~  /\    ~)
          `~ |[]| ~' `~  /[]\  ~~'   `~|[]| ~~'
             |  |\______/|  |\________/|  |
              ||  ''''''   ||  ''''''''   ||
              ||   ) ) )  ||   ) ) )    ||
             /  \ \_____//  \ \_____/  /  \
        ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    description:
      - if: done(win_blue)
        text: >-
          The lid is off the great vat. Up on the walkways the elves watch you pass, and lower their
          voices.
      - text: >-
          The elves' dye-works, built in the tops of willows over a slow river. Everyone is
          beautifully dressed in what they insist are eleven different greys. They have heard about
          Greimog, and have pulled up the ladders.
    exits:
      north: tenter_fields
      east: osier_beds
      south: long_gallery
      west: moth_house
    choices:
      - label: Rest in a moored punt
        say: The river rocks you. Someone overhead drops a note, criticising how you sleep.
        do: [{ rest: 100 }]
      - id: win_blue
        label: Face Ithrenna at the Great Vat
        once: true
        if: level >= 10
        else: Needs level 10.
        say: >-
          The dye-house has one door and no windows. The Keeper of the Vat has been told that you
          are only a stupid child, and is prepared to be fair about it.
        do:
          - fight: ithrenna
          - say: >-
              The night carrier is at the door before the jar is full, and has it out of your hand.
              As he turns the cart his collar falls open. There is no head in it. He drives off
              north-east, where there is nothing but Fantanir.


              "Three," says Ithrenna. "Go home, errand runner, and ask your mistress who writes his
              Fs like that."
      - { label: Back, key: b, to: explore }

  tenter_fields:
    name: The Tenter Fields
    icon: clothesline
    description: Miles of cloth are stretched on hooks to dry. Shadows move behind it, taking aim.
    foes: [elf_archer, walking_teasel, woad_moth]
    choices:
      - id: beat_captain_sallow
        label: Challenge Captain Sallow
        once: true
        do:
          - fight: captain_sallow
          - say: >-
              "Has it not struck you," she says, unstringing her bow, "that nothing has got any
              greener?"
      - { label: Back, key: b, to: niddrulenn }

  osier_beds:
    name: The Osier Beds
    icon: reed
    description: Black water, and rods of willow that lean towards you against the wind.
    foes: [walking_teasel, woad_moth, strangling_osier]
    choices:
      - id: beat_old_pollard
        label: Challenge Old Pollard
        once: true
        do:
          - fight: old_pollard
          - say: He creaks over into the water. By the time you have wiped your hands, he has a bud.
      - { label: Back, key: b, to: niddrulenn }

  long_gallery:
    name: The Long Gallery
    icon: rope-bridge
    description: >-
      A walkway one plank wide and half a mile long, where elves go to be insulted by appointment.
    foes: [elf_archer, elf_duellist, elf_mordanter]
    choices:
      - id: beat_lord_perse
        label: Challenge Lord Perse
        once: true
        do:
          - fight: lord_perse
          - say: He declares honour satisfied, and asks to be left where he is for a bit.
      - { label: Back, key: b, to: niddrulenn }

  moth_house:
    name: The Moth House
    icon: greenhouse
    description: Warm, dim and whispering. The silk comes from here, and so do the holes in it.
    foes: [woad_moth, strangling_osier, elf_mordanter]
    choices:
      - id: beat_dowager_moth
        label: Challenge the Dowager Moth
        once: true
        do:
          - fight: dowager_moth
          - say: She comes apart into a great deal of dust and one pearl button.
      - { label: Back, key: b, to: niddrulenn }

enemies:
  elf_archer:
    name: Elf Archer
    family: elves
    icon: bowman
    level: 7
    hp: 135
    stats: { might: 1, magic: 1 }
    attack: snap_shot
    spells: [volley]
    drops: { dagger_3: 12 }
    say: She has three arrows on the string, arranged by height.
  walking_teasel:
    name: Walking Teasel
    family: plants
    icon: thorny-vine
    level: 7
    hp: 160
    stats: { might: 1, magic: 1 }
    effects: [prickly]
    drops: { axe_3: 12 }
    say: It was bred to comb wool, and hurts to hit.
  elf_duellist:
    name: Elf Duellist
    family: elves
    icon: fencer
    level: 8
    hp: 180
    stats: { might: 1, magic: 1 }
    spells: [riposte]
    drops: { sword_3: 12, armour_3: 12 }
    say: He salutes. When he offers you his point, do not run on to it.
  woad_moth:
    name: Woad Moth
    family: beasts
    icon: butterfly
    level: 8
    hp: 135
    stats: { speed: 8, might: 1, magic: 1 }
    spells: [venom]
    drops: { orb_3: 12 }
    say: It is the size of a tablecloth, and as hard to hit as one in a gale.
  strangling_osier:
    name: Strangling Osier
    family: plants
    icon: willow-tree
    level: 9
    hp: 200
    stats: { might: 1, magic: 1 }
    spells: [entangle]
    effects: [regrowing]
    drops: { staff_3: 12 }
    say: It would like to make you into a basket.
  elf_mordanter:
    name: Elf Mordanter
    family: elves
    icon: fizzing-flask
    level: 9
    hp: 170
    stats: { might: 1, magic: 1 }
    spells: [hex, patch_up]
    drops: { rune_axe_3: 12 }
    say: Her job is to make things permanent.

  # --- One champion to a direction ---
  captain_sallow:
    name: Captain Sallow
    family: elves
    icon: archer
    rank: champion
    level: 8
    hp: 350
    stats: { might: 4, magic: 4 }
    attack: snap_shot
    spells: [ambush, volley]
    drops: { rare_dagger_3: 50, rare_armour_3: 50 }
    say: The first arrow pins your sleeve. It has a note on it, saying where the second will go.
  old_pollard:
    name: Old Pollard
    family: plants
    icon: tree-face
    rank: champion
    level: 8
    hp: 350
    stats: { might: 4, magic: 4 }
    spells: [topple, take_cutting]
    drops: { rare_axe_3: 50, rare_staff_3: 50 }
    say: He has had his head cut off every seven years, and it has made him short with people.
  lord_perse:
    name: Lord Perse
    family: elves
    icon: sword-brandish
    rank: champion
    level: 9
    hp: 385
    stats: { might: 4, magic: 4 }
    spells: [riposte, maul]
    drops: { rare_sword_3: 50 }
    say: He has taken exception to your hat. You are not wearing one; that is the exception.
  dowager_moth:
    name: Dowager Moth
    family: beasts
    icon: fairy-wings
    rank: champion
    level: 9
    hp: 325
    stats: { speed: 5, might: 4, magic: 4 }
    spells: [venom, fade, hex]
    drops: { rare_orb_3: 50, rare_rune_axe_3: 50 }
    say: She has eaten the wedding dresses of nine queens, and has their manner.

  # --- The boss ---
  ithrenna:
    name: Ithrenna
    family: elves
    icon: woman-elf-face
    rank: keeper
    level: 10
    hp: 710
    stats: { might: 5, magic: 5 }
    spells: [the_blues, riposte]
    drops: { charm_3: 100 }
    say: Her arms are blue to the shoulder. You look at them, and feel that you could fall upwards.
    phases:
      - below: 45
        say: She steps into the vat, and it stands up round her.
        spells: [the_blues, frostbite, glaze]
    art: |2
                  .-~~~-.          |
              |\ ( ,---. ) /|      |
              \ \)| - - |(/ /      |
               `( |  '  | )'       |
                )  \ o /  (    _.-m|
               (  .-`-'-.__)_.'    |
            _____/##|   |_________ |_
           (~~~~~##~~~~~~~~~~~~~~~(_)~)
            \                        /
             `.____________________.'

  # --- Only ever summoned, at the summoner's level ---
  seedling:
    name: Seedling
    family: plants
    icon: sprout
    level: 7
    hp: 5 + level * 5
    stats: { might: 0 - 3 - level, magic: 0 - 3 - level }
