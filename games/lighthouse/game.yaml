format: 1
id: lighthouse
ifid: E5DFFC54-578F-4CF9-99BB-411DF238BEDC
title: No Further Use
tagline: You closed the lighthouse at noon. Now there is a boat.
blurb: You closed the lighthouse at noon, and made a good job of it. Now there is a boat, and the keeper will not look.
about: You cannot die or get stuck. Look at things, and TALK TO Miss Rendall. Type HINT for a nudge.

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

goal:
  - if: boat_in
    text: Tie up the boat.
  - if: marks == 3
    text: Bring the boat in to the landing.
  - if: turning
    text: Work out Tom's three marks, and wave the lantern beside each in turn.{if marks > 0} He has had {marks} so far.{end}
  - if: escorting
    text: Take Miss Rendall up to the lens.
  - if: knows and not told
    text: Miss Rendall ought to hear what is in the log.
  - if: burning
    text: The light must turn. Convince Miss Rendall that there is a boat.
  - if: tower_door is not locked
    text: >-
      Relight the lighthouse. It needs {if not fitted}a burner, {end}{if not fuelled}paraffin,
      {end}{if not patched}still air, {end}a flame{if not told} and its keeper{end}.
  - text: Relight the lighthouse and bring the boat in. First, get back into the tower.

icon: lighthouse
palette: { accent: "#e9b44c", tint: "#22405e" }
start: yard
player: { description: 'A clerk, second class, in a dark suit. There is ink on your cuff and, lately, something on your conscience.' }

include: [island.yaml, tower.yaml, things.yaml, puzzles.yaml, keeper.yaml, asides.yaml]

vars:
  bent: false # the fork
  fished: false
  upended: false # the crate
  prised: false
  fitted: false
  filled: false # the can
  fuelled: false # the burner
  patched: false
  burning: false
  wound: false
  knows: false # you have read the log
  told: false # and read it to her
  walking: false
  marks: { max: 3 }
  astray: false # one of the marks was wrong
  boat_in: false
  warm: false
  counted: false
  unlisted: false

conditions:
  lit: here(lantern) and lantern is light
  escorting: told and not keeper in lamp_room
  turning: burning and keeper in lamp_room

regions:
  indoors: [cellar, tower_foot, watch_room, lamp_room]

renamed: { coat: nowhere }

verbs:
  prise: [prise, prize, pry, lever, force, prise open, pry open, lever open, force open]
  hook: [hook, fish, fish out, fish for, hook out]
  fit: [fit, install, mount, screw, replace]
  cover: [cover, block, patch, plug, mend, fix, repair, wedge, jam]
  wind: [wind, wind up, crank, raise]
  light: [light, relight]
  wave: [wave, signal, signal to, hold up, flash, shine, swing]
  tie: [tie, moor, tie up, secure, make fast]
  turn: [turn over, flip, flip over, overturn, upend, invert, roll, tip over]
  take: [take, catch]
  search: [search, reach into, reach in]
