# Levels 4 to 6. Every skeleton's blow misses one time in ten.
# The briar skeleton teaches thorns, and the pikeman the feint; the Lord has both.
# This is the house of the plan: there is time to put down two of three officers, and the third fights beside the Lord.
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
        say: >-
          "Who goes there?" says one. "Is it the relief?" says the other, who has a briar growing
          through him. You shake your head. "It never is," say both.
        do:
          - fight: [skeleton_sentry, skeleton_briar]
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
      The square has only soldiers in it. The moat has something worse, under the ice, and it is
      wearing a ring.{end}
    choices:
      - label: Cross the square
        id: pike_drill
        once: true
        if: not done(moat)
        say: You wait for a gap in the ranks. They have had three hundred years to practise, and there is no gap.
        do:
          - fight: [skeleton_pikeman, skeleton_sentry]
          - say: The rest step over the pieces, click, clack, and never turn their heads.
          - gain: { xp: 70 }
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
      - label: Knock on the bone chest
        if: bone_wanting
        say: >-
          "Key and password," says the chest, "for one comb, healing, soldiers for the use of. Apply to the
          watch, in the bunkhouse. Keys taken from the Lord by force will not be accepted."
      - label: Open the bone chest
        id: bone_chest
        once: true
        if: bone_found and bone_word
        say: >-
          "Home," you say. "Found, and fairly," says the chest, and it grins. Inside is the only comb in the
          barracks, as good as new. Defend with it in your hair, and it combs out hurts and ills.
        do: [{ gain: { bone_comb: 1, gold: 25 } }]
      - { label: Climb to the ramparts, if: done(pike_drill) or done(moat), to: ramparts }
      - label: Rest in the guardroom (free)
        say: The blankets have not been warm for three hundred years. You sleep, and outside the snow comes down.
        do: [{ rest: 100 }]
      - { label: Explore the bunkhouse, to: bunkhouse }
      - { label: Back to the gate, to: barrack_gate, key: b }

  bunkhouse:
    name: The Bunkhouse
    icon: bunk-beds
    description: >-
      A hundred bunks, and a soldier in each, and not one of them can shut his eyes.{if bone_wanting}
      A lantern is going away between the rows. That is the watch, who knows the password for the chest.{if has(skeleton_key)}
      As you have the key already, the first watch will be enough.{else} Something clicks against the lantern.{end}{end}
    foes: [skeleton_sentry, skeleton_pikeman]
    choices:
      - label: Hunt the three watches (up to three fights, no rest)
        id: hunt_bone
        once: true
        if: bone_wanting
        say: You follow the lantern, and it turns round. "Nine o'clock," says the Dusk Watch, "and a thief in the house."
        do:
          - fight: dusk_watch
          - if: not has(skeleton_key)
            then:
              - say: '"I handed it on!" And a bell strikes twelve behind you.'
              - fight: midnight_watch
          - if: not has(skeleton_key)
            then:
              - say: '"I handed it on!" And somewhere a dead cock crows.'
              - fight: dawn_watch
          - say: One of bone. "The password is *home*," says the skull. "It is meant to be changed every night, but nobody has had the heart."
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
          are on the outside.{if done(face_lord)} The Skeleton Lord is waiting for orders.{else if two_bells} The second bell has gone, and the Skeleton Lord is out on
          the wall{if not done(drummer)}, with his drummer{else if not done(sick_bay)}, with his bonesetter{else if not done(sergeant)}, with his sergeant{end}.{if not has(skeleton_key)}
          Beat him and the key is yours, but his chest will never open.{end}{else}


          Three towers, and an officer in each: the drummer, who keeps the pay; the bonesetter, who keeps
          the physic; and the sergeant, who has the only good helmet. Each alarm rings a bell, and at the
          second bell the Lord comes out. So you may call on two, and the third will fight at his side.{end}
    choices:
      - label: Silence the drummer
        id: drummer
        once: true
        if: not two_bells
        say: Rat-a-tat, rat-a-tat! The drummer has seen you, and with every beat the others stand a little taller.
        do:
          - fight: [skeleton_sentry, skeleton_drummer, skeleton_sentry]
          - say: Away goes the drum down the stairs, bump, bump, bump, spilling pennies. There is writing on the drumskin. Dong, says the bell.
          - gain: { gold: 45, xp: 20 }
      - label: Call on the bonesetter
        id: sick_bay
        once: true
        if: not two_bells
        say: '"Wait your turn," says the bonesetter, threading a needle. His patient gets down off the table, thorns and all.'
        do:
          - fight: [skeleton_briar, skeleton_surgeon]
          - say: On his shelf are a red bottle and a green. Nobody here has had anywhere to put them. Dong, says the bell.
          - gain: { cordial: 1, peppermint: 1, xp: 60 }
      - label: Stand up to the sergeant
        id: sergeant
        once: true
        if: not two_bells
        say: '"Sometimes I mean it," says the sergeant, lifting his pike, "and sometimes I only want to see you flinch."'
        do:
          - fight: [skeleton_sergeant, skeleton_sentry]
          - say: '"Better," he says, from three places at once. "Take the helmet." Dong, says the bell.'
          - gain: { sergeants_helmet: 1, xp: 60 }
      - label: Read the drumskin
        id: daybook
        once: true
        if: done(drummer) or done(face_lord)
        say: |-
          *In the great frost she came to us, and nobody had called her.*
          *She lay down in the street and breathed, and not one of us died.*
          *"Only until spring," we said. In the thaw she was weary, and slept.*
          *And we said: what if it freezes again, and she has flown?*

          That is all. The rest has been beaten away.
        do: [{ gain: { xp: 15 } }]
      - label: Challenge the Skeleton Lord
        id: face_lord
        once: true
        if: two_bells
        say: >-
          "Lord, Lord, who put the fire out?" "Ask my sword," says he.
        do:
          - { if: has(skeleton_key), then: [{ set: { found_bone: true } }] }
          # Only a save from before the bells can have put down all three.
          - if: done(drummer) and done(sick_bay) and done(sergeant)
            then: [{ fight: skeleton_lord }]
            else:
              - if: not done(drummer)
                then: [{ fight: [skeleton_lord, skeleton_drummer] }]
                else:
                  - if: not done(sick_bay)
                    then: [{ fight: [skeleton_lord, skeleton_surgeon] }]
                    else: [{ fight: [skeleton_lord, skeleton_sergeant] }]
          - say: >-
              "Not I," says the Skeleton Lord, on what is left of his knees.
          - if: not found_bone
            then:
              - say: One of bone. Down below, the chest sets its teeth, and will never open now.
      - label: Hear the Skeleton Lord out
        id: lords_tale
        once: true
        after: face_lord
        if: not done(relieve_garrison) and not done(take_command)
        say: >-
          "I only locked it. She slept through the first key, and she slept through the second. At the third she
          looked at me. We swore to stand here until somebody came from the village, and
          nobody came. Go and ask him who thought of it."


          He unbuckles the steel from his throat. It would turn a dragon's tooth, but so long as
          anybody wears it, the garrison must stand.
      - label: Tell him that the village has come, and they may go
        id: relieve_garrison
        once: true
        after: lords_tale
        if: not done(take_command)
        say: >-
          "Then we are relieved," says he. The word goes along the wall, and behind it comes a long
          soft clatter, like a wave going back down shingle. Only a few, in the bunkhouse, are too
          deaf to hear.
        do: [{ gain: { xp: 30 } }]
      - label: Wear his gorget, and let them stand (+5 Armour, +3 Vigour)
        id: take_command
        once: true
        after: lords_tale
        if: not done(relieve_garrison)
        say: '"Only until spring," you tell him. "Yes," says the Skeleton Lord. "That is what we said."'
        do: [{ gain: { lords_gorget: 1, xp: 30 } }]
      - { label: Take the postern path to the village, after: face_lord, to: village }
      - { label: Back to the Parade Ground, to: parade_ground, key: b }

families:
  skeleton:
    name: Skeleton
    icon: skeleton
    description: Still at their posts. Having no eyes, they miss one blow in ten.
    art: |2
         _.-._     /\
        ( o o )    ||
         |"""|     ||
       //==|==\\===()
         _/ \_     ||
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
    description: He has two ways with a pike, and one of them is only for people who hide behind things.
    level: 4
    hp: 50
    stats: { power: 2 }
    pattern: [level_pike, pike_charge, level_pike, feint]
  skeleton_briar:
    name: Briar Skeleton
    family: skeleton
    description: You have picked blackberries. You know who comes off worst.
    level: 4
    hp: 48
    pattern: [rusty_blade, bristle]
  skeleton_surgeon:
    name: Skeleton Bonesetter
    family: skeleton
    description: He has put every man here together again, most of them twice.
    level: 5
    hp: 46
    spells: [wire_up, bone_saw]
  skeleton_drummer:
    name: Skeleton Drummer
    family: skeleton
    description: Nobody in the garrison has had a heartbeat for years, so he does it for them.
    level: 5
    hp: 52
    spells: [drum_roll]
  skeleton_sergeant:
    name: Skeleton Sergeant
    family: skeleton
    description: There is nothing that he likes so well as a recruit who ducks.
    level: 5
    hp: 70
    stats: { power: 1, armour: 3 }
    pattern: [level_pike, pike_charge, rusty_blade, level_pike, feint]
  drowned_man:
    name: Drowned Man
    family: skeleton
    description: No shield keeps out water. But his fingers are very old, and he has let go of things before.
    level: 5
    hp: 125
    stats: { power: 2 }
    pattern: [wet_hand, drag_under, lunge, wet_hand, drag_under, rusty_blade]
    xp: 150

  dusk_watch:
    name: Dusk Watch
    family: skeleton
    description: He cries wolf as often as not.
    level: 5
    hp: 90
    stats: { power: 3 }
    pattern: [level_pike, pike_charge, lunge, level_pike, feint]
    xp: 15
  midnight_watch:
    name: Midnight Watch
    art: |2
      ( o o )__/^\
    family: skeleton
    description: He means to get to twelve, and each stroke is louder than the last.
    level: 5
    hp: 84
    attack: toll
    xp: 15
  dawn_watch:
    name: Dawn Watch
    art: |2
      ~*~( - o )~*~
    family: skeleton
    description: He has been up all night, and is held together by the briar and not much else.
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
    description: He taught every soldier here, and does all things in their proper order. He has been losing the same rib for years.
    art: |2
          _|/\/\|_        /\
         | (_)(_) |       ||
       ___\ HHHH /___   ==[]==
      (###/ =||= \###)====()
       /_|* _/\_  |_\
    say: A briar has rooted where his heart was. It stirs as he draws.
    boss: true
    level: 6
    hp: 195
    stats: { power: 6 }
    spells: [parry, salute, great_stroke, feint, stoop]
    phases:
      - below: 45
        say: His shield arm drops off, and the briar grows out in its place.
        spells: [parry, thicket, salute, great_stroke, feint, stoop]
        effects: [last_stand]
    xp: 130
    gold: 20
    drops: { skeleton_key: 100 }

spells:
  rusty_blade:
    name: Rusty Blade
    icon: rusty-sword
    verb: hacks at
    hit: 90
    do: [{ damage: power + 1 + 1d2 }]
  lunge:
    name: Lunge
    icon: piercing-sword
    verb: lunges at
    hit: 90
    cooldown: 2
    priority: 4 + 1d10
    do: [{ damage: power * 3 / 2 + 1 + 1d2 }]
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
    do: [{ damage: power * 3 + 2 + 1d2 }]
  feint:
    name: Feint
    icon: sword-clash
    verb: feints at
    hit: 90
    if: affected(wound_up)
    priority: 90 + 1d6
    do:
      - damage: power / 2 + 1 + 1d2
      - { damage: power * 2, pierce: true, if: target.affected(guarding) }
  wire_up:
    name: Needle and Thread
    icon: sewing-needle
    target: friend
    cooldown: 1
    priority: 60 - 60 * target.hp / target.max_hp
    do: [{ heal: 18 + 2 + 1d2 }]
  bone_saw:
    name: Bone Saw
    icon: hand-saw
    verb: saws at
    hit: 90
    cooldown: 2
    priority: 12
    do: [{ damage: power + 2 + 1d2, pierce: true }]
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
    do: [{ damage: power + 1 + 1d2 }, { effect: soaked }]
  drag_under:
    name: Drag Under
    icon: drowning
    verb: drags the black water over
    hit: 90
    breaks: 12
    do: [{ damage: power * 3 + 2 + 1d2, pierce: true }]
  bristle:
    name: Bristle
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
    do: [{ damage: power + 1 + 1d2 }, { effect: in_step, on: self }]

  # The Lord goes by fives: blade, briar, salute, stroke or feint, stoop. Once hurt, he has briar for blade.
  parry:
    name: Bristle
    icon: thorny-vine
    verb: bristles with thorns
    target: self
    quick: true
    priority: 40 * (round % 5 == 2)
    do: [{ effect: parrying }]
  thicket:
    name: Thicket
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
    do: [{ damage: power * 3 + 5 + 1d2 }]
  stoop:
    name: Stoop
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
