# Levels 13 to 16, and the red. The lesson is rising heat, which Lift takes off. Nearly everything
# resists fire, so a mage has to change habits. The way to the dragon is in wyrm-road.yaml.
# He can be faced at any level, or bought off, and the bellows help him until they are stilled.

conditions:
  way_in: done(wyrm_road) or done(ash_stair)

rooms:
  beorggwnis:
    name: Beorggwnis
    icon: volcano
    art: |2
                ( ~  )  (  ~ )
                  `.\ | /.'
                   \~~~~~/
            _||_  /  ) (  \   _||_
           | n  |/  ( ( \  \_| nn |
       ~~~~|____/~~~/ /\ \~~~\____|~~~~
    description:
      - if: done(win_red)
        text: The furnace door is open. A long grey head lies on the sill, and snow settles on it without melting.
      - text: >-
          A burning mountain, terraced with forges. The fire runs down it as grey as a river, and
          everything here grows hotter the longer it fights. The furnace door at the summit has been
          melted shut from within{if not done(still_bellows)}, and glows with each breath of a bellows
          somewhere to the west{end}.{if not way_in} There are two other ways in: from below by your
          nose, or from above at the cost of your skin.{end} Your brush has learnt to **Lift** more than colour.
    exits:
      north: casting_floor
      east: hatchery
      south: deep_seam
      west: quench
    choices:
      - label: Rest in the cooling shed
        say: You sleep among sword blanks, and they tick all night like a thaw.
        do: [{ rest: 100 }]
      - id: wyrm_road
        label: Take the Wyrm Road under the mountain
        once: true
        if: not way_in and not done(win_red)
        hints: [The furnace door will never open. There is a way beneath it., Take the Wyrm Road in Beorggwnis.]
        do:
          - delve: flues
          - gain: { xp: 120 }
          - say: You climb out through the furnace floor, into a dark that breathes.
          - move: { player: hoard_edge }
      - id: ash_stair
        label: Climb the Ash Stair to the smoke-hole (two fights, no rest between)
        once: true
        if: not way_in
        say: Nine hundred steps go up the outside of the peak, too hot to sit on. Whoever falls, falls to the bottom.
        do:
          - fight: [slag_drake, firedamp]
          - say: Your soles are smoking. You cannot stop here, and the next landing is taken.
          - fight: [pig_iron_golem, salamander, cinder_imp]
          - say: You let yourself down the smoke-hole, into a dark that breathes.
          - move: { player: hoard_edge }
      - { label: Climb to the dragon's ear, if: way_in and not done(sell_name) and not done(win_red), to: hoard_edge }
      - id: win_red
        label: Face Old Cinnabar
        once: true
        if: way_in
        else: Needs a way into the furnace.
        say: >-
          {if done(sell_name)}"A bargain is a bargain," says the dragon, who is still turning your name
          over on his tongue.{else}"The other four kept theirs for the world's sake," says the dragon.
          "I kept mine because it is mine."{end} He unfolds his wings from over the red.
        do:
          - if: not done(sell_name)
            then:
              - if: done(still_bellows)
                then: [{ fight: old_cinnabar }]
                else:
                  - say: The bellows that you left breathing in the Quench comes wheezing up the stair.
                  - fight: [old_cinnabar, bellows_wight]
            else: [{ gain: { xp: 410, charm_5: 1 } }]
          - say: >-
              It takes until evening, scale by scale. He watches it go. At the last scale, over the
              heart, he says, "Gently," and you are gentle.


              You have the white and the red. Fantanir will open.
          - gain: { last_red: 1 }
      - { label: Back, key: b, to: explore }

  casting_floor:
    name: The Casting Floor
    icon: foundry-bucket
    description: Runnels of iron cross the sand. The moulds are man-shaped, and some are empty.
    foes: [cinder_imp, slag_drake, pig_iron_golem]
    choices:
      - id: cross_sand
        label: Cross the casting sand
        once: true
        say: A spark rides between the drake's horns, and leaps for your hair.
        do:
          - fight: [slag_drake, cinder_imp]
          - say: Your footprints have turned to glass behind you.
      - id: beat_foreman_clinker
        label: Challenge Clinker the Smith
        once: true
        do:
          - fight: foreman_clinker
          - say: '"I had my heat from the old one," he says, cooling. "It goes on in coats, like limewash. I never made the shield that could stand three."'
      - { label: Back, key: b, to: beorggwnis }

  hatchery:
    name: The Nesting Vents
    icon: dinosaur-egg
    description: Eggs lie along a crack in the rock. A shadow turns over in each as you pass.
    foes: [cinder_imp, slag_drake, salamander]
    choices:
      - id: beat_broody_wyvern
        label: Challenge the Brood Wyvern
        once: true
        do:
          - fight: broody_wyvern
          - say: She drags herself back over the eggs. You go the long way round them, and she sees that you do.
      - { label: Back, key: b, to: beorggwnis }

  deep_seam:
    name: The Deep Seam
    icon: mine-wagon
    description: The miners followed a vein of cinnabar down here, and went on digging after it turned grey.
    foes: [firedamp, pig_iron_golem, bellows_wight]
    choices:
      - id: last_gallery
        label: Go down to the last gallery
        once: true
        say: Behind the iron thrall, the air itself is swelling.
        do:
          - fight: [pig_iron_golem, firedamp]
          - say: The miners' picks are stacked at the face. They had come within a yard of the dragon.
      - id: beat_blue_billy
        label: Challenge the Corpse-Candle
        once: true
        do:
          - fight: blue_billy
          - say: It sinks to a bead and goes out. Forty men sigh in the rock.
      - { label: Back, key: b, to: beorggwnis }

  quench:
    name: The Quench
    icon: steam
    description: Every famous sword was cooled in this lake. The steam still takes their shapes.
    foes: [firedamp, salamander, bellows_wight]
    choices:
      - id: still_bellows
        label: Still the bellows
        once: true
        say: With every breath of the wight, the salamander burns brighter.
        do:
          - fight: [salamander, bellows_wight]
          - say: The lake goes off the boil. High on the mountain, the furnace door dulls, and something turns over crossly.
      - id: beat_unfinished_sword
        label: Challenge the Unfinished Sword
        once: true
        do:
          - fight: unfinished_sword
          - say: You drive it back into the lake. It cries out once, and is finished.
      - { label: Back, key: b, to: beorggwnis }

enemies:
  cinder_imp:
    name: Cinder Imp
    family: flames
    icon: imp
    level: 13
    hp: 150
    stats: { might: 6, magic: 6 }
    stance: feint
    pattern: [kindle, scorch]
    drops: { old_iron: 25 }
    say: It was struck from an anvil, and has been looking for thatch ever since.
  slag_drake:
    name: Slag Drake
    family: drakes
    icon: horned-reptile
    level: 13
    hp: 220
    stats: { might: 6, magic: 6 }
    stance: parry
    pattern: [bite, gather, flame_breath]
    drops: { old_iron: 25 }
    say: The drake's ribs spread, and light shows between them.
  firedamp:
    name: Firedamp
    family: flames
    icon: burning-blobs
    level: 14
    hp: 170
    stats: { might: 6, magic: 6 }
    stance: press
    pattern: [scorch, gather, blow_up]
    drops: { old_iron: 25 }
    say: It is swelling. It will burst on the third breath.
  pig_iron_golem:
    name: Iron Thrall
    family: statues
    icon: metal-golem-head
    level: 14
    hp: 230
    stats: { might: 4, magic: 4 }
    stance: parry
    pattern: [dent, take_cover, clout]
    takes: { fire: 50 }
    drops: { old_iron: 25 }
    say: It was poured to dig, and it sees no difference between you and the seam.
  salamander:
    name: Salamander
    family: drakes
    icon: salamander
    level: 15
    hp: 240
    stance: press
    attack: flurry
    effects: [regrowing]
    drops: { old_iron: 25 }
    say: It walks out of the fire with the fire still on it.
  bellows_wight:
    name: Bellows Wight
    family: flames
    icon: bellows
    level: 15
    hp: 200
    stance: feint
    pattern: [stoke, stoke, scorch]
    drops: { old_iron: 25 }
    say: It is all lungs.

  # --- One champion to a direction ---
  foreman_clinker:
    name: Clinker the Smith
    family: statues
    icon: anvil-impact
    rank: champion
    level: 14
    hp: 580
    stats: { might: 8, magic: 4 }
    stance: parry
    pattern: [smoulder, smoulder, smoulder, forge_blast]
    takes: { fire: 50 }
    drops: { rare_axe_5: 35, rare_rune_axe_5: 35 }
    say: >-
      He is his own furnace, with a door in his chest. Each stroke lays a brighter coat on him, and the
      brush stirs in your belt.
  broody_wyvern:
    name: Brood Wyvern
    family: drakes
    icon: wyvern
    rank: champion
    level: 14
    hp: 520
    stats: { might: 15, magic: 15 }
    stance: press
    pattern: [venom, lose_temper, gather, flame_breath, bite]
    drops: { rare_dagger_5: 35, rare_armour_5: 35 }
    say: She has sat three hundred years on eggs that will not hatch into a grey world.
  blue_billy:
    name: Corpse-Candle
    family: flames
    icon: burning-skull
    rank: champion
    level: 15
    hp: 600
    stats: { might: 11, magic: 11 }
    stance: feint
    pattern: [work_up, dirge, work_up, hex]
    drops: { rare_orb_5: 35, rare_staff_5: 35 }
    say: One flame, the height of a man, burning on the last breath of forty miners.
  unfinished_sword:
    name: Unfinished Sword
    family: flames
    icon: shard-sword
    rank: champion
    level: 15
    hp: 580
    stats: { might: 7, magic: 7 }
    stance: press
    attack: flurry
    pattern: [work_up, riposte, flurry, gather, behead]
    drops: { rare_sword_5: 35 }
    say: Its smith judged heat by colour. He is dead, and it is still waiting to be told that it is ready.

  # --- The boss ---
  old_cinnabar:
    name: Old Cinnabar
    family: drakes
    icon: dragon-head
    rank: keeper
    level: 16
    hp: 880
    stats: { might: 4, magic: 8 }
    stance: parry
    pattern: [smoulder, smoulder, smoulder, vermilion]
    drops: { charm_5: 100 }
    say: So that is red. Your heart, which has been making it in the dark all your life, knocks once in greeting.
    phases:
      - below: 45
        say: He rises off the hoard. The heat comes quicker now.
        stance: feint
        pattern: [smoulder, smoulder, vermilion]
    art: |2
               __/|_/|     /\_/\_/\_/\
         __.--' <o>   \___/  |  |  |  \
        (oo_        >  ^ ^ ^ ^ ^ ^ ^\__\   /|
       ) `VvVvV-.  ) ) ) ) ) ) ) ) )    \_/ /
      ( ( ^^^^^-'`-.___   _____   ___._____/
       )     oOo0oOo(vvv)oOo0o(vvv)oOo0oOo

items:
  last_red: { name: The Last Red, kind: key, icon: mason-jar, description: It beats. }
