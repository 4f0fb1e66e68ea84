format: 1
id: dragon
title: The Curse of the Dragon
tagline: Three keys, three masters, and the winter when all the fires went out.
icon: dragon-head
palette: { accent: "#f08a3c", tint: "#33283f" }

art: |2
      /\      __/\__/\___
     /  \  __/  (o       `--.__    .   *
    / /\ \|==O==|   ___,vvvvvv-'  *  |>        |>
     _n_    _n_  \ /___^^^^^/       [_]n_n_n_n[_]
  __/_#_\__/_#_\__|_________________|_|__.-.__|_|__

intro: |-
  Shut the door, my dears, and I will tell you why we keep a flint on the mantel.

  Once, nobody in Nether Ingle could make a fire. You opened a little iron door at the back of the hearth, and there it was. Then one midwinter night the castle groaned, and forty hearths went out like one candle. "The Ancient Dragon Ember has woken," said the old people, "and this is her curse."

# The first entry that holds is shown, so the story runs from the bottom of this list up.
goal:
  - if: done(light_oven)
    text: The tale is nearly told. Ask about the dragon.
  - if: has(live_coal)
    text: Carry the coal home to Mrs Oddy's oven.
  - if: collar_off
    text: The egg is going cold. Somebody must make a fire.
  - if: done(face_ember)
    text: The keys turn both ways. Choose.
  - if: trusted
    text: She has put her head down. Set the keys to the collar.
  - if: done(open_castle)
    text: Climb to the top of the castle, and think what you will say to Ember.
  - if: iron_found and iron_wanting and not has(skeleton_key)
    text: You have the iron key, but its chest wants a word as well. The King's sons know it, in the side flues.
  - if: bone_found and bone_wanting and not has(vampire_key)
    text: You have the bone key, but its chest wants a word as well. The watch knows it, in the bunkhouse.
  - if: silver_found and silver_wanting and not count_settled
    text: You have the silver key, but its chest wants a word as well. One of the Count's brides knows it, in the cellar.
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
  guessed_right: false
  # Ember's questions answered, and what she makes of you: a point for each of two answers and three deeds.
  answered: { max: 2 }
  trust: { max: 5 }
  lied: false

conditions:
  iron_found: has(goblin_key) and (found_iron or not done(face_king))
  bone_found: has(skeleton_key) and (found_bone or not done(face_lord))
  silver_found: has(vampire_key) and (found_silver or not done(face_count))
  # A chest wants its word as well as its key, and only the key's keepers know it. So luck shortens a hunt, but never replaces it.
  iron_word: guessed_right or done(hunt_iron) or done(iron_chest)
  bone_word: done(hunt_bone) or done(bone_chest)
  silver_word: done(hunt_silver) or done(pay_count) or done(silver_chest)
  iron_wanting: not iron_word and (found_iron or not done(face_king))
  bone_wanting: not bone_word and (found_bone or not done(face_lord))
  silver_wanting: not silver_word and (found_silver or not done(face_count))
  two_bells: (done(drummer) and done(sick_bay)) or (done(drummer) and done(sergeant)) or (done(sick_bay) and done(sergeant))
  count_settled: done(face_count) or done(pay_count)
  trusted: trust >= 4
  all_said: done(told_oath) and done(told_relief) and done(told_wood)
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
