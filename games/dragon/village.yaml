rooms:
  village:
    name: Nether Ingle
    icon: village
    description:
      - if: has(live_coal)
        text: It is not yet light. One door opens, and another, and another. They have smelt the smoke.
      - if: has(goblin_key) and has(skeleton_key) and has(vampire_key)
        text: Forty chimneys, and only the pots showing. The children have stopped skipping. And the snow comes down.
      - if: has(goblin_key) and has(skeleton_key)
        text: >-
          Forty chimneys, and the drifts up to the eaves. They all sleep in the bakehouse now,
          with the children in the middle. And the snow comes down.
      - if: has(goblin_key)
        text: Forty chimneys, and the drifts up to the sills. The pump has split from top to toe. And the snow comes down.
      - if: done(bakehouse_thief)
        text: >-
          Forty chimneys, and not a thread of smoke. Old Tolly sits by the pump, watching the
          barracks road. And the snow comes down.
      - text: Forty chimneys, and not a thread of smoke. Mrs Oddy the baker is at her door, calling your name.
    choices:
      - label: Light the oven, and tell them the truth
        id: light_oven
        once: true
        if: has(live_coal)
        say: >-
          {if done(wood_in)}Mrs Oddy has laid the sticks three different ways.{else}Mrs Oddy breaks up her own bed for it.{end} You tip the coal in, and you
          breathe on it, long and low. And then, and then, the fire burns.

          "Well?" she says. "Who put it out?" So you tell them, all of it. It is very quiet in
          the bakehouse. "We did," says Mrs Oddy, and nobody tells her to hush.
        to: fireside
      - label: Light the oven, and blame the Count
        id: blame_count
        once: true
        if: has(live_coal)
        do:
          - win: >-
              The fire burns, and they all look so glad that you have not the heart. "It was the
              Count," you say, and that is a third of the truth. They break his ninety windows and
              come home singing.

              But chopping wood is hard work, and people who have done no wrong have nothing to
              remember. They say that a young dragon has been seen on the fell, and that the miller
              has been asking the price of iron. That is why I tell it, my dears. Somebody should have.
      - label: Go and help Mrs Oddy
        id: bakehouse_thief
        once: true
        say: >-
          "There is something in my oven," says Mrs Oddy, "and it is not bread." Scritch, scratch,
          goes the little iron door, and out climbs a goblin.
        do:
          - fight: goblin_sneak
          - say: >-
              {if has(goblin_key)}It snatches the key back and bolts{else}Away it goes{end}. Its iron knife skids on a grey
              stone, and something small and bright jumps out. "You'll do," says Mrs Oddy. "Find who put the fire out.
              Take my pot, and bring it back full. And take that stone, for I have no bread."
          # The first fight only shows that a key can drop. The tale would be over too soon if it were kept.
          - { if: has(goblin_key), then: [{ spend: { goblin_key: 1 } }] }
          - gain: { firepot: 1, doorstop: 1, xp: 10 }
      - label: Sleep in the bakehouse (free)
        say: You lie down between a shepherd and a pig. You sleep, and outside the snow comes down.
        after: bakehouse_thief
        do: [{ rest: 100 }]
      - { label: Buy potions from Mr Pell, after: bakehouse_thief, do: [{ shop: apothecary }] }
      - { label: Walk up to the fingerpost, after: bakehouse_thief, to: fingerpost }
      - label: Send over the hill for wood, as the slate asks
        id: wood_in
        once: true
        after: petition
        if: not has(live_coal)
        cost: 120
        say: >-
          "Wood?" they say. "What does it do?" But the carter takes your gold, and by dusk there is a
          stack at every door, and the whole village standing round looking at it. You could see
          those stacks from a long way up.

  fireside:
    name: Forty Hearths
    icon: burning-embers
    description: >-
      You knock the grey stone into forty pieces, and go from house to house until every child can
      strike a spark.{if done(wood_in)} There is dry ash at every door, and by breakfast somebody has invented the chopping block.{end}{if done(leave_shadow) and not defeated(your_shadow)}
      Everyone's shadow jumps up the wall but yours, which is at Quarterday House to this day, carrying dishes.{end}


      {if done(kings_oath)}The Goblin King comes down with his hammer, and beats the collar into forty fire-steels.{else if done(take_hammer)}The
      goblins have no soot and no smith, and by spring the Flueworks is empty. You crack nuts with the hammer.{else}The goblins
      find that wood makes soot too, and say that it has more flavour.{end}
      {if done(take_command)}On still nights you can hear them at Standfast, click, clack. You always mean to go up and tell them.{else if done(relieve_garrison)}The
      briar on the barracks wall puts out a rose, in January, with nobody left to see it.{else}At Standfast they are guarding an open door.{end}
      {if done(face_count)}The Count sits at his window on quarter day, and cannot remember a single name.{else if done(pay_count)}The
      Count puts your gold into woodland, and does very nicely.{else}The Count sends out his bills as usual, and they make very good kindling.{end}
    choices:
      - label: '"But what about the dragon?"'
        id: tale_told
        once: true
        do:
          - if: done(free_ember)
            then:
              - win: >-
                  I was coming to her. Next midwinter, when every chimney is smoking and nobody needs her at all,
                  something very large lies down in the street, and something small goes from door to
                  door, asking for toast. She stays as long as she likes. That is the whole of the bargain.


                  That is our piece of the stone, there on the mantel. And that is not the wind, my dears. One of
                  you go and let her in.
          - win: >-
              I was coming to her. In April two shapes go over, very high, a great one
              and a small one flying badly. They do not stop, and nobody asks them to.


              That is our piece of the stone, there on the mantel. Now one of you put a log on, for my tale is
              done and the fire is low.

  fingerpost:
    name: The Fingerpost
    icon: direction-signs
    description:
      - if: not done(picket)
        text: |-
          Three roads, a crow, and the castle over all. Behind you the children, who always know, have begun skipping:

          *One of iron, one of bone,*
          *One of silver, cold as stone.*
          *Three to find and three to turn,*
          *And then, and then, the fire will burn.*
      - text: >-
          A black road, a white road and a red road, and over them all the castle. A crow sits on
          the post, looking as if it knows something.
    choices:
      - { label: The Flueworks (levels 1 to 3), to: flue_mouth }
      - { label: Standfast Barracks (levels 4 to 6), to: barrack_gate }
      - { label: Quarterday House (levels 7 to 9), to: carriage_drive }
      - { label: The castle (levels 9 and 10), to: castle_door }
      - label: Ask the crow about the keys
        say:
          - if: has(goblin_key) and has(skeleton_key) and has(vampire_key)
            text: '"Three," says the crow. "Up you go, then. And mind who you are angry with."'
          - text: |-
              "The Goblin King has the iron," says the crow, "the Skeleton Lord the bone, and the Vampire Count the silver. There are three ways to get a key.

              "By force. Beat the master, and he must give it up.
              By luck. Beat any of his household, and one time in five it drops.
              By looking. Goblins play with theirs, soldiers hand theirs on, and vampires take theirs to bed.

              "Each master has a chest, with a gift in it that you will want at the top. It opens to a key and a word. A forced key never fits, and luck never taught anybody a word. So look, say I. And mind what you do, for she hears it all."
      - { label: Back to the village, to: village, key: b }

quests:
  word_of_tolly:
    name: Word of Jack Tolly
    icon: envelope
    giver: Old Tolly
    in: village
    if: done(bakehouse_thief)
    offer: >-
      "Our Jack went for a soldier, up at Standfast, and said he'd be home by lambing. His mother
      sat here for him, and her daughter, and hers. Three hundred lambings. You might ask."
    thanks: >-
      He reads it with his finger. "He is cold, he says, and they have done a wrong thing, and
      would she send a muffler." He unwinds it from his own neck, once, twice, three times. "We
      did knit it. You have it. I think I'll go in now."
    objectives:
      - { bring: tollys_letter, count: 1 }
    reward:
      - gain: { tolly_muffler: 1, xp: 20 }
