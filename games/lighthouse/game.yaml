format: 1
id: lighthouse
title: No Further Use
tagline: You closed the lighthouse at noon. Now there is a boat.

art: |2
                    _^_
   - - - - - - - - |(O)| - - - - - - - - - - - - -
                  =======
                   |   |
                   | o |
        ___n__     |   |
       /______\   |     |                 *
       | o  o |   |  _  |                 |
    ___|______|___|_|_|_|__            \__|_n_/
   /  .     .       .      \~~ /\ ^ /\ ~~~~~~~~~~~
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~  ~~~   ~~

intro: >-
  October 1961. The Lighthouse Board sent you to Orra to close the light, and you have
  made a good job of it. By noon it was struck off the charts. By four it was in pieces,
  and every piece had a label on it in your neat hand: NO FURTHER USE.

  At ten past six you stepped outside and saw a masthead lamp, beyond the reef, going
  slowly to and fro like someone feeling for a door.

  You told Miss Rendall, who kept the light for thirty-one years. She said there was no
  boat. You asked her to come and look. She said she did not need to look.

# The first entry that holds is shown, so the story runs from the bottom of this list up.
goal:
  - if: boat_in
    text: Tie up the boat.
  - if: burning and told
    text: Go down to the landing and show the boat where to come in.
  - if: knows and not told
    text: Miss Rendall ought to hear what is in the log. The boat needs her as much as the light.
  - if: burning
    text: >-
      The light must turn, and only Miss Rendall can turn it. Find something that will
      convince her there is a boat.
  - if: fitted and fuelled and patched
    text: Carry a flame up the tower and light the burner.
  - if: fitted and fuelled
    text: Relight the lighthouse. It still needs shelter from the wind, and then a flame.
  - if: fitted and patched
    text: Relight the lighthouse. It still needs paraffin, and then a flame.
  - if: fitted
    text: Relight the lighthouse. It still needs paraffin, shelter from the wind, and a flame.
  - if: patched
    text: Relight the lighthouse. It still needs a burner, paraffin and a flame.
  - if: tower_door is not locked
    text: Relight the lighthouse. It needs a burner, paraffin, shelter from the wind, and a flame.
  - text: Relight the lighthouse and bring the boat in. First, get back into the tower.

icon: lighthouse
palette: { accent: "#e9b44c", tint: "#22405e" }
start: yard

# Rules are tried in this order, so the puzzles come before any catch-all answers.
include:
  - island.yaml
  - tower.yaml
  - things.yaml
  - puzzles.yaml
  - keeper.yaml
  - asides.yaml

# Every flag goes from false to true and never back, so progress cannot be undone.
vars:
  fished: false # the key is out of the postbox
  prised: false # the crate is open
  fitted: false # the burner is in the lens
  filled: false # the can has been filled
  fuelled: false # and emptied into the burner
  patched: false # the broken pane is covered
  burning: false # the burner is alight
  wound: false # the weight is off the log
  knows: false # you have read the log
  told: false # and so, in a way, has she
  boat_in: false
  # These three change only the ending.
  warm: false
  counted: false
  unlisted: false

verbs:
  prise: [prise, prize, pry, lever, force, jemmy, prise open, pry open, lever open, force open]
  hook: [hook, fish, fish out, fish for, hook out, snag]
  fit: [fit, install, mount, screw, refit, replace]
  cover: [cover, block, patch, plug, mend, fix, repair, wedge]
  wind: [wind, wind up, crank, raise, hoist]
  light: [light, relight, kindle]
  make: [make, brew]
  wave: [wave, signal, signal to, hold up, hold aloft, flash, shine]
  tie: [tie, moor, tie up, secure, make fast]
  take: [take, catch, retrieve]
  search: [search, reach into, reach in, feel in]
  read: [read, count]
