rooms:
  village:
    name: Nether Ingle
    icon: village
    description:
      - if: has(live_coal)
        text: It is not yet light. One door opens, then another. They have smelt the smoke.
      - if: has(goblin_key) and has(skeleton_key)
        text: >-
          The pump has split. The whole village now sleeps in the bakehouse, children in the
          middle, and the outside places go by rota.
      - if: done(bakehouse_thief)
        text: >-
          Forty chimneys, and snow lying in every one. Mr Pell has opened his shop in mittens.
          Old Tolly is on the bench by the pump, as he is every day, watching the barracks road.
      - text: >-
          Forty chimneys, and snow lying in every one. Mrs Oddy is in the bakehouse doorway with
          a rolling pin, shouting your name.
    choices:
      - label: Put the coal in Mrs Oddy's oven
        id: light_oven
        once: true
        if: has(live_coal)
        say: >-
          Mrs Oddy breaks up the vicar's second-best pew. You tip the coal in among the pieces
          and breathe on it, long and low, as you were shown. It takes. For a while nobody says
          anything; they just stand there, turning their hands over.
        do:
          - if: defeated(goblin_king)
            then:
              - say: By noon there are goblins at the door with brushes. Wood makes far more soot than dragon, and the King is said to have wept for joy.
          - if: done(relieve_garrison)
            then:
              - say: Up at the barracks the flag is down, and someone has folded it properly.
          - if: has(ledger)
            then:
              - say: Quarter day comes. The Count sits with his pen ready, and cannot remember what anybody owes.
          - win: >-
              The neighbours queue with their firepots. You send them away empty, each with a
              chip off the doorstop, and go from house to house until all forty can do it for
              themselves.

              In April two shapes pass over, very high, one of them flying badly. The larger
              circles once above the smoking chimneys. Mrs Oddy leaves a loaf on the roof, in
              case, and in the morning there is a slate broken and the loaf has been toasted.
      - label: Go and help Mrs Oddy
        id: bakehouse_thief
        once: true
        say: >-
          "There's something in my oven," says Mrs Oddy, "and it isn't bread." The little iron
          door at the back swings open, and a goblin climbs out of it with her last onion.
        do:
          - fight: goblin_sneak
          - say: >-
              It bolts for the street. Its knife skids off the stone that props the door, and
              something tiny and bright jumps out and is gone. You put this down to hunger.

              "You'll do," says Mrs Oddy. "There's three keys to that castle. Goblin King has
              one, Skeleton Lord has one, and the Count. Take my firepot, and don't come back
              with it empty. And take the doorstop. You might want to throw something."
          - if: has(goblin_key)
            then:
              - say: She looks at what the goblin dropped. "Well, that's one," she says. "I'd still go and ask them what they've done with our fire."
          - gain: { firepot: 1, doorstop: 1, xp: 10 }
      - label: Sleep in the bakehouse (free)
        say: You get in between the curate and a pig. The pig is the better company, and you wake restored.
        after: bakehouse_thief
        do: [{ rest: 100 }]
      - { label: Buy potions from Mr Pell, after: bakehouse_thief, do: [{ shop: apothecary }] }
      - { label: Walk up to the fingerpost, after: bakehouse_thief, to: fingerpost }

  fingerpost:
    name: The Fingerpost
    icon: direction-signs
    description: >-
      Four roads meet above the village. A brick pipe as high as your waist comes down beside
      them from the fell. Sheep used to sleep along it, and still do, looking puzzled.
    choices:
      - { label: The Flueworks (levels 1 to 3), to: flue_mouth }
      - { label: Standfast Barracks (levels 4 to 6), to: barrack_gate }
      - { label: Quarterday House (levels 7 to 9), to: carriage_drive }
      - { label: The castle (levels 9 and 10), to: castle_door }
      - { label: Back to the village, to: village, key: b }

quests:
  word_of_tolly:
    name: Word of Private Tolly
    icon: envelope
    giver: Old Tolly
    in: village
    if: done(bakehouse_thief)
    offer: >-
      "Our Jack went for a soldier, up at Standfast. Back by lambing, he said. That's three
      hundred years now, and one of us has always sat here in case. You might ask."
    thanks: >-
      He reads it with his finger. "Says he's cold, and they've done a thing he doesn't like, and
      could she send a muffler." He unwinds his own, which takes some time. "We did knit it. You'd
      best have it. I think I'll go indoors."
    objectives:
      - { bring: tollys_letter, count: 1 }
    reward:
      - gain: { tolly_muffler: 1, xp: 20 }
