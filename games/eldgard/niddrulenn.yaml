# Levels 7 to 10, and the blue. The lesson is the mirror: look before you strike, and change target.
# There are two ways to Ithrenna: the flyting in flyting.yaml, or the Holm Bridge and a third foe.

rooms:
  niddrulenn:
    name: Niddrulenn
    icon: elven-castle
    art: |2
         .-~~~-.     .-~~~~~-.     .-~~~-.
        ((  /\ ))   ((  /\   ))   (( /\  ))
        )| |[]|\_____/|/[]\ |\_____/|[]| |(
        ||  ||  '''''   ||    '''''  ||  ||
       ~~~~/~~\~~~~~~~~/~~\~~~~~~~~~/~~\~~~~
         -  ||   -  -   ||   -   -   ||  -
    description:
      - if: done(win_blue)
        text: The great vat stands open and holds only water. Along the high walks the elves have cut off their hair.
      - text: >-
          The elves' halls hang in the willows, and hang again, head down, in the river. The water is
          so still that the elves themselves no longer ask which is which. They have heard about
          Greimog, and drawn up the ladders. The dye-house is on the far bank. A skald ferries those who
          can match her in verse; the rest must win the Holm Bridge, and cross in sight of the archers.
    exits:
      north: tenter_fields
      east: osier_beds
      south: long_gallery
      west: moth_house
    choices:
      - label: Rest in a moored boat
        say: You sleep between two skies.
        do: [{ rest: 100 }]
      - { label: Go down to the Skald's Landing, if: not done(third_stave) and not done(win_blue), to: landing }
      - id: win_blue
        label: Face Ithrenna at the Great Vat
        once: true
        if: level >= 10 and (done(third_stave) or done(beat_lord_perse))
        else: Needs level 10, and either the skald's boat or the Holm Bridge.
        say: >-
          The dye-house has one door and no window. {if done(third_stave)}The skald speaks for you, and
          it opens.{else}No one speaks for you. You put your shoulder to it, and an archer who has
          followed you from the bridge comes in at your back.{end}
        do:
          - if: done(third_stave)
            then: [{ fight: [ithrenna, reflection] }]
            else: [{ fight: [ithrenna, reflection, elf_archer] }]
          - say: >-
              The night carrier has the jar out of your hand before it is stoppered. As he turns the
              cart, his collar falls open. There is no head in it. He drives north-east, where there
              is nothing but Fantanir.


              "That is three," says Ithrenna. "I was the last who remembered the sky. Go home, child,
              and ask your foster-mother whose hand wrote that letter."
      - { label: Back, key: b, to: explore }

  tenter_fields:
    name: The Sail Fields
    icon: clothesline
    description: Miles of sailcloth hang ready for a dye that never comes. Shadows walk behind it with bent bows.
    foes: [elf_archer, walking_teasel, woad_moth]
    choices:
      - id: run_sails
        label: Run the lane between the sails
        once: true
        say: A thorn hedge walks across the lane. Behind it, someone nocks three arrows.
        do:
          - fight: [walking_teasel, elf_archer]
          - say: Light comes through the arrow holes in long, level rods.
      - id: beat_captain_sallow
        label: Challenge Captain Sallow
        once: true
        do:
          - fight: captain_sallow
          - say: '"You gave away the green," she says, unstringing her bow. "Have you seen one leaf the better for it?"'
      - { label: Back, key: b, to: niddrulenn }

  osier_beds:
    name: The Osier Beds
    icon: reed
    description: Black water to the knee. The willow rods lean toward you, against the wind.
    foes: [walking_teasel, woad_moth, strangling_osier]
    choices:
      - id: wade_beds
        label: Wade to the binder's island
        once: true
        say: An elf kneels among the roots with twine and clay, mending whatever is cut.
        do:
          - fight: [strangling_osier, elf_mordanter]
          - say: Her island is a garden of woad, three hundred years weeded, and all of it grey.
      - id: beat_old_pollard
        label: Challenge Old Pollard
        once: true
        do:
          - fight: old_pollard
          - say: He goes over into the water. Before the rings have reached the bank, he has put out a bud.
      - { label: Back, key: b, to: niddrulenn }

  long_gallery:
    name: The Holm Bridge
    icon: rope-bridge
    description: One plank wide and a bowshot long. Quarrels are settled here, and the river keeps the loser.
    foes: [elf_archer, elf_duellist, elf_mordanter]
    choices:
      - id: beat_lord_perse
        label: Challenge Lord Perse
        once: true
        do:
          - fight: [lord_perse, shield_brother]
          - say: '"We had that from Ithrenna," he says. "But she needs no brother. She has the water. The bridge is yours, if you will not wait for the boat."'
      - { label: Back, key: b, to: niddrulenn }

  moth_house:
    name: The Moth House
    icon: greenhouse
    description: Warm, dim and whispering. Silk hangs from the rafters like a slow snowfall.
    foes: [woad_moth, strangling_osier, elf_mordanter]
    choices:
      - id: pass_silk
        label: Pass the silk-warden
        once: true
        say: Wings open overhead, wide as a sail.
        do:
          - fight: [elf_duellist, woad_moth]
          - say: The dust of the wings stays on your hands for days.
      - id: beat_dowager_moth
        label: Challenge the Shroud Moth
        once: true
        do:
          - fight: dowager_moth
          - say: She falls to dust, and nine small crowns roll out of it.
      - { label: Back, key: b, to: niddrulenn }

enemies:
  elf_archer:
    name: Elf Archer
    family: elves
    icon: bowman
    level: 7
    hp: 95
    stats: { might: 5, magic: 5 }
    stance: feint
    attack: snap_shot
    pattern: [snap_shot, volley]
    drops: { old_iron: 25 }
    say: She holds three arrows between her fingers, like a harper.
  walking_teasel:
    name: Walking Thorn
    family: plants
    icon: thorny-vine
    level: 7
    hp: 150
    stats: { might: -4 }
    stance: parry
    effects: [prickly]
    drops: { old_iron: 25 }
    say: It is slow, and every blow you give it costs you skin.
  elf_duellist:
    name: Elf Duellist
    family: elves
    icon: fencer
    level: 8
    hp: 140
    stance: parry
    pattern: [slash, riposte]
    drops: { old_iron: 25 }
    say: When he turns the flat of his blade, you see your own face in it, and your own arm lifted.
  woad_moth:
    name: Woad Moth
    family: beasts
    icon: butterfly
    level: 8
    hp: 110
    stats: { speed: 4 }
    stance: feint
    pattern: [venom, bite, bite]
    drops: { old_iron: 25 }
    say: There are eyes on its wings, and they were blue once.
  strangling_osier:
    name: Strangling Osier
    family: plants
    icon: willow-tree
    level: 9
    hp: 170
    stance: press
    pattern: [clout, entangle, gather, topple]
    drops: { old_iron: 25 }
    say: There is a helmet woven into it, high up.
  elf_mordanter:
    name: Elf Binder
    family: elves
    icon: fizzing-flask
    level: 9
    hp: 110
    stance: feint
    pattern: [hex, patch_up, slash]
    drops: { old_iron: 25 }
    say: Her craft was to make colours fast. Now she binds wounds, and curses.

  # --- One champion to a direction ---
  captain_sallow:
    name: Captain Sallow
    family: elves
    icon: archer
    rank: champion
    level: 8
    hp: 350
    stats: { might: 9, magic: 9 }
    stance: feint
    attack: snap_shot
    pattern: [snap_shot, riposte, gather, volley]
    drops: { rare_dagger_3: 35, rare_armour_3: 35 }
    say: The first arrow pins your sleeve. "That was for your youth," she says.
  old_pollard:
    name: Old Pollard
    family: plants
    icon: tree-face
    rank: champion
    level: 8
    hp: 350
    stats: { might: 3, magic: 3 }
    stance: parry
    pattern: [take_cutting, gather, topple, clout]
    drops: { rare_axe_3: 35, rare_staff_3: 35 }
    say: He has been beheaded every seventh winter since the world was young. He does not fear your edge.
  lord_perse:
    name: Lord Perse
    family: elves
    icon: sword-brandish
    rank: champion
    level: 9
    hp: 230
    stance: press
    pattern: [riposte, maul]
    drops: { rare_sword_3: 35 }
    say: He and his brother fight as one man. When one blade is a mirror, the other is not.
  shield_brother:
    name: Perse's Brother
    family: elves
    icon: fencer
    level: 9
    hp: 150
    xp: 0
    stats: { might: -4 }
    stance: feint
    pattern: [slash, riposte]
  dowager_moth:
    name: Shroud Moth
    family: beasts
    icon: fairy-wings
    rank: champion
    level: 9
    hp: 325
    stats: { might: 11, magic: 11 }
    stance: feint
    pattern: [venom, fade, dirge, hex]
    drops: { rare_orb_3: 35, rare_rune_axe_3: 35 }
    say: She has eaten the grave-clothes of nine queens, and sings with all their voices.

  # --- The boss ---
  ithrenna:
    name: Ithrenna
    family: elves
    icon: woman-elf-face
    rank: keeper
    level: 10
    hp: 480
    stats: { might: -2, magic: -2 }
    stance: feint
    pattern: [slash, still_water]
    drops: { charm_3: 100 }
    say: >-
      Her arms are blue to the shoulder. You look, and feel that you might fall upward. Then her
      reflection climbs out of the vat. When one of them ripples, the other lies so still that you can
      see yourself in her.
    phases:
      - below: 45
        say: She steps into the vat, and it stands up round her.
        stance: press
        pattern: [the_blues, still_water, slash, still_water]
    art: |2
          \ .~~~. /   :   \ .~~~. /
          \( - - )/   :   \( . . )/
           )\ o /(    :    )\   /(
          ( /`-'\ )   :   ( /`-'\ )
        ___##|_|##____:____::|_|::___
        \~~~~~~~~~~~~~~~~~~~~~~~~~~~/
  reflection:
    name: Her Reflection
    family: elves
    icon: mirror-mirror
    level: 10
    hp: 280
    xp: 0
    stats: { magic: -4 }
    stance: parry
    attack: sleet
    pattern: [still_water, sleet]

  # --- Only ever summoned, at the summoner's level ---
  seedling:
    name: Sapling
    family: plants
    icon: sprout
    level: 7
    hp: 5 + level * 5
    stance: press
    stats: { might: 0 - 3 - level, magic: 0 - 3 - level }
