# Levels 1 to 4, and the green. The lesson is the wind-up: the boar teaches it, Old Tusk drives it
# home, and Mother Verdigris tests it. North is the gentlest, because it is first on the menu.

rooms:
  greimog:
    name: Greimog Forest
    icon: forest
    art: |2
           /\      .oOOOOOOo.      /\    /\
          /  \   oOOOOOOOOOOOOo   /  \  /  \
         /    \  `OOO\OOOO/OOO'  /    \/    \
        /_    _\     \ .-. /    /_    _\    _\
          |  |       | |*| |      |  |  |  |
       ,,,|__|,,,,,_/  |_|  \_,,,,|__|,,|__|,,,
    description:
      - if: done(win_green)
        text: The door in the hollow oak hangs open. Goblins come by ones and twos to look in at the dark.
      - text: >-
          Oaks like cold ash, and no birds. In the oldest tree there is a door, and through its
          keyhole falls one thread of something that makes your eyes run. The bridge to the north is
          the least guarded way. Under the roots is the sett of the Great Brock, mother of all badgers,
          from whose coat every true brush was made.
    exits:
      north: toll_bridge
      east: turnip_clearing
      south: kitchens
      west: washing_lines
    choices:
      - label: Rest at the woodcutter's hut
        say: "{first}The last guest left the fire laid. In the morning you do the same.{or}The fire is as you laid it.{end}"
        do: [{ rest: 100 }]
      - id: hunt_brock
        label: Hunt the Great Brock underground
        once: true
        say: >-
          The Great Brock went to ground the autumn that the colour left, and is waiting for a spring
          worth waking for. Her sons let no one near. A hunter has cut her rule in the root above the hole.


          "Faint musk, one brock two steps off. Strong, one brock a step off, **or two at two**. Two
          arrows to a brock (`shoot east 1`), and count them. I did not."
        hints: [Only a badger brush will lift a colour., Go down the hole in Greimog Forest and hunt the Great Brock.]
        do:
          - delve: sett
          - say: >-
              You comb a fistful of hair from behind her ear, and she sighs, and sleeps on. Bound to a
              hazel rod, it drinks the grey off your thumb.
              A flint has come out with the combings, and a truffle, which goes in your cap for Hedda.
          - gain: { brush: 1, xp: 50, flint: 1 }
      - id: win_green
        label: Face Mother Verdigris
        once: true
        if: level >= 4 and has(brush)
        else: Needs level 4, and a brush from the Great Brock.
        say: >-
          You knock, and give Hedda's name. "Crake's child," says a voice, and the bolt slides. "I
          feared it was him." Then she sees the brush.
        do:
          - fight: mother_verdigris
          - say: >-
              The green comes off her in three strokes. Beneath it she is very small. "Three hundred
              springs," she says, "and I never once opened the shutter."


              At dusk a cart draws up without a sound. The carrier's collar is turned so high that
              you cannot see his face. You give him the jar. The road to Asvangald is open.


              When he has gone, you find one green leaf caught in your cuff. Hedda asked to see green,
              once. But the goblins at the Nine Cauldrons have nothing left to be shown.
      - { label: Back, key: b, to: explore }

  toll_bridge:
    name: The Toll Bridge
    icon: stone-bridge
    description: One arch over a dry stream. The goblins have held it so long that their feet have hollowed the stone.
    foes: [goblin, goblin_slinger, bristle_boar]
    choices:
      - id: bridge_watch
        label: Break the bridge watch
        once: true
        say: Two goblins hold the arch. The one at the back has no armour, and a bag of river stones.
        do:
          - fight: [goblin, goblin_slinger]
          - say: Their shelter faces outward, toward the road. They were set here to keep something from coming in.
      - id: beat_tollmaster_snagg
        label: Challenge Snagg Bridge-Warden
        once: true
        do:
          - fight: tollmaster_snagg
          - say: '"Let no one by, Mother told us," says Snagg. "Least of all one who asks sweetly."'
      - { label: Back, key: b, to: greimog }

  turnip_clearing:
    name: The Lost Steading
    icon: stump-regrowth
    description: Birches grow through the ribs of a farmhouse. The plough stands where it stopped, scored with tusk marks.
    foes: [goblin_slinger, bristle_boar, hammock_spider]
    choices:
      - id: boar_drive
        label: Stand against the boar drive
        once: true
        say: A goblin is goading a boar your way. Strike while the beast gathers itself; brace when it comes.
        do:
          - fight: [goblin_scullion, bristle_boar]
          - say: The furrow that the boar tore runs forty paces, straight as a spear.
      - id: beat_parsnip
        label: Challenge Old Tusk
        once: true
        do:
          - fight: parsnip
          - say: He lies down across the doorstone. There is a child's plaited collar sunk deep in his neck.
      - { label: Back, key: b, to: greimog }

  kitchens:
    name: The Nine Cauldrons
    icon: cauldron
    description: Nine fires burn under an overhang. Here the goblins boil leaves, year upon year, in hope of getting the green back.
    foes: [goblin, goblin_scullion, goblin_potlid]
    choices:
      - id: beat_cook_gribble
        label: Challenge Gribble the Brewer
        once: true
        do:
          - fight: cook_gribble
          - say: '"Mother shows it to each of us once," says Gribble, "on the day we are named. I have tried ever since."'
      - id: leaf_for_goblins
        label: Give the goblins the last green leaf
        once: true
        if: done(win_green) and not done(leaf_for_hedda)
        say: >-
          They let all nine fires go out. The smallest is lifted up to see it, and is given a name.
          Gribble fills three flasks from the pot that she has never let anyone taste.
        do: [{ gain: { ninth_brew: 3 } }]
      - { label: Back, key: b, to: greimog }

  washing_lines:
    name: The Hanging Wood
    icon: spider-web
    description: Grey ropes run from tree to tree. The bundles that hang from them turn slowly, though there is no wind.
    foes: [goblin_scullion, goblin_potlid, hammock_spider]
    choices:
      - id: cut_bundle
        label: Cut down the bundle that moves
        once: true
        say: A goblin stands guard beneath it. Above, something with eight legs pays out a noose.
        do:
          - fight: [goblin_potlid, hammock_spider]
          - say: It is Orm the pedlar, and he lives. He presses two flasks on you. When the green is won, look for him at the Waystone.
          - gain: { linctus: 2 }
      - id: beat_tall_gentleman
        label: Challenge the Tall Stranger
        once: true
        do:
          - fight: tall_gentleman
          - say: '"We made him like the one who comes at night," says the smaller brother. "Nothing else ever frightened us so."'
      - { label: Back, key: b, to: greimog }

enemies:
  goblin:
    name: Goblin
    family: goblins
    icon: goblin-head
    level: 1
    hp: 42
    stance: parry
    drops: { old_iron: 25 }
    say: It sets the butt of its spear against a root, and waits.
  goblin_slinger:
    name: Goblin Slinger
    family: goblins
    icon: slingshot
    level: 1
    hp: 28
    stance: feint
    stats: { might: 2 }
    attack: snap_shot
    drops: { old_iron: 25 }
    say: A sling hums in the bracken. Its bearer is thinly clad, and hits hardest.
  bristle_boar:
    name: Bristle Boar
    family: beasts
    icon: boar
    level: 2
    hp: 65
    stance: press
    pattern: [gather, charge, bite]
    drops: { old_iron: 25 }
    say: The boar backs away and digs, with its whole flank bare. It will not stay there.
  goblin_scullion:
    name: Goblin Leaf-Boiler
    family: goblins
    icon: ladle
    level: 2
    hp: 45
    stance: feint
    pattern: [bad_stew, clout, clout]
    drops: { old_iron: 25 }
    say: The leaf-boiler's hands are blistered to the wrist.
  goblin_potlid:
    name: Goblin Shield-Bearer
    family: goblins
    icon: round-shield
    level: 3
    hp: 65
    stance: parry
    pattern: [shield_shove, clout]
    drops: { linctus: 25, old_iron: 25 }
    say: A bark shield comes up, and drops, and comes up.
  hammock_spider:
    name: Gallows Spider
    family: beasts
    icon: hanging-spider
    level: 3
    hp: 60
    stance: feint
    pattern: [bite, entangle, bite]
    drops: { old_iron: 25 }
    say: A noose comes down, very gently, on a thread.

  # --- One champion to a direction ---
  tollmaster_snagg:
    name: Snagg Bridge-Warden
    family: goblins
    icon: bully-minion
    rank: champion
    level: 2
    hp: 130
    stats: { might: 4, magic: 4 }
    stance: parry
    pattern: [levy, dent, gather, topple]
    drops: { rare_sword_1: 35, rare_armour_1: 35 }
    say: '"My father held this bridge, and his. Go home."'
  parsnip:
    name: Old Tusk
    family: beasts
    icon: boar-tusks
    rank: champion
    level: 3
    hp: 170
    stats: { might: 2, magic: 2 }
    stance: press
    pattern: [bite, gather, charge]
    drops: { rare_dagger_1: 35 }
    say: He was the farm's piglet. He still keeps strangers from the door, and he always backs away before he runs.
  cook_gribble:
    name: Gribble the Brewer
    family: goblins
    icon: cauldron
    rank: champion
    level: 2
    hp: 125
    stats: { might: 3, magic: 3 }
    stance: feint
    pattern: [bad_stew, clout, clout, taste_brew]
    drops: { rare_axe_1: 35, rare_staff_1: 35 }
    say: '"I have tried leaves, and moss, and frogs," she says. "I have not tried you."'
  tall_gentleman:
    name: Tall Stranger
    family: goblins
    icon: cowled
    rank: champion
    level: 3
    hp: 170
    stats: { might: 4, magic: 4 }
    stance: parry
    pattern: [shield_shove, clout, clout]
    drops: { rare_orb_1: 35, rare_rune_axe_1: 35 }
    say: A cloak eight feet high stands among the trunks. "Ask me in," it says.
    phases:
      - below: 50
        say: The cloak falls. It was two brothers, one on the other's shoulders, and now both come at you.
        stance: press
        pattern: [flurry, gather, volley]

  # --- The boss ---
  mother_verdigris:
    name: Mother Verdigris
    family: goblins
    icon: witch-face
    rank: keeper
    level: 4
    hp: 300
    stats: { might: 1, magic: 1 }
    stance: parry
    pattern: [call_grandchild, gather, green_fingers, clout]
    drops: { charm_1: 100 }
    say: She is green. It is like hearing a bell, when you had thought that the world was silent. The floor stirs whenever she draws breath.
    phases:
      - below: 45
        say: Leaves break from the doorposts, the table, the haft in your hand. She comes forward through them.
        stance: press
        pattern: [clout, gather, green_fingers, bad_stew]
    art: |2
          &%\ \&/ | \&/ /%&
        <`-._\_\__|__/_/_.-'>
          `-. (o)   (o) .-'
          &% \  \_V_/  / %&
         &%%/ `-.___.-' \%%&
        %&%(__m_/&%&\_m__)%&%

  # --- Only ever summoned, at the summoner's level ---
  grandchild:
    name: Grandchild
    family: goblins
    icon: goblin
    level: 1
    hp: 5 + level * 5
    stance: feint
    stats: { might: 0 - 2 - level, magic: 0 - 2 - level }

items:
  ninth_brew:
    name: Ninth Brew
    kind: potion
    icon: cauldron
    description: Gives back half your health and half your mana. There is no more where it came from.
    do: [{ heal: max_hp / 2 }, { restore: max_mp / 2 }]
