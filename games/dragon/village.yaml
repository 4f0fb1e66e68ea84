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
          {if done(wood_in)}Mrs Oddy has laid the sticks three different ways.{else}Mrs Oddy breaks up her own bed for it.{end} You tip the coal in among the pieces and you
          breathe on it, long and low. And then, and then, the fire burns.

          "Well?" she says. "Who put it out?" So you tell them, all of it. It is very quiet in
          the bakehouse. "We did," says Mrs Oddy, and nobody tells her to hush.
        do:
          - if: done(kings_oath)
            then:
              - say: The Goblin King comes down with his hammer, and beats the collar into forty fire-steels.
          - if: done(take_hammer)
            then:
              - say: The goblins have no soot and no smith, and by spring the Flueworks is empty. You crack nuts with the hammer.
          - if: done(take_command)
            then:
              - say: On still nights you can hear them at Standfast, click, clack. You always mean to go up and tell them.
          - if: done(relieve_garrison)
            then:
              - say: The briar on the barracks wall puts out a rose, in January, with nobody left to see it.
          - if: done(face_count)
            then:
              - say: The Count sits at his window on quarter day, and cannot remember a single name.
          - if: done(pay_count)
            then:
              - say: The Count puts your gold into woodland, and does very nicely.
          - if: done(wood_in)
            then:
              - say: There is a stack of dry ash at every door, and by breakfast somebody has invented the chopping block.
          - if: done(leave_shadow) and not defeated(your_shadow)
            then:
              - say: Everyone's shadow jumps up the wall but yours. It is at Quarterday House to this day, carrying dishes.
          - if: done(free_ember)
            then:
              - win: >-
                  You knock the grey stone into forty pieces, and teach every child to strike a spark.
                  And next midwinter, when every chimney is smoking and nobody needs her at all,
                  something very large lies down in the street, and something small goes from door to
                  door, asking for toast. She stays as long as she likes. That is the whole of the bargain.

                  That is our piece, there on the mantel. And that is not the wind, my dears. One of
                  you go and let her in.
          - win: >-
              You knock the grey stone into forty pieces, and go from house to house until every
              child can strike a spark. In April two shapes go over, very high, a great one
              and a small one flying badly. They do not stop, and nobody asks them to.

              That is our piece, there on the mantel. Now one of you put a log on, for my tale is
              done and the fire is low.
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
          goes the little iron door, and out climbs a goblin with her last onion.
        do:
          - fight: goblin_sneak
          - say: >-
              Away it goes. Its iron knife skids on the grey stone that props the door, and something
              small and bright jumps out and is gone.

              "You'll do," says Mrs Oddy. "The Goblin King has the iron key, the Skeleton Lord
              the bone, and the Vampire Count the silver. Ask each of them who put the fire out.
              Take my pot, and don't bring it back empty. And take the stone, for I have no bread
              to give you."
          - if: has(goblin_key)
            then:
              - say: Then she sees what the goblin dropped. "Iron already! You were born on a Sunday. Go and see what it opens."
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

  fingerpost:
    name: The Fingerpost
    icon: direction-signs
    description: >-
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
              "There are three ways to get a key," says the crow.

              "By luck. Beat any of the household, and one time in five it drops at your feet.
              By looking. Goblins play with theirs, soldiers hand theirs on, and vampires take theirs to bed.
              By force. Beat the master, and he must give it up.

              "But each master has a chest, with a gift in it. A forced key never opens it.
              And she hears everything, up there. It all goes up the pipe."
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
