# The cave under Greimog. It is as small and as easy as a cave can be, because it comes early
# and the story cannot go on without the brush.

caves:
  sett:
    name: The Great Sett
    intro: >-
      You go down between the roots with a poacher's bow and three bent arrows. Steel is no use
      here. The Great Brock is the size of a hay wain, and so are his relations; whoever walks
      in on one does not walk out. You will have to find them by nose, and shoot from next door.
    monster: { name: brock, plural: brocks, icon: badger }
    gems:
      - { name: truffle, icon: potato }
      - { name: flint, icon: silex }
    rows: 7
    columns: 7
    difficulty: 1
    percentage: 60
    words:
      faint: There is a thread of something on the air, like a wet dog in another house.
      strong: The reek of badger is so thick that you could lean a ladder on it.
      miss: The arrow clatters away, and nothing takes it personally.
      wound: A bellow shakes earth down your collar. That one is hurt, and needs another.
      kill: There is a long, disgusted sigh, and then something like a wardrobe lying down.
      eaten: What you took for two white stripes on the wall is a face. You are thrown out of the sett like old bedding.
      escape: The brock lunges, and its bad leg folds. You go under its chin on your hands and knees.
      carcass: A dead brock fills most of the chamber. Death has not improved the smell.
      bump: You walk into clay, loudly.
      thief: A goblin, drawn by the noise, helps you up and leaves with some of your treasure.
      thief_empty: A goblin, drawn by the noise, goes through your pockets and pats your hand.
      won: This is the master bedroom, and that was the Great Brock. Daylight shows through the roots.

items:
  brush:
    name: Badger Brush
    kind: key
    icon: large-paint-brush
    description: Lifts a colour clean off whatever it is on. Best kept downwind.
  truffle: { name: Truffle, kind: junk, price: 8, icon: potato, description: One of the few foods that look as they always did. }
  flint: { name: Flint, kind: junk, price: 3, icon: silex, description: Hedda will put a handle on it and call it stock. }
