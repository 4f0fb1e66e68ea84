# Levels 4 to 7, and the yellow. The lesson is the chant, which breaks if its singer is wounded.
# The way to the King is through the puzzle in dawn-office.yaml.

rooms:
  asvangald:
    name: The Ruin of Asvangald
    icon: ancient-ruins
    art: |2
                   ,~>
             ______(_)____            __
            /_____________\_  .      |==|_
        _    ||   ||   ||  |'   __   |  | `.
       |=|   ||   ||   ||  .,  |==|  |  |  |
      _|_|__[__]_[__]_[__]_[_]_|__|__|__|__|_
    description:
      - if: done(win_yellow)
        text: The King sits on his steps in bare stone, telling the dead, one by one, that they may go.
      - text: >-
          One morning the sun was not let in. The King did not rise, and so no one was released from
          the night's duty. They are at it still. Four streets run out from the shut hall, and beside
          it stands the Dawn House, with a bronze bird on its roof.
    exits:
      north: parade_ground
      east: treasury
      south: corn_market
      west: song_school
    choices:
      - label: Rest in the guest hall
        say: "{first}A dead woman brings an empty basin, and waits until you have washed.{or}She brings the basin. You wash.{end}"
        do: [{ rest: 100 }]
      - { label: Enter the Dawn House, if: not bottled, to: porch }
      - id: win_yellow
        label: Wake King Asvan
        once: true
        if: level >= 7 and has(morning)
        else: Needs level 7, and a sunrise from the Dawn House.
        say: You hold the bottle to the keyhole and ease the cork for one breath. Inside, stone grinds on stone, and a herald clears his throat.
        do:
          - fight: [king_asvan, sun_herald]
          - say: >-
              The yellow lifts from him like barley going over in the wind. "I stopped the bird's
              mouth myself," says the King, "so that no one should ever open my door. Who sent you?" A
              friend, you say. He looks at you with pity. "Keep that bottle by you."


              The night carrier takes the jar at arm's length. His horse will not come near the
              morning. The road to Niddrulenn is open.
      - { label: Back, key: b, to: explore }

  parade_ground:
    name: The Muster Field
    icon: barracks
    description: The Ninth Host stands the night watch. Two hundred pairs of heels have sunk a hand deep in the paving.
    foes: [bone_legionary, bronze_hound, caryatid]
    choices:
      - id: night_round
        label: Meet the night patrol
        once: true
        do:
          - fight: [bone_legionary, bronze_hound]
          - say: The hound drags itself to the spearman's feet before it is still.
      - id: beat_last_centurion
        label: Challenge the Last Captain
        once: true
        do:
          - fight: last_centurion
          - say: >-
              He grounds his spear. "You have the rank of me. Say that I am relieved, and my mail is
              yours. Or bid me stand to, and I will come once more when you blow. I am very tired."
      - id: relieve_captain
        label: Tell the Captain that he is relieved
        once: true
        after: beat_last_centurion
        if: not done(keep_captain)
        say: He takes off his helm, and the wind has the rest. His mail stands a moment by itself.
        do: [{ gain: { captains_mail: 1 } }]
      - id: keep_captain
        label: Bid the Captain stand to, and take his horn
        once: true
        after: beat_last_centurion
        if: not done(relieve_captain)
        say: '"One more night, then," he says, and puts his heels back in their hollows.'
        do: [{ gain: { captains_horn: 1 } }]
      - { label: Back, key: b, to: asvangald }

  treasury:
    name: The Treasury
    icon: bank
    description: Rings lie in heaps, grey as herring. The dead count them aloud, and the count has become a song.
    foes: [bronze_hound, tomb_clerk, lamplighter]
    choices:
      - id: stop_count
        label: Silence the counting
        once: true
        say: Behind the pillars, one voice is counting toward your name. It is a long count, and all on one breath.
        do:
          - fight: [caryatid, tomb_clerk]
          - say: In the quiet, one ring rolls a long way and lies down.
      - id: beat_assessor
        label: Challenge the Ring-Reckoner
        once: true
        do:
          - fight: assessor
          - say: 'His last line is cut deep: "The foreign lord at the gate again, after dark. Begged to be asked in. Wept. Refused."'
      - { label: Back, key: b, to: asvangald }

  corn_market:
    name: The Corn Market
    icon: egyptian-sphinx
    description: Stone stalls and stone loaves. Over the great scales crouches the beast that kept them honest.
    foes: [bone_legionary, caryatid, fountain_cherub]
    choices:
      - id: follow_lamp
        label: Follow the lamp to the well
        once: true
        say: The lamp-bearer stops at the brink, and begins to sing the hour.
        do:
          - fight: [fountain_cherub, lamplighter]
          - say: The lamp goes out. For the first time in three hundred years, a star shows in the well.
      - id: beat_sphinx_of_weights
        label: Challenge the Sphinx of Weights
        once: true
        do:
          - fight: sphinx_of_weights
          - say: '"You are carrying more than you know," she says, and the pans come level.'
      - { label: Back, key: b, to: asvangald }

  song_school:
    name: The Song School
    icon: pipe-organ
    description: Forty singers drew breath for the dawn hymn, and are holding it still.
    foes: [tomb_clerk, lamplighter, fountain_cherub]
    choices:
      - id: beat_precentor
        label: Challenge the Precentor
        once: true
        do:
          - fight: [precentor, chorister]
          - say: '"The King''s herald learnt that song from me," he says. "He never could hold a note with a stitch in his side." Forty breaths go out together.'
      - { label: Back, key: b, to: asvangald }

enemies:
  bone_legionary:
    name: Barrow Spearman
    family: undead
    icon: skeleton
    level: 4
    hp: 85
    stance: parry
    attack: slash
    pattern: [shield_shove, slash]
    drops: { old_iron: 25 }
    say: The spearman asks for the watchword. All who knew it are dust.
  bronze_hound:
    name: Bronze Hound
    family: statues
    icon: hound
    level: 4
    hp: 65
    stance: press
    stats: { speed: 7 }
    attack: flurry
    drops: { old_iron: 25 }
    say: Bronze feet ring on the paving.
  tomb_clerk:
    name: Tally-Singer
    family: undead
    icon: scroll-quill
    level: 5
    hp: 95
    stance: feint
    pattern: [levy, dirge]
    drops: { old_iron: 25 }
    say: The singer's count is climbing toward your name. He flinches at a falling ring, and has to begin again.
  caryatid:
    name: Pillar-Maiden
    family: statues
    icon: ionic-column
    level: 5
    hp: 100
    stance: parry
    pattern: [clout, gather, topple]
    drops: { old_iron: 25 }
    say: A stone woman sets down the roof.
  lamplighter:
    name: Lamp-Bearer
    family: undead
    icon: old-lantern
    level: 6
    hp: 95
    stance: feint
    pattern: [kindle, dirge, fade]
    drops: { old_iron: 25 }
    say: The lamp-bearer is calling the hour. It is always the same hour.
  fountain_cherub:
    name: Well-Child
    family: statues
    icon: fountain
    level: 6
    hp: 100
    stance: press
    attack: snap_shot
    pattern: [venom, snap_shot, snap_shot]
    drops: { old_iron: 25 }
    say: A lead child climbs from the well, with its mouth full of old water.

  # --- One champion to a direction ---
  last_centurion:
    name: Last Captain
    family: undead
    icon: centurion-helmet
    rank: champion
    level: 5
    hp: 220
    stats: { might: 7, magic: 7 }
    stance: parry
    attack: slash
    pattern: [shield_shove, slash, gather, behead]
    drops: { rare_sword_2: 35, rare_armour_2: 35 }
    say: '"Is it morning?" he asks. You cannot say that it is. He draws.'
  assessor:
    name: Ring-Reckoner
    family: undead
    icon: abacus
    rank: champion
    level: 5
    hp: 250
    stats: { might: 6, magic: 6 }
    stance: feint
    pattern: [levy, doom, dirge, cold_hand]
    drops: { rare_dagger_2: 35, rare_orb_2: 35 }
    say: He looks you over, and names what your kin would be owed for you.
  sphinx_of_weights:
    name: Sphinx of Weights
    family: statues
    icon: greek-sphinx
    rank: champion
    level: 6
    hp: 250
    stats: { might: 2, magic: 2 }
    stance: parry
    pattern: [dent, gather, topple]
    drops: { rare_axe_2: 35, rare_rune_axe_2: 35 }
    say: '"All who pass are weighed," she says, "and I am the other weight."'
    phases:
      - { below: 50, say: The balance tips. She comes down off the scales., stance: press }
  precentor:
    name: Precentor
    family: undead
    icon: sing
    rank: champion
    level: 6
    hp: 190
    stats: { might: 1, magic: 1 }
    stance: parry
    pattern: [wail, cold_hand, cold_hand]
    drops: { rare_staff_2: 35 }
    say: He only beats the time. It is the boy behind him whose song can kill.
  chorister:
    name: Chorister
    family: undead
    icon: sing
    level: 6
    hp: 120
    xp: 0
    stance: feint
    pattern: [draw_breath, dirge, draw_breath]

  # --- The boss ---
  king_asvan:
    name: King Asvan
    family: statues
    icon: old-king
    rank: keeper
    level: 7
    hp: 400
    stance: parry
    pattern: [dent, clout, clout]
    drops: { charm_2: 100 }
    say: >-
      He is gilded from crown to heel, and the yellow of him is like a horn blown in a small room. At
      his shoulder the herald is filling his chest. The shields along the wall are all burnt through.
    phases:
      - below: 45
        say: The King is wholly awake. He takes up the hymn himself, from a chest of solid stone.
        stance: feint
        pattern: [high_noon, clout, dent]
    art: |2
        \    |\/\/\/\/|    /
       - -   |________|   - -   (O)
        /   /| -    - |\   \     |
         .-' |   /_   | '-.      |
        / /\  \VVVVVV/  /\ \____m|
       /_/__\__\VVVV/__/__\      |
  sun_herald:
    name: Sun Herald
    family: undead
    icon: hunting-horn
    level: 7
    hp: 150
    xp: 0
    stance: feint
    pattern: [draw_breath, sun_hymn, draw_breath]
    say: The herald fills his chest.

  # --- Only ever summoned, at the summoner's level ---
  loose_bones:
    name: Restless Bones
    family: undead
    icon: crossed-bones
    level: 4
    hp: 5 + level * 5
    stance: press
    stats: { might: 0 - 3 - level, magic: 0 - 3 - level }
  captain_called:
    name: Captain of the Ninth
    family: undead
    icon: centurion-helmet
    level: 5
    hp: 30 + level * 12
    stats: { might: level * 2 }
    attack: slash

items:
  captains_mail: { name: Captain's Mail, type: armour, level: 5, quality: heirloom, description: It has not been off duty before. }
  captains_horn:
    name: Captain's Horn
    kind: potion
    icon: hunting-horn
    description: Blown in a fight, it brings the Last Captain to your side. He will come only once.
    do: [{ summon: captain_called }]
