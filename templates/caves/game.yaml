# yaml-language-server: $schema=questwright.schema.json

# This file is the whole game. The cave is dug afresh for each play, from the numbers below.
#   questwright play .     plays it
#   questwright map .      shows you a whole cave, beasts and all
#   questwright check .    makes sure that a careful player never has to gamble
# A line that starts with # is a note to you; the game ignores it.
# The spaces at the start of a line show what belongs to what, so keep them lined up.
# If your text has a colon in it, put it in quotes: "Warning: troll."

format: 1
title: My Caves
start: cheese_caves # the cave below
undo: false # no taking back a bad step

caves:
  cheese_caves:
    name: The Cheese Caves
    intro: >-
      The village ripens its cheeses down here, and this year the trolls have noticed.
      You have a bow and a nose. Luckily, a troll smells worse than anything on the shelves.

    # What you hunt. `hits` is how many arrows kill one, and `escape` is
    # your chance in 100 of getting away if you walk in on a wounded one.
    monster: { name: troll, plural: trolls, icon: troll, hits: 2, escape: 50 }

    # What there is to find.
    gems:
      - { name: cheddar, plural: cheddars, icon: cheese-wedge, colour: "#f0b030" }
      - { name: stilton, plural: stiltons, icon: cheese-wedge, colour: "#7fa8c9" }

    rows: 7 # the size, from 7 to 100 each way
    columns: 7
    interconnectivity: 4 # extra passages; more means more ways round
    wrapping: false # true lets a passage leave one edge and come in at the other
    difficulty: 1 # 1, 2 or 3; higher means more trolls
    percentage: 65 # how common treasure and arrows are; below 20, a player needs luck
    arrows: 3 # in the quiver at the start
    thief: 3 # walk into this many walls and a thief comes; 0 for no thief

    # What the game says. Leave a line out to get a plain one.
    words:
      faint: There is a whiff of something that is not cheese.
      strong: The stench of troll makes your eyes water. One is very near.
      miss: The arrow clatters away into the dark.
      wound: A bellow, with its mouth full. You have hurt it.
      kill: A long groan, a thud, and the air begins to clear.
      carcass: A dead troll lies here, maturing.
      eaten: The troll has you with a little chutney.
      escape: The wounded troll grabs, slips on a rind, and misses.
      bump: You walk into the wall. Somewhere, a mouse takes note.
      thief: A large mouse makes off with one of your cheeses.
      thief_empty: A large mouse goes through your pockets, and is sorry for you.
      won: Daylight. The village is saved, and asks you to stand downwind.
