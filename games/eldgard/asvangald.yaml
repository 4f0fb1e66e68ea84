# Levels 4 to 7, and the yellow. The way to the King is through the puzzle in dawn-office.yaml.

rooms:
  asvangald:
    name: The Ruin of Asvangald
    icon: ancient-ruins
    art: |2
                        ,~>
                ______ _(_)_                   __
               /______/_____\___     .        |==|_
         _     ================='             |  | `.
        |=|     ||   ||   ||  |'      __      |  |  |
        | |     ||   ||   ||         |==|     |  |  |
        | |_    ||   ||   ||  .,     |  |  _  |  |  |
       _|_|_\__[__]_[__]_[__]_[_]__(@)__|_/_\_|__|__|_
    description:
      - if: done(win_yellow)
        text: >-
          The King is up, and sits on the palace steps in his bare stone, asking passers-by what he
          has missed.
      - text: >-
          One morning the sun was not let in, so the King did not get up, so nobody could be told to
          stop what they were doing. They are still doing it. Four avenues lead away from the shut
          palace, and beside it stands the Dawn Office, with a bronze bird on its roof.
    exits:
      north: parade_ground
      east: treasury
      south: corn_market
      west: song_school
    choices:
      - label: Rest in the public baths
        say: The baths are dry, but the towels are still being changed.
        do: [{ rest: 100 }]
      - { label: Enter the Dawn Office, if: not bottled, to: porch }
      - id: win_yellow
        label: Wake King Asvan
        once: true
        if: level >= 7 and has(morning)
        else: Needs level 7, and a sunrise from the Dawn Office.
        say: >-
          You hold the bottle to the palace keyhole and ease the cork, just for a second. Inside,
          something weighing four tons says, "Already?"
        do:
          - fight: king_asvan
          - say: >-
              The yellow comes away like the skin off a custard. "Did he send you?" asks the King. A
              Friend of Colour, you say. "Ah," says the King. "Keep that bottle by you."


              The night carrier takes the jar. He will not come within ten feet of the morning, and
              nor will his horse. The road to Niddrulenn is open.
      - { label: Back, key: b, to: explore }

  parade_ground:
    name: The Parade Ground
    icon: barracks
    description: >-
      The Ninth Legion is waiting to be dismissed. Its boots have worn two hundred pairs of holes in
      the paving.
    foes: [bone_legionary, bronze_hound, caryatid]
    choices:
      - id: beat_last_centurion
        label: Challenge the Last Centurion
        once: true
        do:
          - fight: last_centurion
          - say: >-
              You try saying "Dismissed." He takes off his helmet, and there is a small sound, like
              sand leaving a boot.
      - { label: Back, key: b, to: asvangald }

  treasury:
    name: The Treasury
    icon: bank
    description: >-
      Heaps of coin, grey as fish scales. The clerks count it from left to right, and then from
      right to left.
    foes: [bronze_hound, tomb_clerk, lamplighter]
    choices:
      - id: beat_assessor
        label: Challenge the Assessor
        once: true
        do:
          - fight: assessor
          - say: >-
              His last entry is still wet: "Foreign gentleman at the gate again, after dark. Asked
              to be invited in. Refused, as per standing orders."
      - { label: Back, key: b, to: asvangald }

  corn_market:
    name: The Corn Market
    icon: egyptian-sphinx
    description: Stone stalls, stone loaves, and a stone sphinx who used to check the scales.
    foes: [bone_legionary, caryatid, fountain_cherub]
    choices:
      - id: beat_sphinx_of_weights
        label: Challenge the Sphinx of Weights
        once: true
        do:
          - fight: sphinx_of_weights
          - say: >-
              "It was me," she says, in several pieces.
      - { label: Back, key: b, to: asvangald }

  song_school:
    name: The Song School
    icon: pipe-organ
    description: The choir drew breath for the dawn hymn three hundred years ago, and is holding it.
    foes: [tomb_clerk, lamplighter, fountain_cherub]
    choices:
      - id: beat_precentor
        label: Challenge the Precentor
        once: true
        do:
          - fight: precentor
          - say: The baton drops. Forty skeletons breathe out, and the dust takes a minute to settle.
      - { label: Back, key: b, to: asvangald }

enemies:
  bone_legionary:
    name: Bone Legionary
    family: undead
    icon: skeleton
    level: 4
    hp: 90
    attack: slash
    spells: [shield_shove]
    drops: { sword_2: 12, armour_2: 12 }
    say: He has eleven days to go until his pension, and has had for centuries.
  bronze_hound:
    name: Bronze Hound
    family: statues
    icon: hound
    level: 4
    hp: 85
    stats: { speed: 7 }
    attack: flurry
    drops: { dagger_2: 12 }
    say: It has slipped its plinth.
  tomb_clerk:
    name: Tomb Clerk
    family: undead
    icon: scroll-quill
    level: 5
    hp: 125
    spells: [levy]
    drops: { staff_2: 12 }
    say: It asks whether you have anything to declare, and reaches for your mana.
  caryatid:
    name: Caryatid
    family: statues
    icon: ionic-column
    level: 5
    hp: 125
    spells: [topple]
    drops: { axe_2: 12 }
    say: She has put down the roof, and has both hands free for the first time.
  lamplighter:
    name: Lamplighter
    family: undead
    icon: old-lantern
    level: 6
    hp: 115
    spells: [kindle, fade]
    drops: { orb_2: 12 }
    say: It has run out of lamps.
  fountain_cherub:
    name: Fountain Cherub
    family: statues
    icon: fountain
    level: 6
    hp: 120
    attack: snap_shot
    spells: [venom]
    drops: { rune_axe_2: 12 }
    say: Whatever is in that fountain has been there a long time.

  # --- One champion to a direction ---
  last_centurion:
    name: Last Centurion
    family: undead
    icon: centurion-helmet
    rank: champion
    level: 5
    hp: 205
    stats: { might: 1, magic: 1 }
    attack: slash
    spells: [shield_shove, behead]
    drops: { rare_sword_2: 50, rare_armour_2: 50 }
    say: >-
      "You are out of step," he says. You are standing still.
  assessor:
    name: Assessor
    family: undead
    icon: abacus
    rank: champion
    level: 5
    hp: 240
    stats: { might: 1, magic: 1 }
    spells: [levy, doom]
    drops: { rare_dagger_2: 50, rare_orb_2: 50 }
    say: He estimates you, and rounds down.
  sphinx_of_weights:
    name: Sphinx of Weights
    family: statues
    icon: greek-sphinx
    rank: champion
    level: 6
    hp: 235
    stats: { might: 1, magic: 1 }
    spells: [topple, dent]
    drops: { rare_axe_2: 50, rare_rune_axe_2: 50 }
    say: >-
      "Which is heavier," she asks, "a ton of feathers, or me?"
  precentor:
    name: Precentor
    family: undead
    icon: sing
    rank: champion
    level: 6
    hp: 235
    stats: { might: 1, magic: 1 }
    spells: [wail, raise_bones]
    drops: { rare_staff_2: 50 }
    say: He taps his stand, and points at you for the top note.

  # --- The boss ---
  king_asvan:
    name: King Asvan
    family: statues
    icon: old-king
    rank: keeper
    level: 7
    hp: 475
    stats: { might: 2, magic: 2 }
    spells: [high_noon, dent]
    drops: { charm_2: 100 }
    say: He is gilded all over, as yellow as a shout, and he is not a morning person.
    phases:
      - below: 40
        say: He is properly awake now, and remembers what he was guarding.
        spells: [high_noon, work_up]
    art: |2
             \   |\/\/\/\/|   /
           `-.   |________|   .-'
          - -   /  __  __  \   - -
           .-'  |  (-  (o  |  `-.    (*)
             /  |    /_    |  \       |
                |\ .----. /|          |
             .--\|||||||||/--.        |
            / /  \|||||||/  \ \______m|
           /_/____\|||||/____\        |

  # --- Only ever summoned, at the summoner's level ---
  loose_bones:
    name: Loose Bones
    family: undead
    icon: crossed-bones
    level: 4
    hp: 5 + level * 5
    stats: { might: 0 - 3 - level, magic: 0 - 3 - level }
