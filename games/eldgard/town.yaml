# The main menu and the map. The engine adds Inventory, Character, Save and Quit.

rooms:
  yard:
    name: Crake's Yard
    icon: shop
    description:
      - if: done(win_red)
        text: >-
          Hedda has made up the bill, with interest. It runs to eleven sheets, and she has been
          humming.
      - if: done(read_ledger)
        text: >-
          Hedda has taken down the night carrier's hook and is using it to poke the stove. The
          ledger lies open on the counter, weighted with an axe.
      - if: done(win_blue)
        text: >-
          The shutters are up in the middle of the day. Inside, Hedda is on the floor among
          her great-great-grandmother's ledgers, with the letter in her hand.
      - if: done(win_green)
        text: >-
          People have been coming in to look at the green under your fingernails. Hedda is
          charging them a penny. Nothing else in Kindling seems any brighter yet.
      - text: >-
          The sign says CRAKE: COLOURS, OILS, and underneath, in newer paint, EDGED TOOLS. Four
          hundred empty jars are dusted every Friday. Your bed is under the counter.
    choices:
      - { label: Explore, to: explore }
      - { label: Shop, do: [{ shop: crakes }] }
      - label: Rest
        say: You sleep under the counter until Hedda needs to get at the string.
        do: [{ rest: 100 }]
      - id: read_ledger
        label: Ask Hedda what she has found
        once: true
        if: done(win_blue)
        hints: [Hedda has been going through the old ledgers., Go back to Crake's Yard and ask her.]
        say: >-
          She lays the letter beside a page three hundred years old. The same looped F. The
          same long tail to the y. "To Count Alucard Van Gogh, Fantanir, colours on account.
          Never paid. We stopped his credit, and that was the year the grass began to go."


          She takes off her spectacles. "He's a vampire, {hero}. He can take what's lying about,
          but he can't cross a doorstep. That's why five people each took a colour indoors and
          sat on it. They weren't misers. And I sent you round with a brush."


          Three are gone, and his gate opens to nothing but a delivery in full. So you will
          fetch the white and the red after all, and this time you will take them up yourself,
          with the bill.
        do: [{ gain: { gold: 60 } }]

  explore:
    name: The Signpost
    icon: direction-signs
    description: Six arms, at the top of Kindling High Street. Five of them have been used for target practice.
    choices:
      - { label: Greimog Forest, to: greimog }
      - label: The Ruin of Asvangald
        if: level >= 4 and done(win_green)
        else: Reach level 4 and beat Mother Verdigris.
        to: asvangald
      - label: Niddrulenn
        if: level >= 7 and done(win_yellow)
        else: Reach level 7 and beat King Asvan.
        to: niddrulenn
      - label: Etterfrost
        if: level >= 10 and done(read_ledger)
        else: Reach level 10, beat Ithrenna, and report to Hedda.
        to: etterfrost
      - label: Beorggwnis
        if: level >= 13 and has(last_white)
        else: Reach level 13 and beat the Laundress.
        to: beorggwnis
      - label: The Castle of Fantanir
        if: level >= 16 and has(last_red)
        else: Reach level 16 and beat Old Cinnabar.
        to: fantanir
      - { label: Back, key: b, to: yard }
