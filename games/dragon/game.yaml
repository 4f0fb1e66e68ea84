format: 1
id: dragon
title: The Curse of the Dragon
tagline: Three keys, three masters, and the winter when all the fires went out.
icon: dragon-head
palette: { accent: "#f08a3c", tint: "#33283f" }

art: |2
                  __/\__/\___
       /\      __/  (o       `--.__      .   *
      /  \    /        ___,vvvvvv-'   *   .
     / /\ \  |==O==|  /___^^^^^/        .
    / /  \ \_/      \    |>            |>
   /_/    \          |  [_]_n_n_n_n_n_[_]
       ____\_________|__| |    .-.    | |____
    __/    _n_     _n_  |_|____|_|____|_|    \__
   /  .   /___\   /___\    .      _n_     .     \
  /_______|_#_|___|_#_|__________/_#_\___________\

intro: |-
  Shut the door and come in close, and I will tell you why we keep a flint on the mantel.

  There was a time when nobody in Nether Ingle could make a fire, and nobody needed to. Every hearth had a little iron door at the back, and you opened it, and there the fire was. Then one midwinter night a groan came down from the castle, and forty hearths went out like one candle.

  "The Ancient Dragon Ember has woken," said the old people, "and this is her curse." And the children, who always know, began skipping to a rhyme:

  *One of iron, one of bone,*
  *One of silver, cold as stone.*
  *Three to find and three to turn,*
  *And then, and then, the fire will burn.*

# The first entry that holds is shown, so the story runs from the bottom of this list up.
goal:
  - if: has(live_coal)
    text: Carry the coal home to Mrs Oddy's oven.
  - if: collar_off
    text: The egg is going cold. Somebody must make a fire.
  - if: done(face_ember)
    text: The keys turn both ways. Choose.
  - if: trusted
    text: She has put her head down. Take the collar off.
  - if: done(open_castle)
    text: Climb to the top of the castle, and think what you will say to Ember.
  # Whoever finds a key may pass its master by, but the next house is made for a hero who did not.
  - if: has(goblin_key) and level < 4 and not defeated(goblin_king)
    text: You have the iron key, and may pass the Goblin King by. But the barracks is a hard place below level 4.
  - if: has(skeleton_key) and level < 7 and not defeated(skeleton_lord)
    text: You have the bone key, and may pass the Skeleton Lord by. But Quarterday House is a hard place below level 7.
  - if: has(vampire_key) and level < 9 and not count_settled
    text: You have the silver key, and may pass the Count by. But the castle is a hard place below level 9.
  - if: has(goblin_key) and has(skeleton_key) and has(vampire_key)
    text: Iron, bone and silver. Now open the castle on the fell.
  - if: has(goblin_key) and has(skeleton_key)
    text: Find the silver key in Quarterday House, or get it from the Vampire Count.
  - if: has(goblin_key)
    text: Find the bone key in Standfast Barracks, or win it from the Skeleton Lord.
  - if: done(bakehouse_thief)
    text: Find the iron key in the Flueworks, or win it from the Goblin King.
  - text: Mrs Oddy is calling you. Go and see why.

start: village
undo: false

vars:
  # Each is set on facing a master with his key already in hand, so that his chest still opens afterwards.
  found_iron: false
  found_bone: false
  found_silver: false
  guessed: false
  # Ember's questions answered, and what she makes of you: a point for each of two answers and three deeds.
  answered: { max: 2 }
  trust: { max: 5 }
  lied: false

conditions:
  iron_found: has(goblin_key) and (found_iron or not done(face_king))
  bone_found: has(skeleton_key) and (found_bone or not done(face_lord))
  silver_found: has(vampire_key) and (found_silver or not done(face_count))
  two_bells: (done(drummer) and done(sick_bay)) or (done(drummer) and done(sergeant)) or (done(sick_bay) and done(sergeant))
  count_settled: done(face_count) or done(pay_count)
  trusted: trust >= 4
  collar_off: done(unlock_collar) or done(free_ember)

include:
  - heroes.yaml
  - battle.yaml
  - items.yaml
  - village.yaml
  - goblins.yaml
  - skeletons.yaml
  - vampires.yaml
  - castle.yaml

# The brides were once fought in a row. A save from the middle of that goes back to the cellar.
renamed:
  choice/hunt_silver 2: nowhere
  choice/hunt_silver 3: nowhere
  choice/hunt_silver 4: nowhere
