format: 1
id: dragon
title: The Curse of the Dragon
tagline: Every fire in the valley has gone out, and you have been sent to complain.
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

intro: >-
  In Nether Ingle, fire comes out of the back of the hearth. It always has. You open the
  little iron door, you pay the Count on quarter day, and you think no more about it.

  Nineteen days ago there was a groan from the castle on the fell, and every hearth in the
  valley went out at once. The Ancient Dragon Ember has woken, says the vicar, and this is
  her curse. It is December. People have taken their pigs to bed with them.

# The first entry that holds is shown, so the story runs from the bottom of this list up.
goal:
  - if: has(live_coal)
    text: Get the coal to Mrs Oddy's oven.
  - if: done(unlock_collar)
    text: The egg is going cold. Somebody will have to make a fire.
  - if: defeated(ember)
    text: The keys turn both ways. Decide what to do about the collar.
  - if: done(open_castle)
    text: Climb to the top of the castle and face Ember.
  # A key often drops early. Its lord is then optional, but the next domain is still too hard.
  - if: has(goblin_key) and level < 4 and not defeated(goblin_king)
    text: You have the goblins' key, but you are not ready for the barracks. Find out where the Flueworks gets its heat.
  - if: has(skeleton_key) and level < 7 and not defeated(skeleton_lord)
    text: You have the skeletons' key, but you are not ready for the Count. Find out what the garrison is guarding.
  - if: has(vampire_key) and level < 9 and not defeated(vampire_count)
    text: You have the vampires' key, but you are not ready for Ember. Find out what the Count knows.
  - if: has(goblin_key) and has(skeleton_key) and has(vampire_key)
    text: You have all three keys. Open the castle on the fell.
  - if: has(goblin_key) and has(skeleton_key)
    text: Get the Vampire Count's key from Quarterday House.
  - if: has(goblin_key)
    text: Get the Skeleton Lord's key from Standfast Barracks.
  - if: done(bakehouse_thief)
    text: Three keys open the castle. Begin with the Goblin King's, in the Flueworks.
  - text: See what Mrs Oddy is shouting about.

start: village
undo: false

include:
  - heroes.yaml
  - battle.yaml
  - items.yaml
  - village.yaml
  - goblins.yaml
  - skeletons.yaml
  - vampires.yaml
  - castle.yaml
