# Levels 16 to 19, and the end. The lesson is the false blow, which punishes bracing. The way to the
# Count is through the puzzle in gallery.yaml. Both endings are wins.
# The gate shuts behind the hero, and rest is rationed by Hedda's chalk. The Count's bed is always to be
# had, and opens the gate again, but puts a second foe in the last fight.

vars:
  chalk: { start: 2, max: 2 }
  sketched: false
  shut_in: false

rules:
  - after: go
    if: not shut_in and (at(laboratory) or at(coach_house) or at(library) or at(salon))
    say: Behind you, the gate closes as softly as a book.
    do: [{ set: { shut_in: true } }]

rooms:
  fantanir:
    name: The Castle of Fantanir
    icon: evil-tower
    art: |2
         ^v^   /\        /\      .-.
          /\  /  \  /\  /  \    ( (
         /  \ |[]| /  \ |[]| ^v^ `-'
         |[]|n|  |n|[]|n|  |
         |  |   .--.    _  |
       _/^^^^\__|##|___/^^^^\__
    description:
      - if: done(win_count)
        text: The Count sits beneath forty feet of canvas, with the five jars in a row. He is waiting for your word.
      - text: >-
          The gate opens at the clink of the jars. Inside, all the colour of the world has been
          trodden into the stairs, and mixed so often that it has gone to mud. Nothing here is what it
          is painted to be. The dead on the stair all lie behind raised shields, without a dent in them.


          {if sketched}The gate stands open. He has what he wanted of you.{else if shut_in}The gate has
          shut. You have chalk for {if chalk == 2}two safe nights{else if chalk == 1}one safe night{else}no
          more safe nights{end}. A card on the stair says that a bed has been aired, and that a guest who
          will sit for a portrait may come and go freely.{else}The gate will shut once you go further in,
          and then you will have only what you carry, and Hedda's chalk to sleep behind.{end}
    exits:
      north: laboratory
      east: coach_house
      south: library
      west: salon
    choices:
      - label: Rest in the gatehouse
        if: chalk > 0
        else: The chalk is used up.
        say: You draw a threshold on the floor with Hedda's chalk, and nothing crosses it.
        do: [{ rest: 100 }, { add: { chalk: -1 } }]
      - id: castle_fire
        label: Strike a flint, and burn a picture frame (half a rest)
        once: true
        if: chalk == 0 and not sketched
        say: It burns well. You sit with your back to the wall, and do not quite shut your eyes.
        do: [{ rest: 50 }]
      - label: Sleep in the Count's bed (he will draw you, and the drawing will fight for him)
        if: not done(win_count)
        say:
          - { if: sketched, text: "The chair has been drawn up to the bedside again. He is only correcting the hands." }
          - text: You sleep as you have not slept since Kindling. There is a chair by the pillow when you wake, and charcoal dust on the sheet.
        do: [{ rest: 100 }, { set: { sketched: true } }]
      - { label: Climb to the Gallery of Dawns, if: lit < 5 and not done(win_count), to: gallery }
      - id: win_count
        label: Face Alucard Van Gogh
        once: true
        if: level >= 19 and lit == 5 and has(morning) and has(brush)
        else: Needs level 19, and the door at the end of the Gallery.
        say: >-
          "Crake's child," he says, not turning round. "Set them on the table." You say that there is
          a debt to settle first. He is half mist already when he sees the light leaking from your
          bag, and it holds him to his shape.
        do:
          - if: not done(steal_yellow) and not done(steal_blue)
            then: [{ if: sketched, then: [{ fight: [alucard, likeness] }], else: [{ fight: alucard }] }]
            else:
              - if: done(steal_yellow)
                then: [{ if: sketched, then: [{ fight: [alucard_without_yellow, likeness] }], else: [{ fight: alucard_without_yellow }] }]
                else: [{ if: sketched, then: [{ fight: [alucard_without_blue, likeness] }], else: [{ fight: alucard_without_blue }] }]
          - say: >-
              He sinks down among the rags, and you see the canvas. Forty feet of hills and clouds,
              all leaning toward one bare place in the middle.


              "It is a sunrise," he says. "I saw one, on the last day that I was alive. I was thinking
              of something else. I believed that if I only had colour enough, it would come back to me."


              There is no sound but the blackbird in the bottle. You have a brush, a morning and a bill.
      - id: lend_brush
        label: Lend him the brush, and uncork the morning
        once: true
        after: win_count
        do:
          - win: >-
              You tell him what it will do to him. He says that he knows, and asks you to stand a
              little to the left.


              It lasts as long as a dawn does. He paints with his sleeve smoking, and then with the
              other hand. Once you hear him say, "Oh. There was rose in it." The last stroke is laid
              by a brush that is already falling.


              It is so like that it rises. It goes up off the canvas and out through the roof, and the
              colour of three hundred years runs down the mountain after it: red into the fire, white
              over the ford, blue along the river until the blind skald lifts her face. Gold on the
              King's steps. In Greimog, an old woman opens her shutter{if done(leaf_for_goblins)}, and nine
              cauldrons are beaten like drums{end}. Under her floor, the Great Brock sneezes and wakes.{if
              done(keep_captain)} On the Muster Field one man asks whether it is morning, and no one is
              there to tell him.{else if done(relieve_captain)} A lark goes up out of an empty helm.{end}


              You find Hedda standing in the grass behind the forge, with her shoes in her hand.{if
              done(leaf_for_hedda)} "I had thought that it was all the one green," she says.{end} {if
              done(sell_name)}She opens her mouth to call you, and stands so. "Child," she says at last,
              and it will have to do.{else}"{hero}," she says. "Look at your hair. I never knew."{end} She
              hears it all. Then she goes in, and opens the oldest ledger, and writes PAID{if late == 2}, left-handed. The
              other lies on the page, and throws a small rainbow across it{end}.
      - id: present_bill
        label: Present the bill, and seize the goods
        once: true
        after: win_count
        do:
          - win: >-
              He reads all eleven skins. He has nothing to pay with but a stick of charcoal.


              So you distrain upon the canvas, as the old law allows, and it goes down the mountain in
              the carrier's cart. For nine years you walk Eldgard with a badger brush, giving back what
              was taken, leaf by leaf and wave by wave. You begin with Mother Verdigris. You end with
              a child's shift, and lay it in the cairn{if done(mind_the_boy)}, and her brother brings a
              fish{end}.{if done(keep_captain)} In the third year you remember the Captain, and go and tell
              him.{end}{if done(sell_name)} Each land has its own name for you. On still nights you can hear
              the mountain saying the real one over, and it means nothing to you at all.{end}


              The Count works out his debt at Crake's, by night, grinding. All four hundred jars are
              full{if late > 0}, even the mended ones{end}. The bottle stands on the top shelf behind smoked horn, and at midwinter Hedda
              lets him look at it for as long as he can bear.


              Each year it is a little longer. He has not asked for a brush. He is learning to look.
      - label: Back
        key: b
        if: sketched or not shut_in or done(win_count)
        else: The gate is shut until you have slept in his bed.
        to: explore

  laboratory:
    name: The Laboratory
    icon: tesla-coil
    description: Here colour was got out of things. A kingfisher is still pinned to the bench, grey as a moth.
    foes: [gargoyle, mummy, werewolf]
    choices:
      - id: open_stores
        label: Force the store-room
        once: true
        say: What guards the door is stone. What lies behind it has begun to sing.
        do:
          - fight: [gargoyle, mummy]
          - say: Shelf upon shelf of butterflies' wings, all scraped clear.
      - id: beat_dr_franken
        label: Challenge Dr Franken
        once: true
        do:
          - fight: [stitched_man, dr_franken]
          - say: '"I opened ten thousand eyes for him," says the Doctor, "looking for where they keep the mornings."'
          - say: >-
              Behind him, the yellow and the blue that you sent here hang in the two pans of a balance.
              Lift either, and the other will drop down a chute to the Count's table. Whichever he has,
              he will use as its keeper did.
      - id: steal_blue
        label: Take back Ithrenna's blue
        once: true
        after: beat_dr_franken
        if: not done(steal_yellow) and not done(win_count)
        say: It is as heavy as a lake. The yellow rattles away into the wall, humming the King's hymn.
      - id: steal_yellow
        label: Take back the King's yellow
        once: true
        after: beat_dr_franken
        if: not done(steal_blue) and not done(win_count)
        say: It is warm as a loaf. The blue slides away into the wall without a ripple.
      - { label: Back, key: b, to: fantanir }

  coach_house:
    name: The Coach House
    icon: old-wagon
    description: You know this cart. Three lengths of Hedda's twine are lying on the seat.
    foes: [gargoyle, werewolf, banshee]
    choices:
      - id: cross_yard
        label: Cross the yard under the painted moon
        once: true
        say: On the stable roof a woman is combing her hair, and drawing breath.
        do:
          - fight: [werewolf, banshee]
          - say: You put your sleeve through the moon. A naked man weeps with relief on the cobbles.
      - id: beat_mighty_dullahan
        label: Challenge Mighty Dullahan
        once: true
        do:
          - fight: mighty_dullahan
          - say: '"I only carried what I was handed," says the head, from under the cart. "And you?"'
      - { label: Back, key: b, to: fantanir }

  library:
    name: The Library
    icon: bookshelf
    description: Nine thousand books, each lying open at the place where the sun comes up.
    foes: [mummy, banshee, self_portrait]
    choices:
      - id: beat_elder_lich
        label: Challenge Elder Lich
        once: true
        do:
          - fight: elder_lich
          - say: '"I read him every one," whispers the skull. "He always said: no, that is only what it is like."'
      - { label: Back, key: b, to: fantanir }

  salon:
    name: The Feast Hall
    icon: candle-holder
    description: The guests were bidden to see a picture unveiled. The candles have burnt down to the floor, and no one has dared to leave.
    foes: [werewolf, vampire, self_portrait]
    choices:
      - id: walk_hall
        label: Walk the length of the table
        once: true
        say: >-
          The host is in his high seat, and it is a moment before you see the frame. A lady rises to
          greet you, with one hand resting on it, as if on a shoulder.
        do:
          - fight: [self_portrait, vampire]
          - say: One by one, the other guests lay down their cups.
      - id: beat_dark_warlock
        label: Challenge the Dark Warlock
        once: true
        do:
          - fight: dark_warlock
          - say: '"He has two nights," says the smoke. "One he remembers, and one he made up. Only one of them weighs anything."'
      - { label: Back, key: b, to: fantanir }

enemies:
  gargoyle:
    name: Gargoyle
    family: statues
    icon: gargoyle
    level: 16
    hp: 240
    stats: { might: 8, magic: 8 }
    stance: parry
    pattern: [gather, false_stroke, take_cover, gather, charge]
    drops: { old_iron: 25 }
    say: It draws back twice in the same way, and means it only once.
  mummy:
    name: Mummy
    family: undead
    icon: mummy-head
    level: 16
    hp: 230
    stats: { might: 8, magic: 8 }
    stance: feint
    attack: clout
    pattern: [hex, dirge, clout]
    drops: { old_iron: 25 }
    say: Its wife was ground up for brown.
  werewolf:
    name: Werewolf
    family: beasts
    icon: werewolf
    level: 17
    hp: 300
    stats: { might: 10, magic: 10 }
    stance: press
    attack: flurry
    pattern: [maul, flurry, false_stroke]
    drops: { old_iron: 25 }
    say: The Count painted a full moon over this yard, and it has never set.
  banshee:
    name: Banshee
    family: undead
    icon: haunting
    level: 17
    hp: 200
    stats: { might: 12, magic: 12 }
    stance: feint
    pattern: [draw_breath, dirge, fade]
    drops: { old_iron: 25 }
    say: She has been foretelling one death in this house for three hundred years.
  vampire:
    name: Vampire
    family: vampires
    icon: female-vampire
    level: 18
    hp: 270
    stats: { might: 10, magic: 10 }
    stance: press
    pattern: [bite, drink]
    drops: { old_iron: 25 }
    say: She looks at your throat as you once looked at green.
  self_portrait:
    name: Self-Portrait
    family: vampires
    icon: portrait
    level: 18
    hp: 250
    stats: { might: 6, magic: 6 }
    stance: parry
    pattern: [riposte, paint_out, false_stroke]
    on_death: death_cry
    drops: { old_iron: 25 }
    say: No mirror would help him, so he painted what he feared that he was.

  # --- One champion to a direction ---
  dr_franken:
    name: Dr Franken
    family: scholars
    icon: mad-scientist
    rank: champion
    level: 17
    hp: 380
    stats: { might: 14, magic: 14 }
    stance: feint
    attack: slash
    pattern: [patch_up, lightning, slash]
    drops: { rare_dagger_6: 35, rare_axe_6: 35 }
  stitched_man:
    name: Stitched Man
    family: undead
    icon: frankenstein-creature
    level: 16
    hp: 340
    stats: { might: 14, magic: 14 }
    xp: 0
    stance: parry
    attack: clout
    pattern: [clout, clout, gather, topple]
    say: He was made from many men, for their eyes. The Doctor stands behind him, with a needle in one hand and the storm in the other.
  mighty_dullahan:
    name: Mighty Dullahan
    family: undead
    icon: cloaked-figure-on-horseback
    rank: champion
    level: 17
    hp: 720
    stats: { might: 30, magic: 30 }
    stance: press
    attack: slash
    pattern: [gather, false_stroke, slash, gather, behead, slash]
    drops: { rare_sword_6: 35, rare_armour_6: 35 }
    say: The night carrier lifts his head from the seat and holds it up to see you. He has two strokes, and they begin alike.
  elder_lich:
    name: Elder Lich
    family: undead
    icon: crowned-skull
    rank: champion
    level: 18
    hp: 720
    stats: { might: 28, magic: 28 }
    stance: parry
    pattern: [raise_bones, levy, dirge, gather, false_stroke, frostbite]
    drops: { rare_staff_6: 35, rare_orb_6: 35 }
    say: He refused death so that his friend should have someone to read to him.
  dark_warlock:
    name: Dark Warlock
    family: scholars
    icon: warlock-hood
    rank: champion
    level: 18
    hp: 720
    stats: { might: 18, magic: 18 }
    stance: feint
    pattern: [impasto, false_stroke, dirge, drink]
    drops: { rare_rune_axe_6: 35 }
    say: It was he who showed the Count how to draw the colour from a hill. He asked no fee. He wished to see it done. He lays on a coat before he sings, and the Count has copied that too.

  # --- The boss. Each colour is its keeper's lesson, crossed with the two nights. A phase with `spells`
  # opens with its own move in the next round, wherever a pattern would have stood (see tactics.yaml) ---
  alucard:
    name: Alucard Van Gogh
    family: vampires
    icon: vampire-dracula
    rank: keeper
    level: 19
    hp: &count_hp 1500
    stats: &count_stats { might: 22, magic: 28 }
    stance: feint
    pattern: &count_pattern [painted_night, starry_night, sketch_bat, drink]
    say: &count_say There is paint in his beard and a rag over one ear. He has the most tired eyes that you ever saw. Behind him hang two night skies, and one is still wet.
    phases:
      - &yellow_phase
        below: 82
        say: He opens the yellow that you sent him, lays it on thick, and begins the King's hymn.
        stance: parry
        pattern: [impasto, painted_night, sunflowers, starry_night]
      - &blue_phase
        below: 56
        say: He throws down the brush, and puts both hands into Ithrenna's blue.
        stance: feint
        spells: [stolen_water, starry_night, painted_night, drink]
      - &red_phase
        below: 28
        say: He has no red. He looks at your bag, and then he bites his own wrist.
        stance: press
        spells: [own_red, last_stroke, starry_night, painted_night]
    art: &count_art |2
        @  *  |\ .-\/-. /|  *  @   _______
         *    | \|o  o|#/|    *   | \ | / |
              \  \;vv;/  /     /  |-     -|
           .-'`-. ;;;; .-'`-._m   |~~~~~~~|
          (ooo)  \ ;; /    \       /  |  \
          /\/\/\/\_||_/\/\/\/     /   |   \
  alucard_without_yellow:
    name: Alucard Van Gogh
    family: vampires
    icon: vampire-dracula
    rank: keeper
    level: 19
    hp: *count_hp
    stats: *count_stats
    stance: feint
    pattern: *count_pattern
    say: *count_say
    art: *count_art
    phases:
      - below: 82
        say: He reaches for the yellow, and his hand closes on air. He makes do with the green.
        stance: parry
        spells: &green_moves [paint_thicket, stolen_thorns, painted_night, drink]
      - *blue_phase
      - *red_phase
  alucard_without_blue:
    name: Alucard Van Gogh
    family: vampires
    icon: vampire-dracula
    rank: keeper
    level: 19
    hp: *count_hp
    stats: *count_stats
    stance: feint
    pattern: *count_pattern
    say: *count_say
    art: *count_art
    phases:
      - *yellow_phase
      - below: 56
        say: He throws down the brush and gropes for the blue. There is only the green, and he tears off the lid.
        stance: feint
        spells: *green_moves
      - *red_phase
  likeness:
    name: Your Likeness
    family: vampires
    icon: portrait
    level: 19
    hp: 220
    xp: 0
    stats: { might: -10 }
    stance: press
    attack: slash
    pattern: [slash, riposte, slash]
    say: It steps down from the easel with its eyes shut, as he saw you. He has caught something that you had hoped did not show.

  # --- Only ever summoned, at the summoner's level ---
  painted_thicket:
    name: Thicket
    family: plants
    icon: thorny-vine
    level: 16
    hp: 5 + level * 6
    stance: parry
    pattern: [ward]
  charcoal_bat:
    name: Charcoal Bat
    family: vampires
    icon: evil-bat
    level: 16
    hp: 5 + level * 4
    stance: press
    stats: { might: 0 - 5 - level, magic: 0 - 3 - level }
