# Levels 1 to 3. The stoker teaches the wind-up, and the whistler the summons; the King has both.
# Two ways to the King: through the kitchen, by fighting, or up the chimneys, by smell.
# This is the house of wits: a maze, a riddle for the key, and a hammer to take or leave.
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
      The black road goes into the hill under a black arch. All the soot in the valley comes
      here, and the goblins bake it into bread.
    choices:
      - label: Go up to the goblins at the arch
        id: picket
        once: true
        say: >-
          Two goblins are holding their hands to an empty brazier. "No fire, no soot," says one.
          "No soot, no supper," says the other. "And here comes supper."
        do:
          - fight: [goblin_sweep, goblin_sneak]
          - say: '"Who put the fire out?" you ask them. "Not us, not us! Ask the King."'
      - { label: Go in under the arch, after: picket, to: boiler_hall }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  boiler_hall:
    name: The Boiler Hall
    icon: pipes
    description: >-
      Forty little pipes run out of one great pipe, and there is no boiler at all.{if not done(iron_chest) and not done(face_king)}
      An iron chest squats in the corner{if has(goblin_key)}, sniffing at your key{end}.{end}{if done(stoker) and not done(canteen) and not done(chimneys)}
      Two ways lead up to the King: a kitchen full of goblins, and chimneys full of hogs.{end}
    choices:
      - label: Ask the big goblin where the fire is
        id: stoker
        once: true
        say: He has a shovel as wide as a door, and it has never been used. He has been longing to use it.
        do:
          - fight: [goblin_stoker, goblin_sneak]
          - say: >-
              "Three stokers in my family," he says, from the floor, "and not one ever saw a coal.
              It comes down the great pipe. In, and out. In, and out."
      - label: Put your ear to the great pipe
        id: big_pipe
        once: true
        after: stoker
        say: >-
          Hush, now. A long way up, towards the castle, something goes *thud*, and a long while
          after, *thud*. You have heard that in your own ears, at the bottom of the millpond.
          Somebody is holding their breath.
        do: [{ gain: { xp: 15 } }]
      - label: Fight your way through the kitchen
        id: canteen
        once: true
        after: stoker
        say: Here is another stoker, and here is his granny, with a pot of green ointment that mends whatever you break.
        do:
          - fight: [goblin_stoker, goblin_nurse]
          - say: She leads him off by the ear, and his jerkin stays behind.
          - gain: { sweeps_jerkin: 1 }
      - label: Creep up the chimneys (a maze, and no swordplay)
        id: chimneys
        once: true
        after: stoker
        if: not done(canteen)
        do:
          - delve: chimney_maze
          - gain: { xp: 60 }
        to: counting_loft
      - label: Read the lid of the iron chest
        if: iron_wanting
        say: |-
          *Bring my key and say my word,*
          *And take the shoes that never stirred.*
          *Beat the King to get the key,*
          *And you will get no good of me.*

          The King's three sons have the word{if not has(goblin_key)}, and play catch with the key{end}, in the side flues.
      - label: Open the iron chest
        id: iron_chest
        once: true
        if: iron_found and iron_word
        say: >-
          "Please," you say. "Found, and fairly," says the chest, and it yawns. Inside is a pair of iron shoes.
          Defend in these, and your next blow has the whole hill behind it.
        do: [{ gain: { iron_shoes: 1, gold: 15 } }]
      - { label: Climb to the King's loft, if: done(canteen) or done(chimneys), to: counting_loft }
      - label: Rest on the soot sacks (free)
        say: They are as soft as any feather bed. You sleep, and outside the snow comes down.
        do: [{ rest: 100 }]
      - { label: Explore the side flues, to: side_flues }
      - { label: Back to the arch, to: flue_mouth, key: b }

  side_flues:
    name: The Side Flues
    icon: cave-entrance
    description: >-
      Left and right and round about they go, with a goblin at every bend.{if iron_wanting}
      Somewhere ahead are the King's three sons, who know the word for his chest.{if has(goblin_key)} As you
      have the key already, you would need to shake only the eldest.{else} You hear a clink, and a giggle, and a clink.{end}{end}
    foes: [goblin_sneak, goblin_stoker]
    choices:
      - label: Play Guess Who with the King's sons
        if: not guessed and not done(hunt_iron)
        do: [{ talk: guess_who }]
      - label: Shake it out of them (up to three fights, no rest)
        id: hunt_iron
        once: true
        if: iron_wanting
        say: '"That is not how you play," says the eldest, and he picks up his father''s second-best hammer.'
        do:
          - fight: big_brother
          - if: not has(goblin_key)
            then:
              - say: '"My brother has it!" And here comes the second.'
              - fight: middle_brother
          - if: not has(goblin_key)
            then:
              - say: '"My brother has it!" And here comes the youngest, who has run out of brothers.'
              - fight: little_brother
          - say: One of iron. "The word is *please*," he sobs. "Father chose it, because no goblin would ever think of it."
      - label: Sift the heap under the pipes
        id: lost_property
        once: true
        say: >-
          Here is all that ever fell down the back of a hearth: pins, and milk teeth, and wishes
          written on scraps. You leave the wishes and take the pennies.
        do: [{ gain: { gold: 15 } }]
      - { label: Back to the Boiler Hall, to: boiler_hall, key: b }

  counting_loft:
    name: The King's Loft
    icon: stone-throne
    description:
      - if: defeated(goblin_king)
        text: The King sits on his anvil with a wet rag on his head, looking at his hands.
      - text: >-
          The Goblin King has an anvil for a throne, and he is as wide as he is high.{if not done(foreman) and not done(chimneys)}
          Between you stands a thin goblin, licking two fingers. He is the King's whistler, and every
          time he whistles there is one goblin more.{end}{if not has(goblin_key)}
          Beat the King and the key is yours, but his chest will never open.{end}
    choices:
      - label: Get past the King's whistler
        id: foreman
        once: true
        if: not done(chimneys)
        say: He looks you up and down, and in go the fingers.
        do:
          - fight: [goblin_foreman, goblin_sweep]
          - say: He puts his fingers back and blows, and nothing comes out but a tooth.
      - label: Challenge the Goblin King
        id: face_king
        once: true
        if: done(foreman) or done(chimneys)
        say: >-
          "King, King, who put the fire out?" "Ask my hammer," says he.
        do:
          - { if: has(goblin_key), then: [{ set: { found_iron: true } }] }
          - fight: goblin_king
          - say: >-
              "Not I," says the King, when he has found his crown. "I only made it. A ring of iron, so
              big. I never asked whose neck it was for. I lined it with lambswool. Go and ask him who
              locked it." His hammer lies between you, and it is the only living he has.
          - if: not found_iron
            then:
              - say: One of iron. Down below, the chest gives a clank, and will never open now.
      - label: Give him back his hammer, for a promise
        id: kings_oath
        once: true
        after: face_king
        if: not done(take_hammer)
        say: >-
          "Never another," he says, "not for anybody, not without asking whose neck." He says it again
          into the great pipe, rather loudly, and goes red.
      - label: Keep the hammer (a weapon of 5 Power)
        id: take_hammer
        once: true
        after: face_king
        if: not done(kings_oath)
        say: '"That is fair," says the King. "Somebody will give me another, when they want something made."'
        do: [{ gain: { kings_hammer: 1 } }]
      - { label: Slide down the soot chute to the village, after: face_king, to: village }
      - { label: Back to the Boiler Hall, to: boiler_hall, key: b }

# Only the second son's having it leaves just one of them telling the truth.
conversations:
  guess_who:
    say: |-
      Three goblins sit on a pipe, each with one cheek bulging. "One guess," they say, "and only one of us tells the truth. {if has(goblin_key)}You have the key, so we play for Father's purse{else}We play for the key{end}{if iron_wanting}, and the word for the chest{end}."

      "I have it," says the eldest.
      "I have not," says the second.
      "The eldest has not," says the youngest.
    choices:
      - label: Point at the eldest
        say: He spits out a pebble. "Then two of us were telling the truth," he says, shocked, and they all run off.
        do: [{ set: { guessed: true } }]
      - label: Point at the second
        say: '"Nobody ever picks the middle one," he says, and he is so pleased that he gives you his winnings as well. It is all rather wet. "The word is *please*," he whispers. "No goblin would ever think of it."'
        do:
          - set: { guessed: true, guessed_right: true }
          - { if: has(goblin_key), then: [{ gain: { gold: 40 } }], else: [{ gain: { goblin_key: 1, gold: 15 } }] }
          - gain: { xp: 20 }
      - label: Point at the youngest
        say: He spits out a conker. "Then two of us were telling the truth," he says, shocked, and they all run off.
        do: [{ set: { guessed: true } }]
      - { label: Go away and think, key: b, say: They will wait. They cannot very well go in to tea. }

caves:
  chimney_maze:
    name: The Chimneys
    intro: >-
      The hatch to the King's loft is in the den of a Soot Hog, and he has brothers. Some sweep has left a bow and
      six arrows. A hog takes two, and there are few more to be found, so count them. Spoons you may keep. A whiff is safe; a reek
      means that one may be a step away. At a dead end, `back` runs you to the nearest flue that you have not tried.
    monster: { name: Soot Hog, icon: boar }
    gems: [{ name: spoon, icon: spoon }]
    difficulty: 1
    # The smallest grid there is. Loops shorten the walk, and there are too few arrows to shoot down every flue.
    interconnectivity: 12
    percentage: 8
    arrows: 6
    thief: 0
    words:
      faint: There is a whiff of singed bristle. Not here, but near.
      strong: It reeks of hog. Spend an arrow, or try another flue.
      miss: ["Tick, tack, tock, goes the arrow, and hits nothing.", "Nothing there, and one arrow the less.", "A little soot comes down. You count what is left."]
      wound: A squeal! That is one. He needs two.
      kill: A squeal, and a sigh, and a long soft fall of soot.
      eaten: You put your foot on a heap of soot, and the heap gets up. Down you go, down all the flues, head over heels.
      escape: The Hog snaps, and gets a mouthful of your coat.
      carcass: Here lies a Soot Hog, with his trotters up.
      bump: Brick.
      won: You push up a hatch, and you are behind the King's own throne, and all his guards are watching the stairs.

families:
  goblin:
    name: Goblin
    icon: goblin-head
    description: They sweep the valley's flues, and live on the soot.
    art: |2
      __   .---.   __   .-.
      \ `-/ o o \-' /  (   )
       `-.\ v-v /.-'    ) (
         /|  :  |\______|_|
          _/   \_
    stats: { power: 2 + level }
    attack: club
    drops: { goblin_key: 20 }

enemies:
  goblin_sneak:
    name: Goblin Sneak
    family: goblin
    description: It never backs away because it is frightened.
    level: 1
    hp: 18
    spells: [run_up, headlong]
  goblin_sweep:
    name: Goblin Sweep
    family: goblin
    description: It has one thought, and the thought is a club.
    level: 1
    hp: 17
  goblin_stoker:
    name: Goblin Stoker
    family: goblin
    description: It is a heavy shovel, and once it is up he cannot change his mind.
    level: 2
    hp: 30
    stats: { power: 1 }
    spells: [heave, shovel]
  goblin_nurse:
    name: Goblin Granny
    family: goblin
    description: No grandson of hers ever stayed hurt for long.
    level: 2
    hp: 20
    stats: { power: -1 }
    spells: [green_ointment]
  goblin_foreman:
    name: Goblin Whistler
    family: goblin
    description: He has never done a hand's turn himself, and has never needed to.
    level: 3
    hp: 40
    spells: [whistle]
  goblin_lad:
    name: Goblin Lad
    family: goblin
    description: One good knock sends him home.
    level: 1
    hp: 10
    stats: { power: -1 }

  # The later sons follow on from a victory, so their pictures are small enough to share its screen.
  # The hunt pays little experience, so that it is done for the key and the word.
  big_brother:
    name: Eldest Son
    family: goblin
    description: He has his father's swing, but not his father's feet.
    level: 3
    hp: 58
    stats: { power: 1 }
    pattern: [raise_hammer, crowning_blow, sprawl]
    xp: 10
  middle_brother:
    name: Second Son
    art: |2
       \\\|||///
      <\( o o )/>
    family: goblin
    description: He got that coat from a hedgehog, and his manners too.
    level: 3
    hp: 44
    stats: { power: 2 }
    pattern: [club, hedgehog]
    xp: 10
  little_brother:
    name: Youngest Son
    art: |2
      <\( > < )/>
         \(O)/
    family: goblin
    description: He has always got what he wanted by screaming, and nobody has ever tried a smack.
    level: 3
    hp: 56
    stats: { power: 2 }
    pattern: [club, scream]
    xp: 10
    drops: { goblin_key: 100 }

  goblin_king:
    name: Goblin King
    family: goblin
    icon: crenel-crown
    description: The floor all round his anvil is full of deep, square holes. Each of them took him a moment to get out of.
    art: |2
       ___   |\/\/\/|   ___    ___
       \  `-/ \o  o/ \-'  /   (   )
        `-._\ /v--v\ /_.-'     ) (
         / /( o====o )\________|_|
        [_][_]_/    \_[_][_]
    say: He spits on one hand, and he spits on the other.
    boss: true
    level: 3
    hp: 150
    stats: { power: 5 }
    pattern: [club, raise_hammer, crowning_blow, tug]
    phases:
      - below: 50
        say: The King has begun to look towards the stairs.
        # Not a pattern, which goes by the round and might never come to the lads.
        spells: [whistle_up, raise_hammer, crowning_blow, tug]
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
    do: [{ damage: power * 3 + 1 + 1d2 }]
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
    do: [{ damage: power * 3 + 2 + 1d2 }]
  raise_hammer:
    name: Up Goes the Hammer
    icon: muscle-up
    verb: swings the hammer up, and up, and up
    target: self
    priority: 30 * (round % 4 == 2)
    do: [{ effect: wound_up }]
  crowning_blow:
    name: Down Comes the Hammer
    icon: crowned-explosion
    verb: brings the hammer down on
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 2 + 1d2 }]
  tug:
    name: Tug
    icon: cracked-shield
    verb: tugs at the hammer, which has stuck in the floor
    target: self
    priority: 30 * (round % 4 == 0)
    quick: true
    do: [{ effect: wide_open }]
  sprawl:
    name: Sprawl
    icon: cracked-shield
    verb: falls flat on his face
    target: self
    quick: true
    do: [{ effect: wide_open }]
  hedgehog:
    name: Roll Up
    icon: hedgehog
    verb: rolls up in a hedgehog skin
    target: self
    quick: true
    do: [{ effect: prickly }]
  scream:
    name: Scream
    icon: screaming
    verb: screams at
    breaks: 10
    do: [{ damage: power * 3 + 1 + 1d2, pierce: true }]
  green_ointment:
    name: Green Ointment
    icon: healing
    target: friend
    cooldown: 1
    priority: 60 - 60 * target.hp / target.max_hp
    do: [{ heal: 10 + 1 + 1d2 }]
  whistle:
    name: Whistle
    icon: whistle
    verb: whistles through his fingers
    target: self
    if: friends < 3
    cooldown: 4
    priority: 25
    do: [{ summon: goblin_lad }]
  whistle_up:
    name: Lads!
    icon: shouting
    verb: bawls "Lads, lads!" down the stairs
    target: self
    if: friends < 2
    cooldown: 8
    priority: 60
    do: [{ summon: goblin_lad }, { summon: goblin_lad }]

effects:
  prickly: { name: Prickly, icon: hedgehog, turns: 1, good: true, reflect: 100 }
