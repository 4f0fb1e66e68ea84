# The set piece of Niddrulenn: a duel in verse. An answer must ring on the skald's own sound, and
# must be true. Each round offers one line that only rings, one that is only true, and one that is
# both. A wrong answer costs nothing, and a round once won stays won.

rooms:
  landing:
    name: The Skald's Landing
    aka: [landing]
    icon: harp
    description: >-
      Three steps go down to the river beside a carved stone. Across the water stands the dye-house,
      and the only boat is here. The willows are back to the south.
    scenery:
      stone, law, runes, carving: >-
        THE LAW OF FLYTING. Answer on the sound that you are given: "wind and wave" asks for "wolf and
        winter". Say nothing that is not so.
      boat, ferry, oar: It has no oars. It goes where the skald tells it.
      river, water, steps: Your reflection looks older than you do.
      dye-house, house, willows: One door, and no window.
    exits:
      south: niddrulenn

things:
  skald:
    name: blind skald
    aka: [elf, poet, woman, ferrywoman]
    icon: harp
    in: landing
    pronoun: she
    traits: [character]
    appearance: A blind skald sits in the stern. No one crosses who cannot match her in verse. You might `talk to skald`.
    description: She put out her eyes on the day the sky went grey, so that it should stay blue for her.
    conversation: flyting

conversations:
  flyting:
    say:
      - if: done(third_stave)
        text: '"The boat is yours, when you are ready for her. The willows are south."'
      - if: done(second_stave)
        text: |
          "Brush-bearer, bold one, blue is our last:
          who bade you bring it, and what will he build?"
      - if: done(first_stave)
        text: |
          "Green you have gathered, and gold from the grave-king:
          what good has it gained you? What grows for your gift?"
      - text: |
          {first}"Three verses," she says. "Answer on my own sound, and do not lie."{or}She gives it again.{end}

          "Stranger, stand still on the stones of my stair:
          what stock are you sprung from, what steading is yours?"
    choices:
      - label: Storm-kings were my sires, and steel is my story
        if: not done(first_stave)
        say: '"It rings," she says, "but there is forge-soot in your voice. No king fathered that."'
        to: flyting
      - label: A foundling, forge-fostered, with no father's name
        if: not done(first_stave)
        say: '"True, but you have dropped my sound. Listen to how my words begin."'
        to: flyting
      - id: first_stave
        label: A stray from the storm, who stokes a smith's stove
        once: true
        say: She strikes one string. The boat swings in to the lowest step.
        hints: [Her words begin with st. So must yours., Tell her that you are a stray.]
        to: flyting

      - id: second_stave
        label: Grey is the grass still, and grief is my getting
        once: true
        after: first_stave
        say: You had not known it until you said it. She strikes a second string.
        hints: [Has anything grown greener?, Tell her that the grass is still grey.]
        to: flyting
      - label: Glad are the groves now, and gold is the grain
        if: done(first_stave) and not done(second_stave)
        say: '"I am blind," she says, "and even I know better."'
        to: flyting
      - label: Nothing is new yet, and night takes the jars
        if: done(first_stave) and not done(second_stave)
        say: '"True, and off my sound. Again."'
        to: flyting

      - label: A brother of brightness, who bids the day break
        if: done(second_stave) and not done(third_stave)
        say: '"So he told you. Have you seen his face? Then do not swear to it."'
        to: flyting
      - id: third_stave
        label: Blind I was bidden, and blind I have borne it
        once: true
        after: second_stave
        say: >-
          She lays her palm across the strings. "That is the first wise thing to come up this river
          in a hundred years. I will take you over. Ithrenna will fight you, for she has sworn to.
          Think what the pool does with a face, before you show it a blade."
        hints: [What do you truly know of the one who wrote the letter?, Tell her that you were bidden blind.]
        do:
          - gain: { xp: 110, strong_tea: 1 }
          - move: { player: niddrulenn }
      - label: A letter was left, and I looked no further
        if: done(second_stave) and not done(third_stave)
        say: '"Honest. Now say it on my sound."'
        to: flyting
      - { label: Hold your tongue, key: b, say: She goes back to listening to the river. }
