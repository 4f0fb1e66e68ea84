things:
  keeper:
    name: Miss Rendall
    aka: [keeper, woman, isa, eyes, coat]
    proper: true
    pronoun: she
    in: kitchen
    traits: [character]
    follows: walking or escorting
    conversation: chat
    appearance:
      - if: walking or told
        text: Miss Rendall has your arm.
      - text: Miss Rendall sits by the range {if warm}in her blue cardigan{else}with her coat on{end}, waiting for tomorrow.
    description:
      - if: told
        text: Five foot one, with her chin up. She does not look like anyone who was ever in a chair.
      - if: knows
        text: >-
          She turns her face exactly to the sound of your shoes. You spent a whole day with her
          and thought only that she was proud.
      - text: >-
          Sixty or so, small and upright{if not warm}, and cold in a thin black coat{end}. Her pale
          eyes are fixed just to the left of you, and you cannot blame her.
    greeting:
      - if: told
        text: '"{if done(sorry)}Pringle{else}Board{end}," she says, almost warmly.'
      - if: knows
        text: '"You''ve gone quiet," she says. "What have you found?"'
      - if: burning
        text: '"I''ll not climb eighty-eight steps for a star. Show me a boat in writing, since you''re fond of that."'
      - text: '"{if done(sorry)}Well, Pringle{else}It''s the Board{end}," she says. "Have you come to label me?"'
    topics:
      boat, ship, reef, aunts: &boat
        - if: told
          text: '"In an easterly," she says. "In that colander."'
        - text: >-
            "The only boat that comes here is Tom Flett's, and he comes because the Board pays
            him. The Board stopped at noon. You saw a star."
      Flett, tom, tom flett, milk, shillings: &flett
        - if: told
          text: '"Three years," she says. "I thought he was just slow at writing."'
        - text: >-
            "He brings the milk of an evening, and gives a hand. Nine shillings a week, he has
            from the Board for it."

            You have been through the accounts twice, and do not remember any nine shillings.
      light, lighthouse, lens, burner, paraffin, pane, lantern, matches: &light
        - if: turning
          text: '"I can feel it on my face," she says. "I always could."'
        - text: >-
            "Burner, paraffin, still air and a flame. It's not deep, it's just every night. Then it
            must turn, once in twelve seconds, or it isn't Orra. {if told}Get on.{else}I could walk it round, for a boat.{end}"
      key, door, postbox, fork:
        - if: not fished
          text: >-
            "You posted it." She lets that stand for a while. "I once thought better of a letter
            to my sister. It came back with butter on it."
      crate, nails, tools:
        - if: not prised
          text: '"I heard you at that lid," she says. "You never could see two sides to a thing."'
      log, book:
        - if: not told
          text: '"Tom writes it up. It''s only weather. He was fidgeting about the watch room with it last night."'
      marks, sands, sand, way in:
        - if: turning
          text: &marks >-
            "He's three marks ashore that he steers for, one after another, and he'll not see them
            in the dark. Stand at each and wave your lantern. I never asked what they were, but he writes on
            everything: walls, benches. And the sands shifted at New Year, so whichever was last
            he now takes first."
      washers, rings, ring:
        - if: counted
          text: '"He''s aye filing at something. He measured my finger once, for a thimble. It never came."'
      sister, paisley, herself, board: '{if told}"Paisley can wait."{else}"My sister has a bungalow," she says, as one might mention a stone in the kidney.{end}'
      stripe, paint, handrail, rope, twine, tins: '"That''s Tom. He likes to be doing.{if told} I told him I had no need of it. I have used it every day.{end}"'
    replies:
      ask: '"I kept a light," she says, "not an enquiry office."'
      kiss, attack, take, push: You have done enough to her today, all of it in writing.
      wave: "{if knows}You stop, with your hand in the air, and put it in your pocket.{else}She takes no notice whatever.{end}"

conversations:
  chat:
    say:
      - if: turning
        text: '"{cycle}Ten, eleven. Be quick.{or}Three, four. Well?{or}Seven. Mind my feet.{end}"'
      - if: turns() % 3 == 0
        text: '"Is there more?"'
      - if: turns() % 3 == 1
        text: She waits. She has had the practice.
      - text: She listens to the wind for a bit.
    choices:
      - { label: Ask about the marks, if: turning, say: *marks, to: chat }
      - label: Borrow the log
        if: turning
        say: >-
          She lends it for one turn of the lens. "Boathouse door blown away. For that mark will use
          what I look at from the gallery."
        to: chat
      - { label: Insist that there is a boat, id: insisted, once: true, if: not told, say: *boat, to: chat }
      - label: Ask her to come out and listen
        after: [insisted]
        if: not walking and not told
        say: '"I''ll take the air," she says, "and your arm. That''s for your sake. You don''t know the ground."'
        do: { set: { walking: true } }
      - label: Let her go back to her chair
        if: walking
        say: She goes, without a wrong step.
        do: &home [{ set: { walking: false } }, { move: { keeper: kitchen } }]
      - { label: Ask about Tom Flett, say: *flett, to: chat }
      - { label: Ask about the light, say: *light, to: chat }
      - { label: Ask what she will do now, id: future, once: true, if: not told, to: paisley }
      - label: Ask about her eyes
        if: knows
        say: &eyes
          - if: told
            text: '"It came in from the edges, like haar. He never said a word. He just started painting things white."'
          - text: '"I have two," she says. "Are they to have a label each?"'
        to: chat
      - { label: Leave her be, say: She lets you. }
  paisley:
    say: >-
      "I'm to go to my sister's in Paisley. I'm told there's a street lamp outside that goes on
      by itself."
    choices:
      - { label: Say that ships have radar now, say: '"I dare say ships do."' }
      - label: Say that you are sorry
        id: sorry
        say: >-
          There is no form of words for it, so you use those. "What's your name?" she says. Nobody
          has asked since Edinburgh. You tell her that it is Pringle.

rules:
  - { on: ask keeper about "eyes", secret: true, say: *eyes }
  - after: go north
    if: walking and at(tower_foot)
    say: '"Not for a star," says Miss Rendall at the door, and goes back to her chair.'
    do: *home
  - after: any
    if: walking and here(keeper)
    say: >-
      {if at(yard)}{first}She crosses the yard on the white stripe, like a tram.{or}{end}{else if at(garden)}{first}"Tom
      says that he can see my washing from the reef. I said he'd no business looking."{or}{end}{else if at(workshop)}{first}"He's
      in here for hours," she says, "and nothing's ever mended."{or}{end}{else if at(cliff_path)}{first}Her hand
      runs down the knots, and pats the postbox. "Evening, Ma'am."{or}{end}{else if at(landing)}{first}The engine is
      quite distinct. You ask if she hears it.

      "I've been hearing it since noon," she says. "I heard it in the kettle. I'll not be made a
      fool of by my own ears."{or}{end}{end}
  - after: any
    if: escorting and here(keeper)
    say: >-
      {if at(tower_foot)}{first}"Did he truly put that about the cardigan?" You say that he did. "Hm," she
      says, and takes the stair like a girl.{or}{end}{else if at(watch_room)}{first}"Three years," she says. "I'd
      the second cup out every night. What did he think it was for?"{or}{end}{end}
  - after: [go up, climb watch_room.ladder]
    if: told and at(lamp_room) and keeper in watch_room
    say: >-
      Miss Rendall passes you on the ladder and lays both hands on the bar.{if not burning} "Well?
      Is it to be lit, or am I to glow?"{end}
    do:
      - move: { keeper: lamp_room }
      - mark: { keeper: scenery }
      - &turn
        if: turning
        then:
          - say: >-
              She lifts her face to the heat, and walks. The beam swings out over the sea. Far
              below, the masthead lamp stops, turns, and comes straight through the Aunts.

              "Now there's the sands," she says.
          - say: *marks

  - id: burner_lit
    on: [light burner, switch_on burner, burn burner, light lens, switch_on lens, use lantern burner, put lantern burner, use lantern, use burner, light lantern]
    if: at(lamp_room) and fuelled and patched and not burning and lit
    say: >-
      You offer the lantern to the wicks. A blue bead runs round the first, and the second, and
      then the lens takes hold of it and you are standing inside a diamond.{if not told}

      One great beam stands out, due north. The boat is south, and you sent the clockwork to
      Edinburgh. Just one other thing on Orra knows how to turn a lens, and she does not believe
      in the boat.{end}
    do:
      - set: { burning: true }
      - score: 10
      - *turn
    hints:
      - Light the burner from the lantern.
  - on: [light burner, switch_on burner, burn burner, light lens, switch_on lens, use lantern burner, put lantern burner, use burner]
    refuse:
      - if: burning
        text: It is alight. They can probably tell in Norway.
      - if: not fitted
        text: A burner without a lens is only a stove.
      - if: not fuelled
        text: The wicks are dry, and would only char.
      - if: not patched
        text: No flame would last a second in this wind.
      - text: You have no flame.

  - id: cardigan_given
    on: [give cardigan keeper, show cardigan keeper, put cardigan keeper, use cardigan keeper]
    say: >-
      She finds the neck with her thumbs, and has her coat off and the cardigan on in one
      movement. "That was thoughtful," she says. "Is it allowed?"
    do:
      - set: { warm: true }
      - move: { cardigan: nowhere }
      - score: 5
    hints:
      - Miss Rendall looks cold. Give her the cardigan.

  - on: [give * keeper, show * keeper]
    refuse:
      - if: it == inventory
        text: '"I''ve signed it," she says. "If it''s spare, the range is getting low."'
      - if: it == key
        text: She runs her thumb over the stamp. "That's seven years, robbing the mail."
      - if: it == notice
        text: She takes it, upside down, and raps it. "Very clearly put," she says. "Nothing would get through that."
      - if: it == log
        text: You had better read it yourself first.
      - text: She waits until it touches her hand. "You'll have more use for that than I will," she says.
