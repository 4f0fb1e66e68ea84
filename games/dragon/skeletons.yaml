# Levels 4 to 6. Skeletons drill, so their heavy blows come on a count. Every attack misses one time in ten.
# What the hero learns here: the dragon did not come as an enemy, and the garrison is a gaol.

rooms:
  barrack_gate:
    name: Standfast Barracks
    icon: military-fort
    art: |2
         |>>                            |>>
        _|_ _ _                     _ _ |_ _
       | |_| |_|                   |_| |_| |
       |   |   |_ _ _ _ _ _ _ _ _ _|   |   |
       |       | |_| |_| |_| |_| |_|       |
       |  .-.  |    .-+-+-+-+-.    |  .-.  |
       | (o.o) |    |-+-+-+-+-|    | (o.o) |
       |  |=|  |    |-+-+-+-+-|    |  |=|  |
      _|_______|____|_|_|_|_|_|____|_______|_
    description: >-
      The fort that has guarded the valley from the dragon for three hundred years. The stones
      along the path have been whitewashed so often that they are the size of sheep.
    choices:
      - label: Answer the sentries' challenge
        id: sentries
        once: true
        say: '"Halt. Are you the relief?" You say that you are not. "No," says the sentry. "They never are."'
        do:
          - fight: [skeleton_sentry, skeleton_sentry]
          - say: >-
              "Key goes round with the watch," says a skull, from the ditch. "Questions go to his
              lordship. Is that my leg? Leave it where I can see it."
      - { label: March in, after: sentries, to: parade_ground }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  parade_ground:
    name: The Parade Ground
    icon: flying-flag
    description: >-
      The garrison has drilled here until the flagstones are worn into trenches. It goes by
      from the ribs up, in step.
    choices:
      - label: Cross the square during pike drill
        id: pike_drill
        once: true
        say: You wait for a gap. They have been practising for three centuries, and there is no gap.
        do:
          - fight: [skeleton_pikeman, skeleton_sentry]
          - say: The rest of the file steps over the pieces and carries on.
      - label: Break into the sick bay
        id: sick_bay
        once: true
        after: pike_drill
        say: The stairs are through the sick bay, where the surgeon is sorting shins by length. "Hold this one still," he tells his orderly, meaning you.
        do:
          - fight: [skeleton_pikeman, skeleton_surgeon]
          - say: The medicine chest is full. Nobody here has had anywhere to put it.
          - gain: { cordial: 1 }
      - { label: Climb to the ramparts, after: sick_bay, to: ramparts }
      - label: Rest in the guardroom (free)
        say: The blankets are folded into perfect cubes. You sleep well, and cannot get yours back as it was.
        do: [{ rest: 100 }]
      - { label: Explore the bunkhouse, after: pike_drill, to: bunkhouse }
      - { label: Back to the gate, to: barrack_gate, key: b }

  bunkhouse:
    name: The Bunkhouse
    icon: bunk-beds
    description: Two hundred bunks. Those off duty lie in them with their sockets open, and would welcome a fight.
    foes: [skeleton_sentry, skeleton_pikeman]
    choices:
      - label: Ask for Private Tolly
        id: find_tolly
        once: true
        say: >-
          A small skeleton sits up. He has the Tolly jaw. "Post's been stopped," he says, "in
          case we told anyone. Is she still by the pump?" You say that there is always somebody
          by the pump. He feels about inside his ribs, and gives you a letter.
        do: [{ gain: { tollys_letter: 1, xp: 15 } }]
      - { label: Back to the Parade Ground, to: parade_ground, key: b }

  ramparts:
    name: The Ramparts
    icon: watchtower
    description:
      - if: done(relieve_garrison)
        text: Nobody is on watch. The helmets lie along the wall in a straight line.
      - text: >-
          You can see the castle plainly from here. Its windows have been bricked up, and all
          the bolts on its door are on the outside.
    choices:
      - label: Silence the drummer
        id: drummer
        once: true
        say: A drummer spots you and beats the alarm, partly on the drum.
        do:
          - fight: [skeleton_drummer, skeleton_sentry, skeleton_sentry]
          - say: The drum bounces away down the stairs, one step at a time.
      - label: Read the garrison daybook
        id: daybook
        once: true
        after: drummer
        say: >-
          You turn back to the first page. "Jan. 6. Great frost, and the wood all gone. A dragon
          came down to Ingle of her own accord, and lay in the street, and breathed on the houses
          until the thaw. None died.

          "Mar. 2. Dragon very tired. Asleep in the old castle. Parish met, and asked what we
          should do next winter if she were to fly off. The Count has a suggestion.

          "Mar. 9. Done. She did not wake until the third lock."
        do: [{ gain: { xp: 40 } }]
      - label: Report to the sergeant
        id: sergeant
        once: true
        after: drummer
        say: '"That book is for officers," says the sergeant, "and so is this end of the wall. Surgeon! Stand by to collect."'
        do:
          - fight: [skeleton_sergeant, skeleton_surgeon]
          - say: '"Better," he says, lying in several places. "Have the helmet. Chin strap under the chin."'
          - gain: { sergeants_helmet: 1 }
      - label: Challenge the Skeleton Lord
        id: face_lord
        once: true
        after: sergeant
        say:
          - if: has(skeleton_key)
            text: '"You have the key," says the Skeleton Lord, not turning from the castle. "You could simply go. I should be obliged if you did not."'
          - text: '"I turned the third lock," says the Skeleton Lord, not turning from the castle. "She looked at me. My orders are to keep the key until it is taken by force, and I have been hoping for some time."'
        do:
          - fight: skeleton_lord
          - say: >-
              He gets down on what is left of one knee. "We swore to stand here until relieved,"
              he says. "The parish was to send someone. I believe they found it easier not to
              think about us. You are from the parish, I suppose?"
      - label: Tell him that the garrison is relieved
        id: relieve_garrison
        once: true
        after: face_lord
        say: >-
          He salutes. The word goes along the wall, and behind it comes a long soft clatter, like
          a wave going back down shingle. A few diehards in the bunkhouse want it in writing.
        do: [{ gain: { xp: 30 } }]
      - { label: Take the postern path to the village, after: face_lord, to: village }
      - { label: Back to the Parade Ground, to: parade_ground, key: b }

families:
  skeleton:
    name: Skeleton
    icon: skeleton
    description: Still at their posts. Having no eyes, they miss one blow in ten.
    art: |2
          _.-._       /\
         /_____\      ||
         ( o o )      ||
          |'''|       ||
        .-=====-.     ||
       // ==|== \\====()
       () ==|==       ||
          (_^_)       ||
         _|| ||_      ||
    stats: { power: 3 + level }
    attack: rusty_blade
    takes: { thunder: 125, frost: 90 }
    drops: { skeleton_key: 20 }

enemies:
  skeleton_sentry:
    name: Skeleton Sentry
    family: skeleton
    description: Lunges now and then, to keep awake.
    level: 4
    hp: 33
    spells: [lunge]
  skeleton_pikeman:
    name: Skeleton Pikeman
    family: skeleton
    description: Levels his pike on one, and charges on two.
    level: 4
    hp: 50
    stats: { power: 2 }
    spells: [level_pike, pike_charge]
  skeleton_surgeon:
    name: Skeleton Surgeon
    family: skeleton
    description: Wires the others back together. His saw goes round any guard.
    level: 5
    hp: 40
    spells: [wire_up, bone_saw]
  skeleton_drummer:
    name: Skeleton Drummer
    family: skeleton
    description: The longer he plays, the harder they all hit.
    level: 5
    hp: 34
    spells: [drum_roll]
  skeleton_sergeant:
    name: Skeleton Sergeant
    family: skeleton
    description: Has no lungs, and can be heard in the village.
    level: 6
    hp: 72
    stats: { power: 3, armour: 3 }
    spells: [level_pike, pike_charge]
  skeleton_lord:
    name: Skeleton Lord
    family: skeleton
    icon: crowned-skull
    description: Salutes before his great stroke. Do not hit him while he is on guard.
    art: |2
           ,;;;,            /\
          _|/\/\|_          ||
          / _  _ \          ||
         | (_)(_) |         ||
          \  /\  /          ||
       ____|HHHH|____     ==[]==
      (###/ ==||== \###)====()
       | |  ==||==  | |
       | |* (_/\_)  | |
      /__|  _|  |_  |__\
    say: He draws a sword worn as thin as a grass blade.
    boss: true
    level: 6
    hp: 190
    stats: { power: 6 }
    spells: [salute, great_stroke, parry]
    phases:
      - below: 45
        say: His shield arm drops off. He kicks it aside, and seems the lighter for it.
        spells: [salute, great_stroke, lunge]
        effects: [last_stand]
    xp: 170
    gold: 20
    drops: { skeleton_key: 100 }

spells:
  rusty_blade:
    name: Rusty Blade
    icon: rusty-sword
    verb: hacks at
    hit: 90
    do: [{ damage: power + 1d4 }]
  lunge:
    name: Lunge
    icon: piercing-sword
    verb: lunges at
    hit: 90
    cooldown: 3
    priority: 4 + 1d10
    do: [{ damage: power * 3 / 2 + 1d4 }]
  level_pike:
    name: Level Pike
    icon: pikeman
    verb: levels his pike
    target: self
    if: round % 3 == 1
    priority: 30
    do: [{ effect: wound_up }]
  pike_charge:
    name: Pike Charge
    icon: spear-hook
    verb: drives a pike at
    hit: 90
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 1d6 }]
  wire_up:
    name: Wire Up
    icon: sewing-needle
    target: friend
    cooldown: 1
    priority: 60 - 60 * target.hp / target.max_hp
    do: [{ heal: 18 + 1d6 }]
  bone_saw:
    name: Bone Saw
    icon: hand-saw
    verb: saws at
    hit: 90
    cooldown: 2
    priority: 12
    do: [{ damage: power + 1d6, pierce: true }]
  drum_roll:
    name: Drum Roll
    icon: drum
    target: friends
    if: friends > 1
    priority: 30
    do: [{ effect: in_step }]
  salute:
    name: Salute
    icon: sword-hilt
    verb: salutes, and raises his sword
    target: self
    if: round % 4 == 2
    priority: 40
    do: [{ effect: wound_up }]
  great_stroke:
    name: Great Stroke
    icon: sword-slice
    verb: brings his sword down on
    hit: 90
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 2d6 }]
  # Quick, so that it is up before the hero swings: this is the round for healing or defending.
  parry:
    name: Parry
    icon: sword-clash
    verb: stands on guard
    target: self
    quick: true
    if: round % 8 == 4
    priority: 40
    do: [{ effect: parrying }]

effects:
  in_step: { name: In Step, icon: drum, turns: 3, good: true, stacking: stack, stats: { power: 2 } }
  parrying: { name: Parrying, icon: sword-clash, turns: 1, good: true, guard: 50, reflect: 50 }
  last_stand: { name: Last Stand, icon: broken-shield, turns: 99, good: true, stats: { power: 3 } }
