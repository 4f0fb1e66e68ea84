# Levels 4 to 6. Every skeleton's blow misses one time in ten.
# The briar skeleton teaches thorns, and the sergeant the feint; the Lord has both.
# Two ways to the ramparts: two fair fights across the square, or one hard one across the moat.
# What the hero learns here: the dragon came as a friend, and the garrison is her gaoler.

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
      The white road ends at a white wall, all grown over with briar. The soldiers here were told
      to stand fast, and they stood until the flesh fell off them, and they are standing yet.
    choices:
      - label: Answer the sentries' challenge
        id: sentries
        once: true
        say: '"Who goes there?" says one. "Is it the relief?" says the other. You say that it is not. "It never is," say both.'
        do:
          - fight: [skeleton_sentry, skeleton_sentry]
          - say: '"Who put the fire out?" you ask them. "Not us, not us," say two skulls in the ditch. "Ask the Lord."'
      - { label: March in, after: sentries, to: parade_ground }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  parade_ground:
    name: The Parade Ground
    icon: flying-flag
    description: >-
      Click, clack, click, clack. They have marched a trench in the stones, and go by from the
      ribs up.{if not done(bone_chest) and not done(face_lord)} A chest of bone stands under the
      flag{if has(skeleton_key)}, chattering for your key{end}.{end}{if not done(pike_drill) and not done(moat)} There are two ways to the ramparts.
      The square is long, and you can rest halfway. The moat is short, and something under the
      ice is wearing a ring.{end}
    choices:
      - label: Cross the square
        id: pike_drill
        once: true
        say: You wait for a gap in the ranks. They have had three hundred years to practise, and there is no gap.
        do:
          - fight: [skeleton_pikeman, skeleton_sentry]
          - say: The rest step over the pieces, click, clack, and never turn their heads.
      - label: Go up by the bonesetter's stair
        id: sick_bay
        once: true
        after: pike_drill
        say: >-
          On the stair stands a soldier who has kept so still that the briar has grown up through
          him. When it bristles, whoever strikes him bleeds for it. Behind him the bonesetter is
          threading a needle.
        do:
          - fight: [skeleton_briar, skeleton_surgeon]
          - say: On the bonesetter's shelf is one red bottle. Nobody here has had anywhere to put it.
          - gain: { cordial: 1 }
      - label: Cross the frozen moat (one hard fight)
        id: moat
        once: true
        if: not done(pike_drill)
        say: Creak, says the ice, at the first step. Crack, it says, at the second. At the third, a hand comes up and takes you by the ankle.
        do:
          - fight: drowned_man
          - say: He goes down slowly, waving. His ring has come off in your hand, and there is the water stair in front of you.
          - gain: { drowned_ring: 1 }
        to: ramparts
      - label: Read the lid of the bone chest
        if: not has(skeleton_key)
        say: |-
          *Find my key, and I open for you.*
          *Win it from him, and it will not do.*

          The three watches of the night hand it on, over in the bunkhouse.
      - label: Open the bone chest
        id: bone_chest
        once: true
        if: bone_found
        say: >-
          "Found, and fairly," says the chest, and it grins. Inside is a comb. Wear it, and
          whenever you defend, it will comb out every ill that is on you, and a little of the hurt.
        do: [{ gain: { bone_comb: 1, gold: 25 } }]
      - { label: Climb to the ramparts, if: done(sick_bay) or done(moat), to: ramparts }
      - label: Rest in the guardroom (free)
        say: The blankets have not been warm for three hundred years. You sleep, and outside the snow comes down.
        do: [{ rest: 100 }]
      - { label: Explore the bunkhouse, to: bunkhouse }
      - { label: Back to the gate, to: barrack_gate, key: b }

  bunkhouse:
    name: The Bunkhouse
    icon: bunk-beds
    description: >-
      A hundred bunks, and a soldier in each, and not one of them can shut his eyes.{if not has(skeleton_key)}
      A lantern is going away between the rows.{end}
    foes: [skeleton_sentry, skeleton_pikeman]
    choices:
      - label: Hunt the three watches (up to three fights, no rest)
        id: hunt_bone
        once: true
        if: not has(skeleton_key)
        say: You follow the lantern, and it turns round. "Nine o'clock," says the Dusk Watch, "and a thief in the house."
        do:
          - fight: dusk_watch
          - if: not has(skeleton_key)
            then:
              - say: Not in his ribs, and not in his skull. "I handed it on!" And a bell strikes twelve behind you.
              - fight: midnight_watch
          - if: not has(skeleton_key)
            then:
              - say: Not in his ribs, and not in his skull. "I handed it on!" And somewhere a dead cock crows.
              - fight: dawn_watch
          - say: One of bone. Now go and show it to the chest.
      - label: Ask for Jack Tolly
        id: find_tolly
        once: true
        say: >-
          A small skeleton sits up, and he has the Tolly jaw. "Is it lambing yet?" he says. "Is
          she still by the pump?" You say that there is always somebody by the pump. He feels about
          where his heart was, and gives you a letter.
        do: [{ gain: { tollys_letter: 1, xp: 15 } }]
      - { label: Back to the Parade Ground, to: parade_ground, key: b }

  ramparts:
    name: The Ramparts
    icon: watchtower
    description:
      - if: done(relieve_garrison)
        text: Nobody is on watch. The helmets lie in a row along the wall, filling with snow.
      - text: >-
          From here you can see the castle plain. Its windows are bricked up, and all its bolts
          are on the outside. At the far end of the wall stands the Skeleton Lord.{if not has(skeleton_key)}
          Beat him and the key is yours, but his chest will never open.{end}
    choices:
      - label: Silence the drummer
        id: drummer
        once: true
        say: Rat-a-tat, rat-a-tat! The drummer has seen you, and with every beat the others stand a little taller.
        do:
          - fight: [skeleton_sentry, skeleton_drummer, skeleton_sentry]
          - say: Away goes the drum down the stairs, bump, bump, bump. There is writing on the drumskin.
      - label: Read the drumskin
        id: daybook
        once: true
        after: drummer
        say: |-
          *In the great frost she came to us, and nobody had called her.*
          *She lay down in the street and breathed, and not one of us died.*
          *In the thaw she was weary, and slept in the old castle.*
          *And we said: what if it freezes again, and she has flown?*

          That is all. The rest has been beaten away.
        do: [{ gain: { xp: 40 } }]
      - label: Stand up to the sergeant
        id: sergeant
        once: true
        after: drummer
        say: >-
          "Sometimes I mean it," says the sergeant, lifting his pike, "and sometimes I only want to
          see you flinch. Watch the point, and not the arm."
        do:
          - fight: [skeleton_sergeant, skeleton_surgeon]
          - say: '"Better," he says, from three places at once. "Take the helmet. He taught me that trick, and he has a worse one."'
          - gain: { sergeants_helmet: 1 }
      - label: Challenge the Skeleton Lord
        id: face_lord
        once: true
        after: sergeant
        say: >-
          "Lord, Lord, who put the fire out?"

          "{if has(skeleton_key)}You have my key, and you want an answer too?{else}You want my key, and an answer too?{end}"
          says he. "Then you shall have my sword first."
        do:
          - { if: has(skeleton_key), then: [{ set: { found_bone: true } }] }
          - fight: skeleton_lord
          - say: >-
              "Not I," says the Skeleton Lord, on what is left of his knees. "I only locked it. She
              slept through the first key, and she slept through the second. At the third she
              looked at me. We swore to stand here until somebody came from the village, and
              nobody came. Go and ask him who thought of it."
          - if: not found_bone
            then:
              - say: One of bone. Down below, the chest sets its teeth, and will never open now.
      - label: Tell him that you have come from the village
        id: relieve_garrison
        once: true
        after: face_lord
        say: >-
          "Then we are relieved," says he. The word goes along the wall, and behind it comes a long
          soft clatter, like a wave going back down shingle. Only a few, in the bunkhouse, are too
          deaf to hear.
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
    description: He lunges now and then, to keep awake.
    level: 4
    hp: 33
    spells: [lunge]
  skeleton_pikeman:
    name: Skeleton Pikeman
    family: skeleton
    description: On one he levels his pike, and on two he charges. Defend on two.
    level: 4
    hp: 50
    stats: { power: 2 }
    spells: [level_pike, pike_charge]
  skeleton_briar:
    name: Briar Skeleton
    family: skeleton
    description: When the briar bristles, he feels half your blow, and you feel the whole of it. Hit somebody else, or defend.
    level: 4
    hp: 56
    pattern: [rusty_blade, bristle]
  skeleton_surgeon:
    name: Skeleton Bonesetter
    family: skeleton
    description: He stitches the others together, and his saw goes round any guard. See to him first.
    level: 5
    hp: 40
    spells: [wire_up, bone_saw]
  skeleton_drummer:
    name: Skeleton Drummer
    family: skeleton
    description: The longer he plays, the harder they all hit. See to him first.
    level: 5
    hp: 34
    spells: [drum_roll]
  skeleton_sergeant:
    name: Skeleton Sergeant
    family: skeleton
    description: After he levels his pike comes a charge or a feint. Defend against the charge, but never against the feint.
    level: 6
    hp: 90
    stats: { power: 2, armour: 3 }
    pattern: [level_pike, pike_charge, rusty_blade, level_pike, feint, rusty_blade]
  drowned_man:
    name: Drowned Man
    family: skeleton
    description: The cold of him gets into you and stays. When he drags you under, no guard will help; hit him hard, and he lets go.
    level: 5
    hp: 125
    stats: { power: 2 }
    pattern: [wet_hand, drag_under, lunge, wet_hand, drag_under, rusty_blade]
    xp: 150

  dusk_watch:
    name: Dusk Watch
    family: skeleton
    description: He levels his pike twice, and means it once. Read his move before you defend.
    level: 5
    hp: 90
    stats: { power: 3 }
    pattern: [level_pike, pike_charge, lunge, level_pike, feint]
    xp: 15
  midnight_watch:
    name: Midnight Watch
    family: skeleton
    description: Every stroke of his bell makes him stronger. Be quick.
    level: 5
    hp: 84
    attack: toll
    xp: 15
  dawn_watch:
    name: Dawn Watch
    family: skeleton
    description: He bristles, he lunges, he comes apart. Wait for the third. He has the key.
    level: 5
    hp: 100
    stats: { power: 3 }
    pattern: [bristle, lunge, stoop]
    xp: 15
    drops: { skeleton_key: 100 }

  skeleton_lord:
    name: Skeleton Lord
    family: skeleton
    icon: crowned-skull
    description: Never strike while his briar bristles. After his salute, defend against the stroke but not the feint. Give him all you have when he stoops.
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
    say: A briar has rooted where his heart was. It stirs as he draws.
    boss: true
    level: 6
    hp: 240
    stats: { power: 6 }
    spells: [parry, salute, great_stroke, feint, stoop]
    phases:
      - below: 45
        say: His shield arm drops off, and the briar grows out in its place.
        spells: [parry, thicket, salute, great_stroke, feint, stoop]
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
    cooldown: 2
    priority: 4 + 1d10
    do: [{ damage: power * 3 / 2 + 1d4 }]
  level_pike:
    name: Level Pike
    icon: pikeman
    verb: levels his pike
    target: self
    priority: 30 * (round % 3 == 1)
    do: [{ effect: wound_up }]
  pike_charge:
    name: Pike Charge
    icon: spear-hook
    verb: drives a pike at
    hit: 90
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 1d6 }]
  feint:
    name: Feint (do not defend)
    icon: sword-clash
    verb: feints at
    hit: 90
    if: affected(wound_up)
    priority: 90 + 1d6
    do:
      - damage: power / 2 + 1d4
      - { damage: power * 2, pierce: true, if: target.affected(guarding) }
  wire_up:
    name: Needle and Thread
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
    verb: beats the drum
    target: friends
    if: friends > 1
    priority: 30
    do: [{ effect: in_step }]
  wet_hand:
    name: Wet Hand
    icon: grab
    verb: lays a wet hand on
    hit: 90
    do: [{ damage: power + 1d4 }, { effect: soaked }]
  drag_under:
    name: Drag Under
    icon: drowning
    verb: drags the black water over
    hit: 90
    breaks: 12
    do: [{ damage: power * 3 + 1d6, pierce: true }]
  bristle:
    name: Bristle (do not strike)
    icon: thorny-vine
    verb: bristles with thorns
    target: self
    quick: true
    do: [{ effect: bristling }]
  toll:
    name: Toll
    icon: ringing-bell
    verb: swings his bell at
    hit: 90
    do: [{ damage: power + 1d4 }, { effect: in_step, on: self }]

  # The Lord goes by fives: blade, briar, salute, stroke or feint, stoop. Once hurt, he has briar for blade.
  parry:
    name: Bristle (do not strike)
    icon: thorny-vine
    verb: bristles with thorns
    target: self
    quick: true
    priority: 40 * (round % 5 == 2)
    do: [{ effect: parrying }]
  thicket:
    name: Thicket (do not strike)
    icon: thorny-vine
    verb: draws the briar round him like a cloak
    target: self
    quick: true
    priority: 40 * (round % 5 == 1)
    do: [{ effect: parrying }]
  salute:
    name: Salute
    icon: sword-hilt
    verb: salutes, and raises his sword
    target: self
    priority: 40 * (round % 5 == 3)
    do: [{ effect: wound_up }]
  great_stroke:
    name: Great Stroke
    icon: sword-slice
    verb: brings his sword down on
    hit: 90
    if: affected(wound_up)
    priority: 92 + 1d6
    do: [{ damage: power * 3 + 2d6 }]
  stoop:
    name: Stoop (takes double damage)
    icon: cracked-shield
    verb: stoops to pick up a rib
    target: self
    quick: true
    priority: 40 * (round % 5 == 0)
    do: [{ effect: wide_open }]

effects:
  in_step: { name: In Step, icon: drum, turns: 3, good: true, stacking: stack, stats: { power: 2 } }
  bristling: { name: Thorns, icon: thorny-vine, turns: 1, good: true, guard: 50, reflect: 200 }
  parrying: { name: Long Thorns, icon: thorny-vine, turns: 1, good: true, guard: 50, reflect: 400 }
  last_stand: { name: Last Stand, icon: broken-shield, turns: 99, good: true, stats: { power: 3 } }
  soaked: { name: Soaked, icon: drowning, turns: 3, damage: 3 }
