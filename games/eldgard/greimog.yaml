# Levels 1 to 4, and the green. Each common enemy here teaches one thing: stances, quick moves,
# bracing, poison, guards, stuns. North is the gentlest, because it is first on the menu.

rooms:
  greimog:
    name: Greimog Forest
    icon: forest
    art: |2
          .oOOo.     /\      .oOOOo.    /\    .oOo.
        oOOOOOOOo   /  \   oOOOOOOOOo  /  \  oOOOOOo
        OOOOOOOOO  /    \  OOOOOOOOOO /    \ OOOOOOO
         `oO||Oo'  /_  _\   `oO\/Oo'  /_  _\  `o||o'
            ||  oo   ||  .------||-.    ||      ||
            ||       ||  | GO AWAY |    ||  oo  ||
         ,,/  \,,,,,,||,,`------||-',,,,||,,,,,/  \,
                       .-"""-.
         ,,  ,,,      /#######\     ,,,    ,,
    description:
      - if: done(win_green)
        text: >-
          The door in the hollow tree hangs open. The goblins still fight you, but they have stopped
          being rude, which is worse.
      - text: >-
          Oaks the colour of pencil, and goblins to match. At the very middle, behind a door in a
          hollow tree, something shows through the keyhole that makes your eyes water. The toll
          bridge, to the north, is the place for beginners. A hole under the roots smells powerfully
          of badger.
    exits:
      north: toll_bridge
      east: turnip_clearing
      south: kitchens
      west: washing_lines
    choices:
      - label: Rest at the woodcutter's hut
        say: The woodcutter has left a bed, a cheese and a note that says NOT THE CHEESE.
        do: [{ rest: 100 }]
      - id: hunt_brock
        label: Hunt the Great Brock underground
        once: true
        hints: [Only a badger brush will lift a colour., Go down the hole in Greimog Forest and hunt the Great Brock.]
        do:
          - delve: sett
          - say: One tuft from behind the ear, a hazel stick and a bootlace. You have a brush.
          - gain: { brush: 1, xp: 40 }
      - id: win_green
        label: Face Mother Verdigris
        once: true
        if: level >= 4 and has(brush)
        else: Needs level 4, and a brush from the Great Brock.
        say: >-
          You knock. "Who is it?" Crake's, you say. "Oh, that's all right," says the voice, drawing
          the bolt. "I thought it was him."
        do:
          - fight: mother_verdigris
          - say: >-
              The brush takes the green off her in three strokes. Underneath she is very small.
              "Three hundred years I kept that in," she says. "Never once opened the window."


              At dusk the night carrier draws up, with his collar so high that you cannot see his
              head, and you hand him the jar. The road to Asvangald is open.
      - { label: Back, key: b, to: explore }

  toll_bridge:
    name: The Toll Bridge
    icon: stone-bridge
    description: >-
      The stream dried up years ago, and you could walk round either end. The goblins queue anyway.
      They are proud of it.
    foes: [goblin, goblin_slinger, bristle_boar]
    choices:
      - id: beat_tollmaster_snagg
        label: Challenge Tollmaster Snagg
        once: true
        do:
          - fight: tollmaster_snagg
          - say: >-
              Snagg stamps your hand. "Tell Mother I asked you nicely," he says. "We're not to let
              anybody in. Not anybody, she says, however polite."
      - { label: Back, key: b, to: greimog }

  turnip_clearing:
    name: The Turnip Clearing
    icon: stump-regrowth
    description: Somebody once tried to farm here. The plough is up a tree, with tusk marks in it.
    foes: [goblin_slinger, bristle_boar, hammock_spider]
    choices:
      - id: beat_parsnip
        label: Challenge Parsnip
        once: true
        do:
          - fight: parsnip
          - say: Parsnip sits down, thinks it over, and rolls on his back to be scratched.
      - { label: Back, key: b, to: greimog }

  kitchens:
    name: The Kitchens
    icon: cauldron
    description: >-
      Nine cauldrons simmer under a roof of toadstools. None has ever been emptied, only added to.
    foes: [goblin, goblin_scullion, goblin_potlid]
    choices:
      - id: beat_cook_gribble
        label: Challenge Cook Gribble
        once: true
        do:
          - fight: cook_gribble
          - say: >-
              "I only wanted to do peas," says Gribble, from the floor. "Mother lets us look at it
              on birthdays. Peas were that colour."
      - { label: Back, key: b, to: greimog }

  washing_lines:
    name: The Washing Lines
    icon: spider-web
    description: >-
      Grey ropes run from tree to tree, hung with grey bundles. It takes a moment to notice that
      there are no pegs.
    foes: [goblin_scullion, goblin_potlid, hammock_spider]
    choices:
      - id: beat_tall_gentleman
        label: Challenge the Tall Gentleman
        once: true
        do:
          - fight: tall_gentleman
          - say: They leave in opposite directions, each blaming the other's walk.
      - { label: Back, key: b, to: greimog }

enemies:
  goblin:
    name: Goblin
    family: goblins
    icon: goblin-head
    level: 1
    hp: 40
    stats: { might: -2 }
    drops: { axe_1: 12 }
    say: It has a stick, and has been told that you are easy.
  goblin_slinger:
    name: Goblin Slinger
    family: goblins
    icon: slingshot
    level: 1
    hp: 35
    stats: { might: -1 }
    attack: snap_shot
    drops: { dagger_1: 12 }
    say: It always gets its stone in first, and has no second idea.
  bristle_boar:
    name: Bristle Boar
    family: beasts
    icon: boar
    level: 2
    hp: 65
    spells: [charge]
    drops: { sword_1: 12 }
    say: It backs off a few yards and begins to dig with one foot.
  goblin_scullion:
    name: Goblin Scullion
    family: goblins
    icon: ladle
    level: 2
    hp: 60
    spells: [bad_stew]
    drops: { staff_1: 12 }
    say: It is carrying Tuesday's stew. It does not say which Tuesday.
  goblin_potlid:
    name: Goblin Potlid
    family: goblins
    icon: round-shield
    level: 3
    hp: 70
    spells: [shield_shove]
    drops: { linctus: 25, rune_axe_1: 12 }
    say: Two ears stick out from behind a saucepan lid.
  hammock_spider:
    name: Hammock Spider
    family: beasts
    icon: hanging-spider
    level: 3
    hp: 75
    spells: [entangle]
    drops: { orb_1: 12 }
    say: The hammock did look comfortable.

  # --- One champion to a direction ---
  tollmaster_snagg:
    name: Tollmaster Snagg
    family: goblins
    icon: bully-minion
    rank: champion
    level: 2
    hp: 130
    stats: { might: 1, magic: 1 }
    spells: [levy, dent]
    drops: { rare_sword_1: 50, rare_armour_1: 50 }
    say: >-
      "Penny to cross, penny to go round, tuppence to stand there."
  parsnip:
    name: Parsnip
    family: beasts
    icon: boar-tusks
    rank: champion
    level: 3
    hp: 170
    stats: { might: 1, magic: 1 }
    spells: [charge, lose_temper]
    drops: { rare_dagger_1: 50 }
    say: The farmer's children named him, when he fitted in a hat.
  cook_gribble:
    name: Cook Gribble
    family: goblins
    icon: cook
    rank: champion
    level: 3
    hp: 145
    stats: { might: 1, magic: 1 }
    spells: [bad_stew, patch_up]
    drops: { rare_axe_1: 50, rare_staff_1: 50 }
    say: She looks you up and down, and shouts for the bigger pot.
  tall_gentleman:
    name: Tall Gentleman
    family: goblins
    icon: top-hat
    rank: champion
    level: 3
    hp: 170
    stats: { might: 1, magic: 1 }
    spells: [shield_shove]
    drops: { rare_orb_1: 50, rare_rune_axe_1: 50 }
    say: >-
      "Good evening, fellow human," he says. His stomach tells him to speak up.
    phases:
      - below: 50
        say: The overcoat bursts. It was two goblins, and the bottom one is furious.
        spells: [work_up, volley]

  # --- The boss ---
  mother_verdigris:
    name: Mother Verdigris
    family: goblins
    icon: witch-face
    rank: keeper
    level: 4
    hp: 280
    spells: [green_fingers, call_grandchild]
    drops: { charm_1: 100 }
    say: She is green. You had no idea. It is like hearing a bell for the first time.
    phases:
      - below: 40
        say: She puts down her knitting.
        spells: [green_fingers, work_up]
    art: |2
                 \|/ \|/ \|/
         ___      \_\_|_/_/      ___
         \  `--._/  _   _  \_.--'  /
          `--._    (o)-(o)    _.--'
               \     \_/     /
              .-\  \v___v/  /-.
             / % `-._____.-' % \
            | % %  \ \ / /  % % |   _
             \_%_%__(_X_)__%_%_/~~~(@)

  # --- Only ever summoned, at the summoner's level ---
  grandchild:
    name: Grandchild
    family: goblins
    icon: goblin
    level: 1
    hp: 5 + level * 5
    stats: { might: 0 - 3 - level, magic: 0 - 3 - level }
