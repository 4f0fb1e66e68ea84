# The puzzles, in a likely order. The first rule that holds wins, so each solution comes
# with its near misses, and each near miss points at the answer.

rules:
  # --- The key ---

  - id: key_fished
    on:
      - use fork postbox
      - use fork key
      - use fork
      - put fork postbox
      - hook key
      - hook key fork
      - hook postbox
      - hook key from postbox
      - hook key out postbox
      - open postbox fork
      - take key with fork
      - pull key with fork
    if: at(cliff_path) and here(fork) and not fished
    say: >-
      You feed the fork through the slot, and at the third try the bent prong catches the
      string. Up comes the key. You have been eleven years in the public service, and this is
      your first crime.
    do:
      - set: { fished: true }
      - move: { key: player }
      - score: 10
    hints:
      - The tower key is in the postbox on the cliff path. Something long and thin might hook it.
      - Take the toasting fork from the kitchen, and use it on the postbox.
  - on: [take key, pull key, hook key, hook postbox, search postbox]
    if: not fished
    refuse:
      - if: has(fork)
        text: The key is a foot beyond your fingers. The toasting fork is two feet long.
      - text: >-
          The key is a foot beyond your fingers, with its loop of string standing up. You need
          something long and thin with a hook to it. A kitchen might have one.
  - on: [use spade postbox, put spade postbox, use crank postbox, put crank postbox]
    refuse: It will not go through the slot, which was designed for thinner news.
  - on: put * postbox
    refuse: You have posted enough for one day.

  # The key stays in the lock, so the door can never be locked with something needed behind it.
  - id: tower_unlocked
    on: [unlock tower_door, open tower_door, use key, use key tower_door, put key tower_door, turn key]
    if: at(yard) and here(key) and tower_door is locked
    say: >-
      The key goes round with a groan and sticks fast in the lock. It does not mean to be
      posted again.
    do:
      - unmark: { tower_door: locked }
      - mark: { tower_door: open }
      - move: { key: yard }
      - mark: { key: [fixed, scenery] }
      - score: 5
    hints:
      - You have robbed the mail. You may as well get the good of it.
      - Carry the key to the yard and unlock the tower door.
  - on: [unlock tower_door, open tower_door]
    if: tower_door is locked
    refuse:
      - if: fished
        text: The tower door is locked, and you have put the key down somewhere.
      - text: >-
          The tower door is locked. You did it yourself, and then, as the regulations require,
          you put the key in the postbox on the cliff path.
  - on: [lock tower_door, take key, pull key, turn key, use key, use key tower_door]
    if: tower_door is not locked
    refuse: The key has stuck, and will not turn back. You find that you are on its side.

  # --- A flame ---

  - id: lantern_lit
    on:
      - light lantern
      - switch_on lantern
      - burn lantern
      - use lantern
      - burn lantern range
      - light lantern range
      - switch_on lantern range
      - use lantern range
      - use range
      - put lantern range
    if: at(kitchen) and here(lantern) and lantern is not light
    say: >-
      You poke a straw into the range and carry the flame to the lantern. The kitchen jumps
      up round you. Miss Rendall, who has been sitting in the dark, does not remark on it.
    do:
      - mark: { lantern: light }
      - score: 5
    hints:
      - You will need to carry a flame about. There is one fire left on the island.
      - Take the storm lantern from the boathouse, and light it in the kitchen.

  # A lit lantern never goes out, so whatever is dropped by its light can be found again.
  - on: drop *
    if: at(cellar) and not (here(lantern) and lantern is light)
    refuse: Put something down in this dark, and you would have to enter it as NOT FOUND.

  # --- The burner ---

  - id: crate_prised
    on:
      - open crate with spade
      - prise crate
      - prise crate spade
      - attack crate spade
      - open crate
      - attack crate
      - use spade crate
      - use spade
      - put spade crate
    if: at(boathouse) and here(spade) and not prised
    say: >-
      You work the spade under the lid and lean. Twenty-four nails let go, one after another,
      each with its own remark. You lift the burner out of the straw.
    do:
      - set: { prised: true }
      - move: { burner: player }
      - score: 5
    hints:
      - The burner is nailed up in the boathouse. The tools have gone, but not the gardening tools.
      - Take the spade from the garden, and use it on the crate.
  - on: [use * crate, prise crate *]
    if: not prised
    refuse: That is no match for your nailing. You need a flat blade on a long shaft.
  - on: [prise crate *, open crate *, use spade crate]
    if: prised
    refuse: It is as open as it will ever be.
  - on: [take burner, pull burner]
    if: not prised
    refuse: It is inside the crate, and the crate is nailed shut. You need a lever.
  - on: put * crate
    refuse: You have finished packing things.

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
      - The burner is no good in your arms.
      - Carry the burner up to the lamp room and put it in the lens.
  - on: take burner
    if: fitted
    refuse: You have taken it out once today, and look what happened.

  # --- Paraffin ---

  - id: can_filled
    on:
      - fill can
      - fill can tank
      - pour tank can
      - use can
      - use can tank
      - put can tank
      - use tank
      - open tank
      - turn tank
      - switch_on tank
      - take tank
      - pour tank
    if: at(cellar) and here(can) and not filled and here(lantern) and lantern is light
    say: You stand the lantern well back and run two gallons of the Board's paraffin into the watering can.
    do:
      - set: { filled: true }
      - score: 10
    hints:
      - The paraffin is in the cellar. You need a light to see by, and something with a spout.
      - Take the watering can from the gallery. Fill it in the cellar, with the lit lantern by you.
  - on: [fill can, use can]
    if: at(cellar) and not filled and not (here(lantern) and lantern is light)
    refuse: You cannot find the tap in the dark.
  - on: [use tank, open tank, turn tank, switch_on tank, take tank, pour tank, use can tank, put can tank]
    refuse:
      - if: filled
        text: You have drawn enough for one night.
      - text: It would only run over your shoes. You need something with a spout in your hand, and there was a can on the gallery.

  - id: burner_fuelled
    on:
      - pour paraffin into burner
      - pour paraffin burner
      - pour can burner
      - pour paraffin
      - put paraffin burner
      - use paraffin burner
      - fill burner paraffin
      - pour can lens
      - pour can
      - fill burner
      - fill burner can
      - fill lens
      - use can
      - use can burner
      - use can lens
      - put can burner
      - put can lens
    if: at(lamp_room) and here(can) and filled and fitted
    say: >-
      You water the burner. The paraffin climbs the six wicks and darkens them one by one, and
      you hook the empty can back outside.
    do:
      - set: { fuelled: true }
      - move: { can: nowhere }
      - score: 5
    hints:
      - The burner is dry.
      - With the burner in the lens, pour the can of paraffin into it.
  - on: [fill burner, fill burner *, pour can burner, use can burner, put can burner, use burner tank, put burner tank]
    refuse:
      - if: fuelled
        text: It is full to the brim.
      - if: not fitted
        text: It would slop out on the stairs. Put the burner in the lens first, and bring the paraffin to it.
      - text: You need paraffin from the cellar, and a can to bring it in.

  # --- The pane ---

  - id: pane_patched
    on:
      - cover pane with notice
      - put notice pane
      - use notice pane
      - use notice
      - cover pane
      - cover pane notice
      - cover notice pane
      - close pane
      - fit notice
      - fit notice pane
    if: at(lamp_room) and here(notice) and not patched
    say: >-
      You wedge the notice into the frame. It fits as though it had been ordered for the
      purpose, and the wind stops like a tap. It is the first useful thing that the Board has
      said all day.
    do:
      - set: { patched: true }
      - move: { notice: lamp_room }
      - mark: { notice: [fixed, scenery] }
      - score: 10
    hints:
      - No flame will live in the lamp room until the hole is covered. What else is the size of a tea tray?
      - Take the enamel notice from the landing, and put it over the broken pane.
  - on: [take notice, pull notice, use notice]
    if: patched
    refuse: It has found its vocation. Leave it.
  - on: [put * pane, use * pane, cover pane *]
    refuse:
      - if: patched
        text: The notice is managing by itself.
      - if: it == cardigan
        text: The wind would go through it like a comb, and then keep it. You need something stiff.
      - if: it == inventory or it == log
        text: Too small, and it would be pulp in a minute. But the Board issues larger statements, in enamel.
      - text: That would not cover it. You need something flat, about the size of a tea tray.

  # --- The light ---
  # The burner can be lit before or after Miss Rendall comes up. Whichever is second starts the lens.

  - id: burner_lit
    on:
      - light burner
      - switch_on burner
      - light burner lantern
      - switch_on burner lantern
      - burn burner
      - burn burner lantern
      - light lens
      - burn lens
      - switch_on lens
      - use lantern burner
      - use lantern lens
      - put lantern burner
      - put lantern lens
      - use lantern
      - use burner
      - burn lantern
      - light lantern
      - switch_on lantern
    if: at(lamp_room) and fuelled and patched and not burning and here(lantern) and lantern is light
    say: >-
      You lift the lantern's glass and offer it to the wicks. A blue bead runs round the first,
      and the second, and then the lens takes hold of it and you are standing inside a
      diamond.
    do:
      - set: { burning: true }
      - score: 10
      - if: told
        then:
          - say: >-
              Miss Rendall lifts her face to the heat, lays both hands on the bar and walks.
              The beam swings out over the sea. Far below, the masthead lamp stops, turns, and
              comes straight through the Aunts.

              "He'll want a light at the landing," she says. "Five, six. Run."
        else:
          - say: >-
              One great beam stands out from the tower, due north. The boat is south. The lens
              has to turn, and at the right pace, and you sent the clockwork to Edinburgh. There
              is just one other thing on Orra that knows the count, and she does not believe in
              the boat.
    hints:
      - The burner is ready. All it wants is a flame.
      - Bring the lit lantern to the lamp room, and light the burner.
  - on:
      - light burner
      - switch_on burner
      - light burner *
      - switch_on burner *
      - burn burner
      - burn burner *
      - light lens
      - burn lens
      - switch_on lens
      - use lantern burner
      - use lantern lens
      - put lantern burner
      - put lantern lens
    refuse: &not_ready
      - if: burning
        text: It is alight. They can probably tell in Norway.
      - if: not fitted
        text: The burner has to be in the lens first. Nothing smaller would be seen beyond the reef.
      - if: not fuelled
        text: The wicks are dry, and would only char. There is paraffin in the cellar.
      - if: not patched
        text: No flame would last a second, with the wind coming through that broken pane.
      - text: You have no flame. A lantern, lit at the kitchen range, would get one up here.
  # Up here, "light the lamp" means the big one.
  - on: [light lantern, switch_on lantern, burn lantern]
    if: at(lamp_room) and lantern is light
    refuse: *not_ready

  # --- The log ---

  - id: weight_wound
    on:
      - use crank winch
      - put crank winch
      - fit crank winch
      - tie crank winch
      - use crank
      - fit crank
      - turn crank
      - wind crank
      - wind winch
      - wind winch crank
      - turn winch
      - turn winch crank
      - use winch
    if: at(watch_room) and here(crank) and not wound
    say: >-
      You fit the crank and wind until your collar stud gives way. The chain comes in, link by
      link. From the bottom of the shaft comes a small papery sigh, as of something that has
      been stood on since lunch.
    do:
      - set: { wound: true }
      - move: { crank: watch_room }
      - mark: { crank: [fixed, scenery] }
      - score: 5
    hints:
      - Miss Rendall wants evidence, and the missing log is in the cellar, under the clock weight. What lifts the weight?
      - Take the crank from the workshop, and use it on the winch in the watch room.
  - on: [take crank, pull crank, turn crank, wind crank, use crank, use crank winch]
    if: wound
    refuse: The weight is right up, and the crank is best left where it is.
  - on:
      - take log
      - pull log
      - open log
      - prise log
      - hook log
      - use spade weight
      - use spade log
      - use fork log
      - use crank weight
    if: not wound
    refuse: There are three hundredweight on it. The weight will have to go up, and its chain runs to the watch room.

  - on: [read log, examine log, open log, search log, use log]
    if: at(cellar) and not (here(lantern) and lantern is light)
    refuse: It is too dark to read.

  - id: log_read
    on: [read log, examine log, open log, search log, use log]
    if: wound and not knows
    say: >-
      Three years ago Miss Rendall's small script grows large, slides off the lines, and
      stops. The next night a carpenter's pencil takes over. It keeps the columns faithfully:
      Wind, Weather, Remarks.

      "SW 4, rain. Her sight is about gone. Board not to know. Told her they pay me to come."

      "NW 6, hail. Put up a rope on the path. Got a row for it."

      "Calm, clear. She had the blue cardigan on. Nearly said."

      "W 5, showers. Nearly said."

      There are a thousand and ninety-four of them. He has put it all in writing, where she
      would never see it. The last is yesterday's.

      "E 3, glass falling. Light to be closed tomorrow, so no excuse to come. Will come anyway.
      Will say. T. Flett."
    do:
      - set: { knows: true }
      - score: 5
    hints:
      - With the weight up, the log is free.
      - Go down to the cellar with the lantern, take the log and read it.

  - id: keeper_told
    on:
      - read log to keeper
      - read log keeper
      - show log keeper
      - give log keeper
      - use log keeper
      - read log
      - use log
      - ask keeper about "log"
      - ask keeper about "book"
    if: at(kitchen) and here(log) and knows
    say: >-
      You begin to hold it out, and then you pull up the coal box and read it to her.

      "That's private," she says, at the first. At the rope she says, "He did get a row." After
      that she says nothing, and you go on, a night here and a night there, in the voice you
      use for lots. Nearly said. Nearly said. Will come anyway.

      "There was never any nine shillings," says Miss Rendall. You say that there was not.

      "And what's the wind?" East, you say. Seven.

      "The great fool," she says, "he's out there," and she takes the book from you and is
      across the yard and up the tower, in the dark, faster than you have done it all day.
    do:
      - set: { told: true }
      - move: { log: nowhere, keeper: lamp_room }
      - score: 10
      - if: burning
        then:
          - say: >-
              Through the window you see the beam shudder, and begin to swing. Out at sea the
              masthead lamp stops, turns, and comes straight through the Aunts. He will want a
              light at the landing.
        else:
          - say: '"Well?" she calls, from seventy feet up. "Is it to be lit, or am I to glow?"'
    hints:
      - Miss Rendall thinks that Tom Flett has no reason to come. You know better, and she cannot read it for herself.
      - Take the log to the kitchen and read it to her.
  - on: [read log keeper, show log keeper, give log keeper, use log keeper]
    if: not knows
    refuse: '"The log, is it? It''s only weather," she says, and does not put out her hand. You had better read it yourself first.'
  - on: [read log, examine log, open log, search log, use log]
    if: knows
    refuse: >-
      It falls open anywhere. "S 2, fog. She laughed at something. Nearly said." And last of
      all: "Will come anyway. Will say." She cannot read it, so somebody will have to read it
      to her.

  # --- The boat ---

  - id: boat_signalled
    on:
      - wave lantern
      - wave lantern boat
      - use lantern
      - use lantern boat
      - show lantern boat
      - wind lantern
      - pull lantern
      - show lantern
      - put lantern bollard
      - wave boat
      - wave boat lantern
      - wave
    if: at(landing) and has(lantern) and burning and told and not boat_in
    say: >-
      You swing the lantern over your head. The engine changes its note. Out of the dark comes
      a small, streaming boat, with a long grey man at the tiller, and a rope comes out of the
      air and hits you in the chest.
    do:
      - set: { boat_in: true }
      - move: { rope: landing }
      - score: 5
    hints:
      - The boat is through the reef, but cannot see where to land.
      - Carry the lantern down to the landing and wave it.
  - on: [wave lantern, wave lantern boat, use lantern boat, show lantern boat, wave boat]
    if: here(boat)
    refuse:
      - if: boat_in
        text: He has seen you. What he would like now is for you to tie the rope.
      - if: burning and told and at(landing)
        text: He cannot see you in the dark. You need the lantern in your hand.
      - if: burning and told
        text: If he steers for you here, he will hit the island. Do it from the landing.
      - text: Nothing so small will show him the gap in the reef. That takes a lighthouse.

  # The ending is told a paragraph at a time, so that each optional deed can have its line.
  - id: boat_tied
    on:
      - tie rope to bollard
      - tie rope bollard
      - tie rope
      - tie boat to bollard
      - tie boat
      - tie boat bollard
      - take rope
      - pull rope
      - use rope
      - use rope bollard
      - put rope bollard
    if: boat_in
    say: >-
      You make the rope fast with the knot you use for labels. It holds. Tom Flett climbs on to
      the jetty, in oilskins and a tie, and hands you a can of milk.
    do:
      - score: 5
      - say: >-
          "Engine," he explains. Then he looks up, and you see him count. "That's not
          clockwork," he says. "That's her."

          He takes the stairs two at a time. You follow as far as the watch room, where the log
          is back on its desk. At the top of the ladder you can see two pairs of feet. The small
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
          Somebody has to write up the night. You sit down on the sawn-off stool and find the
          pencil. Wind: E 7. Weather: clearing. Remarks:

          Said.
    hints:
      - He has thrown you a rope.
      - Tie the rope to the bollard.
