# Levels 1 to 3. Each fight teaches one thing: the wind-up, the healer, the summoner.
# What the hero learns here: nobody makes the valley's fire. It is breathed.

rooms:
  flue_mouth:
    name: The Flueworks
    icon: goblin-camp
    art: |2
            _      __       _
           | |    |  |     | |     _
         __| |____|  |_____| |____| |__
        /_|___|___|___|___|___|___|___|\
       /__|__|_.-"""""""""""-._|___|___|\
       |___|__/   oo           \__|__|__|====
       |_|___|           oo     |___|___|====
       |___|_|  \|/             |_|___|_|
      _|_|___|___|______________|___|___|_
    description: >-
      The brick pipe runs into the hillside under an arch. A notice says 19 DAYS WITHOUT A
      BURN, and somebody has drawn a sad face on it.
    choices:
      - label: Cross the picket line
        id: picket
        once: true
        say: >-
          Two goblins are standing round a brazier with nothing in it. "No heat, no soot," says
          one. "No soot, no wages. No wages, no visitors."
        do:
          - fight: [goblin_sweep, goblin_sneak]
          - say: >-
              They agree to look the other way. "King's meant to keep that key," says the sweep,
              "but it goes round. It's the only thing that opens the pickles. You want to ask him
              about the big pipe, though. He goes a funny colour."
      - { label: Go in under the arch, after: picket, to: boiler_hall }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  boiler_hall:
    name: The Boiler Hall
    icon: pipes
    description: >-
      Every flue in the valley starts here, each with a house number chalked on it. You find
      your own. You look about for the boiler, and there does not seem to be one.
    choices:
      - label: Ask the big goblin where the boiler is
        id: stoker
        once: true
        say: It is evidently a sore point. He spits on his hands and picks up a shovel that has never been used.
        do:
          - fight: [goblin_stoker, goblin_sneak]
          - say: >-
              "Ninth-generation stoker," he says, from the floor. "Never seen a coal. It just
              comes, all right? Down the big pipe. We only shares it out."
      - label: Put your ear to the big pipe
        id: big_pipe
        once: true
        after: stoker
        say: >-
          All the little flues join one great one, which climbs away towards the castle. You
          listen. A long way up there is a slow double thud, and a creak like a ship's. You have
          made that noise yourself, at the bottom of the millpond, for a bet. Something is
          holding its breath.
        do: [{ gain: { xp: 15 } }]
      - label: Push through the canteen
        id: canteen
        once: true
        after: stoker
        say: The only way on is between the tables. The works nurse looks up from her raw turnip and reaches for a bucket of something green.
        do:
          - fight: [goblin_stoker, goblin_nurse]
          - say: The nurse signs them both off for a week. Somebody has left a jerkin on the bench.
          - gain: { sweeps_jerkin: 1 }
      - { label: Climb to the Counting Loft, after: canteen, to: counting_loft }
      - label: Rest on the soot sacks (free)
        say: They are as soft as any bed. You get up rested, and black from head to foot.
        do: [{ rest: 100 }]
      - { label: Explore the side flues, to: side_flues }
      - { label: Back to the arch, to: flue_mouth, key: b }

  side_flues:
    name: The Side Flues
    icon: cave-entrance
    description: Miles of brick tunnel, full of goblins with nothing to do and happy to do it to you.
    foes: [goblin_sneak, goblin_stoker]
    choices:
      - label: Look in the lost property box
        id: lost_property
        once: true
        say: >-
          Everything that was ever dropped down the back of a hearth: spoons, milk teeth, some
          coins, and three hundred years of letters to Father Christmas. They have all been
          opened, and marked SORRY, WRONG DEPARTMENT.
        do: [{ gain: { gold: 15 } }]
      - { label: Back to the Boiler Hall, to: boiler_hall, key: b }

  counting_loft:
    name: The Counting Loft
    icon: stone-throne
    description:
      - if: defeated(goblin_king)
        text: The King has a wet rag on his head and is not receiving. The needle of the great gauge has not moved.
      - text: >-
          At the far end, on a throne of pickle jars, the Goblin King sits staring at a brass
          gauge. Every so often he taps it.
    choices:
      - label: Get past the foreman
        id: foreman
        once: true
        say: '"Have you got a docket?" You have not. He puts his whistle in his mouth.'
        do:
          - fight: [goblin_foreman, goblin_sweep]
          - say: He writes you a docket. It says TO SEE KING, and under Reason he has put VIOLENCE.
      - label: Challenge the Goblin King
        id: face_king
        once: true
        after: foreman
        say:
          - if: has(goblin_key)
            text: '"You''ve got my key already," says the King, "and now nobody can open the pickles. What else have I got to lose?"'
          - text: '"Six hundred goblins," says the King, "and I told them it was a job for life. And now you want my key."'
        do:
          - fight: goblin_king
          - say: >-
              "My people built that pipe," he says, when he has found his crown. "Both ends. The
              top end's got a sort of a fitting on it. Round. About so big." He holds his arms
              out as far as they go, and does not look at you. "We never asked what it was for.
              It was padded, though. We did pad it."
      - { label: Take the soot chute to the village, after: face_king, to: village }
      - { label: Back to the Boiler Hall, to: boiler_hall, key: b }

families:
  goblin:
    name: Goblin
    icon: goblin-head
    description: They keep the valley's flues, and club plainly.
    art: |2
       __   .---.   __    .-.
       \ `-/ o o \-' /   (   )
        `-.|  >  |.-'     ) (
           \ v-v /        | |
          .-`---'-._______|_|
         / /|  :  |-------(_)
         "" |_____|
            _/   \_
    stats: { power: 2 + level }
    attack: club
    drops: { goblin_key: 20 }

enemies:
  goblin_sneak:
    name: Goblin Sneak
    family: goblin
    description: Goes down the flues after other people's suppers. Takes a run-up before it does anything serious.
    level: 1
    hp: 18
    spells: [run_up, headlong]
  goblin_sweep:
    name: Goblin Sweep
    family: goblin
    description: Has one idea, and it is a club.
    level: 1
    hp: 17
  goblin_stoker:
    name: Goblin Stoker
    family: goblin
    description: Slow to lift his shovel. Do not be under it when he has.
    level: 2
    hp: 30
    stats: { power: 1 }
    spells: [heave, shovel]
  goblin_nurse:
    name: Goblin Nurse
    family: goblin
    description: Patches up the others as fast as you can dent them. See her first.
    level: 2
    hp: 20
    stats: { power: -1 }
    spells: [green_ointment]
  goblin_foreman:
    name: Goblin Foreman
    family: goblin
    description: Does nothing himself if he can whistle for someone.
    level: 3
    hp: 40
    spells: [whistle]
  goblin_lad:
    name: Goblin Lad
    family: goblin
    description: Came when he was called, and regrets it.
    level: 1
    hp: 10
    stats: { power: -1 }
  goblin_king:
    name: Goblin King
    family: goblin
    icon: crenel-crown
    description: Elected for life, by a show of clubs.
    art: |2
             |\/\/\/|          ___
       ___   |______|   ___   (   )
       \  `-/ \o  o/ \-'  /   (   )
        `-._|   ..   |_.-'     ) (
            \ /v--v\ /         | |
         .---`------'---.______| |
        / /(   o====o   )------(_)
        "" (____________)
        [_][_]_/    \_[_][_]
    say: He takes off his crown, thinks better of it, and puts it back on tighter.
    boss: true
    level: 3
    hp: 110
    stats: { power: 5 }
    spells: [heave, crowning_blow]
    phases:
      - below: 50
        say: '"All hands!" bawls the King. "This counts as overtime!"'
        spells: [heave, crowning_blow, whistle]
    xp: 90
    gold: 15
    drops: { goblin_key: 100 }

spells:
  club:
    name: Club
    icon: wood-club
    verb: swings a club at
    do: [{ damage: power + 1d3 }]
  run_up:
    name: Run-up
    icon: run
    verb: takes a run-up
    target: self
    if: round % 4 == 1
    priority: 30
    do: [{ effect: wound_up }]
  headlong:
    name: Headlong Charge
    icon: charging-bull
    verb: charges headlong at
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 1d4 }]
  heave:
    name: Heave
    icon: muscle-up
    verb: leans back, and further back
    target: self
    if: round % 3 == 2
    priority: 30
    do: [{ effect: wound_up }]
  shovel:
    name: Shovel
    icon: spade
    verb: brings a shovel down on
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 1d6 }]
  crowning_blow:
    name: Crowning Blow
    icon: crowned-explosion
    verb: brings the royal club down on
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 1d6 }]
  green_ointment:
    name: Green Ointment
    icon: healing
    target: friend
    cooldown: 1
    priority: 60 - 60 * target.hp / target.max_hp
    do: [{ heal: 10 + 1d4 }]
  whistle:
    name: Whistle
    icon: whistle
    verb: blows a whistle
    target: self
    if: friends < 3
    cooldown: 4
    priority: 25
    do: [{ summon: goblin_lad }]
