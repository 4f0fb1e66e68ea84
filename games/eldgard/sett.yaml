# The cave under Greimog. It is as small and as easy as a cave can be, because it comes early
# and the story cannot go on without the brush. The rule of smells is cut over the entrance, and
# each smell repeats its part of it.

caves:
  sett:
    name: The Great Sett
    intro: >-
      You go down between the roots with the hunter's bow and three crooked arrows. The Great Brock lies
      at the far end, and her sons keep the way. Steel is no use here: each is as big as a hay wain, and
      whoever walks in on one is thrown out. An arrow follows a tunnel's bends, and only caves count
      toward its distance.
    monster: { name: brock, plural: brocks, icon: badger }
    gems:
      - { name: truffle, icon: potato }
      - { name: flint, icon: silex }
    rows: 7
    columns: 7
    difficulty: 1
    percentage: 60
    words:
      faint: A faint musk. One brock lies two steps off; the next step is safe.
      strong: A strong reek. One brock is a step away, or two are two steps away. Shoot before you walk.
      miss: The arrow rattles away into silence. No brock lies at that distance.
      wound: A roar shakes earth from the roof. It is hurt, and needs a second arrow.
      kill: A long breath goes out in the dark, and is not drawn again.
      eaten: Two white stripes on the wall open their eyes. You wake among the roots outside, with nothing.
      escape: The brock lunges, and its hurt leg folds. You crawl by under its jaw.
      carcass: A dead brock fills half the chamber, silver as a drift.
      bump: You walk into clay. The sound goes a long way.
      thief: Small hands find your bag in the dark, and are gone with something.
      thief_empty: Small hands go through your bag in the dark, and find nothing.
      won: The far wall rises, and falls. It is the Great Brock, asleep on three hundred autumns of bracken.

items:
  brush:
    name: Badger Brush
    kind: key
    icon: large-paint-brush
    description: White hair on a hazel rod. It lifts a colour whole from whatever bears it.
  truffle: { name: Truffle, kind: junk, price: 8, icon: potato, description: "Black, as it always was. Hedda is fond of them." }
  flint: { name: Flint, kind: junk, price: 3, icon: silex, description: There is a spark asleep in it. }
