# The cave under Greimog. It is as small and as easy as a cave can be, because it comes early
# and the story cannot go on without the brush. What the smells mean is cut over the entrance; what to
# do about them is left to the player. 20 is the lowest percentage at which a careful hunter always wins.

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
    interconnectivity: 8
    percentage: 20
    words:
      faint: A faint musk. Something is sleeping, two steps off.
      strong: The reek is like a hand over your face. One brock is next door, or two are near.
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

# No condition asks for a truffle or a flint, since counting a cave's finds is more than the proof can do.
# The hunt always yields one of each, and a flint cannot be sold.
items:
  brush:
    name: Badger Brush
    kind: key
    icon: large-paint-brush
    description: White hair on a hazel rod. It lifts a colour whole from whatever bears it.
  truffle: { name: Truffle, kind: food, price: 8, icon: potato, description: "Black, as it always was. Heals 20 HP between fights, and Hedda is fond of them.", do: [{ heal: 20 }] }
  flint: { name: Flint, kind: quest, icon: silex, description: "There is a spark asleep in it. Keep it for a night when you have no bed: a fire is half a rest." }
