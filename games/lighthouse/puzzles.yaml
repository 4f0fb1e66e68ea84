# A secret answer is followed by a rule that gives everything carried the same button.

rules:
  - on: [bend fork, bend fork workshop.vice, use fork workshop.vice, put fork workshop.vice]
    if: at(workshop) and not (bent or fished)
    say: You close the vice on one prong, and lean. It will never make toast again, but it is a fine hook.
    do:
      - set: { bent: true }
    hints:
      - The tower key is in the postbox on the cliff path. Something long and thin might hook it.
      - Bend the toasting fork in the workshop vice.
  - on: use * workshop.vice
    if: has(it) and not (bent or fished)
    say: That is the right shape already.

  - on: &fishing [use fork postbox, use fork key, put fork postbox, hook key, hook key *, hook postbox, open postbox fork, take key with fork]
    if: here(fork) and not (bent or fished)
    refuse: It reaches. A prong goes through the loop of string, and the string slides straight off again.
  - id: key_fished
    on: *fishing
    if: at(cliff_path) and here(fork) and not fished
    say: >-
      At the third try the bent prong catches the string, and up comes the key. You have been eleven years in the public service, and this is
      your first crime.
    do:
      - set: { fished: true }
      - move: { key: player }
      - score: 10
    hints:
      - Use the fork on the postbox.
  - on: use * postbox
    if: has(it) and not fished
    say: The slot was designed for thinner news.
  - on: [take key, pull key, hook key, search postbox]
    if: not fished
    refuse: Through the slot you can see the string. It is a foot beyond your fingers.
  - on: put * postbox
    refuse: You have posted enough for one day.

  - id: tower_unlocked
    on: [unlock tower_door, open tower_door, use key, use key tower_door, put key tower_door, turn key]
    if: at(yard) and here(key) and tower_door is locked
    say: The key goes round with a groan and sticks fast. It does not mean to be posted again.
    do:
      - unmark: { tower_door: locked }
      - mark: { tower_door: open }
      - move: { key: yard }
      - mark: { key: [fixed, scenery] }
      - score: 5
    hints:
      - Unlock the tower door.
  - on: [unlock tower_door, open tower_door]
    if: tower_door is locked
    refuse: You locked it yourself and, as the regulations require, posted the key to Edinburgh.
  - on: [lock tower_door, take key, turn key, use key, use key tower_door]
    if: tower_door is not locked
    refuse: The key has stuck.

  # Whoever has burnt the inventory already finds a scrap of it to hand.
  - on: [light lantern, switch_on lantern, burn lantern, use lantern, use lantern range, light lantern range, put lantern range]
    if: at(kitchen) and not lit and not unlisted
    refuse: &spill The wick is deep in the glass, and the fire deep in the range. You need a spill, and her paper is all packed.
  - id: lantern_lit
    on: [light lantern, switch_on lantern, burn lantern, use lantern, use lantern range, light lantern inventory, burn lantern inventory, put lantern range, use inventory lantern, put inventory lantern, use inventory, light inventory, tear inventory]
    if: at(kitchen) and here(lantern) and not lit
    say: >-
      You carry a flame from the range on {if unlisted}a scrap{else}the title page{end} of the inventory, and the kitchen jumps up round
      you.{if here(keeper)} Miss Rendall, who has been in the dark, does not remark on it.{end}
    do:
      - mark: { lantern: light }
      - score: 5
    hints:
      - There is one fire left on the island, and you came with some paper.
      - In the kitchen, light the lantern with the inventory.
  - on: [use * lantern, use lantern]
    if: at(kitchen) and not lit
    say: *spill
  - on: drop *
    if: at(cellar) and not lit
    refuse: In this dark it would be NOT FOUND.

  - on: [push crate, turn crate, pull crate]
    if: not (upended or prised)
    say: You read THIS WAY UP once more, and disobey it. The bottom is held on by four tacks.
    do:
      - set: { upended: true }
    hints:
      - You nailed down one side of the crate. It has others.
      - Turn the crate over.
  - on: &prising [use spade crate, put spade crate, prise crate, prise crate spade, open crate with spade, attack crate spade]
    if: here(spade) and not (upended or prised)
    refuse: The spade goes under the lid, and begins to bend. You put every nail you had into this side.
  - id: crate_prised
    on: *prising
    if: here(spade) and not prised
    say: You work the spade in. Four tacks let go, each with its own remark, and you lift out the burner.
    do:
      - set: { prised: true }
      - move: { burner: player }
      - score: 5
    hints:
      - Use the spade from the garden on the crate.
  - on: use * crate
    if: has(it) and not prised
    say: That is no lever.
  - on: take burner
    if: fitted or not prised
    refuse: "{if fitted}You have taken it out once today.{else}The crate is nailed shut.{end}"

  - id: burner_fitted
    on: [put burner lens, use burner lens, use burner, fit burner, fit burner lens]
    if: at(lamp_room) and here(burner) and not fitted
    say: >-
      You duck inside the lens, among several hundred small upside-down clerks, and screw the
      burner into its seat. You take off the label.
    do:
      - set: { fitted: true }
      - move: { burner: lamp_room }
      - mark: { burner: [fixed, scenery] }
      - score: 5
    hints:
      - Put the burner in the lens.

  - id: can_filled
    on: [use crank tank, put crank tank, fit crank tank, turn tank crank, open tank crank, fill can crank, turn crank, use crank]
    if: at(cellar) and here(can) and not filled and lit
    say: The crank fits the tap. You stand the lantern well back, and run two gallons of the Board's paraffin into the watering can.
    do:
      - set: { filled: true }
      - score: 10
    hints:
      - The paraffin is in the cellar. You need a light, a can, and a handle for the tap.
      - Use the crank from the workshop on the tank.
  - on: [use * tank, fill can, fill can tank]
    if: at(cellar) and not filled and lit
    say: "{if here(can)}The tap has no handle, only a square stub.{else}It would only run over your shoes.{end}"
  # In older saves the crank is stuck in the winch.
  - on: take crank
    if: wound and not has(crank)
    say: You take the iron crank.
    do:
      - unmark: { crank: [fixed, scenery] }
      - move: { crank: player }

  - id: burner_fuelled
    on: [pour can burner, pour can, pour paraffin burner, pour paraffin, fill burner can, fill burner paraffin, put paraffin burner, use paraffin burner, fill burner, fill lens, use can, use can burner]
    if: at(lamp_room) and here(can) and filled and fitted
    say: You water the burner. The six wicks darken one by one, and the wind takes charge of the can.
    do:
      - set: { fuelled: true }
      - move: { can: nowhere }
      - score: 5
    hints:
      - Pour the paraffin into the burner.
  - on: [fill burner, pour can burner, use can burner]
    refuse: "{if fuelled}It is full.{else if fitted}You have no paraffin by you.{else}Not until it is in its seat.{end}"

  - on: &patching [use notice pane, use notice, put notice pane, cover pane with notice, cover notice pane, fit notice, fit notice pane]
    if: at(lamp_room) and not patched
    refuse: It fits, until you let go. Then the wind, which is on the other side, hands it back to you.
  - id: pane_patched
    on: *patching
    if: at(gallery) and not patched
    say: >-
      The wind slaps the notice against the frame, and holds it there. It is the first useful
      thing that the Board has said all day.
    do:
      - set: { patched: true }
      - move: { notice: gallery }
      - mark: { notice: [fixed, scenery] }
      - score: 10
    hints:
      - What is proof against weather? And which side of the hole is the wind on?
      - Put the notice from the landing over the pane, from the gallery.
  - on: [use * pane, put * pane, cover pane *]
    if: has(it) and not patched
    say: The wind would go through that like a comb.

  - id: weight_wound
    on: [use spade winch, put spade winch, cover winch spade, cover spade winch, lock winch spade]
    if: here(crank) and not wound
    say: >-
      You wind until your collar stud gives way, and run the spade through the spokes. They keep a foot of the
      handle, and hold. From below comes a small papery sigh, as of something that has been stood on since lunch.
    do:
      - set: { wound: true }
      - score: 5
    hints:
      - The log is in the cellar, under the clock weight. What lifts the weight, and what would keep it up?
      - Bring the crank to the winch, and jam the winch with the spade.
  - on: [use * winch, put crank winch, fit crank, fit crank winch, use crank, turn winch crank, turn crank, wind crank, wind winch, turn winch, use winch]
    if: at(watch_room) and here(crank) and not wound
    say: >-
      You crank the weight up, but the pawl has gone to Edinburgh, and when you let go the spokes
      whirl back. It would take something long and stout to stop them.
  - on: [take log, pull log, prise log, use * weight, use * log]
    if: not wound
    refuse: The weight is three hundredweight of iron, and only its chain will lift it.
  - on: [read log, examine log, open log, use log]
    if: at(cellar) and not lit
    refuse: It is too dark to read.

  - id: log_read
    on: [read log, examine log, open log, use log]
    if: wound and not knows
    say: >-
      Three years ago Miss Rendall's small script grows large, slides off the lines, and
      stops. The next night a carpenter's pencil takes over: Wind, Weather, Remarks.

      "SW 4, rain. Her sight is about gone. Board not to know. Told her they pay me to come."

      "NW 6, hail. Put up a rope on the path. Got a row for it."

      "W 10. Boathouse door blown away. For that mark will use what I look at from the gallery."

      "Calm, clear. She had the blue cardigan on. Nearly said."

      "W 5, showers. Nearly said."

      There are a thousand and ninety-four of them. He has put it all in writing, where she
      would never see it. The last is yesterday's.

      "E 3, glass falling. Light to be closed tomorrow, so no excuse to come. Will come anyway.
      Will say. T. Flett."
    do:
      - set: { knows: true }
      - move: { log: player }
      - score: 5
    hints:
      - Read the log in the cellar.

  - id: keeper_told
    on: [read log to keeper, show log keeper, give log keeper, use log keeper, read log, use log, ask keeper about "log"]
    if: here(keeper) and here(log) and knows
    say: >-
      You begin to hold it out, and then you open it and read it to her.

      "That's private," she says, at the first. At the rope she says, "He did get a row." After
      that she says nothing, and you go on, a night here and a night there, in the voice you
      use for lots. Nearly said. Nearly said. Will come anyway.

      "There was never any nine shillings," says Miss Rendall. You say that there was not.

      "And what's the wind?" East, you say. Seven.

      "The great fool," she says, "he's out there." She takes the book, and then your arm. "I
      can't see, you know." It is the first time that she has said it. "Take me up."
    do:
      - set: { told: true, walking: false }
      - move: { log: nowhere }
      - score: 10
    hints:
      - Read the log to Miss Rendall.
  - on: [read log, examine log, open log, use log]
    if: knows
    refuse: 'It is all the same story, and you have it by heart. You find the one entry that is any use tonight: "W 10. Boathouse door blown away. For that mark will use what I look at from the gallery."'

  # The three marks are judged together, so they cannot be found one at a time.
  - id: boat_signalled
    on: [wave lantern, wave lantern boat, wave lantern sea, use lantern, show lantern, show lantern boat, wave boat, wave, wave lantern kitchen.window, wave lantern garden.washing_line, wave lantern postbox, wave lantern yard.workshop, wave lantern boathouse.doorway]
    if: turning and has(lantern) and marks < 3 and not (boat_in or at(indoors) or at(landing))
    say: You show the lantern {if at(kitchen)}at the window{else if at(garden)}by the washing line{else if at(cliff_path)}by the postbox{else if at(boathouse)}in the doorway{else}by the chimney{end}.
    do:
      - if: not (marks == 0 and at(kitchen) or marks == 1 and at(garden) or marks == 2 and at(cliff_path))
        then: [{ set: { astray: true } }]
      - add: { marks: 1 }
      - if: marks < 3
        then:
          - say: The masthead lamp dips {if marks == 1}once. He will have all three marks before he trusts any{else}twice. One more{end}.
        else:
          - if: astray
            then:
              - say: >-
                  That is three. He thinks it over, and stays where he is. Those are not his
                  marks, or not in that order. You will have to begin again.
              - set: { marks: 0, astray: false }
            else:
              - say: >-
                  The window, the washing, the Queen. The engine picks up, and he threads the sands
                  like a man crossing his own bedroom. Two of his three marks, you notice, are her.
              - score: 5
    hints:
      - >-
        Tom's marks are chalked in the boathouse. The workshop bench amends one and the log
        another, and Miss Rendall knows the order.
      - Wave the lantern in the kitchen, then in the garden, then on the cliff path.

  - on: [wave lantern, wave lantern boat, wave lantern sea, wave lantern bollard, use lantern, show lantern, show lantern boat, wave boat, wave]
    if: at(landing) and has(lantern) and marks == 3 and not boat_in
    say: >-
      You swing the lantern over your head. Out of the dark comes a small, streaming boat, with
      a long grey man at the tiller, and a rope hits you in the chest.
    do:
      - set: { boat_in: true }
      - move: { rope: landing }
    hints:
      - Wave the lantern on the landing.
  - on: [wave lantern, wave lantern *, show lantern boat, wave boat, wave]
    refuse:
      - if: boat_in
        text: He has seen you.
      - if: not turning
        text: Nothing so small will show him the gap in the reef. That takes a lighthouse.
      - if: marks == 3
        text: He is looking for the landing now.
      - if: at(landing)
        text: Straight in would put him on the sands. He needs his marks first.
      - text: He could not steer by that. You must stand at the mark itself, with the lantern in your hand.

  - id: boat_tied
    on: [tie rope to bollard, tie rope, tie boat, tie boat bollard, take rope, pull rope, use rope, use rope bollard, put rope bollard]
    if: boat_in
    say: >-
      You make the rope fast with the knot you use for labels. It holds. Tom Flett climbs on to
      the jetty, in oilskins and a tie, and hands you a can of milk.
    do:
      - score: 5
      - say: >-
          "Engine," he explains. Then he looks up, and you see him count. "That's not
          clockwork," he says. "That's her."

          He takes the stairs two at a time. You follow as far as the watch room.
          At the top of the ladder you can see two pairs of feet. The small
          pair does not stop walking. After a while the large pair falls in beside it.
      - if: warm
        then:
          - say: >-
              "You've the blue one on," he says.

              "I hear it has an effect," she says.
      - say: >-
          "Isa," he says, and sticks. They go once round.

          "I've had it read to me, Tom," she says, "but I'd like to know how it ends."

          They go round again, and then he speaks, too low for the Board to hear.
      - if: counted
        then:
          - say: Something small and brass changes hands. The eighth one fits.
      - say: >-
          For the first time in thirty-one years, Orra light is four seconds late.
      - if: unlisted
        then:
          - say: >-
              No station can be closed without a signed inventory. It will take Edinburgh until
              spring to notice, and then they will send you to make another. You expect to be
              just as careless with that one.
        else:
          - say: >-
              You take out the inventory and, in sixty-two places, cross out the word NO. It
              will cause a great deal of correspondence. You are good at correspondence.
      - win: >-
          The log comes down the ladder. "Write up the night, {if done(sorry)}Pringle{else}Board{end}," she
          calls. You sit down on the sawn-off stool and find the
          pencil. Wind: E 7. Weather: clearing. Remarks:

          Said.
    hints:
      - Tie the rope to the bollard.
