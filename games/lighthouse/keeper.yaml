# Miss Rendall. Everything she says is true before the log is read and means more after it.

things:
  keeper:
    name: Miss Rendall
    aka: [keeper, woman, isa, lady, eyes, face, hands]
    proper: true
    in: kitchen
    traits: [character, scenery] # upstairs, the lamp room's description mentions her
    appearance:
      - if: warm
        text: Miss Rendall sits by the range in her blue cardigan, waiting for tomorrow.
      - text: Miss Rendall sits by the range with her coat on, waiting for tomorrow.
    description:
      - if: told and warm
        text: Five foot one, in cornflower blue, with her chin up. She does not look like anyone who was ever in a chair.
      - if: told
        text: Five foot one, with her sleeves pushed up. She does not look like anyone who was ever in a chair.
      - if: knows
        text: >-
          She turns her face exactly to the sound of your shoes. She is very good at it. You
          spent a whole day with her and thought only that she was proud.
      - if: warm
        text: Sixty or so, small and upright, in cornflower blue. Her pale eyes are fixed just to the left of you.
      - text: >-
          Sixty or so, small and upright, in a thin black coat. She looks cold. Her pale eyes
          are fixed just to the left of you, as they have been all day, and you cannot blame her.
    greeting:
      - if: told and burning
        text: '"Ten, eleven. He''ll not find the landing by this. Take your lantern down and wave it. Two, three."'
      - if: told
        text: '"I''m here and the lens is here," she says. "It''s usual to have a light in it."'
      - if: knows
        text: '"You''ve gone quiet," she says. "What have you found?"'
      - if: burning
        text: >-
          "You smell of paraffin," she says. "So it's lit, and standing still. I'll not climb
          eighty-eight steps to turn it for a boat that isn't there. Show me in writing, since
          you're fond of that."
      - if: tower_door is not locked
        text: >-
          "I heard the tower door," she says. "Light it if it amuses you. I'll tell you where
          things go. But there's only Tom Flett ever comes here, and he has no reason to now."
      - text: >-
          "It's the Board," she says, not turning round. "Have you come to label me? Ask what
          you like. I have the evening free."
    topics:
      boat, masthead, ship, reef, aunts:
        - if: told
          text: '"In an easterly," she says. "In that colander. I''ll have something to say to him."'
        - text: >-
            "The only boat that comes here is Tom Flett's, and he comes because the Board pays
            him. The Board stopped at noon. You saw a star."
      Flett, tom, boatman, tom flett, milk, shillings:
        - if: told
          text: '"Three years," she says. "I thought he was just slow at writing."'
        - text: >-
            "He brings the milk of an evening, and gives a hand. Nine shillings a week, he has
            from the Board for it. He's no talker."

            You have been through the accounts twice, and do not remember any nine shillings.
      light, lighthouse, tower, lamp:
        - if: burning and told
          text: '"I can feel it on my face," she says. "I always could."'
        - if: burning
          text: '"A light that stands still is only a window."'
        - text: >-
            "Burner in the lens. Paraffin in the burner. Stop up that pane I heard you break.
            Then a flame. It's not deep, it's just every night."
      key, door, postbox, fork:
        - if: not fished
          text: >-
            "You posted it." She lets that stand for a while. "I once thought better of a letter
            to my sister. I used the toasting fork."
      burner, crate, spade:
        - if: not prised
          text: '"In the boathouse. I counted twenty-four nails. You might try the spade; it opens most things."'
        - if: not fitted
          text: '"It goes in the middle of the lens. The same way up as it came out."'
      paraffin, oil, fuel, tank, can, cellar:
        - if: not fuelled
          text: '"In the cellar, and take a light. You sent off my cans, but there''s one for water on the gallery."'
      matches, flame, fire, lantern, range:
        - if: lantern is not light
          text: '"Dangerous Stores, I think you said. There''s a lantern in the boathouse. You may light it at my range."'
      pane, window, glass, hole, wind, notice:
        - if: not patched
          text: '"That notice of yours sounded a good stout thing, when you dropped it on the landing."'
      lens, clockwork, count, turning:
        - if: told
          text: '"Twelve seconds. It''s the first verse of the twenty-third psalm, if you don''t wallow."'
        - if: tower_door is not locked
          text: >-
            "One flash in twelve seconds, or it isn't Orra. I walked it round nine nights in
            1947, when the spring broke. You couldn't. I could, if there was a boat."
      log, book, logbook, remarks, weight:
        - if: told
          text: '"That is not Board property," she says, "and you may put it down as lost."'
        - if: knows
          text: '"If you''ve found it, bring it here. You can read it out. My glasses are packed."'
        - text: >-
            "Tom writes it up, to save me the bother. It's only weather. He was fidgeting about
            the watch room with it last night, when he heard you were coming."
      herself, future, sister, paisley:
        - if: told
          text: '"I had been going to my sister''s in Paisley," she says, with no regret at all.'
        - text: >-
            "I'm to go to my sister's in Paisley. She has a bungalow. I'm told there's a
            street lamp outside that goes on by itself."
      Board, edinburgh, inventory, closure, me, myself:
        - if: told
          text: '"You read nicely," she says. "It''s a pity what you''re generally given."'
        - text: '"They say ships have radar now. I dare say ships do."'
      eyes, sight, blindness, blind:
        - if: told
          text: '"It came in from the edges, like haar. He never said a word. He just started painting things white."'
        - if: knows
          text: '"There is nothing the matter with my eyes that is any business of the Board''s."'
      stripe, paint, handrail, rope, twine, tins, bands, rubber bands:
        - if: told
          text: '"I told him I had no need of any of it," she says. "I have used it every day."'
        - text: '"That''s Tom. He likes to be doing. I don''t enquire into it."'
      washers, washer, rings, ring:
        - if: counted and told
          text: "You open your mouth, and shut it. Some things a man should be let say for himself."
        - if: counted
          text: '"He''s aye filing at something. He measured my finger once, for a thimble. It never came."'
      cardigan:
        - if: warm
          text: '"Tom once said it was a colour," she says. "It''s the longest speech I''ve had from him."'
        - if: not told
          text: '"It''s out on the line, if it''s not in Canada. I''d be glad of it."'
    replies:
      ask: '"I kept a light," she says, "not an enquiry office. Talk to me about what''s still to do."'
      kiss: She would have you off the island by the quickest way.
      attack: You have done enough to her today, all of it in writing.
      take, push, pull: She was not on the inventory, and goes only where she has a reason to.
      touch: '"Yes," she says, "I''m still here."'
      wake: She has been awake every night for thirty-one years.
      wave:
        - if: knows
          text: You stop, with your hand in the air, and put it in your pocket.
        - text: She takes no notice whatever.

  coat:
    name: black coat
    in: kitchen
    traits: [scenery]
    description:
      - if: warm
        text: It hangs on the back of her chair, relieved of duty.
      - if: told
        text: It lies on the floor, where she came out of it.
      - text: Thin, black and meant for Paisley. She has something warmer out on the washing line.
    replies:
      take, wear: It is one of the few things here that is not the Board's.

rules:
  - on: ask keeper about "eyes"
    if: not knows
    refuse: '"I have two," she says. "Are they to have a label each?"'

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
      - Miss Rendall looks cold.
      - Her cardigan is on the line in the garden. Give it to her.

  - on: [give inventory keeper, show inventory keeper, read inventory keeper]
    refuse: '"I''ve signed it," she says, without a glance. "If it''s spare, the range is getting low."'
  - on: [give lantern keeper, show lantern keeper]
    refuse:
      - if: lantern is light and knows
        text: She holds her palm near the glass. "That's drawing nicely," she says.
      - if: lantern is light
        text: You hold it up, rather close. She does not blink. "Light it at the range," she says, and then, "Oh. You have."
      - text: She knows it by the squeak. "Light it at the range."
  - on: [give key keeper, show key keeper]
    refuse: She runs her thumb over the stamp. "That's seven years, robbing the mail. You'd best get the good of it."
  - on: [give burner keeper, show burner keeper]
    refuse: Her fingers go over it, wick by wick, as if it had been away at school. "Put it back in the lens," she says.
  - on: [give can keeper, show can keeper]
    refuse:
      - if: filled
        text: '"I can smell it from here. That''s for the burner."'
      - text: She raps it with a knuckle. "Empty. The tank's in the cellar."
  - on: [give notice keeper, show notice keeper]
    refuse: She takes it, upside down, and flexes it. "Very clearly put," she says. "That would keep out a draught."
  - on: [give crank keeper, show crank keeper]
    refuse: '"That''s for the winch. It''ll lift the weight, though there''s nothing now for the weight to drive."'
  - on: [give * keeper, show * keeper]
    refuse: She waits until it touches her hand. "You'll have more use for that than I will," she says.
